"""Reading."""

from ...scheme.data.errors import Complaint
from ...scheme.data.ports import InputPort
from ...scheme.data.values import EOF, String, Value, char, is_number, make_list
from ...scheme.declarations import Declarations
from ...scheme.explain.diagnosis import current_call
from ...scheme.text import reader
from ...session.state import session
from ..arguments import as_count, as_type
from ..book.word_rules import make_word

READING = Declarations(first_order=True)
procedure = READING.procedure


def input_port(port: Value) -> InputPort:
    state = session()
    source = state.input if port is None else as_type(port, InputPort, "an input port")
    if source.closed:
        raise Complaint("cannot read from a port that is closed")
    if source is state.keyboard:
        state.screen.flush()
        # A terminal echoes the Enter that ends a new line of input.
        if source.column >= len(source.line) and source.lines.is_typed:
            state.screen.at_line_start = True
    return source


def _reading(expression: str) -> str:
    """An example that reads what it has just written."""
    write = '(call-with-output-file "note.txt" (lambda (out) (show "Go (to) 5" out)))'
    return f'{write} (call-with-input-file "note.txt" {expression}'


@procedure("read", _reading("read) ==> go"))
def read(port: Value = None) -> Value:
    """Reads one datum, such as a word or a list, and leaves the rest of the line."""
    source = input_port(port)
    source.folds_case &= not session().environment.dialect.keeps_case
    syntax = reader.read_datum(source)
    return EOF if syntax is None else syntax.value


@procedure("read-line", _reading('read-line) ==> ("Go" "(to)" 5)'))
def read_line(port: Value = None) -> Value:
    """Reads the rest of the line, as a sentence."""
    line = rest_of_line(port)
    return make_list([*map(make_word, line.text.split())]) if isinstance(line, String) else EOF


@procedure("read-string", _reading('read-string) ==> "Go (to) 5"'))
def read_string(port: Value = None, source: Value = None) -> Value:
    """Reads the rest of the line, as a string. (read-string COUNT [PORT]) reads up to so many
    characters instead."""
    if source is None and not is_number(port):
        return rest_of_line(port)
    wanted, source, pieces = as_count(port), input_port(source), []
    if wanted and not _has_letters(source):
        return EOF
    while wanted and _has_letters(source):
        pieces.append(source.line[source.column : source.column + wanted])
        source.column += len(pieces[-1])
        wanted -= len(pieces[-1])
    return String("".join(pieces))


def rest_of_line(port: Value) -> Value:
    state = session()
    is_keyboard = (state.input if port is None else port) is state.keyboard
    # The book throws away the line on which a program was called, before it asks for one.
    if is_keyboard and state.take_calling_line() and (call := current_call()) and call.is_unused:
        return String(state.keyboard.rest_of_line())
    source = input_port(port)
    return String(source.rest_of_line()) if _has_letters(source) else EOF


def _has_letters(source: InputPort) -> bool:
    if source.column >= len(source.line) and source.has_more():
        source.check_letters(0, len(source.line))
    return bool(source.line)


@procedure("read-char", _reading(r"read-char) ==> #\G"))
def read_char(port: Value = None) -> Value:
    """Reads one character."""
    source = input_port(port)
    character = peek_char(source)
    source.column += 1
    return character


@procedure("peek-char", _reading(r"peek-char) ==> #\G"))
def peek_char(port: Value = None) -> Value:
    """The next character, which is left to be read."""
    source = input_port(port)
    return char(source.line[source.column]) if _has_letters(source) else EOF


@procedure("char-ready?", _reading("char-ready?) ==> #t"))
def is_char_ready(port: Value = None) -> bool:
    """Whether a character can be read without waiting for it to come."""
    source = input_port(port)
    return source.column < len(source.line) or source.lines.is_ready()


@procedure("eof-object?", "(eof-object? '()) ==> #f")
def is_eof_object(value: Value) -> bool:
    """Whether this is what reading gives when the input has run out."""
    return value is EOF
