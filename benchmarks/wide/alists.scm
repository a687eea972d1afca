;; Keep a shop's stock and sales in association lists: assq, assv, assoc and set-cdr!.
;; Stock is keyed by symbol, spending by customer number and sales by a (town item) list.

(define prices
  '((apples . 3) (bread . 4) (butter . 6) (cheese . 11) (coffee . 14) (eggs . 5) (flour . 2)
    (honey . 9) (milk . 2) (olives . 7) (rice . 3) (tea . 8)))

(define items (map car prices))
(define towns '(ashby brook colne dent))

(define seed 1)

(define (next-below limit)
  (set! seed (modulo (+ (* seed 1741) 12923) 61253))
  (modulo seed limit))

(define (pick choices)
  (list-ref choices (next-below (length choices))))

(define (add-to table find key amount)
  (let ((entry (find key table)))
    (cond (entry (set-cdr! entry (+ (cdr entry) amount))
                 table)
          (else (cons (cons key amount) table)))))

(define (take-stock! stock item quantity)
  (let ((entry (assq item stock)))
    (if (< (cdr entry) quantity)
        (set-cdr! entry (+ (cdr entry) 50)))
    (set-cdr! entry (- (cdr entry) quantity))))

(define (checksum table)
  (if (null? table)
      0
      (modulo (+ (cdar table) (* 31 (checksum (cdr table)))) 1000003)))

(define (trade orders)
  (let ((stock (map (lambda (item) (cons item 0)) items)))
    (let serve ((remaining orders) (spending '()) (sales '()))
      (if (= remaining 0)
          (+ (checksum stock) (checksum spending) (checksum sales))
          (let* ((customer (next-below 40))
                 (town (pick towns))
                 (item (pick items))
                 (quantity (+ 1 (next-below 5)))
                 (cost (* quantity (cdr (assq item prices)))))
            (take-stock! stock item quantity)
            (serve (- remaining 1)
                   (add-to spending assv customer cost)
                   (add-to sales assoc (list town item) quantity)))))))

(display (trade 210000))
(newline)
