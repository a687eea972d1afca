(define (initials name)
  (if (empty? name)
      '()
      (se (first (first name)) (initials (bf name)))))
