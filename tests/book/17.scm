;;; right: 17.2
(define (f1 a b) (list (append (cdr a) (list (car b)))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; right: 17.2
(define (f1 a b) (cons (se (bf a) (first b)) '()))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; wrong: 17.2 | Count the parentheses
(define (f1 a b) (append (cdr a) (list (car b))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; wrong: 17.2 | which word of the second
(define (f1 a b) (list (append (cdr a) (list (cadr b)))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a a))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; wrong: 17.2 | which of the two lists
(define (f1 a b) (list (append (cdr a) (list (car b)))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append a b))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; wrong: 17.2 | come from the arguments
(define one '(a b c))
(define (f1 a b) (list (append (cdr a) (list (car b)))))
(define (f2 a b) (list (cdr a) (cadr b)))
(define (f3 a b) (append one one))
(define (f4 a b) (list (list (car a) (car b)) (append (cdr a) (cdr b))))

;;; untried: 17.2
(define (f1 a b) (se (bf a) (bl b)))
(define (f2 a b) (se (f1 a b) (word (first a) (last b))))
(define (f3 a b) (se a a))
(define (f4 a b) (word (item 2 a) (item 2 b)))

;;; right: 17.5
(define (max number . others)
  (if (null? others) number (max2 number (apply max others))))

;;; right: 17.5
(define (max2 a b) (if (< a b) b a))
(define (maxi . numbers) (reduce max2 numbers))

;;; wrong: 17.5 | separate arguments
(define (max numbers) (reduce max2 numbers))

;;; wrong: 17.5 | all of them are negative
(define (my-max . numbers) (reduce max2 (cons 0 numbers)))

;;; wrong: 17.5 | use max2
(define (max . numbers) (car (sort numbers >)))

;;; untried: 17.5
(define (max2 a b) (if (< a b) b a))

;;; right: 17.6
(define (append front back)
  (if (null? front) back (cons (car front) (append (cdr front) back))))

;;; right: 17.6
(define (append2 front back)
  (if (empty? front) back (append2 (butlast front) (cons (last front) back))))

;;; wrong: 17.6 | first list come first
(define (append front back)
  (if (null? back) front (append (cons (car back) front) (cdr back))))

;;; wrong: 17.6 | turns their order round
(define (append front back)
  (if (null? front) back (append (cdr front) (cons (car front) back))))

;;; right: 17.7
(define (as-list thing) (if (list? thing) thing (list thing)))
(define (sentence a b) (append (as-list a) (as-list b)))

;;; right: 17.7
;;; with: 17.6
(define (sent3 . things)
  (reduce append (map (lambda (thing) (if (word? thing) (list thing) thing)) things)))

;;; wrong: 17.7 | always a sentence
(define (as-list thing) (if (list? thing) thing (list thing)))
(define (sentence2 a b)
  (cond ((null? a) b) ((null? b) a) (else (append (as-list a) (as-list b)))))

;;; right: 17.8
(define (member thing items)
  (cond ((null? items) #f)
        ((equal? thing (car items)) items)
        (else (member thing (cdr items)))))

;;; wrong: 17.8 | from that element on
(define (member thing items)
  (and (pair? items) (or (equal? thing (car items)) (member thing (cdr items)))))

;;; wrong: 17.8 | very same list
(define (member2 thing items)
  (and (pair? items) (if (eq? thing (car items)) items (member2 thing (cdr items)))))

;;; right: 17.9
(define (list-ref items n)
  (if (zero? n) (car items) (list-ref (cdr items) (- n 1))))

;;; wrong: 17.9 | is the first argument
(define (list-ref n items)
  (if (= n 1) (car items) (list-ref (- n 1) (cdr items))))

;;; wrong: 17.9 | last element
(define (list-ref items n)
  (cond ((null? (cdr items)) #f) ((= n 0) (car items)) (else (list-ref (cdr items) (- n 1)))))

;;; right: 17.10
(define (length items)
  (if (null? items) 0 (+ 1 (length (cdr items)))))

;;; wrong: 17.10 | counts as one
(define (length items)
  (cond ((null? items) 0) ((word? items) 1) (else (+ (length (car items)) (length (cdr items))))))

;;; wrong: 17.10 | builtin count
(define (length items) (count items))

;;; right: 17.11
(define (before-in-list? items a b)
  (let ((from-a (member a items)))
    (and from-a (member b (cdr from-a)))))

;;; wrong: 17.11 | is not enough
(define (before-in-list? items a b)
  (cond ((null? items) #f)
        ((equal? (car items) a) #t)
        ((equal? (car items) b) #f)
        (else (before-in-list? (cdr items) a b))))

;;; wrong: 17.11 | second one may be missing
(define (before-in-list? items a b)
  (> (length (member a items)) (length (member b items))))

;;; wrong: 17.11 | Both may be missing
(define (before-in-list? items a b)
  (cond ((equal? (car items) a) (member? b (cdr items)))
        ((equal? (car items) b) #f)
        (else (before-in-list? (cdr items) a b))))

;;; right: 17.11 | #t itself
(define (before-in-list? items a b)
  (let ((from-a (member a items)))
    (and from-a (member b (cdr from-a)))))

;;; right: 17.12
(define (flatten thing)
  (cond ((null? thing) '())
        ((word? thing) (list thing))
        (else (append (flatten (car thing)) (flatten (cdr thing))))))

;;; wrong: 17.12 | only one word
(define (flatten thing)
  (if (word? thing) thing (reduce se (map flatten thing))))

;;; right: 17.13
(define (deep-count thing)
  (if (word? thing) 1 (apply + (map deep-count thing))))

;;; right: 17.13
;;; with: 17.12
(define (deeper-count items) (length (flatten items)))

;;; wrong: 17.13 | parentheses of each cond
(define (deep-count thing)
  (cond ((null? thing) 0)
        ((pair? thing))
        (else 1)))

;;; right: 17.13 | same calls as the book's own
(define (deep-count items)
  (if (null? items)
      0
      (+ (if (list? (car items)) (deep-count (car items)) 1) (deep-count (cdr items)))))

;;; right: 17.14
(define (branch path tree)
  (if (null? path) tree (branch (cdr path) (list-ref tree (- (car path) 1)))))

;;; wrong: 17.14 | counted from 1
(define (branch path tree)
  (if (null? path) tree (branch (cdr path) (list-ref tree (car path)))))

;;; right: 17.15
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; right: 17.15
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))
(define (add name value known) (if (empty? name) known (append known (list (list name value)))))
(define (get-value known) (cadar known))
(define (skip-value known) (cdr known))
(define (lookup name known)
  (cond ((null? known) 'no-value)
        ((equal? (caar known) name) (get-value known))
        (else (lookup name (skip-value known)))))

;;; right: 17.15
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))
(define (lookup file wd) (show-line (read-line (open-input-file file))))

;;; wrong: 17.15 | words in its own entry
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (or (assoc name known) 'no-value))

;;; wrong: 17.15 | anywhere among the others
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadar known) 'no-value))

;;; wrong: 17.15 | without a name
(define (add name value known) (cons (list name value) known))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; untried: 17.15
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))

;;; untried: 17.15
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (number? (car words)))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; untried: 17.15
(define (add name value known) (if (empty? name) known (se known name value 'stop)))
(define (get-value words)
  (if (equal? (car words) 'stop) '() (se (car words) (get-value (cdr words)))))
(define (skip-value words) (cdr (member 'stop words)))

;;; untried: 17.15
(define (lookup file wd) (show-line (read-line (open-input-file file))))

;;; untried: 17.15
(define (lookup wd table) (cadr (assoc wd table)))

;;; untried: 17.15
(define (add a b) (+ a b))

;;; right: 17.16
(define (operand? thing) (or (number? thing) (valid-infix? thing)))
(define (valid-infix? items)
  (and (pair? items)
       (operand? (car items))
       (or (null? (cdr items))
           (and (member (cadr items) '(+ - * /)) (valid-infix? (cddr items))))))

;;; wrong: 17.16 | parentheses matter
(define (alternates? items)
  (and (pair? items)
       (number? (car items))
       (or (null? (cdr items)) (and (member (cadr items) '(+ - * /)) (alternates? (cddr items))))))
(define (valid-infix? items) (alternates? (flatten items)))

;;; wrong: 17.16 | cannot be last
(define (operand? thing) (or (number? thing) (valid-infix? thing)))
(define (valid-infix? items)
  (and (pair? items)
       (operand? (car items))
       (or (null? (cdr items))
           (and (member (cadr items) '(+ - * /))
                (or (null? (cddr items)) (valid-infix? (cddr items)))))))

;;; wrong: 17.16 | side by side
(define (operand? thing) (or (number? thing) (valid-infix? thing)))
(define (valid-infix? items)
  (and (pair? items)
       (operand? (car items))
       (or (null? (cdr items))
           (and (member (cadr items) '(+ - * /))
                (or (valid-infix? (cddr items)) (valid-infix? (cons 0 (cddr items))))
                (pair? (cddr items))))))

;;; wrong: 17.16 | where an operand should be
(define (operand? thing) (or (number? thing) (and (car thing) (valid-infix? thing))))
(define (valid-infix? items)
  (and (pair? items)
       (operand? (car items))
       (or (null? (cdr items))
           (and (member (cadr items) '(+ - * /)) (valid-infix? (cddr items))))))
