;;; right: 10.1
(define (already-won? board who) (member (word who who who) (find-triples board)))

;;; right: 10.1
(define lines '(123 456 789 147 258 369 159 357))
(define (already-won? board who)
  (define (mine? n) (equal? (item n board) who))
  (define (full? line) (= 3 (count (keep mine? line))))
  (let ((won (keep full? lines)))
    (if (empty? won) #f (first won))))

;;; wrong: 10.1
; (already-won? 'xxo_o_ox_ 'o) gives #f, not a true value.
(define (already-won? board who) (member? (word who who who) (bl (find-triples board))))

;;; right: 10.2
(define (tie-game? board who) (not (member? '_ board)))

;;; right: 10.2
(define (tie-game? triples)
  (empty? (keep number? (accumulate word triples))))
(tie-game? (find-triples 'xoxxoooxx))

;;; wrong: 10.2
; (tie-game? 'x___o____) gives #t, not #f.
(define (already-won? board who) (member? (word who who who) (find-triples board)))
(define (tie-game? board) (not (or (already-won? board 'x) (already-won? board 'o))))

;;; right: 10.3
(define (already-won? board who) (member? (word who who who) (find-triples board)))
(define (tie-game? board who)
  (let ((free (appearances '_ board)))
    (cond ((or (already-won? board who) (already-won? board (opponent who))) #f)
          ((= free 0) #t)
          ((= free 1) (not (i-can-win? (find-triples board) who)))
          (else #f))))

;;; right: 10.3
(define (dead? triple) (and (member? 'x triple) (member? 'o triple)))
(define (tie-game? board) (= 8 (count (keep dead? (find-triples board)))))

;;; wrong: 10.3
; (tie-game? 'xoxxoooxx) gives #f, not #t.
(define (tie-game? board)
  (and (= 1 (appearances '_ board))
       (not (i-can-win? (find-triples board) 'x))
       (not (i-can-win? (find-triples board) 'o))))
