;; Follow four planets around a star under gravity: decimals, sqrt, let*, and n-ary + and *.
;; A body is a vector of its mass, its position x y z and its velocity along the same axes.

(define gravity 0.5)
(define time-step 0.01)

(define (mass body) (vector-ref body 0))

(define (make-planet mass radius tilt)
  (let ((speed (sqrt (/ (* gravity 100.0) radius))))
    (vector mass radius 0.0 0.0 0.0 speed (* speed tilt))))

(define (accelerate! body scale dx dy dz)
  (vector-set! body 4 (+ (vector-ref body 4) (* scale dx)))
  (vector-set! body 5 (+ (vector-ref body 5) (* scale dy)))
  (vector-set! body 6 (+ (vector-ref body 6) (* scale dz))))

(define (attract! a b)
  (let* ((dx (- (vector-ref b 1) (vector-ref a 1)))
         (dy (- (vector-ref b 2) (vector-ref a 2)))
         (dz (- (vector-ref b 3) (vector-ref a 3)))
         (distance (sqrt (+ (* dx dx) (* dy dy) (* dz dz))))
         (pull (/ (* gravity time-step) (* distance distance distance))))
    (accelerate! a (* pull (mass b)) dx dy dz)
    (accelerate! b (* -1.0 pull (mass a)) dx dy dz)))

(define (drift! body)
  (do ((axis 1 (+ axis 1)))
      ((> axis 3))
    (vector-set! body axis (+ (vector-ref body axis) (* time-step (vector-ref body (+ axis 3)))))))

(define (step! bodies)
  (let pairs ((remaining bodies))
    (if (pair? remaining)
        (begin (for-each (lambda (other) (attract! (car remaining) other)) (cdr remaining))
               (pairs (cdr remaining)))))
  (for-each drift! bodies))

(define (distance-from-origin body)
  (let* ((x (vector-ref body 1))
         (y (vector-ref body 2))
         (z (vector-ref body 3)))
    (sqrt (+ (* x x) (* y y) (* z z)))))

(define (simulate steps)
  (let ((bodies (list (vector 100.0 0.0 0.0 0.0 0.0 0.0 0.0)
                      (make-planet 0.02 3.0 0.05)
                      (make-planet 0.05 5.5 -0.02)
                      (make-planet 0.1 9.0 0.03)
                      (make-planet 0.04 16.0 -0.08))))
    (do ((step 0 (+ step 1)))
        ((= step steps))
      (step! bodies))
    (inexact->exact (floor (* 10000.0 (apply + (map distance-from-origin bodies)))))))

(display (simulate 6500))
(newline)
