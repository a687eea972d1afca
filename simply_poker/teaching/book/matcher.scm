;; A pattern matcher that behaves as the one in chapter 16 does, and has parts of the same names.
;; A reader's own definition of any part takes its place, so only lookup and add, with get-value
;; and skip-value, may know how the settled names are kept.

(define (match pattern words)
  (match-using-known-values pattern words '()))

(define (match-using-known-values pattern words known)
  (let ((next (and (pair? pattern) (car pattern))))
    (cond ((and next (special? next))
           (match-special (first next) (butfirst next) (cdr pattern) words known))
          ((and next (pair? words) (equal? next (car words)))
           (match-using-known-values (cdr pattern) (cdr words) known))
          ((or next (pair? words)) 'failed)
          (else known))))

(define (special? wd)
  (case (first wd)
    ((? ! * &) #t)
    (else #f)))

(define (match-special kind name rest words known)
  (define (is-one-of? . kinds) (member? kind kinds))
  (define value (lookup name known))
  (cond ((equal? value 'no-value)
         (longest-match name rest words (if (is-one-of? '? '*) 0 1) (is-one-of? '? '!) known))
        ((length-ok? value kind) (already-known-match value rest words known))
        (else 'failed)))

(define (length-ok? value kind)
  (case kind
    ((*) #t)
    ((&) (>= (count value) 1))
    ((?) (<= (count value) 1))
    (else (= (count value) 1))))

(define (already-known-match value rest words known)
  (define left (chop-leading-substring value words))
  (if (list? left) (match-using-known-values rest left known) 'failed))

(define (chop-leading-substring value words)
  (define size (count value))
  (if (and (<= size (length words)) (equal? value (list-head words size)))
      (list-tail words size)
      'failed))

(define (longest-match name rest words fewest max-one? known)
  (define most (if max-one? (min 1 (length words)) (length words)))
  (lm-helper name rest (list-head words most) (list-tail words most) fewest known))

(define (lm-helper name rest taken left fewest known)
  (define words (append taken left))
  (define (try size)
    (match-using-known-values rest (list-tail words size) (add name (list-head words size) known)))
  (do ((size (length taken) (- size 1))
       (result 'failed (try size)))
      ((or (< size (max fewest 0)) (not (equal? result 'failed))) result)))

(define (lookup name known)
  (do ((entries known (skip-value entries)))
      ((or (null? entries) (equal? (car entries) name))
       (if (null? entries) 'no-value (get-value (cdr entries))))))

(define (add name value known)
  (append known (if (equal? name "") '() (sentence name value '!))))

(define (get-value words)
  (list-head words (- (length words) (length (member '! words)))))

(define (skip-value words)
  (cdr (member '! words)))
