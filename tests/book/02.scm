;;; right: 2.1
(define answer-2.1
  '(nowhere (now here) b blackbird + butfirst #f (the) (i) eieio error every (keep vowel?)))

;;; right: 2.1
(define answer-2.1
  '(NOWHERE (NOW HERE) B BLACKBIRD + bf #F (over the hill) (I) xeixeixo error every (keep vowel?)))

;;; wrong: 2.1 | whole words that are kept
(define answer-2.1
  '(nowhere (now here) b blackbird + butfirst #f (the) (i i) eieio error every (keep vowel?)))

;;; wrong: 2.1 | (4 8 10)
(define answer-2.1
  '(nowhere (now here) b (blackbird) + butfirst #f theme (i) (e i e i o) error every (keep vowel?)))

;;; wrong: 2.1 | domain
(define answer-2.1
  '(nowhere (now here) b blackbird + butfirst #f (the) (i) eieio () every (keep vowel?)))

;;; wrong: 2.1 | one entry
(define answer-2.1
  '(nowhere (now here) b blackbird + butfirst #f (the) (i) eieio error every keep vowel?))

;;; untried: 2.1
;; Exercise 2.1
(define (try-a-row) (word 'now 'here))

;;; right: 2.5
(define answer-2.5 '(even? odd? number-of-arguments))

;;; right: 2.5
(define answer-2.5 '(vowel? number-of-arguments odd? even?))

;;; wrong: 2.5 | argument is a boolean
(define answer-2.5 '(even? odd? number? number-of-arguments))

;;; wrong: 2.5 | argument is a number
(define answer-2.5 '(count even? odd? number-of-arguments))

;;; wrong: 2.5 | A function is a type too
(define answer-2.5 '(even? odd?))

;;; wrong: 2.5 | quoted sentence of names
(define answer-2.5 (list even? odd?))

;;; untried: 2.5
(define answer-2.6 '(count first last number?))

;;; right: 2.6
(define answer-2.6 '(count first last number?))

;;; right: 2.6
(define answer-2.6 '(bf bl count even? first last number? number-of-arguments odd? sqrt vowel?))

;;; wrong: 2.6 | Some are missing
(define answer-2.6 '(first last))

;;; wrong: 2.6 | always gives the type
(define answer-2.6 '(count first last not number?))

;;; right: 2.7
(define answer-2.7 '(+ - / expt max quotient remainder and or word))

;;; right: 2.7
(define answer-2.7 '(word sentence or and remainder quotient max expt / * - +))

;;; wrong: 2.7 | a comparison
(define answer-2.7 '(+ - / < = > expt max quotient remainder and or word))

;;; wrong: 2.7 | words and booleans
(define answer-2.7 '(+ - / expt max quotient remainder))

;;; right: 2.8
(define answer-2.8 '(+ max and or))

;;; right: 2.8
(define answer-2.8 '(* + and equal? max or))

;;; wrong: 2.8 | is it an operator
(define answer-2.8 '(+ = max and or))

;;; wrong: 2.8 | Some are missing
(define answer-2.8 '(+ and or))

;;; right: 2.9
(define answer-2.9 '(+ max and or word))

;;; right: 2.9
(define answer-2.9 '(* + and max or sentence word))

;;; wrong: 2.9 | both groupings
(define answer-2.9 '(+ - max and or word))

;;; wrong: 2.9 | without being commutative
(define answer-2.9 '(+ max and or))
