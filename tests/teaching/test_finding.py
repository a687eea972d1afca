"""Which definitions are taken for answers to the book, and that every way in agrees."""

import csv
import json
import random
from pathlib import Path

import pytest

from book_answers import answers_to, files_needed_by, solution_to
from judging import by_the_book, tried
from running import command, mostly_slow, run, write
from simply_poker.page.playground import Playground
from simply_poker.teaching.book.contents import the_book
from simply_poker.teaching.judge.labels import label_of_file, labels_in
from simply_poker.teaching.judge.report import details

THIRD, BAD_THIRD = "(define (third x) (item 3 x))\n", "(define (third x) (item 2 x))\n"
BY_EVERY = "(define (letter-count s) (accumulate + (every count s)))\n"
BY_RECURSION = (
    "(define (letter-count s) (if (empty? s) 0 (+ (count (first s)) (letter-count (bf s)))))\n"
)
BAD_RECURSION = BY_RECURSION.replace(" 0 ", " 1 ")
KEEP = solution_to("9.17").text.replace("(define (keep", "(define (my-keep")
REMOVE_ONCE = solution_to("14.1").text
BAD_PIGL = "(define (pigl wd) (word wd 'ay))\n"
UTENSIL = "(define (utensil food) (cond ((equal? food 'chinese) 'chopsticks) (else 'fork)))"
SUPERLATIVE = "(define (superlative a word) (se (word a 'est) word))"
PROSE = 'Why "this\n(I think).\n\n'
TO_C, TO_F = "(define ({} n) (* (- n 32) 5/9))\n", "(define ({} n) (+ (* n 9/5) 32))\n"


def copy_of_program(with_name, **definitions):
    """Only its names matter."""
    names = next(names for names, _ in the_book().programs if with_name in names)
    return "\n".join(definitions.get(name) or f"(define ({name}) 0)" for name in sorted(names))


