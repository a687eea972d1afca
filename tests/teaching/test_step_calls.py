"""`step-calls` goes from one call straight to the next."""

import re

import pytest

from running import message, mostly_slow, run

PROGRAM = """
    (define (downup w) (if (= (count w) 1) (se w) (se w (downup (bl w)) w)))
    (define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))
    (define (square x) (* x x))
    (define (squares s) (if (empty? s) '() (se (square (first s)) (squares (bf s)))))
    (define (diagonal a b) (sqrt (+ (square a) (square b))))
    (define (ev? n) (or (= n 0) (od? (- n 1))))
    (define (od? n) (and (> n 0) (ev? (- n 1))))
    (define (via n) (ev? n))
    (define (twice f x) (f (f x)))
    (define (size s) (let loop ((s s)) (if (null? s) 0 (+ 1 (loop (cdr s))))))
    (define (distance a b) (if (< a b) (- b a) (- a b)))
    (define (next-odd n) (define even (* n 2)) (+ even 1))
    (define fib-of-square (let ((f fib) (g square)) (lambda (x) (f (g x)))))
    (define (slow n) (if (= n 0) 1 (slow (- n 1))))"""

CASES = """
(downup 'cat)
(se 'cat (downup 'ca) 'cat)
(se 'cat (se 'ca (downup 'c) 'ca) 'cat)
(se 'cat (se 'ca (se 'c) 'ca) 'cat)
(se 'cat (se 'ca '(c) 'ca) 'cat)
(se 'cat '(ca c ca) 'cat)
'(cat ca c ca cat)

(fib 2)
(+ (fib 1) (fib (- 2 2)))
(+ 1 (fib 0))
(+ 1 0)
1

(squares '(2 3))
(se 4 (squares '(3)))
(se 4 (se 9 (squares '())))
(se 4 (se 9 '()))
(se 4 '(9))
'(4 9)

(diagonal 3 4)
(sqrt (+ (square 3) (square 4)))
5

(via 2)
(ev? 2)
(od? 1)
(ev? 0)
#t

(via 3) od?
(od? 2)
(od? 0)
#f

(twice square 2)
(square (square 2))
16

(twice square 2) 'square
(square (square 2))
(square (* 2 2))
(square 4)
(* 4 4)
16

(every fib '(0 1))
(se (fib 0) (fib 1))
(se 0 (fib 1))
(se 0 1)
'(0 1)

(every square '(2))
(se (square 2))
(se (* 2 2))
(se 4)
'(4)

(distance 2 5)
(- 5 2)
3

(* 10 (next-odd 3))
(let () (define even (* 3 2)) (* 10 (+ even 1)))
(* 10 7)
70

(fib-of-square 1)
(fib 1)
1

(fib (slow 100000)) fib
(fib 1)
1

(+ 1 (* 2 3))
7
"""


@pytest.mark.parametrize("case", CASES.strip().split("\n\n"), ids=lambda case: case.split("\n")[0])
def test_steps(case):
    asked, *later = case.split("\n")
    first = asked[: asked.rindex(")") + 1]
    steps, _, remark = run(f"{PROGRAM} (step-calls {asked})").partition("\n; To see more")
    assert steps.split("\n= ") == [first, *later]
    assert bool(remark) == (len(later) == 1)


@pytest.mark.parametrize("names", ["", "loop"])
def test_a_helper_inside_a_helper_is_found(names):
    printed = run(f"{PROGRAM} (define (f s) (size s)) (step-calls (f '(a b)) {names})")
    assert re.findall(r"\(loop '(\(.*?\))", printed) == ["(a b)", "(b)", "()"]


def test_a_traced_procedure_is_opened():
    printed = run(f"{PROGRAM} (trace square) (step-calls (square 3))")
    assert printed == "(square 3)\n= (* 3 3)\n= 9"


def test_a_limit_follows_the_names():
    printed = run(f"{PROGRAM} (step-calls (fib 30) fib 3)")
    assert printed.count("\n= ") == 3 and "Stopped after 3 steps" in printed


def test_an_effect_happens_once():
    program = "(define (say n) (show n) n) (define (f n) (if (= n 0) 0 (f (- (say n) 1))))"
    assert run(f"{program} (step-calls (f 2))") == "(f 2)\n2\n= (f 1)\n1\n= (f 0)\n= 0"


def test_what_cannot_be_opened_has_a_note():
    program = "(define n 0) (define (next!) (set! n (+ n 1)) n)"
    assert "; next! is one step: it uses set!" in run(f"{program} (step-calls (list (next!)))")


@mostly_slow("body", ["(spin n)", "(+ 1 (spin n))"])
def test_a_run_with_no_calls_to_show_is_stopped(body):
    program = f"{PROGRAM} (define (spin n) (if n {body} (fib 1))) (step-calls (spin 1) fib)"
    assert "steps with no call to show" in run(program)


@pytest.mark.parametrize("body", ["(stuck w)", "(if (empty? w) w (stuck w))"])
def test_a_call_that_repeats_itself_is_shown_each_time(body):
    lines = run(f"(define (stuck w) {body}) (step-calls (stuck 'a) 3)").splitlines()
    assert lines[:4] == ["(stuck 'a)", *["= (stuck 'a)"] * 3]
    assert lines[4].startswith("; Stopped after 3 steps")


def test_a_wrong_name():
    assert message(f"{PROGRAM} (step-calls (fib 1) 5 fib)").startswith("5 is not the name of a")
    assert "Did you mean square instead?" in run(f"{PROGRAM} (step-calls (fib 1) sqaure)")


def test_a_wrong_limit():
    assert message("(step-calls (+ 1 2) -1)").startswith("step-calls expects a whole number")


def test_a_closure_with_a_name_is_opened():
    program = "(define (adder n) (lambda (x) (+ x n))) (define add3 (adder 3))"
    assert run(f"{program} (step-calls (add3 4))") == "(add3 4)\n= (+ 4 3)\n= 7"
