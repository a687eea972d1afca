;;; right: 14.1
(define (remove-once w s)
  (if (equal? w (last s)) (bl s) (se (remove-once w (bl s)) (last s))))
(remove-once 'b '(a b c b))

;;; wrong: 14.1
; (remove-once 'red '(a red fox)) gives (fox), not (a fox).
(define (remove-once w s)
  (cond ((empty? s) '()) ((equal? w (first s)) (bf s)) (else (remove-once w (bf s)))))

;;; right: 14.2
(define (up wd) (if (= (count wd) 1) wd (se (up (bl wd)) wd)))
(trace up)
(up 'town)

;;; wrong: 14.2
; (up 'lamp) gives ("" l la lam lamp), with an empty word in front.
(define (up wd) (if (empty? wd) wd (se (up (bl wd)) wd)))

;;; right: 14.3
(define (remdup s)
  (cond ((empty? (bf s)) s)
        ((member? (last s) (bl s)) (remdup (bl s)))
        (else (se (remdup (bl s)) (last s)))))

;;; right: 14.3
(define (remdup s)
  (let loop ((s s) (kept '()))
    (cond ((empty? s) kept)
          ((member? (first s) (bf s)) (loop (bf s) kept))
          (else (loop (bf s) (se kept (first s)))))))

;;; wrong: 14.3
; (remdup '(a b a c a)) gives (a b c a), with a twice.
(define (remove-once w s)
  (cond ((empty? s) '())
        ((equal? w (first s)) (bf s))
        (else (se (first s) (remove-once w (bf s))))))
(define (remdup s)
  (if (empty? s) '() (se (first s) (remdup (remove-once (first s) (bf s))))))

;;; right: 14.4
(define (odd s) (if (<= (count s) 2) (first s) (se (first s) (odd (bf (bf s))))))

;;; right: 14.4
(define (odds s) (if (empty? s) '() (se (first s) (evens (bf s)))))
(define (evens s) (if (empty? s) '() (odds (bf s))))

;;; wrong: 14.4
; (odds '(we fed the hen)) gives (fed hen), not (we the).
(define (odds s)
  (cond ((empty? s) '())
        ((odd? (count s)) (se (first s) (odds (bf s))))
        (else (odds (bf s)))))

;;; right: 14.5
(define (letters wd) (if (empty? wd) 0 (+ 1 (letters (bf wd)))))
(define (letter-count s)
  (if (empty? (bf s)) (letters (first s)) (letter-count (se (word (first s) (second s)) (bf (bf s))))))

;;; right: 14.6
(define (x_member? x whole)
  (and (not (empty? whole)) (or (equal? x (last whole)) (x_member? x (bl whole)))))
(equal? (x_member? 'a 'cat) (member? 'a 'cat))

;;; wrong: 14.6
; (member2? 'z 'cat) is an error, not #f.
(define (member2? x whole)
  (cond ((null? whole) #f) ((equal? x (first whole)) #t) (else (member2? x (bf whole)))))

;;; right: 14.7
(define (differences s)
  (let ((d (- (second s) (first s))))
    (if (= (count s) 2) (se d) (se d (differences (bf s))))))

;;; wrong: 14.7
; (differences '(5 2)) gives (3), not (-3).
(define (differences s)
  (if (empty? (bf s)) '() (se (abs (- (first s) (second s))) (differences (bf s)))))

;;; right: 14.8
(define (s-expand s)
  (cond ((empty? (bf s)) (first s))
        ((not (number? (first s))) (se (first s) (s-expand (bf s))))
        ((<= (first s) 1) (se (s-expand (bf s))))
        (else (se (second s) (s-expand (se (- (first s) 1) (bf s)))))))

;;; right: 14.8
(define (copies n w) (if (= n 0) '() (se w (copies (- n 1) w))))
(define (expand s)
  (cond ((empty? s) s)
        ((number? (first s)) (se (copies (first s) (second s)) (expand (bf (bf s)))))
        (else (se (first s) (expand (bf s))))))

;;; wrong: 14.8
; (expand '(2 hens)) gives (hens hens hens), not (hens hens).
(define (copies n w) (if (= n 0) '() (se w (copies (- n 1) w))))
(define (expand s)
  (cond ((empty? s) s)
        ((number? (first s)) (se (copies (first s) (second s)) (expand (bf s))))
        (else (se (first s) (expand (bf s))))))

;;; right: 14.9
(define (location w s)
  (cond ((not (member? w s)) #f)
        ((member? w (bl s)) (location w (bl s)))
        (else (count s))))

;;; wrong: 14.9
; (location 'a '(a b a)) gives 3, not 1.
(define (location w s)
  (cond ((empty? s) #f) ((equal? w (last s)) (count s)) (else (location w (bl s)))))

;;; right: 14.10
(define (count-adjecent-duplicates s)
  (define (walk before rest)
    (if (empty? rest)
        0
        (+ (if (equal? before (first rest)) 1 0) (walk (first rest) (bf rest)))))
  (walk (first s) (bf s)))

;;; wrong: 14.10
; (count-adjacent-duplicates '(c c c)) gives 1, not 2.
(define (count-adjacent-duplicates s)
  (cond ((< (count s) 2) 0)
        ((equal? (first s) (second s)) (+ 1 (count-adjacent-duplicates (bf (bf s)))))
        (else (count-adjacent-duplicates (bf s)))))

;;; right: 14.11
(define (remove-adjacent-duplicates s)
  (if (empty? (bf s))
      s
      (let ((rest (remove-adjacent-duplicates (bf s))))
        (if (equal? (first s) (first rest)) rest (se (first s) rest)))))

;;; right: 14.12
(define (progressive-squares? s)
  (cond ((< (count s) 2) #f)
        ((not (= (square (first s)) (second s))) #f)
        (else (or (= (count s) 2) (progressive-squares? (bf s))))))

;;; wrong: 14.12
; (progressive-squares? '(2 4 5 25)) gives #t, not #f.
(define (progressive-squares? s)
  (or (< (count s) 2)
      (and (= (square (first s)) (second s)) (progressive-squares? (bf (bf s))))))

;;; right: 14.13
(define (turn wd) (word (bf wd) (first wd)))
(define (pigl wd) (if (not (vowel? (first wd))) (pigl (turn wd)) (word wd 'ay)))
(define (robust-pigl wd) (if (has-vowel? wd) (pigl wd) (word wd 'ay)))

;;; right: 14.13
(define (pigl wd)
  (define (go front rest)
    (if (or (empty? rest) (vowel? (first rest))
            (and (equal? (first rest) 'y) (not (empty? front))))
        (word rest front 'ay)
        (go (word front (first rest)) (bf rest))))
  (go "" wd))

;;; wrong: 14.13
; (pigl 'nth) gives hntay, not nthay.
(define (pigl wd)
  (define (go wd left)
    (if (or (= left 1) (vowel? (first wd)))
        (word wd 'ay)
        (go (word (bf wd) (first wd)) (- left 1))))
  (go wd (count wd)))

;;; right: 14.14
(define (shape s) (if (empty? (bf s)) (se (count (first s))) (se (count (first s)) (shape (bf s)))))
(define (same-shape? a b) (equal? (shape a) (shape b)))

;;; wrong: 14.14
; (same-shape? '(a bb) '(c dd e)) gives #t, not #f.
(define (same-shape? a b)
  (cond ((empty? a) #t)
        ((empty? b) #f)
        (else (and (= (count (first a)) (count (first b))) (same-shape? (bf a) (bf b))))))

;;; right: 14.15
(define (insert n s)
  (if (or (empty? s) (< n (first s))) (se n s) (se (first s) (insert n (bf s)))))
(define (merge-sorted-lists a b)
  (if (empty? (bf a)) (insert (first a) b) (merge-sorted-lists (bf a) (insert (first a) b))))

;;; wrong: 14.15
; (merge '(1 3) '(3 4)) gives (1 3 4), not (1 3 3 4).
(define (merge a b)
  (cond ((empty? a) b)
        ((empty? b) a)
        ((< (first a) (first b)) (se (first a) (merge (bf a) b)))
        ((> (first a) (first b)) (se (first b) (merge a (bf b))))
        (else (se (first a) (merge (bf a) (bf b))))))

;;; right: 14.16
(define (sounded? c) (or (vowel? c) (equal? c 'y)))
(define (runs wd inside?)
  (cond ((empty? wd) 0)
        ((not (sounded? (first wd))) (runs (bf wd) #f))
        (else (+ (if inside? 0 1) (runs (bf wd) #t)))))
(define (silent-e? wd)
  (and (> (count wd) 3) (equal? (last wd) 'e)
       (not (vowel? (last (bl wd)))) (vowel? (last (bl (bl wd))))))
(define (syllables wd) (max 1 (runs (if (silent-e? wd) (bl wd) wd) #f)))

;;; wrong: 14.16
; (syllables 'igloo) gives 1, not 2.
(define (syllables wd)
  (cond ((< (count wd) 2) 0)
        ((and (not (vowel? (first wd))) (vowel? (second wd))) (+ 1 (syllables (bf wd))))
        (else (syllables (bf wd)))))
