;; List subsets, combinations and permutations, and score them: map, append and apply.

(define (numbers-between low high)
  (if (> low high)
      '()
      (cons low (numbers-between (+ low 1) high))))

(define (prefix-all item lists)
  (map (lambda (rest) (cons item rest)) lists))

(define (subsets items)
  (if (null? items)
      '(())
      (let ((others (subsets (cdr items))))
        (append others (prefix-all (car items) others)))))

(define (combinations size items)
  (cond ((= size 0) '(()))
        ((null? items) '())
        (else (append (prefix-all (car items) (combinations (- size 1) (cdr items)))
                      (combinations size (cdr items))))))

(define (insertions item items)
  (if (null? items)
      (list (list item))
      (cons (cons item items)
            (prefix-all (car items) (insertions item (cdr items))))))

(define (permutations items)
  (if (null? items)
      '(())
      (apply append (map (lambda (order) (insertions (car items) order))
                         (permutations (cdr items))))))

(define (sum-of score lists)
  (apply + (map score lists)))

(define (score-all offset)
  (let ((few (numbers-between offset (+ offset 5)))
        (many (numbers-between offset (+ offset 9))))
    (+ (sum-of (lambda (subset) (modulo (apply + subset) 7)) (subsets many))
       (sum-of (lambda (chosen) (- (apply max chosen) (apply min chosen))) (combinations 4 many))
       (sum-of (lambda (order) (modulo (apply + (map * order few)) 11)) (permutations few)))))

(display (sum-of score-all (numbers-between 1 320)))
(newline)
