;;; Answers to the lessons. Each is judged on top of the first right answers to all before it.

;;; right: lesson 1
(define my-hand '(h4 s4 c6 s6 c4))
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

;;; right: lesson 2
(define (suit card) (first card))
(define (rank card) (butfirst card))
;;; right: lesson 2
(define suit first)
(define rank bf)
;;; wrong: lesson 2 | longer than one letter
(define (suit card) (first card))
(define (rank card) (last card))
;;; wrong: lesson 2 | A quote before the parameter
(define (suit card) (first 'card))
(define (rank card) (butfirst 'card))

;;; right: lesson 3
(define (flush? hand)
  (= 5 (appearances (suit (first hand)) (every suit hand))))
;;; survives: = to <= in (= 5 (appearances (suit (first hand)) (every su... | there are only five
;;; survives: first to last in (first hand) | any card will do
;;; wrong: lesson 3 | any suit
(define (flush? hand) (= 5 (appearances 'h (every suit hand))))
;;; wrong: lesson 3 | Every card counts
(define (flush? hand) (equal? (suit (first hand)) (suit (last hand))))

;;; right: lesson 4
(define all-ranks '(a k q j 10 9 8 7 6 5 4 3 2))
(define (groups size hand)
  (keep (lambda (r) (>= (appearances r (every rank hand)) size)) all-ranks))
;;; wrong: lesson 4 | just once
(define (groups size hand)
  (keep (lambda (r) (>= (appearances r (every rank hand)) size)) (every rank hand)))
;;; wrong: lesson 4 | at least two
(define all-ranks '(a k q j 10 9 8 7 6 5 4 3 2))
(define (groups size hand)
  (keep (lambda (r) (= (appearances r (every rank hand)) size)) all-ranks))

;;; right: lesson 5
(define (best-group size hand)
  (if (empty? (groups size hand)) #f (first (groups size hand))))
;;; wrong: lesson 5 | no first one
(define (best-group size hand) (first (groups size hand)))

;;; right: lesson 6
(define (without r hand)
  (keep (lambda (card) (not (equal? (rank card) r))) hand))
(define (other-pair size hand)
  (let ((r (best-group size hand)))
    (if r (best-group 2 (without r hand)) #f)))
;;; wrong: lesson 6 | no group of three
(define (without r hand) (keep (lambda (card) (not (equal? (rank card) r))) hand))
(define (other-pair size hand) (best-group 2 (without (best-group size hand) hand)))
;;; wrong: lesson 6 | compares only numbers
(define (without r hand) (keep (lambda (card) (not (= (rank card) r))) hand))
(define (other-pair size hand) #f)

;;; right: lesson 7
(define (gaps n rungs hand)
  (if (= n 0)
      0
      (+ (if (member? (first rungs) (every rank hand)) 0 1)
         (gaps (- n 1) (butfirst rungs) hand))))
;;; survives: = to <= in (= n 0) | it is never negative
;;; wrong: lesson 7 | move on to the next rung
(define (gaps n rungs hand)
  (if (= n 0) 0 (+ (if (member? (first rungs) (every rank hand)) 0 1) (gaps (- n 1) rungs hand))))

;;; right: lesson 8
(define ladder '(a k q j 10 9 8 7 6 5 4 3 2 a))
(define (straight-top rungs hand)
  (cond ((< (count rungs) 5) #f)
        ((= (gaps 5 rungs hand) 0) (first rungs))
        (else (straight-top (butfirst rungs) hand))))
;;; survives: = to <= in (= (gaps 5 rungs hand) 0) | it is never negative
;;; wrong: lesson 8 | fewer than five rungs
(define ladder '(a k q j 10 9 8 7 6 5 4 3 2 a))
(define (straight-top rungs hand)
  (cond ((empty? rungs) #f)
        ((= (gaps 5 rungs hand) 0) (first rungs))
        (else (straight-top (butfirst rungs) hand))))

;;; right: lesson 9
(define (poker-value hand)
  (cond ((and (flush? hand) (equal? (straight-top ladder hand) 'a)) '(royal flush))
        ((and (flush? hand) (straight-top ladder hand)) '(straight flush))
        ((best-group 4 hand) '(four of a kind))
        ((other-pair 3 hand) '(full house))
        ((flush? hand) '(flush))
        ((straight-top ladder hand) '(straight))
        ((best-group 3 hand) '(three of a kind))
        ((other-pair 2 hand) '(two pair))
        ((best-group 2 hand) '(pair))
        (else '(nothing))))
;;; wrong: lesson 9 | asked about first
(define (poker-value hand)
  (cond ((best-group 2 hand) '(pair)) ((other-pair 2 hand) '(two pair)) (else '(nothing))))
;;; wrong: lesson 9 | builtin poker-category
(define (poker-value hand) (poker-category hand))

;;; right: lesson 10
(define (translate w from to)
  (if (equal? w (first from)) (first to) (translate w (butfirst from) (butfirst to))))
(define (plural r)
  (translate r all-ranks
             '(aces kings queens jacks tens nines eights sevens sixes fives fours threes twos)))
(define (full-house hand)
  (sentence '(full house -) (plural (best-group 3 hand)) 'over (plural (other-pair 3 hand))))
(define (poker-value hand)
  (cond ((and (flush? hand) (equal? (straight-top ladder hand) 'a)) '(royal flush))
        ((and (flush? hand) (straight-top ladder hand)) '(straight flush))
        ((best-group 4 hand) '(four of a kind))
        ((other-pair 3 hand) (full-house hand))
        ((flush? hand) '(flush))
        ((straight-top ladder hand) '(straight))
        ((best-group 3 hand) '(three of a kind))
        ((other-pair 2 hand) '(two pair))
        ((best-group 2 hand) '(pair))
        (else '(nothing))))
;;; no mutants: most of it is for the lesson before
;;; wrong: lesson 10 | Now use it
(define (plural r)
  (cadr (assoc r (map list all-ranks
    '(aces kings queens jacks tens nines eights sevens sixes fives fours threes twos)))))

;;; right: lesson 11
(define (in-suit s hand)
  (keep (lambda (card) (equal? (suit card) s)) hand))
(define (suit-tops hand)
  (every (lambda (s)
           (or (straight-top ladder (in-suit s hand))
               '()))
         '(s h d c)))
(define (flush? hand)
  (not (empty? (keep (lambda (s) (>= (count (in-suit s hand)) 5)) '(s h d c)))))
(define (poker-value hand)
  (cond ((member? 'a (suit-tops hand)) '(royal flush))
        ((not (empty? (suit-tops hand))) '(straight flush))
        ((best-group 4 hand) '(four of a kind))
        ((other-pair 3 hand) (full-house hand))
        ((flush? hand) '(flush))
        ((straight-top ladder hand) '(straight))
        ((best-group 3 hand) '(three of a kind))
        ((other-pair 2 hand) '(two pair))
        ((best-group 2 hand) '(pair))
        (else '(nothing))))
;;; survives: equal? to member? in (equal? (suit card) s) | a suit is one letter
;;; wrong: lesson 11 | need not be a part
(define (in-suit s hand) (keep (lambda (card) (equal? (suit card) s)) hand))
;;; wrong: lesson 11 | no straight flush
(define (in-suit s hand) (keep (lambda (card) (equal? (suit card) s)) hand))
(define (flush? hand)
  (not (empty? (keep (lambda (s) (>= (count (in-suit s hand)) 5)) '(s h d c)))))

;;; right: lesson 12
(define (jokers hand) (appearances 'joker hand))
(define (groups size hand)
  (keep (lambda (r) (>= (+ (jokers hand) (appearances r (every rank hand))) size)) all-ranks))
(define (without r hand)
  (keep (lambda (card) (not (or (equal? (rank card) r) (equal? card 'joker)))) hand))
(define (poker-value hand)
  (cond ((best-group 5 hand) '(five of a kind))
        ((member? 'a (suit-tops hand)) '(royal flush))
        ((not (empty? (suit-tops hand))) '(straight flush))
        ((best-group 4 hand) '(four of a kind))
        ((other-pair 3 hand) (full-house hand))
        ((flush? hand) '(flush))
        ((straight-top ladder hand) '(straight))
        ((best-group 3 hand) '(three of a kind))
        ((other-pair 2 hand) '(two pair))
        ((best-group 2 hand) '(pair))
        (else '(nothing))))
;;; no mutants: most of it is for the lessons before
;;; wrong: lesson 12 | The jokers must go too
(define (jokers hand) (appearances 'joker hand))
(define (groups size hand)
  (keep (lambda (r) (>= (+ (jokers hand) (appearances r (every rank hand))) size)) all-ranks))

;;; right: lesson 13
(define (straight-top rungs hand)
  (cond ((< (count rungs) 5) #f)
        ((<= (gaps 5 rungs hand) (jokers hand)) (first rungs))
        (else (straight-top (butfirst rungs) hand))))
(define (in-suit s hand)
  (keep (lambda (card) (or (equal? (suit card) s) (equal? card 'joker))) hand))
(define (make-wild r hand)
  (every (lambda (card) (if (equal? (rank card) r) 'joker card)) hand))
;;; survives: equal? to member? in (equal? (suit card) s) | a suit is one letter
;;; wrong: lesson 13 | fill one gap
(define (make-wild r hand) (every (lambda (card) (if (equal? (rank card) r) 'joker card)) hand))

;;; right: lesson 14
(define (unseen hand)
  (keep (lambda (card) (not (member? card hand))) (deck)))
(define (fifth-card hand)
  (accumulate (lambda (a b) (if (beats? (sentence a hand) (sentence b hand)) a b))
              (unseen hand)))
;;; survives: arguments swapped in (sentence a hand) | order does not count
;;; survives: arguments swapped in (sentence b hand) | order does not count
;;; wrong: lesson 14 | whose hand beats
(define (unseen hand) (keep (lambda (card) (not (member? card hand))) (deck)))
(define (fifth-card hand)
  (accumulate (lambda (a b) (if (beats? (se a hand) (se b hand)) b a)) (unseen hand)))

;;; right: lesson 15
(define (points card)
  (cond ((number? (rank card)) (rank card))
        ((equal? (rank card) 'a) 1)
        (else 10)))
(define (chance-of-bust hand)
  (let ((total (accumulate + (every points hand))))
    (/ (count (keep (lambda (card) (> (+ total (points card)) 21)) (unseen hand)))
       (count (unseen hand)))))
;;; survives: equal? to member? in (equal? (rank card) 'a) | the rank is one letter by then
;;; wrong: lesson 15 | just 21
(define (points card) (cond ((number? (rank card)) (rank card)) ((equal? (rank card) 'a) 1) (else 10)))
(define (chance-of-bust hand)
  (let ((total (accumulate + (every points hand))))
    (/ (count (keep (lambda (card) (>= (+ total (points card)) 21)) (unseen hand)))
       (count (unseen hand)))))
