;;; Scores a text file of hands, one a line, and reports each bad line by its number.
;;; It asks for the file's name:
;;;
;;;     echo examples/hands.txt | simply-poker examples/score-hands.scm

(define (score line)
  (let ((problem (hand-problem line)))
    (if problem
        (sentence "BAD -" problem)
        (poker-value line))))

(define (blank? line)
  (null? (filter (lambda (c) (not (char-whitespace? c))) (string->list line))))

(define (score-lines port number)
  (let ((line (read-string port)))
    (if (not (eof-object? line))
        (begin (if (not (blank? line))
                   (show-line (sentence 'line (word number ":") (score line))))
               (score-lines port (+ number 1))))))

(show "Which file holds the hands? (Try examples/hands.txt)")
(call-with-input-file (read-string) (lambda (port) (score-lines port 1)))
