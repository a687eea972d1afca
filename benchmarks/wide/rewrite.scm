;; Multiply out arithmetic on unary numbers by rewriting trees: matching, equal? and quasiquote.
;; A rule is (pattern template), and (? name) in either stands for any term.

(define rules
  '(((minus (? a) (? a)) zero)
    ((minus (? a) zero) (? a))
    ((minus zero (? a)) zero)
    ((minus (next (? a)) (next (? b))) (minus (? a) (? b)))
    ((plus zero (? b)) (? b))
    ((plus (next (? a)) (? b)) (next (plus (? a) (? b))))
    ((times zero (? b)) zero)
    ((times (next (? a)) (? b)) (plus (? b) (times (? a) (? b))))
    ((square (? a)) (times (? a) (? a)))))

(define (variable? pattern)
  (and (pair? pattern) (eq? (car pattern) '?)))

(define (match-pattern pattern term bindings)
  (cond ((not bindings) #f)
        ((variable? pattern)
         (let ((bound (assq (cadr pattern) bindings)))
           (if bound
               (and (equal? (cdr bound) term) bindings)
               `((,(cadr pattern) . ,term) ,@bindings))))
        ((and (pair? pattern) (pair? term))
         (match-pattern (cdr pattern) (cdr term)
                        (match-pattern (car pattern) (car term) bindings)))
        (else (and (equal? pattern term) bindings))))

(define (instantiate template bindings)
  (cond ((variable? template) (cdr (assq (cadr template) bindings)))
        ((pair? template)
         (rewrite-root `(,(car template)
                         ,@(map (lambda (part) (instantiate part bindings)) (cdr template)))))
        (else template)))

(define (rewrite-root term)
  (let try ((remaining rules))
    (cond ((null? remaining) term)
          ((match-pattern (caar remaining) term '())
           => (lambda (bindings) (instantiate (cadar remaining) bindings)))
          (else (try (cdr remaining))))))

(define (normalize term)
  (if (pair? term)
      (rewrite-root `(,(car term) ,@(map normalize (cdr term))))
      term))

(define (number->term n)
  (if (= n 0) 'zero `(next ,(number->term (- n 1)))))

(define (term->number term)
  (if (eq? term 'zero) 0 (+ 1 (term->number (cadr term)))))

(define (problem m n)
  (let ((a (number->term m))
        (b (number->term n)))
    `(minus (square (plus ,a ,b)) (plus (square ,a) (times ,a ,b)))))

(define (solve-all limit)
  (let loop ((m 0) (n 0) (total 0))
    (cond ((> m limit) total)
          ((> n limit) (loop (+ m 1) 0 total))
          (else (loop m (+ n 1) (+ total (term->number (normalize (problem m n)))))))))

(display (solve-all 10))
(newline)
