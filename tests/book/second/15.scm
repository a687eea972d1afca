;;; right: 15.1
(define (to-binary n) (if (= n 0) "" (word (to-binary (quotient n 2)) (if (odd? n) 1 0))))

;;; right: 15.1
(define (to-binary n)
  (define (top-power p) (if (> (expt 2 (+ p 1)) n) p (top-power (+ p 1))))
  (if (= n 0)
      0
      (let ((p (top-power 0)))
        (+ (expt 10 p) (to-binary (- n (expt 2 p)))))))

;;; wrong: 15.1
; (to-binary 12) gives "01100", with a leading zero.
(define (to-binary n) (if (= n 0) 0 (word (to-binary (quotient n 2)) (remainder n 2))))

;;; right: 15.2
(define (palindrome? s)
  (define letters (accumulate word s))
  (define (match? i j)
    (or (>= i j) (and (equal? (item i letters) (item j letters)) (match? (+ i 1) (- j 1)))))
  (match? 1 (count letters)))

;;; wrong: 15.2
; (palindrome? '(ab ca)) gives #t, not #f.
(define (pal? wd)
  (or (<= (count wd) 2) (and (equal? (first wd) (last wd)) (pal? (bf (bl wd))))))
(define (palindrome? s) (pal? (accumulate word s)))

;;; right: 15.3
(define (substring wd)
  (if (empty? wd) (se "") (se wd (substring (bf wd)) (substring (bl wd)))))

;;; right: 15.3
(define (endings wd) (if (empty? wd) '() (se (endings (bf wd)) wd)))
(define (up wd) (if (empty? wd) '() (se (up (bl wd)) wd)))
(define (remdup s)
  (cond ((empty? s) s)
        ((member? (first s) (bf s)) (remdup (bf s)))
        (else (se (first s) (remdup (bf s))))))
(define (substrings wd) (remdup (every endings (up wd))))

;;; wrong: 15.3
; (substrings 'lamp) leaves out am, a and m.
(define (up wd) (if (empty? wd) '() (se (up (bl wd)) wd)))
(define (endings wd) (if (empty? wd) '() (se wd (endings (bf wd)))))
(define (substrings wd) (se (up wd) (endings (bf wd))))

;;; right: 15.4
(define (up wd) (if (empty? wd) '() (se (up (bl wd)) wd)))
(define (substrings wd) (if (empty? wd) '() (se (up wd) (substrings (bf wd)))))
(define (substring? part whole) (member? part (substrings whole)))

;;; wrong: 15.4
; (substring? 'aab 'aaab) gives #f, not #t.
(define (substring? part whole)
  (define (go p w)
    (cond ((empty? p) #t)
          ((empty? w) #f)
          ((equal? (first p) (first w)) (go (bf p) (bf w)))
          ((equal? p part) (go part (bf w)))
          (else (go part w))))
  (go part whole))

;;; right: 15.5
(define (letters d) (item (- d 1) '(abc def ghi jkl mno prs tuv wxy)))
(define (phone-spell n)
  (if (empty? n)
      '("")
      (let ((fronts (phone-spell (bl n))))
        (every (lambda (c) (every (lambda (w) (word w c)) fronts)) (letters (last n))))))

;;; right: 15.5
(define (letters d) (item (- d 1) '((c b a) (f e d) (i h g) (l k j) (o n m) (s r q p) (v u t) (z y x w))))
(define (phone-spell n)
  (if (= (count n) 1)
      (letters n)
      (every (lambda (c) (prepend-every c (phone-spell (bf n)))) (letters (first n)))))

;;; wrong: 15.5
; (phone-spell 23) gives (da ea fa db eb fb dc ec fc), with each spelling backwards.
(define (letters d) (item (- d 1) '(abc def ghi jkl mno prs tuv wxy)))
(define (phone-spell n)
  (if (empty? n)
      '("")
      (every (lambda (c) (every (lambda (w) (word w c)) (phone-spell (bf n)))) (letters (first n)))))

;;; right: 15.6
(define (unscramble s)
  (define (peel s)
    (if (= (count s) 5)
        (se 'the (item 4 s) 'that (last s) 'the (second s))
        (se (peel (bl (bf (bf s)))) 'that (last s) 'the (second s))))
  (se '(this is) (peel (bf (bf s)))))

;;; wrong: 15.6
; (unscramble '(this is the worm the hen the fox chased ate)) has ate before chased.
(define (chain nouns verbs)
  (if (empty? verbs)
      (se 'the (last nouns))
      (se 'the (last nouns) 'that (last verbs) (chain (bl nouns) (bl verbs)))))
(define (split s nouns)
  (if (equal? (first s) 'the) (split (bf (bf s)) (se nouns (second s))) (chain nouns s)))
(define (unscramble s) (se '(this is) (split (bf (bf s)) '())))
