;; Streams are lists whose rest is not worked out until it is wanted. Each procedure here is the
;; one that you would write for lists, with cons-stream, stream-car and stream-cdr in place of
;; cons, car and cdr.

;;; A stream without its first so many elements.
;;; > (show-stream (stream-tail (list->stream '(a b c)) 1)) ==> (b c)
(define (stream-tail stream count)
  (skip stream (checked-count 'stream-tail count)))

;;; The element at a position, counting from 0.
;;; > (stream-ref (list->stream '(a b c)) 1) ==> b
(define (stream-ref stream index)
  (checked-count 'stream-ref index)
  (element-at stream index))

;; These two call themselves last, so the elements that they have passed can be forgotten.
(define (skip stream count)
  (cond ((= count 0) stream)
        ((stream-null? stream) (error "stream-tail went past the end of the stream"))
        (else (skip (stream-cdr stream) (- count 1)))))

(define (element-at stream index)
  (cond ((stream-null? stream) (error "stream-ref went past the end of the stream"))
        ((= index 0) (stream-car stream))
        (else (element-at (stream-cdr stream) (- index 1)))))

(define (checked-count who count)
  (if (and (integer? count) (>= count 0))
      count
      (error who "expects a whole number, 0 or more, but got" count)))

;;; A stream of the first so many elements, or of all if there are fewer.
;;; > (show-stream (stream-head (list->stream '(a b c)) 2)) ==> (a b)
(define (stream-head stream count)
  (checked-count 'stream-head count)
  (if (or (= count 0) (stream-null? stream))
      the-empty-stream
      (cons-stream (stream-car stream)
                   (if (= count 1)
                       the-empty-stream
                       (stream-head (stream-cdr stream) (- count 1))))))

;;; Like map, for streams.
;;; > (show-stream (stream-map + (list->stream '(1 2)) (list->stream '(10 20)))) ==> (11 22)
(define (stream-map procedure stream . more)
  (if (null? more)
      (map-one procedure stream)
      (map-several procedure (cons stream more))))

(define (map-one procedure stream)
  (if (stream-null? stream)
      the-empty-stream
      (cons-stream (procedure (stream-car stream))
                   (map-one procedure (stream-cdr stream)))))

(define (map-several procedure streams)
  (if (memq the-empty-stream streams)
      the-empty-stream
      (cons-stream (apply procedure (map stream-car streams))
                   (map-several procedure (map stream-cdr streams)))))

;;; Like filter, for streams.
;;; > (show-stream (stream-filter odd? (list->stream '(1 2 3)))) ==> (1 3)
(define (stream-filter predicate stream)
  (cond ((stream-null? stream) the-empty-stream)
        ((predicate (stream-car stream))
         (cons-stream (stream-car stream)
                      (stream-filter predicate (stream-cdr stream))))
        (else (stream-filter predicate (stream-cdr stream)))))

;;; Like for-each, for a stream.
;;; > (stream-for-each display (list->stream '(a b c))) ==> abc
(define (stream-for-each procedure stream)
  (unless (stream-null? stream)
    (procedure (stream-car stream))
    (stream-for-each procedure (stream-cdr stream))))

;;; Joins streams, one after another.
;;; > (show-stream (stream-append (list->stream '(a b)) (list->stream '(1 2)))) ==> (a b 1 2)
(define (stream-append . streams)
  (cond ((null? streams) the-empty-stream)
        ((null? (cdr streams)) (car streams))
        (else (append-two (car streams) (apply stream-append (cdr streams))))))

(define (append-two front back)
  (if (stream-null? front)
      back
      (cons-stream (stream-car front) (append-two (stream-cdr front) back))))

;;; Takes from two streams in turn, so that both get their share even if they never end.
;;; > (show-stream (interleave (list->stream '(a b)) (list->stream '(1 2)))) ==> (a 1 b 2)
(define (interleave stream other)
  (if (stream-null? stream)
      other
      (cons-stream (stream-car stream) (interleave other (stream-cdr stream)))))

;;; A stream of a list's elements.
;;; > (stream-car (list->stream '(a b))) ==> a
(define (list->stream items)
  (cond ((null? items) the-empty-stream)
        ((pair? items) (cons-stream (car items) (list->stream (cdr items))))
        (else (error "list->stream expects a list, but got" items))))

;;; A list of a stream's elements, or of the first so many.
;;; > (stream->list (list->stream '(a b c)) 2) ==> (a b)
(define (stream->list stream . count)
  (let gather ((rest (if (null? count) stream (stream-head stream (car count))))
               (seen '()))
    (if (stream-null? rest)
        (reverse seen)
        (gather (stream-cdr rest) (cons (stream-car rest) seen)))))

;;; A list of the first ten elements, or of so many, and then three dots if there are more.
;;; > (show-stream (list->stream '(a b c)) 2) ==> (a b ...)
(define (show-stream stream . count)
  (let shown ((rest stream)
              (room (if (null? count) 10 (checked-count 'show-stream (car count)))))
    (cond ((stream-null? rest) '())
          ((= room 0) '(...))
          (else (cons (stream-car rest) (shown (stream-cdr rest) (- room 1)))))))

(define ss show-stream)
