"""Time limits, and keeping a program to one folder."""

import threading
from pathlib import Path

import pytest

from running import command, link, run
from simply_poker import Interpreter, SchemeError

SPIN = "(define (helper n) (word n n)) (define (spin n) (helper n) (spin (+ n 1)))"


@pytest.mark.parametrize(
    "form",
    [
        "(+ 1 (spin 0))",
        "(guard (e (#t 'caught)) (spin 0))",
        "(with-exception-handler list (lambda () (spin 0)))",
        "(dynamic-wind list (lambda () (spin 0)) (lambda () (spin 0)))",
        "(every spin '(1))",
    ],
)
def test_the_limit_names_the_loop_and_is_for_each_form(form):
    printed = run(f"{SPIN} {form} (helper 'ha)", time_limit=0.5)
    assert printed.count("error: spin was still running after 0.5 seconds") == 1
    assert printed.endswith("haha")


def test_on_the_command_line():
    result = command("--time-limit", 0.1, "-e", "(define (f) (g)) (define (g) (f)) (f)")
    assert result.returncode == 1
    assert " was still running after 0.1 seconds" in result.stderr


def test_from_python_in_any_thread_and_through_a_python_function():
    scheme, errors = Interpreter(time_limit=1), []
    scheme.define("via", lambda procedure: procedure(0))

    def work():
        try:
            scheme.eval(f"{SPIN} (guard (e (#t 'caught)) (via spin))")
        except SchemeError as error:
            errors.append(error.message)

    (thread := threading.Thread(target=work)).start()
    thread.join()
    assert len(errors) == 1 and errors[0].endswith("was still running after 1 second")
    assert scheme.eval("(helper 1)") == 11


@pytest.mark.parametrize(
    "use",
    [
        *("(load {})", "(require {})", "(include {})", "(let () (include {}))", "(delete-file {})"),
        *("(open-input-file {})", "(open-output-file {})", "(transcript-on {})"),
    ],
)
def test_nothing_outside_the_folder_can_be_reached(use):
    Path("secret.scm").write_text("1")
    Path("home").mkdir()
    names = ["../secret.scm", Path("secret.scm").absolute().as_posix()]
    if link("home/link.scm", "../secret.scm") and link("home/up", ".."):
        names += ["link.scm", "up/secret.scm"]
    scheme = Interpreter(folder="home")
    for name in names:
        with pytest.raises(SchemeError, match="it is outside the program's folder"):
            scheme.eval(use.format(f'"{name}"'))
        assert scheme.eval(f'(file-exists? "{name}")') is False
    assert Path("secret.scm").read_text() == "1"


def test_names_are_taken_from_the_folder():
    Path("home").mkdir()
    program = """(with-output-to-file "a.scm" (lambda () (write '(define a 1)))) (load "a") a"""
    assert Interpreter(folder="home").eval(program) == 1
    assert Path("home/a.scm").exists()


def test_a_form_may_write_only_so_much_to_the_folder():
    scheme = Interpreter(folder=".")
    scheme.eval("(define (fill n) (when (> n 0) (display (make-string 1000000)) (fill (- n 1))))")
    with pytest.raises(SchemeError, match="wrote over 20,000,000 letters"):
        scheme.eval('(with-output-to-file "big" (lambda () (fill 21)))')
    scheme.eval('(with-output-to-file "big" (lambda () (fill 1)))')
    assert Path("big").stat().st_size == 1_000_000