FOLDERS = {
    "a chapter does not keep a name that takes other arguments": (
        {"19.6.scm": solution_to("database sort").text},
        {"database sort": "right"},
    ),
    "a name that fits two procedures answers one": (
        {"4.5.scm": "(define (celsius n) (* (- n 32) 5/9))"},
        {"4.5": "wrong"},
    ),
    "a shared name counts where it passes": ({"a.scm": BY_EVERY}, {"8.7": "right"}),
    "each of two definitions counts": (
        {"a.scm": BY_RECURSION + BY_EVERY},
        {"8.7": "right", "14.5": "right"},
    ),
    "a shared name is wrong once": ({"a.scm": BAD_RECURSION}, {"14.5": "wrong"}),
    "a wrong answer hides no right one to another exercise": (
        {"a.scm": BY_EVERY + BAD_RECURSION},
        {"8.7": "right", "14.5": "wrong"},
    ),
    "a chapter chooses": ({"chapter-8.scm": BY_RECURSION}, {"8.7": "wrong"}),
    "a label chooses": ({"a.scm": "; 8.7\n" + BY_RECURSION}, {"8.7": "wrong"}),
    "the last definition counts": ({"a.scm": THIRD + BAD_THIRD}, {"5.14": "wrong"}),
    "the best file counts": ({"a.scm": BAD_THIRD, "b.scm": THIRD}, {"5.14": "right"}),
    **{
        f"{name} hides nothing": ({name: BAD_THIRD}, {"5.14": "wrong"})
        for name in ("ch4-5.scm", "answers-v1.2.scm", "chapter-8.scm", "week 2-3.scm")
    },
    "a helper in another chapter is no attempt": (
        {"ch22.scm": "(define (third a b) a) (define (go) (third 1 2))"},
        {},
    ),
    "a labelled answer is not covered for by a helper in another chapter": (
        {"5.14.scm": BAD_THIRD, "ch22.scm": THIRD + "(define (go x) (third x))"},
        {"5.14": "wrong"},
    ),
    "a helper in another chapter may count if the labelled answer is no attempt": (
        {
            "7.3.scm": SUPERLATIVE,
            "ch22.scm": solution_to("7.3").text + "(define (go) (superlative 1 2))",
        },
        {"7.3": "right"},
    ),
    "a comment may label another exercise of the file's own chapter": (
        {"5.13.scm": "; 5.14\n(define (pick x) (item 3 x))"},
        {"5.14": "right"},
    ),
    "that label holds for the forms after the first too": (
        {"5.13.scm": "; 5.14\n(define n 3)\n(define (pick x) (item n x))"},
        {"5.14": "right"},
    ),
    "a near name is not lost because another file calls a procedure of that name": (
        {
            "a.scm": THIRD.replace("third", "my-third"),
            "b.scm": "(define (third x) (bf (my-third x)))",
        },
        {"5.14": "right"},
    ),
    "under a label, a named answer is not covered for by another procedure": (
        {"5.14.scm": BAD_THIRD + "(define (pick x) (item 3 x))"},
        {"5.14": "wrong"},
    ),
    "a label takes any name": (
        {"a.scm": "; Exercise 8.7\n" + BY_EVERY.replace("letter-count", "total-letters")},
        {"8.7": "right"},
    ),
    "a label takes what no other calls": (
        {"a.scm": ";; 5.14\n(define (pick x) (go x))\n(define (go x) (item 3 x))(define (try) 1)"},
        {"5.14": "right"},
    ),
    "a label passes over what cannot take the arguments": (
        {"a.scm": ";; 5.14\n(define (try) 1)"},
        {},
    ),
    "a label passes over a helper from the text": (
        {"a.scm": ";; 14.3\n(define (vowel? letter) (member? letter '(a e i o u)))"},
        {},
    ),
    "a label makes a wrong answer of any name": (
        {"a.scm": "; Exercise 9.17\n(define (sift test s) s)"},
        {"9.17": "wrong"},
    ),
    "a label makes the method count": ({"a.scm": "; 6.4\n" + UTENSIL}, {"6.4": "wrong"}),
    "the question as it stands is no attempt": ({"a.scm": UTENSIL}, {}),
    "names that say which is which": (
        {"exercise-4.5.scm": TO_C.format("convert-c->f") + TO_F.format("convert-f->c")},
        {"4.5": "wrong"},
    ),
    "names that do not": ({"4.5.scm": TO_F.format("rise") + TO_C.format("down")}, {"4.5": "right"}),
    "a label keeps a name for itself": ({"9.17.scm": KEEP}, {"9.17": "right"}),
    "a name from the text": ({"chapters/1/play.scm": BAD_PIGL}, {}),
    "a name from the text, in its chapter": ({"ch14.scm": BAD_PIGL}, {"14.13": "wrong"}),
    "a question that is pasted": (
        {"7.3.scm": SUPERLATIVE},
        {},
    ),
    "a copy of the spreadsheet": (
        {"x.scm": copy_of_program("pin-down", remdup=solution_to("14.3").text)},
        {"25.5": "wrong"},
    ),
    "a copy of the other tic-tac-toe": ({"x.scm": copy_of_program("no-lose?")}, {}),
    "a copy of the library": (
        {"a.scm": f"(define whoops 1)\n{THIRD}\n(define strings-are-numbers 1)\n(define x 1)"},
        {},
    ),
    "a lost parenthesis": (
        {"a.scm": "(define (third x)\n  (item 3 x)\n\n" + BY_EVERY},
        {"5.14": "unreadable", "8.7": "right"},
    ),
    "a lost helper": (
        {"a.scm": "(define (go x)\n  (item 3 x\n\n(define (third x) (go x))"},
        {"5.14": "unreadable"},
    ),
    "a broken file is not covered for": (
        {"14.1.scm": "(define (remove-once w s)\n  (if", "ch15.scm": REMOVE_ONCE},
        {"14.1": "unreadable"},
    ),
    **{
        f"Markdown {way}": ({"a.md": f"{PROSE}{text}\n:)"}, {"5.14": "right"})
        for way, text in {
            "fenced": f"```\n{THIRD}```",
            "indented": f"    {THIRD}",
            "bare": THIRD,
            "under a heading": "## 5.14\n~~~scheme\n(define (pick x)\n(item 3 x))\n~~~",
        }.items()
    },
}


