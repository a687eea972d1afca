;; A shoe that never runs out: a stream of cards, in which each deck is shuffled only when the one
;; before it has been dealt.

(define (shoe-from cards)
  (if (empty? cards)
      (shoe-from (shuffle (deck)))
      (cons-stream (first cards) (shoe-from (bf cards)))))

(define (hands-from shoe)
  (cons-stream (stream->list shoe 5) (hands-from (stream-tail shoe 5))))

(define (from n)
  (cons-stream n (from (+ n 1))))

(define shoe (shoe-from '()))

(show (show-stream shoe))

;; A hand that spans two decks could hold a card twice, so those hands are passed over.
(define (one-deck? hand)
  (empty? (keep (lambda (card) (> (appearances card hand) 1)) hand)))

(define (full-house? numbered)
  (and (one-deck? (cdr numbered))
       (equal? (first (poker-value (cdr numbered))) 'full)))

(define full-houses (stream-filter full-house? (stream-map cons (from 1) (hands-from shoe))))

(define (report numbered)
  (show-line (se 'hand (car numbered) 'is (poker-value (cdr numbered)))))

(stream-for-each report (stream-head full-houses 3))
