;; The book-style poker project names 3,000 hands of seven cards. How many words does it say?

(load "../../examples/poker.scm")

(define cards (list->vector (deck)))

;; Seven cards at even steps round the deck, taken as a ring of 53 with a joker.
(define (hand n)
  (every (lambda (k)
           (let ((place (remainder (+ n (* k (+ 1 (remainder n 52)))) 53)))
             (if (= place 52) 'joker (vector-ref cards place))))
         '(0 1 2 3 4 5 6)))

(define (words-said n total)
  (if (= n 0)
      total
      (words-said (- n 1) (+ total (count (poker-value (hand n)))))))

(display (words-said 3000 0))
(newline)
