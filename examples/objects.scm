;; A hand of poker, played by objects. Each player keeps their own cards and chips, and the others
;; can only ask.

(define-class (dealer)
  (instance-vars (cards (shuffle (deck))) (pot 0))
  (method (deal)
    (let ((hand (list-head cards 5)))
      (set! cards (list-tail cards 5))
      hand))
  (method (take chips) (set! pot (+ pot chips))))

(define-class (player name)
  (instance-vars (chips 20) (hand '()))
  (method (pick-up cards) (set! hand cards))
  (method (stake) (if (member? 'pair (poker-value hand)) 4 1))
  (method (bet dealer)
    (let ((stake (min chips (ask self 'stake))))
      (set! chips (- chips stake))
      (ask dealer 'take stake)
      (show-line (se name 'bets stake))))
  (method (win pot) (set! chips (+ chips pot))))

;; A bluffer is a player in every way but one.
(define-class (bluffer name)
  (parent (player name))
  (method (stake) (* 2 (usual 'stake))))

(define (best players)
  (reduce (lambda (a b) (if (beats? (ask b 'hand) (ask a 'hand)) b a)) players))

(define (play-hand players)
  (let ((house (instantiate dealer)))
    (for-each (lambda (player) (ask player 'pick-up (ask house 'deal))) players)
    (for-each (lambda (player) (ask player 'bet house)) players)
    (ask (best players) 'win (ask house 'pot))
    (for-each show-player players)))

(define (show-player player)
  (printf "~a held ~a, ~a, and has ~a chips~%"
          (ask player 'name)
          (ask player 'hand)
          (poker-value (ask player 'hand))
          (ask player 'chips)))

(play-hand (list (instantiate player 'north)
                 (instantiate bluffer 'east)
                 (instantiate player 'south)))
