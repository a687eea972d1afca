"""The few procedures that the book changes, as the standard has them.

A program that imports a standard library gets these in place of the book's.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from ...scheme.data.equality import equal
from ...scheme.data.values import Number, Pair, Procedure, Value, is_number
from ...scheme.declarations import ANumber, Builtin, Declarations, Inline, builtin_of
from ...session.state import session
from ..arguments import as_number, is_whole
from ..io.reading import rest_of_line
from ..standard import numbers
from .numbers import truncate_quotient, truncate_remainder

STANDARD = Declarations(first_order=True)
procedure = STANDARD.procedure


def _rules_of(original: Procedure) -> tuple[Inline, ...]:
    builtin = builtin_of(original)
    return builtin.inlines if builtin else ()


@procedure("equal?", "", Inline((str | int, str | int), "a == b"))
def is_equal(a: Value, b: Value) -> bool:
    return equal(a, b)


@procedure("number?", "", Inline((int | float,), "True"), Inline((str | Pair,), "False"))
def _is_number(value: Value) -> bool:
    return is_number(value)


@procedure("integer?", "", Inline((int,), "True"))
def is_integer(value: Value) -> bool:
    return is_number(value) and is_whole(value)


@procedure("quotient", "", *_rules_of(numbers.quotient))
def quotient(dividend: Value, divisor: Value) -> Number:
    return truncate_quotient(dividend, divisor)


@procedure("remainder", "", *_rules_of(numbers.remainder))
def remainder(dividend: Value, divisor: Value) -> Number:
    return truncate_remainder(dividend, divisor)


@procedure("round", "")
def round_(number: ANumber) -> Number:
    x = as_number(number)
    if isinstance(x, float):
        return math.copysign(round(x), x) if math.isfinite(x) else x
    return round(x)


@procedure("read-line", "")
def read_line(port: Value = None) -> Value:
    return rest_of_line(port)


def use_the_standard_names() -> None:
    for name, books, standard in _both():
        _replace(name, books, standard)


def use_the_books_names() -> None:
    for name, books, standard in _both():
        _replace(name, standard, books)


@contextmanager
def keeping_the_dialect() -> Iterator[None]:
    get = session().environment.get
    is_standard = any(get(name) is standard for name, _, standard in _both())
    try:
        yield
    finally:
        use_the_standard_names() if is_standard else use_the_books_names()


def _both() -> Iterator[tuple[str, Procedure, Procedure]]:
    for standard in STANDARD.entries:
        books = session().environment.entries[name := standard.names[0]]
        assert isinstance(standard, Builtin) and isinstance(books, Builtin)
        yield name, books.procedure, standard.procedure


def _replace(name: str, old: Procedure, new: Procedure) -> None:
    """A definition of the program's own stays."""
    if session().environment.get(name) is old:
        session().environment.define(name, new)
