;; Trees, and the arithmetic trees that the book's text describes.
;; A reader's own definition of any of these takes its place. The first three are just the builtins.
;; They are here so that the cases use the reader's own form of tree, if there is one.

(define make-node make-node)

(define datum datum)

(define children children)

(define (leaf label)
  (make-node label (list)))

(define (leaf? tree)
  (zero? (length (children tree))))

(define (cities names)
  (map (lambda (name) (make-node name (list))) names))

(define (function-named-by operator)
  (case operator
    ((+) +)
    ((-) -)
    ((*) *)
    ((/) /)
    (else (error "This is not one of the four operators:" operator))))

(define (compute tree)
  (let value-of ((node tree))
    (let ((label (datum node)))
      (if (number? label)
          label
          (let ((values-below (map value-of (children node))))
            ((function-named-by label) (list-ref values-below 0) (list-ref values-below 1)))))))

(define (parse infix)
  (parse-helper infix (list) (list)))

(define (parse-helper items operators operands)
  (define (strength operator)
    (case operator
      ((* /) 2)
      ((+ -) 1)
      (else (error "This is not one of the four operators:" operator))))
  ;; Joins the trees under each waiting operator that is at least this strong, and then goes on.
  (define (settle least waiting trees go-on)
    (if (and (pair? waiting) (>= (strength (car waiting)) least))
        (let ((joined (make-node (car waiting) (list (cadr trees) (car trees)))))
          (settle least (cdr waiting) (cons joined (cddr trees)) go-on))
        (go-on waiting trees)))
  (let scan ((items items) (waiting operators) (trees operands))
    (if (null? items)
        (settle 0 waiting trees (lambda (waiting trees) (car trees)))
        (let ((next (car items)) (rest (cdr items)))
          (if (or (number? next) (list? next))
              (let ((tree (if (list? next) (scan next (list) (list)) (make-node next (list)))))
                (scan rest waiting (cons tree trees)))
              (settle (strength next) waiting trees
                      (lambda (waiting trees) (scan rest (cons next waiting) trees))))))))
