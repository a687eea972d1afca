;;; right: 23.1
(define (sum-vector v)
  (do ((i 0 (+ i 1)) (sum 0 (+ sum (vector-ref v i))))
      ((= i (vector-length v)) sum)))

;;; wrong: 23.1 | each of them counts
(define (sum-vector v)
  (do ((i 1 (+ i 1)) (sum 0 (+ sum (vector-ref v i))))
      ((>= i (vector-length v)) sum)))

;;; wrong: 23.1 | last one's number
(define (sum-vector v)
  (do ((i 0 (+ i 1)) (sum 0 (+ sum (vector-ref v i))))
      ((> i (vector-length v)) sum)))

;;; right: 23.2
(define (vector-fill! v thing)
  (do ((i 0 (+ i 1))) ((= i (vector-length v)))
    (vector-set! v i thing)))

;;; wrong: 23.2 | Making a new one
(define (vector-flood! v thing)
  (make-vector (vector-length v) thing))

;;; wrong: 23.2 | last one's number
(define (vector-fill! v thing)
  (do ((i (vector-length v) (- i 1))) ((< i 0))
    (vector-set! v i thing)))

;;; right: 23.3
(define (copy-into! target start source)
  (do ((i 0 (+ i 1))) ((= i (vector-length source)))
    (vector-set! target (+ start i) (vector-ref source i))))
(define (vector-append front back)
  (let ((both (make-vector (+ (vector-length front) (vector-length back)))))
    (copy-into! both 0 front)
    (copy-into! both (vector-length front) back)
    both))

;;; wrong: 23.3 | do without vector->list
(define (vector-append front back)
  (list->vector (append (vector->list front) (vector->list back))))

