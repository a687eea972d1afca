;; Play a text adventure from a script: rooms, items, a command parser and a score.
;; It has many small procedures, and most of them run only a few times.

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

;;; Lists and English

(define (keep-if wanted? items)
  (cond ((null? items) '())
        ((wanted? (car items)) (cons (car items) (keep-if wanted? (cdr items))))
        (else (keep-if wanted? (cdr items)))))

(define (sum-of measure items)
  (apply + (map measure items)))

(define (look-up key table default)
  (let ((entry (assoc key table)))
    (if entry (cadr entry) default)))

(define (vowel? letter)
  (memv letter '(#\a #\e #\i #\o #\u)))

(define (with-article noun)
  (let ((text (->string noun)))
    (string-append (if (vowel? (string-ref text 0)) "an " "a ") text)))

(define (english-list phrases)
  (cond ((null? phrases) "nothing")
        ((null? (cdr phrases)) (car phrases))
        ((null? (cddr phrases)) (string-append (car phrases) " and " (cadr phrases)))
        (else (string-append (car phrases) ", " (english-list (cdr phrases))))))

(define (count-of number noun)
  (string-append (number->string number) " " noun (if (= number 1) "" "s")))

(define (capitalize text)
  (string-append (string (char-upcase (string-ref text 0)))
                 (substring text 1 (string-length text))))

;;; Rooms. A room is (name description exits), and an exit is (direction room).

(define rooms
  '((beach "Your boat lies on the shingle, below a dark lighthouse."
           ((north garden)))
    (garden "Cabbages grow in rows behind a low wall."
            ((south beach) (east shed) (north hall)))
    (shed "The air smells of tar and old nets."
          ((west garden)))
    (hall "A spiral stair climbs out of sight."
          ((south garden) (west kitchen) (up gallery)))
    (kitchen "The stove is cold. Steps lead under the floor."
             ((east hall) (down cellar)))
    (cellar "Water drips from the rock."
            ((up kitchen)))
    (gallery "Windows look out on every side."
             ((down hall)))))

(define dark-rooms '(cellar))
(define locked-rooms '(hall))
(define visited '())
(define here 'beach)

(define (room-description room)
  (cadr (assq room rooms)))

(define (room-exits room)
  (caddr (assq room rooms)))

(define (neighbour room direction)
  (look-up direction (room-exits room) #f))

(define (locked? room)
  (memq room locked-rooms))

(define (unlock-room! room)
  (set! locked-rooms
        (keep-if (lambda (other) (not (eq? other room))) locked-rooms)))

(define (visited? room)
  (memq room visited))

(define (extend-path path seen)
  (map (lambda (way) (cons (cadr way) (cons (car way) (cdr path))))
       (keep-if (lambda (way) (not (memq (cadr way) seen)))
                (room-exits (car path)))))

;; Search breadth first. A path is a room and the directions to it, last first.
(define (find-route start goal)
  (let search ((paths (list (list start))) (seen (list start)))
    (cond ((null? paths) #f)
          ((eq? (caar paths) goal) (reverse (cdar paths)))
          (else
           (let ((longer (extend-path (car paths) seen)))
             (search (append (cdr paths) longer)
                     (append (map car longer) seen)))))))

;;; Items. An item's place is a room, another item, player or nowhere.

(define (make-item name place weight traits description)
  (vector name place weight traits description))

(define (item-name item) (vector-ref item 0))
(define (item-place item) (vector-ref item 1))
(define (item-weight item) (vector-ref item 2))
(define (item-traits item) (vector-ref item 3))
(define (item-description item) (vector-ref item 4))

(define items
  (list (make-item 'oar 'beach 6 '() "It is split along the blade.")
        (make-item 'mound 'garden 0 '(fixed) "The earth has been turned lately.")
        (make-item 'spade 'shed 5 '() "It is rusty but sound.")
        (make-item 'lantern 'shed 2 '() "It has a stub of candle in it.")
        (make-item 'key 'nowhere 1 '() "It is as long as your hand.")
        (make-item 'note 'hall 0 '(readable) "Oil is below. Mind the gull.")
        (make-item 'cupboard 'kitchen 0 '(fixed container) "It is painted green.")
        (make-item 'matchbox 'cupboard 1 '() "It rattles.")
        (make-item 'herring 'cupboard 1 '(edible) "It is very salty.")
        (make-item 'apple 'kitchen 1 '(edible) "It is a little wrinkled.")
        (make-item 'oilcan 'cellar 5 '() "It is full to the brim.")
        (make-item 'gull 'gallery 0 '(fixed alive) "It looks hungry.")
        (make-item 'beacon 'gallery 0 '(fixed) "Its tank is made of brass.")))

(define most-weight 10)

(define (find-item name)
  (let loop ((rest items))
    (cond ((null? rest) #f)
          ((eq? (item-name (car rest)) name) (car rest))
          (else (loop (cdr rest))))))

(define (move-item! name place)
  (vector-set! (find-item name) 1 place))

(define (has-trait? name trait)
  (memq trait (item-traits (find-item name))))

(define (add-trait! name trait)
  (let ((item (find-item name)))
    (vector-set! item 3 (cons trait (item-traits item)))))

(define (items-at place)
  (keep-if (lambda (item) (eq? (item-place item) place)) items))

(define (at? name place)
  (eq? (item-place (find-item name)) place))

(define (carrying? name)
  (at? name 'player))

(define (load-carried)
  (sum-of item-weight (items-at 'player)))

(define (too-heavy? name)
  (> (+ (load-carried) (item-weight (find-item name))) most-weight))

(define (within-reach? name)
  (let ((item (find-item name)))
    (and item
         (let ((place (item-place item)))
           (or (eq? place 'player)
               (eq? place here)
               (and (within-reach? place) (has-trait? place 'open)))))))

(define (can-see?)
  (or (not (memq here dark-rooms))
      (and (within-reach? 'lantern) (has-trait? 'lantern 'lit))))

(define (list-items place)
  (english-list (map (lambda (item) (with-article (item-name item)))
                     (items-at place))))

;;; The score

(define deeds
  '((digging 10) (unlocking 10) (lighting 5) (snacking 5)
    (feeding 15) (filling 15) (signalling 40)))

(define deeds-done '())
(define turns 0)

(define (deed-points deed)
  (look-up deed deeds 0))

(define (award! deed)
  (if (not (memq deed deeds-done))
      (begin (set! deeds-done (cons deed deeds-done))
             (say "[You gain " (count-of (deed-points deed) "point") ".]"))))

(define (current-score)
  (sum-of deed-points deeds-done))

(define (rank-for score)
  (case (quotient score 25)
    ((0) "castaway")
    ((1 2) "explorer")
    ((3) "assistant keeper")
    (else "principal keeper")))

(define (won?)
  (memq 'signalling deeds-done))

;;; The parser. A command is a verb followed by its nouns.

(define synonyms
  '((n north) (s south) (e east) (w west) (u up) (d down) (walk go)
    (get take) (pick take) (x examine) (l look) (i inventory)
    (offer give) (lamp lantern) (fish herring) (bird gull)))

(define noise-words '(the a an to with at please))
(define directions '(north south east west up down))

(define (letters->word letters)
  (string->symbol (list->string (reverse letters))))

(define (finish-word letters words)
  (if (null? letters)
      words
      (cons (letters->word letters) words)))

(define (split-words line)
  (let loop ((rest (string->list line)) (letters '()) (words '()))
    (cond ((null? rest) (reverse (finish-word letters words)))
          ((char-alphabetic? (car rest))
           (loop (cdr rest) (cons (char-downcase (car rest)) letters) words))
          (else (loop (cdr rest) '() (finish-word letters words))))))

(define (standard-word word)
  (look-up word synonyms word))

(define (meaningful? word)
  (not (memq word noise-words)))

(define (direction? word)
  (memq word directions))

(define (parse-command line)
  (let ((words (map standard-word (keep-if meaningful? (split-words line)))))
    (if (and (pair? words) (direction? (car words)))
        (cons 'go words)
        words)))

;;; Looking and moving

(define (describe-exits)
  (say "You can go "
       (english-list (map (lambda (way) (->string (car way))) (room-exits here)))
       "."))

(define (describe-contents)
  (if (pair? (items-at here))
      (say "You see " (list-items here) ".")))

(define (do-look)
  (cond ((can-see?)
         (say (capitalize (->string here)) ". " (room-description here))
         (describe-contents)
         (describe-exits))
        (else (say "It is pitch dark."))))

(define (enter-room! room)
  (set! here room)
  (cond ((visited? room) (say "You are back in the " room "."))
        (else (if (can-see?) (set! visited (cons room visited)))
              (do-look))))

(define (do-go direction)
  (let ((room (neighbour here direction)))
    (cond ((not room) (say "You cannot go that way."))
          ((locked? room) (say "The door is locked."))
          (else (enter-room! room)))))

(define (do-route goal)
  (cond ((eq? goal here) (say "You are there already."))
        ((visited? goal)
         (say "Go " (english-list (map ->string (find-route here goal))) "."))
        (else (say "You have not been there."))))

;;; Handling things

(define (do-take name)
  (cond ((carrying? name) (say "You have it already."))
        ((has-trait? name 'fixed) (say "The " name " will not budge."))
        ((too-heavy? name) (say "You are carrying too much."))
        (else (move-item! name 'player)
              (say "Taken."))))

(define (do-drop name)
  (cond ((carrying? name)
         (move-item! name here)
         (say "Dropped."))
        (else (say "You do not have it."))))

(define (do-examine name)
  (if (has-trait? name 'readable)
      (say "There is writing on it.")
      (say (item-description (find-item name)))))

(define (do-read name)
  (if (has-trait? name 'readable)
      (say "It says: " (item-description (find-item name)))
      (say "Nothing is written on the " name ".")))

(define (do-open name)
  (cond ((not (has-trait? name 'container)) (say "It does not open."))
        ((has-trait? name 'open) (say "It is open already."))
        (else (add-trait! name 'open)
              (say "Inside you find " (list-items name) "."))))

(define (do-eat name)
  (cond ((has-trait? name 'edible)
         (move-item! name 'nowhere)
         (say "You eat the " name " and feel better.")
         (award! 'snacking))
        (else (say "That would do you no good."))))

(define (do-inventory)
  (say "You have " (list-items 'player) ", weighing "
       (count-of (load-carried) "pound") "."))

;;; Puzzles

(define (uncover-key!)
  (move-item! 'mound 'nowhere)
  (move-item! 'key here)
  (say "The spade rings on an iron key.")
  (award! 'digging))

(define (do-dig)
  (cond ((not (carrying? 'spade)) (say "You have nothing to dig with."))
        ((at? 'mound here) (uncover-key!))
        (else (say "You find only stones."))))

(define (locked-neighbours)
  (keep-if locked? (map cadr (room-exits here))))

(define (do-unlock)
  (let ((shut (locked-neighbours)))
    (cond ((null? shut) (say "Nothing here is locked."))
          ((carrying? 'key)
           (for-each unlock-room! shut)
           (say "The lock turns with a groan.")
           (award! 'unlocking))
          (else (say "You need a key.")))))

(define (light-lantern!)
  (add-trait! 'lantern 'lit)
  (say "The candle burns with a steady flame.")
  (award! 'lighting))

(define (light-beacon!)
  (cond ((has-trait? 'beacon 'full)
         (add-trait! 'beacon 'lit)
         (say "A great beam sweeps the sea, and a ship answers.")
         (award! 'signalling))
        (else (say "The wick is dry."))))

(define (do-light name)
  (if (carrying? 'matchbox)
      (case name
        ((lantern) (light-lantern!))
        ((beacon) (light-beacon!))
        (else (say "You had better not.")))
      (say "You have no way to make a flame.")))

(define (feed-gull!)
  (move-item! 'herring 'nowhere)
  (move-item! 'gull 'beach)
  (say "The gull snatches the herring and flies off.")
  (award! 'feeding))

(define (do-give gift taker)
  (cond ((not (carrying? gift)) (say "You do not have it."))
        ((not (has-trait? taker 'alive)) (say "The " taker " takes no notice."))
        ((eq? gift 'herring) (feed-gull!))
        (else (say "The " taker " does not want " (with-article gift) "."))))

(define (do-fill name)
  (cond ((not (eq? name 'beacon)) (say "You cannot fill that."))
        ((at? 'gull here) (say "The gull pecks you away."))
        ((carrying? 'oilcan)
         (add-trait! 'beacon 'full)
         (move-item! 'oilcan 'nowhere)
         (say "The oil gurgles into the tank.")
         (award! 'filling))
        (else (say "You have no oil."))))

(define (do-score)
  (let ((score (current-score)))
    (say "You have " score " of " (sum-of cadr deeds) " points after "
         (count-of turns "turn") ", which makes you "
         (with-article (rank-for score)) ".")))

;;; Running commands. A verb is (name procedure kinds), with a kind for each noun.

(define verbs
  (list (list 'look do-look '())
        (list 'go do-go '(word))
        (list 'route do-route '(word))
        (list 'take do-take '(item))
        (list 'drop do-drop '(item))
        (list 'examine do-examine '(item))
        (list 'read do-read '(item))
        (list 'open do-open '(item))
        (list 'eat do-eat '(item))
        (list 'inventory do-inventory '())
        (list 'dig do-dig '())
        (list 'unlock do-unlock '())
        (list 'light do-light '(item))
        (list 'give do-give '(item item))
        (list 'fill do-fill '(item))
        (list 'score do-score '())))

(define (first-missing nouns kinds)
  (cond ((null? nouns) #f)
        ((and (eq? (car kinds) 'item)
              (not (and (can-see?) (within-reach? (car nouns)))))
         (car nouns))
        (else (first-missing (cdr nouns) (cdr kinds)))))

(define (use-verb verb nouns)
  (let ((kinds (caddr verb)))
    (cond ((< (length nouns) (length kinds))
           (say (capitalize (->string (car verb))) " what?"))
          ((> (length nouns) (length kinds))
           (say "That is too much at once."))
          ((first-missing nouns kinds)
           => (lambda (noun) (say "You see no " noun " here.")))
          (else (apply (cadr verb) nouns)))))

(define (obey command)
  (cond ((null? command) (say "Pardon?"))
        ((assq (car command) verbs)
         => (lambda (verb) (use-verb verb (cdr command))))
        (else (say "You do not know how to " (car command) "."))))

(define (pass-time!)
  (set! turns (+ turns 1))
  (case turns
    ((12) (say "The sun touches the sea."))
    ((24) (say "The wind is rising."))
    ((36) (say "Far off, a ship sounds its horn."))
    (else #f)))

(define (take-turn line)
  (say "> " line)
  (obey (parse-command line))
  (pass-time!))

(define (show-banner title)
  (say title)
  (say (make-string (string-length title) #\=)))

(define (show-ending)
  (show-banner (if (won?) "You have won" "The night goes on"))
  (do-score)
  (say "You explored " (length visited) " of " (count-of (length rooms) "room") ".")
  (say "You will be remembered for "
       (english-list (map ->string (reverse deeds-done))) "."))

(define (play script)
  (show-banner "The dark lighthouse")
  (enter-room! here)
  (let loop ((lines script))
    (if (and (pair? lines) (not (won?)))
        (begin (take-turn (car lines))
               (loop (cdr lines)))))
  (show-ending))

(play '("take the oar" "swim" "n" "x mound" "north" "dig" "walk east"
        "get spade" "drop oar" "get spade" "take lamp" "w" "Dig!"
        "take key" "unlock" "drop spade" "n" "read the note" "go west"
        "eat apple" "d" "take oilcan" "u" "open cupboard" "take"
        "take matchbox" "get fish" "light lantern" "score" "down"
        "take oilcan" "i" "route to the beach" "u" "e" "up"
        "fill beacon" "give key to gull" "offer the fish to the bird"
        "light beacon" "fill beacon" "Please light the beacon."))

(display checksum)
(newline)
