;;; right: 9.2
(define (second x) (item 2 x))
(define (make-adder n) (lambda (m) (+ m n)))
(define second-l (lambda (x) (item 2 x)))
(define make-adder-l (lambda (n) (lambda (m) (+ m n))))
(define add3 (make-adder-l 3))
(add3 4)

;;; wrong: 9.2
; ((make-adder 3) 8) is an error, not 11.
(define second (lambda (x) (first (bf x))))
(define make-adder (lambda (n m) (+ m n)))

;;; right: 9.4
(define (describe name) (se name s))
(define (who s) (every describe '(pete roger john keith)))
(define (describer s) (lambda (name) (se name s)))
(define (fixed-who s) (every (describer s) '(pete roger john keith)))

;;; right: 9.4
(define (who s)
  (define (one name) (se name s))
  (se (one 'pete) (one 'roger) (one 'john) (one 'keith)))

;;; right: 9.5
(define prepend-every (lambda (front s) (every (lambda (w) (se (word front w))) s)))
(show (prepend-every 're '(do make)))

;;; wrong: 9.5
; (prepend-every 'un '(do)) gives undo, not (undo).
(define (prepend-every front s) (accumulate se (every (lambda (w) (word front w)) s)))

;;; right: 9.6
(define (sentence-version fn)
  (lambda (s) (if (word? s) (fn s) (every (lambda (w) (fn w)) s))))
(define squares (sentence-version square))
(squares '(1 2 3))

;;; right: 9.7
(define (letter-words c s) (every (lambda (w) (if (> (appearances c w) 0) w '())) s))

;;; wrong: 9.7
; (letterwords 'e '(red fox here)) gives (red), not (red here).
(define (letterwords c s) (keep (lambda (w) (= 1 (appearances c w))) s))

;;; right: 9.8
(define (hangman-display secret tried)
  (accumulate word (every (lambda (c) (if (member? c tried) c "_")) secret)))

;;; right: 9.8
(define (hang secret tried)
  (let ((shown (every (lambda (c) (hang-letter c tried)) secret)))
    (accumulate (lambda (a b) (word a b)) shown)))
(hang 'poker 'aeo)

;;; wrong: 9.8
; (hang 'banana 'nx) gives n_, not __n_n_.
(define (hang secret tried) (accumulate word (every (lambda (c) (hang-letter c secret)) tried)))

;;; right: 9.9
(define (common-words a b)
  (every (lambda (w) (keep (lambda (v) (equal? v w)) a)) b))

;;; right: 9.10
(define (appearances-re x whole)
  (accumulate + (every (lambda (part) (if (equal? x part) 1 0)) whole)))
(= (appearances-re 'a 'papa) (appearances 'a 'papa))

;;; wrong: 9.10
; (my-appearances 'a '(apple a)) gives 2, not 1.
(define (my-appearances x whole)
  (count (keep (lambda (part) (equal? (first x) (first part))) whole)))

;;; right: 9.11
(define (unabbrev s full)
  (every (lambda (w)
           (if (and (number? w) (<= 1 w (count full)))
               (first ((repeated bf (- w 1)) full))
               w))
         s))

;;; wrong: 9.11
; (unabbrev '(10) '(a b c d e f g h i j)) gives (10), not (j).
(define (unabbrev s full)
  (every (lambda (w) (if (member? w '(1 2 3 4 5 6 7 8 9)) (item w full) w)) s))

;;; right: 9.12
(define (first-last s) (every (lambda (w) (if (member? (first w) (last w)) (se w) (se))) s))

;;; wrong: 9.12
; (first-last '(a ox)) is an error, not (a).
(define (first-last s) (keep (lambda (w) (equal? (first w) (last (bf w)))) s))

;;; right: 9.13
(define compositor (lambda (f g) (lambda args (f (apply g args)))))
(define second (compositor first bf))
(second '(a b c))

;;; right: 9.14
(define (substitute new old s)
  (every (lambda (w) (cond ((not (equal? old w)) w) (else new))) s))
(trace substitute)
(substitute 'no 'yes '(yes yes))

;;; wrong: 9.14
; (substitute 'dog 'cat '(cat sees dog)) gives (dog sees cat), not (dog sees dog).
(define (substitute new old s)
  (every (lambda (w) (cond ((equal? w old) new) ((equal? w new) old) (else w))) s))

;;; right: 9.15
(define type-check (lambda (fn ok?) (lambda (x) (and (ok? x) (fn x)))))
(define safe-sqrt (type-check sqrt number?))
(safe-sqrt 'hen)

;;; wrong: 9.15
; ((type-check - number?) 'x) is an error, not #f.
(define (type-check fn ok?) (lambda (x) (let ((result (fn x))) (if (ok? x) result #f))))

;;; right: 9.16
(define (aplize fn)
  (lambda (x) ((if (word? x) fn (lambda (s) (every fn s))) x)))
(define apl-sqrt (aplize sqrt))
(apl-sqrt '(1 4 9))

;;; wrong: 9.16
; ((aplize -) '(5)) gives -5, not (-5).
(define (aplize fn) (lambda (x) (accumulate se (every fn (se x)))))

;;; right: 9.17
(define (rekeep ok? x)
  (let ((kept (every (lambda (part) (if (ok? part) part '())) x)))
    (if (word? x) (accumulate word kept) kept)))

;;; right: 9.17
(define (keep ok? x)
  (if (sentence? x)
      (every (lambda (w) (if (ok? w) w '())) x)
      (accumulate word (every (lambda (c) (if (ok? c) c "")) x))))

;;; wrong: 9.17
; (my-keep odd? '(1 2 3)) gives (1 "" 3), not (1 3).
(define (my-keep ok? x)
  (let ((kept (every (lambda (part) (if (ok? part) part "")) x)))
    (if (word? x) (accumulate word kept) kept)))
