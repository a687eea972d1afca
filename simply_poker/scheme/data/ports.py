"""Where text comes from and goes to."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from .decoding import LOST
from .errors import Place, ReadError, SchemeError, Stop, UnreadableFile
from .limits import MAX_LETTERS, check_letters

# How a file of each of these formats starts, what it is, and what to do about it.
_NOT_PLAIN = {
    '#reader(lib"read.ss""wxme")': (
        "DrRacket's own format",
        "In DrRacket, choose File > Save Other > Save Definitions As Text.",
    ),
    "{\\rtf1": ("rich text format", "In TextEdit, choose Format > Make Plain Text."),
}


class Lines:
    """A stream's lines, numbered. Two ports can share one, each taking a line when it needs it."""

    def __init__(self, name: str, stream: TextIO, number: int = 0) -> None:
        self.name = name
        self.stream = stream
        self.number = number
        self.echo: Callable[[str], None] | None = None
        """What is told of each line as it is read."""
        self.editor: Callable[[], str] | None = None
        """What gets a line in place of the stream, if someone is typing it."""
        self._ahead = ""

    @property
    def is_typed(self) -> bool:
        return not self.stream.closed and self.stream.isatty()

    def is_ready(self) -> bool:
        """Whether there is a letter to read, or the end, without waiting."""
        try:
            file = self.stream.fileno()
            if self._ahead or _is_waiting_in(file):
                return True
            os.set_blocking(file, False)  # The stream may have read ahead of us.
        except (OSError, ValueError, AttributeError):  # It is in memory, or Windows cannot tell.
            return not self.is_typed
        try:
            with suppress(BlockingIOError):
                self._ahead = self.stream.read(1)
        finally:
            os.set_blocking(file, True)
        return bool(self._ahead)

    def read(self) -> str:
        """The next line with its newline, or "" at the end."""
        try:
            line, self._ahead = self._ahead, ""
            if line != "\n":
                line += self.editor() if self.editor else self.stream.readline(MAX_LETTERS + 1)
        except (OSError, ValueError) as error:
            raise UnreadableFile(f"cannot read {self.name}: {reason_for(error)}") from None
        self.number += bool(line)
        if self.number == 1:
            for start, (kind, hint) in _NOT_PLAIN.items():
                if line.startswith(start):
                    raise self._refusal(f"this file is in {kind}, not plain text", hint)
        if "\0" in line:
            hint = "There is a zero byte here. Save the file as UTF-8, or delete the byte."
            raise self._refusal("this is not UTF-8 text", hint, line.index("\0"))
        if len(line) > MAX_LETTERS:
            raise self._refusal(f"a line may have at most {MAX_LETTERS:,} letters")
        if self.echo and line:
            self.echo(line)
        return line

    def _refusal(self, message: str, hint: str | None = None, column: int = 0) -> UnreadableFile:
        return UnreadableFile(message, Place(self.name, self.number, column + 1, 0, ""), hint)


class InputPort:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.line = ""
        self.number = 0
        self.column = 0
        """How much of `line` has been read."""
        self.unclosed = 0
        """How many lists a syntax error left open. The reader skips the rest of them."""
        self.folds_case = True
        """Whether the reader makes a symbol's letters small. `#!no-fold-case` turns this off."""
        self.closed = False
        self.text = ""
        """This is all of it, if that is known."""

    @classmethod
    def of_text(cls, name: str, text: str, lines_before: int = 0) -> "InputPort":
        port = cls(Lines(name, io.StringIO(text, newline=None), lines_before))
        port.text = text
        return port

    @classmethod
    def of_string(cls, text: str) -> "InputPort":
        """Unlike `of_text`, this keeps a carriage return."""
        return cls(Lines("<string>", io.StringIO(text, newline="")))

    def has_more(self) -> bool:
        """Whether there is more to read, moving to the next line if this one is used up."""
        if self.column >= len(self.line):
            self.line, self.column = self.lines.read(), 0
            self.number = self.lines.number
        return bool(self.line)

    def check_letters(self, start: int, end: int) -> None:
        """Refuse to use a part of the line in which a letter has been lost."""
        if (column := self.line.find(LOST, start, end)) >= 0:
            place = Place(self.lines.name, self.number, column + 1, 1, self.line)
            hint = "Save the file as UTF-8, and try again."
            raise ReadError("a letter here is not UTF-8 text", place, hint)

    def rest_of_line(self) -> str:
        text, self.column = self.line[self.column :], len(self.line)
        return text.removesuffix("\n").removesuffix("\r")

    def close(self) -> None:
        self.closed = True
        self.lines.stream.close()


