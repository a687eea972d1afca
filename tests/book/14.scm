;;; right: 14.1
(define (remove-once wd sent)
  (if (equal? wd (first sent))
      (bf sent)
      (se (first sent) (remove-once wd (bf sent)))))

;;; right: 14.1
(define (remove-once wd sent)
  (cond ((empty? sent) '())
        ((equal? wd (last sent)) (bl sent))
        (else (se (remove-once wd (bl sent)) (last sent)))))

;;; wrong: 14.1 | arguments of your recursive call
(define (remove-once wd sent)
  (if (equal? wd (first sent)) (bf sent) (se (first sent) (remove-once (bf sent)))))

;;; wrong: 14.1 | the only one
(define (remove-once wd sent)
  (cond ((empty? sent) '())
        ((and (equal? wd (first sent)) (member? wd (bf sent))) (remove-once wd (bf sent)))
        (else (se (first sent) (remove-once wd (bf sent))))))

;;; wrong: 14.1 | recursion
(define (remove-once wd sent) (remove wd sent))

;;; right: 14.1 | could come back
(define (remove-once wd sent)
  (if (equal? wd (first sent)) (bf sent) (se (first sent) (remove-once wd (bf sent)))))

;;; right: 14.2
(define (up wd)
  (if (empty? wd) '() (se (up (bl wd)) wd)))

;;; right: 14.2
(define (up wd)
  (if (= (count wd) 1) wd (se (up (bl wd)) wd)))

;;; wrong: 14.2 | empty word
(define (up wd)
  (if (empty? wd) wd (se (up (bl wd)) wd)))

;;; right: 14.3
(define (remdup sent)
  (cond ((empty? sent) '())
        ((member? (first sent) (bf sent)) (remdup (bf sent)))
        (else (se (first sent) (remdup (bf sent))))))

;;; right: 14.3
(define (remdup sent)
  (cond ((empty? sent) '())
        ((member? (last sent) (bl sent)) (remdup (bl sent)))
        (else (se (remdup (bl sent)) (last sent)))))

;;; wrong: 14.3 | one word has no repeats
(define (remdup sent)
  (cond ((empty? (bf (bf sent))) sent)
        ((member? (first sent) (bf sent)) (remdup (bf sent)))
        (else (se (first sent) (remdup (bf sent))))))

;;; wrong: 14.3 | exactly once
(define (remdup sent)
  (cond ((<= (count sent) 1) sent)
        ((member? (first sent) (bf sent)) (se (remdup (bf sent)) (bf (bf sent))))
        (else (se (first sent) (remdup (bf sent))))))

;;; right: 14.4
(define (odds sent)
  (if (< (count sent) 2) sent (se (first sent) (odds (bf (bf sent))))))

;;; right: 14.4
(define (odd sent)
  (if (<= (count sent) 2) (first sent) (se (first sent) (odd (bf (bf sent))))))

;;; wrong: 14.4 | sent
(define (odds sent) (take-one sent))
(define (take-one words) (if (empty? sent) '() (se (first words) (skip-one (bf words)))))
(define (skip-one words) (if (empty? words) '() (take-one (bf words))))

;;; right: 14.5
(define (letter-count sent)
  (if (empty? sent) 0 (+ (count (first sent)) (letter-count (bf sent)))))

;;; wrong: 14.5 | not the words
(define (letter-count sent)
  (if (empty? sent) 0 (+ 1 (letter-count (bf sent)))))

;;; untried: 14.5
(define (letter-count sent) (count (accumulate word sent)))

;;; right: 14.6
(define (member? part stuff)
  (and (not (empty? stuff))
       (or (equal? part (first stuff)) (member? part (bf stuff)))))

;;; wrong: 14.6 | One match is enough
(define (member2? part stuff)
  (if (empty? stuff) #f (and (equal? part (first stuff)) (member2? part (bf stuff)))))

;;; wrong: 14.6 | may be a word
(define (my-member? part stuff)
  (and (pair? stuff) (or (equal? part (car stuff)) (my-member? part (cdr stuff)))))

;;; right: 14.7
(define (differences nums)
  (if (empty? (bf nums))
      '()
      (se (- (first (bf nums)) (first nums)) (differences (bf nums)))))
;;; survives: bf to bl in (bf nums) | Either one is empty just when there is one word.

;;; wrong: 14.7 | result is a sentence
(define (differences nums)
  (let ((step (- (second nums) (first nums))))
    (if (= (count nums) 2) step (se step (differences (bf nums))))))

;;; right: 14.8
(define (expand sent)
  (cond ((empty? sent) '())
        ((not (number? (first sent))) (se (first sent) (expand (bf sent))))
        ((zero? (first sent)) (expand (bf (bf sent))))
        (else (se (second sent) (expand (se (- (first sent) 1) (bf sent)))))))

;;; wrong: 14.8 | may be the last
(define (times n wd) (if (= n 0) '() (se wd (times (- n 1) wd))))
(define (expand sent)
  (cond ((empty? (bf sent)) sent)
        ((number? (first sent)) (se (times (first sent) (second sent)) (expand (bf (bf sent)))))
        (else (se (first sent) (expand (bf sent))))))

;;; right: 14.8 | count of 0
(define (times n wd) (if (<= n 1) (se wd) (se wd (times (- n 1) wd))))
(define (expand sent)
  (cond ((empty? sent) '())
        ((number? (first sent)) (se (times (first sent) (item 2 sent)) (expand (bf (bf sent)))))
        (else (se (first sent) (expand (bf sent))))))

;;; right: 14.9
(define (location wd sent)
  (let look ((rest sent) (place 1))
    (cond ((empty? rest) #f)
          ((equal? wd (first rest)) place)
          (else (look (bf rest) (+ place 1))))))

;;; wrong: 14.9 | not a number
(define (location wd sent)
  (cond ((empty? sent) #f)
        ((equal? wd (first sent)) 1)
        (else (+ 1 (location wd (bf sent))))))

;;; wrong: 14.9 | two arguments
(define (location wd sent place)
  (cond ((empty? sent) #f)
        ((equal? wd (first sent)) place)
        (else (location wd (bf sent) (+ place 1)))))

;;; right: 14.10
(define (count-adjacent-duplicates sent)
  (if (empty? (bf sent))
      0
      (+ (if (equal? (first sent) (second sent)) 1 0) (count-adjacent-duplicates (bf sent)))))
;;; survives: bf to bl in (bf sent) | Either one is empty just when there is one word.

;;; wrong: 14.10 | Pairs overlap
(define (count-adjacent-duplicates sent)
  (cond ((< (count sent) 2) 0)
        ((equal? (first sent) (second sent)) (+ 1 (count-adjacent-duplicates (bf (bf sent)))))
        (else (count-adjacent-duplicates (bf sent)))))

;;; right: 14.10 | has no pairs
(define (count-adjacent-duplicates sent)
  (if (empty? (bf sent))
      0
      (+ (if (equal? (first sent) (item 2 sent)) 1 0) (count-adjacent-duplicates (bf sent)))))

;;; right: 14.11
(define (remove-adjacent-duplicates sent)
  (cond ((empty? (bf sent)) sent)
        ((equal? (first sent) (second sent)) (remove-adjacent-duplicates (bf sent)))
        (else (se (first sent) (remove-adjacent-duplicates (bf sent))))))
;;; survives: bf to bl in (bf sent) | Either one is empty just when there is one word.

;;; wrong: 14.11 | any length
(define (remove-adjacent-duplicates sent)
  (cond ((< (count sent) 2) sent)
        ((equal? (first sent) (second sent))
         (se (first sent) (remove-adjacent-duplicates (bf (bf sent)))))
        (else (se (first sent) (remove-adjacent-duplicates (bf sent))))))

;;; wrong: 14.11 | result is a sentence
(define (remove-adjacent-duplicates sent)
  (cond ((empty? (bf sent)) (first sent))
        ((equal? (first sent) (second sent)) (remove-adjacent-duplicates (bf sent)))
        (else (se (first sent) (remove-adjacent-duplicates (bf sent))))))

;;; right: 14.11 | could come back
(define (remove-adjacent-duplicates sent)
  (cond ((empty? (bf sent)) sent)
        ((equal? (first sent) (item 2 sent)) (remove-adjacent-duplicates (bf sent)))
        (else (se (first sent) (remove-adjacent-duplicates (bf sent))))))

;;; right: 14.12
(define (progressive-squares? nums)
  (or (empty? (bf nums))
      (and (= (square (first nums)) (second nums)) (progressive-squares? (bf nums)))))
;;; survives: bf to bl in (bf nums) | Either one is empty just when there is one word.

;;; wrong: 14.12 | Pairs overlap
(define (progressive-squares? nums)
  (cond ((< (count nums) 2) #t)
        ((not (= (square (first nums)) (second nums))) #f)
        ((even? (count nums)) (progressive-squares? (bf (bf nums))))
        (else (progressive-squares? (bf nums)))))

;;; right: 14.13
(define (pigl wd)
  (let split ((front "") (rest wd))
    (if (or (empty? rest) (vowel? (first rest)))
        (word rest front 'ay)
        (split (word front (first rest)) (bf rest)))))

;;; right: 14.13
(define (pigl wd)
  (let turn ((now wd))
    (if (vowel? (first now)) (word now 'ay) (turn (word (bf now) (first now))))))
(define (robust-pigl wd)
  (if (has-vowel? wd) (pigl wd) (word wd 'ay)))

;;; wrong: 14.13 | no vowel
(define (pigl wd)
  (let turn ((now wd))
    (if (vowel? (first now)) (word now 'ay) (turn (word (bf now) (first now))))))

;;; wrong: 14.13 | five vowels
(define (pigl wd)
  (cond ((member? (first wd) 'aeiou) (word wd 'ay))
        ((empty? (keep (lambda (letter) (member? letter 'aiou)) wd)) (word wd 'ay))
        (else (pigl (word (bf wd) (first wd))))))

;;; right: 14.14
(define (same-shape? one other)
  (if (or (empty? one) (empty? other))
      (and (empty? one) (empty? other))
      (and (= (count (first one)) (count (first other))) (same-shape? (bf one) (bf other)))))

;;; wrong: 14.14 | may run out
(define (same-shape? one other)
  (or (and (empty? one) (empty? other))
      (and (= (count (first one)) (count (first other))) (same-shape? (bf one) (bf other)))))

;;; wrong: 14.14 | last words
(define (same-shape? one other)
  (and (= (count one) (count other))
       (or (empty? (bf one))
           (and (= (count (first one)) (count (first other))) (same-shape? (bf one) (bf other))))))

;;; wrong: 14.14 | fewer words than any other
(define (same-shape? a b)
  (or (empty? a)
      (and (= (count a) (count b))
           (= (count (first a)) (count (first b)))
           (same-shape? (bf a) (bf b)))))

;;; right: 14.14 | Two empty sentences
(define (same-shape? a b)
  (and (= (count (first a)) (count (first b)))
       (if (or (empty? (bf a)) (empty? (bf b)))
           (= (count a) (count b))
           (same-shape? (bf a) (bf b)))))

;;; right: 14.15
(define (merge one other)
  (cond ((empty? one) other)
        ((empty? other) one)
        ((< (first one) (first other)) (se (first one) (merge (bf one) other)))
        (else (se (first other) (merge one (bf other))))))
;;; survives: < to <= in (< (first one) (first other)) | Either of two equal numbers may go first.

;;; wrong: 14.15 | by their values
(define (merge one other)
  (cond ((or (empty? one) (empty? other)) (se one other))
        ((before? (first other) (first one)) (merge other one))
        (else (se (first one) (merge (bf one) other)))))

;;; untried: 14.15
(define (merge one other earlier?)
  (cond ((or (empty? one) (empty? other)) (se one other))
        ((earlier? (first other) (first one)) (merge other one earlier?))
        (else (se (first one) (merge (bf one) other earlier?)))))

;;; right: 14.16
(define (syllables wd)
  (let scan ((rest wd) (in-run? #f))
    (cond ((empty? rest) 0)
          ((not (vowel? (first rest))) (scan (bf rest) #f))
          (in-run? (scan (bf rest) #t))
          (else (+ 1 (scan (bf rest) #t))))))

;;; wrong: 14.16 | longer than two
(define (syllables wd)
  (cond ((empty? wd) 0)
        ((not (vowel? (first wd))) (syllables (bf wd)))
        ((empty? (bf wd)) 1)
        (else (+ 1 (syllables (bf (bf wd)))))))

;;; wrong: 14.16 | no letter after it
(define (syllables wd)
  (cond ((empty? wd) 0)
        ((and (vowel? (first wd)) (not (vowel? (second wd)))) (+ 1 (syllables (bf wd))))
        (else (syllables (bf wd)))))
