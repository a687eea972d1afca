;;; Working from both ends, of words and of sentences.

(define (mirror? stuff)
  (or (<= (count stuff) 1)
      (and (equal? (first stuff) (last stuff)) (mirror? (bf (bl stuff))))))

(define (backwards sent)
  (if (empty? sent) '() (se (last sent) (backwards (bl sent)))))

(define lines
  '((step on no pets) (never odd or even) (a quiet walk along the river bank at dusk)
    (was it a car or a cat i saw) (fall leaves after leaves fall)))

(define (score line)
  (+ (if (mirror? (accumulate word line)) 1 0)
     (if (equal? line (backwards line)) 2 0)
     (count (keep mirror? line))))

(define (again n total)
  (if (= n 0) total (again (- n 1) (+ total (apply + (map score lines))))))

(show (again 3600 0))
