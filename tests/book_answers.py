"""Tries the book's checks on the answers in tests/book: `python tests/book_answers.py 14 bridge`.

Each answer there starts with a line that says what must come of it:

    ;;; right: 14.3
    ;;; wrong: 14.3 | some words that the reader must be told
    ;;; untried: 14.3
    ;;; unreadable: 14.3

Two more kinds of line may follow:

    ;;; with: 14.1, 14.2            The first right answers to these are there too, in other files.
    ;;; survives: MUTANT | why      This mutant of a first right answer is right as well.
"""

import re
import sys
from functools import cache
from typing import NamedTuple

from mutants import mutants_of
from running import ROOT
from simply_poker.teaching.book.contents import BOOK_RULES, chapters
from simply_poker.teaching.judge.judge import judge
from simply_poker.teaching.judge.report import details
from simply_poker.teaching.work.files import Work
from simply_poker.topics import TOPICS

FOLDER = ROOT / "tests" / "book"
START = re.compile(r"^;;; (right|wrong|untried|unreadable|ours): ([^|\n]*)\|?(.*)\n", re.M)
HASTY = BOOK_RULES._replace(time_limit=0.4, max_depth=1000)


class Answer(NamedTuple):
    kind: str
    exercise: str
    told: str
    text: str
    place: str

    def notes(self, key):
        return re.findall(rf"^;;; {key}: (.*)", self.text, re.M)


@cache
def answers_in(path):
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    starts = [*START.finditer(text)]
    ends = [start.start() for start in starts[1:]] + [len(text)]
    return [
        Answer(
            *map(str.strip, start.groups()),
            text[start.end() : end],
            f"{path.relative_to(ROOT)}:{text.count(chr(10), 0, start.end())}",
        )
        for start, end in zip(starts, ends, strict=False)
    ]


def answers_to(chapter, folder=FOLDER):
    return answers_in(folder / f"{chapter.zfill(2)}.scm")


def solution_to(name):
    chapter = re.split("[. ]", name)[0]
    return next(each for each in answers_to(chapter) if each[:2] == ("right", name))


def exercise_called(name):
    [exercise] = [e for e in chapters()[re.split("[. ]", name)[0]].exercises if e.name == name]
    return exercise


def files_needed_by(answer):
    files = {}
    for name in (name.strip() for line in answer.notes("with") for name in line.split(",")):
        files |= files_needed_by(solution_to(name)) | {f"{name}.scm": solution_to(name).text}
    return files


def judged(answer, text=None, rules=BOOK_RULES):
    """A wrong answer is labelled, or it might be taken for another exercise's."""
    exercise = exercise_called(answer.exercise)
    name = (
        f"ch{exercise.tests.chapter}/{exercise.name}.scm"
        if answer.kind == "wrong"
        else "answer.scm"
    )
    files = files_needed_by(answer) | {name: answer.text if text is None else text}
    return next(judge(Work(files, [*files]), [exercise], rules, TOPICS))


def misjudged(answers):
    for answer in answers:
        result = judged(answer)
        kind = result.verdict.replace("not tried", "untried")
        report = "\n".join(details(result))
        if kind != answer.kind or answer.told not in report:
            yield f"{answer.place}: {answer.exercise} is judged {kind}, with this:\n{report}"


def gaps(chapter):
    """What a chapter's checks, or its answers, lack."""
    exercises = chapters()[chapter].exercises
    numbers = [f"{chapter}.{number}" for number in range(1, len(exercises) + 1)]
    if chapter.isdigit() and [each.name for each in exercises] != numbers:
        yield f"the exercises of chapter {chapter} are not all there, in order"
    for exercise in (each for each in exercises if each.is_checked):
        kinds = {each.kind for each in answers_to(chapter) if each.exercise == exercise.name}
        needs = {
            "what it asks": exercise.asks,
            "an example for the help": any(each.is_example for each in exercise.variants[0]),
            "a right answer": "right" in kinds,
            "a wrong answer": "wrong" in kinds,
        }
        yield from (
            f"{exercise.name} lacks {what}" for what, is_there in needs.items() if not is_there
        )
        cheat = Answer("wrong", exercise.name, "", "", "")
        yield from (
            f"{exercise.name} passes {text!r}"
            for text in cheats(exercise)
            if judged(cheat, text).is_right
        )


def cheats(exercise):
    yield ""
    builtins = {name for topic in TOPICS for entry in topic.entries for name in entry.names}
    names = [subject.name for subject in exercise.subjects]
    if builtins.issuperset(names):
        yield "".join(f"(define {name} {name})" for name in names)
        yield "".join(f"(define (my-{name} . all) (apply {name} all))" for name in names)
        yield "".join(
            f"(define old-{n} {n}) (define ({n} . all) (apply old-{n} all))" for n in names
        )


def survivors(chapter):
    """Each mutant that passes must be one that is known to be right, and the reverse."""
    for exercise in (each for each in chapters()[chapter].exercises if each.is_checked):
        answer = solution_to(exercise.name)
        known = {note.rpartition(" | ")[0] for note in answer.notes("survives")}
        mutants = [] if answer.notes("no mutants") else [*mutants_of(answer.text)]
        if mutants and not judged(answer, rules=HASTY._replace(time_limit=0.2)).is_right:
            yield f"{answer.place}: this is too slow or too deep for its mutants to be tried"
        passing = {
            name
            for name, text in mutants
            if judged(answer, text, BOOK_RULES if name in known else HASTY).is_right
        }
        yield from (f"{answer.place}: this passes: {name}" for name in sorted(passing - known))
        yield from (
            f"{answer.place}: this does not survive: {name}" for name in sorted(known - passing)
        )


if __name__ == "__main__":
    for name in sys.argv[1:] or chapters():
        problems = [*misjudged(answers_to(name)), *gaps(name)]
        problems += misjudged(answers_to(name, FOLDER / "second"))
        print(*problems or [*survivors(name)] or [f"{name}: all is well"], sep="\n")
