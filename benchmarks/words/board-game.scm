;;; Counts the games of noughts and crosses from a position that is held as one word.

(define rows '(123 456 789 147 258 369 159 357))

(define (won? who board)
  (member? (word who who who)
           (every (lambda (row) (accumulate word (every (lambda (n) (item n board)) row))) rows)))

(define (marked n who board)
  (if (= n 1)
      (word who (bf board))
      (word (first board) (marked (- n 1) who (bf board)))))

(define (games who other board)
  (let ((free (keep (lambda (n) (equal? (item n board) '_)) '(1 2 3 4 5 6 7 8 9))))
    (if (or (won? other board) (empty? free))
        1
        (accumulate + (every (lambda (n) (games other who (marked n who board))) free)))))

(show (games 'x 'o 'x___o____))
