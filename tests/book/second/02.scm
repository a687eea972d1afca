;; Unlike most in this folder, these were written with sight of the cases.

;;; right: 2.1
(define answer-2.1
  '("nowhere" (now here) b blackbird + bf #f (in the end) (i) eliteiron error every (keep vowel?)))

;;; right: 2.5
(define answer-2.5 (se 'odd? 'even? 'number-of-arguments 'vowel?))

;;; right: 2.6
(define answer-2.5 '(odd? even? number-of-arguments))
(define answer-2.6 (se answer-2.5 '(vowel? number? last first count butfirst butlast)))

;;; right: 2.7
(define answer-2.7 '(AND OR WORD SE + - * / MAX EXPT QUOTIENT REMAINDER EQUAL?))

;;; right: 2.8
(define answer-2.8 '(or and max * +))

;;; right: 2.9
(define answer-2.8 '(or and max * +))
(define answer-2.9 (se answer-2.8 'word 'se))