class OutputPort:
    def __init__(self, name: str, stream: TextIO) -> None:
        self.name = name
        self.stream = stream
        self.writes = 0
        self.at_line_start = True
        self.last_line = ""
        """The end of the line that has been begun, which may be a program's prompt."""
        self.held: list[str] = []
        """Lines that will go out ahead of anything else, unless they are dropped first."""
        self.closed = False
        self.copy: OutputPort | None = None
        """Where `transcript-on` has asked for a copy to go."""
        self.on_write: Callable[[int], None] | None = None
        """What is told how many letters are about to be written, and may refuse."""

    def write(self, text: str) -> None:
        if self.held:
            text, self.held = "".join(self.held) + text, []
        if text:
            if self.on_write:
                self.on_write(len(text))
            self._try(self.stream.write, text)
            self.writes += 1
            self.last_line = (("" if self.at_line_start else self.last_line) + text[-200:])[-200:]
            self.at_line_start = text[-1] == "\n"
            if self.copy and not self.copy.closed:
                self.copy.write(text)

    def fresh_line(self) -> None:
        if not self.at_line_start:
            self.write("\n")

    def write_line(self, text: str) -> None:
        """Write text on a line of its own."""
        self.fresh_line()
        self.write(text + "\n")

    def flush(self) -> None:
        self.write("")
        if not getattr(self.stream, "closed", False):
            self._try(self.stream.flush)

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self.closed = True
            with suppress(OSError):  # It would only repeat what the flush said.
                self.stream.close()

    def _try(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except BrokenPipeError:
            raise
        except (OSError, ValueError) as error:
            if sys.platform == "win32" and getattr(error, "errno", None) == errno.EINVAL:
                raise BrokenPipeError from None  # That is how Windows says it.
            raise SchemeError(f"cannot write to {self.name}: {reason_for(error)}") from None


class StringPort(OutputPort):
    def __init__(self) -> None:
        self._buffer = io.StringIO()
        super().__init__("a string", self._buffer)

    def write(self, text: str) -> None:
        check_letters(self._buffer.tell() + len(text))
        super().write(text)

    def close(self) -> None:
        self.closed = True

    def text(self) -> str:
        return self._buffer.getvalue()


class Nowhere(io.StringIO):
    """A stream that drops what is printed, and that nobody will type at."""

    def write(self, text: str) -> int:
        return len(text)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        raise Stop("waited for the keyboard")


@contextmanager
def trying_to(verb: str, name: str, *others: type[Exception]) -> Iterator[None]:
    """Turn the system's refusal, or one of the other errors, into one that names the file."""
    refusals: tuple[type[Exception], ...] = (OSError, ValueError, *others)
    try:
        yield
    except refusals as error:
        raise UnreadableFile(f"cannot {verb} {name[:200]}: {reason_for(error)}") from None


def reason_for(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower().rstrip(".")


def _is_waiting_in(file: int) -> bool:
    """Windows can be asked this only of a pipe. Anything else raises OSError there."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        return bool(_winapi.PeekNamedPipe(msvcrt.get_osfhandle(file), 0)[0])
    import select

    return bool(select.select([file], [], [], 0)[0])
