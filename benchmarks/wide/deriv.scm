;; Differentiate formulas several times over and simplify them: symbols, cadr, eq?, map and list.
;; A formula is a number, a variable, (+ a b), (* a b), (power a n), (sin a), (cos a) or (exp a).

(define (derivative formula variable)
  (define (inner part) (derivative part variable))
  (cond ((not (pair? formula)) (if (eq? formula variable) 1 0))
        ((eq? (car formula) '+) (cons '+ (map inner (cdr formula))))
        ((eq? (car formula) '*)
         (list '+
               (list '* (inner (cadr formula)) (caddr formula))
               (list '* (cadr formula) (inner (caddr formula)))))
        (else (list '* (outer-derivative formula) (inner (cadr formula))))))

(define (outer-derivative formula)
  (let ((operator (car formula))
        (argument (cadr formula)))
    (cond ((eq? operator 'sin) (list 'cos argument))
          ((eq? operator 'cos) (list '* -1 (list 'sin argument)))
          ((eq? operator 'exp) formula)
          (else (list '* (caddr formula) (list 'power argument (- (caddr formula) 1)))))))

(define (make-sum a b)
  (cond ((and (number? a) (number? b)) (+ a b))
        ((eqv? a 0) b)
        ((eqv? b 0) a)
        (else (list '+ a b))))

(define (make-product a b)
  (cond ((and (number? a) (number? b)) (* a b))
        ((or (eqv? a 0) (eqv? b 0)) 0)
        ((eqv? a 1) b)
        ((eqv? b 1) a)
        (else (list '* a b))))

(define (make-power base exponent)
  (cond ((= exponent 0) 1)
        ((= exponent 1) base)
        (else (list 'power base exponent))))

(define (simplify formula)
  (if (pair? formula)
      (let ((operator (car formula))
            (operands (map simplify (cdr formula))))
        (cond ((eq? operator '+) (make-sum (car operands) (cadr operands)))
              ((eq? operator '*) (make-product (car operands) (cadr operands)))
              ((eq? operator 'power) (make-power (car operands) (cadr operands)))
              (else (cons operator operands))))
      formula))

(define (weight formula)
  (cond ((pair? formula) (apply + (map weight formula)))
        ((number? formula) (abs formula))
        (else 1)))

(define (differentiate formula variables)
  (if (null? variables)
      formula
      (differentiate (simplify (derivative formula (car variables))) (cdr variables))))

(define (formulas k)
  (list (list '* (list 'power (list '+ 'x k) 3) '(sin (* x y)))
        (list 'exp (list '+ '(power x 2) (list '* k 'y)))
        (list '* '(cos (power y 2)) (list '+ '(* x (exp x)) k))))

(define (total-weight rounds)
  (do ((k 1 (+ k 1))
       (total 0 (apply + total (map (lambda (formula) (weight (differentiate formula '(x y x x))))
                                    (formulas k)))))
      ((> k rounds) total)))

(display (total-weight 700))
(newline)
