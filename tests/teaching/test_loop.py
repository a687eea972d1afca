"""The reader's loop: save, see the verdict, step the call that failed, and go on."""

import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from book_answers import answers_to, solution_to
from judging import tried
from running import COMMAND, command, run, write
from simply_poker.session.display import Display
from simply_poker.shell import watching
from simply_poker.teaching.book.contents import BOOK_RULES
from simply_poker.teaching.book.following import Follower
from simply_poker.topics import TOPICS

RIGHT = "(define (third x) (nth x))\n(define (nth x) (item 3 x))\n"
WRONG = RIGHT.replace("item 3", "last")
OTHER = "(define (knight name) (se 'sir name))\n"


def saves(*states):
    """What is shown at the start, and after each save."""
    follower = Follower(TOPICS, Display(), BOOK_RULES)
    actions = [follower.start, *[follower.follow] * len(states)]
    return ["\n".join(act(files, [*files])) for act, files in zip(actions, states, strict=False)]


def test_an_empty_folder_says_how_to_start():
    assert "There is no answer yet" in saves({})[0]


def test_it_starts_at_the_last_answer_of_the_newest_file():
    [shown] = saves({"new.scm": OTHER + RIGHT, "old.scm": "(define (sphere-volume r) 0)"})
    assert shown.startswith("5.14 third: right\n\nChapter 5 [")
    assert " 2 of " in shown and "Next: 5.15" in shown


def test_an_exercise_that_was_skipped_is_named():
    assert "right. Not tried: 5.2\n" in saves({"a.scm": RIGHT})[0]


def test_a_save_checks_just_what_it_has_touched():
    _, helper, comment = saves(
        *({"a.scm": OTHER + text} for text in (RIGHT, WRONG, WRONG + "; hm"))
    )
    assert helper.startswith("5.14 third: not right yet") and "Now: 5.14" in helper
    assert "knight" not in helper and comment.startswith("No answer has changed.")


def test_a_wrong_answer_is_explained_however_many_right_ones_come_first():
    right = "".join(solution_to(name).text for name in ("4.8", "4.10", "5.15", "5.17"))
    assert "but got:" in saves({}, {"a.scm": right + WRONG})[1]


def test_an_answer_under_a_near_name_is_checked_as_it_is_saved():
    _, shown = saves({"a.scm": OTHER}, {"a.scm": OTHER + RIGHT.replace("third", "thrid")})
    assert shown.startswith("5.14 third: right") and " 2 of " in shown


def test_a_helper_in_another_file_counts():
    files = {"a.scm": "(define (third x) (nth x))"}
    shown = saves(files, *(files | {"b.scm": f"(define (nth x) (item {n} x))"} for n in (3, 2)))
    assert [each.split("\n")[0][12:] for each in shown] == [
        "not right yet",
        "right",
        "not right yet",
    ]


def test_an_answer_that_is_deleted_stops_counting():
    before, after = saves({"a.scm": RIGHT + OTHER}, {"a.scm": OTHER})
    assert " 2 of " in before and " 1 of " in after


def test_a_half_written_or_deleted_file():
    _, half, gone, back = saves({"a.scm": RIGHT}, {"a.scm": RIGHT[:20]}, {}, {"a.scm": RIGHT})
    assert "never closed" in half and " 0 of " in gone and back.startswith("5.14 third: right")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_the_command_sees_a_save_and_leaves_cleanly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "--book", ".", "--watch"], **pipes) as watcher:
        next(line for line in watcher.stdout if line.startswith("First: "))
        write({"a.scm": RIGHT})
        assert next(line for line in watcher.stdout if "5.14" in line) == "5.14 third: right\n"
        watcher.send_signal(signal.SIGINT)
        assert (watcher.communicate()[1], watcher.returncode) == ("", 0)


