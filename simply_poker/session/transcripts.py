"""Checks transcripts: expressions after "> ", each followed by what it should print."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TextIO

from ..scheme.data.errors import Exit, InternalError, Place, SchemeError, UnreadableFile, counted
from ..scheme.data.ports import InputPort, OutputPort
from ..scheme.text import reader
from .display import Display
from .error_text import printable
from .runner import Runner
from .state import Session


class Case(NamedTuple):
    place: Place
    text: str
    expected: list[str]

    def port(self) -> InputPort:
        return InputPort.of_text(self.place.file, self.text, self.place.line - 1)


class Outcome(NamedTuple):
    """What running a case gave."""

    printed: str
    error: str | None = None
    is_fault: bool = False
    """Whether the error is one that no transcript can ask for, such as our own."""
    remarks: Sequence[str] = ()


class Verdict(NamedTuple):
    case: Case
    passed: bool
    expected: list[str]
    got: list[str]

    def difference(self) -> Iterator[str]:
        yield "  " + printable(self.case.place.text)
        for label, lines in ("expected:", self.expected), ("but got:", self.got):
            for index, line in enumerate(lines[:20] or ["nothing"]):
                yield f"  {'' if index else label:<10}{printable(line[:200])}"


class Capture(Display):
    """Keeps what is no part of a case's output."""

    def __init__(self) -> None:
        self.errors: list[SchemeError] = []
        self.remarks: list[str] = []

    def error(self, error: SchemeError, screen: OutputPort) -> None:
        self.errors.append(error)

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        """A warning is no part of a transcript."""

    def remark(self, text: str, output: OutputPort) -> None:
        self.remarks.append(text)


def check_file(
    port: InputPort, start: Callable[[TextIO, Display], Session], screen: OutputPort
) -> bool:
    """Report each difference, and give whether there was none."""
    cases = failed = 0
    for verdict in check_cases(cases_of(port), start):
        cases += 1
        if not verdict.passed:
            failed += 1
            heading = printable(f"{verdict.case.place}: this differs from the transcript")
            screen.write_line("\n".join([heading, *verdict.difference()]))
    if not cases:
        raise UnreadableFile(f'{port.lines.name} has no line that starts with "> " to check')
    screen.write_line(f"{port.lines.name}: {counted(cases, 'case')}, {failed} failed")
    screen.flush()
    return not failed


def check_cases(
    cases: Iterable[Case], start: Callable[[TextIO, Display], Session]
) -> Iterator[Verdict]:
    """Run the cases, in one session that `start` makes."""
    output, display = io.StringIO(), Capture()
    session = start(output, display)
    for case in cases:
        try:
            Runner(session).run_file(case.port(), keep_going=False)
        except Exit:
            display.errors.append(SchemeError("a transcript cannot exit", case.place))
        session.screen.fresh_line()
        error = display.errors[0] if display.errors else None
        message, is_fault = error.message if error else None, isinstance(error, InternalError)
        yield judge(case, Outcome(output.getvalue(), message, is_fault, display.remarks))
        display.errors, display.remarks = [], []
        output.seek(0)
        output.truncate()
    session.close_files()


def judge(case: Case, outcome: Outcome) -> Verdict:
    printed = _tidy(outcome.printed.split("\n"))
    # A line that starts with a semicolon is a comment, unless it was printed.
    expected = _tidy([line for line in case.expected if line[:1] != ";" or line in printed])
    expected = [line for line in expected if line not in outcome.remarks]
    if outcome.error is None:
        return Verdict(case, expected == printed, expected, printed)
    word, _, text = expected[0].partition(": ") if len(expected) == 1 else ("", "", "")
    passed = word == "error" and text.strip() in outcome.error and not outcome.is_fault
    return Verdict(case, passed, expected, [f"error: {outcome.error}"])


def cases_of(port: InputPort) -> Iterator[Case]:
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
