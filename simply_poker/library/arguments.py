"""Argument checks. Each gives back its argument as the type that it should be, or complains."""

from collections.abc import Iterator
from typing import TypeVar

from ..scheme.data.errors import Complaint
from ..scheme.data.numerals import parse_number
from ..scheme.data.values import (
    NIL,
    SHORT_LIST,
    Char,
    Number,
    Pair,
    Procedure,
    String,
    Value,
    Vector,
    is_number,
    unpack,
)
from ..scheme.text.printer import brief, describe
from ..session.state import session

T = TypeVar("T")
NO_VALUE = "An if or cond with no else can give no value, and so do show and display."


def expected(wanted: str, value: Value, hint: str | None = None) -> Complaint:
    if value is None:
        hint = NO_VALUE
    elif isinstance(value, Pair) and (end := unpack(value)[1]) is not NIL and type(end) is not Pair:
        hint = hint or (
            f"The dot comes from a cons onto {brief(end, 20)}, which is not a list."
            " Does a base case give that, where it should give a list?"
        )
    elif callable(value) and session().environment.is_extra(name := value.__name__):
        hint = f"{name} is built in. If you mean a word, quote it, and if a variable, define it."
    return Complaint(f"expects {wanted}, but got {describe(value)}", hint=hint)


def number_in(value: Value) -> Number | None:
    """The number that this is, or that it spells if it is a string and strings are numbers."""
    if is_number(value):
        return value
    if isinstance(value, String) and session().strings_are_numbers:
        return parse_number(value.text)
    return None


def as_number(value: Value) -> Number:
    if type(value) is int or type(value) is float:
        return value
    number = number_in(value)
    if number is None:
        raise expected("a number", value)
    return number


def is_whole(number: Number | None) -> bool:
    return number.is_integer() if isinstance(number, float) else type(number) is int


def as_integer(value: Value) -> int:
    if type(value) is int:
        return value
    number = number_in(value)
    if number is None or not is_whole(number):
        raise expected("a whole number", value)
    return int(number)


def as_count(value: Value) -> int:
    if type(value) is int and value >= 0:
        return value
    number = number_in(value)
    if number is None or not is_whole(number) or number < 0:
        raise expected("a whole number, 0 or more", value)
    return int(number)


def as_index(value: Value, first: int, last: int) -> int:
    if type(value) is int and first <= value <= last:
        return value
    index = as_integer(value)
    if last < first:
        raise Complaint("cannot pick an element from something empty")
    if not first <= index <= last:
        raise expected(f"a position from {first} to {last}", value)
    return index


def as_list(value: Value, wanted: str = "a list") -> list[Value]:
    items, rest = [], value
    for _ in SHORT_LIST:
        if type(rest) is not Pair:
            break
        items.append(rest.car)
        rest = rest.cdr
    if rest is NIL:
        return items
    more, end = unpack(rest)
    if end is NIL:
        return items + more
    if isinstance(end, Pair):
        raise Complaint(f"expects {wanted}, but got a circular list")
    raise expected(wanted, value)


def as_procedure(value: Value) -> Procedure:
    if callable(value):
        return value
    is_quoted = isinstance(value, str) and callable(session().environment.get(value))
    hint = f"For the procedure {value}, leave out the quote." if is_quoted else None
    raise expected("a procedure", value, hint)


def as_type(value: Value, kind: type[T], wanted: str) -> T:
    if isinstance(value, kind):
        return value
    raise expected(wanted, value)


def as_pair(value: Value) -> Pair:
    return as_type(value, Pair, "a non-empty list")


def as_vector(value: Value) -> list[Value]:
    return as_type(value, Vector, "a vector").items


def as_string(value: Value) -> String:
    return value if type(value) is String else as_type(value, String, "a string")


def as_char(value: Value) -> str:
    return (value if type(value) is Char else as_type(value, Char, "a character")).text


def as_range(size: int, start: Value, end: Value) -> slice:
    """The part of a string or a vector from `start` up to `end`. Either may be left out."""
    if type(start) is int and type(end) is int and 0 <= start <= end <= size:
        return slice(start, end)
    first = 0 if start is None else as_index(start, 0, size)
    return slice(first, size if end is None else as_index(end, first, size))


def as_text(value: Value) -> str:
    if type(value) is String and type(value.letters) is str:
        return value.letters
    return as_string(value).text


def as_rows(lists: tuple[Value, ...]) -> list[tuple[Value, ...]]:
    """The first of each list, the second, and so on to the end of the shortest. Some may be
    circular."""
    endless = [isinstance(unpack(each)[1], Pair) for each in lists]
    columns = [
        _for_ever(each) if is_endless and not all(endless) else as_list(each)
        for each, is_endless in zip(lists, endless, strict=True)
    ]
    return [*zip(*columns, strict=False)]


def _for_ever(ring: Value) -> Iterator[Value]:
    while isinstance(ring, Pair):
        yield ring.car
        ring = ring.cdr
