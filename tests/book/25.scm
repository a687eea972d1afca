;;; right: 25.5
(define (make-id column row) (vector column row))
(define (id-column id) (vector-ref id 0))
(define (id-row id) (vector-ref id 1))
(define (id? thing) (vector? thing))

;;; right: 25.5
(define make-id vector)
(define (id-column id) (vector-ref id 0))
(define (id-row id) (vector-ref id 1))
(define (id? thing) (and (vector? thing) (= (vector-length thing) 2) thing))

;;; wrong: 25.5 | needs no label
(define (make-id column row) (vector 'id column row))
(define (id-column id) (vector-ref id 1))
(define (id-row id) (vector-ref id 2))
(define (id? thing) (vector? thing))

;;; wrong: 25.5 | recognize the new kind
(define (make-id column row) (vector column row))
(define (id-column id) (vector-ref id 0))
(define (id-row id) (vector-ref id 1))
(define (id? thing) (and (pair? thing) (eq? (car thing) 'id)))

;;; wrong: 25.5 | only a vector
(define (make-id column row) (vector column row))
(define (id-column id) (vector-ref id 0))
(define (id-row id) (vector-ref id 1))
(define (id? thing) (= (vector-length thing) 2))

;;; untried: 25.5
(define (make-id column row) `(id ,column ,row))
(define (id-column id) (list-ref id 1))
(define (id-row id) (list-ref id 2))
(define (id? thing) (and (pair? thing) (eq? (car thing) 'id)))
