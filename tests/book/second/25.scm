;;; right: 25.5
(define make-id vector)
(define (id-column id) (vector-ref id 0))
(define (id-row id) (vector-ref id 1))
(define (id? x) (and (vector? x) (member (vector-length x) '(2))))

;;; wrong: 25.5
; (id? 5) is an error.
(define (make-id col row) (vector col row))
(define (id-column id) (vector-ref id 0))
(define (id-row id) (vector-ref id 1))
(define (id? x) (and (not (list? x)) (= (vector-length x) 2)))
