;;; right: 23.1
(define (sum-vector v)
  (do ((i 0 (+ i 1)) (total 0 (+ total (vector-ref v i))))
      ((= i (vector-length v)) total)))
(sum-vector '#(6 7 8))

;;; wrong: 23.1
; (sum-vector (vector)) is an error.
(define (sum-vector v) (sum-to v (- (vector-length v) 1)))
(define (sum-to v i)
  (if (= i 0) (vector-ref v 0) (+ (vector-ref v i) (sum-to v (- i 1)))))

;;; right: 23.2
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (vector-flood! v thing)
  (each-index (vector-length v) (lambda (i) (vector-set! v i thing)))
  '(filled it))

;;; wrong: 23.2
; (vector-fill! v 'z) on #(1 2 3) leaves #(1 z z).
(define (vector-fill! v thing)
  (let loop ((i (- (vector-length v) 1)))
    (if (<= i 0) v (begin (vector-set! v i thing) (loop (- i 1))))))

;;; right: 23.3
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (vector-append a b)
  (let ((m (vector-length a)) (n (vector-length b)))
    (cond ((= m 0) b)
          ((= n 0) a)
          (else (let ((new (make-vector (+ m n))))
                  (each-index m (lambda (i) (vector-set! new i (vector-ref a i))))
                  (each-index n (lambda (i) (vector-set! new (+ m i) (vector-ref b i))))
                  new)))))

;;; wrong: 23.3
; (vector-append (vector 1) (vector 2 3)) is an error: the offset is the wrong length.
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (vector-append a b)
  (let* ((m (vector-length a)) (n (vector-length b)) (new (make-vector (+ m n))))
    (each-index m (lambda (i) (vector-set! new i (vector-ref a i))))
    (each-index n (lambda (i) (vector-set! new (+ n i) (vector-ref b i))))
    new))