@pytest.mark.parametrize("idea", FOLDERS)
def test_what_is_tried(idea):
    files, verdicts = FOLDERS[idea]
    assert tried(files) == verdicts


@pytest.mark.parametrize(
    ("path", "chapter", "number"),
    [
        ("14.10.scm", 14, 10),
        ("x/Exercise_8-04.rkt", 8, 4),
        ("ch08--07.scm", 8, 7),
        ("Exercises 8.4-8.14.scm", 8, None),
        ("06-true-and-false/sign.scm", 6, None),
        ("C:\\me\\Chapter 5\\work\\a.scm", 5, None),
        ("lab4-5.scm", None, None),
        ("notes-2027-01-05.md", None, None),
    ],
)
def test_the_label_in_a_path(path, chapter, number):
    assert label_of_file(path) == (chapter, number)


def test_a_name_is_not_taken_for_a_second_answer_or_for_the_next_number():
    assert tried("(define (fourth2 n) (* n n n n)) (define answer-16.11 1)") == {"4.6": "right"}


def test_the_labels_in_comments():
    text = ";; Exercise 14.3: remdup\n#| 5-2\n; as in exercise 8.4\n"
    text += "; (15.5 minutes)\n; 4.5.6\n### 6.1."
    assert labels_in(text) == [(14, 3), (5, 2), (6, 1)]


def test_each_procedure_has_its_own_verdict_and_place():
    first = "(define (two-first a b) (word (first a) (first b)))\n"
    write({"a/5.scm": first + "(define (two-first-sent s) s)\n(define (european-time t) 0)"})
    printed = command("--book", "a").stdout
    for line in (
        "two-first, at 5.scm:1, is right.\n  two-first-sent, at 5.scm:2, is wrong.",
        "european-time, at 5.scm:3, is wrong.\n  american-time is missing.",
        "\nNot started: 1 2 3 4 7 8 9 bridge",
    ):
        assert line in printed


def test_text_that_cannot_be_read_is_told_of_once_and_the_csv_has_every_exercise():
    write({"a/=5.scm": f"#| a note\n{THIRD}#| another\n{BY_EVERY}", "a/b.md": "(I think). )"})
    result = command("--book", "a", "--csv", "out.csv")
    assert result.returncode == 1 and result.stdout.count("error") == 1
    assert "It hides 5.14, 8.7.\n  =5.scm:1:1: error: this comment is never closed" in result.stdout
    heading, *rows = csv.reader(Path("out.csv").read_text().splitlines())
    assert heading == ["exercise", "verdict", "place"] and rows[0] == ["1.3", "not tried", ""]
    assert ["5.14", "unreadable", "'=5.scm:2"] in rows


def test_what_was_passed_over_is_named():
    def told(files):
        return "\n".join(details(by_the_book(files, "5.14")))

    assert "The third at a.scm:1 is wrong" in told({"a.scm": BAD_THIRD, "b.scm": THIRD})
    assert "The third at a.scm:2 is inside a comment" in told({"a.scm": f"#|\n{THIRD}|#"})


def test_an_unlabelled_copy_of_the_question_is_not_called_wrong():
    files = {"6.4.scm": UTENSIL, "notes.scm": UTENSIL, "z.scm": solution_to("6.4").text}
    told = "\n".join(details(by_the_book(files, "6.4")))
    assert "6.4.scm:1 is wrong" in told and "notes.scm" not in told


