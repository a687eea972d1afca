"""`--lint` finds each kind of slip, and says nothing of correct programs."""

import io
import re
from pathlib import Path

import pytest

from running import ROOT, command, mostly_slow
from simply_poker.scheme.data.ports import InputPort
from simply_poker.session.state import Session
from simply_poker.session.transcripts import cases_of
from simply_poker.teaching.linter.program import lint
from simply_poker.topics import TOPICS


def findings(text, name="test.scm"):
    found = lint([InputPort.of_text(name, text)], Session(TOPICS, io.StringIO(), io.StringIO()))
    return [f"{each.error.place.line}: {each.error.message}" for each in found]


SLIPS = """
(define (k x)
  (cond ((empty? x) (show 'none))
        ((word? x) (show x)))
        ((number? x) (show 1)))
4: this is indented as if it were inside the ( at line 2, column 3, but it is outside

(define (vowel? letter) (equal? letter (or 'a 'e)))
(define (digit? n) (or (= n 0) 1 2))
1: 'a counts as true, so or never looks past it
2: 1 counts as true, so or never looks past it

(define (f w) (if (= w 'a) (- w '(1)) (quotient w "x")))
1: = expects a number, but is given a
1: - expects a number, but is given (1)
1: quotient expects a number, but is given "x"

(define (f x) (if (= x 0) 1 (* x f (- x 1))))
(define (g s) (+ 1 count s))
1: * is given the procedure f itself, and not its value
2: + is given the procedure count itself, and not its value

(define (f s) (if empty? s 0))
1: this test is the procedure empty?, which is always true

(define (f hand) (card-rank (first hand)) (f hand))
(define (g hand) (se (card-rank (first hand)) (g (bf hand))))
1: the value of (card-rank (first hand)) is not used
1: f calls itself whatever its arguments are, so it never ends
2: g calls itself whatever its arguments are, so it never ends

(define (f a . rest) a) (f 1 2 3)
(f)
2: f expects at least 1 argument, but got 0

(define (f x)
  (let ((a 1))
        (b 2))
    x)
3: this is indented as if it were inside the ( at line 2, column 8, but it is outside
3: b is not defined

(define (f x)
  (let* ((a 1))
         (b a))
    x)
3: this is indented as if it were inside the ( at line 2, column 9, but it is outside
3: b is not defined

(define (f cards)
  (bf cards))(bf (f
(f 1)
2: this ( is never closed

(define (k word) (every (lambda (l) (word l l)) word))
(define (u word) (accumulate word (every first word)))
1: here word is a parameter or local name, which hides the procedure
2: here word is a parameter or local name, which hides the procedure

(define (f s) (frist s))
1: frist is not defined

(define (f s) (first s s))
(define (g) (f) (let loop ((i 0)) (if (> i 1) i (loop))))
1: first expects 1 argument, but got 2
2: f expects 1 argument, but got 0
2: loop expects 1 argument, but got 0

(define (sq x) * x x)
1: the value of * is not used

(define (size s)
  (if (empty? s) 0)
  (+ 1 (count (bf s))))
2: the value of (if (empty? s) 0) is not used

(define (f x) (cond (= x 0) (else 1)))
1: this test is the procedure =, which is always true

(define (f word) (word word 's))
(define (g list) (list (car list)))
(define (h count) (count '(a)))
(h 3)
1: here word is a parameter or local name, which hides the procedure
2: here list is a parameter or local name, which hides the procedure
3: here count is a parameter or local name, which hides the procedure

(define (f x)
  (cond ((empty? x) (show x)
        ((word? x) 1)
        (else 2))))
3: this is indented as if it were outside the ( at line 2, column 9, but it is inside
4: else is not defined

(define (f x)
  (if (empty? x)
      (se x 'a
      (se x 'b))))
4: this is indented as if it were outside the ( at line 3, column 7, but it is inside

(define (f x)
  (show x)
(define (g x)
  (show x)))
3: this is indented as if it were outside the ( at line 1, column 1, but it is inside

(define (f a b)
  (+ (* a a
     (* b b))))
3: this is indented as if it were outside the ( at line 2, column 6, but it is inside

(define (f x)
  (if (empty? x)
      (show 'none))
      (show x))
4: this is indented as if it were inside the ( at line 2, column 3, but it is outside

(define (size s) (+ 1 (size (bf s))))
(define (down n) (show n) (down (- n 1)))
(define (each f s) (se (f (first s)) (each f (bf s))))
1: size calls itself whatever its arguments are, so it never ends
2: down calls itself whatever its arguments are, so it never ends
3: each calls itself whatever its arguments are, so it never ends

(define (size s) (if (empty? s) 0 (+ 1 (size s))))
1: size calls itself with the same arguments, so it never ends

(define (f x)
  (+ x 1)
(define (g x) (if))
(define (h x) (f (g x))))
(let ((a)) a)
(define (k x
  (lost (h x)))
(k #\\bad)
3: if expects a test and one or two answers, but found nothing
5: let expects a name and a value in their own parentheses, but found (a)
6: this ( is never closed
8: #\\bad is not a character

(define (f x)
  (+ x 1)
(define (g x)
  (* x 2)
(f (g lost))
1: this ( is never closed
3: this ( is never closed
5: lost is not defined

(define (twice w) (word w w))
(trace twice nowhere)
(twice 'a 'b)
(untrace twice)
2: nowhere is not defined
3: twice expects 1 argument, but got 2
"""

