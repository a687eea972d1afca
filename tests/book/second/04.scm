;;; right: 4.4
(define pi 3.14)
(define (cube n) (* n n n))
(define (sphere-volume r) (/ (* 4 pi (cube r)) 3))
(define (next n) (+ 1.0 n))
(define (square n) (expt n 2))
(define (triangle-area height base) (/ (* height base) 2))
(define (sum-of-squares a b) (+ (square b) (square a)))
(sphere-volume 3)

;;; right: 4.4
(define (sphere-volume r) (* 4/3 22/7) (* r r r))
(define (sphere-volume-corrected r) (* 4/3 22/7 r r r))
(define (next-corrected n) (- n -1))
(define (square-corrected n) (* n n))
(define (triangle-area-corrected b h) (* b h .5))
(define (sum-of-squares-corrected a b) (+ (square a) (square b)))

;;; wrong: 4.4
; (sphere-volume 3) gives 37.7, not 113.1.
(define (sphere-volume r) (* 4/3 3.141592654 r r))
(define (next n) (+ n 1))
(define (square n) (* n n))
(define (triangle-area b h) (* 0.5 b h))
(define (sum-of-squares a b) (+ (square a) (square b)))

;;; right: 4.5
(define (farenheit-to-celcius f) (/ (- f 32) 1.8))
(define (celcius-to-farenheit c) (+ 32 (* 1.8 c)))
(show (farenheit-to-celcius 212))

;;; right: 4.5
(define (shifted degrees factor) (- (* (+ degrees 40) factor) 40))
(define (fahr-to-cels f) (shifted f 5/9))
(define (cels-to-farh c) (shifted c 9/5))

;;; wrong: 4.5
; (f2c 50) gives 290/9, not 10.
(define (f2c f) (- f (* 32 5/9)))
(define (c2f c) (+ (* c 9/5) 32))

;;; right: 4.6
(define (forth1 n) (square (square n)))
(define (forth2 n) (* (* n n) (* n n)))
(forth1 2)

;;; right: 4.6
; (define (fourth n) (* n n n n))
(define (fourth n) (square (square n)))
(trace fourth)

;;; right: 4.7
(define (abs n) (sqrt (* 1.0 n n)))
(abs -3)

;;; right: 4.7
(define (root n) (sqrt n))
(define (sqabs n) (root (square n)))

;;; wrong: 4.7
; (absolute -6) is an error, not 6.
(define (absolute n) (square (sqrt n)))

;;; right: 4.8
(define (scientific n e) (* n (expt 10.0 e)))

;;; right: 4.8
(define (scientific n e) (/ n (expt 10 (- e))))
(define (log-ten n) (/ (log n) (log 10)))
(define (sci-exponent n) (floor (log-ten n)))
(define (sci-coefficient n) (scientific n (- (sci-exponent n))))

;;; wrong: 4.8
; (sci-exponent 0.025) gives -1, not -2.
(define (scientific n e) (* n (expt 10 e)))
(define (sci-exponent n) (truncate (/ (log n) (log 10))))
(define (sci-coefficient n) (/ n (expt 10 (sci-exponent n))))

;;; right: 4.9
(define (discount price percent)
  (if (or (< percent 0) (> percent 100))
      (error "That is no percentage:" percent)
      (- price (* price percent 0.01))))
(show (discount 10 5))

;;; wrong: 4.9
; (discount 80 25) gives 384/5, not 60.
(define (discount price percent) (- price (/ price percent)))

;;; right: 4.10
(define (discount price percent) (* price (- 1 (/ percent 100))))
(define (tip bill) (- (ceiling (discount bill -15)) bill))

;;; right: 4.10
(define (to-cents n) (/ (round (* n 100)) 100.0))
(define (total bill) (ceiling (+ bill (* bill .15))))
(define (tip bill) (to-cents (- (total bill) bill)))
(tip 19.98)

;;; wrong: 4.10
; (tip 12.40) gives 1.60, not 2.60.
(define (tip bill) (- (round (* bill 1.15)) bill))
