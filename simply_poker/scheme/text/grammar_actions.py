"""What each rule of the grammar builds. The reader puts each token's place in its `value`."""

import re
from collections.abc import Sequence

from lark import Token, Transformer, v_args

from ..data.errors import Place, ReadError
from ..data.numerals import parse_number
from ..data.values import String, char, make_list
from .spelling import COMPLEX_NUMBER, read_character, unescape
from .syntax import Syntax

QUOTATIONS = {"`": "quasiquote", ",": "unquote", ",@": "unquote-splicing"}
_BOOLEANS = {"#t": True, "#true": True, "#f": False, "#false": False}
_HASH_HINTS = {
    "#": "A comment starts with a semicolon.",
    "#!no-fold-case": "Symbols always fold to lower case. |Bars| keep a symbol's case.",
    "#reader": "DrRacket adds this line for its teaching languages. Delete it.",
}


@v_args(inline=True)
class Builder(Transformer[Token, Syntax]):
    def word(self, token: Token) -> Syntax:
        text = token.lower().replace("’", "'")
        number = parse_number(text)
        if number is None and COMPLEX_NUMBER.fullmatch(text):
            raise ReadError("complex numbers are not supported", token.value)
        return Syntax(text if number is None else number, token.value)

    def barred_symbol(self, token: Token) -> Syntax:
        return Syntax(unescape(token[1:-1]), token.value)

    def character(self, token: Token) -> Syntax:
        letter = read_character(token[2:])
        if letter is None:
            raise ReadError(f"{token[:30]} is not a character", token.value)
        return Syntax(char(letter), token.value)

    def hash_word(self, token: Token) -> Syntax:
        if token in ("#%require", "#%provide"):  # As `#lang sicp` spells them.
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

    def language(self, token: Token) -> Syntax:
        """`#lang NAME` asks for a library, just as `(require NAME)` does."""
        name = " ".join(token.split()[1:])
        return Syntax(make_list(["require", name]), token.value)

    def string(self, opener: Token, *rest: Token) -> Syntax:
        text = unescape("".join(rest[:-1]))
        return Syntax(String(text), _span(opener.value, rest[-1].value))

    def list(self, opener: Token, *rest: Syntax | Token | None) -> Syntax:
        return Syntax.of_list(_data(rest), None, _enclosed(opener, rest))

    def dotted_list(self, opener: Token, *rest: Syntax | Token | None) -> Syntax:
        *items, tail = _data(rest)
        return Syntax.of_list(items, tail, _enclosed(opener, rest))

    def vector(self, opener: Token, *rest: Syntax | Token | None) -> Syntax:
        return Syntax.of_vector(_data(rest), _enclosed(opener, rest))

    def quotation(self, mark: Token, quoted: Syntax) -> Syntax:
        name = Syntax(QUOTATIONS.get(mark, "quote"), mark.value)
        return Syntax.of_list([name, quoted], None, _span(mark.value, quoted.place or mark.value))

    def commented(self, *parts: Syntax | Token | None) -> Syntax:
        return _data(parts)[0]

    def comment(self, *parts: object) -> None:
        return None


def _data(parts: Sequence[Syntax | Token | None]) -> list[Syntax]:
    return [part for part in parts if isinstance(part, Syntax)]


def _enclosed(opener: Token, rest: Sequence[Syntax | Token | None]) -> Place:
    closer = rest[-1]
    assert isinstance(closer, Token)
    return _span(opener.value, closer.value)


def _span(start: Place, end: Place) -> Place:
    """From one place to another, or to the end of the line if that comes first."""
    stop = end.column + end.width if end.line == start.line else len(start.text)
    return Place(start.file, start.line, start.column, stop - start.column, start.text)
