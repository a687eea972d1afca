"""A name that a file defines is its own throughout that file, unless it is a keyword of R5RS."""

import pytest

from running import command, run
from simply_poker.scheme.expand.special_forms import SpecialForm
from simply_poker.topics import TOPICS

OLD = """
    define lambda quote if begin set! let let* letrec letrec* do cond case and or when unless delay
    quasiquote unquote unquote-splicing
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


def test_a_top_level_form_runs_before_the_definition():
    assert run("(receive (a) 1 a) (define (receive . all) 'mine) (receive)") == "1\nmine"


def test_the_prompt_tells_which_definitions_still_use_the_keyword():
    typed = "(define (f x) (receive (a) x a))\n(define (receive . all) 'mine)\n(f 1)"
    result = command(stdin=typed)
    assert result.stdout == "1\n"
    assert "the special form receive is still used by f" in result.stderr


NESTED = "(guard (e (#f 0)) (parameterize () (fluid-let () (receive (a) 1 (let-values () {})))))"


def test_a_later_definition_wins_inside_any_number_of_other_keywords():
    program = f"(define (f x) {NESTED.format('(time (trace x))')}) (define (time x) (list x))"
    assert run(f"{program} (define (trace x) (- x)) (f 1)") == "(-1)"


def test_later_definitions_of_all_the_keywords_win_however_deep():
    names = ["time", "trace", "untrace", "guard", "receive", "parameterize"]
    body = "".join(f"({name} " for name in names) + "x" + ")" * len(names)
    definitions = " ".join(f"(define ({name} x) (+ x 1))" for name in names)
    assert run(f"(define (f x) {body}) {definitions} (f 0)") == "6"
