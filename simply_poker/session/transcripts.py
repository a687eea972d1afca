"""Checks transcripts: expressions after "> ", each followed by what it should print."""

import io
from collections.abc import Callable, Iterator
from typing import NamedTuple, TextIO

from ..scheme.data.errors import Exit, Place, SchemeError
from ..scheme.data.ports import InputPort
from ..scheme.text import reader
from .error_text import printable
from .runner import Runner
from .state import Session


class Case(NamedTuple):
    place: Place
    text: str
    expected: list[str]


def check_transcript(port: InputPort, start: Callable[[TextIO], Session]) -> tuple[int, int]:
    """Report each difference, in a session made by `start`. Returns how many passed and failed."""
    output = io.StringIO()
    errors: list[SchemeError] = []
    session = start(output)
    runner = Runner(session, report=errors.append)
    passed = failed = 0
    for case in _cases(port):
        source = InputPort.of_text(case.place.file, case.text, case.place.line - 1)
        try:
            runner.run_file(source, keep_going=False)
        except Exit:
            errors.append(SchemeError("a transcript cannot exit", case.place))
        session.screen.fresh_line()
        printed = _tidy(output.getvalue().split("\n"))
        # A line that starts with a semicolon is a comment, unless it was printed.
        expected = _tidy([line for line in case.expected if line[:1] != ";" or line in printed])
        is_our_fault = errors and errors[0].__cause__
        if expected == (["error"] if errors else printed) and not is_our_fault:
            passed += 1
        else:
            failed += 1
            _report_difference(case._replace(expected=expected), printed, errors)
        errors.clear()
        output.seek(0)
        output.truncate()
    session.close_files()
    return passed, failed


def _cases(port: InputPort) -> Iterator[Case]:
    lines = [line.rstrip("\n").replace("\xa0", " ") for line in iter(port.lines.read, "")]
    starts = [index for index, line in enumerate(lines) if line.startswith(("> ", ">\t"))]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        block = ["  " + lines[start][2:], *lines[start + 1 : end]]
        size = _expression_lines(block)
        place = Place(port.lines.name, start + 1, 3, len(lines[start].rstrip()) - 2, lines[start])
        expected = _tidy(block[size:])
        yield Case(place, "\n".join(block[:size]), expected)


def _expression_lines(block: list[str]) -> int:
    """How many lines it takes, of those that are indented, to complete the expression."""
    size = 1
    while size < len(block) and (block[size].startswith(("  ", "\t", ";")) or not block[size]):
        size += 1
    port = InputPort.of_text("", "\n".join(block[:size]))
    try:
        while reader.read(port):
            if port.line[port.column :].lstrip()[:1] in ("", ";"):
                return port.number
    except SchemeError:
        return size
    return max(1, port.number)


def _tidy(lines: list[str]) -> list[str]:
    """Lines without spaces at their ends, or blank lines after the last."""
    kept = [line.rstrip() for line in lines]
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _report_difference(case: Case, printed: list[str], errors: list[SchemeError]) -> None:
    got = [f"error: {errors[0].message}"] if errors else printed
    print(printable(f"{case.place}: this differs from the transcript"))
    print("  " + printable(case.place.text))
    for label, lines in ("expected:", case.expected), ("but got:", got):
        for index, line in enumerate(lines[:20] or ["nothing"]):
            print(f"  {'' if index else label:<10}{printable(line[:200])}")
