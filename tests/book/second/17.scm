;;; right: 17.2
(define (f1 a b) (cons (append (cdr a) (cons (car b) '())) '()))
(define (f2 a b) (list (bf a) (item 2 b)))
(define (f3 a b) (se a a))
(define f4
  (lambda (a b)
    (list (list (car a) (car b)) (list (cadr a) (caddr a) (cadr b) (caddr b)))))
(f4 '(a b c) '(d e f))

;;; wrong: 17.2
; (f2 '(p q r) '(x y z)) gives ((q r) (y)).
(define (f1 a b) (list (append (cdr a) (list (car b)))))
(define (f2 a b) (list (cdr a) (bl (cdr b))))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; right: 17.5
(define (maxi . nums)
  (if (null? nums) '(no numbers given) (reduce max2 nums)))
(maxi 1 2 3)

;;; right: 17.5
(define (max2 x y) (if (< x y) y x))
(define (max n . others)
  (define (loop best left)
    (if (empty? left) best (loop (max2 best (first left)) (bf left))))
  (loop n others))

;;; wrong: 17.5
; (max1 -4 -2) gives 0.
(define (max1 . nums)
  (if (null? nums) 0 (max2 (car nums) (apply max1 (cdr nums)))))

;;; right: 17.6
(define (append-2 a b)
  (if (empty? a) b (append-2 (butlast a) (cons (last a) b))))
(define (my-append one . more)
  (if (null? more) one (append-2 one (apply my-append more))))
(trace append-2)
(my-append '(a) '(b c) '(d))

;;; right: 17.6
(define (append a b)
  (define (pour from to)
    (if (null? from) to (pour (cdr from) (cons (car from) to))))
  (pour (reverse a) b))

;;; wrong: 17.6
; (append2 '(p q) '()) gives ().
(define (append2 a b)
  (if (or (null? a) (null? b)) b (cons (car a) (append2 (cdr a) b))))

;;; right: 17.7
(define (listify x) (if (word? x) (list x) x))
(define (sentenced . things) (apply append (map listify things)))
(sentenced 'a '(b c) 'd)

;;; wrong: 17.7
; (sentence2 1 '(fox)) is an error: a number is no symbol.
(define (sentence2 a b)
  (append (if (symbol? a) (list a) a) (if (symbol? b) (list b) b)))

;;; right: 17.8
(define (remember x lst)
  (and (not (empty? lst))
       (if (equal? (first lst) x) lst (remember x (bf lst)))))
(show (remember 'b '(a b c)))

;;; wrong: 17.8
; (my-member 'q '(p q r q)) gives (q): it finds the last one.
(define (my-member x lst)
  (cond ((null? lst) #f)
        ((my-member x (cdr lst)) (my-member x (cdr lst)))
        ((equal? x (car lst)) lst)
        (else #f)))

;;; right: 17.9
(define (listless-ref lst n)
  (if (or (< n 0) (>= n (length lst)))
      "no such position"
      (car ((repeated cdr n) lst))))
(listless-ref '(a b) 7)

;;; right: 17.10
(define (lengthen lst) (apply + (map (lambda (x) 1) lst)))

;;; wrong: 17.10
; (length2 '(p () q)) gives 1.
(define (length2 lst)
  (if (or (null? lst) (null? (car lst))) 0 (+ 1 (length2 (cdr lst)))))

;;; right: 17.11
(define (before-in-list? lst a b)
  (let ((from-a (member a lst)))
    (and from-a (member b (cdr from-a)))))

;;; right: 17.11
(define (before–in–list? lst a b)
  (cond ((empty? lst) #f)
        ((equal? (car lst) a) (member? b (cdr lst)))
        (else (before–in–list? (cdr lst) a b))))

;;; wrong: 17.11
; (before-in-list? '(p q) 'p 'z) gives #t.
(define (left-from x lst) (if (member x lst) (length (member x lst)) 0))
(define (before-in-list? lst a b) (> (left-from a lst) (left-from b lst)))

;;; right: 17.12
(define (flattener lst)
  (define (onto x done)
    (cond ((null? x) done)
          ((word? x) (se done x))
          (else (onto (cdr x) (onto (car x) done)))))
  (if (word? lst) (error "not a list:" lst) (onto lst '())))

;;; wrong: 17.12
; (flatten '(p () (q))) gives (p).
(define (flatten lst)
  (cond ((null? lst) '())
        ((null? (car lst)) '())
        ((word? (car lst)) (cons (car lst) (flatten (cdr lst))))
        (else (append (flatten (car lst)) (flatten (cdr lst))))))

;;; right: 17.13
(define (flatten x) (if (word? x) (list x) (apply append (map flatten x))))
(define (deeper-count lst) (count (flatten lst)))

;;; wrong: 17.13
; (deep-count '(red () fox)) gives 3.
(define (deep-count x)
  (if (pair? x) (apply + (map deep-count x)) 1))

;;; right: 17.14
(define (branch path lst)
  (if (= (length path) 1)
      (item (car path) lst)
      (item (last path) (branch (bl path) lst))))
(branch '(3) '((a b) (c d) (e f)))

;;; wrong: 17.14
; (branch '(1 2) '((p q) (r s))) gives r: the path is followed backwards.
(define (branch path lst)
  (if (null? path) lst (list-ref (branch (cdr path) lst) (- (car path) 1))))

;;; right: 17.15
(define (add name value known)
  (if (equal? name "") known (cons (list name value) known)))
(define (lookup name known)
  (cond ((null? known) 'no-value)
        ((equal? (caar known) name) (cadar known))
        (else (lookup name (cdr known)))))
(match '(*a and *b) '(you and me))

;;; right: 17.15
(define (take-n n s) (if (= n 0) '() (se (first s) (take-n (- n 1) (bf s)))))
(define (drop-n n s) (if (= n 0) s (drop-n (- n 1) (bf s))))
(define (match pattern sent) (walk pattern sent '()))
(define (walk pat sent known)
  (cond ((empty? pat) (if (empty? sent) known 'failed))
        ((rule-for (first pat))
         (let ((rule (rule-for (first pat))))
           (try-size (min (caddr rule) (count sent)) rule (bf pat) sent known)))
        ((and (not (empty? sent)) (equal? (first pat) (first sent)))
         (walk (bf pat) (bf sent) known))
        (else 'failed)))
; a rule is (name fewest most test)
(define (try-size n rule pat sent known)
  (if (< n (cadr rule))
      'failed
      (let* ((piece (take-n n sent))
             (old (lookup (car rule) known))
             (result (cond ((not ((cadddr rule) piece)) 'failed)
                           ((equal? old 'no-value)
                            (walk pat (drop-n n sent) (add (car rule) piece known)))
                           ((equal? old piece) (walk pat (drop-n n sent) known))
                           (else 'failed))))
        (if (equal? result 'failed)
            (try-size (- n 1) rule pat sent known)
            result))))
(define (anything piece) #t)
(define (plain-rule wd)
  (let ((row (assoc (first wd) '((? 0 1) (! 1 1) (* 0 9999) (& 1 9999)))))
    (and row (list (bf wd) (cadr row) (caddr row) anything))))
(define (lookup name known)
  (let ((entry (assoc name known)))
    (if entry (cadr entry) 'no-value)))
(define (add name value known)
  (if (empty? name) known (cons (list name value) known)))
(define (rule-for wd) (plain-rule wd))

;;; wrong: 17.15
; (match '(* by !y) '(p by r)) has an entry for the unnamed placeholder.
(define (add name value known) (append known (list (list name value))))
(define (lookup name known)
  (if (and (not (empty? name)) (assoc name known))
      (cadr (assoc name known))
      'no-value))

;;; right: 17.16
(define (valid-infix? lst)
  (define (operand? x) (or (number? x) (and (list? x) (valid-infix? x))))
  (define (operator? x) (and (word? x) (member? x '(+ - * /))))
  (and (>= (length lst) 3)
       (operand? (car lst))
       (operator? (cadr lst))
       (if (= (length lst) 3) (operand? (caddr lst)) (valid-infix? (cddr lst)))))

;;; wrong: 17.16
; (valid-infix? '(1 + (2 3))) gives #t: a sublist at the end is not looked into.
(define (valid-infix? lst)
  (cond ((null? lst) #f)
        ((null? (cdr lst)) (or (number? (car lst)) (list? (car lst))))
        ((not (member (cadr lst) '(+ - * /))) #f)
        ((list? (car lst)) (and (valid-infix? (car lst)) (valid-infix? (cddr lst))))
        (else (and (number? (car lst)) (valid-infix? (cddr lst))))))
