"""Values as text. Nothing here recurses, so no data is too deep, and cycles get labels."""

from collections.abc import Iterator
from enum import Enum, auto

from ..data.errors import InternalError, SchemeError
from ..data.limits import MAX_ELEMENTS
from ..data.numerals import number_text
from ..data.ports import InputPort, OutputPort
from ..data.procedures import ANONYMOUS, parameter_list, title_of
from ..data.values import (
    NIL,
    Char,
    ErrorObject,
    HashTable,
    Pair,
    Promise,
    Record,
    RecordType,
    String,
    Unique,
    Value,
    Values,
    Vector,
    is_number,
    is_sentence,
    is_word,
    unpack,
)
from .spelling import quoted, spell_character, spell_symbol

_MARKS = {"quote": "'", "quasiquote": "`", "unquote": ",", "unquote-splicing": ",@"}
_CONTAINERS = (Pair, Vector, Values, Record)


class Lettering(Enum):
    """How symbols are printed."""

    FOLDED = auto()
    """One that has a capital is written between bars, since it would not read back without."""
    KEPT = auto()
    UPPER = auto()


class SymbolText(str):
    """The letters of a string that is only a symbol with padding, and is shown as one is."""


def written(value: Value, lettering: Lettering = Lettering.FOLDED, shared: bool = False) -> str:
    """As `write` prints it: in a form that reads back. `shared` labels all that is repeated."""
    return "".join(_pieces(value, _cycles(value, shared), lettering))


def displayed(value: Value, lettering: Lettering = Lettering.FOLDED) -> str:
    """As `display` prints it: strings and characters stand bare."""
    return "".join(_pieces(value, _cycles(value), lettering, bare=True))


def brief(value: Value, width: int = 60) -> str:
    """As a message shows it: as it would be typed, and cut short if it is long."""
    text = ""
    for piece in _pieces(value, set(), marks=True):
        text += piece
        if len(text) > width:
            return text[: width - 3] + "..."
    return text


def as_typed(value: Value, width: int = 60) -> str:
    """As it would be typed as an argument, and cut short if it is long."""
    if callable(value):
        return title_of(value)
    return "'" + brief(value, width - 1) if needs_quote(value) else brief(value, width)


