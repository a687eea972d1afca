;; Procedures that do what those of chapter 10 do, for answers that call them without defining them.
;; A reader's own definition of any one takes its place, so all but ttt stand alone.

(define (opponent player)
  (case player
    ((x) 'o)
    (else 'x)))

(define (substitute-letter square position)
  (case (item square position)
    ((_) square)
    (else (item square position))))

(define (substitute-triple line position)
  (define (mark square)
    (if (equal? (item square position) '_) square (item square position)))
  (apply word (map mark (every se line))))

(define (find-triples position)
  (define (mark square)
    (if (equal? (item square position) '_) square (item square position)))
  (map (lambda (line) (apply word (map mark line)))
       '((1 2 3) (4 5 6) (7 8 9) (1 4 7) (2 5 8) (3 6 9) (1 5 9) (3 5 7))))

(define (my-pair? triple player)
  (equal? (keep (lambda (mark) (member? mark 'xo)) triple) (word player player)))

(define (my-single? triple player)
  (equal? (keep (lambda (mark) (member? mark 'xo)) triple) player))

(define (first-if-any choices)
  (and (not (empty? choices)) (first choices)))

(define (choose-win pairs)
  (and (pair? pairs) (keep number? (car pairs))))

(define (i-can-win? triples player)
  (let try ((left triples))
    (cond ((null? left) #f)
          ((equal? (keep (lambda (mark) (member? mark 'xo)) (car left)) (word player player))
           (keep number? (car left)))
          (else (try (cdr left))))))

(define (opponent-can-win? triples player)
  (let try ((left triples) (two (if (equal? player 'x) 'oo 'xx)))
    (cond ((null? left) #f)
          ((equal? (keep (lambda (mark) (member? mark 'xo)) (car left)) two)
           (keep number? (car left)))
          (else (try (cdr left) two)))))

(define (extract-digit digit wd)
  (apply word (make-list (appearances digit wd) digit)))

(define (sort-digits wd)
  (map (lambda (digit) (apply word (make-list (appearances digit wd) digit)))
       '(1 2 3 4 5 6 7 8 9)))

(define (repeated-numbers words)
  (let ((letters (apply word words)))
    (filter (lambda (digit) (> (appearances digit letters) 1)) '(1 2 3 4 5 6 7 8 9))))

(define (pivots triples player)
  (define (single? triple)
    (equal? (keep (lambda (mark) (member? mark 'xo)) triple) player))
  (let ((letters (apply word (filter single? triples))))
    (filter (lambda (square) (> (appearances square letters) 1)) '(1 2 3 4 5 6 7 8 9))))

(define (i-can-fork? triples player)
  (define (single? triple)
    (equal? (keep (lambda (mark) (member? mark 'xo)) triple) player))
  (let* ((letters (apply word (filter single? triples)))
         (forks (filter (lambda (square) (> (appearances square letters) 1))
                        '(1 2 3 4 5 6 7 8 9))))
    (and (pair? forks) (car forks))))

;; A square that makes a pair. Of the two in a line, one where the other player could fork is best.
(define (i-can-advance? triples player)
  (define (singles owner)
    (filter (lambda (triple) (equal? (keep (lambda (mark) (member? mark 'xo)) triple) owner))
            triples))
  (and (pair? (singles player))
       (let ((free (keep number? (car (singles player))))
             (theirs (apply word (singles (if (equal? player 'x) 'o 'x)))))
         (if (> (appearances (first free) theirs) 1) (first free) (last free)))))

(define (first-choice possible preferred)
  (if (member? (first preferred) possible)
      (first preferred)
      (first-choice possible (butfirst preferred))))

(define (best-free-square triples)
  (let ((letters (apply word triples)))
    (car (filter (lambda (square) (member? square letters)) '(5 1 3 7 9 2 4 6 8)))))

(define (ttt-choose triples player)
  (define other (if (equal? player 'x) 'o 'x))
  (define owners
    (map (lambda (triple) (keep (lambda (mark) (member? mark 'xo)) triple)) triples))
  (define (free-beside marks)
    (apply se (map (lambda (triple held)
                     (if (equal? held marks) (every se (keep number? triple)) '()))
                   triples
                   owners)))
  (define (forks owner)
    (let ((squares (free-beside owner)))
      (filter (lambda (square) (> (appearances square squares) 1)) '(1 2 3 4 5 6 7 8 9))))
  (define (pair-makers)
    (let ((squares (free-beside player)))
      (if (or (null? squares) (member (car squares) (forks other))) squares (cdr squares))))
  (define (free-squares)
    (let ((letters (apply word triples)))
      (filter (lambda (square) (member? square letters)) '(5 1 3 7 9 2 4 6 8))))
  (define (best squares)
    (and (pair? squares) (car squares)))
  (or (best (free-beside (word player player)))
      (best (free-beside (word other other)))
      (best (forks player))
      (best (pair-makers))
      (best (free-squares))
      (error "The board is full.")))

(define (ttt position player)
  (ttt-choose (find-triples position) player))
