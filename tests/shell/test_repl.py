"""The real REPL, through a pseudo-terminal."""

import os
import sys
from pathlib import Path

import pytest

from running import COMMAND
from simply_poker.scheme.run.environment import Environment
from simply_poker.shell.editing import indentation
from simply_poker.shell.history import History, history_file
from simply_poker.topics import TOPICS

pexpect = pytest.importorskip("pexpect")
pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal"),
    pytest.mark.filterwarnings("ignore:.*forkpty:DeprecationWarning"),
]

UP, CTRL_C, CTRL_D = "\x1b[A", "\x03", "\x04"
PROMPT_IS_READY = "\x1b[?2004h"  # The editor asks the terminal to mark what is pasted.
CURSOR_QUERY = "\x1b[6n"


class Terminal:
    def __init__(self, *arguments, **variables):
        env = os.environ | {"TERM": "xterm", **variables}
        self.process = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *arguments], env=env, encoding="utf-8", timeout=600
        )
        self.process.delaybeforesend = None

    def see(self, text):
        """Wait for some text, and give what came before it."""
        before = ""
        while self.process.expect_exact([text, CURSOR_QUERY]):
            before += self.process.before
            self.process.send("\x1b[3;1R")
        return before + self.process.before

    def type(self, keys):
        self.see(PROMPT_IS_READY)
        self.process.send(keys)

    def status(self):
        self.process.expect(pexpect.EOF)
        self.process.close()
        return self.process.exitstatus


@pytest.fixture
def start():
    started = []

    def start(*arguments, **variables):
        started.append(Terminal(*arguments, **variables))
        return started[-1]

    yield start
    for terminal in started:
        terminal.process.close(force=True)


def test_a_definition_over_several_lines_is_indented_and_kept_in_the_history(start):
    terminal = start()
    assert terminal.see("Try: (poker-value").count("\n") == 1
    terminal.type("(define (twice w)\r(word w\rw))\r")
    terminal.type("(twice 'ha)\r")
    terminal.see("haha\r\n")
    terminal.type(CTRL_D)
    assert terminal.status() == 0
    history = Path("data/simply-poker/history").read_text()
    assert "+(define (twice w)\n+  (word w\n+        w))\n" in history

    terminal = start()
    terminal.type("(define (twice w) (word w '- w))\r")
    terminal.type("")
    terminal.see("\x1b[?25h")
    terminal.process.send(UP + UP + "\r")
    terminal.see("ha-ha\r\n")


def test_completion_and_the_arguments_of_the_call(start):
    terminal = start()
    terminal.type("(define (quadruple amount) (* 4 amount))\r")
    terminal.type("(quad\t")
    terminal.see("AMOUNT)")
    terminal.process.send(" 111)\r")
    terminal.see("444\r\n")


def test_pasting_several_definitions(start):
    terminal = start()
    terminal.type("\x1b[200~(define a 120)\r\r(define (f)\r  (+ a 3))\r(f)\r\x1b[201~\r")
    terminal.see("123\r\n")


def test_errors_and_interrupts_keep_the_definitions(start):
    terminal = start()
    terminal.type("(define kept 410) (frist 1)\r")
    terminal.see("\x1b[1;31merror:\x1b[0m frist is not defined")
    terminal.type("(begin (read-line) (show (* 7 111)) (let spin () (spin)))\r")
    terminal.see("\x1b[?2004l")
    terminal.process.send("go\n")
    terminal.see("777\r\n")
    terminal.process.send(CTRL_C)
    terminal.see("Interrupted.")
    terminal.type("(unfinished" + CTRL_C)
    terminal.type("(+ kept 1)\r")
    terminal.see("411\r\n")


@pytest.mark.parametrize(("keys", "status"), [("exit\r", 0), ("(exit 3)\r", 3)])
def test_leaving_with_an_unwritable_history(start, keys, status):
    Path("data").write_text("a file, where a folder should be")
    terminal = start()
    terminal.type(keys)
    assert terminal.status() == status
    assert "Error" not in terminal.process.before


def test_colour_and_no_color(start):
    program = "(show-hand '(ha sa)) oops"
    coloured = start("-e", program).see("is not defined")
    assert "\x1b[31;107m│  ♥" in coloured
    assert "\x1b[30;107m│  ♠" in coloured
    assert "\x1b" not in start("-e", program, NO_COLOR="1").see("is not defined")


def test_slow_work_shows_progress_and_stops_at_ctrl_c(start):
    terminal = start("-e", "(check-poker-value (lambda (h) ((repeated - 99999) 1)))")
    terminal.see("%  Ctrl-C stops")
    terminal.process.send(CTRL_C)
    assert terminal.status() == 130


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("(define (f x)", 2),
        ("(if (> x 0)", 4),
        ("(cond ((f x) 1)", 6),
        ("(let ((a 1)", 6),
        ("(f\n", 2),
        ("'(a b", 2),
        ('(show "(((', 0),
        ("(f 1) ; (", 0),
    ],
)
def test_indentation(text, columns):
    assert indentation(text, Environment(TOPICS, print)) == columns


@pytest.mark.skipif(sys.platform != "linux", reason="the folder differs")
def test_the_history_ignores_a_relative_data_home_and_is_private(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "rel")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert history_file() == tmp_path / ".local/share/simply-poker/history"
    History(history_file()).store_string("1")
    assert history_file().parent.stat().st_mode & 0o777 == 0o700


def test_the_stepper_pauses_after_each_screen_and_marks_what_changes(start):
    terminal = start()
    terminal.type("(define (f n) (f (+ n 1)))\r")
    terminal.type("(step (f 0))\r")
    assert "(f \x1b[1;4;33m(+ 0 1)\x1b[0m)" in terminal.see("Enter for more")
    terminal.process.send("\r")
    terminal.see("(+ 20 1)")
    terminal.see("Enter for more")
    terminal.process.send("q")
    terminal.type("(exit 7)\r")
    assert terminal.status() == 7


def test_a_programs_prompt_has_line_editing(start):
    terminal = start("-e", '(display "Name: ") (exit (read))')
    terminal.type("2\x011\r")  # Ctrl-A goes to the start of the line.
    assert terminal.status() == 12
