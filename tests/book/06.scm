;;; right: 6.3
(define (sign n)
  (cond ((negative? n) 'negative)
        ((zero? n) 'zero)
        (else 'positive)))

;;; right: 6.3
(define (sign n) (if (zero? n) 'zero (if (> n 0) 'positive 'negative)))
(define (sign-new n)
  (cond ((negative? n) 'negative)
        ((zero? n) 'zero)
        (else 'positive)))

;;; wrong: 6.3 | case of its own
(define (sign n)
  (cond ((negative? n) 'negative)
        (else 'positive)))

;;; untried: 6.3
(define (sign n) (if (zero? n) 'zero (if (> n 0) 'positive 'negative)))

;;; right: 6.4
(define (utensil food) (if (equal? food 'chinese) 'chopsticks 'fork))

;;; wrong: 6.4 | spelling
(define (utensil food) (if (equal? food 'chinese) 'chopstick 'fork))

;;; untried: 6.4
(define (utensil food) (cond ((not (equal? food 'chinese)) 'fork) (else 'chopsticks)))

;;; right: 6.5
;;; survives: = to <= in (= hour 12) | The smaller hours have been dealt with.
(define (european-time time)
  (cond ((equal? time '(12 am)) 24)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((< hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | calls midnight 24
(define (european-time time)
  (cond ((equal? time '(12 am)) 0)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((< hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | 12 am is midnight
(define (european-time time)
  (cond ((equal? time '(12 am)) 12)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((< hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | 12 pm is noon
(define (european-time time)
  (cond ((equal? time '(12 am)) 24)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((< hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | 24 is midnight
(define (european-time time)
  (cond ((equal? time '(12 am)) 24)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 pm))
        ((< hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | 12 is noon
(define (european-time time)
  (cond ((equal? time '(12 am)) 24)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((<= hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | as one sentence
(define (european-time time half)
  (cond ((equal? time '(12 am)) 24)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((< hour 12) (se hour 'am))
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; wrong: 6.5 | of the morning
(define (european-time time)
  (cond ((equal? time '(12 am)) 24)
        ((equal? time '(12 pm)) 12)
        ((equal? (last time) 'am) (first time))
        (else (+ (first time) 12))))
(define (american-time hour)
  (cond ((= hour 24) '(12 am))
        ((< hour 12) (se hour) 'am)
        ((= hour 12) '(12 pm))
        (else (se (- hour 12) 'pm))))

;;; right: 6.6
(define (teen? n) (<= 13 n 19))

;;; right: 6.6
(define (teen n) (member n '(13 14 15 16 17 18 19)))

;;; wrong: 6.6 | Both ends
(define (teen? n) (< 12 n 19))

;;; wrong: 6.6 | Both ends
(define (teen? n) (< 13 n 20))

;;; right: 6.6 | short of 13
(define (teen? n) (< 12 n 20))

;;; right: 6.7
;;; survives: number misspelt in ((number? thing) 'number) | A number may have any type of its own.
(define (type-of thing)
  (cond ((number? thing) 'number)
        ((word? thing) 'word)
        ((sentence? thing) 'sentence)
        (else 'boolean)))

;;; right: 6.7
(define (type-of thing)
  (cond ((number? thing) (if (> thing 0) '(positive number) "other number"))
        ((word? thing) 'word)
        ((sentence? thing) 'sentence)
        (else 'boolean)))

;;; wrong: 6.7 | order of your tests
(define (type-of thing)
  (cond ((word? thing) 'word)
        ((number? thing) 'number)
        ((sentence? thing) 'sentence)
        (else 'boolean)))

;;; right: 6.8
(define (indef-article wd)
  (se (if (member? (first wd) '(a e i o u)) 'an 'a) wd))

;;; right: 6.8
(define (indef-article wd)
  (se (if (vowel? (first wd)) 'an 'a) wd))

;;; wrong: 6.8 | five vowels
(define (indef-article wd)
  (se (if (member? (first wd) '(a e i o)) 'an 'a) wd))

;;; right: 6.9
;;; survives: = to <= in (= n 1) | It differs only below 1.
(define (thismany n noun) (se n (if (= n 1) noun (plural noun))))

;;; wrong: 6.9 | Two is enough
(define (thismany n noun) (se n (if (<= n 2) noun (plural noun))))

;;; right: 6.10
(define (sort2 pair)
  (se (min (first pair) (last pair)) (max (first pair) (last pair))))

;;; wrong: 6.10 | one sentence
(define (sort2 a b) (se (min a b) (max a b)))

;;; wrong: 6.10 | may be equal
(define (sort2 pair)
  (cond ((< (first pair) (last pair)) pair)
        ((> (first pair) (last pair)) (se (last pair) (first pair)))))

;;; untried: 6.10
(define (sort words)
  (if (empty? words)
      '()
      (let ((least (accumulate (lambda (a b) (if (before? a b) a b)) words)))
        (se least (sort (keep (lambda (w) (not (equal? w least))) words))))))

;;; right: 6.11
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | month comes first
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? day month year)
  (and (<= 1 month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | 1996 is a multiple
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 400)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | multiple of 400, so
(define (leap? year)
  (and (divisible? year 4) (not (divisible? year 100))))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | ordinary days
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= (if (= month 2) 28 1) day (days-in month year))))

;;; wrong: 6.11 | from 1 to 12
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | from 1 to 12
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | start at 1
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= day (days-in month year))))

;;; wrong: 6.11 | only 29 days
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 9 11)) 30)
        ((= month 2) (if (leap? year) 30 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | September has 30
(define (leap? year)
  (divisible? year (if (divisible? year 100) 400 4)))
(define (days-in month year)
  (cond ((member? month '(4 6 10 11)) 30)
        ((= month 2) (if (leap? year) 29 28))
        (else 31)))
(define (valid-date? month day year)
  (and (<= 1 month 12) (<= 1 day (days-in month year))))

;;; wrong: 6.11 | three separate numbers
(define (valid-date? date) (<= 1 (first date) 12))

;;; right: 6.12
;;; survives: equal? to member? in (equal? (last noun) 'x) | For one letter they are the same.
;;; survives: equal? to member? in (equal? (last noun) 'y) | For one letter they are the same.
(define (plural noun)
  (cond ((equal? (last noun) 'x) (word noun 'es))
        ((and (equal? (last noun) 'y) (not (vowel? (last (bl noun)))))
         (word (bl noun) 'ies))
        (else (word noun 's))))

;;; right: 6.12
(define (plural2 noun)
  (cond ((member? (last noun) 'xsz) (word noun 'es))
        ((vowel? (last (bl noun))) (word noun 's))
        (else (plural noun))))

;;; wrong: 6.12 | any vowel
(define (plural noun)
  (cond ((equal? (last noun) 'x) (word noun 'es))
        ((and (equal? (last noun) 'y) (not (equal? (last (bl noun)) 'o)))
         (word (bl noun) 'ies))
        (else (word noun 's))))

;;; wrong: 6.12 | any vowel
(define (plural noun)
  (cond ((equal? (last noun) 'x) (word noun 'es))
        ((and (equal? (last noun) 'y) (not (member? (last (bl noun)) 'aeo)))
         (word (bl noun) 'ies))
        (else (word noun 's))))

;;; wrong: 6.12 | old rule
(define (plural noun) (word noun (if (equal? (last noun) 'x) 'es 's)))

;;; wrong: 6.12 | there is no else
(define (plural noun)
  (cond ((equal? (last noun) 'x) (word noun 'es))
        ((and (equal? (last noun) 'y) (not (vowel? (last (bl noun)))))
         (word (bl noun) 'ies))
        ((equal? (last noun) 'y) (word noun 's))))

;;; untried: 6.12
(define (plural noun)
  (case (last noun) ((y) (word (bl noun) 'ies)) (else (word noun 's))))

;;; untried: 6.12
(define (plural noun) (word noun 's))

;;; wrong: 6.12 | very end
(define (plural noun)
  (cond ((member? 'x noun) (word noun 'es))
        ((and (equal? (last noun) 'y) (not (vowel? (last (bl noun))))) (word (bl noun) 'ies))
        (else (word noun 's))))

;;; wrong: 6.12 | Follow an ordinary noun
(define (plural noun)
  (word noun (or (and (equal? (last noun) 'x) 'es) (and (equal? (last noun) 'y) 's))))

;;; right: 6.13
;;; survives: presume? misspelt in ((equal? name '(david livingstone)) '(dr living... | The question mark may be left off.
(define (surname name)
  (last (if (equal? (last name) 'jr) (bl name) name)))
(define (greet name)
  (cond ((equal? name '(david livingstone)) '(dr livingstone i presume?))
        ((equal? (first name) 'queen) '(hello your majesty))
        ((equal? (first name) 'dr) (se '(hello dr) (surname name)))
        (else (se 'hello (first name)))))

;;; right: 6.13
(define (surname name)
  (last (if (equal? (last name) 'jr) (bl name) name)))
(define (greet name)
  (cond ((equal? name '(david livingstone)) '(dr livingstone i presume))
        ((equal? (first name) 'queen) '(hello your majesty))
        ((equal? (first name) 'dr) (se '(hello dr) (surname name)))
        (else (se "Hello" (first name)))))

;;; wrong: 6.13 | not always the surname
(define (surname name)
  (last (if (equal? (last name) 'jr) (bl name) name)))
(define (greet name)
  (cond ((equal? name '(david livingstone)) '(dr livingstone i presume?))
        ((equal? (first name) 'queen) '(hello your majesty))
        ((equal? (first name) 'dr) (se '(hello dr) (last name)))
        (else (se 'hello (first name)))))

;;; wrong: 6.13 | plain name
(define (surname name)
  (last (if (equal? (last name) 'jr) (bl name) name)))
(define (greet name)
  (cond ((equal? name '(david livingstone)) '(dr livingstone i presume?))
        ((equal? (first name) 'queen) '(hello your majesty))
        ((equal? (first name) 'dr) (se '(hello dr) (surname name)))
        (else (se '(how nice to see you) (first name)))))

;;; wrong: 6.13 | still needs a greeting
(define (surname name)
  (last (if (equal? (last name) 'jr) (bl name) name)))
(define (greet name)
  (cond ((equal? name '(david livingstone)) '(dr livingstone i presume?))
        ((equal? (first name) 'queen) '(hello your majesty))
        ((equal? (first name) 'dr) (se '(hello dr) (surname name)))
        ((equal? (first name) 'john) (se 'hello (first name)))))

;;; untried: 6.13
(define (greet name) (se '(how nice to see you) (first name)))

;;; wrong: 6.13 | with no title
(define (greet name)
  (se 'hello (cond ((equal? (first name) 'dr) (se 'dr (last name)))
                   ((equal? (first name) 'queen) '(your majesty)))))

;;; right: 6.14
;;; survives: 31557600 to 31557601 in (/ seconds 31557600) | The difference is too small to matter.
;;; survives: 31557600 to 31557601 in (< seconds 31557600) | Either unit will do there.
;;; survives: 3155760000 to 3155760001 in (/ seconds 3155760000) | The difference is too small to matter.
;;; survives: 3155760000 to 3155760001 in (< seconds 3155760000) | Either unit will do there.
;;; survives: 3600 to 3601 in (/ seconds 3600) | The difference is too small to matter.
;;; survives: 3600 to 3601 in (< seconds 3600) | Either unit will do there.
;;; survives: 60 to 61 in (< seconds 60) | Either unit will do there.
;;; survives: 86400 to 86401 in (/ seconds 86400) | The difference is too small to matter.
;;; survives: 86400 to 86401 in (< seconds 86400) | Either unit will do there.
;;; survives: < to <= in (< seconds 31557600) | Either unit will do there.
;;; survives: < to <= in (< seconds 3155760000) | Either unit will do there.
;;; survives: < to <= in (< seconds 3600) | Either unit will do there.
;;; survives: < to <= in (< seconds 60) | Either unit will do there.
;;; survives: < to <= in (< seconds 86400) | Either unit will do there.
;;; survives: centuries misspelt in (se (/ seconds 3155760000) 'centuries) | Only the start of a unit counts.
;;; survives: days misspelt in (se (/ seconds 86400) 'days) | The singular will do.
;;; survives: hours misspelt in (se (/ seconds 3600) 'hours) | The singular will do.
;;; survives: minutes misspelt in (se (/ seconds 60) 'minutes) | The singular will do.
;;; survives: seconds misspelt in (se seconds 'seconds) | The singular will do.
;;; survives: years misspelt in (se (/ seconds 31557600) 'years) | The singular will do.
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< seconds 3600) (se (/ seconds 60) 'minutes))
        ((< seconds 86400) (se (/ seconds 3600) 'hours))
        ((< seconds 31557600) (se (/ seconds 86400) 'days))
        ((< seconds 3155760000) (se (/ seconds 31557600) 'years))
        (else (se (/ seconds 3155760000) 'centuries))))

;;; right: 6.14
;;; with: 6.9
(define (describe-time seconds)
  (let climb ((amount (* 1.0 seconds))
              (units '(second minute hour day month year decade century))
              (steps '(60 60 24 30 12 10 10)))
    (if (or (empty? steps) (<= amount (first steps)))
        (thismany amount (first units))
        (climb (/ amount (first steps)) (bf units) (bf steps)))))

;;; right: 6.14
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< seconds 3600) (se (/ seconds 60) 'minutes))
        ((< seconds 86400) (se (/ seconds 3600) 'hours))
        ((< seconds 31557600) (se (/ seconds 86400) 'days))
        ((< seconds 3155760000) (se (/ seconds 31557600) 'years))
        (else (se (/ seconds 31557600) 'years))))

;;; wrong: 6.14 | A day or more
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< seconds 3600) (se (/ seconds 60) 'minutes))
        ((< seconds 86400) (se (/ seconds 3600) 'hours))
        ((< seconds 31557600) #f)
        ((< seconds 3155760000) (se (/ seconds 31557600) 'years))
        (else (se (/ seconds 3155760000) 'centuries))))

;;; wrong: 6.14 | seconds in each
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< seconds 3600) (se (/ seconds 60) 'minutes))
        ((< seconds 86400) (se (/ seconds 3600) 'hours))
        ((< seconds 31557600) (se (/ seconds 259200.0) 'months))
        ((< seconds 3155760000) (se (/ seconds 31557600) 'years))
        (else (se (/ seconds 3155760000) 'centuries))))

;;; wrong: 6.14 | 365.25 days
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< seconds 3600) (se (/ seconds 60) 'minutes))
        ((< seconds 86400) (se (/ seconds 3600) 'hours))
        ((< seconds 29030400) (se (/ seconds 86400) 'days))
        ((< seconds 2903040000) (se (/ seconds 29030400) 'years))
        (else (se (/ seconds 2903040000) 'centuries))))

;;; wrong: 6.14 | exactly one unit
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< 60 seconds 3600) (se (/ seconds 60) 'minutes))
        ((< 3600 seconds 86400) (se (/ seconds 3600) 'hours))
        ((< 86400 seconds 31557600) (se (/ seconds 86400) 'days))
        ((< 31557600 seconds 3155760000) (se (/ seconds 31557600) 'years))
        (else (se (/ seconds 3155760000) 'centuries))))

;;; wrong: 6.14 | keep its fraction
(define (describe-time seconds)
  (cond ((< seconds 60) (se seconds 'seconds))
        ((< seconds 3600) (se (quotient seconds 60) 'minutes))
        ((< seconds 86400) (se (quotient seconds 3600) 'hours))
        ((< seconds 31557600) (se (quotient seconds 86400) 'days))
        ((< seconds 3155760000) (se (quotient seconds 31557600) 'years))
        (else (se (quotient seconds 3155760000) 'centuries))))

;;; untried: 6.14
(define (describe-time n)
  (cond ((< n 60) (se n 'seconds))
        ((< n 3600) (se (quotient n 60) 'minutes (describe-time (remainder n 60))))
        (else (se (quotient n 3600) 'hours (describe-time (remainder n 3600))))))
