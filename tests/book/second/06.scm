;;; right: 6.3
(define (sign n) (if (> n 0) 'positive (if (zero? n) 'zero 'negative)))
(define (sign-new n)
  (cond ((positive? n) 'positive)
        ((negative? n) 'negative)
        ((zero? n) 'zero)))

;;; wrong: 6.3
; (sign 0.5) gives zero, not positive.
(define (sign n)
  (cond ((>= n 1) 'positive)
        ((< n 0) 'negative)
        (else 'zero)))

;;; right: 6.4
(define (utensil food) (cond ((not (equal? food 'chinese)) 'fork) (else 'chopsticks)))
(define (chinese? food) (member? food '(chinese)))
(define (utensil-new food) (if (not (chinese? food)) 'fork 'chopsticks))
(utensil-new 'thai)

;;; right: 6.5
(define (european-time t)
  (cond ((equal? t '(12 am)) 24)
        ((equal? t '(12 pm)) 12)
        (else (+ (first t) (if (equal? (second t) 'PM) 12 0)))))
(define (american-time h)
  (define (half) (if (<= 12 h 23) 'pm 'am))
  (if (<= 1 h 24)
      (se (+ 1 (remainder (- h 1) 12)) (half))
      (error "No such hour:" h)))

;;; wrong: 6.5
; (american-time 12) gives (0 pm), not (12 pm).
(define (european-time t)
  (cond ((equal? t '(12 am)) 24)
        ((equal? t '(12 pm)) 12)
        ((equal? (last t) 'am) (first t))
        (else (+ 12 (first t)))))
(define (american-time h)
  (cond ((= h 24) '(12 am))
        ((< h 12) (se h 'am))
        (else (se (- h 12) 'pm))))

;;; right: 6.6
(define (teen age) (member age '(13 14 15 16 17 18 19)))

;;; right: 6.6
(define (teen? age) (and (number? age) (> age 12) (< age 20) 'yes))
(teen? 'old)

;;; wrong: 6.6
; (teen? 130) gives #t, not #f.
(define (teen? age) (and (> age 12) (= (first age) 1)))

;;; right: 6.7
(define (kind n) (se (if (< n 0) 'negative 'positive) (if (integer? n) 'integer 'real)))
(define (type-of x)
  (cond ((boolean? x) 'boolean)
        ((list? x) 'sentence)
        ((number? x) (kind x))
        (else 'word)))

;;; right: 6.7
(define (type-of x)
  (cond ((number? x) (if (negative? x) "negative number" "positive number"))
        ((word? x) 'word)
        ((sentence? x) 'sentence)
        ((boolean? x) 'boolean)))
(type-of first)

;;; wrong: 6.7
; (type-of #f) gives no value, not boolean.
(define (type-of x)
  (cond ((number? x) 'number)
        ((word? x) 'word)
        ((sentence? x) 'sentence)
        (x 'boolean)))

;;; right: 6.8
(define (indef-article wd)
  (se (cond ((member? wd '(honest hour heir)) 'an)
            ((member? wd '(unit unicorn university)) 'a)
            ((vowel? (first wd)) 'an)
            (else 'a))
      wd))

;;; wrong: 6.8
; (indef-article 'yak) gives (an yak), not (a yak).
(define (indef-article wd)
  (if (member? (first wd) 'aeiouy) (se 'an wd) (se 'a wd)))

;;; right: 6.9
(define (this-many n thing) (se n (if (> n 1) (plural thing) thing)))
(show (this-many 0 'hen))

;;; right: 6.9
(define (thismany n thing)
  (cond ((< n 1) (se 'no (word thing 's)))
        ((= n 1) (se 1 thing))
        (else (se n (word thing 's)))))

;;; wrong: 6.9
; (thismany 2 'cat) gives (2 cat), not (2 cats).
(define (thismany n thing) (if (> n 2) (se n (plural thing)) (se n thing)))

;;; right: 6.10
(define (sort2 s) (se (min (first s) (second s)) (max (first s) (second s))))

;;; wrong: 6.10
; (sort2 '(4 4)) gives no value, not (4 4).
(define (sort2 s)
  (cond ((< (first s) (last s)) s)
        ((> (first s) (last s)) (se (last s) (first s)))))

;;; right: 6.11
(define (leap? y) (if (divisible? y 100) (divisible? y 400) (divisible? y 4)))
(define (valid_date? m d y)
  (define (days) (item m (se 31 (if (leap? y) 29 28) '(31 30 31 30 31 31 30 31 30 31))))
  (and (integer? m) (integer? d) (> y 0) (<= 1 m 12) (<= 1 d (days))))
(valid_date? 2 29 2000)

;;; wrong: 6.11
; (valid-date? 2 0 1996) gives #t, not #f.
(define (leap? y) (or (divisible? y 400) (and (divisible? y 4) (not (divisible? y 100)))))
(define (valid-date? m d y)
  (cond ((member? m '(1 3 5 7 8 10 12)) (<= 1 d 31))
        ((member? m '(4 6 9 11)) (<= 1 d 30))
        ((and (= m 2) (leap? y)) (<= d 29))
        ((= m 2) (<= 1 d 28))
        (else #f)))

;;; right: 6.12
(define (plural wd) (if (not (equal? 'y (last wd))) (word wd 's) (word (bl wd) 'ies)))
(define (plural2 wd)
  (cond ((equal? wd 'ox) 'oxen)
        ((equal? wd 'child) 'children)
        ((member? (last wd) 'xszo) (word wd 'es))
        ((equal? (last wd) 'f) (word (bl wd) 'ves))
        ((vowel? (last (bl wd))) (word wd 's))
        (else (plural wd))))

;;; wrong: 6.12
; (plural 'baby) gives babys, not babies.
(define (plural wd)
  (cond ((equal? (last wd) 'x) (word wd 'es))
        ((and (equal? (last wd) 'y) (not (vowel? (second wd))))
         (word (bl wd) 'ies))
        (else (word wd 's))))

;;; right: 6.13
(define (greet name) (se 'hi (first name) '(nice to see you)))
(define (surname name) (if (member? (last name) '(jr sr)) (last (bl name)) (last name)))
(define (greet2 name)
  (cond ((equal? name '(queen elizabeth)) '(hello your majesty))
        ((equal? name '(david livingstone)) '(dr livingstone i presume))
        ((equal? (first name) 'dr) (se '(hello dr) (surname name)))
        (else (se 'hello (first name)))))

;;; right: 6.13
(define (greet name)
  (cond ((member? (first name) '(king queen)) '("Hello" "Your" "Majesty"))
        ((member? 'livingstone name) '("Dr" "Livingstone" "I" presume?))
        ((equal? (last name) 'jr) (greet (bl name)))
        ((member? (first name) '(dr professor)) (se "Hello" (first name) (last name)))
        (else (se "Hello" (first name)))))

;;; wrong: 6.13
; (greet '(dr martin luther king jr)) gives (hello your majesty), not (hello dr king).
(define (greet name)
  (cond ((or (member? 'king name) (member? 'queen name)) '(hello your majesty))
        ((equal? (last name) 'livingstone) '(dr livingstone i presume?))
        ((equal? (last name) 'jr) (greet (bl name)))
        ((equal? (first name) 'dr) (se '(hello dr) (last name)))
        (else (se 'hello (first name)))))

;;; right: 6.14
(define day 86400)
(define year (* 360 day))
(define (describe-time s)
  (define (in size unit) (se (/ s size 1.0) unit))
  (cond ((<= s 60) (se s 'second))
        ((<= s 3600) (in 60 'minute))
        ((<= s day) (in 3600 'hour))
        ((<= s (* 7 day)) (in day 'day))
        ((<= s (* 28 day)) (in (* 7 day) 'week))
        ((<= s year) (in (* 28 day) 'month))
        ((<= s (* 10 year)) (in year 'year))
        ((<= s (* 100 year)) (in (* 10 year) 'decade))
        ((<= s (* 1000 year)) (in (* 100 year) 'century))
        (else (in (* 1000 year) 'millennium))))

;;; right: 6.14
(define (thismany n thing)
  (se n (cond ((= n 1) thing) ((equal? thing 'day) 'days) (else (plural thing)))))
(define (describe-time s)
  (cond ((>= s 3153600000) (thismany (/ s 3153600000) 'century))
        ((>= s 86400) (thismany (/ s 86400) 'day))
        ((>= s 3600) (thismany (/ s 3600) 'hour))
        ((>= s 60) (thismany (/ s 60) 'minute))
        (else (thismany s 'second))))

;;; wrong: 6.14
; (describe-time 7200) gives (20 hours), not (2 hours).
(define (describe-time s)
  (cond ((< s 60) (se s 'seconds))
        ((< s 3600) (se (/ s 60) 'minutes))
        ((< s 86400) (se (/ s 360) 'hours))
        ((< s 31557600) (se (/ s 86400) 'days))
        ((< s 3155760000) (se (/ s 31557600) 'years))
        (else (se (/ s 3155760000) 'centuries))))
