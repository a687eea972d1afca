;;; Basic strategy for blackjack, worked out and not looked up.
;;;
;;; The chart is for one deck. For another table, change the rules.

(define rules '((decks 1) (dealer stands-soft-17)))

(define up-cards '(2 3 4 5 6 7 8 9 10 a))

(define (letter play)
  (if (equal? play 'split) 'p (first play)))

;; Numbers would be lined up on the right, and words on the left, so all are made strings.
(define (pad cell width)
  (let ((text (format "~a" cell)))
    (string-append (make-string (- width (string-length text)) #\space) text)))

(define (show-row label cells)
  (display (pad label 6))
  (for-each (lambda (cell) (display (pad cell 4))) cells)
  (newline))

(define (advice hand)
  (every (lambda (up) (letter (apply best-play hand up rules)))
         up-cards))

(define (show-hands hands)
  (for-each (lambda (hand) (show-row (word (first hand) "," (last hand)) (advice hand)))
            hands)
  (newline))

(define (with card others)
  (map (lambda (other) (list card other)) others))

(show "h is hit, s is stand, d is double and p is split.")
(newline)
(show-row 'dealer up-cards)
(show-hands (with 6 '(2 3 4 5)))
(show-hands (with 10 '(2 3 4 5 6 7)))
(show-hands (with 'a '(2 3 4 5 6 7 8 9)))
(show-hands (map (lambda (rank) (list rank rank)) up-cards))
