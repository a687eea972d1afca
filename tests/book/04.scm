;;; right: 4.4
(define (sphere-volume radius) (* 4/3 3.141592654 radius radius radius))
(define (next n) (+ n 1))
(define (square n) (* n n))
(define (triangle-area base height) (/ (* base height) 2))
(define (sum-of-squares a b) (+ (square a) (square b)))

;;; right: 4.4
(define (sphere-volume radius) (expt radius 3))
(define (sphere-volume-corrected radius) (* 4/3 3.14 (expt radius 3)))
(define (next n) (n))
(define (next-corrected n) (+ 1 n))
(define (square) 0)
(define (square-corrected n) (* n n))
(define (triangle-area shape) shape)
(define (triangle-area-corrected height base) (* 0.5 base height))
(define (sum-of-squares-corrected a b) (+ (square a) (square b)))

;;; wrong: 4.4 | radius has been left out
(define (sphere-volume radius) (* 4/3 3.141592654))
(define (next n) (+ n 1))
(define (square n) (* n n))
(define (triangle-area base height) (/ (* base height) 2))
(define (sum-of-squares a b) (+ (square a) (square b)))

;;; wrong: 4.4 | digits of pi
(define (sphere-volume radius) (* 4/3 3.41592654 radius radius radius))
(define (next n) (+ n 1))
(define (square n) (* n n))
(define (triangle-area base height) (/ (* base height) 2))
(define (sum-of-squares a b) (+ (square a) (square b)))

;;; wrong: 4.4 | only the last one's value
(define (sphere-volume radius) 4.19 (expt radius 3))
(define (next n) (+ n 1))
(define (square n) (* n n))
(define (triangle-area base height) (/ (* base height) 2))
(define (sum-of-squares a b) (+ (square a) (square b)))

;;; untried: 4.4
(define (square n) (* n n))

;;; right: 4.5
(define (fahrenheit-to-celsius degrees) (* (- degrees 32) 5/9))
(define (celsius-to-fahrenheit degrees) (+ (* degrees 9/5) 32))

;;; right: 4.5
(define (f2c degrees) (* (- degrees 32) 5/9))
(define (c2f degrees) (+ (* degrees 9/5) 32))

;;; right: 4.5
(define (convert-f->c degrees) (* (- degrees 32) 5/9))
(define (convert-c->f degrees) (+ (* degrees 9/5) 32))

;;; right: 4.5
(define (celsius-from-fahrenheit degrees) (* (- degrees 32) 5/9))
(define (fahrenheit-from-celsius degrees) (+ (* degrees 9/5) 32))

;;; right: 4.5
(define (celsius degrees) (* (- degrees 32) 5/9))
(define (fahrenheit degrees) (+ (* degrees 9/5) 32))

;;; right: 4.5
(define (fahrenheit degrees) (* (- degrees 32) 5/9))
(define (celsius degrees) (+ (* degrees 9/5) 32))

;;; wrong: 4.5 | added after you multiply
(define (fahrenheit-to-celsius degrees) (* (- degrees 32) 5/9))
(define (celsius-to-fahrenheit degrees) (* (+ degrees 32) 9/5))

;;; wrong: 4.5 | goes the other way
(define (fahrenheit-to-celsius degrees) (+ (* degrees 9/5) 32))
(define (celsius-to-fahrenheit degrees) (* (- degrees 32) 5/9))

;;; wrong: 4.5 | goes the other way
(define (ftoc degrees) (+ (* degrees 9/5) 32))
(define (ctof degrees) (* (- degrees 32) 5/9))

;;; untried: 4.5
;; The formulas are swapped, and no pattern may take each name for the other.
(define (convert-f->c degrees) (+ (* degrees 9/5) 32))
(define (convert-c->f degrees) (* (- degrees 32) 5/9))

