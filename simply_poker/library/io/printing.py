"""Printing."""

import math
from fractions import Fraction

from ...scheme.data.errors import Complaint
from ...scheme.data.limits import check_digits, check_letters
from ...scheme.data.numerals import number_text
from ...scheme.data.ports import OutputPort
from ...scheme.data.values import Number, String, Value
from ...scheme.declarations import Declarations, Effect
from ...scheme.text.printer import SymbolText, displayed, written
from ...session.state import session
from ..arguments import as_char, as_count, as_list, as_type, number_in
from ..book.word_rules import text_of

PRINTING = Declarations(first_order=True, takes_words=True, effect=Effect.PRINTS)
procedure = PRINTING.procedure


def output_port(port: Value) -> OutputPort:
    output = session().output if port is None else as_type(port, OutputPort, "an output port")
    if output.closed:
        raise Complaint("cannot write to a port that is closed")
    return output


def _shown(value: Value, port: Value) -> str:
    return displayed(value, session().lettering(output_port(port)))


@procedure("show", """(show '("Dear Sir" 12)) ==> (Dear Sir 12)""")
def show(value: Value, port: Value = None) -> None:
    """Displays a value, and then starts a new line."""
    output_port(port).write(_shown(value, port) + "\n")


@procedure("show-line", "(show-line '(all is well)) ==> all is well")
def show_line(sentence: Value, port: Value = None) -> None:
    """Shows a sentence without its parentheses."""
    words = [_shown(word, port) for word in as_list(sentence, "a sentence")]
    output_port(port).write(" ".join(words) + "\n")


@procedure("print", """(print "total: " 12) ==> total: 12""")
def print_(*values: Value) -> None:
    """Displays all its arguments, and then starts a new line."""
    output_port(None).write("".join(_shown(value, None) for value in values) + "\n")


@procedure("display", '(display "no quotes") ==> no quotes')
def display(value: Value, port: Value = None) -> None:
    """Prints a value for people to read: a string has no quotes."""
    output_port(port).write(_shown(value, port))


@procedure("write", '(write "in quotes") ==> "in quotes"')
def write(value: Value, port: Value = None) -> None:
    """Prints a value so that read could read it back."""
    output_port(port).write(written(value, session().lettering(output_port(port))))


@procedure("write-char", r"(write-char #\a) ==> a")
def write_char(character: Value, port: Value = None) -> None:
    """Prints one character."""
    output_port(port).write(as_char(character))


@procedure("newline", "(begin (display 1) (newline) (display 2)) ==> 1\n2")
def newline(port: Value = None) -> None:
    """Starts a new line."""
    output_port(port).write("\n")


@procedure("align", '(align 8.126 6 2) ==> "  8.13"', effect=Effect.NONE)
def align(word: Value, width: Value, places: Value = 0) -> String:
    """A word in a string of exactly this width: a number on the right, rounded to so many places,
    and another word on the left. What does not fit ends in +."""
    size, number = as_count(width), number_in(word)
    check_letters(size)
    if number is None:
        text = text_of(word).ljust(size)
    else:
        text = _rounded(number, as_count(places)).rjust(size)
    if len(text) != size:
        text = (text[: size - 1] + "+")[:size]
    return String(SymbolText(text) if isinstance(word, str) else text)


def _rounded(number: Number, places: int) -> str:
    if isinstance(number, float) and not math.isfinite(number):
        return number_text(number)
    check_digits(places)
    # A decimal is rounded as it is printed, not as the binary fraction behind that.
    exact = Fraction(repr(number)) if isinstance(number, float) else number
    digits = number_text(round(abs(exact) * 10**places)).zfill(places + 1)
    sign = "-" if number < 0 else ""
    return sign + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)
