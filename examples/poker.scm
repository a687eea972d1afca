;;; The poker project, in the style of the book: name the best hand in five to
;;; seven cards, with or without wild cards, from nothing but words and sentences.
;;;
;;; A card is a word, suit first: h4, d10, sa. The word joker is always wild.


;;; Cards

(define suits '(s h d c))
(define all-ranks '(a k q j 10 9 8 7 6 5 4 3 2))

(define (suit card) (first card))
(define (rank card) (butfirst card))

(define (ranks-in-suit s cards)
  (every rank (keep (lambda (card) (equal? (suit card) s)) cards)))


;;; Two tools for sentences

;; The first word that passes a test, or #f.
(define (find passes? sent)
  (cond ((empty? sent) #f)
        ((passes? (first sent)) (first sent))
        (else (find passes? (butfirst sent)))))

(define (without unwanted sent)
  (keep (lambda (wd) (not (equal? wd unwanted))) sent))


;;; Names

(define (translate wd from to)
  (if (equal? wd (first from))
      (first to)
      (translate wd (butfirst from) (butfirst to))))

(define (suit-name s)
  (translate s suits '(spades hearts diamonds clubs)))

(define (rank-name r)
  (translate r all-ranks
             '(ace king queen jack ten nine eight seven six five four three two)))

(define (plural r)
  (if (equal? r 6) 'sixes (word (rank-name r) 's)))

(define (high r)
  (word (rank-name r) '-high))


;;; Wild cards
;;;
;;; We never ask what a wild card is. We set the wild cards aside, count them, and
;;; ask of each hand in turn: are there enough to fill its gaps?

(define (wild? card wild)
  (or (equal? card 'joker)
      (member? card wild)
      (member? (rank card) wild)
      (and (not (empty? wild)) (member? (plural (rank card)) wild))
      (and (equal? (rank card) 2) (member? 'deuces wild))))


;;; Cards of a kind
;;;
;;; From here on, each procedure gives #f if the cards do not have what it looks for.

;; The highest rank of which we can make so many.
(define (of-a-kind size ranks wilds)
  (find (lambda (r) (>= (+ (appearances r ranks) wilds) size))
        all-ranks))

;; The wild cards have all gone into the first group, so a second must be natural.
(define (other-pair r ranks)
  (of-a-kind 2 (without r ranks) 0))

(define (one-group size opening ranks wilds)
  (let ((r (of-a-kind size ranks wilds)))
    (and r (sentence opening (plural r)))))

(define (two-groups size opening link ranks wilds)
  (let ((r (of-a-kind size ranks wilds)))
    (let ((other (and r (other-pair r ranks))))
      (and other (sentence opening '- (plural r) link (plural other))))))


;;; Straights

;; The ace is at both ends, so that it can be high or low but cannot wrap around.
(define ladder (sentence all-ranks 'a))
(define straight-tops '(a k q j 10 9 8 7 6 5))

(define (rungs-from top rungs)
  (if (equal? top (first rungs))
      rungs
      (rungs-from top (butfirst rungs))))

;; Can we step down so many rungs, spending a wild card on each that we lack?
(define (climb? steps rungs ranks wilds)
  (cond ((= steps 0) #t)
        ((member? (first rungs) ranks) (climb? (- steps 1) (butfirst rungs) ranks wilds))
        ((> wilds 0) (climb? (- steps 1) (butfirst rungs) ranks (- wilds 1)))
        (else #f)))

(define (straight-to? top ranks wilds)
  (climb? 5 (rungs-from top ladder) ranks wilds))

(define (straight ranks wilds)
  (let ((top (find (lambda (top) (straight-to? top ranks wilds)) straight-tops)))
    (and top (sentence (high top) 'straight))))


;;; Flushes

(define (long-suits cards wilds)
  (let ((held (every suit cards)))
    (keep (lambda (s) (>= (+ (appearances s held) wilds) 5)) suits)))

(define (flush cards wilds)
  (let ((long (long-suits cards wilds)))
    (and (not (empty? long))
         (sentence (high (of-a-kind 1 (ranks-in-suit (first long) cards) wilds))
                   'flush '- (suit-name (first long))))))

(define (straight-flush cards wilds)
  (define long (long-suits cards wilds))
  (define (suit-for top)
    (find (lambda (s) (straight-to? top (ranks-in-suit s cards) wilds)) long))
  (let ((top (find suit-for straight-tops)))
    (and top
         (sentence (if (equal? top 'a) 'royal (sentence (high top) 'straight))
                   'flush '- (suit-name (suit-for top))))))


;;; The hands, from best to worst. The first that is not #f is the answer.

(define (name-hand cards wilds)
  (let ((ranks (every rank cards)))
    (or (one-group 5 'five ranks wilds)
        (straight-flush cards wilds)
        (one-group 4 'four ranks wilds)
        (two-groups 3 '(full house) 'over ranks wilds)
        (flush cards wilds)
        (straight ranks wilds)
        (one-group 3 'three ranks wilds)
        (two-groups 2 '(two pair) 'and ranks wilds)
        (one-group 2 '(pair of) ranks wilds)
        (sentence 'nothing '- (rank-name (of-a-kind 1 ranks 0)) 'high))))

;; After the hand may come what is wild: a rank, a card, or a sentence of them.
(define (poker-value hand . options)
  (let ((wild (apply sentence options)))
    (let ((cards (keep (lambda (card) (not (wild? card wild))) hand)))
      (name-hand cards (- (count hand) (count cards))))))


;;; Try it. To try it on every kind of hand there is:
;;;
;;;     simply-poker -q examples/poker.scm -e "(check-poker-value poker-value)"

(poker-value '(h4 s4 c6 s6 c4))
(poker-value '(sa d2 h3 c4 s5))
(poker-value '(c9 h10 hj hq hk h2 h3))
(poker-value '(h3 s3 ca da ha) 3)
(poker-value '(joker joker h2 h3 h4))
