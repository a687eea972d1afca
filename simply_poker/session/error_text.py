"""How an error is shown."""

import sys
import unicodedata
from collections.abc import Iterator

from ..scheme.data.errors import Caller, Place, SchemeError
from ..shell.terminal import Console
from .state import Terminal

_MOST_CALLERS = 8
_LINE_WIDTH = 100
_CONTEXT = 30


def report(error: SchemeError) -> None:
    print(*error_lines(error, Console(sys.stderr)), sep="\n", file=sys.stderr, flush=True)


def error_lines(error: SchemeError, terminal: Terminal) -> Iterator[str]:
    paint = terminal.paint
    where = paint(f"{printable(str(error.place or 'simply-poker'))}:", "place")
    yield f"{where} {paint('error:', 'error')} {printable(error.message)}"
    if error.place and error.place.width:
        before, fault, after = _excerpt(error.place)
        yield f"  {before}{fault}{after}".rstrip()
        yield "  " + " " * _columns(before) + paint("^" * max(1, _columns(fault)), "error")
    callers = error.callers
    lines = [printable(_caller(caller)) for caller in callers]
    if len(lines) > _MOST_CALLERS:
        lines[_MOST_CALLERS - 2 : -1] = [f"  ... and {len(lines) - _MOST_CALLERS + 1} more calls"]
    yield from lines
    if error.hint:
        yield f"{paint('hint:', 'hint')} {printable(error.hint)}"


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return "".join(
        letter if letter.isprintable() else " " if letter.isspace() else "\ufffd" for letter in text
    )


def _caller(caller: Caller) -> str:
    times = {1: "", None: ", over and over"}.get(caller.times, f", {caller.times or 0:,} times")
    return f"  from {caller.call} at {caller.place}{times}"


def _excerpt(place: Place) -> tuple[str, str, str]:
    """The line in three parts, without its indentation, and cut to fit if it is long."""
    start, end = place.column - 1, place.column - 1 + place.width
    before, fault, after = place.text[:start].lstrip(), place.text[start:end], place.text[end:]
    if len(before + fault + after.rstrip()) > _LINE_WIDTH:
        if len(before) > _CONTEXT:
            before = "..." + before[3 - _CONTEXT :]
        room = _LINE_WIDTH - len(before) - 3
        cut = "..." if len(fault + after.rstrip()) > room else ""
        fault, after = fault[:room], after.rstrip()[: max(0, room - len(fault))] + cut
    return printable(before), printable(fault.rstrip()), printable(after)


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
    )
