;; Fill, prune and search binary search trees: recursion through small accessor procedures.
;; A tree is empty or a list (key left right), and no tree is changed once it is made.

(define empty-tree '())
(define (empty-tree? tree) (null? tree))
(define (make-tree key left right) (list key left right))
(define (key tree) (car tree))
(define (left tree) (cadr tree))
(define (right tree) (caddr tree))

(define (insert item tree)
  (cond ((empty-tree? tree) (make-tree item empty-tree empty-tree))
        ((< item (key tree)) (make-tree (key tree) (insert item (left tree)) (right tree)))
        ((> item (key tree)) (make-tree (key tree) (left tree) (insert item (right tree))))
        (else tree)))

(define (contains? item tree)
  (cond ((empty-tree? tree) #f)
        ((< item (key tree)) (contains? item (left tree)))
        ((> item (key tree)) (contains? item (right tree)))
        (else #t)))

(define (smallest tree)
  (if (empty-tree? (left tree))
      (key tree)
      (smallest (left tree))))

(define (without item tree)
  (cond ((empty-tree? tree) tree)
        ((< item (key tree)) (make-tree (key tree) (without item (left tree)) (right tree)))
        ((> item (key tree)) (make-tree (key tree) (left tree) (without item (right tree))))
        ((empty-tree? (left tree)) (right tree))
        ((empty-tree? (right tree)) (left tree))
        (else (let ((successor (smallest (right tree))))
                (make-tree successor (left tree) (without successor (right tree)))))))

(define (height tree)
  (if (empty-tree? tree)
      0
      (+ 1 (max (height (left tree)) (height (right tree))))))

(define (key-sum tree)
  (if (empty-tree? tree)
      0
      (+ (key tree) (key-sum (left tree)) (key-sum (right tree)))))

(define (churn steps)
  (let loop ((step 0) (seed 5) (tree empty-tree) (removals 0))
    (if (= step steps)
        (+ removals (height tree) (key-sum tree))
        (let ((item (modulo seed 2000))
              (next-seed (modulo (+ (* seed 1741) 12923) 61253)))
          (if (contains? item tree)
              (loop (+ step 1) next-seed (without item tree) (+ removals 1))
              (loop (+ step 1) next-seed (insert item tree) removals))))))

(display (churn 48000))
(newline)
