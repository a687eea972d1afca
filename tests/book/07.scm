;;; right: 7.1
(define (gertrude noun)
  (let ((phrase (se (if (member? (first noun) '(a e i o u)) 'an 'a) noun)))
    (se phrase 'is phrase 'is phrase)))

;;; wrong: 7.1 | lost its noun
(define (gertrude noun)
  (let ((article (if (vowel? (first noun)) 'an 'a)))
    (se article noun 'is article noun 'is article)))

;;; wrong: 7.1 | five vowels
(define (vowel? letter) (member? letter 'aeio))
(define (gertrude noun)
  (let ((phrase (se (if (vowel? (first noun)) 'an 'a) noun)))
    (se phrase 'is phrase 'is phrase)))

;;; untried: 7.1
(define (with-article noun) (se (if (vowel? (first noun)) 'an 'a) noun))
(define (gertrude noun)
  (se (with-article noun) 'is (with-article noun) 'is (with-article noun)))

;;; wrong: 7.1 | three times
(define (gertrude noun)
  (let ((initial (first noun)))
    (se (if (vowel? initial) 'an 'a) noun 'is
        (if (vowel? initial) 'an 'a) noun 'is
        (if (vowel? initial) 'an 'a) noun)))

;;; wrong: 7.1 | three times
(define (gertrude noun)
  (let ((phrase (lambda () (se (if (member? (first noun) 'aeiou) 'an 'a) noun))))
    (se (phrase) 'is (phrase) 'is (phrase))))

;;; right: 7.1
(define (gertrude noun)
  (let ((article (cond ((member? noun '(hour heir)) 'an)
                       ((member? noun '(unit ewe)) 'a)
                       ((vowel? (first noun)) 'an)
                       ((not (vowel? (first noun))) 'a))))
    (se article noun 'is article noun 'is article noun)))

;;; right: 7.1
(define (gertrude noun)
  (let ((an? (vowel? (first noun))))
    (se (if an? 'an 'a) noun 'is (if an? 'an 'a) noun 'is (if an? 'an 'a) noun)))

;;; right: 7.2
(define answer-7.2
  (let ((pi 3.14159) (pie '(lemon meringue)))
    (se '(pi is) pi '(but pie is) pie)))

;;; wrong: 7.2 | only a word
(define answer-7.2
  (let ((pi 3.14159) (pie '(lemon meringue)))
    (se '(pi is pi) '(but pie is pie))))

;;; wrong: 7.2 | is is not defined
(define answer-7.2
  (let ((pi 3.14159) (pie '(lemon meringue)))
    (se 'pi is pi 'but pie is pie)))

;;; wrong: 7.2 | use let
(define answer-7.2 '(pi is 3.14159 but pie is lemon meringue))

;;; untried: 7.2
;; Exercise 7.2
(define (dessert) (let ((pie 'lemon)) pie))

;;; right: 7.3
(define (superlative adjective noun)
  (se (word adjective 'est) noun))

;;; untried: 7.3
(define (superlative quality word)
  (list (word quality 'est) word))

;;; wrong: 7.3 | hides any procedure
(define (superlative word noun)
  (list (word word 'est) noun))
