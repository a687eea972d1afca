"""How an error is shown."""

from collections.abc import Callable, Iterator

from ..scheme.data.errors import Caller, Place, SchemeError

_MOST_CALLERS = 12
_LINE_WIDTH = 100
_CONTEXT = 30


def error_lines(
    error: SchemeError, paint: Callable[[str, str], str], kind: str = "error"
) -> Iterator[str]:
    where = paint(f"{printable(str(error.place or 'simply-poker'))}:", "place")
    yield f"{where} {paint(f'{kind}:', kind)} {printable(error.message)}"
    yield from (text for text, _ in details_of(error, paint, kind))
    if error.hint:
        yield f"{paint('hint:', 'hint')} {printable(error.hint)}"


def details_of(
    error: SchemeError, paint: Callable[[str, str], str], kind: str
) -> Iterator[tuple[str, Place | None]]:
    """The lines between the message and the hint, each with the place that it names, if any."""
    if error.place and error.place.width:
        before, fault, after = _excerpt(error.place)
        yield f"  {before}{fault}{after}".rstrip(), None
        yield "  " + " " * columns(before) + paint("^" * max(1, columns(fault)), kind), None
    lines = [(printable(_caller(caller)), caller.place) for caller in error.callers]
    if len(lines) > _MOST_CALLERS:
        lines[_MOST_CALLERS - 2 : -1] = [("  ... more calls", None)]
    yield from lines


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else _stand_in(letter) for letter in text)


def _stand_in(letter: str) -> str:
    return " " if letter.isspace() else "\ufffd"


def _caller(caller: Caller) -> str:
    if caller.call is None:
        more = f"{caller.times:,} more calls" if caller.times else "and so on, over and over"
        return f"  ... {more}"
    if caller.place is None:
        return f"  in {caller.call}"
    times = f", {caller.times:,} times" if caller.times != 1 else ""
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


def columns(text: str) -> int:
    """How wide printable text is on a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # Its tables are slow to load.

    return int(wcswidth(text))
