;;; Answers to the lessons. Each is judged on top of our own answers to all before it.
;;; The notes under "ours" are about the mutants of the answer that the lesson gives.

;;; ours: lesson 1
;;; no mutants: any hand will do
;;; right: lesson 1
(define my-hand (se 'HA '(s10 dj cq d2)))
;;; wrong: lesson 1 | five words
(define my-hand '(h4 s4 c6 s6))
;;; wrong: lesson 1 | first, and then its rank
(define my-hand '(4h 4s 6c 6s 4c))
;;; wrong: lesson 1 | only one of each
(define my-hand '(h4 h4 c6 s6 c4))
;;; wrong: lesson 1 | quote it
(define my-hand (h4 s4 c6 s6 c4))

;;; ours: lesson 2
;;; right: lesson 2
(define suit first)
(define rank bf)
;;; wrong: lesson 2 | longer than one letter
(define (suit card) (first card))
(define (rank card) (last card))
;;; wrong: lesson 2 | A quote before the parameter
(define (suit card) (first 'card))
(define (rank card) (butfirst 'card))

;;; ours: lesson 3
;;; survives: = to <= in (= 5 (appearances (suit (first hand)) (every su... | there are only five
;;; survives: first to last in (first hand) | any card will do
;;; wrong: lesson 3 | any suit
(define (flush? hand) (= 5 (appearances 'h (every suit hand))))
;;; wrong: lesson 3 | Every card counts
(define (flush? hand) (equal? (suit (first hand)) (suit (last hand))))

;;; ours: lesson 4
;;; wrong: lesson 4 | just once
(define (groups size hand)
  (keep (lambda (r) (>= (appearances r (every rank hand)) size)) (every rank hand)))
;;; wrong: lesson 4 | at least two
(define all-ranks '(a k q j 10 9 8 7 6 5 4 3 2))
(define (groups size hand)
  (keep (lambda (r) (= (appearances r (every rank hand)) size)) all-ranks))

;;; ours: lesson 5
;;; wrong: lesson 5 | no first one
(define (best-group size hand) (first (groups size hand)))

;;; ours: lesson 6
;;; wrong: lesson 6 | no group of three
(define (without r hand) (keep (lambda (card) (not (equal? (rank card) r))) hand))
(define (other-pair size hand) (best-group 2 (without (best-group size hand) hand)))
;;; wrong: lesson 6 | compares only numbers
(define (without r hand) (keep (lambda (card) (not (= (rank card) r))) hand))
(define (other-pair size hand) #f)

;;; ours: lesson 7
;;; survives: = to <= in (= n 0) | it is never negative
;;; wrong: lesson 7 | move on to the next rung
(define (gaps n rungs hand)
  (if (= n 0) 0 (+ (if (member? (first rungs) (every rank hand)) 0 1) (gaps (- n 1) rungs hand))))

;;; ours: lesson 8
;;; survives: = to <= in (= (gaps 5 rungs hand) 0) | it is never negative
;;; wrong: lesson 8 | fewer than five rungs
(define ladder '(a k q j 10 9 8 7 6 5 4 3 2 a))
(define (straight-top rungs hand)
  (cond ((empty? rungs) #f)
        ((= (gaps 5 rungs hand) 0) (first rungs))
        (else (straight-top (butfirst rungs) hand))))

;;; ours: lesson 9
;;; wrong: lesson 9 | asked about first
(define (poker-value hand)
  (cond ((best-group 2 hand) '(pair)) ((other-pair 2 hand) '(two pair)) (else '(nothing))))
;;; wrong: lesson 9 | builtin poker-category
(define (poker-value hand) (poker-category hand))

;;; ours: lesson 10
;;; no mutants: most of it is for the lesson before
;;; wrong: lesson 10 | Now use it
(define (plural r)
  (cadr (assoc r (map list all-ranks
    '(aces kings queens jacks tens nines eights sevens sixes fives fours threes twos)))))

;;; ours: lesson 11
;;; ours: lesson 10.5
;;; survives: equal? to member? in (equal? (suit card) s) | a suit is one letter
;;; wrong: lesson 10.5 | need not be a part
(define (in-suit s hand) (keep (lambda (card) (equal? (suit card) s)) hand))
;;; wrong: lesson 11 | no straight flush
(define (in-suit s hand) (keep (lambda (card) (equal? (suit card) s)) hand))
(define (flush? hand)
  (not (empty? (keep (lambda (s) (>= (count (in-suit s hand)) 5)) '(s h d c)))))

;;; ours: lesson 12
;;; no mutants: most of it is for the lessons before
;;; wrong: lesson 12 | The jokers must go too
(define (jokers hand) (appearances 'joker hand))
(define (groups size hand)
  (keep (lambda (r) (>= (+ (jokers hand) (appearances r (every rank hand))) size)) all-ranks))

;;; ours: lesson 13
;;; survives: equal? to member? in (equal? (suit card) s) | a suit is one letter
;;; wrong: lesson 13 | fill one gap
(define (make-wild r hand) (every (lambda (card) (if (equal? (rank card) r) 'joker card)) hand))

;;; ours: lesson 14
;;; survives: arguments swapped in (sentence a hand) | order does not count
;;; survives: arguments swapped in (sentence b hand) | order does not count
;;; wrong: lesson 14 | whose hand beats
(define (unseen hand) (keep (lambda (card) (not (member? card hand))) (deck)))
(define (fifth-card hand)
  (accumulate (lambda (a b) (if (beats? (se a hand) (se b hand)) b a)) (unseen hand)))

;;; ours: lesson 15
;;; survives: equal? to member? in (equal? (rank card) 'a) | the rank is one letter by then
;;; wrong: lesson 15 | just 21
(define (points card) (cond ((number? (rank card)) (rank card)) ((equal? (rank card) 'a) 1) (else 10)))
(define (chance-of-bust hand)
  (let ((total (accumulate + (every points hand))))
    (/ (count (keep (lambda (card) (>= (+ total (points card)) 21)) (unseen hand)))
       (count (unseen hand)))))

;;; wrong: lesson 2.5 | among the suits
(define (count-suit s hand) (appearances s hand))
;;; wrong: lesson 3.5 | Ten is at least ten
(define (high-numbers numbers) (keep (lambda (n) (> n 10)) numbers))
;;; wrong: lesson 6.5 | asks for recursion
(define (count-aces hand) (appearances 'a (every rank hand)))
;;; wrong: lesson 13.5 | the rank itself
(define hand-value poker-value)
(define (poker-value hand . wild) (hand-value (make-wild wild hand)))
;;; ours: lesson 13.5
;;; no mutants: most of it is for the lessons before

;;; wrong: lesson 3 | but got:  #t
(define (flush? hand) (= 4 (appearances (suit (first hand)) (every suit (se (first hand) (cddr hand))))))
;;; wrong: lesson 3 | builtin poker-category
(define (flush? hand) (member? 'flush (poker-category hand)))
;;; wrong: lesson 2 | builtin card-suit
(define suit card-suit)
(define rank bf)
;;; wrong: lesson 3 | you have flush instead
(define (flush hand) (= 5 (count-suit (suit (first hand)) hand)))
;;; wrong: lesson 2 | nothing to close
(define suit first))
(define rank bf)
;;; wrong: lesson 2 | (define (suit card)
(define suit (first card))
(define rank bf)
;;; wrong: lesson 1 | expects one value after the name my
(define my hand '(h4 s4 c6 s6 c4))
;;; wrong: lesson 8 | expected: #f
(define ladder '(a k q j 10 9 8 7 6 5 4 3 2 a))
(define (straight-top rungs hand)
  (cond ((< (count rungs) 5) #f)
        ((= (gaps 4 rungs hand) 0) (first rungs))
        (else (straight-top (butfirst rungs) hand))))
;;; wrong: lesson 9 | quote it: '(pair)
(define (poker-value hand) (cond ((best-group 2 hand) (pair)) (else '(nothing))))
;;; wrong: lesson 12 | quote it: 'joker
(define (jokers hand) (appearances joker hand))
