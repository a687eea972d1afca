;;; right: 11.1
(define (downup4 wd)
  (let ((one (item 1 wd)) (two (word (item 1 wd) (item 2 wd))) (three (butlast wd)))
    (sentence wd three two one two three wd)))

;;; wrong: 11.1
; (downup4 'lamp) gives (lamp lam la l l la lam lamp), with l twice.
(define (downup4 w) (se w (bl w) (bl (bl w)) (first w) (first w) (bl (bl w)) (bl w) w))

;;; right: 11.2
(define (count-ums s)
  (define (go s n)
    (cond ((empty? s) n) ((equal? (last s) 'um) (go (bl s) (+ n 1))) (else (go (bl s) n))))
  (go s 0))

;;; wrong: 11.2
; (count-ums '(well um)) gives 0, not 1.
(define (count-ums s)
  (cond ((<= (count s) 1) 0)
        ((equal? (first s) 'um) (+ 1 (count-ums (bf s))))
        (else (count-ums (bf s)))))

;;; right: 11.3
(define (phone-unspell wd)
  (if (= (count wd) 1)
      (unspell-letter wd)
      (+ (* 10 (phone-unspell (bl wd))) (unspell-letter (last wd)))))
(trace phone-unspell)
(phone-unspell 'hat)

;;; right: 11.5
(define (initials s)
  (if (empty? (bf s))
      (se (first (first s)))
      (se (initials (bl s)) (first (last s)))))

;;; wrong: 11.5
; (initials '(red fox ant)) gives (a f r), not (r f a).
(define (initials s)
  (define (go s done) (if (empty? s) done (go (bf s) (se (first (first s)) done))))
  (go s '()))

;;; right: 11.6
(define (countdown n) (if (= n 1) '(1 "BLASTOFF!") (se n (countdown (- n 1)))))

;;; right: 11.6
(define (countdown n) (if (< n 1) 'BLASTOFF! (se n (countdown (- n 1)))))
(show (countdown 10))

;;; wrong: 11.6
; (countdown 2) gives (2 1 0 blastoff!), not (2 1 blastoff!).
(define (countdown n) (if (< n 0) '(blastoff!) (se n (countdown (- n 1)))))

;;; right: 11.7
(define (copies n wd)
  (let loop ((so-far (se wd)))
    (if (= (count so-far) n) so-far (loop (se so-far wd)))))
