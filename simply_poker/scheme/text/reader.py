"""Reads one datum at a time from a port, taking no more lines than it needs."""

from contextlib import suppress
from typing import NamedTuple

from lark import Token, UnexpectedToken

from ..data.decoding import LOST
from ..data.errors import Place, ReadError, SchemeError, UnreadableFile
from ..data.limits import MAX_DATA_NESTING
from ..data.ports import InputPort
from ..data.values import Value
from .dialect import keeps_case_after
from .grammar import parser, token_pattern
from .grammar_actions import misplaced_dot
from .syntax import Syntax

_LISTS = ("OPEN", "OPEN_VECTOR")
_OPENERS = frozenset({*_LISTS, "OPEN_STRING", "OPEN_CURLY", "OPEN_COMMENT"})
_CLOSERS = frozenset({"CLOSE", "CLOSE_STRING", "CLOSE_CURLY", "CLOSE_COMMENT"})
_TEXT_MARKS = (_OPENERS | _CLOSERS) - {*_LISTS, "CLOSE"}
_IGNORED = frozenset({"SPACE", "LINE_COMMENT"})
_FOLDING = {"#!fold-case": True, "#!no-fold-case": False}
_END = Token("$END", "")
_PARTNER = {"(": ")", "[": "]"}


class Unfinished(ReadError):
    """The text ended in the middle of a datum. The REPL takes this as a cue to ask for more."""

    def __init__(self, message: str, place: Place, hint: str | None, opened: list[Token]) -> None:
        super().__init__(message, place, hint)
        self.lists: list[Place] = [token.value for token in opened if token.type in _LISTS]
        """The lists still open, outermost first."""
        self.in_text = len(self.lists) < len(opened)
        """Whether it ended in a string or a block comment."""


class _StrayCloser(ReadError):
    pass


class _Outdent(NamedTuple):
    """A line that is indented as if a list had been closed on the line before."""

    opener: Token
    line_before: int


def read(port: InputPort) -> Syntax | None:
    """The next form of a program. A header says whether those after it keep their case."""
    form = read_datum(port)
    if form and (keeps_case := keeps_case_after(form)) is not None:
        port.folds_case = not keeps_case
    return form


def read_datum(port: InputPort) -> Syntax | None:
    """The next datum, or None at the end. After a syntax error, it is the one after the bad one."""
    _skip_unclosed(port)
    return _FormReader(port).datum()


def datum_in(text: str) -> Value:
    """Give None, unless the text is just one datum."""
    port = InputPort.of_text("", text)
    with suppress(SchemeError):
        if (form := read(port)) and not read(port):
            return form.value
    return None


def _skip_unclosed(port: InputPort) -> None:
    while unclosed := port.unclosed:
        port.unclosed = 0
        try:
            if _FormReader(port).datum() is None:
                return
        except _StrayCloser:
            port.unclosed -= 1
        except Unfinished:
            return
        except SchemeError:
            pass
        port.unclosed += unclosed


