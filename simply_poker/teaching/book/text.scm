;; Small procedures that the book's text describes, and that answers call without defining.
;; Each stands alone, since a reader's own definition of any other takes its place.

(define (second stuff)
  (item 2 stuff))

(define (vowel? letter)
  (member? letter '(a e i o u)))

(define (has-vowel? wd)
  (> (count (keep (lambda (letter) (member? letter '(a e i o u))) wd)) 0))

(define (real-word? wd)
  (not (member wd '(a an and for in of the to with))))

(define (divisible? big little)
  (zero? (remainder big little)))

(define (always-one anything)
  1)

(define (plural noun)
  (case (last noun)
    ((y) (word (butlast noun) 'ies))
    (else (word noun 's))))

(define (hang-letter letter guesses)
  (if (zero? (appearances letter guesses)) '_ letter))

(define (unspell-letter letter)
  (let try ((keys '(abc def ghi jkl mno prs tuv wxy)) (digit 2))
    (cond ((null? keys) 0)
          ((member? letter (car keys)) digit)
          (else (try (cdr keys) (+ digit 1))))))

(define (spell-digit digit)
  (list-ref '(zero one two three four five six seven eight nine) digit))

(define (roman-value letter)
  (let ((entry (assoc letter '((i 1) (v 5) (x 10) (l 50) (c 100) (d 500) (m 1000)))))
    (if entry (cadr entry) 'huh?)))

(define (factorial n)
  (apply * (enumerate-interval 1 n)))

(define (prepend-every front sent)
  (map (lambda (wd) (word front wd)) sent))

(define (one-half sent)
  (cond ((null? sent) '())
        ((null? (cdr sent)) sent)
        (else (cons (car sent) (one-half (cddr sent))))))

(define (other-half sent)
  (if (< (length sent) 2)
      '()
      (cons (cadr sent) (other-half (cddr sent)))))

(define (max2 one other)
  (max one other))
