;;; right: 19.2
(define (keep wanted? stuff)
  (cond ((empty? stuff) stuff)
        ((wanted? (first stuff))
         ((if (word? stuff) word se) (first stuff) (keep wanted? (bf stuff))))
        (else (keep wanted? (bf stuff)))))

;;; wrong: 19.2 | A word gives a word
(define (keep2 wanted? stuff)
  (cond ((empty? stuff) '())
        ((wanted? (first stuff)) (se (first stuff) (keep2 wanted? (bf stuff))))
        (else (keep2 wanted? (bf stuff)))))

;;; wrong: 19.2 | proper argument
(define (my-keep wanted? stuff)
  (if (empty? stuff) '(nothing to keep) (filter wanted? stuff)))

;;; right: 19.3
(define (three-arg-accumulate combine start items)
  (if (null? items)
      start
      (combine (car items) (three-arg-accumulate combine start (cdr items)))))

;;; wrong: 19.3 | no need to call the combiner
(define (three-arg-accumulate combine start items)
  (if (null? items) (combine) (reduce combine (append items (list start)))))

;;; wrong: 19.3 | far right
(define (three-arg-accumulate combine start items)
  (reduce combine (cons start items)))

;;; right: 19.4
(define (left-accumulate combine items)
  (if (null? (cdr items))
      (car items)
      (combine (left-accumulate combine (bl items)) (last items))))

;;; wrong: 19.4 | lone element
(define (left-accumulate combine items)
  (if (< (length items) 3)
      (apply combine items)
      (combine (left-accumulate combine (bl items)) (last items))))

;;; wrong: 19.4 | first argument
(define (left-accumulate combine items) (accumulate combine (reverse items)))

;;; wrong: 19.4 | must stay one value
(define (left-accumulate combine items)
  (if (empty? (bf items))
      (first items)
      (left-accumulate combine (se (combine (first items) (second items)) (bf (bf items))))))

;;; right: 19.5
(define (true-for-all? accepts? sent)
  (or (empty? sent) (and (accepts? (first sent)) (true-for-all? accepts? (bf sent)))))

;;; right: 19.5
(define (true-for-all? accepts? sent) (equal? sent (keep accepts? sent)))
(define (true-for-all2? accepts? sent) (equal? sent (filter accepts? sent)))

;;; wrong: 19.5 | none has been refused
(define (true-for-all? accepts? sent)
  (and (pair? sent) (accepts? (first sent)) (true-for-all? accepts? (bf sent))))

;;; right: 19.5 | no word to refuse
(define (true-for-all? accepts? sent)
  (and (accepts? (first sent)) (or (empty? (bf sent)) (true-for-all? accepts? (bf sent)))))

;;; untried: 19.5
(define (true-for-all? accepts? sent) (equal? sent (keep accepts? sent)))

;;; right: 19.6
(define (true-for-any-pair? accepts? sent)
  (and (not (empty? (bf sent)))
       (or (accepts? (first sent) (second sent)) (true-for-any-pair? accepts? (bf sent)))))
;;; survives: bf to bl in (bf sent) | Either one is empty just when there is one word.

;;; right: 19.6
;;; with: 19.7
(define (true-for-any-pair? accepts? sent)
  (not (true-for-all-pairs? (lambda (a b) (not (accepts? a b))) sent)))

;;; wrong: 19.6 | when you stop
(define (true-for-any-pair? accepts? sent)
  (and (< (count sent) 2)
       (or (accepts? (first sent) (second sent)) (true-for-any-pair? accepts? (bf sent)))))

;;; wrong: 19.6 | none has been accepted
(define (true-for-any-pair? accepts? sent)
  (or (empty? (bf sent))
      (accepts? (first sent) (second sent))
      (true-for-any-pair? accepts? (bf sent))))

;;; right: 19.7
(define (true-for-all-pairs? accepts? sent)
  (or (empty? (bf sent))
      (and (accepts? (first sent) (second sent)) (true-for-all-pairs? accepts? (bf sent)))))
;;; survives: bf to bl in (bf sent) | Either one is empty just when there is one word.

;;; wrong: 19.7 | even if it is the last
(define (true-for-all-pairs? accepts? sent)
  (or (< (count sent) 2)
      (and (accepts? (first sent) (second sent)) (true-for-all-pairs? accepts? (bf (bf sent))))))

;;; right: 19.8
;;; with: 19.6
(define (true-for-all-pairs? accepts? sent)
  (not (true-for-any-pair? (lambda (a b) (not (accepts? a b))) sent)))

;;; right: 19.8
(define (true-for-any-pair? accepts? sent) #f)
(define (true-for-all-pairs? accepts? sent)
  (not (true-for-any-pair? (lambda (a b) (not (accepts? a b))) sent)))

;;; right: 19.8
;;; with: 19.7
(define (my-true-for-any-pair? accepts? sent) (ormap accepts? (bl sent) (bf sent)))
(define (true-for-all-pairs?-2 accepts? sent)
  (not (my-true-for-any-pair? (lambda (a b) (not (accepts? a b))) sent)))

;;; wrong: 19.8 | use true-for-any-pair?
(define (true-for-all-pairs? accepts? sent)
  (or (empty? (bf sent))
      (and (accepts? (first sent) (second sent)) (true-for-all-pairs? accepts? (bf sent)))))

;;; wrong: 19.8 | whole sentence
;;; with: 19.6
(define (true-for-all-pairs? accepts? sent)
  (or (empty? (bf sent))
      (and (true-for-any-pair? accepts? (se (first sent) (second sent)))
           (true-for-all-pairs? accepts? (bf sent)))))

;;; right: 19.9
(define (sort items earlier?)
  (if (null? items)
      '()
      (let ((least (reduce (lambda (a b) (if (earlier? a b) a b)) items)))
        (cons least (sort (remove least items) earlier?)))))

;;; right: 19.9 | flattens them
;;; with: 14.1
(define (sort items earlier?)
  (if (empty? items)
      '()
      (let ((least (reduce (lambda (a b) (if (earlier? a b) a b)) items)))
        (se least (sort (remove-once least items) earlier?)))))

;;; right: 19.9
(define (merge one other earlier?)
  (cond ((or (empty? one) (empty? other)) (se one other))
        ((earlier? (first other) (first one)) (merge other one earlier?))
        (else (se (first one) (merge (bf one) other earlier?)))))
(define (mergesort items earlier?)
  (if (< (count items) 2)
      items
      (merge (mergesort (one-half items) earlier?)
             (mergesort (other-half items) earlier?)
             earlier?)))

;;; wrong: 19.9 | Repeated elements
(define (sort2 items earlier?)
  (if (empty? items)
      '()
      (let ((least (reduce (lambda (a b) (if (earlier? a b) a b)) items)))
        (se least (sort2 (delete least items) earlier?)))))

;;; untried: 19.9
(define (sort items)
  (if (empty? items)
      '()
      (let ((least (reduce (lambda (a b) (if (before? a b) a b)) items)))
        (se least (sort (remove least items))))))

;;; right: 19.10
(define (tree-map change tree)
  (make-node (change (datum tree)) (map (lambda (child) (tree-map change child)) (children tree))))

;;; right: 19.10
(define (make-node label below) (list label below))
(define (children node) (cadr node))
(define (tree-map change tree)
  (cons (change (datum tree)) (map (lambda (child) (tree-map change child)) (children tree))))

;;; wrong: 19.10 | not only the leaves
(define (tree-map change tree)
  (if (leaf? tree)
      (leaf (change (datum tree)))
      (make-node (datum tree) (map (lambda (child) (tree-map change child)) (children tree)))))

;;; wrong: 19.10 | flattens
(define (tree-map change tree)
  (make-node (change (datum tree))
             (apply append (map (lambda (child) (tree-map change child)) (children tree)))))

;;; wrong: 19.10 | goes to the procedure whole
(define (tree-map change tree)
  (cond ((null? tree) '())
        ((word? tree) (change tree))
        (else (make-node (tree-map change (datum tree)) (tree-map change (children tree))))))

;;; right: 19.11
(define (repeated step times)
  (lambda (start)
    (if (zero? times) start (step ((repeated step (- times 1)) start)))))

;;; wrong: 19.11 | base case is 0
(define (repeater step times)
  (if (<= times 1) step (lambda (start) (step ((repeater step (- times 1)) start)))))

;;; wrong: 19.11 | base case is 0
(define (my-repeated step times)
  (if (= times 1) step (lambda (start) (step ((my-repeated step (- times 1)) start)))))

;;; wrong: 19.11 | wait for an argument
(define (repeated step times)
  (if (zero? times) (lambda (start) start) (step (repeated step (- times 1)))))

;;; right: 19.12
(define (tree-reduce combine tree)
  (apply combine (datum tree) (map (lambda (child) (tree-reduce combine child)) (children tree))))

;;; wrong: 19.12 | Starting from 0
(define (tree-reduce combine tree)
  (combine (datum tree)
           (foldr combine 0 (map (lambda (child) (tree-reduce combine child)) (children tree)))))

;;; wrong: 19.12 | has been given a list
(define (tree-reduce combine tree)
  (if (leaf? tree)
      (datum tree)
      (combine (datum tree) (map (lambda (child) (tree-reduce combine child)) (children tree)))))

;;; right: 19.13
(define (deep-reduce combine items)
  (cond ((null? items) (combine))
        ((word? items) items)
        (else (combine (deep-reduce combine (car items)) (deep-reduce combine (cdr items))))))

;;; wrong: 19.13 | one fixed value
(define (deep-reduce combine items)
  (cond ((null? items) "")
        ((word? items) items)
        (else (combine (deep-reduce combine (car items)) (deep-reduce combine (cdr items))))))

;;; wrong: 19.13 | even the first
(define (deep-reduce combine items)
  (if (word? items)
      items
      (apply combine (car items) (map (lambda (each) (deep-reduce combine each)) (cdr items)))))

;;; right: 19.13 | no words to add
(define (deep-reduce combine items)
  (if (word? items)
      items
      (let ((head (deep-reduce combine (car items))))
        (if (null? (cdr items)) head (combine head (deep-reduce combine (cdr items)))))))
