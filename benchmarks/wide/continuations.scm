;; Search for the operators that make a target number, in continuation-passing style:
;; making and calling lambdas. SUCCEED takes a value and a way to retry; FAIL takes nothing.

(define (choose options succeed fail)
  (if (null? options)
      (fail)
      (succeed (car options) (lambda () (choose (cdr options) succeed fail)))))

(define (combine operator a b succeed fail)
  (cond ((eq? operator 'add) (succeed (+ a b) fail))
        ((eq? operator 'subtract) (succeed (- a b) fail))
        ((eq? operator 'multiply) (succeed (* a b) fail))
        ((= (remainder a b) 0) (succeed (quotient a b) fail))
        (else (fail))))

(define (reach so-far numbers succeed fail)
  (if (null? numbers)
      (succeed so-far fail)
      (choose '(add subtract multiply divide)
              (lambda (operator retry)
                (combine operator so-far (car numbers)
                         (lambda (value retry) (reach value (cdr numbers) succeed retry))
                         retry))
              fail)))

(define (count-ways target numbers return)
  (let ((ways 0))
    (reach (car numbers) (cdr numbers)
           (lambda (value retry)
             (if (= value target) (set! ways (+ ways 1)))
             (retry))
           (lambda () (return ways)))))

(define (count-down n return)
  (if (= n 0)
      (return '())
      (count-down (- n 1) (lambda (rest) (return (cons n rest))))))

(define (sum-over step items return)
  (if (null? items)
      (return 0)
      (step (car items)
            (lambda (value)
              (sum-over step (cdr items) (lambda (rest) (return (+ value rest))))))))

(define (total-ways targets size return)
  (count-down size
              (lambda (numbers)
                (count-down targets
                            (lambda (goals)
                              (sum-over (lambda (goal return) (count-ways goal numbers return))
                                        goals
                                        return))))))

(display (total-ways 25 9 (lambda (total) total)))
(newline)
