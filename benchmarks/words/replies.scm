;;; A tiny talker, which looks for a phrase and answers with the words after it.

(define (starts? phrase sent)
  (cond ((empty? phrase) #t)
        ((empty? sent) #f)
        (else (and (equal? (first phrase) (first sent)) (starts? (bf phrase) (bf sent))))))

(define (after phrase sent)
  (cond ((empty? sent) #f)
        ((starts? phrase sent) ((repeated bf (count phrase)) sent))
        (else (after phrase (bf sent)))))

(define (swap wd)
  (cond ((member? wd '(i me)) 'you)
        ((equal? wd 'my) 'your)
        ((equal? wd 'am) 'are)
        (else wd)))

(define (reply sent rules)
  (if (null? rules)
      '(go on)
      (let ((rest (after (caar rules) sent)))
        (if rest (se (cadar rules) (every swap rest)) (reply sent (cdr rules))))))

(define rules
  '(((i want) (why do you want)) ((i am) (how long have you been))
    ((you are) (what makes me)) ((because) (is it really that))))

(define said
  '((these days i am tired of my long walk to work) (well you are no help to me at all)
    (it is late because my old clock has stopped) (nothing much happens here in winter)))

(define (again n result)
  (if (= n 0) result (again (- n 1) (map (lambda (sent) (reply sent rules)) said))))

(show (again 7500 '()))
