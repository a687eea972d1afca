;;; You hold four cards. Which card would you most like to draw?

(define (wish hand)
  (let ((cards (best-cards hand)))
    (show-line (sentence "With" hand "wish for" cards))
    (show-line (sentence "  to make" (poker-value (sentence hand (first cards)))))))

(for-each wish
          '((ah kh jh 10h)
            (7d 8h 10c jd)
            (js jc ac ah)
            (5s 9s js as)
            (4d 5h 8c jd)))
