;;; Five-card draw against the computer, at the keyboard.

(define (take n cards)
  (if (= n 0) '() (sentence (first cards) (take (- n 1) (bf cards)))))

(define (drop n cards)
  ((repeated bf n) cards))

;; A player's answer, as a sentence. Commas count as spaces.
(define (ask question)
  (display question)
  (let ((line (read-line)))
    (if (eof-object? line)
        (exit)
        (every split-at-commas line))))

(define (split-at-commas wd)
  (define (split done rest)
    (cond ((empty? rest) (sentence done))
          ((equal? (first rest) ",") (sentence done (split "" (bf rest))))
          (else (split (word done (first rest)) (bf rest)))))
  (keep (lambda (part) (not (empty? part))) (split "" wd)))

(define positions '(1 2 3 4 5))

(define (position? wd) (member? wd positions))

(define (player-keeps hand)
  (let ((thrown (ask "Throw away which? (Say 1 4 5, or just press Enter.) ")))
    (if (equal? thrown (keep position? thrown))
        (every (lambda (n) (if (member? n thrown) '() (item n hand))) positions)
        (begin (show "Please give numbers from 1 to 5, with spaces between them.")
               (player-keeps hand)))))

;; The computer stands on a straight or better. Otherwise it keeps the cards that
;; match another, or failing that its highest.
(define (computer-keeps hand)
  (let ((ranks (every card-rank hand))
        (category (poker-category hand)))
    (cond ((equal? category '(nothing)) (take 1 (best-hand hand)))
          ((or (member? 'pair category) (member? 'kind category))
           (keep (lambda (card) (> (appearances (card-rank card) ranks) 1)) hand))
          (else hand))))

(define (refill kept spares)
  (sentence kept (take (- 5 (count kept)) spares)))

(define (lay-down who hand)
  (show-line (sentence who (poker-value hand)))
  (show-hand hand))

(define (play-round cards)
  (lay-down "You are dealt:" (take 5 cards))
  (show-line (every (lambda (n) (word n ":" (item n cards))) positions))
  (let ((yours (refill (player-keeps (take 5 cards)) (drop 10 cards)))
        (mine (refill (computer-keeps (take 5 (drop 5 cards))) (drop 15 cards))))
    (newline)
    (lay-down "You have:" yours)
    (lay-down "I have:" mine)
    (show (cond ((beats? yours mine) "You win!")
                ((beats? mine yours) "I win.")
                (else "We split the pot.")))))

(define (play)
  (play-round (shuffle (deck)))
  (let ((answer (ask "Again? (y or n) ")))
    (newline)
    (if (and (not (empty? answer)) (member? (first (first answer)) "yY"))
        (play)
        (show "Thanks for playing."))))

(play)
