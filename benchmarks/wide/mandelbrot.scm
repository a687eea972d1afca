;; Add up the escape times over a grid of the Mandelbrot set: decimal arithmetic in named lets.
;; A point that has not escaped after MOST-STEPS is taken to be in the set.

(define most-steps 100)

(define (escape-time real imaginary)
  (let iterate ((x 0.0) (y 0.0) (steps 0))
    (let ((x-squared (* x x))
          (y-squared (* y y)))
      (if (or (= steps most-steps) (> (+ x-squared y-squared) 4.0))
          steps
          (iterate (+ (- x-squared y-squared) real)
                   (+ (* 2.0 x y) imaginary)
                   (+ steps 1))))))

(define (coordinate low high index size)
  (+ low (/ (* (- high low) index) size)))

(define (row-total imaginary size)
  (let across ((column 0) (total 0))
    (if (= column size)
        total
        (across (+ column 1)
                (+ total (escape-time (coordinate -2.0 0.5 column size) imaginary))))))

(define (grid-total size)
  (let down ((row 0) (total 0))
    (if (= row size)
        total
        (down (+ row 1)
              (+ total (row-total (coordinate -1.25 1.25 row size) size))))))

(display (grid-total 96))
(newline)
