;; The program that the database project starts from.
;; A database is a vector of its file name, its field names and its records.

(define (make-db file fields records) (vector file fields records))

(define (db-filename db) (vector-ref db 0))
(define (db-fields db) (vector-ref db 1))
(define (db-records db) (vector-ref db 2))

(define (db-set-filename! db new) (vector-set! db 0 new))
(define (db-set-fields! db new) (vector-set! db 1 new))
(define (db-set-records! db new) (vector-set! db 2 new))

(define current-state (make-vector 1 #f))

(define (set-current-db! new) (vector-set! current-state 0 new))

(define (no-db?) (eq? #f (vector-ref current-state 0)))

(define (current-db)
  (or (vector-ref current-state 0) (error "there is no current database")))

(define (current-fields) (db-fields (current-db)))

(define (new-db file fields)
  (set-current-db! (make-db file fields (list)))
  'created)

(define (db-insert record db)
  (db-set-records! db `(,record ,@(db-records db))))

(define (get-record)
  (let ((fields (current-fields)))
    (get-record-loop 0 (make-vector (length fields) #f) fields)))

(define (get-record-loop start record fields)
  (do ((index start (+ index 1)) (left fields (cdr left)))
      ((null? left) record)
    (for-each display (list "Value for " (car left) ": "))
    (vector-set! record index (read))))

(define (insert)
  (do ((more? #t (ask "Another record? ")))
      ((not more?) 'inserted)
    (db-insert (get-record) (current-db))))

(define (ask question)
  (display question)
  (let ((reply (read)))
    (case (and (word? reply) (not (empty? reply)) (first reply))
      ((y) #t)
      ((n) #f)
      (else (show "Type yes or no.")
            (ask question)))))
