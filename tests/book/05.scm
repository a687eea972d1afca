;;; right: 5.2
(define (f1 a b) (se (bf a) (bl b)))
(define (f2 a b) (se (f1 a b) (word (first a) (last b))))
(define (f3 a b) (se a a))
(define (f4 a b) (word (item 2 a) (item 2 b)))

;;; right: 5.2
(define (f1 a b) (se (bf a) (bl b)))
(define (f2 a b) (se (f1 a b) (word (first a) (last b))))
(define (f3 a b) (se a a))
(define (f4 a b) (word (item 2 a) (item 2 b)))
(define (f1 a b) (list (append (cdr a) (list (car b)))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; wrong: 5.2 | stray quote
(define (f1 a b) (se (bf a) (bl b)))
(define (f2 a b) (se (f1 a b) (word (first a) (last b))))
(define (f3 a b) (se a a))
(define (f4 a b) (word (item 2 a) '(item 2 b)))

;;; wrong: 5.2 | without quote
(define (f1 a b) (se (bf a) (bl b)))
(define (f2 a b) (se (f1 a b) (word (first a) (last b))))
(define (f3 a b) (se a a))
(define (f4 a b) (word (item 2 a) (item '2 b)))

;;; untried: 5.2
(define (f1 a b) (list (append (cdr a) (list (car b)))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; right: 5.14
(define (third stuff) (first (bf (bf stuff))))

;;; right: 5.14
(define (third stuff) (second (bf stuff)))

;;; wrong: 5.14 | For a word
(define (third stuff) (caddr stuff))

;;; wrong: 5.14 | Only one letter
(define (third stuff) (bf (bf stuff)))

;;; right: 5.15
(define (first-two wd) (word (first wd) (first (bf wd))))

;;; wrong: 5.15 | must be a word
(define (first-two wd) (se (first wd) (first (bf wd))))

;;; right: 5.16
(define (two-first a b) (word (first a) (first b)))
(define (two-first-sent sent) (two-first (first sent) (last sent)))

;;; wrong: 5.16 | must be a word
(define (two-first a b) (se (first a) (first b)))
(define (two-first-sent sent) (two-first (first sent) (last sent)))

;;; wrong: 5.16 | still a sentence
(define (two-first a b) (word (first a) (first b)))
(define (two-first-sent sent) (two-first (first sent) (bf sent)))

;;; wrong: 5.16 | two-first-sent
(define (two-first a b) (word (first a) (first b)))

;;; right: 5.17
(define (knight name) (se 'sir name))

;;; right: 5.17
(define (knight name) (se "Sir" name))

;;; wrong: 5.17 | flat sentence
(define (knight name) (list 'sir name))

;;; right: 5.19
(define (insert-and sent) (se (bl sent) 'and (last sent)))

;;; wrong: 5.19 | from the end
(define (insert-and sent) (se (first sent) 'and (bf sent)))

;;; right: 5.20
(define (middle-names name) (bf (bl name)))

;;; wrong: 5.20 | must be a sentence
(define (middle-names name) (item 2 name))

;;; right: 5.21
(define (query sent)
  (se (item 2 sent) (first sent) (bl (bf (bf sent))) (word (last sent) '?)))

;;; wrong: 5.21 | part of the last word
(define (query sent)
  (se (item 2 sent) (first sent) (bl (bf (bf sent))) (last sent) '?))

;;; wrong: 5.21 | middle must stay
(define (query sent)
  (se (item 2 sent) (first sent) (word (last sent) '?)))
