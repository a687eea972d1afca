"""What a reader is told of the exercises, and of their answers."""

import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import filterfalse

from ...scheme.data.errors import SchemeError
from ...session.error_text import printable
from ..judge.report import details, how_to_watch, remarks, unreadable, where
from ..judge.results import Note, Result, Verdict
from ..judge.spec import Exercise
from ..spreadsheets import as_csv
from .contents import Chapter, chapters, checked_exercises, look_up, procedures_of, title_of

_WIDTH = 78
_COLUMNS = Verdict.RIGHT, Verdict.WRONG, Verdict.UNREADABLE, Verdict.NOT_TRIED
_MARKS = dict(zip(_COLUMNS, "#x?.", strict=True))
_WORTH_TELLING = (
    Note.SPOILT,
    Note.ALSO_WRONG,
    Note.UNREADABLE_DRAFT,
    Note.COMMENTED,
    Note.NO_ATTEMPT,
    Note.OUT_OF_TIME,
    Note.CRASH,
)
"""An overview tells of these even where the answer is not wrong."""


def heading(title: str, verdict: Verdict) -> str:
    return f"{title}: {'not right yet' if verdict is Verdict.WRONG else verdict}"


def verdict_on(
    exercise: Exercise, result: Result, is_brief: bool = False, at_the_prompt: bool = True
) -> Iterator[str]:
    yield heading(title_of(exercise), result.verdict)
    if result.verdict is Verdict.NOT_TRIED:
        if not is_brief:
            yield from details(result)
            yield f"  (help {_short_name(exercise)}) says what is asked."
        return
    is_several = len(result.procedures) > 1 and not exercise.changes
    if not result.is_right and (is_several or not at_the_prompt):
        yield from _places(result)
    yield from _own_names(exercise, result)
    yield from details(result)
    stepper = f"(step-exercise {_short_name(exercise)})"
    if at_the_prompt:
        yield from how_to_watch(result, stepper)
    elif result.failures and (place := result.procedure.place):
        yield printable(f"  To watch it work, load {place.file} at the prompt, and type {stepper}")


def progress_in(chapter: Chapter, results: list[Result]) -> str:
    marks = "".join(_MARKS[result.verdict] for result in results)
    name = f"Chapter {chapter.name}" if chapter.name.isdigit() else f"Project {chapter.name}"
    line = f"{name} [{marks}] {sum(each.is_right for each in results)} of {len(results)} right"
    skipped = chapter.checked[: len(marks.rstrip("."))]
    names = [_short_name(each) for each, mark in zip(skipped, marks, strict=False) if mark == "."]
    if names:
        line += f". Not tried: {' '.join(names)}"
    return textwrap.shorten(line, _WIDTH, placeholder=" ...")


def next_after(exercise: Exercise, is_done: Callable[[Exercise], bool]) -> Exercise | None:
    later = checked_exercises()[checked_exercises().index(exercise) + 1 :]
    return next(filterfalse(is_done, later), None)


def what_to_do(when: str, exercise: Exercise) -> Iterator[str]:
    yield f"{when}: {title_of(exercise)}"
    yield from _asked(exercise)


def why_unchecked(exercise: Exercise) -> list[str]:
    return _wrapped(f"{exercise.name} cannot be checked. {exercise.not_checked}", "")


def _own_names(exercise: Exercise, result: Result) -> Iterator[str]:
    names = [each.name for each in result.procedures if each.name not in procedures_of(exercise)]
    if names and not exercise.changes and result.verdict is not Verdict.UNREADABLE:
        yield printable(f"  Your name for it is {' and '.join(names)}.")


def _places(result: Result) -> Iterator[str]:
    for name, place, verdict in result.procedures:
        yield printable(
            f"  {name}, at {where(place)}, is {verdict}." if place else f"  {name} is missing."
        )


