;;; One hand, under several house rules.

(define hand '(hj sk dk c2 h9))

(define (play rule wild)
  (display (align rule 28))
  (show-line (poker-value hand wild)))

(show-hand hand)
(play "Nothing wild" '())
(play "Deuces wild" 'deuces)
(play "One-eyed jacks wild" '(hj sj))
(play "Both" '(2 hj sj))
(play "Both, and nines as well" '(2 9 hj sj))

;; A joker is always wild.
(poker-value '(joker joker h2 h3 h4))
