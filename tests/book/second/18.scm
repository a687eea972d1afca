;;; right: 18.2
(define (make-node d kids) (list d kids))
; datum stays as it is
(define children cadr)

;;; right: 18.2
(define (datum node) (first node))
(define (children node) (last node))

;;; wrong: 18.2
; (children (make-node 'p '())) gives (()).
(define (make-node d kids) (list d kids))
(define (datum node) (car node))
(define (children node) (list (cadr node)))

;;; right: 18.3
(define (get-depth tree)
  (define (levels forest)
    (if (null? forest) 0 (+ 1 (levels (apply append (map cdr forest))))))
  (levels (list tree)))
(get-depth world-tree)

;;; wrong: 18.3
; (depth '(p (q) (r) (s (t)))) gives 2: only two children are compared.
(define (depth tree)
  (cond ((leaf? tree) 1)
        ((null? (cdr (children tree))) (+ 1 (depth (car (children tree)))))
        (else (+ 1 (max (depth (car (children tree))) (depth (cadr (children tree))))))))

;;; right: 18.4
(define (count-nodes tree)
  (if (leaf? tree)
      1
      (+ (count-nodes (car (children tree)))
         (count-nodes (make-node (datum tree) (cdr (children tree)))))))
(trace count-nodes)
(count-nodes (make-node 'italy (cities '(rome (san remo)))))

;;; wrong: 18.4
; (count-nodes '((red fox) (q))) gives 3.
(define (count-nodes tree)
  (apply + (count (se (datum tree))) (map count-nodes (children tree))))

;;; right: 18.5
(define (make-node d kids) (list d kids))
(define (datum node) (car node))
(define (children node) (cadr node))
(define (prune tree)
  (and (not (leaf? tree))
       (make-node (datum tree) (filter (lambda (t) t) (map prune (children tree))))))

;;; right: 18.5
(define (prune tree) (if (null? (cdr tree)) #f (cons (car tree) (prune-all (cdr tree)))))
(define (prune-all forest)
  (cond ((null? forest) '())
        ((leaf? (car forest)) (prune-all (cdr forest)))
        (else (make-node (prune (car forest)) (prune-all (cdr forest))))))

;;; wrong: 18.5
; (prune '(p (s) (q (r)))) gives (p): all after a leaf is lost.
(define (prune tree)
  (if (leaf? tree) #f (make-node (datum tree) (prune-all (children tree)))))
(define (prune-all forest)
  (if (or (null? forest) (leaf? (car forest)))
      '()
      (cons (prune (car forest)) (prune-all (cdr forest)))))

;;; right: 18.6
(define (parse-scheme expr)
  (define (operand x) (if (list? x) (parse-scheme x) (leaf x)))
  (make-node (first expr) (list (operand (cadr expr)) (operand (caddr expr)))))
(compute (parse-scheme '(* (+ 4 3) 2)))

;;; wrong: 18.6
; (parse-scheme '(* (+ 1 2) 3)) leaves (+ 1 2) as a leaf's datum.
(define (parse-scheme expr)
  (if (number? expr)
      (make-node expr '())
      (make-node (car expr) (list (make-node (cadr expr) '()) (parse-scheme (caddr expr))))))
