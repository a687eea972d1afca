;;; right: 20.3
(define (show thing)
  (display thing)
  (newline))

;;; right: 20.3
(define (myshow thing)
  (display thing)
  (newline)
  'done)

;;; wrong: 20.3 | comes after it
(define (show thing)
  (newline)
  (display thing))

;;; wrong: 20.3 | newline
(define (show thing)
  (display thing))

;;; right: 20.4
(define (converse)
  (display "Who are you? ")
  (let ((name (read-line)))
    (display "Hello, ")
    (display (first name))
    (display ". How are you? ")
    (read-line)
    (show "Thank you for telling me.")))

;;; right: 20.4
(define (siri)
  (read-line)
  (show '(your name?))
  (show (se 'hi (read-line) '(how goes it?)))
  (se '(i am) (read-line) 'too))

;;; wrong: 20.4 | read the whole name
(define (converse)
  (display "Name? ")
  (show (se 'hi (read) '(how are you?)))
  (read)
  (show "Good."))

;;; wrong: 20.4 | the name that was typed
(define (converse)
  (display "Name? ")
  (read-line)
  (display "Hi, Ada. How are you? ")
  (read-line)
  (show "Good."))

;;; right: 20.5
(define (name-table names)
  (let ((width (+ 2 (apply max (map (lambda (name) (count (cadr name))) names)))))
    (for-each (lambda (name)
                (display (align (cadr name) width))
                (show (car name)))
              names)))

;;; right: 20.5
(define (rows names width)
  (for-each (lambda (name) (show (word (align (last name) width) (first name)))) names))
(define (name-table names)
  (rows names 11))
(define (my-name-table names)
  (rows names (+ 2 (reduce max (map count (map last names)))))
  (newline)
  'done)

;;; wrong: 20.5 | Every row has the same width
(define (name-table names)
  (for-each (lambda (name) (show (word (last name) "  " (first name)))) names))

;;; wrong: 20.5 | The width comes from the names
(define (name-table names)
  (for-each (lambda (name) (show (word (align (last name) 20) (first name)))) names))

;;; untried: 20.5
(define (name-table names)
  (for-each (lambda (name) (show (word (align (last name) 11) (first name)))) names)
  'done)

;;; right: 20.6
(define (ask-user position player)
  (print-position position)
  (display "Square? ")
  (let ((square (read)))
    (if (and (integer? square) (<= 1 square 9))
        square
        (ask-user position player))))

;;; right: 20.6
(define (ask-user position player)
  (read-line)
  (let ask ()
    (display "Square? ")
    (let ((square (first (read-line))))
      (if (member? square '(1 2 3 4 5 6 7 8 9)) square (ask)))))

;;; wrong: 20.6 | A word cannot be compared
(define (ask-user position player)
  (display "Square? ")
  (let ((square (read)))
    (if (and (<= 1 square 9) (number? square)) square (ask-user position player))))

;;; wrong: 20.6 | Print something
(define (ask-user position player)
  (let ((square (read)))
    (if (and (number? square) (<= 1 square 9)) square (ask-user position player))))

;;; right: 20.6 | only a whole number
(define (ask-user position player)
  (print-position position)
  (display "Square? ")
  (let ((square (read)))
    (if (and (number? square) (<= 1 square 9)) square (ask-user position player))))

;;; right: 20.6 | not always a word
(define (ask-user position player)
  (display "Square? ")
  (let ((square (read)))
    (if (member? square '(1 2 3 4 5 6 7 8 9)) square (ask-user position player))))

;;; untried: 20.6
(define (ask-user position player)
  (print-position position)
  (display "Square? ")
  (read))

;;; right: 20.7
;;; survives: equal? to member? in (equal? (item n position) '_) | both are single letters
(define (ask-user position player)
  (display "Square? ")
  (let ((square (read)))
    (if (member square (map (lambda (n) (and (equal? (item n position) '_) n)) (iota 9 1)))
        square
        (ask-user position player))))

;;; right: 20.7 | worth keeping
(define (ask-user position player)
  (display "Square? ")
  (let ((square (read)))
    (if (number? (substitute-letter square position)) square (ask-user position player))))

;;; wrong: 20.7 | own square is taken too
(define (ask-user position player)
  (display "Square? ")
  (let ((square (read)))
    (if (equal? (item square position) (opponent player)) (ask-user position player) square)))

;;; untried: 20.7
(define (ask-user position player)
  (display "Square? ")
  (let ((square (read)))
    (if (member square '(1 2 3 4 5 6 7 8 9)) square (ask-user position player))))

;;; right: 20.8
;;; survives: equal? to member? in (equal? player 'x) | both are single letters
;;; survives: arguments swapped in (list player 'wins!) | the wording is free
;;; survives: wins! misspelt in (list player 'wins!) | the wording is free
;;; survives: game misspelt in ((tie-game? next) (print-position next) '(tie g... | the wording is free
;;; survives: tie misspelt in ((tie-game? next) (print-position next) '(tie g... | the wording is free
(define (play-ttt-helper x-strategy o-strategy position player)
  (let* ((strategy (if (equal? player 'x) x-strategy o-strategy))
         (next (add-move (strategy position player) player position)))
    (cond ((already-won? next player) (print-position next) (list player 'wins!))
          ((tie-game? next) (print-position next) '(tie game))
          (else (play-ttt-helper x-strategy o-strategy next (opponent player))))))

;;; right: 20.8
(define (play-ttt x-strategy o-strategy)
  (play-ttt-helper (list x-strategy o-strategy) '_________ 'x))
(define (play-ttt-helper strategies position player)
  (let* ((square ((car strategies) position player))
         (next (add-move square player position)))
    (show (se player 'takes square))
    (cond ((already-won? next player) (show (se player '(is the winner))))
          ((tie-game? next) (show "A draw."))
          (else (play-ttt-helper (reverse strategies) next (opponent player))))))

;;; right: 20.8
(define (play-ttt x-strategy o-strategy)
  (define (aloud strategy)
    (lambda (position player)
      (show (add-move (strategy position player) player position))
      (strategy position player)))
  (play-ttt-helper (aloud x-strategy) (aloud o-strategy) '_________ 'x))

;;; wrong: 20.8 | A tie has a last move too
(define (play-ttt-helper x-strategy o-strategy position player)
  (let* ((strategy (if (equal? player 'x) x-strategy o-strategy))
         (next (add-move (strategy position player) player position)))
    (cond ((already-won? next player) (print-position next) (list player 'wins!))
          ((tie-game? next) '(tie game))
          (else (play-ttt-helper x-strategy o-strategy next (opponent player))))))

;;; wrong: 20.8 | x wins by taking square 3
(define (play-ttt-helper x-strategy o-strategy position player)
  (print-position position)
  (let* ((strategy (if (equal? player 'x) x-strategy o-strategy))
         (next (add-move (strategy position player) player position)))
    (cond ((already-won? next player) (list player 'wins!))
          ((tie-game? next) '(tie game))
          (else (play-ttt-helper x-strategy o-strategy next (opponent player))))))

;;; wrong: 20.8 | tell who won
(define (play-ttt-helper x-strategy o-strategy position player)
  (let* ((strategy (if (equal? player 'x) x-strategy o-strategy))
         (next (add-move (strategy position player) player position)))
    (if (or (already-won? next player) (tie-game? next))
        (print-position next)
        (play-ttt-helper x-strategy o-strategy next (opponent player)))))

;;; untried: 20.8
(define (play-ttt-helper x-strategy o-strategy position player)
  (let* ((strategy (if (equal? player 'x) x-strategy o-strategy))
         (next (add-move (strategy position player) player position)))
    (cond ((already-won? next player) (list player 'wins!))
          ((tie-game? next) '(tie game))
          (else (play-ttt-helper x-strategy o-strategy next (opponent player))))))

;;; right: 20.9
;;; survives: equal? to member? in (equal? (read) 'x) | they differ only on a bad reply
;;; survives: equal? to member? in (equal? (read) 'y) | they differ only on a bad reply
(define (game)
  (display "Which side? ")
  (if (equal? (read) 'x)
      (play-ttt ask-user ttt)
      (play-ttt ttt ask-user)))
(define (games)
  (show (game))
  (display "Again? ")
  (when (equal? (read) 'y)
    (games)))

;;; right: 20.9
;;; with: 20.7, 20.8
(define (game)
  (display "Which side? ")
  (show (if (equal? (read) 'o) (play-ttt stupid-ttt ask-user) (play-ttt ask-user stupid-ttt))))
(define (games)
  (game)
  (display "Again? ")
  (case (read)
    ((yes) (games))
    ((no) 'bye)
    (else (error "Say yes or no."))))

;;; right: 20.9
(define (game)
  (display "Which side? ")
  (if (equal? (first (read-line)) 'x) (play-ttt ask-user ttt) (play-ttt ttt ask-user)))
(define (games)
  (show (game))
  (read-line)
  (display "Again? ")
  (if (equal? (first (read-line)) 'y) (games) 'bye))

;;; right: 20.9
(define (reply question)
  (read-line)
  (display question)
  (first (read-line)))
(define (game)
  (if (equal? (reply "Which side? ") 'x) (play-ttt ask-user ttt) (play-ttt ttt ask-user)))
(define (games)
  (show (game))
  (if (equal? (reply "Again? ") 'y) (games) 'bye))

;;; right: 20.9
(define (game prompt)
  (show prompt)
  (if (equal? (read) 'x) (play-ttt ask-user ttt) (play-ttt ttt ask-user)))
(define (games)
  (show (game "Which side?"))
  (display "Again? ")
  (if (equal? (read) 'y) (games) 'bye))

;;; wrong: 20.9 | Print who won each game
(define (game)
  (display "Which side? ")
  (if (equal? (read) 'x) (play-ttt ask-user ttt) (play-ttt ttt ask-user)))
(define (games)
  (game)
  (display "Again? ")
  (if (equal? (read) 'y) (games) 'bye))

;;; wrong: 20.9 | with no error
(define (game)
  (display "Which side? ")
  (if (equal? (read) 'x) (play-ttt ask-user ttt) (play-ttt ttt ask-user)))
(define (games)
  (show (game))
  (display "Again? ")
  (if (equal? (read) 'y) (games) (error "Goodbye")))

;;; wrong: 20.9 | The user chose o
(define (game)
  (display "Which side? ")
  (read)
  (play-ttt ask-user ttt))
(define (games)
  (show (game))
  (display "Again? ")
  (if (equal? (read) 'y) (games) 'bye))
