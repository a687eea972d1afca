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

(define flop '(hq h7 c2))
(define turn (sentence flop 's3))
(define river (sentence turn 'h9))

(street "Before the flop" '())
(street "The flop" flop)
(street "The turn" turn)
(street "The river" river)

(newline)
(show-line (showdown players river))
