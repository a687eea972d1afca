;;; Every order of a word's letters.

(define (drop-one letter wd)
  (if (equal? letter (first wd))
      (bf wd)
      (word (first wd) (drop-one letter (bf wd)))))

(define (orders wd)
  (if (empty? (bf wd))
      (se wd)
      (every (lambda (letter)
               (every (lambda (rest) (word letter rest))
                      (orders (drop-one letter wd))))
             wd)))

(show (every (lambda (wd) (count (orders wd))) '(problems kingdom harvest)))