def overview(results: list[Result], errors: list[SchemeError]) -> Iterator[str]:
    """Give a line for each chapter, and then all that the reader may want to mend."""
    yield from _table({result.exercise: result.verdict for result in results})
    titled = [*zip(map(title_of, checked_exercises()), results, strict=True)]
    for title, result in titled:
        if result.verdict is Verdict.WRONG:
            yield from ["", heading(title, result.verdict), *_places(result), *details(result)]
    for title, result in titled:
        is_worth_telling = any(each.note in _WORTH_TELLING for each in result.remarks)
        if result.verdict is not Verdict.WRONG and (is_worth_telling or result.edges):
            at = f", at {where(result.procedure.place)}" if result.is_right else ""
            yield from ["", heading(title, result.verdict) + at, *remarks(result)]
    for error in errors:
        yield from ["", *unreadable(results, [error])]


def _table(verdicts: dict[str, Verdict]) -> Iterator[str]:
    columns = [
        each for each in _COLUMNS if each is not Verdict.UNREADABLE or each in verdicts.values()
    ]

    def row(name: str, found: list[Verdict]) -> str:
        counts = Counter(found)
        return f"{name:<12}" + "  ".join(f"{counts[each]:>{len(each)}}" for each in columns)

    yield f"{'chapter':<12}" + "  ".join(columns)
    untouched = []
    for chapter in (each for each in chapters().values() if each.checked):
        untried = [each for each in chapter.checked if verdicts[each.name] is Verdict.NOT_TRIED]
        if untried == chapter.checked:
            untouched.append(chapter.name)
        else:
            line = row(chapter.name, [verdicts[each.name] for each in chapter.checked])
            left = " ".join(map(_short_name, untried))
            left = textwrap.shorten(left, _WIDTH - len(line), placeholder=" ...")
            yield f"{line}  {left}".rstrip()
    yield row("in all", [*verdicts.values()])
    if untouched:
        yield from _wrapped(f"Not started: {' '.join(untouched)}", "")


def verdicts_as_csv(results: list[Result]) -> str:
    rows = [("exercise", "verdict", "place")]
    for result in results:
        place = "" if result.verdict is Verdict.NOT_TRIED else where(result.procedure.place)
        rows.append((result.exercise, result.verdict, place))
    return as_csv(rows)


def help_on(name: str) -> Iterator[str]:
    """Give nothing, unless the name is that of some part of the book."""
    if name == "exercises":
        yield from (f"{f'(help {each.name})':<21}{each.title}" for each in chapters().values())
        yield ""
        yield "(help 14.3) says what an exercise asks, and (check-exercise 14.3) checks yours."
        return
    exercises = look_up(name)
    if name in chapters() and exercises[1:]:
        yield chapters()[name].title
        yield from ("  " + title_of(each) for each in exercises if each.is_checked)
        if others := [each.name for each in exercises if not each.is_checked]:
            yield from _wrapped(f"These cannot be checked: {' '.join(others)}", "")
        return
    for exercise in exercises:
        if exercise is not exercises[0]:
            yield ""
        yield from _page(exercise) if exercise.is_checked else why_unchecked(exercise)


def _page(exercise: Exercise) -> Iterator[str]:
    yield title_of(exercise)
    yield from _asked(exercise)
    yield ""
    yield f"To check yours: (check-exercise {_short_name(exercise)})"


def _asked(exercise: Exercise) -> Iterator[str]:
    yield from _wrapped(what_is_asked(exercise), "  ")
    yield ""
    yield from (textwrap.indent(example, "  ") for example in examples_of(exercise))


def what_is_asked(exercise: Exercise) -> str:
    return exercise.asks + (f" Method: {', '.join(exercise.methods)}." if exercise.methods else "")


def examples_of(exercise: Exercise) -> Iterator[str]:
    for question in (each for each in exercise.variants[0] if each.is_example):
        yield ">" + question.case.text[1:]
        yield from (f"; typing: {line}" for line in question.typed)
        yield from question.expected


def _short_name(exercise: Exercise) -> str:
    return exercise.name.split()[-1]


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent=indent, subsequent_indent="  ", break_on_hyphens=False
    )
