;;; right: 12.1
(define (addup sent)
  (if (empty? sent) 0 (+ (first sent) (addup (bf sent)))))

;;; right: 12.1
(define (addup sent) (if (null? (cdr sent)) (car sent) (+ (car sent) (addup (cdr sent)))))
(define (addup2 sent) (if (null? sent) 0 (+ (car sent) (addup2 (cdr sent)))))

;;; wrong: 12.1 | must give a number
(define (addup sent)
  (if (= (count sent) 1) sent (+ (first sent) (addup (bf sent)))))

;;; untried: 12.1
(define (addup sent) (if (null? (cdr sent)) (car sent) (+ (car sent) (addup (cdr sent)))))

;;; right: 12.2
(define (acronym sent)
  (if (empty? sent) "" (word (first (first sent)) (acronym (bf sent)))))

;;; right: 12.2
(define (acronym sent)
  (cond ((null? sent) "")
        ((real-word? (car sent)) (word (first (car sent)) (acronym (cdr sent))))
        (else (acronym (cdr sent)))))

;;; wrong: 12.2 | one word has an acronym too
(define (acronym sent)
  (word (first (first sent))
        (if (= (count sent) 2) (first (last sent)) (acronym (bf sent)))))

;;; untried: 12.2
(define (acronym sent)
  (if (null? (cdr sent)) (car sent) (word (first (car sent)) (acronym (cdr sent)))))

;;; untried: 12.2
(define (acronym sent) (apply word (map first (filter real-word? sent))))

