;;; right: 1.3
(define (acronym phrase)
  (accumulate word (every first (keep real-word? phrase))))

;;; wrong: 1.3 | joined into one word
(define (acronym phrase)
  (every first phrase))
