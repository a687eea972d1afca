;;; right: bridge card-val
(define (card-val card)
  (let ((rank (last card)))
    (if (number? rank) 0 (appearances rank 'aaaakkkqqj))))
(card-val 'sq)

;;; wrong: bridge card-val
; (card-val 'h10) is an error, not 0.
(define (card-val card)
  (if (member? (bf card) '(2 3 4 5 6 7 8 9))
      0
      (+ 0 (cond ((equal? (bf card) 'a) 4) ((equal? (bf card) 'k) 3)
                 ((equal? (bf card) 'q) 2) ((equal? (bf card) 'j) 1)))))

;;; right: bridge high-card-points
(define (card-val card)
  (let ((rank (last card)))
    (if (number? rank) 0 (appearances rank 'aaaakkkqqj))))
(define (high-card-points hand)
  (+ (card-val (first hand)) (if (empty? (bf hand)) 0 (high-card-points (bf hand)))))

;;; wrong: bridge high-card-points
; (high-card-points '(dk)) gives dk, not 3.
(define (card-val card)
  (let ((rank (last card)))
    (if (number? rank) 0 (appearances rank 'aaaakkkqqj))))
(define (value x) (if (number? x) x (card-val x)))
(define (high-card-points hand) (accumulate (lambda (a b) (+ (value a) (value b))) hand))

;;; right: bridge count-suit
(define (count-suit suit hand) (appearances suit (accumulate word hand)))
(show (count-suit 's '(sa s10 hq)))

;;; right: bridge suit-counts
(define (count-suit suit hand) (appearances suit (every first hand)))
(define (suits-count hand) (every (lambda (suit) (count-suit suit hand)) 'shcd))

;;; wrong: bridge suit-counts
; (suit-counts '(dk c3 c4)) gives (0 0 1 2), not (0 0 2 1).
(define (count-suit suit hand) (appearances suit (every first hand)))
(define (suit-counts hand) (every (lambda (suit) (count-suit suit hand)) '(s h d c)))

;;; right: bridge suit-dist-points
(define (suit-dist-points n) (item (+ n 1) '(3 2 1 0 0 0 0 0 0 0 0 0 0 0)))

;;; wrong: bridge suit-dist-points
; (suit-dist-points 5) gives -2, not 0.
(define (suit-dist-points n) (- 3 n))

;;; right: bridge hand-dist-points
(define (count-suit suit hand) (appearances suit (every first hand)))
(define (suit-counts hand) (every (lambda (suit) (count-suit suit hand)) 'shcd))
(define (suit-dist-points n) (max 0 (- 3 n)))
(define (hand-dist-points hand)
  (if (= (count hand) 13)
      (accumulate + (every suit-dist-points (suit-counts hand)))
      (error "A hand has 13 cards")))

;;; wrong: bridge hand-dist-points
; (hand-dist-points '(ha hk h9 h8 h6 h5 h2 sq s10 s4 s3 dj d10)) gives 1, not 4.
(define (count-suit suit hand) (appearances suit (every first hand)))
(define (suit-counts hand) (every (lambda (suit) (count-suit suit hand)) 'shcd))
(define (suit-dist-points n) (max 0 (- 3 n)))
(define (hand-dist-points hand)
  (accumulate + (every suit-dist-points (keep positive? (suit-counts hand)))))

;;; right: bridge bridge-val
(define (bridge-val hand)
  (let ((shape (hand-dist-points hand)) (honours (high-card-points hand)))
    (+ shape honours)))
(bridge-val '(sa s2))
(define (card-val card)
  (let ((rank (last card)))
    (if (number? rank) 0 (appearances rank 'aaaakkkqqj))))
(define (high-card-points hand) (accumulate + (se 0 (every card-val hand))))
(define (count-suit suit hand) (appearances suit (every first hand)))
(define (suit-counts hand) (every (lambda (suit) (count-suit suit hand)) 'shcd))
(define (suit-dist-points n) (max 0 (- 3 n)))
(define (hand-dist-points hand)
  (if (= (count hand) 13)
      (accumulate + (every suit-dist-points (suit-counts hand)))
      (error "A hand has 13 cards")))
