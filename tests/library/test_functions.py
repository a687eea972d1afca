"""The explorer for the book's second chapter."""

import io

import pytest

from running import run
from simply_poker import Interpreter
from simply_poker.library import in_scheme
from simply_poker.scheme.text.printer import written

DOMAIN = "Argument(s) not in domain."


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("+|3|5", "8"),
        ("  MAX |-2| 1/2 ", "1/2"),
        ("word|Rain|007", "Rain007"),
        ("bf|a", '""'),
        ("se|(one  two)|()", "(one two)"),
        ('count|""', "0"),
        ("if|#f|yes|no", "no"),
        ("and|#t|#F", "#f"),
        ("every|first|(north by northwest)", "(n b n)"),
        ("keep|vowel?|seahorse", "eaoe"),
        ("number-of-arguments|if", "3"),
        ("first|'quoted|two words|(a (b))|(a|word", "w"),
        ("lost|sqrt|16", "4"),
        ("+|3|three", DOMAIN),
        ("/|1|0", DOMAIN),
        ("first|()", DOMAIN),
        ("not|3", DOMAIN),
        ("every|word|(a b)", DOMAIN),
        ("every|lost|(a b)", DOMAIN),
        ("keep|first|(a b)", DOMAIN),
    ],
)
def test_one_function(typed, result):
    printed = run("(functions) 'done", typed.replace("|", "\n") + "\nexit\n")
    answer = result if result is DOMAIN else f"The result is: {result}"
    assert printed.endswith(f"Argument: \n{answer}\n\nFunction: \ndone")


def test_loading_it_leaves_it_ready_and_the_end_of_input_ends_it():
    program = '(define (first x) 0) (load "functions.scm") (functions)'
    assert "The result is: a\n" in run(program, "first\nab\n+\n1\n")


def test_a_library_whose_loading_is_interrupted_is_loaded_again(monkeypatch):
    def evaluate_then_interrupt(syntax, environment):
        real(syntax, environment)
        if written(syntax.value).startswith("(define (functions)"):
            raise KeyboardInterrupt

    real, output = in_scheme.evaluate, io.StringIO()
    scheme = Interpreter(io.StringIO("count\nabc\nexit\n"), output)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(in_scheme, "evaluate", evaluate_then_interrupt)
        scheme.eval("(functions)")
    scheme.eval("(functions)")
    assert "3" in output.getvalue().split()
