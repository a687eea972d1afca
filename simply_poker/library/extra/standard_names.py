"""The few procedures that the book changes, as the standard has them.

A file for a standard Scheme gets these in place of the book's.
"""

import math
from collections.abc import Callable

from ...scheme.data.equality import equal
from ...scheme.data.values import Number, Procedure, Value, is_number
from ...scheme.declarations import ANumber, Declarations, builtin_of
from ..arguments import as_number, is_whole
from ..book import words
from ..io import reading
from ..standard import maths, numbers
from .numbers import truncate_quotient, truncate_remainder


def in_place_of(books: Procedure) -> Callable[[Procedure], Procedure]:
    """The two have one name, and agree wherever an in-line rule applies."""
    builtin = builtin_of(books)
    assert builtin

    def declare(standard: Procedure) -> Procedure:
        Declarations(first_order=True).procedure(builtin.names[0], "", *builtin.inlines)(standard)
        builtin.standard = builtin_of(standard)
        return standard

    return declare


@in_place_of(words.is_equal)
def is_equal(a: Value, b: Value) -> bool:
    return equal(a, b)


@in_place_of(numbers.is_a_number)
def _is_number(value: Value) -> bool:
    return is_number(value)


@in_place_of(numbers.is_integer)
def is_integer(value: Value) -> bool:
    return is_number(value) and is_whole(value)


@in_place_of(numbers.quotient)
def quotient(dividend: Value, divisor: Value) -> Number:
    return truncate_quotient(dividend, divisor)


@in_place_of(numbers.remainder)
def remainder(dividend: Value, divisor: Value) -> Number:
    return truncate_remainder(dividend, divisor)


@in_place_of(maths.round_)
def round_(number: ANumber) -> Number:
    x = as_number(number)
    if isinstance(x, float):
        return math.copysign(round(x), x) if math.isfinite(x) else x
    return round(x)


@in_place_of(reading.read_line)
def read_line(port: Value = None) -> Value:
    return reading.rest_of_line(port)
