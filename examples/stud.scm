;;; Seven-card stud: each player's best five cards count, and no others.

(define players
  '((s9 h9 d9 s4 h4 d4 ca)
    (c9 h10 hj hq hk h2 h3)
    (c6 cq da s6 sa s3 d3)))

(define (lay-down hand)
  (show-line (sentence "From" hand))
  (show-hand (best-hand hand))
  (show-line (poker-value hand))
  (newline))

(for-each lay-down players)
(show-line (showdown players))
