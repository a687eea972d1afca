;;; right: 5.2
(define (f1 a b) (se (second a) (last a) (first b) (second b)))
(define (f2 a b) (se (f1 a b) (word (item 1 a) (item 3 b))))
(define (f3 a b) (se a (first a) (bf a)))
(define (f4 a b) (word (last (bl a)) (last (bl b))))
(f2 '(a b c) '(d e f))

;;; wrong: 5.2
; (f4 '(p q r) '(x y z)) gives (qy), not qy.
(define (f1 a b) (se (bf a) (bl b)))
(define (f2 a b) (se (bf a) (bl b) (word (first a) (last b))))
(define (f3 a b) (se a a))
(define (f4 a b) (se (word (second a) (second b))))

;;; right: 5.14
(define (third thing) (second (bf thing)))

;;; right: 5.14
(define (third thing) (if (< (count thing) 3) 'too-short (item 3 thing)))
(third 'ox)

;;; wrong: 5.14
; (third 'planet) gives t, not a.
(define (third thing) (last (bf (bf thing))))

;;; right: 5.15
(define (first_two wd) (word (item 1 wd) (second wd)))
(show (first_two 'hello))

;;; right: 5.16
(define (two_first a b) (word (item 1 a) (item 1 b)))
(define (two_first_sent s) (two_first (first s) (last s)))

;;; wrong: 5.16
; (two-first-sent '(red fox)) gives rfox, not rf.
(define (two-first a b) (word (first a) (first b)))
(define (two-first-sent s) (word (first (first s)) (first (bf s))))

;;; right: 5.17
(define (knight name) (se "Sir" name))

;;; right: 5.17
(define title 'SIR)
(define (knight name) (sentence title (first name) (bf name)))
(knight '(ann lee))

;;; wrong: 5.17
; (knight '(tom lee gray)) gives (sir tom gray), and loses the middle name.
(define (knight name) (se 'sir (first name) (last name)))

;;; right: 5.19
(define (ending s) (se '(and) (last s)))
(define (insert_and s) (se (first s) (bl (bf s)) (ending s)))

;;; right: 5.20
(define (middle_name name)
  (define no-surname (butlast name))
  (butfirst no-surname))

;;; wrong: 5.20
; (middle-names '(ann lee)) gives (lee), not ().
(define (middle-names name) (if (= (count name) 2) (bf name) (bf (bl name))))

;;; right: 5.21
(define (swap s) (se (second s) (first s) (bf (bf s))))
(define (ask s) (se (bl s) (word (last s) "?")))
(define (query s) (ask (swap s)))
(query '(you are here))

;;; wrong: 5.21
; (query '(it is cold)) gives (is it cold cold?), not (is it cold?).
(define (query s) (se (second s) (first s) (bf (bf s)) (word (last s) '?)))
