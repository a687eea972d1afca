;;; A video poker adviser: what to hold, and what the next best choices would cost.

(define (cents amount)
  (align (* 100.0 amount) 8 1))

(define (show-hold hold)
  (display (cents (last hold)))
  (display "  ")
  (show-line (if (empty? (first hold)) '(draw five) (se 'hold (first hold)))))

(define (advise hand pays . options)
  (apply show-hand hand (if (equal? pays 'deuces-wild) '(deuces) options))
  (show "   cents back on a dollar")
  (for-each show-hold (list-head (apply holds hand pays options) 3))
  (newline))

;; Break a flush to draw to the royal.
(advise '(ah kh qh jh 9h) 'jacks-or-better)

;; Three deuces are worth more alone than as five of a kind.
(advise '(2c 2d 2h 9s 9d) 'deuces-wild)

;; Any machine will do, if you copy its pay table.
(define joker-poker
  '(((natural royal) 800) ((five of a kind) 200) ((wild royal) 100) ((straight flush) 50)
    ((four of a kind) 20) ((full house) 7) ((flush) 5) ((straight) 3)
    ((three of a kind) 2) ((two pair) 1) ((kings or better) 1)))

(advise '(joker ks 9s 8s 3d) joker-poker '(wild joker))
