"""The rules that take a word apart into text, and make text into a word."""

import re
import string
from collections.abc import Callable

from ...scheme.data.equality import equal, eqv
from ...scheme.data.limits import check_letters
from ...scheme.data.numerals import number_text, parse_digits
from ...scheme.data.values import (
    PLAIN_TYPES,
    WORD_TYPES,
    Number,
    Pair,
    String,
    Value,
    Vector,
    Word,
    is_number,
)
from ...scheme.declarations import RULE_HELPERS
from ..arguments import as_list, expected

_INITIALS = string.ascii_lowercase + "!$%&*/:<=>?~_^"
_SYMBOL = re.compile(rf"[{_INITIALS}][{_INITIALS}0-9+.-]*|[+-]|\.\.\.")
_NUMBER = re.compile(r"(?!-0\Z)(-?)(0|[1-9][0-9]*)(\.(?:[0-9]|[0-9]*[1-9]))?")
_MOST_KEPT, _LONGEST_KEPT = 50_000, 100
_EMPTY = String("")  # With no letters to change, it can be shared.

STUFF = "a word or sentence"


class WordTable(dict[str, Word]):
    """Remembers what a function gives for each text, since to decide a word's type is slow."""

    def __init__(self, name: str, function: Callable[[str], Word]) -> None:
        """In-line rules know it by this name."""
        self._function = function
        RULE_HELPERS[name] = self

    def __missing__(self, text: str) -> Word:
        word = self._function(text)
        if (type(word) is not String or word is _EMPTY) and len(text) < _LONGEST_KEPT:
            if len(self) >= _MOST_KEPT:
                self.clear()
            self[text] = word
        return word


def text_of(word: Value, wanted: str = "a word") -> str:
    if type(word) is str:
        return word
    if type(word) is int and -1_000_000_000 < word < 1_000_000_000:
        return f"{word}"
    if type(word) is String:
        return word.letters if type(word.letters) is str else word.text
    if is_number(word):
        return number_text(word)
    raise expected(wanted, word)


def make_word(text: str) -> Word:
    """A symbol or a number if the text is the usual spelling of one, and otherwise a string."""
    if len(text) < 100 and text.isascii():  # Most words need no pattern.
        if text.isalpha():
            return text if text.islower() else String(text)
        if text.isdigit():
            return String(text) if text[0] == "0" and text[1:] else int(text)
        if text.isalnum():
            return text if text.islower() and text[0] > "9" else String(text)
        if not text:
            return _EMPTY
    if _SYMBOL.fullmatch(text):
        check_letters(len(text))
        return text
    number = _number_of(text)
    # As a number, 0.00001 would become 1e-5, and a long decimal would lose digits.
    changes = isinstance(number, float) and number_text(number) != text
    return String(text) if number is None or changes else number


def _number_of(text: str) -> Number | None:
    parts = _NUMBER.fullmatch(text)
    if not parts:
        return None
    if parts[3]:
        return float(text)
    return -parse_digits(parts[2]) if parts[1] else parse_digits(parts[2])


WORD_OF = WordTable("word_of", make_word)


def elements(stuff: Value) -> list[Value]:
    """The letters of a word, or the elements of a list."""
    if type(stuff) is not Pair and type(stuff) in WORD_TYPES:
        return [*map(WORD_OF.__getitem__, text_of(stuff))]
    return as_list(stuff, STUFF)


def same(a: Value, b: Value) -> bool:
    """The book's `equal?`, under which a word is the same word whatever its type."""
    if type(a) in PLAIN_TYPES and type(b) in PLAIN_TYPES:
        return a == b
    return equal(a, b, _same_word) if type(a) is Pair or type(a) is Vector else _same_word(a, b)


def _same_word(a: Value, b: Value) -> bool:
    if a is b and type(a) is not float:
        return True
    if isinstance(b, String):
        a, b = b, a
    if isinstance(a, String):
        if is_number(b):
            return _number_of(a.text) == b
        return isinstance(b, str | String) and a.text == text_of(b)
    return a == b if is_number(a) and is_number(b) else eqv(a, b)
