"""The Python half of the web page. web/tests drives the whole of it."""

import json
from pathlib import Path

from running import write
from simply_poker.page.playground import Playground

TWICE = "(define (twice n) (* 2 n))"


class Host:
    def __init__(self, *lines):
        self.lines, self.events = [*lines], []
        self.playground = Playground(self, ".")

    def write(self, text):
        self.events.append({"type": "text", "text": text})

    def send(self, event):
        self.events.append(json.loads(event))

    def read_line(self):
        return self.lines.pop(0)

    def ask(self, kind, subject, **files):
        self.events = []
        file = next(iter(files), "")
        request = {"type": kind, "subject": subject, "file": file, "files": files, "width": 60}
        self.playground.handle(json.dumps(request))
        return [event for event in self.events if event["type"] != "progress"]


def test_a_run_starts_afresh_and_reads_the_keyboard():
    host = Host("7\n")
    host.ask("evaluate", "(define stale 1)")
    printed, problem, names = host.ask("run", "a", a='(load "b") (twice (read))\nstale', b=TWICE)
    assert printed["text"] == "14\n"
    assert problem["message"] == "stale is not defined"
    assert problem["place"] == {"file": "a", "line": 2, "column": 1, "width": 5, "text": "stale"}
    assert names["names"] == {"twice": "(twice N)"}


def test_a_file_that_has_gone_cannot_be_loaded():
    host = Host()
    host.ask("run", "b", b=TWICE)
    assert host.ask("evaluate", '(load "b")')[0]["message"].startswith("cannot read b")


def test_linting_reports_on_one_file_and_runs_nothing():
    findings, _ = Host().ask("lint", "a", a='(load "b") (show (twice 1 2))', b=TWICE + "(lost)")
    assert [each["message"] for each in findings["findings"]] == [
        "twice expects 1 argument, but got 2"
    ]


def test_a_figure_is_data_on_the_screen_and_text_elsewhere():
    step = Host().ask("evaluate", "(step (- (* 2 3)))")[0]
    assert step["parts"] == ["(- ", "(* 2 3)", ")"]
    text = Host().ask("evaluate", "(with-output-to-string (lambda () (step 1)))")[0]
    assert text["text"] == '"1\\n"\n'


def test_what_a_program_writes_or_deletes_is_reported_once():
    host = Host()
    program = """(define port (open-output-file "new")) (display 1 port) (delete-file "gone")
                 (with-output-to-file "old" (lambda () (display 2)))"""
    *changes, _ = host.ask("evaluate", program, old="1", gone="x", same="y")
    assert [(each["name"], each["was"], each["text"]) for each in changes] == [
        ("gone", "x", None),
        ("new", None, "1"),
        ("old", "1", "2"),
    ]
    change, _ = host.ask(
        "evaluate", "(display 3 port) (close-output-port port)", new="1", old="2", same="y"
    )
    assert change["text"] == "13"


def test_too_many_written_files_get_a_note():
    program = "(for-each (lambda (n) (close-output-port (open-output-file (word 'f n)))) (iota 22))"
    kinds = [event["type"] for event in Host().ask("evaluate", program)]
    assert (kinds.count("file"), kinds.count("note")) == (20, 2)


def test_the_examples_can_be_read_and_never_changed():
    write({"examples/a.scm": "(show 'example)"})
    program = """(load "examples/a.scm") (with-output-to-file "examples/a.scm" newline)"""
    shown, note, _ = Host().ask("evaluate", program)
    assert shown["text"] == "example\n" and note["text"].startswith("There is no room for")
    assert Path("examples/a.scm").read_text() == "(show 'example)"


def test_an_example_leaves_the_learners_work_alone():
    host = Host()
    host.ask("evaluate", "(define x 1)")
    example = """(define x 2) (strings-are-numbers #f) (with-output-to-file "a" newline) x"""
    assert [each.get("text") for each in host.ask("try", example, a="mine")][-2:] == ["2\n", None]
    assert host.ask("evaluate", '(+ x "007")')[0]["text"] == "8\n"


def test_a_name_that_has_not_been_run():
    assert Host().ask("evaluate", "(twice 1)", a=TWICE)[0]["hint"].endswith("Press Run.")
    assert Host().ask("run", "a", a="(twice 1)" + TWICE)[0]["hint"] is None


def test_a_lesson_is_checked_in_the_file_that_is_showing():
    host, right = Host(), "(define suit first) (define rank bf)"
    wrong = "(read) (define (suit c) (first c)) (define (rank c) (last c)) (define x (lost))"
    verdict = host.ask("check", "lesson 2", mine=wrong, other=right)[0]
    assert (verdict["isRight"], verdict["canBeStepped"]) == ({"lesson 2": False}, True)
    assert "".join(host.ask("step", "lesson 2", mine=wrong)[0]["parts"]) == "(rank 'd10)"
    assert host.ask("evaluate", "(step-calls (rank 'd10))", mine=wrong)[0]["isCallByCall"]
    assert host.ask("check", "lesson 2", mine='(load "other")', other=right)[0]["isRight"] == {
        "lesson 2": True
    }


