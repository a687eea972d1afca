;;; right: 12.1
(define (addup s) (if (= (count s) 1) (last s) (+ (last s) (addup (bl s)))))
(define (addup-2 s) (if (empty? s) 0 (+ (last s) (addup-2 (bl s)))))

;;; wrong: 12.1
; (addup2 '(7)) is an error, not 7.
(define (addup s) (if (empty? (bl s)) (last s) (+ (last s) (addup (bl s)))))
(define (addup2 s) (if (empty? s) 0 (+ (first s) (addup (bf s)))))

;;; right: 12.2
(define (acronym s) (if (empty? (bf s)) (last s) (word (first (first s)) (acronym (bf s)))))
(define (acronym-better s)
  (if (empty? (bf s)) (first (last s)) (word (acronym-better (bl s)) (first (last s)))))

;;; right: 12.2
(define (acronym s)
  (cond ((empty? s) "")
        ((real-word? (first s)) (word (first (first s)) (acronym (bf s))))
        (else (acronym (bf s)))))

;;; right: 12.4
(define (f s)
  (define (move from to) (if (null? from) to (move (cdr from) (cons (car from) to))))
  (move s '()))

;;; untried: 12.4
; (f '(a b c)) gives (b c a), not (c b a).
(define (f s) (if (empty? s) '() (se (bf s) (first s))))

;;; right: 12.5
(define (bigger w)
  (cond ((number? w) (* w 2)) ((equal? w 'good) 'great) ((equal? w 'bad) 'terrible)
        ((equal? w 'nice) 'wonderful) ((equal? w 'small) 'tiny) (else w)))
(define (exaggerate s)
  (if (empty? (bf s)) (se (bigger (first s))) (se (exaggerate (bl s)) (bigger (last s)))))

;;; wrong: 12.5
; (exaggerate '(bad 3 hens)) gives (terrible 3 hens), not (terrible 6 hens).
(define (exaggerate s)
  (cond ((empty? s) '())
        ((number? (first s)) (se (* 2 (first s)) (exaggerate (bf s))))
        ((equal? (first s) 'good) (se 'great (exaggerate (bf s))))
        ((equal? (first s) 'bad) (se 'terrible (bf s)))
        (else (se (first s) (exaggerate (bf s))))))

;;; right: 12.6
(define (base-grade letter scale)
  (if (equal? letter (first scale)) 0 (+ 1 (base-grade letter (bf scale)))))
(define (points g)
  (+ (base-grade (first g) '(E D C B A))
     (cond ((equal? (last g) '+) 1/3) ((equal? (last g) '-) -1/3) (else 0))))
(define (total s) (if (empty? s) 0 (+ (points (first s)) (total (bf s)))))
(define (GPA s) (/ (round (/ (* 100.0 (total s)) (count s))) 100))

;;; wrong: 12.6
; (gpa '(a f)) gives 5/2, not 2.
(define (points g)
  (+ (cond ((member? 'a g) 4) ((member? 'b g) 3) ((member? 'c g) 2) (else 1))
     (cond ((member? '+ g) .33) ((member? '- g) -.33) (else 0))))
(define (total s) (if (empty? s) 0 (+ (points (first s)) (total (bf s)))))
(define (gpa s) (/ (total s) (count s)))

;;; right: 12.7
(define (spell-number n)
  (if (< n 10)
      (spell-digit n)
      (se (spell-number (quotient n 10)) (spell-digit (remainder n 10)))))

;;; wrong: 12.7
; (spell-number 300) gives (three), not (three zero zero).
(define (spell-number n)
  (if (or (empty? n) (= n 0)) '() (se (spell-digit (first n)) (spell-number (bf n)))))

;;; right: 12.8
(define (if-number w) (if (number? w) (se w) '()))
(define (numbers s)
  (if (empty? (bf s)) (if-number (first s)) (se (if-number (first s)) (numbers (bf s)))))

;;; wrong: 12.8
; (numbers '(2.5 hens)) gives (), not (2.5).
(define (numbers s)
  (cond ((empty? s) '())
        ((integer? (first s)) (se (first s) (numbers (bf s))))
        (else (numbers (bf s)))))

;;; right: 12.9
(define (real-words s)
  (se (if (real-word? (first s)) (first s) '())
      (if (empty? (bf s)) '() (real-words (bf s)))))
(real-words '(a day in the sun))

;;; wrong: 12.9
; (real-words '(tea with jam)) gives (tea with jam), not (tea jam).
(define (real-word? w) (not (member? w '(a an the in of and for to))))
(define (real-words s)
  (cond ((empty? s) '())
        ((real-word? (first s)) (se (first s) (real-words (bf s))))
        (else (real-words (bf s)))))

;;; right: 12.10
(define (delete w s)
  (cond ((not (member? w s)) s)
        ((equal? w (last s)) (delete w (bl s)))
        (else (se (delete w (bl s)) (last s)))))

;;; wrong: 12.10
; (remove 'red '(red fox red)) gives (fox red), not (fox).
(define (remove w s)
  (cond ((empty? s) '())
        ((equal? w (first s)) (bf s))
        (else (se (first s) (remove w (bf s))))))

;;; right: 12.11
(define (count-rec x)
  (define (tally x n) (if (empty? x) n (tally (bl x) (+ n 1))))
  (tally x 0))
(= (count-rec 'hen) (count 'hen))

;;; right: 12.11
(define (count x) (if (or (equal? x "") (equal? x '())) 0 (+ (count (bf x)) 1)))
(trace count)

;;; wrong: 12.11
; (my-count "") is an error, not 0.
(define (my-count x)
  (cond ((null? x) 0) ((empty? (bf x)) 1) (else (+ 1 (my-count (bf x))))))

;;; right: 12.12
(define (arabic wd)
  (define (back wd right)
    (let ((v (roman-value (last wd))))
      (+ (if (< v right) (- v) v)
         (if (empty? (bl wd)) 0 (back (bl wd) v)))))
  (back wd 0))
(arabic 'MCMLXXI)

;;; wrong: 12.12
; (arabic 'xliv) gives 36, not 44.
(define (arabic wd)
  (cond ((empty? wd) 0)
        ((empty? (bf wd)) (roman-value wd))
        ((< (roman-value (first wd)) (roman-value (second wd)))
         (- (roman-value (second wd)) (roman-value (first wd)) (arabic (bf (bf wd)))))
        (else (+ (roman-value (first wd)) (arabic (bf wd))))))

;;; right: 12.13
(define (describe-time s) (if (< s 60) (se s 'seconds) (se (/ s 60.0) 'minutes)))
(define (split s sizes names)
  (if (empty? sizes)
      '()
      (se (quotient s (first sizes)) (first names)
          (split (remainder s (first sizes)) (bf sizes) (bf names)))))
(define (trim s) (if (= (first s) 0) (trim (bf (bf s))) s))
(define (describe-time-recursive s)
  (trim (split s '(3155760000 31557600 604800 86400 3600 60 1)
               '(centuries years weeks days hours minutes seconds))))

;;; right: 12.13
(define (plural wd) (if (equal? wd 'century) 'centuries (word wd 's)))
(define (thismany n unit) (se n (if (= n 1) unit (plural unit))))
(define (describe-time s)
  (define (part size unit)
    (se (thismany (quotient s size) unit) (describe-time (remainder s size))))
  (cond ((= s 0) '())
        ((> s 3155760000) (part 3155760000 'century))
        ((> s 31557600) (part 31557600 'year))
        ((> s 604800) (part 604800 'week))
        ((> s 86400) (part 86400 'day))
        ((> s 3600) (part 3600 'hour))
        ((> s 60) (part 60 'minute))
        (else (thismany s 'second))))

;;; wrong: 12.13
; (describe-time 3605) gives (1 hours), and loses the 5 seconds.
(define (split s sizes names started)
  (cond ((empty? sizes) '())
        ((< s (first sizes)) (if started '() (split s (bf sizes) (bf names) #f)))
        (else (se (quotient s (first sizes)) (first names)
                  (split (remainder s (first sizes)) (bf sizes) (bf names) #t)))))
(define (describe-time s)
  (split s '(3155760000 31557600 604800 86400 3600 60 1)
         '(centuries years weeks days hours minutes seconds) #f))
