;; Procedures that do what those of chapter 20 do, for answers that call them without defining them.
;; A reader's own definition of any one takes its place, so all but play-ttt stand alone.

(define (already-won? position player)
  (define (held? line)
    (equal? (map (lambda (square) (item square position)) line) (list player player player)))
  (pair? (filter held? '((1 2 3) (4 5 6) (7 8 9) (1 4 7) (2 5 8) (3 6 9) (1 5 9) (3 5 7)))))

(define (tie-game? position)
  (zero? (appearances '_ position)))

(define (add-move square player position)
  (apply word (map (lambda (n) (if (= n square) player (item n position))) '(1 2 3 4 5 6 7 8 9))))

(define (play-ttt x-strategy o-strategy)
  (play-ttt-helper x-strategy o-strategy '_________ 'x))

(define (play-ttt-helper x-strategy o-strategy position player)
  (define (has-line? board mark)
    (define (held? line)
      (equal? (map (lambda (square) (item square board)) line) (list mark mark mark)))
    (pair? (filter held? '((1 2 3) (4 5 6) (7 8 9) (1 4 7) (2 5 8) (3 6 9) (1 5 9) (3 5 7)))))
  (define (after-move board mark)
    (let ((square ((if (equal? mark 'x) x-strategy o-strategy) board mark)))
      (apply word (map (lambda (n) (if (= n square) mark (item n board))) '(1 2 3 4 5 6 7 8 9)))))
  (let turn ((board position) (mover player) (waiter (if (equal? player 'x) 'o 'x)))
    (cond ((has-line? board waiter) (list waiter 'wins!))
          ((member? '_ board) (turn (after-move board mover) waiter mover))
          (else '(tie game)))))

(define (location letter wd)
  (- (+ (count wd) 1) (length (member letter (every se wd)))))

(define (stupid-ttt position player)
  (car (filter (lambda (square) (equal? (item square position) '_)) '(1 2 3 4 5 6 7 8 9))))

(define (subword wd from to)
  (string->word (substring (word->string wd) (- from 1) to)))

(define (maybe-display letter)
  (display (if (equal? letter '_) " " letter)))

(define (print-row row)
  (show (apply format "~a|~a|~a"
               (map (lambda (mark) (if (equal? mark '_) " " mark)) (every se row)))))

(define (print-position position)
  (show (apply format "~a|~a|~a~%-+-+-~%~a|~a|~a~%-+-+-~%~a|~a|~a~%"
               (map (lambda (mark) (if (equal? mark '_) " " mark)) (every se position)))))

(define (ask-user position player)
  (show (apply format "~a|~a|~a~%-+-+-~%~a|~a|~a~%-+-+-~%~a|~a|~a~%"
               (map (lambda (mark) (if (equal? mark '_) " " mark)) (every se position))))
  (display (format "Square for ~a: " player))
  (read))
