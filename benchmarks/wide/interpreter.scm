;; Run a program in a small functional language: case dispatch, environments and closures.
;; An environment is a list of frames, and a frame is a list of (name . value) pairs.

(define (extend environment names arguments)
  (cons (map cons names arguments) environment))

(define (look-up name environment)
  (cond ((null? environment) 'unbound)
        ((assq name (car environment)) => cdr)
        (else (look-up name (cdr environment)))))

(define (evaluate expression environment)
  (cond ((symbol? expression) (look-up expression environment))
        ((not (pair? expression)) expression)
        (else
         (case (car expression)
           ((quote) (cadr expression))
           ((if) (if (evaluate (cadr expression) environment)
                     (evaluate (caddr expression) environment)
                     (evaluate (cadddr expression) environment)))
           ((function) (make-closure (cadr expression) (caddr expression) environment))
           ((with) (evaluate (caddr expression) (bind-all (cadr expression) environment)))
           (else (apply (evaluate (car expression) environment)
                        (map (lambda (operand) (evaluate operand environment))
                             (cdr expression))))))))

(define (make-closure parameters body environment)
  (lambda arguments
    (evaluate body (extend environment parameters arguments))))

(define (bind-all bindings environment)
  (let ((inner (extend environment (map car bindings) (map (lambda (binding) #f) bindings))))
    (for-each (lambda (slot binding) (set-cdr! slot (evaluate (cadr binding) inner)))
              (car inner)
              bindings)
    inner))

(define primitives
  (extend '()
          '(+ - * = > half even? pair head tail empty?)
          (list + - * = > (lambda (n) (quotient n 2)) even? cons car cdr null?)))

(define program
  '(with ((range (function (low high) (if (> low high) '() (pair low (range (+ low 1) high)))))
          (total (function (f items)
                   (if (empty? items) 0 (+ (f (head items)) (total f (tail items))))))
          (scaled (function (factor f) (function (n) (* factor (f n)))))
          (steps (function (n)
                   (if (= n 1) 0 (+ 1 (steps (if (even? n) (half n) (+ (* 3 n) 1))))))))
     (total (scaled 3 steps) (range 1 limit))))

(define (run limit)
  (evaluate program (extend primitives '(limit) (list limit))))

(display (run 1000))
(newline)
