;;; Taking words and sentences apart, and putting them together again.

(define (backwards wd)
  (accumulate (lambda (letter others) (word others letter)) wd))

(backwards 'stressed)
(every backwards '(star gulp drawer))

(define (palindrome? sent)
  (let ((letters (accumulate word sent)))
    (equal? letters (backwards letters))))

(palindrome? '(never odd or even))

(define (vowel? letter) (member? letter 'aeiou))

(define (shorthand sent)
  (every (lambda (wd) (word (first wd) (keep (lambda (l) (not (vowel? l))) (bf wd))))
         sent))

(shorthand '(all the best hands are rare))

(define (spoonerize a b)
  (sentence (word (first b) (bf a)) (word (first a) (bf b))))

(spoonerize 'dealer 'hand)

;; Numbers are words too.
(define (digit-root n)
  (if (= (count n) 1) n (digit-root (accumulate + n))))

(digit-root 2598960)
