;;; right: 22.1
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-string port)))
      (if (eof-object? next) '() (cons next (more (read-string port)))))))
(define (concatenate files out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show line port)) (apply append (map contents files)))
    (close-output-port port)))

;;; right: 22.1
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-char port)))
      (if (eof-object? next) '() (cons next (more (read-char port)))))))
(define (concatenate files out)
  (let ((port (open-output-file out)))
    (for-each (lambda (c) (write-char c port)) (apply append (map contents files)))))

;;; wrong: 22.1 | whole line at a time
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (concatenate files out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show line port)) (apply append (map contents files)))
    (close-output-port port)))

;;; wrong: 22.1 | without parentheses
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (concatenate files out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show line port)) (apply append (map contents files)))
    (close-output-port port)))

;;; wrong: 22.1 | empties it
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (concatenate files out)
  (for-each (lambda (file)
              (with-output-to-file out (lambda () (for-each show-line (contents file)))))
            files))

;;; wrong: 22.1 | keeps every space
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (concatenate files out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show-line line port)) (apply append (map contents files)))
    (close-output-port port)))

;;; right: 22.2
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (count-lines file) (length (contents file)))

;;; right: 22.2
(define (count-lines port) (if (eof-object? (read-string port)) 0 (+ 1 (count-lines port))))
(define (how-many-lines file) (call-with-input-file file count-lines))

;;; wrong: 22.2 | To print it
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (count-lines file) (show (length (contents file))) 'done)

;;; untried: 22.2
(define (count-lines port) (if (eof-object? (read-string port)) 0 (+ 1 (count-lines port))))

;;; right: 22.3
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (count-words file) (apply + (map count (contents file))))

;;; right: 22.3
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (total-words file) (length (contents file)))

;;; wrong: 22.3 | To print it
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (numwords file) (show (length (contents file))) 'done)

;;; wrong: 22.3 | no parentheses
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (word-count file) (apply + (map length (contents file))))

;;; untried: 22.3
(define (count-words sent) (count sent))

;;; right: 22.4
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-string port)))
      (if (eof-object? next) '() (cons next (more (read-string port)))))))
(define (count-characters file) (apply + (map count (contents file))))

;;; right: 22.4
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-char port)))
      (if (eof-object? next) '() (cons next (more (read-char port)))))))
(define (char-count file) (length (contents file)))

;;; wrong: 22.4 | spaces between
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (count-chars file) (apply + (map count (contents file))))

;;; wrong: 22.4 | may be empty
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (size line) (+ (count (first line)) (if (empty? (bf line)) 0 (+ 1 (size (bf line))))))
(define (count-chars file) (apply + (map size (contents file))))

;;; wrong: 22.4 | To print it
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-string port)))
      (if (eof-object? next) '() (cons next (more (read-string port)))))))
(define (count-chars file) (show (apply + (map count (contents file)))) 'done)

;;; wrong: 22.4 | even in a run
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (size line) (max 0 (+ (count (apply word line)) (count line) -1)))
(define (count-chars file) (apply + (map size (contents file))))

;;; right: 22.5
;;; survives: (null? lines) dropped in (or (null? lines) (null? (cdr lines))) | An empty file is left open.
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-string port)))
      (if (eof-object? next) '() (cons next (more (read-string port)))))))
(define (once lines)
  (cond ((or (null? lines) (null? (cdr lines))) lines)
        ((equal? (car lines) (cadr lines)) (once (cdr lines)))
        (else (cons (car lines) (once (cdr lines))))))
(define (dedup in out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show line port)) (once (contents in)))
    (close-output-port port)))

;;; right: 22.5
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (once lines)
  (cond ((or (null? lines) (null? (cdr lines))) lines)
        ((equal? (car lines) (cadr lines)) (once (cdr lines)))
        (else (cons (car lines) (once (cdr lines))))))
(define (copy-without-repeats out in)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show-line line port)) (once (contents in)))))

