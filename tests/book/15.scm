;;; right: 15.1
(define (to-binary n)
  (if (< n 2) n (word (to-binary (quotient n 2)) (remainder n 2))))

;;; right: 15.1
(define (to-binary n)
  (if (= n 0) "" (word (to-binary (quotient n 2)) (remainder n 2))))

;;; wrong: 15.1 | no zero at the front
(define (to-binary n)
  (if (= n 0) 0 (word (to-binary (quotient n 2)) (remainder n 2))))

;;; wrong: 15.1 | not a sentence
(define (to-binary n)
  (if (< n 2) n (se (to-binary (quotient n 2)) (remainder n 2))))

;;; right: 15.2
(define (palindrome? sent)
  (let check ((letters (accumulate word sent)))
    (or (< (count letters) 2)
        (and (equal? (first letters) (last letters)) (check (bf (bl letters)))))))
;;; survives: equal? to member? in (equal? (first letters) (last letters)) | Both are letters.

;;; wrong: 15.2 | one word need not
(define (mirror? wd)
  (or (< (count wd) 2) (and (equal? (first wd) (last wd)) (mirror? (bf (bl wd))))))
(define (palindrome? sent)
  (or (= (count sent) 1) (mirror? (accumulate word sent))))

;;; wrong: 15.2 | even inside one word
(define (ends-match? sent) (equal? (first (first sent)) (last (last sent))))
(define (strip sent)
  (keep (lambda (wd) (not (empty? wd))) (se (bf (first sent)) (bf (bl sent)) (bl (last sent)))))
(define (palindrome? sent)
  (and (ends-match? sent)
       (or (< (count sent) 2) (< (count (strip sent)) 2) (palindrome? (strip sent)))))

;;; wrong: 15.2 | do without reverse
(define (palindrome? sent)
  (let ((letters (every se (accumulate word sent))))
    (equal? letters (reverse letters))))

;;; wrong: 15.2 | do without reverse-word
(define (reverse-word wd) (if (empty? wd) wd (word (reverse-word (bf wd)) (first wd))))
(define (palindrome? sent)
  (equal? (accumulate word sent) (reverse-word (accumulate word sent))))

;;; wrong: 15.2 | under any name
(define (flip wd) (if (empty? wd) wd (word (flip (bf wd)) (first wd))))
(define (palindrome? sent)
  (equal? (accumulate word sent) (flip (accumulate word sent))))

;;; wrong: 15.2 | under any name
(define (from-the-end wd) (if (empty? wd) '() (se (last wd) (from-the-end (bl wd)))))
(define (palindrome? sent)
  (let ((letters (accumulate word sent)))
    (equal? (every se letters) (from-the-end letters))))

;;; right: 15.2
(define (letters sent) (if (empty? sent) "" (word (letters (bl sent)) (last sent))))
(define (palindrome? sent)
  (let ((all (letters sent)))
    (or (< (count all) 2)
        (and (equal? (word (last all) (first all)) (word (first all) (last all)))
             (palindrome? (se (bf (bl all))))))))

;;; right: 15.3
(define (beginnings wd)
  (if (empty? wd) '() (cons wd (beginnings (bl wd)))))
(define (substrings wd)
  (if (empty? wd) '() (se (beginnings wd) (substrings (bf wd)))))
;;; survives: arguments swapped in (se (beginnings wd) (substrings (bf wd))) | The order is free.

;;; right: 15.3
(define (substring wd)
  (if (empty? wd) (se "") (se wd (substring (bf wd)) (substring (bl wd)))))

;;; right: 15.3
;;; with: 14.2, 14.3
(define (substrings wd)
  (if (empty? wd) '() (remdup (se (up wd) (substrings (bf wd))))))

;;; wrong: 15.3 | nothing that skips
(define (substrings wd)
  (if (empty? wd)
      (se "")
      (se (prepend-every (first wd) (substrings (bf wd))) (substrings (bf wd)))))

;;; right: 15.4
(define (starts? part wd)
  (or (equal? part wd) (and (not (empty? wd)) (starts? part (bl wd)))))
(define (substring? part wd)
  (and (not (empty? wd)) (or (starts? part wd) (substring? part (bf wd)))))

;;; right: 15.4
;;; with: 15.3
(define (substring? part wd) (member part (substrings wd)))

;;; wrong: 15.4 | middle of a match
(define (starts? part wd)
  (or (empty? part) (and (equal? (first part) (first wd)) (starts? (bf part) (bf wd)))))
(define (substring? part wd)
  (and (not (empty? wd)) (or (starts? part wd) (substring? part (bf wd)))))

;;; wrong: 15.4 | no gaps
(define (substring? part wd)
  (cond ((empty? part) #t)
        ((empty? wd) #f)
        (else (substring? (if (equal? (first part) (first wd)) (bf part) part) (bf wd)))))

;;; untried: 15.4
(define (substring wd)
  (if (empty? wd) '() (se wd (substring (bf wd)) (substring (bl wd)))))

;;; right: 15.5
(define (phone-spell number)
  (if (empty? number)
      (se "")
      (let ((endings (phone-spell (bf number))))
        (every (lambda (letter) (prepend-every letter endings))
               (item (- (first number) 1) '(abc def ghi jkl mno prs tuv wxy))))))

;;; right: 15.5
(define (phone-spell number)
  (if (empty? number)
      (se "")
      (every (lambda (front)
               (every (lambda (letter) (word front letter))
                      (item (- (last number) 1) '(cba def ghi jkl mno pqrs tuv wxyz))))
             (phone-spell (bl number)))))

;;; wrong: 15.5 | in threes
(define (phone-spell number)
  (if (empty? number)
      (se "")
      (every (lambda (letter) (prepend-every letter (phone-spell (bf number))))
             (item (- (first number) 1) '(abc def ghi jkl mno pqr stu vwx)))))

;;; right: 15.6
(define (chain nest)
  (if (empty? (cddr nest))
      nest
      (se (chain (bl (cddr nest))) 'that (last nest) 'the (second nest))))
(define (unscramble sent)
  (se 'this 'is (chain (cddr sent))))

;;; wrong: 15.6 | word by word
(define (chain nest)
  (if (empty? (cddr nest))
      nest
      (se (chain (bl (cddr nest))) 'taht (last nest) 'the (second nest))))
(define (unscramble sent)
  (se 'this 'is (chain (cddr sent))))
