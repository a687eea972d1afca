"""A class's marks as a table, a summary, CSV, and Gradescope's JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from ...scheme.data.errors import UndefinedName, counted
from ...session.error_text import columns, printable
from ..judge.report import details, feedback, figure, gist, indented, unreadable
from ..spreadsheets import as_csv
from .marking import Marks
from .submissions import Class

_LOOK = "look"


def opening(found: Class) -> Iterator[str]:
    learners, files = counted(len(found.submissions), "learner"), counted(found.files, "file")
    yield f"Layout {found.layout}: {learners}, {files}."
    yield from (printable(f"Left out, as nobody's work: {name}") for name in found.left_out)
    yield ""


def table(everyone: list[Marks]) -> Iterator[str]:
    rows = [[printable(cell) for cell in row] for row in _rows(everyone)]
    flags = [row.pop() if any(marks.flags for marks in everyone) else "" for row in rows]
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    for row, flag in zip(rows, flags, strict=True):
        gaps = [" " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  ".join([row[0] + gaps[0], *figures, flag]).rstrip()


def summary(everyone: list[Marks]) -> Iterator[str]:
    """Give each exercise's commonest wrong answer. If most of a class gives it, doubt the test."""
    lines, readable = list[str](), [marks.results for marks in everyone if marks.is_readable]
    if len(readable) < 2:
        return
    for results in zip(*readable, strict=True):
        failures = [failure for result in results for failure in result.failures]
        calls = {failure.place: failure.calls[-1].split("\n")[0] for failure in reversed(failures)}
        wrong = Counter(
            (f.place, gist(f)) for f in failures if not isinstance(f.error, UndefinedName)
        )
        if (right := sum(result.is_right for result in results)) < len(results):
            lines.append(f"  {results[0].exercise}: {right} of {len(results)} right")
            for (place, got), times in wrong.most_common(1):
                lines.append(f"    {calls[place]}: {times} of {len(results)} gave {got[:100]}")
    if lines:
        yield from ["", "By exercise, with the commonest wrong answer:", *map(printable, lines)]


def failures(marks: Marks) -> Iterator[str]:
    if lines := [*_feedback(marks, True)]:
        yield from ["", f"== {_heading(marks)}", *lines]


def as_letter(marks: Marks, shows_answers: bool) -> str:
    lines = [*_feedback(marks, shows_answers)] or ["Every case passed."]
    return "\n".join([_heading(marks), "", *lines, ""])


def _feedback(marks: Marks, shows_answers: bool) -> Iterator[str]:
    yield from indented(marks.problems)
    yield from feedback(marks.results, marks.errors, shows_answers)


def marks_as_csv(everyone: list[Marks]) -> str:
    return as_csv(_rows(everyone))


def as_gradescope(marks: Marks, shows_answers: bool) -> str:
    tests = []
    for result in marks.results:
        lines = [*details(result, shows_answers, {*map(str, marks.errors)})]
        if not result.is_right:
            lines[:0] = [*indented(marks.problems), *unreadable(marks.results, marks.errors)]
        score, worth, output = _number(result.score), _number(result.worth), "\n".join(lines)
        tests.append(
            {"name": result.exercise, "score": score, "max_score": worth, "output": output}
        )
    flags = [f"A teacher should look at this: {printable(flag)}." for flag in marks.flags]
    return _gradescope({"score": _number(marks.score), "tests": tests}, "\n".join(flags))


def _number(points: Fraction) -> float:
    return float(figure(points))


def as_gradescope_failure(reason: str) -> str:
    return _gradescope({"score": 0}, f"This could not be marked. Tell your teacher: {reason}")


def _gradescope(results: dict[str, object], output: str) -> str:
    """Gradescope would take the output for HTML, unless told."""
    more = {"output": output, "output_format": "text"} if output else {}
    return json.dumps(results | more, indent=2) + "\n"


def _heading(marks: Marks) -> str:
    return f"{printable(marks.name)}: {figure(marks.score)} of {figure(marks.worth)}"


def _rows(everyone: list[Marks]) -> list[list[str]]:
    exercises = [result.exercise for result in everyone[0].results]
    rows = [["submission", *exercises, "score", "out of", _LOOK]]
    for marks in everyone:
        scores = [*(result.score for result in marks.results), marks.score, marks.worth]
        rows.append([marks.name, *map(figure, scores), "; ".join(marks.flags)])
    if any(marks.flags for marks in everyone):
        return rows
    return [row[:-1] for row in rows]
