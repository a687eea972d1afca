;;; right: poker
;;; no mutants: The checker has tests of its own, and each run of it takes seconds.
(define (poker-value hand)
  (let* ((ranks (sort (every rank-number hand) <))
         (shape (accumulate word (sort (every (lambda (r) (appearances r ranks)) ranks) >)))
         (flush? (= 5 (appearances (first (first hand)) (every first hand))))
         (run? (and (= shape 11111)
                    (or (= 4 (- (last ranks) (first ranks))) (equal? ranks '(2 3 4 5 14))))))
    (cond ((and flush? run? (= 10 (first ranks))) '(royal flush))
          ((and flush? run?) '(straight flush))
          (flush? '(flush))
          (run? '(straight))
          (else (cdr (assoc shape '((44441 four of a kind) (33322 full house)
                                    (33311 three of a kind) (22221 two pair)
                                    (22111 pair) (11111 nothing))))))))

(define (rank-number card)
  (let ((entry (assoc (bf card) '((j 11) (q 12) (k 13) (a 14)))))
    (if entry (cadr entry) (bf card))))

;;; wrong: poker | stopped early
(define (poker-value hand)
  (se 'pair (poker-value hand)))
