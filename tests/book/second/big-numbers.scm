;;; right: big-numbers
(define small '(one two three four five six seven eight nine ten eleven twelve thirteen
                fourteen fifteen sixteen seventeen eighteen nineteen))
(define tens '(ten twenty thirty forty fifty sixty seventy eighty ninety))
(define groups '(thousand million billion trillion quadrillion quintillion sextillion
                 septillion octillion nonillion decillion))
(define (huge-number n)
  (define (rest size) (if (= 0 (remainder n size)) '() (huge-number (remainder n size))))
  (cond ((< n 20) (se (item n small)))
        ((< n 100) (se (item (quotient n 10) tens) (rest 10)))
        ((< n 1000) (se (item (first n) small) 'hundred (rest 100)))
        (else (let* ((g (quotient (- (count n) 1) 3)) (size (expt 1000 g)))
                (se (huge-number (quotient n size)) (item g groups) (rest size))))))
(show (huge-number (factorial 20)))

;;; right: big-numbers
(define small '(one two three four five six seven eight nine ten eleven twelve thirteen
                fourteen fifteen sixteen seventeen eighteen nineteen))
(define tens '(ten twenty thirty forty fifty sixty seventy eighty ninety))
(define groups '(thousand million billion trillion quadrillion quintillion sextillion
                 septillion octillion nonillion decillion))
(define (three n)
  (cond ((= n 0) '())
        ((< n 20) (se (item n small)))
        ((< n 100) (se (item (first n) tens) (three (last n))))
        (else (se (item (first n) small) 'hundred (three (remainder n 100))))))
(define (name n labels)
  (if (< n 1000)
      (three n)
      (let ((above (quotient n 1000)))
        (se (name above (bf labels))
            (if (= 0 (remainder above 1000)) '() (first labels))
            (three (remainder n 1000))))))
(define (number-name n) (if (= n 0) 'zero (name n groups)))

;;; wrong: big-numbers
; (number-name 110) gives (one hundred), not (one hundred ten).
(define small '(one two three four five six seven eight nine ten eleven twelve thirteen
                fourteen fifteen sixteen seventeen eighteen nineteen))
(define tens '(ten twenty thirty forty fifty sixty seventy eighty ninety))
(define groups '(thousand million billion trillion quadrillion quintillion sextillion
                 septillion octillion nonillion decillion))
(define (number-name n)
  (cond ((= n 0) '())
        ((< n 20) (se (item n small)))
        ((< n 100) (se (item (first n) tens) (number-name (last n))))
        ((< n 1000)
         (se (item (first n) small) 'hundred
             (number-name (if (> (remainder n 100) 10) (remainder n 100) (last n)))))
        (else (let* ((g (quotient (- (count n) 1) 3)) (size (expt 1000 g)))
                (se (number-name (quotient n size)) (item g groups)
                    (number-name (remainder n size)))))))