def test_a_wrong_answer_to_the_book_earns_no_part_of_its_mark():
    result = by_the_book("(define (third x) (if (word? x) (item 3 x) x))", "5.14")
    assert result.passed > 0 and result.score == 0


SAMPLE = ["5.14", "6.5", "8.7", "9.17", "14.5", "17.7", "17.10", "19.2", "23.16"]
LAYOUTS = {
    "one file": lambda name, text: ("all.scm", text),
    "one file with labels": lambda name, text: ("all.scm", f"; Exercise {name}\n{text}"),
    "a file for each chapter": lambda name, text: (f"ch{int(float(name)):02}.scm", text),
    "a file for each exercise": lambda name, text: (f"ex{name}.scm", text),
}


class Page:
    def __init__(self, files):
        self.events = []
        request = {"type": "check", "subject": "book", "file": "", "files": files, "width": 80}
        Playground(self, "page").handle(json.dumps(request))
        self.is_right = next(each["isRight"] for each in self.events if "isRight" in each)

    def send(self, event):
        self.events.append(json.loads(event))


@mostly_slow("seed", range(24), quick=4)
def test_every_way_in_gives_the_same_verdicts(seed):
    chance, layout, files, is_right = random.Random(seed), [*LAYOUTS.values()][seed % 4], {}, {}
    for name in SAMPLE:
        answers = [each for each in answers_to(name.split(".")[0]) if each.exercise == name]
        wrong = [each for each in answers if each.kind == "wrong" and not files_needed_by(each)]
        is_right[name] = seed == 0 or chance.random() < 0.6
        path, text = layout(name, (answers[0] if is_right[name] else chance.choice(wrong)).text)
        files[path] = files.get(path, "") + text
    write({f"class/one/{path}": text for path, text in files.items()})

    command("--book", "class/one", "--csv", "book.csv")
    book = {row[0]: row[1] for row in csv.reader(Path("book.csv").read_text().splitlines())}
    loads = "".join(f'(load "class/one/{path}")' for path in files)
    printed = run(loads + "".join(f"(check-exercise {name})" for name in SAMPLE))
    headings = [line for line in printed.split("\n") if line.split(" ")[0] in SAMPLE]
    prompt = [each.rpartition(": ")[2].replace("not right yet", "wrong") for each in headings]
    assert prompt == [book[name] for name in SAMPLE]

    passes = [book[name] == "right" for name in SAMPLE]
    command("--grade", "book:" + ",".join(SAMPLE), "class/one", "--gradescope", "results.json")
    assert [
        test["score"] for test in json.loads(Path("results.json").read_text())["tests"]
    ] == passes
    on_the_page = Page(files).is_right
    assert [on_the_page[name] for name in SAMPLE] == passes
    assert all(book[name] == "right" for name in SAMPLE if is_right[name])


def test_a_procedure_whose_cases_were_never_reached_is_not_called_right():
    result = by_the_book("; 23.16\n(define (sentence . all) 0) (define (empty? s) 0)", "23.16")
    assert [(each.name, each.verdict) for each in result.procedures[:2]] == [
        ("sentence", "wrong"),
        ("empty?", "not tried"),
    ]


def test_the_books_own_example_in_a_comment_is_no_lost_answer():
    assert not by_the_book("; " + BAD_PIGL, "14.13").remarks


def test_a_near_name_in_another_file_is_not_taken_for_the_other_half():
    files = {"a.scm": "(define (european-time t) 0)", "b.scm": "(define (american-time-zone t) 0)"}
    assert [each.name for each in by_the_book(files, "6.5").procedures if each.place] == [
        "european-time"
    ]


def test_an_overview_tells_of_a_wrong_draft_of_a_right_answer():
    write({"a/a.scm": BAD_THIRD, "a/b.scm": THIRD})
    printed = command("--book", "a").stdout
    assert "5.14 third: right, at b.scm:1\n  The third at a.scm:1 is wrong" in printed
