;;; Which words come most often, and what follows each.

(define (distinct sent)
  (cond ((empty? sent) '())
        ((member? (first sent) (bf sent)) (distinct (bf sent)))
        (else (se (first sent) (distinct (bf sent))))))

(define (followers wd sent)
  (cond ((empty? (bf sent)) '())
        ((equal? wd (first sent)) (se (first (bf sent)) (followers wd (bf sent))))
        (else (followers wd (bf sent)))))

(define story
  '(the miller had a cat and the cat had a basket and in the basket the cat kept a ball of wool
    and when the miller went to town the cat took the wool and wound it round the mill and the
    wheel of the mill stood still until the miller came home))

(define (summary sent)
  (every (lambda (wd) (word wd (count (distinct (followers wd sent)))))
         (keep (lambda (wd) (> (appearances wd sent) 2)) (distinct sent))))

(define (again n result)
  (if (= n 0) result (again (- n 1) (summary story))))

(show (again 1200 '()))
