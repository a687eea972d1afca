;;; Shifts each letter along the alphabet, and finds the shift again by its commonest letter.

(define alphabet 'abcdefghijklmnopqrstuvwxyz)

(define (position letter wd)
  (if (equal? letter (first wd)) 0 (+ 1 (position letter (bf wd)))))

(define (shifted by sent)
  (define (move letter)
    (item (+ 1 (remainder (+ by (position letter alphabet)) 26)) alphabet))
  (every (lambda (wd) (accumulate word (every move wd))) sent))

(define (commonest sent)
  (let ((letters (accumulate word sent)))
    (accumulate (lambda (a b) (if (> (appearances a letters) (appearances b letters)) a b))
                alphabet)))

(define message '(meet me here between the seven green trees before the geese leave))

(define (again n found)
  (if (= n 0)
      found
      (again (- n 1) (+ found (position (commonest (shifted n message)) alphabet)))))

(show (again 600 0))
