;; Lets a reader try functions before learning how Scheme writes a call.

;;; Asks for a function and its arguments, and shows the result, until the function is exit.
;;; It is for the book's second chapter.
;;; > (parameterize ((current-input-port (open-input-string "exit"))) (functions) (show 'exit)) ==> Function: exit
(define (functions)
  (call/cc
   (lambda (leave)
     (let again ()
       (let ((name (ask-for-function leave)))
         (unless (equal? name 'exit)
           (try (assoc name offered) leave)
           (newline)
           (again)))))))

(define (try function leave)
  (let ((arguments (map (lambda (kind) (ask-for-argument leave)) (kinds-of function))))
    (newline)
    (guard (mistake (#t (show "Argument(s) not in domain.")))
      (let ((result (result-of function arguments)))
        (display "The result is: ")
        (show (if (equal? result "") "\"\"" result))))))

;; Each kind of argument is a procedure. It gives what the function should be called with, or else
;; it is an error. Most functions refuse what they cannot take for themselves.

(define (anything value) value)

(define (truth value)
  (assert (boolean? value))
  value)

(define (function-named name)
  (assoc (string->symbol (string-downcase (format "~a" name))) offered))

(define (of-one-argument name)
  (let ((function (function-named name)))
    (assert (= (length (kinds-of function)) 1))
    (lambda (argument) (result-of function (list argument)))))

(define (predicate name)
  (let ((function (of-one-argument name)))
    (lambda (argument) (truth (function argument)))))

(define (result-of function arguments)
  (apply (procedure-of function)
         (map (lambda (kind argument) (kind argument)) (kinds-of function) arguments)))

;; A function is a list of its name, its procedure, and the kind of each argument.

(define (procedure-of function) (cadr function))

(define (kinds-of function) (cddr function))

(define-macro (table-of . names)
  `(list ,@(map (lambda (name) `(cons ',name ,name)) names)))

(define (taking kinds table)
  (map (lambda (entry) (cons* (car entry) (cdr entry) kinds)) table))

(define offered
  (append
   (taking (list anything)
           (table-of abs acos asin atan ceiling cos even? exp floor integer? log negative? number?
                     odd? positive? random real? round sin sqrt tan truncate zero?
                     bf bl butfirst butlast count empty? first last sentence? word? boolean?))
   (taking (list anything anything)
           (table-of + - * / < <= = > >= expt gcd lcm max min modulo quotient remainder
                     appearances before? eq? equal? item member? se sentence word))
   `((and ,(lambda (a b) (and a b)) ,truth ,truth)
     (or ,(lambda (a b) (or a b)) ,truth ,truth)
     (not ,not ,truth)
     (if ,(lambda (test yes no) (if test yes no)) ,truth ,anything ,anything)
     (every ,every ,of-one-argument ,anything)
     (keep ,keep ,predicate ,anything)
     (vowel? ,(lambda (value) (and (word? value) (member? value '(a e i o u)))) ,anything)
     (number-of-arguments ,(lambda (function) (length (kinds-of function))) ,function-named))))

;; Reading what is typed.

(define (next-line prompt leave)
  (display prompt)
  (let ((line (read-string)))
    (cond ((eof-object? line) (newline) (leave (void)))
          ((null? (words-in line)) (next-line (if (equal? line "") "" prompt) leave))
          (else line))))

(define (words-in text)
  (map string->word (string-split text)))

(define (ask-for-function leave)
  (let ((words (string-split (string-downcase (next-line "Function: " leave)))))
    (cond ((member words '(("exit") ("(exit)"))) 'exit)
          ((and (= (length words) 1) (function-named (car words))) => car)
          (else (show "That is not one of the functions. Type exit, or one of these:")
                (show-in-rows (map car offered))
                (ask-for-function leave)))))

(define (show-in-rows names)
  (unless (null? names)
    (let ((size (min 9 (length names))))
      (show-line (list-head names size))
      (show-in-rows (list-tail names size)))))

(define (ask-for-argument leave)
  (define (again advice)
    (show advice)
    (ask-for-argument leave))
  (let ((text (string-join (string-split (next-line "Argument: " leave)))))
    (cond ((member text '("#t" "#T")) #t)
          ((member text '("#f" "#F")) #f)
          ((equal? text "\"\"") "")
          ((member? (first text) '("'" "\"")) (again "Type it with no quote."))
          ((and (equal? (first text) "(") (equal? (last text) ")") (plain? (inside text)))
           (words-in (inside text)))
          ((not (plain? text)) (again "A sentence has one ( at its start, and one ) at its end."))
          ((member? " " text) (again "Type one word, or else a sentence in parentheses."))
          (else (string->word text)))))

(define (inside text)
  (substring text 1 (- (string-length text) 1)))

(define (plain? text)
  (not (or (member? "(" text) (member? ")" text))))
