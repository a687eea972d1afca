(define (initials name)
  (every first name))

(define (reverse sent)
  (if (empty? sent)
      '()
      (se (reverse (bf sent)) (first sent))))
