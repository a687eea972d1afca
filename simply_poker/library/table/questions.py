"""Puts a question to the card table. A function's signature says what Scheme may give it."""

from collections.abc import Callable, Sequence
from functools import cache
from inspect import signature
from typing import Any, NamedTuple

from ... import cards as table
from ...scheme.data.values import Value
from ...session.state import session
from ..arguments import as_integer
from .bridge import at_the_table, cards_of, hands_of, pays_of, value_of
from .options import ABSENT, NAMES, Options

_Question = Callable[..., object]
_Reader = Callable[[Value], object]
_READERS: dict[str, _Reader] = {"hands": hands_of, "n": as_integer, "pays": pays_of}
"""Any other argument that is no option is cards."""


class _Shape(NamedTuple):
    readers: list[_Reader]
    """There is one for each argument that is no option."""
    placed: list[str]
    named: list[str]
    has_rng: bool
    has_progress: bool


def ask(question: _Question, *values: Value) -> Any:
    shape = _shape_of(question)
    arguments = [read(value) for read, value in zip(shape.readers, values, strict=False)]
    options = values[len(arguments) :]
    keywords = _keywords(question, shape, options) if options.count(ABSENT) < len(options) else {}
    if shape.has_rng:
        keywords["rng"] = session().random
    if not shape.has_progress:
        return at_the_table(question, *arguments, **keywords)
    with session().display.progress() as progress:
        return at_the_table(question, *arguments, **keywords, progress=progress)


def answer(question: _Question, *values: Value) -> Value:
    return value_of(ask(question, *values))


def _keywords(question: _Question, shape: _Shape, values: Sequence[Value]) -> dict[str, Any]:
    options = Options(values, shape.placed, shape.named)
    # A board that must be given may still be left out, by naming some other option in its place.
    keywords: dict[str, Any] = dict.fromkeys(shape.placed[:1])
    for name in options.given:
        keywords[name.replace("-", "_")] = options.get(name)
        if name in options.placed & {"dead", "wild"} and table.unnamed.needs_names(question):
            at_the_table(table.unnamed.check_unnamed, name, keywords[name])
    return keywords


@cache
def _shape_of(question: _Question) -> _Shape:
    parameters = signature(question).parameters
    shape = _Shape([], [], [], "rng" in parameters, "progress" in parameters)
    for name, parameter in parameters.items():
        if name in ("rng", "progress"):
            continue
        if parameter.kind is parameter.KEYWORD_ONLY:
            shape.named.append(name.replace("_", "-"))
        elif name in NAMES and name != "cards":  # Only the poker checker has that option.
            shape.placed.append(name)
        else:
            shape.readers.append(_READERS.get(name, cards_of))
    return shape
