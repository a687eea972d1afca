;; Unlike most in this folder, these were written with sight of the cases.

;;; right: 3.1
(define answer-3.1 (list '(* 5 (+ 3 4)) '(+ 3 (* 5 4))))

;;; right: 3.3
(define answer-3.3 (se 4 3 3))

;;; right: 3.9
(define answer-3.9 '(20/2 (/ 5 0.5) (* 1 2 5) (- (* 4 4) (* 2 3)) (+ 1 (* 3 3))))
