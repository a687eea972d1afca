;;; right: database count-db
(define (count-db) (length (db-records (current-db))))

;;; wrong: database count-db | not the fields
(define (count-db) (length (current-fields)))

;;; right: database list-db
(define (show-record record)
  (for-each (lambda (field value) (display field) (display ": ") (show value))
            (current-fields)
            (vector->list record)))
(define (show-records records number)
  (unless (null? records)
    (display "record ")
    (show number)
    (show-record (car records))
    (newline)
    (show-records (cdr records) (+ number 1))))
(define (list-db) (show-records (db-records (current-db)) 1))

;;; right: database list-db
;;; with: database list-db
(define (list-db)
  (show "Here they are.")
  (do ((left (db-records (current-db)) (cdr left)) (number 1 (+ number 1)))
      ((null? left) 'listed)
    (show-line (list "RECORD" number))
    (show-record (car left))))

;;; wrong: database list-db | numbered from 1
(define (list-db)
  (do ((left (db-records (current-db)) (cdr left)) (number 0 (+ number 1))) ((null? left))
    (show-line (list 'record number))
    (for-each (lambda (field value) (show-line (list (word field ":") value)))
              (current-fields)
              (vector->list (car left)))))

;;; right: database edit-record
;;; with: database list-db, database get
(define (edit-record number)
  (let ((record (list-ref (db-records (current-db)) (- number 1))))
    (show-record record)
    (display "Which field? ")
    (let ((field (read)))
      (when field
        (display "New value? ")
        (record-set! field record (read))
        (edit-record number)))))

;;; wrong: database edit-record | Records count from 1
;;; with: database list-db, database get
(define (edit-record number)
  (let ((record (list-ref (db-records (current-db)) number)))
    (show-record record)
    (let ((field (read)))
      (when field
        (record-set! field record (read))
        (edit-record number)))))

;;; wrong: database edit-record | again after each change
;;; with: database get
(define (edit-record number)
  (let ((field (read)))
    (when field
      (record-set! field (item number (db-records (current-db))) (read))
      (edit-record number))))

;;; right: database save-db
(define (write-db db)
  (call-with-output-file (db-filename db) (lambda (port) (write db port))))
(define (read-db file) (call-with-input-file file read))
(define (save-db) (write-db (current-db)))
(define (load-db file) (set-current-db! (read-db file)))

;;; wrong: database save-db | quotation marks
(define (save-db)
  (with-output-to-file (db-filename (current-db))
    (lambda () (show (current-fields)) (show (db-records (current-db))))))
(define (load-db file)
  (with-input-from-file file
    (lambda () (let* ((fields (read)) (records (read)))
                 (set-current-db! (make-db file fields records))))))

;;; right: database clear-current-db!
;;; with: database save-db
(define (clear-current-db!)
  (when (and (not (no-db?)) (ask "Save the current database? "))
    (save-db))
  (set-current-db! #f))
(define (new-db file fields)
  (clear-current-db!)
  (set-current-db! (make-db file fields '())))
(define (load-db file)
  (clear-current-db!)
  (set-current-db! (read-db file)))

;;; wrong: database clear-current-db! | no database is current afterwards
;;; with: database save-db
(define (clear-current-db!)
  (when (and (not (no-db?)) (ask "Save the current database? "))
    (save-db)))

;;; wrong: database clear-current-db! | Before new-db replaces
;;; with: database save-db
(define (clear-current-db!)
  (when (and (not (no-db?)) (ask "Save the current database? "))
    (save-db))
  (set-current-db! #f))

;;; right: database get
(define (field-index field fields)
  (- (length fields) (length (member field fields))))
(define (get field record) (vector-ref record (field-index field (current-fields))))
(define (record-set! field record value)
  (vector-set! record (field-index field (current-fields)) value))
(define (blank-record) (make-vector (length (current-fields))))

;;; wrong: database get | name comes first
(define (box-of field) (- (length (current-fields)) (length (member field (current-fields)))))
(define (get record field) (vector-ref record (box-of field)))
(define (record-set! record field value) (vector-set! record (box-of field) value))
(define (blank-record) (make-vector (length (current-fields))))

;;; right: database sort
(define (put-in-place record records earlier?)
  (if (or (null? records) (earlier? record (car records)))
      (cons record records)
      (cons (car records) (put-in-place record (cdr records) earlier?))))
(define (in-order records earlier?)
  (if (null? records)
      '()
      (put-in-place (car records) (in-order (cdr records) earlier?) earlier?)))
(define (sort earlier?)
  (db-set-records! (current-db) (in-order (db-records (current-db)) earlier?)))

;;; right: database sort
(define (sort-db earlier?)
  (db-set-records! (current-db) (sort (db-records (current-db)) earlier?)))

;;; wrong: database sort | itself must change
(define (sort-db earlier?) (sort (db-records (current-db)) earlier?))

;;; untried: database sort
(define (sort sent)
  (if (empty? sent)
      '()
      (let ((least (accumulate (lambda (a b) (if (before? a b) a b)) sent)))
        (se least (sort (keep (lambda (wd) (not (equal? wd least))) sent))))))

;;; right: database sort-on-by
;;; with: database sort, database get
(define (sort-on-by field earlier?)
  (sort (lambda (a b) (earlier? (get field a) (get field b)))))

;;; wrong: database sort-on-by | not two records
;;; with: database sort
(define (sort-on-by field earlier?) (sort earlier?))

;;; wrong: database sort-on-by | asks you to use sort
;;; with: database sort, database get
(define (sort-on-by field earlier?)
  (db-set-records! (current-db)
                   (in-order (db-records (current-db))
                             (lambda (a b) (earlier? (get field a) (get field b))))))

;;; right: database generic-before?
;;; survives: < to <= in (< a b) | Equal arguments are free.
(define (generic-before? a b)
  (cond ((and (number? a) (number? b)) (< a b))
        ((and (word? a) (word? b)) (before? a b))
        ((word? a) (generic-before? (list a) b))
        ((word? b) (generic-before? a (list b)))
        ((null? b) #f)
        ((null? a) #t)
        ((equal? (car a) (car b)) (generic-before? (cdr a) (cdr b)))
        (else (generic-before? (car a) (car b)))))

;;; wrong: database generic-before? | so numbers go by size
(define (generic-before? a b)
  (cond ((and (number? a) (number? b)) (< a b))
        ((and (word? a) (word? b)) (before? a b))
        ((word? a) (generic-before? (list a) b))
        ((word? b) (generic-before? a (list b)))
        ((null? b) #f)
        ((null? a) #t)
        ((equal? (car a) (car b)) (generic-before? (cdr a) (cdr b)))
        (else (before? (car a) (car b)))))

;;; wrong: database generic-before? | A word against a list
(define (generic-before? a b)
  (cond ((and (number? a) (number? b)) (< a b))
        ((and (word? a) (word? b)) (before? a b))
        ((null? b) #f)
        ((null? a) #t)
        ((equal? (car a) (car b)) (generic-before? (cdr a) (cdr b)))
        (else (generic-before? (car a) (car b)))))

;;; right: database sort-on
;;; with: database sort-on-by, database generic-before?
(define (sort-on field) (sort-on-by field generic-before?))

;;; wrong: database sort-on | not by the alphabet
;;; with: database sort-on-by
(define (sort-on field) (sort-on-by field before?))

;;; right: database add-field
(define (add-field field value)
  (let ((db (current-db)))
    (db-set-fields! db (cons field (db-fields db)))
    (db-set-records! db (map (lambda (old) (vector-append (vector value) old)) (db-records db)))))

;;; right: database add-field
(define (add-field field . values)
  (let ((db (current-db)) (extra (vector (and (pair? values) (car values)))))
    (set-current-db! (make-db (db-filename db)
                              (append (db-fields db) (list field))
                              (map (lambda (old) (vector-append old extra)) (db-records db))))))

;;; wrong: database add-field | one more box
(define (add-field field value)
  (db-set-fields! (current-db) (cons field (current-fields))))

;;; right: database select-by
;;; survives: 1 to 2 in (show-records (current-selected-records) 1) | The numbers are free.
;;; with: database list-db
(define selection (vector (lambda (record) #t)))
(define (select-by test) (vector-set! selection 0 test))
(define (current-selected-records) (filter (vector-ref selection 0) (db-records (current-db))))
(define (count-selected) (length (current-selected-records)))
(define (list-selected) (show-records (current-selected-records) 1))

;;; right: database select-by
;;; with: database list-db
(define current-state (vector #f #f))
(define (new-db file fields)
  (set-current-db! (make-db file fields '()))
  (select-by (lambda (record) #t)))
(define (select-by test) (vector-set! current-state 1 test))
(define (current-selected-records) (filter (vector-ref current-state 1) (db-records (current-db))))
(define (count-selected) (length (current-selected-records)))
(define (list-selected) (show-records (reverse (current-selected-records)) 1))

;;; wrong: database select-by | must be a procedure too
;;; with: database list-db
(define current-state (vector #f #t))
(define (select-by test) (vector-set! current-state 1 test))
(define (current-selected-records) (filter (vector-ref current-state 1) (db-records (current-db))))
(define (count-selected) (length (current-selected-records)))
(define (list-selected) (show-records (current-selected-records) 1))

;;; wrong: database select-by | take no record out
;;; with: database list-db
(define (select-by test) (db-set-records! (current-db) (filter test (db-records (current-db)))))
(define (current-selected-records) (db-records (current-db)))
(define (count-selected) (length (current-selected-records)))
(define (list-selected) (show-records (current-selected-records) 1))

;;; wrong: database select-by | must be a procedure too
;;; with: database list-db
(define current-state (vector #f #t))
(define (select-by test) (vector-set! current-state 1 test))
(define (current-selected-records)
  (filter (lambda (record) ((vector-ref current-state 1) record)) (db-records (current-db))))
(define (count-selected) (length (current-selected-records)))
(define (list-selected) (show-records (current-selected-records) 1))

;;; right: database save-selection
;;; with: database select-by, database save-db
(define (save-selection file)
  (write-db (make-db file (current-fields) (current-selected-records))))

;;; wrong: database save-selection | just the selected records
;;; with: database select-by, database save-db
(define (save-selection file)
  (write-db (make-db file (current-fields) (db-records (current-db)))))

;;; right: database merge-db
;;; with: database save-db, database get
(define (merge-db file key)
  (let* ((saved (read-db file))
         (extra (filter (lambda (field) (not (equal? field key))) (db-fields saved))))
    (define (saved-value field record)
      (and record (vector-ref record (field-index field (db-fields saved)))))
    (define (match-for record others)
      (cond ((null? others) #f)
            ((equal? (get key record) (saved-value key (car others))) (car others))
            (else (match-for record (cdr others)))))
    (define (widened record)
      (let ((match (match-for record (db-records saved))))
        (vector-append record (list->vector (map (lambda (f) (saved-value f match)) extra)))))
    (db-set-records! (current-db) (map widened (db-records (current-db))))
    (db-set-fields! (current-db) (append (current-fields) extra))))

;;; right: database merge-db
;;; with: database clear-current-db!, database get
(define (merge-db file key)
  (let* ((db (current-db)) (keys (map (lambda (record) (get key record)) (db-records db))))
    (clear-current-db!)
    (load-db file)
    (let* ((extra (filter (lambda (field) (not (equal? field key))) (current-fields)))
           (index (map (lambda (r) (cons (get key r) r)) (db-records (current-db)))))
      (define (widened record value)
        (let ((match (assoc value index)))
          (vector-append (list->vector (map (lambda (f) (and match (get f (cdr match)))) extra))
                         record)))
      (db-set-records! db (map widened (db-records db) keys))
      (db-set-fields! db (append extra (db-fields db)))
      (set-current-db! db))))

;;; wrong: database merge-db | may run out first
;;; with: database save-db, database get, database generic-before?
(define (merge-db file key)
  (let ((saved (read-db file)))
    (define (walk mine others)
      (cond ((null? mine) '())
            ((generic-before? (vector-ref (car others) 0) (get key (car mine)))
             (walk mine (cdr others)))
            (else (let ((found? (equal? (vector-ref (car others) 0) (get key (car mine)))))
                    (cons (vector-append (car mine)
                                         (vector (and found? (vector-ref (car others) 1))))
                          (walk (cdr mine) others))))))
    (db-set-records! (current-db) (walk (db-records (current-db)) (db-records saved)))
    (db-set-fields! (current-db) (append (current-fields) (cdr (db-fields saved))))))
