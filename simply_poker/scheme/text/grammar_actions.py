"""What each rule of the grammar builds. The reader puts each token's place in its `value`."""

import re
from collections.abc import Sequence
from typing import Any

from lark import Token, Transformer

from ..data.errors import Place, ReadError
from ..data.numerals import NUMBER_STARTS, parse_number
from ..data.values import String, char, make_list
from .spelling import COMPLEX_NUMBER, read_character, unescape
from .syntax import Syntax

Parts = Sequence[Syntax | Token | None]
Elements = tuple[Place, list[Syntax]]
"""This is the place where a list opens, and what it has so far."""

QUOTATIONS = {"`": "quasiquote", ",": "unquote", ",@": "unquote-splicing"}
_BOOLEANS = {"#t": True, "#true": True, "#f": False, "#false": False}
_HASH_HINTS = {
    "#": "A comment starts with a semicolon.",
    "#reader": "DrRacket adds this line for its teaching languages. Delete it.",
}


def misplaced_dot(place: Place) -> ReadError:
    hint = 'For a full stop as a word, write "." in double quotes.'
    return ReadError("a dot belongs only just before a list's last element", place, hint)


class Builder(Transformer[Token, Syntax]):
    """Each method is named after a rule, and gets that rule's parts. A comment's value is None."""

    def word(self, parts: Sequence[Token]) -> Syntax:
        [token] = parts
        text = token.replace("’", "'")
        if text[0] in NUMBER_STARTS:
            if (number := parse_number(text)) is not None:
                return Syntax(number, token.value)
            if COMPLEX_NUMBER.fullmatch(text):
                raise ReadError("complex numbers are not supported", token.value)
        return Syntax(text, token.value)

    def barred_symbol(self, parts: Sequence[Token]) -> Syntax:
        [token] = parts
        return Syntax(unescape(token[1:-1]), token.value)

    def character(self, parts: Sequence[Token]) -> Syntax:
        [token] = parts
        letter = read_character(token[2:])
        if letter is None:
            raise ReadError(f"{token[:30]} is not a character", token.value)
        return Syntax(char(letter), token.value)

    def hash_word(self, parts: Sequence[Token]) -> Syntax:
        [token] = parts
        if token in ("#%require", "#%provide"):  # This is how `#lang sicp` spells them.
            return Syntax(token[2:], token.value)
        if re.match("#[0-9]+[=#]", token):
            raise ReadError("reading a label such as #0= is not supported", token.value)
        if token.lower() == "#u8":
            raise ReadError("bytevectors are not supported", token.value)
        value = _BOOLEANS.get(token.lower(), parse_number(str(token)))
        if value is None:
            hint = _HASH_HINTS.get(token, "A word that starts with # must be in double quotes.")
            raise ReadError(f"{token[:30]} has no meaning in Scheme", token.value, hint)
        return Syntax(value, token.value)

    def language(self, parts: Sequence[Token]) -> Syntax:
        """`#lang NAME` asks for a library, just as `(require NAME)` does."""
        [token] = parts
        name = " ".join(token.split()[1:])
        return Syntax(make_list(["require", name]), token.value)

    def string(self, parts: Sequence[Token]) -> Syntax:
        return Syntax(String(unescape("".join(parts[1:-1]))), _enclosed(parts))

    def no_elements(self, parts: Sequence[Token]) -> Elements:
        return parts[0].value, []

    def one_more(self, parts: tuple[Elements, Syntax]) -> Elements:
        parts[0][1].append(parts[1])
        return parts[0]

    def no_more(self, parts: tuple[Elements, None]) -> Elements:
        return parts[0]

    def list(self, parts: tuple[Elements, Token]) -> Syntax:
        (opener, items), closer = parts
        value = make_list([item.value for item in items])
        return Syntax(value, _span(opener, closer.value), (items, None))

    def dotted_list(self, parts: Sequence[Any]) -> Syntax:
        (opener, items), dot, tail, *_, closer = parts
        if not items:
            raise misplaced_dot(dot.value)
        return Syntax.of_list(items, tail, _span(opener, closer.value))

    def vector(self, parts: Parts) -> Syntax:
        return Syntax.of_vector(_data(parts), _enclosed(parts))

    def quotation(self, parts: tuple[Token, Syntax]) -> Syntax:
        mark, quoted = parts
        name = Syntax(QUOTATIONS.get(mark, "quote"), mark.value)
        return Syntax.of_list([name, quoted], None, _span(mark.value, quoted.place or mark.value))

    def commented(self, parts: Parts) -> Syntax:
        return _data(parts)[0]

    def comment(self, parts: Parts) -> None:
        return None


def _data(parts: Parts) -> list[Syntax]:
    return [part for part in parts if isinstance(part, Syntax)]


def _enclosed(parts: Parts) -> Place:
    opener, closer = parts[0], parts[-1]
    assert isinstance(opener, Token) and isinstance(closer, Token)
    return _span(opener.value, closer.value)


def _span(start: Place, end: Place) -> Place:
    """From one place to another, or to the end of the line if that comes first."""
    stop = end.column + end.width if end.line == start.line else len(start.text)
    return Place(start.file, start.line, start.column, stop - start.column, start.text)
