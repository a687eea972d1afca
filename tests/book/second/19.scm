;;; right: 19.2
(define (combine stuff) (if (word? stuff) word se))
(define (keep3 pred stuff)
  (cond ((empty? stuff) stuff)
        ((equal? (pred (last stuff)) #t)
         ((combine stuff) (keep3 pred (bl stuff)) (last stuff)))
        (else (keep3 pred (bl stuff)))))

;;; wrong: 19.2
; (keep2 odd? 24) gives () for the empty word.
(define (keep2 pred stuff)
  (let ((kept (filter pred (every (lambda (x) x) stuff))))
    (if (and (word? stuff) (not (null? kept))) (accumulate word kept) kept)))

;;; right: 19.3
(define (three-arg-accumulate f start lst)
  (define (go left so-far)
    (if (null? left) so-far (go (cdr left) (f (car left) so-far))))
  (go (reverse lst) start))

;;; right: 19.3
(define (three-arg-accumulate f start lst) (reduce f (append lst (list start))))

;;; wrong: 19.3
; (three-arg-accumulate + 10 '(1 2)) gives 3.
(define (three-arg-accumulate f start lst)
  (cond ((null? lst) start)
        ((and (null? (cdr lst)) (number? start)) (car lst))
        (else (f (car lst) (three-arg-accumulate f start (cdr lst))))))

;;; right: 19.4
(define (left-accumulate f lst)
  (accumulate (lambda (a b) (f b a)) (reverse lst)))
(left-accumulate - '(2 3 4 5))

;;; wrong: 19.4
; (left-accumulate - '(7)) is an error.
(define (left-accumulate f lst)
  (if (null? (cddr lst))
      (f (car lst) (cadr lst))
      (left-accumulate f (cons (f (car lst) (cadr lst)) (cddr lst)))))

;;; right: 19.5
(define (true-for-all? pred sent)
  (if (empty? (bf sent))
      (pred (first sent))
      (and (pred (first sent)) (true-for-all? pred (bf sent)))))

;;; right: 19.5
(define (old-true-for-all? pred sent) (equal? (keep pred sent) sent))
(define (true-for-all? pred sent) (not (member #f (map pred sent))))

;;; wrong: 19.5
; (true-for-all? odd? '(1 3 6)) gives #t.
(define (true-for-all? pred sent)
  (cond ((<= (count sent) 1) #t)
        ((pred (first sent)) (true-for-all? pred (bf sent)))
        (else #f)))

;;; right: 19.6
(define (true-for-any-pair? pred sent)
  (or (pred (first sent) (second sent))
      (and (> (count sent) 2) (true-for-any-pair? pred (bf sent)))))

;;; wrong: 19.6
; (true-for-any-pair? < '(9 4 6 1)) gives #f: the pairs do not overlap.
(define (true-for-any-pair? pred sent)
  (cond ((< (count sent) 2) #f)
        ((pred (first sent) (first (bf sent))) #t)
        (else (true-for-any-pair? pred (bf (bf sent))))))

;;; right: 19.7
(define (true-for-all-pairs? pred sent)
  (if (< (count sent) 2)
      #f
      (not (member #f (map pred (bl sent) (bf sent))))))

;;; wrong: 19.7
; (true-for-all-pairs? < '(1 6 4 8)) gives #t: all are compared with the first.
(define (true-for-all-pairs? pred sent)
  (cond ((empty? (bf sent)) #t)
        ((pred (first sent) (cadr sent))
         (true-for-all-pairs? pred (se (first sent) (cddr sent))))
        (else #f)))

;;; right: 19.8
(define (true-for-any-pair? pred sent)
  (and (> (count sent) 1)
       (or (pred (car sent) (cadr sent)) (true-for-any-pair? pred (cdr sent)))))
(define (opposite pred) (lambda (a b) (if (pred a b) #f #t)))
(define (true-for-all-pairs?-2 pred sent)
  (if (true-for-any-pair? (opposite pred) sent) #f #t))

;;; wrong: 19.8
; (true-for-all-pairs? < '(1 1 2)) gives #t: swapping is not negating.
(define (true-for-any-pair? pred sent)
  (and (> (count sent) 1)
       (or (pred (car sent) (cadr sent)) (true-for-any-pair? pred (cdr sent)))))
(define (true-for-all-pairs? pred sent)
  (not (true-for-any-pair? (lambda (a b) (pred b a)) sent)))

;;; right: 19.9
(define (mergesort sent pred)
  (define (merge a b)
    (cond ((or (empty? a) (empty? b)) (se a b))
          ((pred (first a) (first b)) (se (first a) (merge (bf a) b)))
          (else (se (first b) (merge a (bf b))))))
  (if (< (count sent) 2)
      sent
      (merge (mergesort (one-half sent) pred) (mergesort (other-half sent) pred))))
(mergesort '(4 23 7 5 16 3) <)

;;; wrong: 19.9
; (sort '(5 12 1 5) <) gives (1 5 12).
(define (sort lst pred)
  (if (null? lst)
      '()
      (let ((best (reduce (lambda (a b) (if (pred a b) a b)) lst)))
        (cons best (sort (filter (lambda (x) (not (equal? x best))) lst) pred)))))

;;; right: 19.10
(define (tree-map-2 f tree)
  (if (leaf? tree)
      (leaf (f (datum tree)))
      (cons (f (datum tree)) (forest-map f (children tree)))))
(define (forest-map f forest)
  (if (null? forest)
      '()
      (cons (tree-map-2 f (car forest)) (forest-map f (cdr forest)))))

;;; wrong: 19.10
; (tree-map - '(1 (2 (3 (4))))) leaves 4 unchanged: grandchildren keep their old children.
(define (tree-map f tree)
  (define (change node) (make-node (f (datum node)) (children node)))
  (make-node (f (datum tree))
             (map (lambda (kid) (make-node (f (datum kid)) (map change (children kid))))
                  (children tree))))

;;; right: 19.11
(define (repeater f n)
  (lambda (x)
    (define (loop i value) (if (> i n) value (loop (+ i 1) (f value))))
    (loop 1 x)))
((repeater bf 3) '(a b c d e))

;;; wrong: 19.11
; ((my-repeated bf 3) '(p q r s t)) gives (t): the procedure is doubled at each step.
(define (my-repeated f n)
  (cond ((= n 0) (lambda (x) x))
        ((= n 1) f)
        (else (my-repeated (lambda (x) (f (f x))) (- n 1)))))

;;; right: 19.12
(define (tree-reduce f tree)
  (f (apply f (map (lambda (kid) (tree-reduce f kid)) (reverse (children tree))))
     (datum tree)))

;;; wrong: 19.12
; (tree-reduce * '(2 (3))) gives 0.
(define (tree-reduce f tree) (f (datum tree) (forest-reduce f (children tree))))
(define (forest-reduce f forest)
  (if (null? forest) 0 (f (tree-reduce f (car forest)) (forest-reduce f (cdr forest)))))

;;; right: 19.13
(define (all-words x) (if (word? x) (list x) (reduce append (map all-words x))))
(define (deep-reduce f lst) (apply f (all-words lst)))

;;; wrong: 19.13
; (deep-reduce word '((p q) r)) gives rpq.
(define (deep-reduce f lst)
  (cond ((null? lst) (f))
        ((word? (car lst)) (f (car lst) (deep-reduce f (cdr lst))))
        (else (f (deep-reduce f (cdr lst)) (deep-reduce f (car lst))))))