class _FormReader:
    """The reading of one datum. Lark parses it; this knows when it ends and why it might not."""

    def __init__(self, port: InputPort) -> None:
        self.port = port
        self.parser = parser().parse_interactive("").parser_state
        self.opened: list[Token] = []
        self.prefixes: list[Token] = []
        """Each of these, a quote or a `#;` outside any list, is waiting for its datum."""
        self.last: Token | None = None
        self.outdent: _Outdent | None = None
        self.long_string: Token | None = None

    def datum(self) -> Syntax | None:
        lines: list[str] = []
        try:
            while self.port.has_more():
                start, is_finished = self.port.column, self._feed_line()
                lines.append(self.port.line[start : self.port.column])
                if is_finished:
                    return self._finished(lines)
        except UnreadableFile:
            raise
        except SchemeError as error:
            error.place = error.place or (self.last.value if self.last else None)
            self.port.unclosed = sum(token.type in _LISTS for token in self.opened)
            if self.port.unclosed < len(self.opened) and self.opened[-1] is self.last:
                # The parser has looked ahead into a string or a comment. Skip that whole, too.
                self.port.column = self.last.value.column - 1
            raise
        if self.opened or self.prefixes:
            raise self._unfinished()
        return None

    def _finished(self, lines: list[str]) -> Syntax:
        syntax: Syntax = self.parser.feed_token(_END, is_end=True)
        place, port = syntax.place, self.port
        assert place
        if later_lines := port.number - place.line:
            syntax.text = place.text[place.column - 1 :] + "".join(lines[-later_lines:])
        else:
            syntax.text = port.line[place.column - 1 : port.column]
        syntax.comments = "".join(lines)[: -len(syntax.text)]
        return syntax

    def _feed_line(self) -> bool:
        """Parse the rest of the port's line, or stop early and say so if the datum ends."""
        port, opened, feed = self.port, self.opened, self.parser.feed_token
        file, line = port.lines.name, port.line
        pattern = token_pattern(opened[-1].type if opened else "")
        while match := pattern.match(line, port.column):
            kind = match.lastgroup or ""
            start, port.column = match.span(kind)
            text = match[kind]
            if kind in _IGNORED:
                port.folds_case = _FOLDING.get(text, port.folds_case)
                continue
            if LOST in text and kind != "COMMENT_TEXT":
                port.check_letters(start, port.column)
            # These two skip their classes' own constructors, which would double the time.
            token = str.__new__(Token, text.lower() if kind == "WORD" and port.folds_case else text)
            token.value = tuple.__new__(Place, (file, port.number, start + 1, len(text), line))
            token.type = kind
            last, self.last = self.last, token
            if kind in _OPENERS:
                self._open(token, last)
            elif kind in _CLOSERS:
                self._close(token)
            if kind in _TEXT_MARKS:
                pattern = token_pattern(opened[-1].type if opened else "")
            try:
                feed(token)
            except UnexpectedToken:
                raise _unexpected(token, last) from None
            if not opened and self._ends_datum(token):
                return True
        port.column = len(line)
        return False

    def _ends_datum(self, token: Token) -> bool:
        """Whether this token, which leaves nothing open, ends the datum that is wanted."""
        if token.type in ("QUOTE", "SKIP_DATUM"):
            self.prefixes.append(token)
            return False
        if token.type == "CLOSE_COMMENT":
            return False
        while self.prefixes:
            if self.prefixes.pop().type == "SKIP_DATUM":
                return False
        return True

    def _open(self, token: Token, last: Token | None) -> None:
        if len(self.opened) >= MAX_DATA_NESTING:
            message = f"this is nested too deeply: the limit is {MAX_DATA_NESTING:,} levels"
            raise UnreadableFile(message, token.value)
        if (
            last
            and last.value.line < token.value.line
            and token.type in _LISTS
            and not self.outdent
        ):
            # Lining up with an open list marks a sibling of it, not a part.
            indent = _indent(token)
            passed = [each for each in self.opened[-50:] if _indent(each) >= indent]
            if any(_indent(each) == indent for each in passed):
                self.outdent = _Outdent(passed[-1], last.value.line)
        self.opened.append(token)

    def _close(self, token: Token) -> None:
        if not self.opened:
            hint = "Remove it, or look for an earlier one that closed too soon."
            raise _StrayCloser(f"this {token} has nothing to close", token.value, hint)
        opener = self.opened.pop()
        if token.type == "CLOSE" and token != (wanted := _PARTNER[opener[-1]]):
            message = f"expected {wanted} to close the {opener} at {_where(opener)}, but found"
            raise ReadError(f"{message} {token}", token.value)
        if token.type in ("CLOSE_STRING", "CLOSE_CURLY") and opener.value.line < token.value.line:
            self.long_string = self.long_string or opener

    def _unfinished(self) -> Unfinished:
        assert self.last
        hint = None
        culprit = (self.opened or self.prefixes)[-1]
        if not self.opened:
            message = f"expected something after this {culprit}"
        elif culprit.type == "OPEN_COMMENT":
            culprit = next(each for each in self.opened if each.type == "OPEN_COMMENT")
            message, hint = "this comment is never closed", "End it with |#."
        elif culprit.type not in _LISTS:
            # One missing quote turns every later string inside out: the first to span lines.
            culprit = self.long_string or culprit
            message = "this string is never closed"
            hint = f'It probably needs a " on line {culprit.value.line}.'
        else:
            opener, line = self.outdent or (culprit, self.last.value.line)
            culprit = opener if any(each is opener for each in self.opened) else self.opened[0]
            message = f"this {culprit} is never closed"
            which = "it" if opener is culprit else f"the {opener} at {_where(opener)}"
            hint = f"By the indentation, {which} should be closed by the end of line {line}."
        return Unfinished(message, culprit.value, hint, self.opened)


def _unexpected(token: Token, last: Token | None) -> ReadError:
    place = token.value._replace(width=1)
    if token.type == "CLOSE" and last != ".":
        return ReadError(f"expected something more before this {token}", place)
    return misplaced_dot(place)


def _indent(token: Token) -> int:
    place: Place = token.value
    return len(place.text[: min(place.column - 1, 200)].expandtabs())


def _where(token: Token) -> str:
    return f"line {token.value.line}, column {token.value.column}"
