;; Find primes twice, by sifting a list and by sifting a stream: remainder, delay and force.
;; A stream is a pair of its first item and a promise of the rest.

(define (numbers-between low high)
  (let build ((n high) (numbers '()))
    (if (< n low)
        numbers
        (build (- n 1) (cons n numbers)))))

(define (keep wanted? items)
  (cond ((null? items) '())
        ((wanted? (car items)) (cons (car items) (keep wanted? (cdr items))))
        (else (keep wanted? (cdr items)))))

(define (indivisible-by divisor)
  (lambda (n) (not (zero? (remainder n divisor)))))

(define (sift-list candidates)
  (if (null? candidates)
      '()
      (cons (car candidates)
            (sift-list (keep (indivisible-by (car candidates)) (cdr candidates))))))

(define (head stream) (car stream))
(define (tail stream) (force (cdr stream)))

(define (numbers-from n)
  (cons n (delay (numbers-from (+ n 1)))))

(define (keep-stream wanted? stream)
  (if (wanted? (head stream))
      (cons (head stream) (delay (keep-stream wanted? (tail stream))))
      (keep-stream wanted? (tail stream))))

(define (sift-stream candidates)
  (let ((prime (head candidates)))
    (cons prime (delay (sift-stream (keep-stream (indivisible-by prime) (tail candidates)))))))

(define (items-up-to limit stream)
  (if (> (head stream) limit)
      '()
      (cons (head stream) (items-up-to limit (tail stream)))))

(define (prime-sums limit)
  (+ (apply + (sift-list (numbers-between 2 limit)))
     (apply + (items-up-to limit (sift-stream (numbers-from 2))))))

(define (total-sums rounds)
  (do ((i 0 (+ i 1))
       (total 0 (+ total (prime-sums (+ 1500 (* i 50))))))
      ((= i rounds) total)))

(display (total-sums 13))
(newline)