;;; right: 23.4
(define (myvector->list v)
  (define (go i got)
    (if (= i (vector-length v)) (reverse got) (go (+ i 1) (cons (vector-ref v i) got))))
  (go 0 '()))

;;; wrong: 23.4
; (vector->list2 (vector 1 '(2) 3)) gives (1 2 3).
(define (vector->list2 v) (from v 0))
(define (from v i)
  (if (= i (vector-length v)) '() (se (vector-ref v i) (from v (+ i 1)))))

;;; right: 23.5
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (vector-map f v)
  (if (= (vector-length v) 0)
      v
      (let ((new (make-vector (vector-length v) 'empty)))
        (each-index (vector-length v) (lambda (i) (vector-set! new i (f (vector-ref v i)))))
        new)))

;;; wrong: 23.5
; (vector-map - v) changes v itself.
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (vector-map f v)
  (let ((new v))
    (each-index (vector-length v) (lambda (i) (vector-set! new i (f (vector-ref v i)))))
    new))

;;; right: 23.6
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (vector-map! f v)
  (let ((results (vector-map f v)))
    (each-index (vector-length v) (lambda (i) (vector-set! v i (vector-ref results i))))
    v))
(define v (vector 1 2 3))
(show (vector-map! - v))

;;; wrong: 23.6
; (vector-map! - (vector 1 2)) gives done, and not the vector.
(define (vector-map! f v)
  (let loop ((i 0))
    (if (= i (vector-length v))
        'done
        (begin (vector-set! v i (f (vector-ref v i))) (loop (+ i 1))))))

;;; right: 23.8
(define *lap-vector* (make-vector 100))
(define (somebody-won? i)
  (and (< i 100) (or (>= (vector-ref *lap-vector* i) 200) (somebody-won? (+ i 1)))))
(define (lap car)
  (let* ((n (+ (vector-ref *lap-vector* car) 1))
         (winner (and (= n 200) (not (somebody-won? 0)))))
    (vector-set! *lap-vector* car n)
    (if winner (display (se 'car car 'wins!)) n)))

;;; right: 23.8
(define *winner* (vector #f))
(define (lap n)
  (vector-set! *lap-vector* n (+ 1 (vector-ref *lap-vector* n)))
  (if (and (= (vector-ref *lap-vector* n) 200) (not (vector-ref *winner* 0)))
      (begin (vector-set! *winner* 0 n) (show-line (list "CAR" n "WINS!"))))
  (vector-ref *lap-vector* n))
(initialize-lap-vector 99)
(lap 87)

;;; wrong: 23.8
; The 200th (lap 34) prints nothing; the 201st announces the win.
(define (lap car)
  (let ((n (vector-ref *lap-vector* car)))
    (vector-set! *lap-vector* car (+ n 1))
    (if (= n 200) (show-line (se "Car" car "wins!")))
    (+ n 1)))

;;; right: 23.9
(define (leader laps)
  (let loop ((i 99) (best 99))
    (cond ((< i 0) (show (se 'car best 'leads)) best)
          ((> (vector-ref laps i) (vector-ref laps best)) (loop (- i 1) i))
          (else (loop (- i 1) best)))))

;;; wrong: 23.9
; (leader) gives 12 when box 7 is 3 and box 12 is 2: each car is compared with its neighbour.
(define (leader)
  (let loop ((i 1) (best 0))
    (cond ((= i 100) best)
          ((> (vector-ref *lap-vector* i) (vector-ref *lap-vector* (- i 1))) (loop (+ i 1) i))
          (else (loop (+ i 1) best)))))

;;; right: 23.11
(define *menu* '((pizza 17/2) (salad 4) (tea 3/2)))
(define tables (make-vector 6 '()))
(define (order table dish)
  (if (assoc dish *menu*)
      (vector-set! tables table (cons dish (vector-ref tables table)))
      (error "We do not serve" dish)))
(define (bill table)
  (let ((dishes (vector-ref tables table)))
    (vector-set! tables table '())
    (show dishes)
    (apply + (map (lambda (d) (cadr (assoc d *menu*))) dishes))))
(order 3 'pizza)

;;; right: 23.11
(define (price dish)
  (cond ((equal? dish 'egg-rolls) 2.75) ((equal? dish 'noodles) 6.1) (else 0)))
(define owed (make-vector 20 0.0))
(define (order table dish)
  (vector-set! owed table (+ (price dish) (vector-ref owed table)))
  (vector-ref owed table))
(define (bill table)
  (let ((sum (vector-ref owed table))) (vector-set! owed table 0.0) sum))

;;; wrong: 23.11
; After orders at tables 3 and 5, (bill 5) makes (bill 3) give 0.
(define *menu* '((potstickers 3.5) (egg-rolls 2.75)))
(define owed (make-vector 10 0))
(define (order table dish)
  (vector-set! owed table (+ (vector-ref owed table) (cadr (assoc dish *menu*)))))
(define (bill table)
  (let ((sum (vector-ref owed table))) (vector-fill! owed 0) sum))

;;; right: 23.12
(define (least-from v i)
  (if (= i (- (vector-length v) 1))
      i
      (let ((j (least-from v (+ i 1))))
        (if (< (vector-ref v j) (vector-ref v i)) j i))))
(define (sort-from v i)
  (if (= i (- (vector-length v) 1))
      'sorted
      (begin (vector-swap! v i (least-from v i)) (sort-from v (+ i 1)))))
(define (sort-vector! v) (sort-from v 0))
(trace sort-from)

;;; wrong: 23.12
; (vector-sort! (vector 1 3 2)) leaves #(1 3 2): it stops one box early.
(define (least v i best)
  (cond ((= i (vector-length v)) best)
        ((< (vector-ref v i) (vector-ref v best)) (least v (+ i 1) i))
        (else (least v (+ i 1) best))))
(define (vector-sort! v)
  (let loop ((i 0))
    (if (>= i (- (vector-length v) 2))
        v
        (begin (vector-swap! v i (least v i i)) (loop (+ i 1))))))

;;; right: 23.14
(define (make-matrix rows cols)
  (define (new-rows n) (if (= n 0) '() (cons (make-vector cols 'blank) (new-rows (- n 1)))))
  (apply vector (new-rows rows)))
(define (matrix-ref m r c) (vector-ref (vector-ref m r) c))
(define (matrix-set! m r c thing) (vector-set! (vector-ref m r) c thing) m)
(define m (make-matrix 4 2))
(matrix-set! m 3 1 '(red fox))

;;; wrong: 23.14
; (matrix-set! m 3 1 'p) also changes (matrix-ref m 0 1).
(define (make-matrix rows cols) (make-vector rows (make-vector cols 0)))
(define (matrix-ref m r c) (vector-ref (vector-ref m r) c))
(define (matrix-set! m r c thing) (vector-set! (vector-ref m r) c thing))

;;; right: 23.15
(define (make-array sizes) (list sizes (make-vector (apply * sizes) #f)))
(define (offset sizes places)
  (if (null? places) 0 (+ (car places) (* (car sizes) (offset (cdr sizes) (cdr places))))))
(define (array-set! a places thing) (vector-set! (cadr a) (offset (car a) places) thing) 'ok)
(define (array-ref a places) (vector-ref (cadr a) (offset (car a) places)))

;;; wrong: 23.15
; In (make-array '(2 2 2)), setting (1 0 0) also changes (0 1 0).
(define (make-array sizes) (list sizes (make-vector (apply * sizes) 0)))
(define (offset sizes places)
  (if (null? (cdr places))
      (car places)
      (+ (* (car places) (cadr sizes)) (offset (cdr sizes) (cdr places)))))
(define (array-set! a places thing) (vector-set! (cadr a) (offset (car a) places) thing))
(define (array-ref a places) (vector-ref (cadr a) (offset (car a) places)))

;;; right: 23.16
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (slice v start n)
  (let ((new (make-vector n)))
    (each-index n (lambda (i) (vector-set! new i (vector-ref v (+ start i)))))
    new))
(define (vec-sentence . things)
  (reduce vector-append (map (lambda (x) (if (vector? x) x (vector x))) things)))
(define (vec-empty? s) (equal? s (vector)))
(define (vec-first s) (vector-ref s 0))
(define (vec-last s) (vector-ref s (- (vector-length s) 1)))
(define (vec-butfirst s) (slice s 1 (- (vector-length s) 1)))
(define (vec-butlast s) (slice s 0 (- (vector-length s) 1)))

;;; right: 23.16
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (slice v start n)
  (let ((new (make-vector n)))
    (each-index n (lambda (i) (vector-set! new i (vector-ref v (+ start i)))))
    new))
(define (sentence . things)
  (cond ((null? things) (vector))
        ((vector? (car things)) (vector-append (car things) (apply sentence (cdr things))))
        (else (vector-append (vector (car things)) (apply sentence (cdr things))))))
(define (empty? s) (= 0 (vector-length s)))
(define (first s) (vector-ref s 0))
(define (last s) (if (empty? (butfirst s)) (first s) (last (butfirst s))))
(define (butfirst s) (slice s 1 (- (vector-length s) 1)))
(define (butlast s) (slice s 0 (- (vector-length s) 1)))
(define se sentence)
(define bf butfirst)
(define bl butlast)
(show (last (se (se 'a 'b) 'c)))

;;; wrong: 23.16
; (butlast (sentence 'p 'q 'r)) gives #(q r).
(define (each-index n action)
  (if (> n 0) (begin (action (- n 1)) (each-index (- n 1) action))))
(define (slice v start n)
  (let ((new (make-vector n)))
    (each-index n (lambda (i) (vector-set! new i (vector-ref v (+ start i)))))
    new))
(define (sentence . things)
  (apply vector-append (map (lambda (x) (if (vector? x) x (vector x))) things)))
(define (empty? s) (= 0 (vector-length s)))
(define (first s) (vector-ref s 0))
(define (last s) (vector-ref s (- (vector-length s) 1)))
(define (butfirst s) (slice s 1 (- (vector-length s) 1)))
(define (butlast s) (slice s 1 (- (vector-length s) 1)))
