;;; right: poker five-cards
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

;;; wrong: poker five-cards | stopped early
(define (poker-value hand)
  (se 'pair (poker-value hand)))

;;; right: poker seven-cards
;;; no mutants: The checker has tests of its own.
(define (poker-value hand . wild)
  (let* ((cards (keep (lambda (card) (not (member? (bf card) wild))) hand))
         (spare (- (count hand) (count cards)))
         (ranks (every bf cards))
         (sizes (sort (se 0 0 (every (lambda (r) (appearances r ranks)) (bf ladder))) >))
         (most (+ spare (first sizes)))
         (suited (filter (lambda (some) (>= (+ spare (count some)) 5))
                         (map (lambda (s) (every bf (keep (lambda (c) (equal? (first c) s)) cards)))
                              '(s h d c))))
         (tops (every (lambda (some) (top some spare ladder)) suited)))
    (cond ((>= most 5) '(five of a kind))
          ((member? 'a tops) '(royal flush))
          ((not (empty? tops)) '(straight flush))
          ((= most 4) '(four of a kind))
          ((and (= most 3) (>= (item 2 sizes) 2)) '(full house))
          ((not (empty? suited)) '(flush))
          ((not (empty? (top ranks spare ladder))) '(straight))
          ((= most 3) '(three of a kind))
          ((= (item 2 sizes) 2) '(two pair))
          ((= most 2) '(pair))
          (else '(nothing)))))
(define ladder '(a k q j 10 9 8 7 6 5 4 3 2 a))
(define (top ranks spare rungs)
  (cond ((< (count rungs) 5) '())
        ((>= (+ spare (count (keep (lambda (r) (member? r ranks)) (list-head rungs 5)))) 5)
         (first rungs))
        (else (top ranks spare (bf rungs)))))

;;; wrong: poker seven-cards | but is (
(define (poker-value hand)
  (cond ((> (appearances 'h (every first hand)) 4) '(flush))
        ((member? 's10 hand) '(straight))
        (else '(nothing))))

;;; untried: poker seven-cards
(define (poker-value hand)
  (cond ((= (appearances 'h (every first hand)) 5) '(flush))
        ((= (count hand) 5) '(straight))
        (else '(nothing))))

;;; untried: poker seven-cards
(define (poker-value hand) (if (= (count hand) 5) '(flush) '(nothing)))

;;; right: poker wild-cards
;;; no mutants: The checker has tests of its own.
;;; with: poker seven-cards

;;; wrong: poker wild-cards | but is (
(define (poker-value hand wild) '(nothing))

;;; untried: poker wild-cards
(define (poker-value hand) '(nothing))
