;; Keep a course's records: students, dates, statistics, sorting, queries and text reports.
;; It has many small procedures, and most of them run only a few times. Marks are whole numbers.

;;; Output. Everything that is printed also goes into the checksum.

(define checksum 0)

(define (add-to-checksum! text)
  (set! checksum
        (modulo (+ (* checksum 31)
                   (apply + (map char->integer (string->list text))))
                1000003)))

(define (->string value)
  (cond ((string? value) value)
        ((symbol? value) (symbol->string value))
        (else (number->string value))))

(define (say . parts)
  (let ((line (apply string-append (map ->string parts))))
    (add-to-checksum! line)
    (display line)
    (newline)))

(define (padding text width)
  (make-string (max 0 (- width (string-length text))) #\space))

(define (align-left value width)
  (let ((text (->string value)))
    (string-append text (padding text width))))

(define (align-right value width)
  (let ((text (->string value)))
    (string-append (padding text width) text)))

(define (join values-to-join separator)
  (cond ((null? values-to-join) "none")
        ((null? (cdr values-to-join)) (->string (car values-to-join)))
        (else (string-append (->string (car values-to-join))
                             separator
                             (join (cdr values-to-join) separator)))))

(define (show-heading title)
  (newline)
  (say title)
  (say (make-string (string-length title) #\-)))

(define (show-row label cells)
  (apply say
         (align-left label 9)
         (map (lambda (cell) (align-right cell 8)) cells)))

;;; Lists and sorting

(define (keep-if wanted? items)
  (cond ((null? items) '())
        ((wanted? (car items)) (cons (car items) (keep-if wanted? (cdr items))))
        (else (keep-if wanted? (cdr items)))))

(define (count-if wanted? items)
  (length (keep-if wanted? items)))

(define (first-few items number)
  (if (or (null? items) (= number 0))
      '()
      (cons (car items) (first-few (cdr items) (- number 1)))))

(define (distinct items)
  (let loop ((rest items) (seen '()))
    (cond ((null? rest) (reverse seen))
          ((member (car rest) seen) (loop (cdr rest) seen))
          (else (loop (cdr rest) (cons (car rest) seen))))))

(define (merge-lists left right before?)
  (cond ((null? left) right)
        ((null? right) left)
        ((before? (car right) (car left))
         (cons (car right) (merge-lists left (cdr right) before?)))
        (else (cons (car left) (merge-lists (cdr left) right before?)))))

(define (merge-sort items before?)
  (let ((half (quotient (length items) 2)))
    (if (= half 0)
        items
        (merge-lists (merge-sort (first-few items half) before?)
                     (merge-sort (list-tail items half) before?)
                     before?))))

(define (sort-by key before? items)
  (map cdr
       (merge-sort (map (lambda (item) (cons (key item) item)) items)
                   (lambda (a b) (before? (car a) (car b))))))

;;; Statistics, rounded to whole numbers

(define (total numbers)
  (apply + numbers))

(define (rounded-quotient top bottom)
  (quotient (+ (* 2 top) bottom) (* 2 bottom)))

(define (percentage part whole)
  (rounded-quotient (* 100 part) whole))

(define (mean numbers)
  (if (null? numbers)
      0
      (rounded-quotient (total numbers) (length numbers))))

(define (median numbers)
  (let* ((ordered (merge-sort numbers <))
         (middle (quotient (length ordered) 2)))
    (if (odd? (length ordered))
        (list-ref ordered middle)
        (mean (first-few (list-tail ordered (- middle 1)) 2)))))

(define (variance numbers)
  (let ((centre (mean numbers)))
    (mean (map (lambda (x) (* (- x centre) (- x centre))) numbers))))

(define (whole-root number)
  (let improve ((guess number))
    (if (<= (* guess guess) number)
        guess
        (improve (quotient (+ guess (quotient number guess)) 2)))))

(define (deviation numbers)
  (whole-root (variance numbers)))

(define (summarize numbers)
  (list (apply min numbers) (median numbers) (apply max numbers)
        (mean numbers) (deviation numbers)))

;;; Dates. A date is (year month day), and is written as in "2024-02-29".

(define month-names
  '#("Jan" "Feb" "Mar" "Apr" "May" "Jun" "Jul" "Aug" "Sep" "Oct" "Nov" "Dec"))

(define weekday-names '#("Sun" "Mon" "Tue" "Wed" "Thu" "Fri" "Sat"))

(define (date-year date) (car date))
(define (date-month date) (cadr date))
(define (date-day date) (caddr date))

(define (parse-date text)
  (map (lambda (start end) (string->number (substring text start end)))
       '(0 5 8)
       '(4 7 10)))

(define (leap-year? year)
  (and (zero? (remainder year 4))
       (or (positive? (remainder year 100))
           (zero? (remainder year 400)))))

(define (days-in-month year month)
  (case month
    ((4 6 9 11) 30)
    ((2) (if (leap-year? year) 29 28))
    (else 31)))

(define (days-before-year year)
  (let ((past (- year 1)))
    (+ (* 365 past) (quotient past 4) (- (quotient past 100)) (quotient past 400))))

(define (day-number date)
  (do ((month 1 (+ month 1))
       (days (date-day date) (+ days (days-in-month (date-year date) month))))
      ((= month (date-month date))
       (+ days (days-before-year (date-year date))))))

(define (days-between early late)
  (- (day-number late) (day-number early)))

(define (add-days date days)
  (let loop ((year (date-year date))
             (month (date-month date))
             (day (+ (date-day date) days)))
    (let ((last-day (days-in-month year month)))
      (cond ((<= day last-day) (list year month day))
            ((= month 12) (loop (+ year 1) 1 (- day last-day)))
            (else (loop year (+ month 1) (- day last-day)))))))

(define (weekday date)
  (vector-ref weekday-names (remainder (day-number date) 7)))

(define (date->text date)
  (join (list (weekday date)
              (date-day date)
              (vector-ref month-names (- (date-month date) 1)))
        " "))

;;; Assignments

(define (make-assignment name out-of weight due)
  (list name out-of weight (parse-date due)))

(define (assignment-name assignment) (car assignment))
(define (assignment-out-of assignment) (cadr assignment))
(define (assignment-weight assignment) (caddr assignment))
(define (assignment-due assignment) (cadddr assignment))

(define assignments
  (list (make-assignment 'essay 20 15 "2024-01-26")
        (make-assignment 'exam 80 40 "2024-04-22")
        (make-assignment 'lab 25 15 "2024-02-28")
        (make-assignment 'project 50 30 "2024-03-29")))

(define (find-assignment name)
  (assq name assignments))

;;; Students. A student's work is a list of (assignment-name points days-late).

(define students '())
(define classes-held 24)

(define (make-student id major year absences)
  (vector id major year absences '() 0))

(define (student-id student) (vector-ref student 0))
(define (student-major student) (vector-ref student 1))
(define (student-year student) (vector-ref student 2))
(define (student-absences student) (vector-ref student 3))
(define (student-work student) (vector-ref student 4))
(define (student-mark student) (vector-ref student 5))

(define (find-student id)
  (let loop ((rest students))
    (cond ((null? rest) #f)
          ((eq? (student-id (car rest)) id) (car rest))
          (else (loop (cdr rest))))))

(define (enrol! id major year absences)
  (if (find-student id)
      (say "Refused: " id " is enrolled already.")
      (set! students
            (append students (list (make-student id major year absences))))))

(define (withdraw! id)
  (set! students
        (keep-if (lambda (student) (not (eq? (student-id student) id))) students))
  (say "Withdrawn: " id "."))

(define (attendance student)
  (percentage (- classes-held (student-absences student)) classes-held))

;;; Handing in work

(define (work-for student assignment)
  (assq (assignment-name assignment) (student-work student)))

(define (days-late assignment date-text)
  (max 0 (days-between (assignment-due assignment) (parse-date date-text))))

(define (add-work! student work)
  (vector-set! student 4 (cons work (student-work student))))

(define (hand-in! assignment id points . date)
  (let ((student (find-student id))
        (name (assignment-name assignment)))
    (cond ((not student) (say "Refused: " id " is not enrolled."))
          ((not (<= 0 points (assignment-out-of assignment)))
           (say "Refused: " id " cannot have " points " for the " name "."))
          ((null? date) (add-work! student (list name points 0)))
          (else
           (add-work! student (list name points (days-late assignment (car date))))))))

(define (record-results! name results)
  (let ((assignment (find-assignment name)))
    (for-each (lambda (result) (apply hand-in! assignment result)) results)))

(define (missing-work student)
  (map assignment-name
       (keep-if (lambda (assignment) (not (work-for student assignment)))
                assignments)))

(define (late-work student)
  (keep-if (lambda (work) (positive? (caddr work)))
           (reverse (student-work student))))

;;; Marks and grades

(define grade-floors '(("A" 85) ("B" 70) ("C" 60) ("D" 50) ("F" 0)))

(define (late-penalty days)
  (cond ((<= days 3) (* 5 days))
        ((<= days 7) 25)
        (else 50)))

(define (assignment-mark student assignment)
  (let ((work (work-for student assignment)))
    (if work
        (max 0 (- (percentage (cadr work) (assignment-out-of assignment))
                  (late-penalty (caddr work))))
        0)))

(define (all-marks student)
  (map (lambda (assignment) (assignment-mark student assignment)) assignments))

(define (weighted-mark student)
  (let ((weights (map assignment-weight assignments)))
    (rounded-quotient (total (map * weights (all-marks student)))
                      (total weights))))

(define (attendance-bonus student)
  (case (student-absences student)
    ((0) 2)
    ((1 2) 1)
    (else 0)))

(define (settle-mark! student)
  (vector-set! student 5
               (min 100 (+ (weighted-mark student) (attendance-bonus student)))))

(define (student-grade student)
  (let loop ((floors grade-floors))
    (if (>= (student-mark student) (cadar floors))
        (caar floors)
        (loop (cdr floors)))))

(define (class-rank student)
  (+ 1 (count-if (lambda (other) (> (student-mark other) (student-mark student)))
                 students)))

(define (ordinal number)
  (string-append (number->string number)
                 (case (if (<= 11 (remainder number 100) 13) 0 (remainder number 10))
                   ((1) "st")
                   ((2) "nd")
                   ((3) "rd")
                   (else "th"))))

;;; Queries. A query is a list of clauses: (show field ...), which it must have, and any of
;;; (where condition), (order field up-or-down) and (limit number).

(define (field-reader field)
  (case field
    ((id) student-id)
    ((major) student-major)
    ((year) student-year)
    ((mark) student-mark)
    ((grade) student-grade)
    ((present) attendance)
    ((late) (lambda (student) (length (late-work student))))
    (else (let ((assignment (find-assignment field)))
            (lambda (student) (assignment-mark student assignment))))))

(define (comparison name)
  (case name
    ((is) equal?)
    ((above) >)
    ((below) <)
    ((among) member)))

(define (simple-test field relation value)
  (let ((read-field (field-reader field))
        (holds? (comparison relation)))
    (lambda (student) (holds? (read-field student) value))))

(define (all-of tests)
  (lambda (student)
    (let loop ((rest tests))
      (or (null? rest)
          (and ((car rest) student) (loop (cdr rest)))))))

(define (opposite test)
  (lambda (student) (not (test student))))

(define (any-of tests)
  (opposite (all-of (map opposite tests))))

(define (condition->test condition)
  (case (car condition)
    ((and) (all-of (map condition->test (cdr condition))))
    ((or) (any-of (map condition->test (cdr condition))))
    ((not) (opposite (condition->test (cadr condition))))
    (else (apply simple-test condition))))

(define (apply-clause clause chosen)
  (case (car clause)
    ((where) (keep-if (condition->test (cadr clause)) chosen))
    ((order) (sort-by (field-reader (cadr clause))
                      (if (eq? (caddr clause) 'down) > <)
                      chosen))
    ((limit) (first-few chosen (cadr clause)))
    (else chosen)))

(define (run-query query)
  (let loop ((clauses query) (chosen students))
    (if (null? clauses)
        chosen
        (loop (cdr clauses) (apply-clause (car clauses) chosen)))))

(define (report-query title query)
  (let* ((fields (cdr (assq 'show query)))
         (readers (map field-reader fields)))
    (show-heading title)
    (show-row "student" fields)
    (for-each (lambda (student)
                (show-row (student-id student)
                          (map (lambda (reader) (reader student)) readers)))
              (run-query query))))

;;; Reports

(define (show-deadline assignment)
  (let ((due (assignment-due assignment)))
    (say (align-left (assignment-name assignment) 9)
         "due " (date->text due)
         ", returned " (date->text (add-days due 14)))))

(define (report-calendar)
  (show-heading "Calendar")
  (for-each show-deadline
            (sort-by (lambda (assignment) (day-number (assignment-due assignment)))
                     <
                     assignments)))

(define (report-statistics fields)
  (show-heading "Statistics")
  (show-row "" '(lowest median highest mean spread))
  (for-each (lambda (field)
              (show-row field (summarize (map (field-reader field) students))))
            fields))

(define (show-bar grade grades)
  (let ((number (count-if (lambda (other) (string=? other grade)) grades)))
    (say grade " |" (make-string (* 3 number) #\#) " " number)))

(define (report-histogram)
  (let ((grades (map student-grade students)))
    (show-heading "Grades")
    (for-each (lambda (entry) (show-bar (car entry) grades)) grade-floors)))

(define (show-group field value)
  (let ((members (keep-if (simple-test field 'is value) students)))
    (show-row value (list (length members)
                          (mean (map student-mark members))
                          (mean (map attendance members))))))

(define (report-groups field)
  (show-heading (string-append "By " (->string field)))
  (show-row field '(size mark present))
  (for-each (lambda (value) (show-group field value))
            (sort-by ->string string<? (distinct (map (field-reader field) students)))))

(define (describe-lateness work)
  (let ((days (caddr work)))
    (join (list (car work) "by" days (if (= days 1) "day" "days")) " ")))

(define (advice-for student)
  (cond ((pair? (missing-work student)) "Please see your tutor about the missing work.")
        ((< (attendance student) 80) "Coming to more classes would help.")
        ((pair? (late-work student)) "Watch the deadlines.")
        (else "Keep it up.")))

(define (report-student id)
  (let ((student (find-student id)))
    (show-heading (string-append "Report for " (->string id)))
    (say "Marks: " (join (all-marks student) ", "))
    (say "Grade " (student-grade student) ", "
         (ordinal (class-rank student)) " of " (length students))
    (say "Late: " (join (map describe-lateness (late-work student)) ", "))
    (say "Missing: " (join (missing-work student) ", "))
    (say (advice-for student))))

;;; The term

(show-heading "Records")

(for-each (lambda (entry) (apply enrol! entry))
          '((s01 maths 1 0) (s02 physics 2 3) (s03 history 1 6) (s04 maths 3 1)
            (s05 music 2 2) (s06 physics 1 9) (s07 history 3 0) (s08 maths 2 4)
            (s09 music 1 12) (s04 music 1 0)))

(record-results! 'essay
                 '((s01 18) (s02 14) (s03 17 "2024-01-27") (s04 15) (s05 12)
                   (s06 9 "2024-02-05") (s07 20) (s08 13) (s09 8)))

(withdraw! 's09)

(record-results! 'lab
                 '((s01 24) (s02 23) (s03 14 "2024-03-01") (s04 21) (s05 71)
                   (s05 17) (s07 18 "2024-02-26") (s08 19) (s09 11)))

(record-results! 'project
                 '((s01 46) (s02 39 "2024-04-02") (s03 33) (s04 44) (s05 35)
                   (s06 27) (s07 43) (s08 30 "2024-03-30")))

(record-results! 'exam
                 '((s01 73) (s02 62) (s03 41) (s04 58) (s05 49)
                   (s06 38) (s07 66) (s08 52)))

(for-each settle-mark! students)

(report-calendar)
(report-query "Final marks" '((show major mark grade) (order mark down)))
(report-statistics '(essay lab project exam mark))
(report-histogram)
(report-groups 'major)
(report-groups 'year)

(report-query "Best in the exam" '((show exam year) (order exam down) (limit 3)))

(report-query "In need of help"
              '((show mark present late)
                (where (or (mark below 60) (present below 80) (late above 1)))
                (order present up)))

(report-query "Could be tutors"
              '((show major year grade)
                (where (and (grade among ("A" "B")) (not (year is 1))))))

(for-each report-student '(s01 s03 s06))

(newline)
(display checksum)
(newline)
