;;; The chance, in percent, of going bust with one more card from a single deck.
;;; Each row is a ten and one other card. Each column is the dealer's card.

(define dealer-cards '(2 3 4 5 6 7 8 9 10 a))

(define (show-row label cell)
  (display (align label 4))
  (for-each (lambda (dealer) (display (cell dealer))) dealer-cards)
  (newline))

(show-row "" (lambda (dealer) (if (number? dealer) (align dealer 6) "     A")))

(for-each (lambda (other)
            (show-row (+ 10 other)
                      (lambda (dealer)
                        (align (* 100 (bust-chance (sentence 10 other) dealer)) 6 1))))
          '(2 3 4 5 6 7 8 9 10))
