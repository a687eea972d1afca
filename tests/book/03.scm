;;; right: 3.1
(define answer-3.1 '((* (+ 3 4) 5) (+ 3 (* 4 5))))

;;; right: 3.1
(define answer-3.1 '((* 5 (+ 4 3)) (+ (* 4 5) 3)))

;;; wrong: 3.1 | procedure before its arguments
(define answer-3.1 '(((3 + 4) * 5) (3 + (4 * 5))))

;;; wrong: 3.1 | worked out first
(define answer-3.1 '((* (+ 3 4) 5) (* 3 (+ 4 5))))

;;; right: 3.3
(define answer-3.3 '(4 3 3))

;;; wrong: 3.3 | name is a subexpression
(define answer-3.3 '(3 2 2))

;;; right: 3.9
(define answer-3.9 '(10 (- 13 3) (+ 2 3 5) (* (- 3 1) (+ 2 3)) (sqrt 100)))

;;; right: 3.9
(define answer-3.9 '(10.0 (word '1 '0) (max 1 10 2) (/ (* 4 5) (sqrt 4)) (first '(10 hens))))

;;; right: 3.9 | same shape
(define answer-3.9 '(10 (- 13 3) (+ 2 3 5) (* (- 3 1) (+ 2 3)) (* 2 5)))

;;; wrong: 3.9 | name counts as one
(define answer-3.9 '(10 (+ 2 3 5) (+ 1 2 3 4) (+ 2 (* 2 2) (* 2 2)) (sqrt 100)))

;;; wrong: 3.9 | must have the value 10
(define answer-3.9 '(10 (- 3 13) (+ 2 3 5) (* (- 3 1) (+ 2 3)) (sqrt 100)))

;;; wrong: 3.9 | the book's example
(define answer-3.9 '(10 (+ 8 2) (+ 2 3 5) (* (- 3 1) (+ 2 3)) (sqrt 100)))

;;; untried: 3.9
;; Exercise 3.9
(define (ten) 10)
