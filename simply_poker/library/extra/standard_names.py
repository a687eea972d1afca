"""The few procedures that the book changes, as the standard has them.

A file for a standard Scheme gets these in place of the book's.
"""

import math

from ...scheme.data.equality import equal
from ...scheme.data.values import Number, Pair, Procedure, Value, is_number
from ...scheme.declarations import ANumber, Builtin, Declarations, Inline, builtin_of
from ..arguments import as_number, is_whole
from ..book import words
from ..io import reading
from ..standard import maths, numbers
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
    return reading.rest_of_line(port)


def _link(*books: Procedure) -> None:
    standards = {entry.names[0]: entry for entry in STANDARD.entries if isinstance(entry, Builtin)}
    for builtin in filter(None, map(builtin_of, books)):
        builtin.standard = standards[builtin.names[0]]


_link(numbers.is_a_number, numbers.is_integer, numbers.quotient, numbers.remainder)
_link(words.is_equal, maths.round_, reading.read_line)
