"""The marks as a table, as each learner's failures, as CSV, and as Gradescope's JSON."""

import csv
import io
import json
from collections.abc import Iterator
from fractions import Fraction

from ...scheme.data.errors import counted
from ...session.error_text import columns, printable
from .marking import Marks, Result

_MOST_NOTES = 10
_FORMULA_STARTS = ("=", "+", "-", "@")


def table(everyone: list[Marks]) -> Iterator[str]:
    rows = [[printable(cell) for cell in row] for row in _rows(everyone)]
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  ".join([row[0] + gaps[0], *figures])


def failures(marks: Marks) -> Iterator[str]:
    if marks.notes or any(result.failures for result in marks.results):
        yield ""
        yield f"== {printable(marks.name)}: {_figure(marks.score)} of {_figure(_most(marks))}"
        yield from _notes(marks)
        for result in marks.results:
            yield from _failures(result)


def as_csv(everyone: list[Marks]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([map(_as_text, row) for row in _rows(everyone)])
    return text.getvalue()


def as_gradescope(marks: Marks) -> str:
    tests = [
        {
            "name": result.exercise.name,
            "score": float(result.score),
            "max_score": float(result.exercise.worth),
            "output": "\n".join([*_notes(marks), *_failures(result)] if result.failures else []),
        }
        for result in _scored(marks)
    ]
    return json.dumps({"tests": tests}, indent=2) + "\n"


def _rows(everyone: list[Marks]) -> Iterator[list[str]]:
    yield ["submission", *(each.exercise.name for each in _scored(everyone[0])), "score", "out of"]
    for marks in everyone:
        scores = [*(each.score for each in _scored(marks)), marks.score, _most(marks)]
        yield [marks.name, *map(_figure, scores)]


def _scored(marks: Marks) -> list[Result]:
    return [result for result in marks.results if result.exercise.scored]


def _most(marks: Marks) -> Fraction:
    return sum((result.exercise.worth for result in marks.results), Fraction())


def _notes(marks: Marks) -> Iterator[str]:
    if marks.notes:
        yield "While it was loading:"
    for note in marks.notes[:_MOST_NOTES]:
        yield from ("  " + printable(line) for line in note.split("\n"))
    if more := marks.notes[_MOST_NOTES:]:
        yield f"  ... and {counted(len(more), 'more error')}"


def _failures(result: Result) -> Iterator[str]:
    if result.failures:
        name, worth = printable(result.exercise.name), result.exercise.worth
        yield f"{name}: {_figure(result.score)} of {_figure(worth)}"
    for verdict in result.failures:
        yield from verdict.difference()


def _figure(points: Fraction) -> str:
    return f"{float(points):.2f}".rstrip("0").rstrip(".")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name that looks like a formula."""
    cell = printable(cell)
    return "'" + cell if cell.lstrip().startswith(_FORMULA_STARTS) else cell
