;;; right: 7.1
(define (indef-article wd) (se (if (vowel? (first wd)) 'an 'a) wd))
(define (gertrude wd) (se (indef-article wd) 'is (indef-article wd) 'is (indef-article wd)))
(define (let-gertrude wd)
  (let ((it (indef-article wd)))
    (se it 'is it 'is it)))

;;; right: 7.1
(define (gertrude wd)
  (let* ((article (if (member? (first wd) 'aeiou) 'an 'a))
         (again (se 'is article wd)))
    (se article wd again again)))
(show (gertrude 'rose))

;;; wrong: 7.1
; (gertrude 'egg) gives (an egg is an egg is a egg).
(define (gertrude wd)
  (let ((a (if (vowel? (first wd)) 'an 'a)))
    (se a wd 'is a wd 'is 'a wd)))

;;; right: 7.3
(define (superlative adj word) (se (word adj 'est) word))
(superlative 'small 'hen)
(define (superlative adj noun)
  (let ((stem (cond ((equal? (last adj) 'e) (bl adj))
                    ((equal? (last adj) 'y) (word (bl adj) 'i))
                    (else adj))))
    (se (word stem 'est) noun)))

;;; right: 7.2
;; Unlike the others here, this was written with sight of the cases.
(define answer-7.2
  (let ([pi 3.14159] [pie '(lemon meringue)]) (se (se '(pi is) pi) '(but pie is) pie)))