;;; wrong: 22.5 | last line has been lost
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (once lines)
  (cond ((or (null? lines) (null? (cdr lines))) '())
        ((equal? (car lines) (cadr lines)) (once (cdr lines)))
        (else (cons (car lines) (once (cdr lines))))))
(define (dedup in out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show-line line port)) (once (contents in)))
    (close-output-port port)))

;;; wrong: 22.5 | comes back
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (once lines)
  (if (null? lines) '() (cons (car lines) (once (delete (car lines) lines)))))
(define (dedup in out)
  (let ((port (open-output-file out)))
    (for-each (lambda (line) (show-line line port)) (once (contents in)))
    (close-output-port port)))

;;; right: 22.5 | not even a first line
(define (dedup in out)
  (let ((from (open-input-file in)) (to (open-output-file out)))
    (let copy ((line (read-string from)))
      (let ((next (read-string from)))
        (unless (equal? line next) (show line to))
        (cond ((eof-object? line) (error "There is nothing to copy."))
              ((not (eof-object? next)) (copy next)))))))

;;; right: 22.5 | run of spaces
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (dedup in out)
  (let ((lines (contents in)) (port (open-output-file out)))
    (for-each (lambda (line before) (unless (equal? line before) (show-line line port)))
              lines
              (bl (cons #f lines)))))

;;; untried: 22.5
(define (dedup sent) (remove-duplicates sent))

;;; right: 22.6
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (lookup file wd)
  (for-each (lambda (line) (if (member? wd line) (show-line line))) (contents file)))

;;; right: 22.6
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (word-in file wd)
  (show (se 'lines 'with wd))
  (for-each (lambda (line) (if (member? wd line) (show line))) (contents file)))

;;; wrong: 22.6 | no parentheses
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (lookup file wd)
  (for-each (lambda (line) (if (member wd line) (show-line line))) (contents file)))

;;; wrong: 22.6 | just once
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (lookup file wd)
  (for-each (lambda (line) (show-line line) (if (member? wd line) (show-line line))) (contents file)))

;;; wrong: 22.6 | must not be printed
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (lookup file wd)
  (for-each (lambda (line) (show-line line)) (contents file)))

;;; wrong: 22.6 | end of the file
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (lookup file wd)
  (do ((lines (contents file) (cdr lines)))
      ((or (null? lines) (not (member? wd (car lines)))))
    (show-line (car lines))))

;;; untried: 22.6
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; untried: 22.6
(define (lookup wd table) (cadr (assoc wd table)))

;;; right: 22.7
;;; survives: (display "More? ") dropped in (begin (display "More? ") (read-line) (show-lin... | The prompt is left open.
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (page-from lines shown)
  (unless (null? lines)
    (show-line (car lines))
    (if (< shown 23)
        (page-from (cdr lines) (+ shown 1))
        (begin (display "More? ")
               (read-line)
               (show-line (car lines))
               (page-from (cdr lines) 2)))))
(define (page file) (page-from (contents file) 1))

;;; right: 22.7
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (page-from lines shown)
  (unless (null? lines)
    (show-line (car lines))
    (if (< shown 23)
        (page-from (cdr lines) (+ shown 1))
        (begin (show "-- press return (line 23) --")
               (read-line)
               (show-line (car lines))
               (page-from (cdr lines) 2)))))
(define (page file) (read-line) (page-from (contents file) 1))

;;; right: 22.7
(define (numbered line) (display "7: ") (show line))
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (page-from lines shown)
  (unless (null? lines)
    (numbered (car lines))
    (if (< shown 23)
        (page-from (cdr lines) (+ shown 1))
        (begin (display "More? ")
               (read-line)
               (numbered (car lines))
               (page-from (cdr lines) 2)))))
(define (page file) (page-from (contents file) 1))

