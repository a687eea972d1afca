"""What a learner is told."""

import re
from collections.abc import Iterator
from fractions import Fraction

from ...scheme.data.errors import counted
from ...session.error_text import printable
from ...session.transcripts import labelled
from .results import Failure, Marks, Result

_MOST_NOTES = 10
_MOST_CALL_LINES = 12


def figure(points: Fraction) -> str:
    return f"{float(points):.2f}".rstrip("0").rstrip(".")


def feedback(marks: Marks, shows_answers: bool = True, lists_all: bool = False) -> Iterator[str]:
    """Give all that there is to say, which for plain right answers is nothing."""
    yield from notes(marks)
    reported: set[str] = set()
    for result in marks.results:
        if (lines := [*details(result, shows_answers, reported)]) or lists_all:
            yield f"{printable(result.exercise)}: {figure(result.score)} of {figure(result.worth)}"
            yield from lines


def notes(marks: Marks) -> Iterator[str]:
    if marks.notes:
        yield "While it was loading:"
    yield from first_notes(marks.notes, _MOST_NOTES)


def first_notes(texts: list[str], most: int) -> Iterator[str]:
    yield from indented(texts[:most])
    if more := texts[most:]:
        yield f"  ... and {counted(len(more), 'more error')}"


def details(
    result: Result, shows_answers: bool = True, reported: set[str] | None = None
) -> Iterator[str]:
    """The names that are `reported` as missing already are not explained again."""
    reported, skipped = set() if reported is None else reported, list[str]()
    yield from indented([] if result.is_right else result.errors)
    for failure in result.failures:
        if failure.missing and failure.missing in reported:
            skipped.append(failure.missing)
        else:
            reported.update(filter(None, [failure.missing]))
            yield from _failure(failure, shows_answers)
    for name in dict.fromkeys(skipped):
        cases = counted(skipped.count(name), "more case")
        yield printable(f"  {cases} failed for want of {name}.")
    yield from indented([*filter(None, [result.objection]), *result.remarks])
    if result.leftover:
        yield printable(f"  It also prints, which costs nothing here: {result.leftover}")
    if result.supplied:
        yield printable(
            f"  The tests supplied what you have not defined: {' '.join(result.supplied)}"
        )


def _failure(failure: Failure, shows_answers: bool) -> Iterator[str]:
    for call in failure.calls:
        for number, line in enumerate(call.split("\n")[:_MOST_CALL_LINES]):
            yield printable(f"  {' ' if number else '>'} {line}")
    if failure.typed:
        yield from labelled("typing:", [line or "(an empty line)" for line in failure.typed])
    if shows_answers and failure.expected:
        yield from labelled("expected:", failure.expected)
    yield from labelled("but got:" if shows_answers else "got:", failure.got)
    if failure.hint:
        yield printable(f"  hint: {failure.hint}")


def call_to_watch(result: Result) -> str | None:
    """Give the call that went wrong, on one line, if the learner could step it as it is."""
    if result.failures and result.failures[0].can_be_stepped and not result.supplied:
        return re.sub(r"\n\s*", " ", result.failures[0].calls[-1])
    return None


def how_to_watch(result: Result) -> Iterator[str]:
    if call := call_to_watch(result):
        yield printable(f"  To watch it work: (step-calls {call})")


def indented(texts: list[str]) -> Iterator[str]:
    return ("  " + printable(line) for text in texts for line in text.split("\n"))


def full_report(marks: Marks) -> Iterator[str]:
    """This is for learners who check their own work, so the right answers are listed too."""
    yield from feedback(marks, lists_all=True)
    yield f"Score: {figure(marks.score)} of {figure(marks.worth)}"
