;; An object is a procedure. Given a message, it returns a method, which is a procedure too.
;; If it has no method for the message, it returns the name of its class instead.
;; Its variables are just local variables, which its methods can see.

;;; Sends a message, with any arguments, to an object or a class.
;;; > (define-class (card rank)) (ask (instantiate card 'k) 'rank) ==> k
(define (ask object message . arguments)
  (unless (procedure? object)
    (error "ask expects an object, but got" object))
  (let ((method (object message)))
    (if (procedure? method)
        (apply method arguments)
        (error "the class" method "has no method for the message" message))))

;; Two messages that no program can send by accident.
(define new-part (list 'new-part))
(define start (list 'start))

;;; Makes an object of a class, with a value for each of the class's parameters.
;;; > (define-class (card rank)) (ask (instantiate card 'k) 'rank) ==> k
(define (instantiate class . arguments)
  (define whole (lambda (message) (error "self cannot be asked anything until it has been made")))
  (define (object message) (whole message))
  (set! whole (apply (part-maker class object) arguments))
  (ask object start)
  object)

;; An object has one part for its own class, and that has a part for each parent.
;; They all have the same self.
(define (part-maker class self)
  (let ((method (and (procedure? class) (class new-part))))
    (if (procedure? method)
        (method self)
        (error "expected a class, but got" class))))

;; METHODS is an association list, from messages to procedures.
(define (make-class name methods maker)
  (define (class message)
    (cond ((eq? message new-part) maker)
          ((assq message methods) => cdr)
          (else name)))
  class)

(define (make-part name methods parents initialize default)
  (lambda (message)
    (cond ((assq message methods) => cdr)
          ((eq? message new-part) name)
          ((eq? message start)
           (lambda ()
             (for-each (lambda (parent) (ask parent start)) parents)
             (initialize)))
          ((inherited-method message parents))
          (default (lambda arguments (default message arguments)))
          (else name))))

(define (inherited-method message parents)
  (and (pair? parents)
       (let ((method ((car parents) message)))
         (if (procedure? method)
             method
             (inherited-method message (cdr parents))))))

(define (make-usual name parents)
  (define (usual message . arguments)
    (let ((method (inherited-method message parents)))
      (if method
          (apply method arguments)
          (error "no parent of the class" name "has a method for the message" message))))
  usual)

;; This is the macro behind define-class: it returns the code that a class stands for.
;; The code holds procedures such as list themselves, and not their names, which a class may
;; have taken for its variables.
(define (class-definition header . clauses)
  (define (clauses-of kind)
    (map cdr (filter (lambda (clause) (eq? (car clause) kind)) clauses)))
  (define (contents-of kind)
    (apply append (clauses-of kind)))
  (let* ((name (car header))
         (class-vars (contents-of 'class-vars))
         (instance-vars (contents-of 'instance-vars))
         (default (contents-of 'default-method))
         (parents (gensym))
         (variables (append (map car instance-vars) (flatten (cdr header)) (map car class-vars))))
    `(define ,name
       (let* ,class-vars
         (,make-class
          ',name
          (,list ,@(map variable-entry (map car class-vars)))
          (lambda (self)
            ,(named name
                    `(lambda ,(cdr header)
                       (let* ((,parents (,list ,@(map parent-part (contents-of 'parent))))
                              (usual (,make-usual ',name ,parents))
                              ,@instance-vars)
                         (,make-part
                          ',name
                          (,list ,@(map method-entry (clauses-of 'method))
                                 ,@(map variable-entry variables))
                          ,parents
                          (lambda () (begin ,@(contents-of 'initialize)))
                          ,(and (pair? default) `(lambda (message args) ,@default))))))))))))

(define (parent-part parent)
  `((,part-maker ,(car parent) self) ,@(cdr parent)))

(define (method-entry method)
  (let ((message (caar method)))
    `(,cons ',message ,(named message `(lambda ,(cdar method) ,@(cdr method))))))

(define (variable-entry name)
  (method-entry `((,name) ,name)))

;; A procedure takes the name that it is first given, and errors then call it by that.
(define (named name procedure)
  `(let ((,name ,procedure)) ,name))
