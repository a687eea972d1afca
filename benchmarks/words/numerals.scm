;;; Numbers in words, and sums of their digits.

(define (digit-name digit)
  (item (+ digit 1) '(zero one two three four five six seven eight nine)))

(define (spell number)
  (if (empty? number)
      '()
      (se (spell (bl number)) (digit-name (last number)))))

(define (digit-root number)
  (if (< number 10) number (digit-root (accumulate + number))))

(define (letters-up-to n total)
  (if (= n 0)
      total
      (letters-up-to (- n 1)
                     (+ total (digit-root n) (accumulate + (every count (spell (* n 37))))))))

(show (letters-up-to 27000 0))
