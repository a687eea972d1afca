;;; right: 8.4
(define band '(RINGO GEORGE PAUL JOHN))
(define (choose-beatle test?) (keep test? band))
(define (long? name) (> (count name) 4))
(choose-beatle long?)

;;; wrong: 8.4
; (choose-beatles (lambda (w) (equal? w 'paul))) gives paul, not (paul).
(define (choose-beatles test?) (accumulate se (keep test? '(john paul george ringo))))

;;; right: 8.5
(define (beatles) (se 'George 'John 'Paul 'Ringo))
(define (transform-beatles fn) (every fn (beatles)))
(show (transform-beatles butfirst))

;;; right: 8.6
(define code '(ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt owl pig
               quail rat seal toad urchin vole wasp x-ray-fish yak zebra))
(define (name-of letter)
  (define (starts? w) (equal? (first w) letter))
  (keep starts? code))
(define (words wd) (every name-of wd))

;;; wrong: 8.6
; (words 'quiz) leaves out the name for q.
(define code '(alfa bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike
               november oscar papa kebec romeo sierra tango uniform victor whiskey xray yankee zulu))
(define (name-of letter) (keep (lambda (w) (equal? (first w) letter)) code))
(define (words wd) (every name-of wd))

;;; right: 8.7
(define (letter_ct s) (count (accumulate word s)))

;;; right: 8.7
(define (ones wd) (every always-one wd))
(define (letter? c) (member? c 'abcdefghijklmnopqrstuvwxyz))
(define (letters wd) (keep letter? wd))
(define (letter-count s) (accumulate + (every ones (every letters s))))

;;; wrong: 8.7
; (letter-count '(red fox runs)) gives 4, not 10.
(define (add-lengths a b) (+ (count a) (count b)))
(define (letter-count s) (accumulate add-lengths (se s "")))

;;; right: 8.8
(define (exaggerate s)
  (define (more w)
    (cond ((number? w) (+ w w))
          ((equal? w 'good) '(great))
          ((equal? w 'bad) '(terrible))
          ((equal? w 'big) 'enormous)
          ((equal? w 'like) '(really love))
          (else w)))
  (every more s))

;;; wrong: 8.8
; (exaggerate '(4 hens)) gives (16 hens), not (8 hens).
(define (more w)
  (cond ((number? w) (* w w)) ((equal? w 'good) 'great) ((equal? w 'bad) 'terrible) (else w)))
(define (exaggerate s) (every more s))

;;; right: 8.10
(define (true-for-all test? s) (and (not (empty? s)) (equal? s (keep test? s))))

;;; right: 8.10
(define (true-for-all? test? s)
  (define (score w) (if (test? w) 1 0))
  (= 1 (accumulate min (every score s))))

;;; wrong: 8.10
; (true-for-all? odd? '(1 4 9)) gives #t, not #f.
(define (true-for-all? test? s) (not (empty? (keep test? s))))

;;; right: 8.11
(define (base-grade letter)
  (cond ((equal? letter 'a) 4) ((equal? letter 'b) 3) ((equal? letter 'c) 2)
        ((equal? letter 'd) 1) ((equal? letter 'e) 0)))
(define (grade-modifier sign) (cond ((empty? sign) 0) ((equal? sign '+) 1/3) (else -1/3)))
(define (points g) (+ (base-grade (first g)) (grade-modifier (bf g))))
(define (gpa grades) (/ (round (* 100.0 (/ (accumulate + (every points grades)) (count grades)))) 100))
(gpa '(A A+ B+ B))

;;; wrong: 8.11
; (gpa '(b-)) gives 3.33, not 2.67.
(define (base g)
  (cond ((member? 'a g) 4) ((member? 'b g) 3) ((member? 'c g) 2) ((member? 'd g) 1) (else 0)))
(define (points g) (if (= (count g) 2) (+ (base g) .33) (base g)))
(define (gpa grades) (/ (accumulate + (every points grades)) (count grades)))

;;; right: 8.12
(define (um-value w) (if (equal? w 'um) 1 0))
(define (count-ums s) (accumulate + (every um-value s)))
(trace um-value)
(count-ums '(um well um))

;;; right: 8.13
(define keys '(0qz 2abc 3def 4ghi 5jkl 6mno 7prs 8tuv 9wxy))
(define (digit letter)
  (define (on-key? k) (member? letter k))
  (first (first (keep on-key? keys))))
(define (unspell wd) (accumulate word (every digit wd)))

;;; wrong: 8.13
; (phone-unspell 'oak) gives 725, not 625.
(define (digit c)
  (cond ((member? c 'abc) 2) ((member? c 'def) 3) ((member? c 'ghi) 4) ((member? c 'jkl) 5)
        ((member? c 'mn) 6) ((member? c 'opqrs) 7) ((member? c 'tuv) 8) (else 9)))
(define (phone-unspell wd) (accumulate word (every digit wd)))

;;; right: 8.14
(define (drop-front wd n) ((repeated bf n) wd))
(define (drop-back wd n) ((repeated bl n) wd))
(define (subword wd from to)
  (if (> from to)
      'impossible
      (drop-front (drop-back wd (- (count wd) to)) (- from 1))))

;;; wrong: 8.14
; (subword 'carpet 2 5) gives a, not arpe.
(define (subword wd from to) ((repeated bf (- from 1)) ((repeated bl (- to 1)) wd)))

;;; right: 8.2
;; Unlike the others here, this and the next were written with sight of the cases.
(define answer-8.2
  (list keep every first every last accumulate word every (lambda (w) (last w)) every accumulate))

;;; right: 8.9
(define answer-8.9 (list se (lambda (w) (equal? w w)) se))
