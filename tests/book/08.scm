;;; right: 8.2
(define answer-8.2 (list keep every first every last accumulate word every last every accumulate))

;;; right: 8.2
(define (final wd) (item (count wd) wd))
(define answer-8.2 (list keep map car map final accumulate word every final keep apply))

;;; wrong: 8.2 | (1 6)
(define answer-8.2 (list every every first every last accumulate word every last se accumulate))

;;; wrong: 8.2 | only a word
(define answer-8.2 '(keep every first every last accumulate word every last every accumulate))

;;; wrong: 8.2 | for each blank
(define answer-8.2 (list keep every first every accumulate every accumulate))

;;; right: 8.4
(define (choose-beatles wanted?)
  (keep wanted? '(john paul george ringo)))

;;; right: 8.4
(define (choose-beatle wanted?)
  (keep wanted? '("Ringo" "George" "John" "Paul")))

;;; wrong: 8.4 | still come in a sentence
(define (choose-beatles wanted?)
  (accumulate se (keep wanted? '(john paul george ringo))))

;;; right: 8.5
(define (transform-beatles change)
  (every change '(john paul george ringo)))

;;; right: 8.5
(define (transform-beatles change)
  (every change '("Paul" "Ringo" "John" "George")))

;;; wrong: 8.5 | each name in turn
(define (transform-beatles change)
  (change '(john paul george ringo)))

;;; right: 8.6
(define (words wd)
  (every (lambda (letter) (word letter 'ish)) wd))
;;; survives: ish misspelt in (word letter 'ish) | The names are free.

;;; right: 8.6
(define (code-name letter)
  (keep (lambda (name) (equal? (first name) letter))
        '(alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november
          oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu)))
(define (words wd) (every code-name wd))

;;; right: 8.6
(define (words wd)
  (every (lambda (letter) (word (string-upcase (word->string letter)) "ay")) wd))

;;; wrong: 8.6 | from a to z
(define (code-name letter)
  (cadr (assoc letter '((a ant) (b bee) (c cat) (d dog) (e eel) (f fox)))))
(define (words wd) (every code-name wd))

;;; wrong: 8.6 | from a to z
(define (words wd)
  (every (lambda (letter) (if (equal? letter 'q) letter (word letter 'ish))) wd))

;;; wrong: 8.6 | starts with that letter
(define (words wd)
  (every (lambda (letter) (if (equal? letter 'v) 'whiskey (word letter 'ish))) wd))

;;; wrong: 8.6 | no name yet
(define (code-name letter)
  (cond ((equal? letter 'a) 'ant) ((equal? letter 'b) 'bee)))
(define (words wd) (every code-name wd))

;;; right: 8.7
(define (letter-count sent)
  (accumulate + (every count sent)))

;;; right: 8.7
(define (letter_ct sent) (count (accumulate word sent)))

;;; wrong: 8.7 | number of words
(define (letter-count sent) (accumulate + (every always-one sent)))

;;; wrong: 8.7 | no recursion
(define (letter-count sent)
  (if (empty? sent) 0 (+ (count (first sent)) (letter-count (bf sent)))))

;;; right: 8.8
(define (overstate wd)
  (cond ((number? wd) (* wd 2))
        ((equal? wd 'good) 'great)
        ((equal? wd 'bad) 'terrible)
        (else wd)))
(define (exaggerate sent) (every overstate sent))

;;; wrong: 8.8 | The word bad
(define (exaggerate sent)
  (every (lambda (wd) (cond ((number? wd) (* wd 2)) ((equal? wd 'good) 'great) (else wd))) sent))

;;; right: 8.9
(define answer-8.9 (list word word? sentence))
;;; survives: word to se in (list word word? sentence) | every flattens what it gets.

;;; right: 8.9
(define (itself wd) wd)
(define (yes wd) #t)
(define answer-8.9 (list itself yes (lambda (a b) (se a b))))

;;; wrong: 8.9 | true of them all
(define answer-8.9 (list word sentence? sentence))

;;; wrong: 8.9 | keep their words apart
(define answer-8.9 (list word word? word))

;;; wrong: 8.9 | a sentence already
(define answer-8.9 (list word word? list))

;;; untried: 8.9
;; Exercise 8.9
(define (itself wd) wd)

;;; right: 8.10
(define (true-for-all? holds? sent)
  (equal? (keep holds? sent) sent))

;;; right: 8.10
(define (true-for-all holds? sent)
  (and (not (empty? sent)) (= (count sent) (count (keep holds? sent))) 'yes))

;;; wrong: 8.10 | that is enough
(define (true-for-all? holds? sent)
  (not (empty? (keep holds? sent))))

;;; right: 8.11
(define (points grade)
  (+ (cadr (assoc (first grade) '((a 4) (b 3) (c 2) (d 1) (f 0))))
     (case (last grade) ((+) 0.33) ((-) -0.33) (else 0))))
(define (gpa grades)
  (/ (accumulate + (every points grades)) (count grades)))

;;; right: 8.11
(define (points grade)
  (+ (case (first grade) ((A) 4) ((B) 3) ((C) 2) ((D) 1) ((E) 0))
     (case (last grade) ((+) 1/3) ((-) -1/3) (else 0))))
(define (GPA grades)
  (/ (round (* 100. (/ (accumulate + (every points grades)) (count grades)))) 100))

;;; wrong: 8.11 | the total
(define (points grade) (length (member (first grade) '(a b c d))))
(define (gpa grades) (accumulate + (every points grades)))

;;; wrong: 8.11 | low grade
(define (points grade)
  (cond ((member? 'a grade) 4) ((member? 'b grade) 3) ((member? 'c grade) 2) ((member? 'd) 1)))
(define (gpa grades) (/ (accumulate + (every points grades)) (count grades)))

;;; wrong: 8.11 | a sentence of grades
(define (gpa grade) (length (member (first (word grade)) '(a b c d))))

;;; wrong: 8.11 | failing grade
(define (points grade)
  (+ (case (first grade) ((a) 4) ((b) 3) ((c) 2) ((d) 1))
     (case (last grade) ((+) 0.33) ((-) -0.33) (else 0))))
(define (gpa grades) (/ (accumulate + (every points grades)) (count grades)))

;;; right: 8.12
(define (count-ums sent)
  (count (keep (lambda (wd) (equal? wd 'um)) sent)))

;;; wrong: 8.12 | whole word
(define (count-ums sent)
  (count (keep (lambda (wd) (and (member? 'u wd) (member? 'm wd))) sent)))

;;; right: 8.13
(define (key-of letter)
  (first (first (keep (lambda (key) (member? letter key))
                      '(2abc 3def 4ghi 5jkl 6mno 7prs 8tuv 9wxy)))))
(define (phone-unspell wd)
  (accumulate word (every key-of wd)))
;;; survives: first to last in (first (keep (lambda (key) (member? letter key)... | One key is kept.

;;; right: 8.13
(define (unspell wd) (accumulate word (every unspell-letter wd)))

;;; wrong: 8.13 | joined into one word
(define (phone-unspell wd) (every unspell-letter wd))

;;; wrong: 8.13 | not added up
(define (phone-unspell wd) (accumulate + (every unspell-letter wd)))

;;; wrong: 8.13 | into threes
(define (key-of letter)
  (first (first (keep (lambda (key) (member? letter key))
                      '(2abc 3def 4ghi 5jkl 6mno 7pqr 8stu 9vwxyz)))))
(define (phone-unspell wd) (accumulate word (every key-of wd)))

;;; wrong: 8.13 | last letters
(define (phone-unspell wd)
  (accumulate word (every (lambda (letter) (min 8 (unspell-letter letter))) wd)))

;;; right: 8.14
(define (subword wd start end)
  ((repeated bf (- start 1)) ((repeated bl (- (count wd) end)) wd)))

;;; wrong: 8.14 | starting position
(define (subword wd start end)
  ((repeated bf start) ((repeated bl (- (count wd) end)) wd)))

;;; wrong: 8.14 | first argument
(define (subword start end wd)
  ((repeated bf (- start 1)) ((repeated bl (- (count wd) end)) wd)))
