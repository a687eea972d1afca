"""More procedures on strings, characters and symbols."""

import re
import unicodedata
from collections.abc import Callable

from ...scheme.data.errors import Complaint, counted
from ...scheme.data.limits import check_letters
from ...scheme.data.ports import OutputPort
from ...scheme.data.values import Char, String, Value, char, make_list
from ...scheme.declarations import AProcedure, Declarations, Effect
from ...scheme.text.printer import displayed, written
from ...session.state import session
from ..arguments import as_char, as_list, as_string, as_text, as_type
from ..standard.characters import recased
from ..standard.strings import string_length, substring
from .vectors import call_across, place_for

MORE_STRINGS = Declarations(first_order=True, is_extra=True, effect=Effect.NONE)
MORE_CHARACTERS = Declarations(first_order=True, is_extra=True, effect=Effect.NONE)
procedure = MORE_STRINGS.procedure

_SPACE = String(" ")


def _declare_recasing(name: str, change: Callable[[str], str], summary: str) -> None:
    @procedure(name, f'({name} "Ace") ==> "{change("Ace")}"', summary=summary)
    def recase(string: Value) -> String:
        return String(change(as_text(string)))


_declare_recasing("string-upcase", str.upper, "A string in capitals.")
_declare_recasing("string-downcase", str.lower, "A string in lower case.")
_declare_recasing("string-foldcase", str.casefold, "A string as string-ci=? sees it.")


@procedure(
    "string-copy!", """(define s (make-string 3 #\\-)) (string-copy! s 1 "ab") s ==> "-ab\""""
)
def string_copy_into(
    target: Value, at: Value, source: Value, start: Value = None, end: Value = None
) -> None:
    """Copies the characters of the source, or those in a range, to a position in the target."""
    text = substring(source, start, end).text
    as_string(target).set_all(place_for(len(text), at, string_length(target)), text)


def _characters(strings: tuple[Value, ...]) -> list[list[Value]]:
    return [[char(each) for each in as_text(string)] for string in strings]


@procedure("string-map", '(string-map char-upcase "ace") ==> "ACE"')
def string_map(procedure: AProcedure, string: Value, *more: Value) -> String:
    """Like map, for strings. The procedure must return characters."""
    return String("".join(map(as_char, call_across(procedure, _characters((string, *more))))))


@procedure("string-for-each", r'(string-for-each write "hi") ==> #\h#\i')
def string_for_each(procedure: AProcedure, string: Value, *more: Value) -> None:
    """Like for-each, for strings."""
    call_across(procedure, _characters((string, *more)))


@procedure("string-null?", '(string-null? "") ==> #t')
def is_string_null(string: Value) -> bool:
    """Whether a string has no characters."""
    return not string_length(string)


@procedure("string-join", """(string-join '("a" "b") "-") ==> "a-b\"""")
def string_join(strings: Value, between: Value = _SPACE) -> String:
    """Joins a list of strings, with a space or another string between them."""
    texts = [as_text(each) for each in as_list(strings)]
    check_letters(sum(map(len, texts)) + (len(texts) - 1) * string_length(between))
    return String(as_text(between).join(texts))


@procedure("string-split", '(string-split "a b") ==> ("a" "b")')
def string_split(string: Value, separator: Value = None) -> Value:
    """A list of a string's parts, which white space or a separator divides."""
    if isinstance(separator, Char):
        separator = String(separator.text)
    if separator is not None and is_string_null(separator):
        raise Complaint("expects a separator, but got the empty word")
    parts = as_text(string).split(None if separator is None else as_text(separator))
    return make_list([String(each) for each in parts])


@procedure("symbol=?", "(symbol=? 'a 'a) ==> #t")
def are_same_symbols(a: Value, b: Value, *more: Value) -> bool:
    """Whether some symbols are all the same."""
    return len({as_type(each, str, "a symbol") for each in (a, b, *more)}) == 1


@procedure("symbol<?", "(symbol<? 'ace 'king) ==> #t")
def is_symbol_before(a: Value, b: Value) -> bool:
    """Whether one symbol's name comes before another's."""
    return as_type(a, str, "a symbol") < as_type(b, str, "a symbol")


@procedure("symbol-append", "(symbol-append 'make- 'hand) ==> make-hand")
def symbol_append(*symbols: Value) -> str:
    """Joins symbols into one symbol."""
    names = [as_type(each, str, "a symbol") for each in symbols]
    check_letters(sum(map(len, names)))
    return "".join(names)


@procedure(
    "format", """(format "~a has ~s" 'ann "aces") ==> "ann has \\"aces\\"\"""", effect=Effect.PRINTS
)
def format_(pattern: Value, *values: Value) -> Value:
    """A string like the pattern, with a value displayed for each ~a, and written for each ~s.
    ~% or ~n starts a line, and ~~ is a ~. With #t before the pattern, it is printed."""
    if not isinstance(pattern, bool) or not values:
        return String(formatted(pattern, values, None))
    if pattern is False:
        return String(formatted(values[0], values[1:], None))
    printf(*values)
    return None


@procedure("printf", """(printf "~a wins~%" 'ann) ==> ann wins""", effect=Effect.PRINTS)
def printf(pattern: Value, *values: Value) -> None:
    """Prints what format would give."""
    session().output.write(formatted(pattern, values, session().output))


_FIXED = {"~%": "\n", "~n": "\n", "~~": "~"}
_WAYS = {"~a": displayed, "~d": displayed, "~s": written, "~v": written}


def formatted(pattern: Value, values: tuple[Value, ...], port: OutputPort | None) -> str:
    pieces = re.split(r"(?s)(~.?)", as_text(pattern))
    marks = [mark.lower() for mark in pieces[1::2]]
    if odd := [mark for mark in marks if mark not in _FIXED and mark not in _WAYS]:
        raise Complaint(f"expects ~a, ~s, ~%, ~n or ~~ in its pattern, but found {odd[0]}")
    if (wanted := sum(mark in _WAYS for mark in marks)) != len(values):
        raise Complaint(f"has a pattern for {counted(wanted, 'value')}, but got {len(values)}")
    rest, lettering = iter(values), session().lettering(port)
    pieces[1::2] = [_FIXED.get(mark) or _WAYS[mark](next(rest), lettering) for mark in marks]
    return "".join(pieces)


@MORE_CHARACTERS.procedure("char-foldcase", r"(char-foldcase #\Q) ==> #\q")
def char_foldcase(character: Value) -> Value:
    """A character as char-ci=? sees it."""
    return recased(character, str.casefold)


@MORE_CHARACTERS.procedure("digit-value", r"(digit-value #\7) ==> 7")
def digit_value(character: Value) -> Value:
    """The number that a digit stands for, or #f."""
    return unicodedata.decimal(as_char(character), False)
