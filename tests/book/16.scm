;;; right: 16.1
(define answer-16.1 '(* c * c * c *))

;;; right: 16.1
(define answer-16.1 '(*w c *x ? c *y c *z))

;;; wrong: 16.1 | between them
(define answer-16.1 '(* c c c *))

;;; wrong: 16.1 | before the first
(define answer-16.1 '(c * c * c))

;;; wrong: 16.1 | no other words
(define answer-16.1 '(& c & c & c &))

;;; wrong: 16.1 | between them
(define answer-16.1 '(*x c *x c *x c *x))

;;; wrong: 16.1 | not enough
(define answer-16.1 '(* c * c *))

;;; wrong: 16.1 | quoted sentence
(define answer-16.1 'c)

;;; right: 16.1
(define (match pattern words) 'failed)
(define answer-16.1 '(* c * c * c *))

;;; untried: 16.1
; 16.1
(define (three-cs? words) (match '(* c * c * c *) words))

;;; right: 16.2
(define answer-16.2 '(*x *x))

;;; right: 16.2
(define answer-16.2 '(&half &half))

;;; right: 16.2
(define answer-16.2 '(!a *b !a *b))

;;; wrong: 16.2 | agree
(define answer-16.2 '(* *))

;;; wrong: 16.2 | single word
(define answer-16.2 '(!x !y !x !y))

;;; wrong: 16.2 | just two copies
(define answer-16.2 '(&x * &x))

;;; right: 16.3
(define answer-16.3 '(? ? ?))

;;; right: 16.3
(define answer-16.3 '(?a ?b ?c))

;;; wrong: 16.3 | fewer than three
(define answer-16.3 '(?x ?x ?x))

;;; wrong: 16.3 | empty sentence
(define answer-16.3 '(! ? ?))

;;; wrong: 16.3 | too many
(define answer-16.3 '(? ? *))

;;; right: 16.4
(define answer-16.4 '(! ! &))

;;; right: 16.4
(define answer-16.4 '(* !a !b !c))

;;; right: 16.4
(define answer-16.4 '(& & &))

;;; wrong: 16.4 | too few
(define answer-16.4 '(! ! *))

;;; wrong: 16.4 | Three words are enough
(define answer-16.4 '(! ! ! &))

;;; wrong: 16.4 | no limit
(define answer-16.4 '(! ! ! ?))

;;; right: 16.5
(define answer-16.5 '((p p) none (p q q p)))

;;; right: 16.5
(define answer-16.5 '((1 1) none (red fox red fox)))

;;; wrong: 16.5 | for two words
(define answer-16.5 '(none none (p q q p)))

;;; wrong: 16.5 | for three words
(define answer-16.5 '((p p) (p q p) (p q q p)))

;;; wrong: 16.5 | for four words
(define answer-16.5 '((p p) none (p p)))

;;; wrong: 16.5 | three entries
(define answer-16.5 '((p p) (p q q p)))

;;; right: 16.6
(define answer-16.6 '(none none (p q q p)))

;;; right: 16.6
(define answer-16.6 '(none none (p p p p)))

;;; wrong: 16.6 | for two words
(define answer-16.6 '((p p) none (p q q p)))

;;; wrong: 16.6 | for four words
(define answer-16.6 '(none none (p q p q)))

;;; wrong: 16.6 | for four words
(define answer-16.6 '(none none none))

;;; right: 16.7
(define answer-16.7 '((a b a b) (a b a a b a) (a b a a a b) (a b a b a a)))

;;; right: 16.7
(define answer-16.7 '((a b a b a a) (a b a a b a) (a b a b) (a b a a b a) (a b a a a b)))

;;; wrong: 16.7 | fewer than six
(define answer-16.7 '((a b a a b a) (a b a a a b) (a b a b a a)))

;;; wrong: 16.7 | every way
(define answer-16.7 '((a b a b) (a b a a b a)))

;;; wrong: 16.7 | do not match
(define answer-16.7 '((a b a b) (a b a b a b)))

;;; right: 16.9
(define answer-16.9 '(() (fox)))
;;; survives: fox misspelt in (define answer-16.9 '(() (fox))) | Any word will do.

;;; right: 16.9
(define answer-16.9 '((red !x) (red fox ran)))

;;; right: 16.9
(define answer-16.9 '((?x ?y ?x) (p q q p)))

;;; wrong: 16.9 | Both versions
(define answer-16.9 '((red fox) (red)))

;;; wrong: 16.9 | Both versions
(define answer-16.9 '((red *) (red fox ran)))

;;; wrong: 16.9 | two sentences
(define answer-16.9 '(red fox))

;;; right: 16.12
(define answer-16.12 '(* *))

;;; right: 16.12
(define answer-16.12 '(!x or &y or ?))

;;; wrong: 16.12 | starts with
(define answer-16.12 '(*x fox))

;;; wrong: 16.12 | no part of a name
(define answer-16.12 '(*x !x))

;;; right: 16.13
(define answer-16.13 '((*x *x) (the beatles)))

;;; right: 16.13
(define answer-16.13 '((&band and &band) (the beatles and the beatles)))

;;; wrong: 16.13 | not enough
(define answer-16.13 '((*x) (the beatles)))

;;; wrong: 16.13 | not enough
(define answer-16.13 '((*x * *x) (the beatles sang the beatles sang)))

;;; right: 16.18
(define answer-16.18 '(((*x !x) (p q p q)) ((!x !x) (p q)) ((!x !x) (p p q))))
;;; survives: p misspelt in (define answer-16.18 '(((*x !x) (p q p q)) ((!x... | Any word will do.
;;; survives: q misspelt in (define answer-16.18 '(((*x !x) (p q p q)) ((!x... | Any word will do.

;;; right: 16.18
(define answer-16.18 '(((!x !x fox) (p p hen)) ((?x p &x) (p)) ((&x or &x) (p q or r s))))

;;; wrong: 16.18 | all three tests
(define answer-16.18 '(((*x !x) (p p)) ((!x !x) (p q)) ((!x !x) (p p q))))

;;; wrong: 16.18 | too many words
(define answer-16.18 '(((!x !x) (p r)) ((!x !x) (p q)) ((!x !x) (p p q))))

;;; wrong: 16.18 | other words stand
(define answer-16.18 '(((?x p &x) (p)) ((!x !x) (p p r)) ((!x !x r) (p p q))))

;;; wrong: 16.18 | only after that
(define answer-16.18 '(((*x !x) (p q p q)) ((!x !x) (p q)) ((!x !x) (p r))))

;;; wrong: 16.18 | still fail
(define answer-16.18 '(((*x !x) (p q p q)) ((&x &x) (p p q)) ((red) (fox))))

;;; right: 16.20
(define (digits-at-start wd)
  (if (and (not (empty? wd)) (number? (first wd)))
      (word (first wd) (digits-at-start (bf wd)))
      ""))
(define (counted-match size name rest words known)
  (let ((value (lookup name known)))
    (cond ((< (count words) size) 'failed)
          ((equal? value 'no-value)
           (match-using-known-values rest
                                     (list-tail words size)
                                     (add name (list-head words size) known)))
          ((= (count value) size) (already-known-match value rest words known))
          (else 'failed))))
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((special? (car pattern))
         (let* ((kind (first (car pattern)))
                (name (bf (car pattern)))
                (size (digits-at-start name)))
           (if (empty? size)
               (match-special kind name (bf pattern) words known)
               (counted-match size ((repeated bf (count size)) name) (bf pattern) words known))))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; right: 16.20
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))

;;; right: 16.20
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; right: 16.20
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))
(define (add name value known) (if (empty? name) known (se known name value 'stop)))
(define (get-value words)
  (if (equal? (car words) 'stop) '() (se (car words) (get-value (cdr words)))))
(define (skip-value words) (cdr (member 'stop words)))

;;; right: 16.20
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))
(define (lookup file wd) (show-line (read-line (open-input-file file))))

;;; wrong: 16.20 | starts with a star
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))
(define (special? wd)
  (or (member? (first wd) '(? ! * &)) (and (> (count wd) 1) (number? (item 2 wd)))))

;;; wrong: 16.20 | more than one digit
(define (match-special kind name rest words known)
  (let* ((size (if (empty? (keep number? name)) "" (first name)))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))

;;; wrong: 16.20 | must suit every count
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) #t)
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))

;;; wrong: 16.20 | no part of the name
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name name)
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))

;;; untried: 16.20
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))

;;; untried: 16.20
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; untried: 16.20
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (number? (car words)))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; untried: 16.20
(define (lookup file wd) (show-line (read-line (open-input-file file))))

;;; untried: 16.20
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))
(define (lookup file wd) (show-line (read-line (open-input-file file))))

;;; untried: 16.20
(define (match a b c) (equal? a b))

;;; right: 16.21
;;; survives: equal? to member? in (equal? (first (car pattern)) '+) | It is the same for one letter.
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (number? (car words)))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; right: 16.21
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (number? (car words)))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; right: 16.21
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (number? (car words)))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))
(define (add name value known) (if (empty? name) known (se known name value 'stop)))
(define (get-value words)
  (if (equal? (car words) 'stop) '() (se (car words) (get-value (cdr words)))))
(define (skip-value words) (cdr (member 'stop words)))

;;; wrong: 16.21 | no word left
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (number? (first words))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; wrong: 16.21 | not only its first character
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (number? (first (car words))))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; wrong: 16.21 | more in it than digits
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words) (equal? (keep number? (car words)) (car words)))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; wrong: 16.21 | even if the name has a value
(define (match-using-known-values pattern words known)
  (cond ((empty? pattern) (if (empty? words) known 'failed))
        ((equal? (first (car pattern)) '+)
         (if (and (pair? words)
                  (or (number? (car words)) (list? (lookup (bf (car pattern)) known))))
             (match-special '! (bf (car pattern)) (bf pattern) words known)
             'failed))
        ((special? (car pattern))
         (match-special (first (car pattern)) (bf (car pattern)) (bf pattern) words known))
        ((and (pair? words) (equal? (car pattern) (car words)))
         (match-using-known-values (bf pattern) (bf words) known))
        (else 'failed)))

;;; untried: 16.21
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))

;;; untried: 16.21
(define (match-special kind name rest words known)
  (let* ((size (keep number? name))
         (name (keep (lambda (c) (not (number? c))) name))
         (value (lookup name known)))
    (cond ((not (equal? value 'no-value))
           (if (if (empty? size) (length-ok? value kind) (= (count value) size))
               (already-known-match value rest words known)
               'failed))
          ((empty? size)
           (longest-match name rest words
                          (if (member? kind '(? *)) 0 1) (member? kind '(? !)) known))
          ((< (count words) size) 'failed)
          (else (lm-helper name rest (list-head words size) (list-tail words size) size known)))))

;;; untried: 16.21
(define (match pattern words) (match-using-known-values pattern words '()))
(define (special? wd) (member? (first wd) '(? ! * &)))
(define (add name value known) (if (empty? name) known (cons (list name value) known)))
(define (lookup name known) (if (assoc name known) (cadr (assoc name known)) 'no-value))

;;; untried: 16.21
(define (lookup file wd) (show-line (read-line (open-input-file file))))
