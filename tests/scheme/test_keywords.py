"""No keyword that 1.0 lacked can take a name from a program."""

import pytest

from running import message, run
from simply_poker.scheme.expand.special_forms import SpecialForm
from simply_poker.topics import TOPICS

# 1.0 had these, or refused them by name.
OLD = """
    define lambda quote if begin set! let let* letrec letrec* do cond case and or when unless delay
    quasiquote unquote unquote-splicing require import check help
    define-syntax let-syntax letrec-syntax syntax-rules"""
NEW = [
    name
    for topic in TOPICS
    for entry in topic.entries
    for name in entry.names
    if isinstance(entry, SpecialForm) and name not in OLD.split()
]


@pytest.mark.parametrize("name", NEW)
@pytest.mark.parametrize("arguments", ["", "x", "x x", "(list x) x", "((f-of x)) x", '"a"'])
def test_a_later_definition_wins(name, arguments):
    program = """
        (define (f-of x) (lambda () x))
        (define (f x) (NAME ARGUMENTS))
        (define (g x) (display 0) (let ((y 1)) (NAME ARGUMENTS) (list (NAME ARGUMENTS))))
        (define (h x) (define (inner) (NAME ARGUMENTS)) (define (NAME . all) 'local) (inner))
        (define (NAME . all) all)
        (f 1) (g 2) (h 3) (NAME 4)""".replace("ARGUMENTS", arguments)
    wanted = run(program.replace("NAME", "ordinary"))
    assert "error" not in wanted
    assert run(program.replace("NAME", name)) == wanted


def test_until_then_it_is_a_keyword():
    program = "(define (f x) (receive (a) x a)) (f 1) (define (receive . all) 'mine)"
    assert run(program + " (define a list) (f 1)") == "1\nmine"


NESTED = "(guard (e (#f 0)) (parameterize () (fluid-let () (receive (a) 1 (let-values () {})))))"


def test_a_later_definition_wins_inside_any_number_of_other_keywords():
    program = f"(define (f x) {NESTED.format('(time (trace x))')}) (define (time x) (list x))"
    assert run(f"{program} (define (trace x) (- x)) (f 1)") == "(-1)"


def test_a_mixture_that_is_left_out_is_an_error_and_no_wrong_answer():
    program = f"(define (f x) {NESTED.format('(time (trace (untrace x)))')})"
    definitions = " ".join(f"(define ({name} x) x)" for name in ("time", "trace", "untrace"))
    assert message(f"{program} {definitions} (f 1)").startswith("untrace was still a special form")


def test_later_definitions_of_all_the_keywords_win_however_deep():
    names = ["time", "trace", "untrace", "guard", "receive", "parameterize"]
    body = "".join(f"({name} " for name in names) + "x" + ")" * len(names)
    definitions = " ".join(f"(define ({name} x) (+ x 1))" for name in names)
    assert run(f"(define (f x) {body}) {definitions} (f 0)") == "6"
