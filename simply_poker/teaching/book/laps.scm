;; What the answers of chapter 23 may take for granted: the lap counter, a swap, and a menu.

(define *lap-vector* (make-vector 100 0))

(define (initialize-lap-vector index)
  (vector-fill! *lap-vector* 0 0 (+ index 1))
  'done)

(define (lap number)
  (let ((laps (+ 1 (vector-ref *lap-vector* number))))
    (vector-set! *lap-vector* number laps)
    laps))

(define (vector-swap! boxes here there)
  (for-each (lambda (index thing) (vector-set! boxes index thing))
            (list here there)
            (list (vector-ref boxes there) (vector-ref boxes here))))

(define *menu*
  '((potstickers 4.5) (wor-won-ton 3.1) (shin-shin-special-prawns 6.25) (egg-rolls 2.75)))
