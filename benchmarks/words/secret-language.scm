;;; A playground language: each vowel is said twice, with a b between.

(define (vowel? letter) (member? letter 'aeiou))

(define (disguise wd)
  (cond ((empty? wd) "")
        ((vowel? (first wd)) (word (first wd) 'b (first wd) (disguise (bf wd))))
        (else (word (first wd) (disguise (bf wd))))))

(define (turn-round wd)
  (if (vowel? (first wd))
      (word wd 'oo)
      (turn-round (word (bf wd) (first wd)))))

(define text '(the strong brown horse splashed through a stream beside three quiet willows))

(define (again n result)
  (if (= n 0)
      result
      (again (- n 1) (every disguise (every turn-round text)))))

(show (again 4500 '()))
