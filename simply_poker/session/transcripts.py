"""Checks transcripts: expressions after "> ", each followed by what it should print."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TextIO

from ..scheme.data.errors import ErrorKind, Place, SchemeError, UnreadableFile, counted
from ..scheme.data.ports import InputPort, Nowhere, OutputPort
from ..scheme.text import reader
from .display import Display
from .error_text import printable
from .outcomes import Capture, CaseRunner, Outcome
from .state import Session

_MOST_LINES = 30


@dataclass
class Case:
    """An expression and what it should print. They are told apart only when that is needed."""

    place: Place
    lines: list[str]

    @cached_property
    def _size(self) -> int:
        return _expression_lines(self.lines)

    @property
    def text(self) -> str:
        return "\n".join(self.lines[: self._size])

    @property
    def expected(self) -> list[str]:
        return _tidy(self.lines[self._size :])

    def port(self) -> InputPort:
        return InputPort.of_text(self.place.file, self.text, self.place.line - 1)


class Verdict(NamedTuple):
    case: Case
    passed: bool
    expected: list[str]
    got: list[str]

    def difference(self) -> Iterator[str]:
        yield "  " + printable(self.case.place.text)
        yield from labelled("expected:", self.expected)
        yield from labelled("but got:", self.got)


def labelled(label: str, lines: list[str]) -> Iterator[str]:
    if more := len(lines[_MOST_LINES:]):
        lines = [*lines[:_MOST_LINES], f"... and {counted(more, 'more line')}"]
    for index, line in enumerate(lines or ["nothing"]):
        yield f"  {'' if index else label:<10}{printable(line[:200])}"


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
    runner = CaseRunner(start(Nowhere(), Capture()))
    for case in cases:
        with runner.session.loading(case.place.file):
            outcome = runner.run(case.port())
        expected = expected_lines(case, outcome)
        if error := outcome.error:
            passed = asks_for(expected, error) and error.kind is not ErrorKind.INTERNAL
            yield Verdict(case, passed, expected, [f"error: {error.message}"])
        else:
            got = lines_of(outcome.text)
            yield Verdict(case, expected == got, expected, got)
    runner.session.close_files()


def expected_lines(case: Case, outcome: Outcome) -> list[str]:
    """A line that starts with a semicolon is a comment, unless it was printed."""
    printed = set(lines_of(outcome.text))
    lines = _tidy([line for line in case.expected if line[:1] != ";" or line in printed])
    return [line for line in lines if line not in outcome.remarks]


def asks_for(expected: list[str], error: SchemeError) -> bool:
    """Whether the lines are the word `error`, perhaps with a part of this one's message."""
    word, _, text = expected[0].partition(": ") if len(expected) == 1 else ("", "", "")
    return word == "error" and text.strip() in error.message


def lines_of(text: str) -> list[str]:
    return _tidy(text.split("\n"))


def cases_of(port: InputPort) -> Iterator[Case]:
    lines = [line.rstrip("\n").replace("\xa0", " ") for line in iter(port.lines.read, "")]
    starts = [index for index, line in enumerate(lines) if line.startswith(("> ", ">\t"))]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        block = ["  " + lines[start][2:], *lines[start + 1 : end]]
        place = Place(port.lines.name, start + 1, 3, len(lines[start].rstrip()) - 2, lines[start])
        yield Case(place, block)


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