;;; untried: 4.5
(define (celsius-from-fahrenheit degrees) (+ (* degrees 9/5) 32))
(define (fahrenheit-from-celsius degrees) (* (- degrees 32) 5/9))

;;; untried: 4.5
(define (from-fahrenheit-to-celsius degrees) (+ (* degrees 9/5) 32))
(define (from-celsius-to-fahrenheit degrees) (* (- degrees 32) 5/9))

;;; wrong: 4.5 | celsius-to-fahrenheit
(define (f-to-c degrees) (* (- degrees 32) 5/9))

;;; right: 4.6
(define (fourth n) (square (square n)))

;;; right: 4.6
(define (forth1 n) (* n n n n))

;;; wrong: 4.6 | third power
(define (fourth n) (* n (square n)))

;;; wrong: 4.6 | use square
(define (fourth n) (expt n 4))

;;; untried: 4.6
(define (fourth stuff) (item 4 stuff))

;;; right: 4.6
(define (fourth n) (* n n n n))
(define (fourth-by-square n) (square (square n)))

;;; wrong: 4.6 | eighth power
(define (fourth n) (* n n n n))
(define (fourth2 n) (square (square (square n))))

;;; wrong: 4.6 | third power
(define (fourth n) (* n n n))
(define (fourth-by-square n) (square (square n)))

;;; wrong: 4.6 | third power
(define (fourth1 n) (* n n n))
(define (fourth2 n) (square (square n)))

;;; right: 4.7
(define (absolute-value n) (sqrt (square n)))

;;; right: 4.7
(define (abs n) (expt (* n n) 0.5))

;;; wrong: 4.7 | root of a root
(define (abs n) (sqrt (sqrt n)))

;;; wrong: 4.7 | builtin abs
(define (absolute n) (abs n))

;;; wrong: 4.7 | use sqrt
(define (absolute n) (max n (- n)))

;;; right: 4.8
(define (scientific n power) (* n (expt 10 power)))
(define (sci-exponent n) (floor (/ (log n) (log 10))))
(define (sci-coefficient n) (/ n (expt 10 (sci-exponent n))))

;;; right: 4.8
(define (scientific n power) (* n (expt 10.0 power)))

;;; wrong: 4.8 | too few
(define (scientific n power) (* n (expt 10 (- power 1))))

;;; wrong: 4.8 | negative exponent
(define (scientific n power) (* n (expt 10 (abs power))))

;;; wrong: 4.8 | keeps the digits
(define (scientific n power) (* n (expt 10 power)))
(define (sci-exponent n) (floor (/ (log n) (log 10))))
(define (sci-coefficient n) (first n))

;;; wrong: 4.8 | Counting the digits
(define (scientific n power) (* n (expt 10 power)))
(define (sci-exponent n) (- (count n) 1))
(define (sci-coefficient n) (/ n (expt 10 (sci-exponent n))))

;;; right: 4.8 | Logarithms are not exact
(define (scientific n power) (* n (expt 10 power)))
(define (sci-exponent n) (floor (/ (log n) (log 10))))

;;; right: 4.9
(define (discount price percent) (* price (- 1 (/ percent 100))))

;;; wrong: 4.9 | 0 percent is allowed
(define (discount price percent)
  (if (< 0 percent 100) (* price (- 1 (/ percent 100)))))

;;; wrong: 4.9 | amount taken off
(define (discount price percent) (* price percent 0.01))

;;; right: 4.10
(define (tip bill) (- (ceiling (* bill 1.15)) bill))

;;; right: 4.10
;;; with: 4.9
(define (tip bill) (- (ceiling (discount bill -15)) bill))

;;; wrong: 4.10 | and not the tip
(define (tip bill) (ceiling (* bill 0.15)))

;;; wrong: 4.10 | That is the total
(define (tip bill) (ceiling (* bill 1.15)))

;;; wrong: 4.10 | wrong way round
(define (tip bill) (- bill (ceiling (* bill 1.15))))
