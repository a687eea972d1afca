;;; right: 10.1
(define (already-won? position player)
  (member? (word player player player) (find-triples position)))

;;; right: 10.1
(define (already-won? position player)
  (first-if-any
   (keep (lambda (line) (= (appearances player (substitute-triple line position)) 3))
         '(123 456 789 147 258 369 159 357))))

;;; wrong: 10.1 | not yet a set of triples
(define (already-won? triples player)
  (not (empty? (keep (lambda (triple) (= (appearances player triple) 3)) triples))))

;;; wrong: 10.1 | belongs to the other player
(define (already-won? position player)
  (or (member? 'xxx (find-triples position)) (member? 'ooo (find-triples position))))

;;; wrong: 10.1 | has a diagonal
(define (already-won? position player)
  (member? (word player player player) (bl (find-triples position))))

;;; wrong: 10.1 | two lines at once
(define (already-won? position player)
  (= (appearances (word player player player) (find-triples position)) 1))

;;; right: 10.2
(define (tie-game? position)
  (not (member? '_ position)))

;;; right: 10.2
;;; with: 10.1
(define (tie-game? position player)
  (not (or (already-won? position player)
           (already-won? position (opponent player))
           (member? '_ position))))

;;; right: 10.2
(define (tie-game? triples)
  (empty? (keep number? (accumulate word triples))))

;;; right: 10.2
(define (tie-game? triples player)
  (empty? (keep number? (accumulate word triples))))

;;; right: 10.2
(define (tie-game? position)
  (not (member? '_ position)))
;; This wrong answer to 10.3 must not hide the one above.
(define (tie-game? position)
  (and (= (appearances '_ position) 1) (not (i-can-win? (find-triples position) 'x))))

;;; wrong: 10.2 | No line is under way yet
(define (tie-game? position)
  (empty? (keep (lambda (triple)
                  (or (my-single? triple 'x) (my-single? triple 'o)
                      (my-pair? triple 'x) (my-pair? triple 'o)))
                (find-triples position))))

;;; wrong: 10.2 | A full board
(define (tie-game? position)
  (member? '_ position))

;;; right: 10.3
(define (tie-game? position)
  (and (< (appearances '_ position) 2)
       (not (i-can-win? (find-triples position) 'x))))

;;; right: 10.3
(define (tie-game? position player)
  (let ((free (appearances '_ position)))
    (or (= free 0)
        (and (= free 1)
             (not (my-win? (ttt position player) (find-triples position) player))))))
(define (my-win? square triples player)
  (equal? square (choose-win (keep (lambda (triple) (my-pair? triple player)) triples))))

;;; right: 10.3
(define (tie-game? triples)
  (empty? (keep (lambda (triple) (not (and (member? 'x triple) (member? 'o triple)))) triples)))

;;; right: 10.3
(define (tie-game? triples player)
  (and (< (appearances '_ (every (lambda (mark) (if (number? mark) '_ mark))
                                 (word (item 1 triples) (item 2 triples) (item 3 triples))))
          2)
       (not (i-can-win? triples player))
       (not (opponent-can-win? triples player))))

;;; wrong: 10.3 | still a tie
(define (tie-game? position)
  (and (= (appearances '_ position) 1) (not (i-can-win? (find-triples position) 'x))))

;;; wrong: 10.3 | either player may still win
(define (tie-game? position player)
  (not (i-can-win? (find-triples position) player)))

;;; wrong: 10.3 | finishes a line for nobody
(define (tie-game? position)
  (or (not (member? '_ position))
      (and (= (appearances '_ position) 1) (i-can-win? (find-triples position) 'x))))

;;; wrong: 10.3 | The player to move wins
(define (tie-game? position player)
  (and (< (appearances '_ position) 2)
       (not (opponent-can-win? (find-triples position) player))))

;;; untried: 10.3
(define (tie-game? position)
  (not (member? '_ position)))

;;; untried: 10.3
(define (tie-game? triples player)
  (empty? (keep number? (accumulate word triples))))