def test_an_exercise_is_checked_in_the_file_that_is_showing_and_others_lend_it_helpers():
    host, files = Host(), {"b.scm": "(define (third x) (helper x))"}
    files["c.scm"] = "(define (helper x) (item 3 x))"
    assert host.ask("check", "5.14", **files)[0]["isRight"] == {"5.14": True}
    broken = {"a.scm": "(define (third x) x)", **files}
    assert host.ask("check", "5.14", **broken)[0]["isRight"] == {"5.14": False}
    assert not host.ask("check", "bridge card-val", **files)[0]["isRight"]["bridge card-val"]
    verdict = next(each for each in host.ask("check", "book", **files) if "isRight" in each)
    assert [name for name, is_right in verdict["isRight"].items() if is_right] == ["5.14"]


def test_an_answer_in_the_wrong_place_is_pointed_out():
    host, right = Host(), "(define my-hand '(ha hk hq hj h9))"

    def told(**files):
        return host.ask("check", "lesson 1", **files)[0]["text"]

    assert told(a="", b=right).endswith("my-hand is in b, but a was checked.")
    assert "is defined on lines 1 and 2" in told(a=f"{right}\n(define my-hand 1)")
    host.ask("evaluate", right)
    assert "You defined my-hand at the prompt. Write it in a," in told(a="")


def test_a_wrong_value_comes_with_what_the_linter_sees():
    program = "(define (suit card) first card) (define rank bf)"
    assert "parentheses" in Host().ask("check", "lesson 2", a=program)[1]["hint"]


def test_a_file_is_neither_lost_nor_refused_for_ever():
    Path("examples").mkdir()
    host, write = Host(), '(with-output-to-file "out" (lambda () (display (make-string {} #\\a))))'
    assert [e["type"] for e in host.ask("evaluate", write.format(10**6 + 1), examples="x")] == [
        "note",
        "names",
    ]
    assert host.ask("evaluate", write.format(2), examples="x")[0]["text"] == "aa"


def test_a_check_changes_no_file_and_waits_for_nothing():
    program = '(define port (open-output-file "songs")) (define name (read)) (define my-hand 1)'
    host, files = Host(), {"a": program, "songs": "la la"}
    events = host.ask("check", "lesson 1", **files)
    assert "file" not in [each["type"] for each in events]
    assert host.ask("evaluate", '(call-with-input-file "songs" read)', **files)[0]["text"] == "la\n"


def test_the_prompt_says_when_it_is_not_using_what_the_editor_shows():
    host, mine = Host(), "(define (poker-value hand) 1)"
    assert "the built-in poker-value" in host.ask("evaluate", "poker-value", a=mine)[0]["text"]
    host.ask("run", "a", a=mine)
    assert host.ask("evaluate", "(poker-value 0)", a=mine)[0]["text"] == "1\n"
    assert "a has changed" in host.ask("evaluate", "(poker-value 0)", a=mine + " 2")[0]["text"]
    assert "Open b, and" in host.ask("evaluate", "(twice 1)", a=mine, b=TWICE)[0]["hint"]


def test_a_program_may_end_in_txt():
    assert Host().ask("run", "a.scm.txt", **{"a.scm.txt": "(+ 1 2)"})[0]["text"] == "3\n"


def test_only_steps_with_no_effects_are_offered_again():
    host, program = Host(), "(define n 0) (define (up) (set! n (+ n 1))) (step {})"
    for call, is_offered in {"(+ 1 2)": True, "(random 9)": False, "(list (up))": False}.items():
        assert host.ask("evaluate", program.format(call))[0]["canBeRepeated"] is is_offered


def test_cards_chances_and_trees_are_data():
    program = "(show-hand '(h2) 2) (show-odds '((win 1/200))) (show-tree '(a (b)))"
    hand, odds, tree, _ = Host().ask("evaluate", program)
    assert hand["cards"] == [{"rank": "2", "suit": "♥", "isRed": True, "note": "wild"}]
    assert odds["rows"] == [
        {"label": "win", "chance": 0.005, "figure": "0.50%", "oneIn": "1 in 200"}
    ]
    assert tree["root"]["children"] == [{"label": "b", "result": None, "children": []}]


def test_a_file_that_the_page_has_is_changed_however_many_new_ones_there_are():
    program = "(for-each (lambda (f) (with-output-to-file f newline)) (se (iota 20) 'old))"
    assert Host().ask("evaluate", program, old="x")[-2]["text"] == "\n"


def test_a_name_that_starts_like_a_drive_is_still_a_file():
    assert Host().ask("run", "a:1.scm", **{"a:1.scm": "(+ 1 2)"})[0]["text"] == "3\n"
