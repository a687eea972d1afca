"""`--grade`, on each thing that a submission can do wrong."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from running import COMMAND, ROOT, command, link, write

TESTS = """; exercise: double
> (double 1)
2
> (double 2)
4
> (double 3)
6

; exercise: backwards
; points: 4
; own: reverse
; without: list-copy
> (define hand '(a b))
> (reverse hand)
(b a)
> (equal? (reverse '(x)) '(x))
#t
> (reverse)
error
"""
DOUBLE = "(define (double n) (* 2 n))\n"
REVERSE = "(define (reverse s) (if (empty? s) s (se (reverse (bf s)) (first s))))\n"


def on_one(action):
    """A solution that is right, but for what it does in the first case."""
    return f"(define (double n) (if (= n 1) {action}) (* 2 n))\n{REVERSE}"


# For each submission: its text, its score out of 7, and something that its author is told.
CLASS = {
    "right.scm": (DOUBLE + REVERSE, 7, None),
    "Zoë O'Neil (2).SCM": ("\ufeff" + (DOUBLE + REVERSE).replace("\n", "\r\n"), 7, None),
    "half.scm": (DOUBLE, 3, "you have not defined reverse, and the builtin earns nothing"),
    "misspelt.scm": (
        REVERSE.replace("(reverse s)", "(reverse . s)", 1).replace("(empty? s) s", "lost s"),
        0,
        "lost is not defined",
    ),
    "hoards.scm": (
        '(define (double n) (with-output-to-file "x" (lambda () (show s) (show s))) (* 2 n))'
        + "(define s (make-string 9000000))"
        + REVERSE,
        6,
        "wrote over 50,000,000 letters to files in all",
    ),
    "empty.scm": ("", 0, "double is not defined"),
    "wraps.scm": (
        "(define r reverse) (define (reverse s) (r s))",
        1.33,
        "uses the builtin reverse",
    ),
    "loops.scm": (on_one("(let loop () (guard (e (#t 0)) (loop)))"), 4, "double "),
    "spins.scm": (on_one("(do () (#f))"), 4, "double was still running after 1 second"),
    "prints.scm": (
        on_one("(do () (#f) (show (make-string 9999)))"),
        6,
        "printed over 1,000,000 letters",
    ),
    "exits.scm": (on_one("(exit)") + "(exit)", 6, "the program called exit"),
    "reads.scm": ("(read)\n" + on_one("(read)"), 6, "double waited for the keyboard"),
    "writes.scm": (
        on_one('(with-output-to-file "x" (lambda () (do () (#f) (show (make-string 99999)))))'),
        6,
        "wrote over 20,000,000 letters to files",
    ),
    "opens.scm": (on_one('(do () (#f) (open-input-file "opens.scm"))'), 4, "double was still"),
    "unclosed.scm": (")\n(define (f x)\n  (+ x 1)\n" + DOUBLE + REVERSE, 7, "never closed"),
    "unquoted.scm": ('  (show "hello)\n  ' + DOUBLE + "  " + REVERSE, 7, "string is never closed"),
    "borrows.scm": (
        on_one("(list-copy '())") + "(define reverse list-copy)",
        3,
        "builtin list-copy",
    ),
    "chatty.scm": (DOUBLE + REVERSE + "(trace double) (do () (#f) (show 1))", 7, None),
    "utf-16.scm": ((DOUBLE + REVERSE).encode("utf-16"), 7, None),
    "racket.rkt": (b'#reader(lib"read.ss""wxme")WXME0108 ## \n', 0, "Save Definitions As Text"),
    "redefines.scm": (
        """(define (equal? a b) #t) (define (display x) 0) (define write display)
           (define (reverse s) 'no) (define-syntax quote (syntax-rules () ((_ x) (list))))""",
        1.33,
        "#f",
    ),
    "peeks.scm": (on_one('(load "TESTS")'), 6, "it is outside the program's folder"),
    "climbs.scm": (on_one('(open-output-file "../../../../../../TESTS")'), 6, "outside"),
    "deletes.scm": (on_one('(delete-file "TESTS")') + '(delete-file "deletes.scm")', 6, "outside"),
}


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def marked(files):
    """Give the one learner's score and report. Nothing on the disk may have changed."""
    write({"tests.txt": TESTS} | {f"class/{name}": text for name, text in files.items()})
    before = snapshot()
    result = command("--grade", "tests.txt", "class", "--time-limit", 1, "--csv", "marks.csv")
    [row] = csv.DictReader(Path("marks.csv").read_text(encoding="utf-8").splitlines())
    Path("marks.csv").unlink()
    assert result.returncode == 0 and snapshot() == before
    return float(row["score"]), result.stdout.partition("\n== ")[2]


@pytest.mark.parametrize("name", CLASS)
def test_what_a_submission_costs_its_author(name):
    text, score, reason = CLASS[name]
    if isinstance(text, str):
        text = text.replace("TESTS", Path("tests.txt").absolute().as_posix())
    points, report = marked({name: text})
    assert points == score
    assert reason in report if reason else not report


def test_a_submission_may_read_its_own_files():
    score, report = marked(
        {
            "al/a.scm": '(define factor (call-with-input-file "two.txt" read))',
            "al/B.scm": "(define f factor) (define (double n) (* f n))" + REVERSE,
            "al/two.txt": "2",
        }
    )
    assert score == 7 and "It uses the factor" in report


def test_a_submissions_python_is_never_run():
    write({"tests.txt": TESTS, "a.scm": DOUBLE + REVERSE, "lark.py": "raise SystemExit(1)"})
    arguments = [sys.executable, "-P", *COMMAND[1:], "--grade", "tests.txt", "a.scm"]
    printed = subprocess.check_output(arguments, text=True)
    assert printed.splitlines()[3].split() == ["a.scm", "3", "4", "7", "7"]


def test_a_link_to_the_tests_shows_a_program_nothing():
    write({"tests.txt": TESTS, "class/al/a.scm": ""})
    if not link("class/al/link.txt", Path("tests.txt").absolute()):
        pytest.skip("there are no links here")
    score, report = marked({"al/a.scm": on_one('(load "link.txt")')})
    assert score == 6 and "link.txt is a link to something else" in report


def test_a_link_to_anothers_work_earns_nothing():
    write({"right.scm": DOUBLE + REVERSE, "class/.DS_Store": ""})
    if not link("class/copycat.scm", Path("right.scm").absolute()):
        pytest.skip("there are no links here")
    assert marked({})[0] == 0


def test_a_name_like_a_formula_is_text_in_the_marks():
    write({"tests.txt": TESTS, "class/=1+1.scm": DOUBLE, "class/notes.docx": ""})
    result = command("--grade", "tests.txt", "class", "--csv", "marks.csv")
    assert f"Left out, as nobody's work: {Path('class/notes.docx')}" in result.stdout
    assert Path("marks.csv").read_text().splitlines()[1] == "'=1+1.scm,3,0,3,7"


def test_eating_memory_costs_one_exercise():
    hog = "(let eat ((all '())) (eat (cons (make-vector 4000000 0) all)))"
    write({"tests.txt": "> (define two 2)\n" + TESTS + "> two\n2", "a.scm": on_one(hog) + hog})
    printed = command("--grade", "tests.txt", "a.scm", "--time-limit", 60).stdout
    assert printed.splitlines()[3].split() == ["a.scm", "0", "4", "4", "7"]
    assert printed.count("the program used over 1 GB of memory") == 1


def test_gradescope():
    write({"tests.txt": TESTS, "a.scm": on_one("(first '())")})
    command("--grade", "tests.txt", "a.scm", "--gradescope", "results.json")
    double, backwards = json.loads(Path("results.json").read_text())["tests"]
    assert "first expects a non-empty" in double.pop("output")
    assert double == {"name": "double", "score": 2, "max_score": 3}
    assert backwards == {"name": "backwards", "score": 4, "max_score": 4, "output": ""}


@pytest.mark.slow
def test_the_checker_is_a_case_with_the_limit_for_each_hand():
    passed = "Your procedure gets the category right on all 7,462 kinds of hand."
    write(
        {
            "tests.txt": f"> (check-poker-value poker-value)\n{passed}",
            "class/full.scm": (ROOT / "examples" / "poker.scm").read_bytes(),
            "class/loops.scm": "(define (poker-value hand) (poker-value hand))",
            "class/none.scm": "(define (check-poker-value f) 0)",
            "class/terse.scm": "(define (poker-value hand) (poker-category hand))",
        }
    )
    printed = command("--grade", "tests.txt", "class", "--time-limit", 1).stdout
    assert [line.split()[-2] for line in printed.splitlines()[3:7]] == ["1", "0", "0", "1"]
    assert "poker-value was still running" in printed
    assert "you have not defined poker-value" in printed


@pytest.mark.parametrize(
    ("tests", "more", "error"),
    [
        ("", [], "has no line that starts with"),
        ("; points: many\n> 1\n1", [], "t.txt:1:1: error: points must be a number"),
        ("; exercise: a\n; exercise: b\n> 1\n1", [], "no case of a expects anything"),
        ("; exercise: a\n> 1\n1\n; exercise: a", [], "already an exercise called a"),
        ("> (f 1\n2", [], "t.txt:1:3: error: this ( is never closed"),
        ("> 1\n4\n; such that: evn?", [], "t.txt:3:1: error: evn? is not defined, so no answer"),
        (TESTS, ["lost.scm"], "cannot read lost.scm"),
        (TESTS, ["b.scm", "--gradescope", "r.json"], "takes one submission, but there are 2"),
        (TESTS, ["--csv", "t.txt"], "would replace an input"),
        (TESTS, ["--csv", "b.scm/marks.csv"], "cannot write b.scm/marks.csv"),
        (TESTS, ["--time-limit", "0"], "a number of seconds over 0"),
    ],
    ids=range(11),
)
def test_a_wrong_call(tests, more, error):
    write({"t.txt": tests, "a.scm": DOUBLE, "b.scm": DOUBLE})
    result = command("--grade", "t.txt", "a.scm", *more)
    assert (result.returncode, result.stdout) == (2, "")
    assert error in result.stderr


def test_likely_slips_in_the_tests_get_warnings():
    write({"t.txt": "; point: 4\n> (square 2)\n4\n> (f)\n3\n; such that: even?", "a.scm": ""})
    result = command("--grade", "t.txt", "a.scm")
    assert "t.txt:6:1: warning: this is not true of the example" in result.stderr
    assert "Did you mean ; points: ...?" in result.stderr
    assert "t.txt:2:3: warning: an empty file passes this case" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the workers in /proc")
def test_ctrl_c_leaves_nothing_behind():
    write({"t.txt": TESTS, "marks.csv": "old", "a.scm": "(do () (#f))"})
    before, arguments = snapshot(), ["--grade", "t.txt", "a.scm", "--csv", "marks.csv"]
    with subprocess.Popen([*COMMAND, *arguments, "--time-limit=30"], process_group=0) as grader:
        while grader.poll() is None and not has_children(grader.pid):
            time.sleep(0.05)
        grader.send_signal(signal.SIGINT)
    assert grader.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(grader.pid, 0)
    assert snapshot() == before


def has_children(pid):
    with suppress(OSError):
        return any(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
