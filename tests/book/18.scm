;;; right: 18.2
(define (datum node) (car node))
(define (children node) (cadr node))

;;; right: 18.2
(define (children node) (last node))

;;; right: 18.2
(define (datum node) (first node))
(define (children node) (bf node))
(define (new-children node) (second node))

;;; wrong: 18.2
(define (children node) (cddr node))

;;; wrong: 18.2
(define (datum node) (caar node))
(define (children node) (cadr node))

;;; untried: 18.2
(define make-node cons)
(define (datum node) (first node))
(define (children node) (bf node))

;;; right: 18.3
(define (depth tree)
  (+ 1 (apply max 0 (map depth (children tree)))))

;;; right: 18.3
(define (make-node label below) (list label below))
(define (children node) (cadr node))
(define (depth tree)
  (if (null? (cadr tree)) 1 (+ 1 (reduce max (map depth (cadr tree))))))

;;; right: 18.3
(define (make-node label below) (list label below))
(define (children node) (cadr node))
(define (get-depth tree)
  (if (leaf? tree) 1 (+ 1 (reduce max (map get-depth (cdr tree))))))

;;; wrong: 18.3 | only the deepest
(define (depth tree)
  (+ 1 (apply + (map depth (children tree)))))

;;; wrong: 18.3 | come as one list
(define (depth tree)
  (if (leaf? tree) 1 (+ 1 (max (map depth (children tree))))))

;;; wrong: 18.3 | empty for a leaf
(define (depth tree)
  (+ 1 (max 0 (map depth (children tree)))))

;;; wrong: 18.3 | no deepest child
(define (depth tree)
  (+ 1 (apply max (map depth (children tree)))))

;;; right: 18.4
(define (count-nodes tree)
  (apply + 1 (map count-nodes (children tree))))

;;; wrong: 18.4 | how you tell a leaf
(define (leaf? tree) (pair? (children tree)))
(define (count-nodes tree)
  (if (leaf? tree) 1 (apply + (map count-nodes (children tree)))))

;;; wrong: 18.4 | come as one list
(define (count-nodes tree)
  (if (leaf? tree) 1 (+ 1 (map count-nodes (children tree)))))

;;; right: 18.5
(define (prune tree)
  (and (not (leaf? tree))
       (make-node (datum tree) (filter pair? (map prune (children tree))))))

;;; right: 18.5
;;; with: 18.2
(define (make-node label below) (list label below))
(define (prune tree)
  (and (not (leaf? tree))
       (make-node (datum tree) (filter pair? (map prune (children tree))))))

;;; right: 18.5
(define (make-node label below) (list label below))
(define (children node) (cadr node))
(define (prune-forest forest)
  (cond ((null? forest) '())
        ((leaf? (car forest)) (prune-forest (cdr forest)))
        (else (make-node (prune (car forest)) (prune-forest (cdr forest))))))
(define (prune tree)
  (if (leaf? tree) #f (cons (datum tree) (prune-forest (children tree)))))

;;; wrong: 18.5 | empty tree
(define (prune tree)
  (if (leaf? tree) '() (make-node (datum tree) (filter pair? (map prune (children tree))))))

;;; wrong: 18.5 | not even an empty list
(define (trim tree)
  (if (leaf? tree) '() (make-node (datum tree) (map trim (children tree)))))
(define (prune tree) (if (leaf? tree) #f (trim tree)))

;;; right: 18.6
(define (parse-scheme expression)
  (if (number? expression)
      (leaf expression)
      (make-node (car expression) (map parse-scheme (cdr expression)))))

;;; right: 18.6
(define (parse-scheme expression) (parse-helper expression '() '()))

;;; right: 18.6
(define (make-node label below) (list label below))
(define (children node) (cadr node))
(define (compute tree) 0)
(define (parse-scheme expression)
  (if (number? expression)
      (list expression '())
      (list (car expression) (map parse-scheme (cdr expression)))))

;;; wrong: 18.6 | expression's value
(define (parse-scheme expression) (compute (parse expression)))

;;; wrong: 18.6 | node of its own
(define (parse-scheme expression) (make-node (car expression) (cdr expression)))
