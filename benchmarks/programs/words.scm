;; Word recursion: reverse each number below 30,000 letter by letter, and count the palindromes.

(define (backwards wd)
  (if (empty? wd)
      ""
      (word (backwards (bf wd)) (first wd))))

(define (palindromes n total)
  (cond ((= n 0) total)
        ((equal? n (backwards n)) (palindromes (- n 1) (+ total 1)))
        (else (palindromes (- n 1) total))))

(display (palindromes 29999 0))
(newline)
