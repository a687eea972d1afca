;;; A night of dealer's choice, with every argument settled.

(define (argue claim verdict)
  (show claim)
  (display "  ")
  (show-line verdict))

(argue "Omaha: \"I have four hearts, and there's one on the board!\""
       (showdown '((ah kh qh jh) (9c 9d 3s 4s)) '(2h 5c 9s 6d kc) '(game omaha)))

(argue "Omaha hi-lo: \"We both have the low. Who gets what?\""
       (pot-shares '((ah 2c kd ks) (as 2d 3c qh)) '(4h 5d 8c kh js) '(game omaha-hi-lo)))

(argue "Deuce to seven: \"A wheel is the best low there is.\""
       (showdown '((ah 2c 3d 4s 5h) (kc 8d 6s 4h 3c)) '(game deuce-to-seven)))

(argue "Razz, with a joker: \"It can only be an ace.\""
       (showdown '((joker ah 3c 4d 8s kh kd) (as 2d 3h 5c 8d qs jc)) '(game razz)))

(argue "Stud hi-lo, threes wild: \"My three can't be a king and a two at once.\""
       (showdown '((3h kd ks ah 4c 5d 7s) (qs qd qh 2c 4d 6s 8h)) '(game stud-hi-lo) '(wild 3)))

(argue "Stud: \"With four hearts and kings, I was ahead of your aces.\""
       (every percent (equity '((kh qh 4h 8h ks) (ah ad 3c 7s 9d)) '(game stud))))

(argue "Hold'em: \"Ace-king is a coin flip against anything you raise with.\""
       (every percent (equity '((ah kh) "QQ+, AK"))))
