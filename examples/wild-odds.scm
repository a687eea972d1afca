;;; Hands are ranked by how rare they are, until wild cards come in. A pair and a
;;; joker are always played as three of a kind, never as two pair, so the better
;;; hand becomes the commoner.

(define (chance category odds)
  (cadr (assoc category odds)))

(define (survey title wild)
  (let ((odds (hand-odds '() 5 wild)))
    (show title)
    (show-odds odds)
    (show (if (> (chance '(three of a kind) odds) (chance '(two pair) odds))
              "Three of a kind is commoner than two pair, and still beats it."
              "Three of a kind is rarer than two pair, as it should be."))
    (newline)))

(survey "Five cards from 52" '())
(survey "Five cards from 52 and two jokers" '(joker joker))