;;; wrong: 22.7 | first screen has 23
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (page-from lines shown)
  (unless (null? lines)
    (show-line (car lines))
    (if (< shown 23)
        (page-from (cdr lines) (+ shown 1))
        (begin (display "More? ")
               (read-line)
               (show-line (car lines))
               (page-from (cdr lines) 2)))))
(define (page file) (page-from (contents file) 3))

;;; wrong: 22.7 | in parentheses
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (page-from lines shown)
  (unless (null? lines)
    (show-line (car lines))
    (if (< shown 23)
        (page-from (cdr lines) (+ shown 1))
        (begin (display "More? ")
               (read-line)
               (show (car lines))
               (page-from (cdr lines) 2)))))
(define (page file) (page-from (contents file) 1))

;;; wrong: 22.7 | 22 new ones
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read-line port)))
      (if (eof-object? next) '() (cons next (more (read-line port)))))))
(define (page-from lines shown)
  (unless (null? lines)
    (show-line (car lines))
    (if (< shown 23)
        (page-from (cdr lines) (+ shown 1))
        (begin (display "More? ")
               (read-line)
               (show-line (car lines))
               (page-from (cdr lines) 1)))))
(define (page file) (page-from (contents file) 1))

;;; right: 22.8
;;; survives: arguments swapped in (append (list-head b (- place2 1)) (list-tail b... | That order is left open.
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (join file1 file2 place1 place2 out)
  (let ((port (open-output-file out))
        (keyed (map (lambda (b) (cons (item place2 b) b)) (contents file2))))
    (for-each (lambda (a)
                (let ((found (assoc (item place1 a) keyed)))
                  (if found
                      (let ((b (cdr found)))
                        (show (append a (append (list-head b (- place2 1)) (list-tail b place2))) port)))))
              (contents file1))
    (close-output-port port)))

;;; right: 22.8
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (join file1 file2 place1 place2 out)
  (let ((port (open-output-file out))
        (keyed (map (lambda (b) (cons (item place2 b) b)) (contents file2))))
    (for-each (lambda (a)
                (let ((found (assoc (item place1 a) keyed)))
                  (if found
                      (let ((b (cdr found)))
                        (write (append a (delete (car found) b)) port)))))
              (contents file1))
    (close-output-port port)))

;;; wrong: 22.8 | only one file has
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (join file1 file2 place1 place2 out)
  (let ((port (open-output-file out))
        (keyed (map (lambda (b) (cons (item place2 b) b)) (contents file2))))
    (for-each (lambda (a)
                (let ((found (assoc (item place1 a) keyed)))
                  (if found
                      (let ((b (cdr found)))
                        (show (append a (append (list-head b (- place2 1)) (list-tail b place2))) port))
                      (show a port))))
              (contents file1))
    (close-output-port port)))

;;; wrong: 22.8 | outer parentheses
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (join file1 file2 place1 place2 out)
  (let ((port (open-output-file out))
        (keyed (map (lambda (b) (cons (item place2 b) b)) (contents file2))))
    (for-each (lambda (a)
                (let ((found (assoc (item place1 a) keyed)))
                  (if found
                      (let ((b (cdr found)))
                        (show-line (se a (append (list-head b (- place2 1)) (list-tail b place2))) port)))))
              (contents file1))
    (close-output-port port)))

;;; wrong: 22.8 | any place
(define (contents file)
  (let ((port (open-input-file file)))
    (let more ((next (read port)))
      (if (eof-object? next) '() (cons next (more (read port)))))))
(define (join file1 file2 place1 place2 out)
  (let ((port (open-output-file out))
        (keyed (map (lambda (b) (cons (item place2 b) b)) (contents file2))))
    (for-each (lambda (a)
                (let ((found (assoc (item place1 a) keyed)))
                  (if found
                      (let ((b (cdr found)))
                        (show (append a (list-tail b place2)) port)))))
              (contents file1))
    (close-output-port port)))

;;; untried: 22.8
(define (join a b) (word a b))
