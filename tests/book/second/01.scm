;;; right: 1.3
(define (acronym phrase)
  (let ((letters (every (lambda (w) (first w)) phrase)))
    (accumulate word letters)))
(acronym '(very old cheese))

;;; right: 1.3
(define (acronym phrase)
  (define (initial w) (if (real-word? w) (first w) '()))
  (accumulate word (every initial phrase)))
(show (acronym '(school of the air)))

;;; wrong: 1.3
; (acronym '(red hot pan)) gives (r h p), not rhp.
(define (acronym phrase)
  (accumulate se (every first (keep real-word? phrase))))