;;; wrong: 23.3 | do without my-vector->list
(define (my-vector->list v)
  (do ((i (- (vector-length v) 1) (- i 1)) (all '() (cons (vector-ref v i) all))) ((< i 0) all)))
(define (my-vector-append front back)
  (list->vector (append (my-vector->list front) (my-vector->list back))))

;;; wrong: 23.3 | box of its own
(define (vector-append front back) (vector front back))

;;; right: 23.4
(define (vector->list v)
  (do ((i (- (vector-length v) 1) (- i 1)) (all '() (cons (vector-ref v i) all)))
      ((< i 0) all)))

;;; wrong: 23.4 | backwards
(define (vector->list2 v)
  (do ((i 0 (+ i 1)) (all '() (cons (vector-ref v i) all)))
      ((= i (vector-length v)) all)))

;;; wrong: 23.4 | not even box 0
(define (myvector->list v)
  (let from ((i 0))
    (cons (vector-ref v i) (if (= (+ i 1) (vector-length v)) '() (from (+ i 1))))))

;;; right: 23.5
(define (vector-map f v)
  (do ((new (make-vector (vector-length v))) (i 0 (+ i 1)))
      ((= i (vector-length v)) new)
    (vector-set! new i (f (vector-ref v i)))))

;;; wrong: 23.5 | stay as it was
(define (vector-map f v)
  (do ((i 0 (+ i 1))) ((= i (vector-length v)) v)
    (vector-set! v i (f (vector-ref v i)))))

;;; wrong: 23.5 | do without vector->list
;;; with: 23.4
(define (vector-map f v)
  (list->vector (map f (vector->list v))))

;;; right: 23.6
(define (vector-map! f v)
  (do ((i 0 (+ i 1))) ((= i (vector-length v)) v)
    (vector-set! v i (f (vector-ref v i)))))

;;; wrong: 23.6 | the vector itself is the value
(define (vector-map! f v)
  (do ((i 0 (+ i 1))) ((= i (vector-length v)) 'done)
    (vector-set! v i (f (vector-ref v i)))))

;;; wrong: 23.6 | Making a new one
(define (vector-map! f v) (vector-map f v))

;;; right: 23.8
(define (lap number)
  (let ((laps (+ (vector-ref *lap-vector* number) 1)))
    (vector-set! *lap-vector* number laps)
    (when (= laps 200) (show-line (list "Car" number "wins!")))
    laps))

;;; right: 23.8
(define *lap-vector* (make-vector 100))
(define *won* (vector #f))
(define (lap number)
  (vector-set! *lap-vector* number (+ (vector-ref *lap-vector* number) 1))
  (cond ((or (vector-ref *won* 0) (< (vector-ref *lap-vector* number) 200))
         (vector-ref *lap-vector* number))
        (else (vector-set! *won* 0 #t)
              (show (se 'car number 'wins!)))))

;;; wrong: 23.8 | 200 laps long
(define (lap number)
  (let ((laps (+ (vector-ref *lap-vector* number) 1)))
    (vector-set! *lap-vector* number laps)
    (if (= laps 5) (show (se 'car number 'wins!)) laps)))

;;; wrong: 23.8 | not just returned
(define (lap number)
  (let ((laps (+ (vector-ref *lap-vector* number) 1)))
    (vector-set! *lap-vector* number laps)
    (if (= laps 200) (se 'car number 'wins!) laps)))

;;; wrong: 23.8 | name the car that has finished
(define (lap number)
  (let ((laps (+ (vector-ref *lap-vector* number) 1)))
    (vector-set! *lap-vector* number laps)
    (when (= laps 200) (show "Car 34 wins!"))
    laps))

;;; untried: 23.8
(define (lap number)
  (let ((laps (+ (vector-ref *lap-vector* number) 1)))
    (vector-set! *lap-vector* number laps)
    laps))

;;; right: 23.9
;;; survives: 0 to 1 in (best 0 (if (> (vector-ref *lap-vector* i) (vec... | Car 0 is still looked at.
;;; survives: 0 to 1 in (i 0 (+ i 1)) | Car 0 is the first leader anyway.
;;; survives: > to >= in (> (vector-ref *lap-vector* i) (vector-ref *lap... | Ties are free.
(define (leader)
  (do ((i 0 (+ i 1))
       (best 0 (if (> (vector-ref *lap-vector* i) (vector-ref *lap-vector* best)) i best)))
      ((= i 100) best)))

;;; right: 23.9
(define (leader laps)
  (do ((i 0 (+ i 1)) (best 0 (if (> (vector-ref laps i) (vector-ref laps best)) i best)))
      ((= i (vector-length laps)) best)))

;;; right: 23.9
(define (leader) (best-from 1 0))
(define (best-from i best)
  (if (= i 100)
      best
      (best-from (+ i 1)
                 (if (> (vector-ref *lap-vector* i) (vector-ref *lap-vector* best)) i best))))
(define (leader) (best-from 1 0))
(define (best-from i best)
  (if (= i 100) best (best-from (+ i 1) (if (> (lap i) (lap best)) i best))))

;;; wrong: 23.9 | number 99
(define (leader)
  (do ((i 0 (+ i 1))
       (best 0 (if (> (vector-ref *lap-vector* i) (vector-ref *lap-vector* best)) i best)))
      ((= i 99) best)))

;;; wrong: 23.9 | each call of lap adds one
(define (leader)
  (let try ((i 0) (best 0) (most 0))
    (if (= i 100)
        best
        (let ((laps (lap i)))
          (if (> laps most) (try (+ i 1) i laps) (try (+ i 1) best most))))))

;;; untried: 23.9
(define (leader)
  (do ((i 1 (+ i 1)) (best 0 (if (> (lap i) (lap best)) i best)))
      ((= i 100) best)))

;;; right: 23.11
;;; survives: 0 to 1 in (make-vector 10 0) | A file may leave orders open as it loads.
;;; survives: 10 to 11 in (make-vector 10 0) | The number of tables is free.
(define owed (make-vector 10 0))
(define (order table dish)
  (vector-set! owed table (+ (vector-ref owed table) (cadr (assoc dish *menu*)))))
(define (bill table)
  (let ((sum (vector-ref owed table)))
    (vector-set! owed table 0)
    sum))

;;; right: 23.11
(define *menu* '((soup . 7/2) (rice . 2)))
(define owed (make-vector 6 0))
(define (order table dish)
  (vector-set! owed table (+ (vector-ref owed table) (cdr (assoc dish *menu*)))))
(define (bill table)
  (let ((sum (vector-ref owed table)))
    (vector-set! owed table 0)
    (show sum)
    sum))
(order 5 'rice)

;;; right: 23.11
(define (*menu* dish) (if (equal? dish 'egg-rolls) 2.75 0))
(define owed (make-vector 6 0))
(define (order table dish)
  (vector-set! owed table (+ (vector-ref owed table) (*menu* dish))))
(define (bill table)
  (let ((sum (vector-ref owed table)))
    (vector-set! owed table 0)
    sum))

;;; wrong: 23.11 | It only printed
(define owed (make-vector 10 0))
(define (order table dish)
  (vector-set! owed table (+ (vector-ref owed table) (cadr (assoc dish *menu*)))))
(define (bill table)
  (show (vector-ref owed table))
  (vector-set! owed table 0))

;;; wrong: 23.11 | owes nothing
(define owed (make-vector 10 0))
(define (order table dish)
  (vector-set! owed table (+ (vector-ref owed table) (cadr (assoc dish *menu*)))))
(define (bill table) (vector-ref owed table))

;;; right: 23.12
;;; survives: < to <= in (< (vector-ref v i) (vector-ref v best)) | Either of two equals will do.
(define (least-from v start)
  (do ((i start (+ i 1)) (best start (if (< (vector-ref v i) (vector-ref v best)) i best)))
      ((= i (vector-length v)) best)))
(define (vector-sort! v)
  (do ((i 0 (+ i 1))) ((= i (vector-length v)) v)
    (vector-swap! v i (least-from v i))))

;;; right: 23.12
(define (ssort v)
  (do ((i 0 (+ i 1))) ((= i (vector-length v)) v)
    (do ((j i (+ j 1))) ((= j (vector-length v)))
      (when (< (vector-ref v j) (vector-ref v i)) (vector-swap! v j i)))))

;;; wrong: 23.12 | with one swap
(define (vector-sort! v)
  (do ((pass 0 (+ pass 1))) ((= pass (vector-length v)) v)
    (do ((j 1 (+ j 1))) ((= j (vector-length v)))
      (when (< (vector-ref v j) (vector-ref v (- j 1))) (vector-swap! v j (- j 1))))))

;;; wrong: 23.12 | builtin sort
(define (sort-vector! v) (vector-copy! v 0 (sort v <)))

;;; right: 23.12 | sorted already
(define (vector-sort! v)
  (do ((i 0 (+ i 1))) ((= i (- (vector-length v) 1)) v)
    (do ((j i (+ j 1)) (best i (if (< (vector-ref v j) (vector-ref v best)) j best)))
        ((= j (vector-length v)) (vector-swap! v i best)))))

;;; right: 23.14
(define (make-matrix rows columns)
  (do ((matrix (make-vector rows)) (row 0 (+ row 1)))
      ((= row rows) matrix)
    (vector-set! matrix row (make-vector columns))))
(define (matrix-set! matrix row column thing) (vector-set! (vector-ref matrix row) column thing))
(define (matrix-ref matrix row column) (vector-ref (vector-ref matrix row) column))

;;; right: 23.14
(define (make-matrix rows columns) (build-vector rows (lambda (row) (make-vector columns))))
(define (matrix-set! matrix row column thing)
  (vector-set! (vector-ref matrix (- row 1)) (- column 1) thing))
(define (matrix-ref matrix row column) (vector-ref (vector-ref matrix (- row 1)) (- column 1)))

;;; wrong: 23.14 | however many rows
(define (make-matrix rows columns) (build-vector 3 (lambda (row) (make-vector columns))))
(define (matrix-set! matrix row column thing) (vector-set! (vector-ref matrix row) column thing))
(define (matrix-ref matrix row column) (vector-ref (vector-ref matrix row) column))

;;; wrong: 23.14 | one and the same vector
(define (make-matrix rows columns) (make-vector rows (make-vector columns)))
(define (matrix-set! matrix row column thing) (vector-set! (vector-ref matrix row) column thing))
(define (matrix-ref matrix row column) (vector-ref (vector-ref matrix row) column))

;;; wrong: 23.14 | matrix-ref
(define (make-matrix rows columns) (build-vector rows (lambda (row) (make-vector columns))))
(define (matrix-set! matrix row column thing) (vector-set! (vector-ref matrix row) column thing))

;;; wrong: 23.14 | outer vector needs
(define (make-matrix rows columns)
  (do ((matrix (make-vector columns)) (row 0 (+ row 1)))
      ((= row rows) matrix)
    (vector-set! matrix row (make-vector columns))))
(define (matrix-set! matrix row column thing) (vector-set! (vector-ref matrix row) column thing))
(define (matrix-ref matrix row column) (vector-ref (vector-ref matrix row) column))

;;; right: 23.15
(define (make-array sizes)
  (if (null? sizes)
      '()
      (build-vector (car sizes) (lambda (i) (make-array (cdr sizes))))))
(define (array-ref array indexes)
  (if (null? indexes)
      array
      (array-ref (vector-ref array (car indexes)) (cdr indexes))))
(define (array-set! array indexes thing)
  (vector-set! (array-ref array (butlast indexes)) (last indexes) thing))

;;; right: 23.15
(define (make-array sizes) (cons sizes (make-vector (apply * sizes))))
(define (offset sizes indexes)
  (if (null? sizes)
      0
      (+ (car indexes) -1 (* (car sizes) (offset (cdr sizes) (cdr indexes))))))
(define (array-get array indexes) (vector-ref (cdr array) (offset (car array) indexes)))
(define (array-set! array indexes thing)
  (vector-set! (cdr array) (offset (car array) indexes) thing))

;;; wrong: 23.15 | one box
(define (make-array sizes)
  (if (null? sizes) 0 (make-vector (car sizes) (make-array (cdr sizes)))))
(define (array-ref array indexes)
  (if (null? indexes) array (array-ref (vector-ref array (car indexes)) (cdr indexes))))
(define (array-set! array indexes thing)
  (vector-set! (array-ref array (butlast indexes)) (last indexes) thing))

;;; wrong: 23.15 | just one dimension
(define (make-array sizes)
  (if (null? sizes) 0 (build-vector (car sizes) (lambda (i) (make-array (cdr sizes))))))
(define (array-ref array indexes)
  (if (null? indexes) array (array-ref (vector-ref array (car indexes)) (cdr indexes))))
(define (array-set! array indexes thing)
  (if (null? (cddr indexes))
      (vector-set! (vector-ref array (car indexes)) (cadr indexes) thing)
      (array-set! (vector-ref array (car indexes)) (cdr indexes) thing)))

;;; right: 23.16
(define (sentence . things)
  (apply vector-append (map (lambda (thing) (if (vector? thing) thing (vector thing))) things)))
(define (empty? sent) (zero? (vector-length sent)))
(define (first sent) (vector-ref sent 0))
(define (last sent) (vector-ref sent (- (vector-length sent) 1)))
(define (butfirst sent) (vector-copy sent 1))
(define (butlast sent) (vector-copy sent 0 (- (vector-length sent) 1)))

;;; right: 23.16
(define (vec-sentence . things)
  (cond ((empty? things) (vector))
        ((word? (first things)) (apply vec-sentence (vector (first things)) (butfirst things)))
        (else (vector-append (first things) (apply vec-sentence (butfirst things))))))
(define (vec-empty? sent) (zero? (vector-length sent)))
(define (vec-first sent) (vector-ref sent 0))
(define (vec-last sent) (vector-ref sent (- (vector-length sent) 1)))
(define (vec-butfirst sent) (vector-copy sent 1))
(define (vec-butlast sent) (vector-copy sent 0 (- (vector-length sent) 1)))

;;; wrong: 23.16 | holds only words
(define (sentence . things) (list->vector things))
(define (empty? sent) (zero? (vector-length sent)))
(define (first sent) (vector-ref sent 0))
(define (last sent) (vector-ref sent (- (vector-length sent) 1)))
(define (butfirst sent) (vector-copy sent 1))
(define (butlast sent) (vector-copy sent 0 (- (vector-length sent) 1)))

;;; wrong: 23.16 | It takes a vector
(define (sentence . things)
  (apply vector-append (map (lambda (thing) (if (vector? thing) thing (vector thing))) things)))
(define (empty? sent) (zero? (vector-length sent)))
(define (first sent) (vector-ref sent 0))
(define (last sent) (vector-ref sent (- (vector-length sent) 1)))
(define (butfirst sent) (list->vector (cdr sent)))
(define (butlast sent) (vector-copy sent 0 (- (vector-length sent) 1)))
