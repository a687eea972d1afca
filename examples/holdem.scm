;;; A hand of hold'em from deal to showdown, with each player's exact share of
;;; the pot on every street.

(define players '((ha hk) (sq dq)))

(define (street name board)
  (newline)
  (show name)
  (show-hand board)
  (show-odds (equity players board)))

(show "Player 1")
(show-hand (first players))
(show "Player 2")
(show-hand (last players))

(define (suit-first card)
  (word (card-suit card) (card-rank card)))

(define held (every suit-first (apply sentence players)))

;; The board comes from these cards, less any that a player holds.
(define to-come
  (keep (lambda (card) (not (member? card held)))
        '(hq h7 c2 s3 h9 d8 cj s6 d4)))

(define flop (list-head to-come 3))
(define turn (list-head to-come 4))
(define river (list-head to-come 5))

(street "Before the flop" '())
(street "The flop" flop)
(street "The turn" turn)
(street "The river" river)

(newline)
(show-line (showdown players river))