;;; right: 12.4
(define (f sent)
  (if (empty? sent) '() (se (f (bf sent)) (first sent))))

;;; wrong: 12.4 | puts the first word
(define (f sent)
  (if (empty? sent) '() (se (first sent) (f (bf sent)))))

;;; untried: 12.4
(define (f x y) (+ x (* 2 y)))

;;; right: 12.5
(define (overstate wd)
  (cond ((number? wd) (* wd 2))
        ((equal? wd 'good) 'great)
        ((equal? wd 'bad) 'terrible)
        (else wd)))
(define (exaggerate sent)
  (if (empty? sent) '() (se (overstate (first sent)) (exaggerate (bf sent)))))

;;; wrong: 12.5 | The word bad
(define (overstate wd) (cond ((number? wd) (* wd 2)) ((equal? wd 'good) 'great) (else wd)))
(define (exaggerate sent)
  (if (empty? sent) '() (se (overstate (first sent)) (exaggerate (bf sent)))))

;;; wrong: 12.5 | After one change
(define (exaggerate sent)
  (cond ((empty? sent) '())
        ((number? (first sent)) (se (* 2 (first sent)) (bf sent)))
        ((equal? (first sent) 'good) (se 'great (bf sent)))
        ((equal? (first sent) 'bad) (se 'terrible (bf sent)))
        (else (se (first sent) (exaggerate (bf sent))))))

;;; wrong: 12.5 | The last word
(define (overstate wd)
  (if (number? wd) (* wd 2) (case wd ((good) 'great) ((bad) 'terrible) (else wd))))
(define (exaggerate sent)
  (if (empty? (bf sent)) sent (se (overstate (first sent)) (exaggerate (bf sent)))))

;;; right: 12.6
(define (points grade)
  (+ (case (first grade) ((a) 4) ((b) 3) ((c) 2) ((d) 1) ((f) 0))
     (case (last grade) ((+) 0.33) ((-) -0.33) (else 0))))
(define (total grades)
  (if (empty? grades) 0 (+ (points (first grades)) (total (bf grades)))))
(define (gpa grades)
  (/ (total grades) (count grades)))

;;; right: 12.6
(define (points grade)
  (+ (case (first grade) ((A) 4) ((B) 3) ((C) 2) ((D) 1) ((E) 0))
     (case (last grade) ((+) 1/3) ((-) -1/3) (else 0))))
(define (GPA grades)
  (let add ((left grades) (sum 0))
    (if (empty? left)
        (/ (round (/ (* 100. sum) (count grades))) 100)
        (add (bf left) (+ sum (points (first left)))))))

;;; wrong: 12.6 | same weight
(define (points grade) (- (length (member (first grade) '(a b c d f))) 1))
(define (gpa grades)
  (if (empty? (bf grades))
      (points (first grades))
      (/ (+ (points (first grades)) (gpa (bf grades))) 2)))

;;; wrong: 12.6 | low grade
(define (points grade) (case (first grade) ((a) 4) ((b) 3) ((c) 2) (else 0)))
(define (total grades) (if (empty? grades) 0 (+ (points (first grades)) (total (bf grades)))))
(define (gpa grades) (/ (total grades) (count grades)))

;;; wrong: 12.6 | failing grade
(define (points grade)
  (+ (case (first grade) ((a) 4) ((b) 3) ((c) 2) (else 1))
     (case (last grade) ((+) 0.33) ((-) -0.33) (else 0))))
(define (total grades) (if (empty? grades) 0 (+ (points (first grades)) (total (bf grades)))))
(define (gpa grades) (/ (total grades) (count grades)))

;;; right: 12.7
(define (spell-number n)
  (if (empty? n) '() (se (spell-digit (first n)) (spell-number (bf n)))))

;;; right: 12.7
(define (spell-number n)
  (if (< n 10)
      (spell-digit n)
      (se (spell-number (quotient n 10)) (spell-digit (remainder n 10)))))

;;; wrong: 12.7 | Every zero
(define (spell-number n)
  (if (or (empty? n) (= n 0)) '() (se (spell-digit (first n)) (spell-number (bf n)))))

;;; wrong: 12.7 | recursion
(define (spell-number n) (every spell-digit n))

;;; right: 12.8
(define (numbers sent)
  (cond ((empty? sent) '())
        ((number? (first sent)) (se (first sent) (numbers (bf sent))))
        (else (numbers (bf sent)))))

;;; wrong: 12.8 | The last word
(define (numbers sent)
  (cond ((empty? (bf sent)) '())
        ((number? (first sent)) (se (first sent) (numbers (bf sent))))
        (else (numbers (bf sent)))))

;;; right: 12.9
(define (real-words sent)
  (cond ((empty? sent) '())
        ((real-word? (first sent)) (se (first sent) (real-words (bf sent))))
        (else (real-words (bf sent)))))

;;; wrong: 12.9 | Only the nine
(define (real-words sent)
  (cond ((empty? sent) '())
        ((and (real-word? (first sent)) (> (count (first sent)) 2))
         (se (first sent) (real-words (bf sent))))
        (else (real-words (bf sent)))))

;;; right: 12.10
(define (remove wd sent)
  (cond ((empty? sent) '())
        ((equal? (first sent) wd) (remove wd (bf sent)))
        (else (se (first sent) (remove wd (bf sent))))))

;;; right: 12.10
(define (delete wd sent)
  (if (empty? sent) '() (se (if (equal? wd (first sent)) '() (first sent)) (delete wd (bf sent)))))

;;; wrong: 12.10 | The last word
(define (remove wd sent)
  (cond ((empty? (bf sent)) sent)
        ((equal? (first sent) wd) (remove wd (bf sent)))
        (else (se (first sent) (remove wd (bf sent))))))

;;; right: 12.11
(define (count things)
  (if (empty? things) 0 (+ 1 (count (bf things)))))
;;; survives: bf to bl in (bf things) | Either end will do.

;;; wrong: 12.11 | no procedure here calls itself
(define (my-count things)
  (if (empty? things) 0 (+ 1 (count (bf things)))))

;;; wrong: 12.11 | builtin length
(define (count things)
  (cond ((sentence? things) (length things))
        ((empty? things) 0)
        (else (+ 1 (count (bf things))))))

;;; wrong: 12.11 | on a word too
(define (count things)
  (if (null? things) 0 (+ 1 (count (bf things)))))

;;; untried: 12.11
(define (always-one anything) 1)
(define (count things) (apply + (every always-one things)))

;;; right: 12.12
(define (arabic numeral)
  (let ((value (roman-value (first numeral))))
    (cond ((empty? (bf numeral)) value)
          ((< value (roman-value (second numeral))) (- (arabic (bf numeral)) value))
          (else (+ (arabic (bf numeral)) value)))))
;;; survives: bf to bl in (bf numeral) | In the test for a single letter, either end will do.

;;; wrong: 12.12 | is subtracted if
(define (arabic numeral)
  (if (empty? numeral) 0 (+ (roman-value (first numeral)) (arabic (bf numeral)))))

;;; wrong: 12.12 | the two are equal
(define (arabic numeral)
  (let ((value (roman-value (first numeral))))
    (cond ((empty? (bf numeral)) value)
          ((> value (roman-value (second numeral))) (+ (arabic (bf numeral)) value))
          (else (- (arabic (bf numeral)) value)))))

;;; right: 12.13
(define (split-time left sizes names)
  (cond ((empty? sizes) '())
        ((< left (first sizes)) (split-time left (bf sizes) (bf names)))
        (else (se (quotient left (first sizes))
                  (first names)
                  (split-time (remainder left (first sizes)) (bf sizes) (bf names))))))
(define (describe-time seconds)
  (split-time seconds
              '(3155760000 31557600 604800 86400 3600 60 1)
              '(centuries years weeks days hours minutes seconds)))

;;; right: 12.13
(define (describe-time n)
  (define (part size unit)
    (let ((amount (floor (/ n size))))
      (se amount (if (= amount 1) unit (plural unit)) (describe-time (- n (* amount size))))))
  (define (plural unit) (if (equal? unit 'century) 'centuries (word unit 's)))
  (cond ((> n 3155760000) (part (* 36525 86400) 'century))
        ((> n 31557600) (part (* 365.25 86400) 'year))
        ((> n 604800) (part 604800 'week))
        ((> n 86400) (part 86400 'day))
        ((> n 3600) (part 3600 'hour))
        ((> n 60) (part 60 'minute))
        (else (se n (if (< n 2) 'second 'seconds)))))

;;; right: 12.13
(define (split-time left sizes names)
  (if (empty? sizes)
      '()
      (se (quotient left (first sizes))
          (first names)
          (split-time (remainder left (first sizes)) (bf sizes) (bf names)))))
(define (from-largest time) (if (= (first time) 0) (from-largest (cddr time)) time))
(define (describe-time seconds)
  (from-largest (split-time seconds
                            '(3155760000 31557600 604800 86400 3600 60 1)
                            '(centuries years weeks days hours minutes seconds))))

;;; wrong: 12.13 | exactly one unit
(define (describe-time n)
  (cond ((< n 60) (se n 'seconds))
        ((< 60 n 3600) (se (quotient n 60) 'minutes (describe-time (remainder n 60))))
        (else (error "no unit fits" n))))

;;; wrong: 12.13 | seconds are plural
(define (describe-time n)
  (if (< n 60)
      (se n 'second)
      (se (quotient n 60) 'minutes (describe-time (remainder n 60)))))

;;; wrong: 12.13 | describe-time 86399
(define (describe-time n)
  (cond ((< n 60) (se n 'seconds))
        ((or (< n 3600) (> n 36000)) (se (quotient n 60) 'minutes (describe-time (remainder n 60))))
        (else (se (quotient n 3600) 'hours (describe-time (remainder n 3600))))))

;;; untried: 12.13
(define (describe-time n)
  (if (< n 60) (se n 'seconds) (se (/ n 60.0) 'minutes)))

;;; wrong: 12.13 | after days is weeks
(define (split left sizes names)
  (cond ((empty? sizes) '())
        ((< left (first sizes)) (split left (bf sizes) (bf names)))
        (else (se (quotient left (first sizes))
                  (first names)
                  (split (remainder left (first sizes)) (bf sizes) (bf names))))))
(define (describe-time n)
  (split n '(86400 3600 60 1)
         '(days hours minutes seconds)))

;;; wrong: 12.13 | no months
(define (split left sizes names)
  (cond ((empty? sizes) '())
        ((< left (first sizes)) (split left (bf sizes) (bf names)))
        (else (se (quotient left (first sizes))
                  (first names)
                  (split (remainder left (first sizes)) (bf sizes) (bf names))))))
(define (describe-time n)
  (split n '(2592000 604800 86400 3600 60 1)
         '(months weeks days hours minutes seconds)))

;;; wrong: 12.13 | 365.25 days
(define (split left sizes names)
  (cond ((empty? sizes) '())
        ((< left (first sizes)) (split left (bf sizes) (bf names)))
        (else (se (quotient left (first sizes))
                  (first names)
                  (split (remainder left (first sizes)) (bf sizes) (bf names))))))
(define (describe-time n)
  (split n '(31536000 604800 86400 3600 60 1)
         '(years weeks days hours minutes seconds)))

;;; wrong: 12.13 | no decades
(define (split left sizes names)
  (cond ((empty? sizes) '())
        ((< left (first sizes)) (split left (bf sizes) (bf names)))
        (else (se (quotient left (first sizes))
                  (first names)
                  (split (remainder left (first sizes)) (bf sizes) (bf names))))))
(define (describe-time n)
  (split n '(315576000 31557600 604800 86400 3600 60 1)
         '(decades years weeks days hours minutes seconds)))

;;; wrong: 12.13 | A century is
(define (split left sizes names)
  (cond ((empty? sizes) '())
        ((< left (first sizes)) (split left (bf sizes) (bf names)))
        (else (se (quotient left (first sizes))
                  (first names)
                  (split (remainder left (first sizes)) (bf sizes) (bf names))))))
(define (describe-time n)
  (split n '(31557600 604800 86400 3600 60 1)
         '(years weeks days hours minutes seconds)))
