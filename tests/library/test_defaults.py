"""What must be right with no flag and no warning."""

import threading
import time

import pytest

from judging import score
from running import command, run, write
from simply_poker import Interpreter, SchemeError
from simply_poker.scheme.data.decoding import decoded

ASK = '(define (ask) (read-line) (show "Name?") (read-line))'


def test_a_line_that_is_thrown_away_first_is_the_calling_line():
    assert command(stdin=f"{ASK}\n(ask)\nal\n").stdout == "Name?\n(al)\n"


@pytest.mark.parametrize(
    "program",
    [
        "(define (ask) (list (read-line) (read-line)))",
        "(define (ask) (show 1) (read-line) (read-line))",
    ],
)
def test_any_other_line_is_waited_for(program):
    assert "(bo)" in command(stdin=f"{program}\n(ask)\nal\nbo\n").stdout


def test_a_script_that_reads_a_pipe_has_no_calling_line():
    assert run(f"{ASK} (ask)", stdin="title\nal\n") == "Name?\n(al)"


def test_upper_changes_the_screen_and_only_that():
    program = """(with-output-to-file "f" (lambda () (show-line (list 'red (align 'fox 3)))))
        (member? 'fox (call-with-input-file "f" read-line))
        (show (align 'fox 5)) (format "~a" 'a)"""
    assert run(program, upper=True) == '#T\nFOX  \n"a"'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_a_file_as_people_save_it(encoding):
    data = "; café\r\n#| é |#\r\n(define (f) 1)\r\n(f)".encode(encoding)
    write({"a.scm": data, "data": "one two".encode(encoding)})
    assert run('(load "a.scm") (f) (call-with-input-file "data" read-line)') == "1\n(one two)"
    assert score("> (f)\n1", decoded(data)) == 1


@pytest.mark.parametrize("program", ['(load "a.scm")', '(call-with-input-file "a.scm" read-line)'])
@pytest.mark.parametrize("text", ["'café", '"café"'])
def test_a_lost_letter_outside_a_comment_is_an_error(program, text):
    write({"a.scm": text.encode("latin-1")})
    assert run(program).startswith("a.scm:1:5: error: a letter here is not UTF-8")


def test_each_thread_has_its_own_time():
    def work():
        end, scheme = time.thread_time() + 0.15, Interpreter(time_limit=0.45)
        scheme.define("done?", lambda: time.thread_time() > end)
        finished.append(scheme.eval("(do () ((done?) #t))"))

    finished, threads = [], [threading.Thread(target=work) for _ in range(6)]
    for action in threading.Thread.start, threading.Thread.join:
        for thread in threads:
            action(thread)
    assert finished == [True] * 6


def test_a_time_limit_ends_a_fluid_let():
    scheme = Interpreter(time_limit=0.1)
    with pytest.raises(SchemeError):
        scheme.eval("(define x 1) (fluid-let ((x 2)) (do () (#f)))")
    assert scheme.eval("x") == 1


@pytest.mark.parametrize(
    ("program", "value"),
    [
        ("(atan 1e300 (expt 10 310))", 1e-10),
        ("(* (expt 10 400) 1e-300)", 1e100),
        ("((lambda (a b) (* b 1.0 a)) (expt 10 400) 1e-300)", 1e100),
    ],
)
def test_a_huge_number_spoils_no_result_that_fits(program, value):
    assert Interpreter().eval(program) == pytest.approx(value, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("program", "hint"),
    [("(ttt 1 2)", "chapter 10"), ("(vowel? 'a)", "The book defines"), ("(edit)", '(edit "')],
)
def test_what_is_missing_is_explained(program, hint):
    assert hint in run(program)


def test_a_copy_of_a_builtin_is_no_answer():
    assert score("; own: square\n> (square 2)\n4", "(define square sqr)") == 0
