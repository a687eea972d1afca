;;; Two ways to put words in order.

(define (insert wd sent)
  (cond ((empty? sent) (se wd))
        ((before? wd (first sent)) (se wd sent))
        (else (se (first sent) (insert wd (bf sent))))))

(define (by-insertion sent)
  (if (empty? sent) '() (insert (first sent) (by-insertion (bf sent)))))

(define (by-splitting sent)
  (if (empty? sent)
      '()
      (se (by-splitting (keep (lambda (wd) (before? wd (first sent))) (bf sent)))
          (first sent)
          (by-splitting (keep (lambda (wd) (not (before? wd (first sent)))) (bf sent))))))

(define syllables '(mo ka zu ti be lo ar fin nu sha))
(define words (every (lambda (a) (every (lambda (b) (word b a)) syllables)) syllables))

(define (again n same)
  (if (= n 0)
      same
      (again (- n 1) (equal? (by-insertion words) (by-splitting words)))))

(show (again 240 #f))
