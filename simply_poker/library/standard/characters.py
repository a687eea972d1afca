"""Characters."""

import operator
from collections.abc import Callable
from itertools import pairwise

from ...scheme.data.values import Char, String, Value, char
from ...scheme.declarations import Declarations, Effect, Inline
from ...scheme.text.spelling import letter_of_code
from ..arguments import as_char, as_integer, expected
from ..book.word_rules import WORD_OF

CHARACTERS = Declarations(first_order=True, effect=Effect.NONE)
procedure = CHARACTERS.procedure

_ORDERS: dict[str, tuple[Callable[[str, str], bool], str]] = {
    "=": (operator.eq, "is the same as"),
    "<": (operator.lt, "comes before"),
    ">": (operator.gt, "comes after"),
    "<=": (operator.le, "does not come after"),
    ">=": (operator.ge, "does not come before"),
}


def declare_comparisons(
    group: Declarations, kind: str, text_of: Callable[[Value], str], a_b: str
) -> None:
    """Declare `char<?`, `char-ci<?` and the rest, or the same for strings."""

    def declare(order: str, any_case: bool) -> None:
        holds, relation = _ORDERS[order]
        name = f"{kind}{'-ci' if any_case else ''}{order}?"
        example = f"({name} {a_b}) ==> {'#t' if holds('a', 'b') else '#f'}"
        summary = f"Whether each {relation} the next{', ignoring case' if any_case else ''}."

        python = f"a.text {'==' if order == '=' else order} b.text"
        rules = (
            []
            if any_case
            else [Inline((Char, Char) if kind == "char" else (String, String), python)]
        )

        @group.procedure(name, example, *rules, summary=summary)
        def compare(a: Value, b: Value, *more: Value) -> bool:
            texts = [
                text_of(each).casefold() if any_case else text_of(each) for each in (a, b, *more)
            ]
            return all(holds(left, right) for left, right in pairwise(texts))

    for any_case in (False, True):
        for order in _ORDERS:
            declare(order, any_case)


@procedure("char?", r"(char? #\a) ==> #t", Inline((object,), "type(a) is Char"))
def is_char(value: Value) -> bool:
    """Whether this is a character. A one-letter word is not."""
    return isinstance(value, Char)


@procedure("char->word", r"(char->word #\7) ==> 7")
def char_to_word(character: Value) -> Value:
    """A character as a one-letter word."""
    return WORD_OF[as_char(character)]


@procedure("char->integer", r"(char->integer #\d) ==> 100", Inline((Char,), "ord(a.text)"))
def char_to_integer(character: Value) -> int:
    """A character's Unicode number."""
    return ord(as_char(character))


@procedure("integer->char", r"(integer->char 100) ==> #\d")
def integer_to_char(code: Value) -> Char:
    """The character that has a Unicode number."""
    text = letter_of_code(as_integer(code))
    if text is None:
        raise expected("the Unicode number of a character", code)
    return char(text)


def recased(character: Value, change: Callable[[str], str]) -> Value:
    text = change(as_char(character))
    return char(text) if len(text) == 1 else character


@procedure("char-upcase", r"(char-upcase #\q) ==> #\Q")
def char_upcase(character: Value) -> Value:
    """A letter as a capital."""
    return recased(character, str.upper)


@procedure("char-downcase", r"(char-downcase #\Q) ==> #\q")
def char_downcase(character: Value) -> Value:
    """A letter in lower case."""
    return recased(character, str.lower)


def _declare_class(name: str, test: Callable[[str], bool], what: str, sample: str) -> None:
    rule = Inline((Char,), f"a.text.{test.__name__}()")

    @procedure(
        name, f"({name} #\\{sample}) ==> #t", rule, summary=f"Whether a character is {what}."
    )
    def is_in_class(character: Value) -> bool:
        return test(as_char(character))


_declare_class("char-alphabetic?", str.isalpha, "a letter", "a")
_declare_class("char-numeric?", str.isdecimal, "a digit", "7")
_declare_class("char-whitespace?", str.isspace, "white space", "space")
_declare_class("char-upper-case?", str.isupper, "a capital", "A")
_declare_class("char-lower-case?", str.islower, "a small letter", "a")
declare_comparisons(CHARACTERS, "char", as_char, r"#\a #\b")
