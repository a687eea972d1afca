;;; The shape of a poker hand, by counting its ranks and suits.

(define ranks '(2 3 4 5 6 7 8 9 10 j q k a))
(define pack (every (lambda (s) (every (lambda (r) (word s r)) ranks)) '(s h d c)))

(define (shape hand)
  (let ((counts (every (lambda (r) (appearances r (every bf hand))) ranks)))
    (cond ((member? 4 counts) 'four)
          ((and (member? 3 counts) (member? 2 counts)) 'house)
          ((= 5 (appearances (first (first hand)) (every first hand))) 'flush)
          ((member? 3 counts) 'three)
          (else (item (+ 1 (appearances 2 counts)) '(nothing pair pairs))))))

(define (dealt n)
  (every (lambda (k) (item (+ 1 (remainder (+ n (* k k (quotient n 52))) 52)) pack))
         '(1 2 3 4 5)))

(define (tally n found)
  (if (= n 0)
      found
      (tally (- n 1) (if (equal? (shape (dealt n)) 'pair) (+ found 1) found))))

(show (tally 9000 0))