def call_text(name: str, arguments: list[Value]) -> str:
    """A call, with the values of its arguments."""
    width = max(60 // max(len(arguments), 1), 24)
    shown = [as_typed(each, width) for each in arguments[:6]]
    if len(arguments) > 6:
        shown.append("...")
    return f"({' '.join([name, *shown])})"


def needs_quote(value: Value) -> bool:
    return isinstance(value, str | Pair) or value is NIL


def describe(value: Value) -> str:
    """A value with its kind, in the book's terms: "the sentence (a b)"."""
    if value is None:
        return "no value"
    if callable(value):
        return f"the procedure {title_of(value)}"
    kind = _kind(value)
    return f"the {kind} {brief(value)}" if kind else brief(value)


def _kind(value: Value) -> str | None:
    if value is NIL:
        return "empty sentence"
    if isinstance(value, Pair):
        if is_sentence(value):
            return "sentence"
        return "list" if unpack(value)[1] is NIL else "pair"
    if isinstance(value, String) and not value.text:
        return "empty word"
    if is_word(value):
        return "number" if is_number(value) else "word"
    return {bool: "boolean", Char: "character", Vector: "vector"}.get(type(value))


class _Rest:
    """The rest of a list whose start has been printed."""

    __slots__ = ("tail",)

    def __init__(self, tail: Value) -> None:
        self.tail = tail


# Punctuation waits its turn among the values still to be printed.
_SPACE, _CLOSE = Unique(" "), Unique(")")


def _pieces(
    value: Value,
    cycles: set[int],
    lettering: Lettering = Lettering.FOLDED,
    bare: bool = False,
    marks: bool = False,
) -> Iterator[str]:
    labels: dict[int, int] = {}
    unvisited: list[Value | _Rest] = [value]
    while unvisited:
        item = unvisited.pop()
        if isinstance(item, _Rest):
            tail = item.tail
            if tail is NIL:
                yield ")"
            elif isinstance(tail, Pair) and id(tail) not in cycles:
                yield " "
                item.tail = tail.cdr
                unvisited += item, tail.car
            else:
                yield " . "
                unvisited += _CLOSE, tail
        elif not isinstance(item, _CONTAINERS):
            yield _atom(item, lettering, bare)
        elif id(item) in labels:
            yield f"#{labels[id(item)]}#"
        else:
            if id(item) in cycles:
                yield f"#{labels.setdefault(id(item), len(labels))}="
            if not isinstance(item, Pair):
                opener, closer = _brackets(item)
                yield opener
                unvisited.append(closer)
                spaced = [part for each in reversed(_parts(item)) for part in (each, _SPACE)]
                unvisited += spaced[:-1]
            elif marks and item.car in _MARKS and type(item.cdr) is Pair and item.cdr.cdr is NIL:
                yield _MARKS[str(item.car)]
                unvisited.append(item.cdr.car)
            else:
                yield "("
                unvisited += _Rest(item.cdr), item.car


def _brackets(container: Vector | Values | Record) -> tuple[str, Unique]:
    if isinstance(container, Record):
        return f"#<{container.kind.name}{' ' if container.fields else ''}", Unique(">")
    return "#(" if isinstance(container, Vector) else "#<values>(", _CLOSE


def _parts(container: Vector | Values | Record) -> list[Value]:
    if isinstance(container, Record):
        return container.fields
    return container.items if isinstance(container, Vector) else container.values


def _atom(value: Value, lettering: Lettering, bare: bool) -> str:
    upper = lettering is Lettering.UPPER
    if isinstance(value, str):
        text = value if bare else spell_symbol(value, lettering is Lettering.KEPT)
        return text.upper() if upper and text == value else text
    if isinstance(value, bool):
        text = "#t" if value else "#f"
        return text.upper() if upper else text
    if is_number(value):
        return number_text(value)
    if isinstance(value, String):
        text = value.text.upper() if upper and type(value.text) is SymbolText else value.text
        return text if bare else quoted(text, '"')
    if isinstance(value, Char):
        return value.text if bare else spell_character(value.text)
    if isinstance(value, Unique):
        return value.text
    if callable(value):
        parameters = f" {parameter_list(value)}" if value.__name__ == ANONYMOUS else ""
        return f"#<procedure {value.__name__}{parameters}>"
    if isinstance(value, InputPort | OutputPort):
        return "#<input port>" if isinstance(value, InputPort) else "#<output port>"
    if isinstance(value, Promise):
        return "#<promise>"
    if isinstance(value, RecordType):
        return f"#<record-type {value.name}>"
    if isinstance(value, HashTable):
        return f"#<hash-table of {len(value.entries)}>"
    if isinstance(value, ErrorObject):
        return f"#<error {value.error.message}>"
    if value is None:
        return "#<unspecified>"
    raise InternalError(f"a Python {type(value).__name__} was taken for a Scheme value")


def _cycles(value: Value, shared: bool = False) -> set[int]:
    """The ids of the containers that lead back to themselves. Refuses what is too big to print."""
    cycles: set[int] = set()
    sizes: dict[int, int] = {}  # 0 until a container has been walked.
    unvisited: list[tuple[Value, bool]] = [(value, False)]
    while unvisited:
        item, walked = unvisited.pop()
        if not isinstance(item, _CONTAINERS):
            continue
        parts = (item.cdr, item.car) if isinstance(item, Pair) else _parts(item)
        if walked:
            # Shared parts count each time, since they print each time.
            sizes[id(item)] = size = 1 + sum([sizes.get(id(part), 1) for part in parts])
            if size > 4 * MAX_ELEMENTS and not shared:
                raise SchemeError("this value is too big to print")
        elif id(item) not in sizes:
            sizes[id(item)] = 0
            unvisited.append((item, True))
            unvisited += [(part, False) for part in parts if isinstance(part, _CONTAINERS)]
        elif shared or not sizes[id(item)]:
            cycles.add(id(item))
    return cycles