def test_the_time_limit_holds_while_watching():
    write({"a.scm": "(define (third x) (third x))"})
    arguments = [*COMMAND, "--book", ".", "--watch", "--time-limit", "0.2"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as watcher:
        error = next(line for line in watcher.stdout if "still running" in line)
        watcher.kill()
    assert error.endswith("after 0.2 seconds\n")


def test_a_file_that_is_emptied_on_the_way_to_a_save_is_checked_once(monkeypatch, capsys):
    states = ["", RIGHT, None, None]

    def edit(seconds):
        if not states:
            raise KeyboardInterrupt
        if (text := states.pop(0)) is not None:
            write({"a.scm": text})

    write({"a.scm": WRONG})
    monkeypatch.setattr(watching, "time", SimpleNamespace(sleep=edit, strftime=lambda _: "noon"))
    watching.watch(["."], BOOK_RULES)
    _, *reports = capsys.readouterr().out.split("---- noon\n")
    assert [each.split("\n")[0] for each in reports] == ["5.14 third: right"]


def test_a_bare_check_is_for_the_answer_that_changed_last():
    write({"a.scm": WRONG + OTHER, "b.scm": RIGHT + OTHER})
    copy = """(define text (call-with-input-file "b.scm" (lambda (in) (read-string 999 in))))
              (with-output-to-file "a.scm" (lambda () (display text)))"""
    printed = run(f'(load "a.scm") {copy} (check-exercise) (reload) (check-exercise)')
    assert "a.scm has changed since it was loaded" in printed
    assert "5.14 third: right\n\nNext: 5.15" in printed


def test_a_bare_check_takes_a_near_name():
    assert run(OTHER + RIGHT.replace("third", "thrid") + "(check-exercise)").startswith("5.14")


def test_a_call_is_stepped_with_what_the_tests_supplied():
    wrong = "(define (gertrude w) (let ((a (if (vowel? w) 'an 'a))) (se a w)))"
    assert run(f"{wrong} (check-exercise 7.1)").endswith("(step-exercise 7.1)")
    assert run(f"{wrong} (step-exercise 7.1)").startswith("(gertrude 'pear)\n= ")


@pytest.mark.parametrize("chapter", ["18", "20", "22", "23", "database", "poker"])
def test_every_failing_call_can_be_stepped(chapter):
    wrong = [
        each for each in answers_to(chapter) if each.kind == "wrong" and not each.notes("with")
    ]
    for answer in wrong[1:4]:
        name = answer.exercise.split()[-1]
        if "To watch it work" in run(f'{answer.text} (check-exercise "{name}")'):
            steps = run(f'{answer.text} (step-exercise "{name}")')
            assert steps.startswith("(") and "is not defined" not in steps, answer.place


@pytest.mark.parametrize("wild", ["wild)", "ranks) (define wild ranks)"], ids=["a rank", "ranks"])
def test_the_wild_ranks_may_be_required_in_either_form(wild):
    text = solution_to("poker seven-cards").text.replace(". wild)", wild)
    if wild == "wild)":
        text = text.replace("(member? (bf card) wild)", "(equal? (bf card) wild)")
    assert tried(text) == {f"poker {part}-cards": "right" for part in ("five", "seven", "wild")}


def test_a_five_card_answer_has_not_tried_the_extras():
    assert tried(solution_to("poker five-cards").text) == {"poker five-cards": "right"}


@pytest.mark.parametrize(
    ("expression", "guess", "told"),
    [
        ("(bf '(a b))", "(B)", "Right. It gives (b)"),
        ("(bf '(a b))", "'(b)", "Right."),
        ("(bf '(a b))", "b", "No. It gives (b)\nTo see why: (step (bf '(a b)))"),
        ("(first '())", "error", "Right. It gives an error: first expects"),
        ("(first '())", "()", "No. It gives an error"),
        ("(lambda (x) x)", "procedure", "Right."),
        ("1", "a b", "a guess must be one value"),
    ],
)
def test_predict(expression, guess, told):
    assert told in run(f"(predict {expression})", stdin=guess + "\n")


def test_builtins_are_drawn_and_counted():
    assert run("(show-calls (+ (* 3 4) (- 10 4)))").split()[:3] == ["(+", "12", "6)"]
    assert run("(show-calls (+ (* 3 4) (- 10 4)))").endswith("; 3 calls")
    fib = "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))"
    assert run(f"{fib} (show-calls (fib 10))").endswith("; 177 calls")
    assert run(f"{fib} (show-calls (fib 10) +)").endswith("; 88 calls")


def test_watch_needs_the_book():
    assert "--watch goes with --book" in command("--watch", ".").stderr


def test_only_the_first_few_wrong_answers_of_a_save_are_explained():
    names = "third", "knight", "insert-and", "middle-names", "query"
    _, shown = saves({}, {"a.scm": "".join(f"(define ({name} x) 0)" for name in names)})
    assert (shown.count("not right yet"), shown.count("but got:")) == (5, 3)


def test_the_hand_that_the_poker_checker_found_wrong_can_be_stepped():
    printed = run("(define (poker-value hand) '(flush)) (check-exercise five-cards)")
    assert "To watch it work: (step-calls (poker-value '(" in printed
