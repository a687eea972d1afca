;;; right: 9.2
(define second (lambda (things) (first (bf things))))
(define make-adder (lambda (step) (lambda (n) (+ n step))))

;;; right: 9.2
(define (second things) (item 2 things))
(define (make-adder step) (lambda (n) (+ n step)))
(define second-l (lambda (things) (item 2 things)))
(define lambda-make-adder (lambda (step) (lambda (n) (+ n step))))

;;; right: 9.2
(define second (lambda (things) (item 2 things)))
(define make-adder (lambda (step) (lambda (n) (+ n step))))
(define (compose f g) (lambda (x) (g (f x))))
(define second (compose first bf))

;;; wrong: 9.2 | short form of define
(define (second) (lambda (things) (item 2 things)))
(define (make-adder) (lambda (step) (lambda (n) (+ n step))))

;;; wrong: 9.2 | two procedures here
(define second (lambda (things) (item 2 things)))
(define make-adder (lambda (step n) (+ n step)))

;;; untried: 9.2
(define (second things) (item 2 things))
(define (make-adder step) (lambda (n) (+ n step)))

;;; untried: 9.2
(define (make-adder step) (lambda (n) (+ n step)))

;;; right: 9.4
(define (who sent)
  (every (lambda (name) (se name sent)) '(pete roger john keith)))

;;; right: 9.4
(define (describer sent) (lambda (name) (se name sent)))
(define (fixed-who sent) (every (describer sent) '(pete roger john keith)))

;;; wrong: 9.4 | The names are
(define (who sent)
  (every (lambda (name) (se name sent)) '(pete rodger john keith)))

;;; untried: 9.4
(define (with-name name) (cons name sent))
(define (who sent) (append-map with-name '(pete roger john keith)))

;;; right: 9.5
(define (prepend-every front sent)
  (every (lambda (wd) (word front wd)) sent))

;;; wrong: 9.5 | no helper
(define (joiner front) (lambda (wd) (word front wd)))
(define (prepend-every front sent) (every (joiner front) sent))

;;; wrong: 9.5 | joined into one word
(define (prepend-every front sent) (every (lambda (wd) (se front wd)) sent))

;;; wrong: 9.5 | still come in a sentence
(define (prepend-every front sent) (accumulate se (every (lambda (wd) (word front wd)) sent)))

;;; untried: 9.5
(define (prepend-every front sentences)
  (map (lambda (sent) (append (se front) (se sent))) sentences))

;;; right: 9.6
(define (sentence-version change)
  (lambda (sent) (every change sent)))

;;; wrong: 9.6 | gives back another procedure
(define (sentence-version change sent) (every change sent))

;;; right: 9.7
(define (letterwords letter sent)
  (keep (lambda (wd) (member? letter wd)) sent))

;;; right: 9.7
(define (letter-words letter sent)
  (let ((has-it? (lambda (wd) (member? letter wd))))
    (keep has-it? sent)))

;;; wrong: 9.7 | no helper
(define (letterwords letter sent)
  (define (has-it? wd) (member? letter wd))
  (keep has-it? sent))

;;; right: 9.8
(define (hang secret guesses)
  (accumulate word (every (lambda (letter) (if (member? letter guesses) letter '_)) secret)))

;;; right: 9.8
(define (hang secret guesses)
  (accumulate word (every (lambda (letter) (hang-letter letter guesses)) secret)))

;;; right: 9.8
(define (hang-letter letter guesses) (if (= 0 (appearances letter guesses)) "_" letter))
(define (hangman-display secret guesses)
  (accumulate word (every (lambda (letter) (hang-letter letter guesses)) secret)))

;;; wrong: 9.8 | joined into one word
(define (hang secret guesses)
  (every (lambda (letter) (hang-letter letter guesses)) secret))

;;; wrong: 9.8 | not a hyphen
(define (hang secret guesses)
  (accumulate word (every (lambda (letter) (if (member? letter guesses) letter '-)) secret)))

;;; right: 9.9
(define (common-words these those)
  (keep (lambda (wd) (member? wd those)) these))

;;; right: 9.9
(define (common-words these those)
  (every (lambda (wd) (keep (lambda (other) (equal? wd other)) these)) those))

;;; wrong: 9.9 | still come in a sentence
(define (common-words these those)
  (accumulate se (keep (lambda (wd) (member? wd those)) these)))

;;; right: 9.10
(define (appearances thing things)
  (count (keep (lambda (each) (equal? each thing)) things)))

;;; right: 9.10
(define (appearances-p thing things)
  (accumulate + (every (lambda (each) (if (equal? each thing) 1 0)) things)))

;;; wrong: 9.10 | Containing it
(define (appearances thing things)
  (count (keep (lambda (each) (member? thing each)) things)))

;;; wrong: 9.10 | a part of the other
(define (appearances thing things)
  (count (keep (lambda (each) (member? each thing)) things)))

;;; wrong: 9.10 | number of letters
(define (appearances thing things)
  (count (accumulate se (keep (lambda (each) (equal? each thing)) things))))

;;; right: 9.11
(define (unabbrev sent meanings)
  (every (lambda (wd) (if (number? wd) (item wd meanings) wd)) sent))

;;; wrong: 9.11 | still come in a sentence
(define (unabbrev sent meanings)
  (accumulate se (every (lambda (wd) (if (number? wd) (item wd meanings) wd)) sent)))

;;; right: 9.12
(define (first-last sent)
  (keep (lambda (wd) (equal? (first wd) (last wd))) sent))
;;; survives: equal? to member? in (equal? (first wd) (last wd)) | It is the same for two letters.

;;; wrong: 9.12 | one letter
(define (first-last sent)
  (keep (lambda (wd) (and (> (count wd) 1) (equal? (first wd) (last wd)))) sent))

;;; right: 9.13
(define (compose f g)
  (lambda (x) (f (g x))))

;;; wrong: 9.13 | applied first
(define (compose f g) (lambda (x) (g (f x))))

;;; right: 9.14
(define (substitute new old sent)
  (every (lambda (wd) (if (equal? wd old) new wd)) sent))

;;; wrong: 9.14 | first argument is the new word
(define (substitute old new sent)
  (every (lambda (wd) (if (equal? wd old) new wd)) sent))

;;; right: 9.15
(define (type-check procedure fits?)
  (lambda (x) (and (fits? x) (procedure x))))

;;; wrong: 9.15 | must not be called
(define (type-check procedure fits?)
  (lambda (x) (let ((result (procedure x))) (and (fits? x) result))))

;;; wrong: 9.15 | first argument
(define (type-check fits? procedure)
  (lambda (x) (and (fits? x) (procedure x))))

;;; right: 9.16
(define (aplize procedure)
  (lambda (x) (if (sentence? x) (every procedure x) (procedure x))))

;;; wrong: 9.16 | not a number
(define (aplize procedure)
  (lambda (x) (if (number? x) (procedure x) (every procedure x))))

;;; right: 9.17
(define (keep wanted? things)
  (let ((kept (every (lambda (each) (if (wanted? each) each '())) things)))
    (if (word? things) (accumulate word kept) kept)))

;;; right: 9.17
(define (rekeep wanted? things)
  (if (word? things)
      (accumulate word (every (lambda (each) (if (wanted? each) each "")) things))
      (every (lambda (each) (if (wanted? each) each '())) things)))

;;; wrong: 9.17 | still come in a sentence
(define (my-keep wanted? things)
  (accumulate (if (word? things) word se)
              (every (lambda (each) (if (wanted? each) each '())) things)))

;;; wrong: 9.17 | A word must give a word
(define (keep2 wanted? things)
  (se (accumulate se (every (lambda (each) (if (wanted? each) each '())) things))))

;;; wrong: 9.17 | A sentence must give a sentence
(define (keep wanted? things)
  (accumulate word (every (lambda (each) (if (wanted? each) each '())) things)))

;;; wrong: 9.17 | use every
(define (keep wanted? things)
  (if (word? things) (accumulate word (filter wanted? (se things))) (filter wanted? things)))
