;; Write lines of text, then split, rearrange, compress and search them: string-append, substring,
;; string-ref, char=?, string->list and number->string.

(define (make-line n)
  (string-append "order " (number->string (* n 111)) " needs " (number->string n 2)
                 " coffee spoons in room " (number->string (modulo n 97))))

(define (split-words line)
  (let scan ((start 0) (i 0) (words '()))
    (cond ((= i (string-length line)) (reverse (cons (substring line start i) words)))
          ((char=? (string-ref line i) #\space)
           (scan (+ i 1) (+ i 1) (cons (substring line start i) words)))
          (else (scan start (+ i 1) words)))))

(define (join-words words)
  (if (null? (cdr words))
      (car words)
      (string-append (car words) " " (join-words (cdr words)))))

(define (mirror word)
  (list->string (reverse (string->list word))))

(define (capitalize word)
  (string-append (string (char-upcase (string-ref word 0)))
                 (substring word 1 (string-length word))))

(define (compress text)
  (let scan ((i 1) (run 1) (result ""))
    (cond ((> i (string-length text)) result)
          ((and (< i (string-length text))
                (char=? (string-ref text i) (string-ref text (- i 1))))
           (scan (+ i 1) (+ run 1) result))
          (else (scan (+ i 1) 1 (string-append result
                                               (if (> run 1) (number->string run) "")
                                               (substring text (- i 1) i)))))))

(define (occurrences piece text)
  (let ((size (string-length piece)))
    (do ((i 0 (+ i 1))
         (found 0 (if (string=? (substring text i (+ i size)) piece) (+ found 1) found)))
        ((> (+ i size) (string-length text)) found))))

(define (fingerprint text)
  (let loop ((characters (string->list text)) (total 0))
    (if (null? characters)
        total
        (loop (cdr characters) (modulo (+ (* total 31) (char->integer (car characters))) 65521)))))

(define (score-line line)
  (let ((text (join-words (map (lambda (word) (capitalize (mirror word))) (split-words line)))))
    (+ (fingerprint (compress text)) (occurrences "10" text))))

(define (score-lines lines)
  (do ((n 1 (+ n 1))
       (total 0 (+ total (score-line (make-line n)))))
      ((> n lines) total)))

(display (score-lines 4500))
(newline)
