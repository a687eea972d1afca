;;; right: 20.3
(define (myshow thing)
  (begin (display thing) (newline) 'shown))
(myshow "testing")

;;; wrong: 20.3
; (show 'fox) ends the line before the word, and not after.
(define (show thing) (newline) (display thing))

;;; right: 20.4
(define (siri)
  (read-line)
  (display "Who goes there? ")
  (let ((name (read-line)))
    (show (se 'ahoy name '(how goes it?)))
    (if (member? 'well (read-line))
        (show "Splendid.")
        (show "That is how it goes."))))
(siri)

;;; right: 20.4
(define (converse)
  (define (answer)
    (let ((line (read-string)))
      (if (equal? line "") (answer) line)))
  (show "Name, please:")
  (let ((name (answer)))
    (for-each display (list "Good day, " name "! All right? "))
    (answer)
    (display "I see.")
    'bye))

;;; wrong: 20.4
; (converse) with Ada King takes King for the second answer, and never reads the next line.
(define (converse)
  (display "What is your name? ")
  (let ((name (read)))
    (display "Hi, ") (display name) (display ". How are you? ")
    (read)
    (show "Glad to hear it.")))

;;; right: 20.5
(define (my-name-table names)
  (let ((width (+ 2 (reduce max (map (lambda (n) (count (last n))) names)))))
    (for-each (lambda (n)
                (display (last n))
                (display (make-string (- width (count (last n))) #\space))
                (show (first n)))
              names)
    (newline)))
(my-name-table '((al fox) (bo hedgehog) (cy hare)))

;;; wrong: 20.5
; (name-table '((alexandra fox) (bo hare))) makes the column as wide as a first name.
(define (name-table names)
  (let ((width (+ 2 (apply max (map count (apply append names))))))
    (for-each (lambda (n) (display (align (cadr n) width)) (show (car n))) names)
    'done))

;;; right: 20.6
(define (ask-user position letter)
  (show-line (se 'square 'for letter '?))
  (let ((line (read-line)))
    (cond ((empty? line) (ask-user position letter))
          ((member? (first line) '(1 2 3 4 5 6 7 8 9)) (first line))
          (else (show "One to nine, please.") (ask-user position letter)))))

;;; right: 20.6
(define (ask-user position letter)
  (define (again move)
    (if (and (number? move) (<= 1 move 9))
        move
        (begin (display "?? ") (again (read)))))
  (print-position position)
  (again (read)))
(ask-user '_________ 'o)

;;; wrong: 20.6
; (ask-user '_________ 'x) with 0, then 10, gives 10: the second try is not checked.
(define (ask-user position letter)
  (print-position position)
  (display "Your move: ")
  (let ((move (read)))
    (if (and (number? move) (>= move 1) (<= move 9))
        move
        (begin (show "Not a square. Try again: ") (read)))))

;;; right: 20.7
(define (ask-user position letter)
  (display "Where? ")
  (let ((move (read)))
    (if (equal? (item move position) '_)
        move
        (begin (show "Somebody is there.") (ask-user position letter)))))

;;; right: 20.7
(define (free-squares position)
  (keep (lambda (n) (number? (substitute-letter n position))) '(1 2 3 4 5 6 7 8 9)))
(define (ask-user position letter)
  (show (se '(choose from) (free-squares position)))
  (let ((move (read)))
    (if (member move (free-squares position)) move (ask-user position letter))))

;;; wrong: 20.7
; (ask-user 'xo__x___o 'x) with 1 gives 1: only the other player's squares are refused.
(define (ask-user position letter)
  (display "Your move: ")
  (let ((move (read)))
    (cond ((not (member move '(1 2 3 4 5 6 7 8 9)))
           (show "Not a square.") (ask-user position letter))
          ((equal? (item move position) (opponent letter))
           (show "Taken.") (ask-user position letter))
          (else move))))

;;; right: 20.8
(define (play-ttt xs os) (play-ttt-helper xs os '_________ 'x 'none))
(define (play-ttt-helper xs os position turn previous)
  (if (or (already-won? position (opponent turn)) (tie-game? position))
      (begin (display "The last move was ") (show previous)
             (show (if (already-won? position (opponent turn))
                       (se (opponent turn) 'won)
                       '(nobody won))))
      (let ((move ((if (equal? turn 'x) xs os) position turn)))
        (play-ttt-helper xs os (add-move move turn position) (opponent turn) move))))

;;; right: 20.8
(define (play-ttt-helper xs os position turn)
  (let ((after (add-move ((if (equal? turn 'o) os xs) position turn) turn position)))
    (show after)
    (cond ((already-won? after turn) (list turn 'wins!))
          ((tie-game? after) '(tie game))
          (else (play-ttt-helper xs os after (opponent turn))))))
(play-ttt stupid-ttt stupid-ttt)

;;; wrong: 20.8
; (play-ttt stupid-ttt stupid-ttt) prints the board as it was before the last move.
(define (play-ttt-helper xs os position turn)
  (let ((after (add-move ((if (equal? turn 'o) os xs) position turn) turn position)))
    (cond ((already-won? after turn) (print-position position) (list turn 'wins!))
          ((tie-game? after) (print-position position) '(tie game))
          (else (play-ttt-helper xs os after (opponent turn))))))

;;; right: 20.9
(define (reply question)
  (show question)
  (let loop ((line (read-line)))
    (if (empty? line) (loop (read-line)) (first line))))
(define (game)
  (let ((side (reply "Crosses (x) or noughts (o)?")))
    (cond ((equal? side 'x) (report side (play-ttt ask-user stupid-ttt)))
          ((equal? side 'o) (report side (play-ttt stupid-ttt ask-user)))
          (else (game)))))
(define (report side result)
  (show (cond ((equal? (first result) side) "You beat me.")
              ((equal? (first result) 'tie) "A draw.")
              (else "I beat you."))))
(define (games)
  (game)
  (if (equal? (reply "More? Type yes or no.") 'yes) (games) (show "Bye.")))

;;; right: 20.9
(define (game)
  (display "x or o? ")
  (if (equal? (read) 'o) (play-ttt ttt ask-user) (play-ttt ask-user ttt)))
(define (games)
  (show-line (game))
  (display "Again (y/n)? ")
  (if (equal? (first (read)) 'y) (games)))
(games)

;;; wrong: 20.9
; (games) with x, y, o, n never prints how the first game ended.
(define (game)
  (display "x or o? ")
  (if (equal? (read) 'x) (play-ttt ask-user ttt) (play-ttt ttt ask-user)))
(define (games)
  (let ((result (game)))
    (display "Again? ")
    (if (member? (read) '(y yes)) (games) (show result))))
