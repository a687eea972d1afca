(define (initials name)
  (se (first (first name))
      (if (empty? (bf name)) '() (initials (bf name)))))

(define (reverse sent)
  (if (= (count sent) 1)
      sent
      (se (last sent) (reverse (bf sent)))))
