;; Sentence sorting: insertion sort of 1,500 words.

(define (scramble n)
  (if (= n 0)
      '()
      (se (word 'w (remainder (* n 7919) 10007)) (scramble (- n 1)))))

(define (slot-in wd sorted)
  (cond ((empty? sorted) (se wd))
        ((before? wd (first sorted)) (se wd sorted))
        (else (se (first sorted) (slot-in wd (bf sorted))))))

(define (alphabetize sent)
  (if (empty? sent)
      '()
      (slot-in (first sent) (alphabetize (bf sent)))))

(display (item 750 (alphabetize (scramble 1500))))
(newline)
