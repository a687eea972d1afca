;;; A tour of the hands, from best to worst.

(define hands
  '((dq d10 dj da dk)
    (h5 h6 h7 h8 h9)
    (sq hq dq cq s2)
    (h4 s4 c6 s6 c4)
    (ck c9 c7 c4 c2)
    (sa d2 h3 c4 s5)
    (s6 h6 d6 ck s9)
    (sk hk d2 c2 s8)
    (da d6 d3 c9 h6)
    (sq dk ha c2 s3)))

(define (spaced sent)
  (accumulate (lambda (wd others) (word wd " " others)) sent))

(for-each (lambda (hand)
            (display (align (spaced hand) 18))
            (show-line (poker-value hand)))
          hands)

;; A hand may be written as players write it, too.
(poker-value "Ah Kh Qh Jh Th")

;; An answer is an ordinary sentence.
(last (poker-value '(h4 s4 c6 s6 c4)))
