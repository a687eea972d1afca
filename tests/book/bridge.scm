;;; right: bridge card-val
(define (card-val card)
  (case (bf card) ((a) 4) ((k) 3) ((q) 2) ((j) 1) (else 0)))

;;; wrong: bridge card-val | two digits
(define (card-val card)
  (if (member? (item 2 card) '(2 3 4 5 6 7 8 9))
      0
      (length (member (item 2 card) '(a k q j)))))

;;; right: bridge high-card-points
;;; with: bridge card-val
(define (high-card-points hand)
  (accumulate + (every card-val hand)))

;;; right: bridge high-card-points
;;; with: bridge card-val
(define (high-card-points hand)
  (if (empty? hand) 0 (+ (card-val (first hand)) (high-card-points (bf hand)))))

;;; wrong: bridge high-card-points | added up
;;; with: bridge card-val
(define (high-card-points hand) (every card-val hand))

;;; right: bridge count-suit
(define (count-suit suit hand)
  (appearances suit (every first hand)))

;;; wrong: bridge count-suit | first letter of a card
(define (count-suit suit hand) (appearances suit (every bl hand)))

;;; wrong: bridge count-suit | first argument
(define (count-suit hand suit)
  (count (keep (lambda (card) (member? suit card)) hand)))

;;; right: bridge suit-counts
;;; with: bridge count-suit
(define (suit-counts hand)
  (every (lambda (suit) (count-suit suit hand)) '(s h c d)))

;;; wrong: bridge suit-counts | Clubs come before diamonds
;;; with: bridge count-suit
(define (suits-count hand)
  (every (lambda (suit) (count-suit suit hand)) '(s h d c)))

;;; unreadable: bridge suit-counts | never closed
;;; with: bridge count-suit
(define (suit-counts hand)
  (every (lambda (suit) (count-suit suit hand)) '(s h c d))

;;; right: bridge suit-dist-points
(define (suit-dist-points cards)
  (max 0 (- 3 cards)))

;;; wrong: bridge suit-dist-points | earn nothing
(define (suit-dist-points cards) (- 3 cards))

;;; right: bridge hand-dist-points
;;; with: bridge suit-counts, bridge suit-dist-points
(define (hand-dist-points hand)
  (accumulate + (every suit-dist-points (suit-counts hand))))

;;; wrong: bridge hand-dist-points | missing from the hand
;;; with: bridge suit-counts, bridge suit-dist-points
(define (hand-dist-points hand)
  (accumulate + (every suit-dist-points (keep positive? (suit-counts hand)))))

;;; right: bridge bridge-val
;;; with: bridge high-card-points, bridge hand-dist-points
(define (bridge-val hand)
  (+ (high-card-points hand) (hand-dist-points hand)))

;;; wrong: bridge bridge-val | only the points for high cards
;;; with: bridge high-card-points
(define (bridge-val hand) (high-card-points hand))
