;; There is a reverse already, so I used that.
(reverse '(it works))
