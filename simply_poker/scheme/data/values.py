"""Scheme's values.

Numbers and booleans are Python's own, a symbol is a `str`, a procedure is a function, and the
unspecified value is None. Test for numbers with `type`, since Python takes True for an int.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Final, TypeAlias, TypeGuard

from .errors import SchemeError
from .limits import MAX_ELEMENTS, MAX_LETTERS, check_elements, check_letters
from .ports import InputPort, OutputPort


class SentenceTag:
    """Marks pairs that are known to start sentences. To change one of them invalidates it."""

    __slots__ = ("is_plain", "is_valid")

    def __init__(self) -> None:
        self.is_valid = True
        self.is_plain = True
        """Whether, besides, their words are all of the plain types."""


class Pair:
    """Make one with `cons`. Code in a hurry sets the three fields itself."""

    __slots__ = ("car", "cdr", "tag")

    car: "Value"
    cdr: "Value"
    tag: SentenceTag | None


class String:
    """Mutable text. It is held as a list from `string-set!` until it is next wanted whole."""

    __slots__ = ("letters",)

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LETTERS:
            check_letters(len(text))
        self.letters: str | list[str] = text

    @property
    def text(self) -> str:
        if not isinstance(self.letters, str):
            self.letters = "".join(self.letters)
        return self.letters

    def set(self, index: int, letter: str) -> None:
        if isinstance(self.letters, str):
            self.letters = list(self.letters)
        self.letters[index] = letter

    def set_all(self, start: int, text: str) -> None:
        if isinstance(self.letters, str):
            self.letters = list(self.letters)
        self.letters[start : start + len(text)] = text


class Char:
    """A character. Make one with `char`, so that equal ones are identical."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text


class Vector:
    __slots__ = ("items",)

    def __init__(self, items: list["Value"]) -> None:
        self.items = items


class Promise:
    __slots__ = ("is_chained", "thunk", "value")

    def __init__(self, thunk: "Procedure | None", is_chained: bool = False) -> None:
        self.thunk = thunk
        self.is_chained = is_chained
        """Whether the thunk gives another promise, to be forced in its place."""
        self.value: Value = None


class RecordType:
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name


class Record:
    __slots__ = ("fields", "kind")

    def __init__(self, kind: RecordType, fields: list["Value"]) -> None:
        self.kind, self.fields = kind, fields


class HashTable:
    __slots__ = ("entries", "key_of")

    def __init__(self, key_of: "Callable[[Value], Hashable]") -> None:
        self.key_of = key_of
        """Gives equal results for just those values that this table takes to be the same."""
        self.entries: dict[Hashable, tuple[Value, Value]] = {}


class ErrorObject:
    """An error, as a handler sees it."""

    __slots__ = ("error", "irritants", "message")

    def __init__(self, error: SchemeError, message: "Value", irritants: "Value") -> None:
        self.error, self.message, self.irritants = error, message, irritants


class Values:
    """What `values` returns, unless it has just one argument."""

    __slots__ = ("values",)

    def __init__(self, values: list["Value"]) -> None:
        self.values = values


class Unique:
    """A value that is nothing but itself."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text


NIL: Final = Unique("()")
EOF: Final = Unique("#<end-of-file>")

Symbol: TypeAlias = str
Number: TypeAlias = int | Fraction | float
Word: TypeAlias = Symbol | String | Number
TailCall: TypeAlias = tuple[object, ...]
"""A call still to be made. `calls.trampoline` makes it."""
Procedure: TypeAlias = Callable[..., "Value | TailCall"]
Port: TypeAlias = InputPort | OutputPort
Opaque: TypeAlias = Promise | Record | RecordType | HashTable | ErrorObject | Port | Unique
Value: TypeAlias = Word | bool | Char | Pair | Vector | Procedure | Values | Opaque | None

NUMBER_TYPES: Final = frozenset({int, Fraction, float})
WORD_TYPES: Final = NUMBER_TYPES | {str, String}
PLAIN_TYPES: Final = frozenset({str, int})
"""Among these, every kind of sameness is Python's."""

SHORT_LIST = range(10_000)
"""Most lists end before cycles are a worry, so a loop may take this many steps unchecked."""

char = cache(Char)


def is_number(value: Value) -> TypeGuard[Number]:
    return type(value) in NUMBER_TYPES


def is_word(value: Value) -> TypeGuard[Word]:
    return type(value) in WORD_TYPES


def values_in(result: Value) -> list[Value]:
    """All that an expression has returned, which is usually just one value."""
    return result.values if isinstance(result, Values) else [result]


def cons(car: Value, cdr: Value) -> Pair:
    pair = Pair()
    pair.car, pair.cdr, pair.tag = car, cdr, None
    return pair


def make_list(items: Sequence[Value], tail: Value = NIL, tag: SentenceTag | None = None) -> Value:
    if len(items) > MAX_ELEMENTS:
        check_elements(len(items))
    for item in reversed(items):
        pair = Pair()
        pair.car = item
        pair.cdr = tail
        pair.tag = tag
        tail = pair
    return tail


def make_sentence(words: Sequence[Value], tail: Pair | None = None) -> Value:
    """These words, in front of a tagged sentence if one is given. None if they are not words."""
    tag = tail.tag if tail and tail.tag else SentenceTag()
    if not PLAIN_TYPES.issuperset(map(type, words)):
        if not WORD_TYPES.issuperset(map(type, words)):
            return None
        tag.is_plain = False
    return make_list(words, tail or NIL, tag)


def pairs(value: Value) -> Iterator[Pair]:
    """The pairs of a list. A circular one ends too, with a pair whose cdr is a pair."""
    lap = 64
    while True:
        mark = value
        for _ in range(lap):
            if type(value) is not Pair:
                return
            yield value
            value = value.cdr
            if value is mark:
                return
        lap *= 2


def unpack(value: Value) -> tuple[list[Value], Value]:
    """The elements of a list, and what follows the last: NIL if the list is proper."""
    items: list[Value] = []
    for _ in SHORT_LIST:
        if type(value) is not Pair:
            return items, value
        items.append(value.car)
        value = value.cdr
    for pair in pairs(value):
        items.append(pair.car)
        value = pair.cdr
    return items, value


def is_sentence(value: Value) -> bool:
    """Tags what it has checked, so that a sentence grown at the front is checked just once."""
    untagged = []
    for pair in pairs(value):
        if pair.tag is not None and pair.tag.is_valid:
            tag = pair.tag
            break
        if type(pair.car) not in WORD_TYPES:
            return False
        untagged.append(pair)
        value = pair.cdr
    else:
        if value is not NIL:
            return False
        tag = SentenceTag()
    for pair in untagged:
        pair.tag = tag
        tag.is_plain &= type(pair.car) in PLAIN_TYPES
    return True