CORRECT = """
(define (f x)
  (if (= x 0) 0
(f (- x 1))))

(define (f x y)
  (se x (word x
        y)))

(define (f x)
\t(se (word x
            x)))

(define (f x)
\t(se (word x
        x)))

(define (f x)
\t(se (word x
      x)))

(or 1 2) (define (f x) (or #t x 'none)) (define (g count) (if count (+ count "007") 0))

(define (f n . rest) (if (null? rest) n (f n)))

(guard (e (#t 'refused)) (+ 1 'a))

(define (always-one ignored) ignored 1)

(define (fails? x) (guard (e (#t #t)) (first x) #f))

(define (ok? word) (if (procedure? word) (word) (first word)))

(define (f x) (g x)) (define (g x) x)

(define (f x) (step x)) (define (step x) (time x x)) (define (time a b) a)

(count '(a)) (define (count a b) 0) (count 1 2)

(define (f a) a) (f 1) (define (f a b) a) (f 1 2)

(define (f a) a) (set! f +) (f 1 2)

(define (f x) "Adds one." (+ x 1))

(define (f x) (if x (display 1) 'nothing) (for-each display x) (map display x) (f2) x)
(define (f2) 1)

(define (f ok) (cond (ok 1) (else 2))) (define done? #f) (cond (done? 1) (else 2))

(define (f first) (first 1)) (f add1) (define (g list) (car list))

((lambda (length) (length length)) (lambda (length) (lambda (s) ((length length) s))))

(define (repl) (show (read)) (repl))

(define (roll) (if (= (random 6) 0) 'done (roll)))

(define (wait n) (if (ready?) n (wait n))) (define k 0) (define (ready?) (set! k (+ k 1)) (> k 3))

(define (ones) (cons-stream 1 (ones))) (define (twos) (cons 2 (lambda () (twos))))

(define-macro (def name) (exit) `(define ,name 1)) (def one) (show one)

(define-macro (with-it v body) `(let ((it ,v)) ,body)) (with-it 1 (first it it))

(eval '(define late 1)) (show late)

(define (f file) (load file) (mystery))

(define-record-type point (make-point x) point? (x point-x)) (point-x (make-point 1))

(define-class (a n) (initialize 'ok) (method (m) (ask self 'n))) (instantiate a 1)

(define (f x)
(cond ((empty? x) 1)
((word? x) 2)
(else
(if x
(se x
(first x))
(bf x)))))

(define (f x)
\t(if (empty? x)
\t    (se x
\t\t'a)
\t    (se x 'b)))

(define (f s)
  (every (lambda (w)
    (word w
      w))
    s))

(define f (lambda (x)
  (let ((y x))
  (show y)
  (if y
    1
  2)
  )
))

(define (f g x)
    (cond ((empty? x) (show 'none))
          (else (show x)))
          ((g 1) x))

(define data (list
1
2))
"""


@pytest.mark.parametrize("case", SLIPS.strip().split("\n\n"), ids=lambda case: case[:30])
def test_a_slip(case):
    wanted = re.findall(r"(?m)^\d+: .*", case)
    assert findings(case[: case.index(wanted[0])]) == wanted


@pytest.mark.parametrize("program", CORRECT.strip().split("\n\n"), ids=lambda case: case[:30])
def test_a_correct_program(program):
    assert findings(program) == []


@pytest.mark.parametrize(
    "path",
    [*ROOT.glob("examples/*.scm"), *ROOT.glob("benchmarks/*/*.scm")],
    ids=lambda path: path.stem,
)
@mostly_slow("style", ["as it is", "with tabs", "flat"])
def test_our_own_programs(path, style):
    text = path.read_text(encoding="utf-8")
    text = {"with tabs": text.replace(" " * 8, "\t"), "flat": re.sub(r"(?m)^ +", "", text)}.get(
        style, text
    )
    assert findings(text, str(path)) == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.stem
)
def test_the_programs_in_the_docs(page):
    blocks = re.findall(r"(?ms)^```scheme\n(.*?)^```", page.read_text(encoding="utf-8"))
    cases = cases_of(InputPort.of_text("page", "\n".join(blocks)))
    assert findings("\n".join(case.text for case in cases)) == []


def test_the_command_reads_its_files_as_one_program_and_runs_nothing():
    Path("a.scm").write_text(
        '(load "b.scm") (with-output-to-file "made.txt" (lambda () (f (g 1))))'
    )
    Path("b.scm").write_text('(load "a.scm") (define (f x) x)')
    Path("c.scm").write_text("(define (g x) (frist x))")
    result = command("--lint", "a.scm", "c.scm")
    assert result.stderr.startswith("c.scm:1:16: warning: frist is not defined")
    assert result.stderr.endswith("hint: Did you mean first instead?\n")
    assert (result.returncode, Path("made.txt").exists()) == (1, False)
    assert command("--lint", ROOT / "examples" / "poker.scm").returncode == 0


@pytest.mark.parametrize(("operator", "is_suggested"), [("=", True), ("+", False)])
def test_equal_is_suggested_only_for_a_comparison(operator, is_suggested):
    Path("a.scm").write_text(f"(define (f w) ({operator} w 'a))")
    report = command("--lint", "a.scm").stderr
    assert f"{operator} expects a number" in report
    assert ("use the procedure equal? instead" in report) == is_suggested


def test_prose_gets_a_few_findings_and_a_count():
    Path("essay.scm").write_text("".join(f"some{n}\n" for n in range(1000)))
    report = command("--lint", "essay.scm").stderr
    assert report.count("warning:") == 20
    assert report.endswith("... and 980 more findings. Mend these first.\n")


def test_a_keyword_that_a_curried_definition_takes_is_a_variable():
    assert findings("(define (g x) ((time x x) 1)) (define ((time a b) c) a)") == []
