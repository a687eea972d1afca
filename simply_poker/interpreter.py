"""Scheme inside a Python program."""

import io
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import TextIO, TypeAlias

from .library.arguments import as_list
from .library.book.word_rules import make_word, same
from .scheme.data.errors import Complaint, SchemeError
from .scheme.data.limits import DEFAULT_DEPTH, MAX_DEPTH
from .scheme.data.numerals import simplest
from .scheme.data.ports import InputPort, OutputPort
from .scheme.data.values import Procedure, String, Value, Vector, make_list
from .scheme.run.calls import call, call_on_c_stack
from .scheme.run.room import room_for_python
from .scheme.text.printer import brief, written
from .session.display import Display
from .session.files import Folder
from .session.state import Session
from .topics import TOPICS

__all__ = ["Datum", "Interpreter", "SchemeError"]

Result: TypeAlias = "bool | int | Fraction | float | str | Datum | None"


class _Warnings(Display):
    def error_port(self, screen: OutputPort) -> OutputPort:
        return OutputPort("standard error", sys.stderr or io.StringIO())

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        text, place = " ".join(filter(None, [f"{warning.message}.", warning.hint])), warning.place
        file, line = (place.file, place.line) if place else ("<string>", 0)
        try:
            warnings.warn_explicit(text, UserWarning, file, line)
        except UserWarning as strict:  # The program has asked for warnings to be errors.
            raise warning from strict


class Interpreter:
    """A Scheme with its own definitions, streams and random numbers."""

    def __init__(
        self,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        *,
        seed: int | None = None,
        max_depth: int = DEFAULT_DEPTH,
        time_limit: float | None = None,
        folder: str | os.PathLike[str] | None = None,
    ) -> None:
        if time_limit is not None and not time_limit > 0:
            raise ValueError("time_limit must be more than 0")
        if folder is not None and not os.path.isdir(folder):
            raise ValueError(f"{os.fspath(folder)} is not a folder")
        if not 1 <= max_depth <= MAX_DEPTH:
            raise ValueError(f"max_depth must be from 1 to {MAX_DEPTH:,}")
        stdin, stdout = stdin or sys.stdin or io.StringIO(), stdout or sys.stdout or io.StringIO()
        self._session = Session(
            TOPICS,
            stdin,
            stdout,
            seed=seed,
            max_depth=max_depth,
            display=_Warnings(),
            time_limit=time_limit,
            files=None if folder is None else Folder(folder),
        )

    def eval(self, text: str, name: str = "<string>") -> Result:
        """The value of the last form in the text. `name` is the file name that errors give."""
        port, session = InputPort.of_text(name, text), self._session
        return _to_python(session.run(lambda: session.evaluate_all(port)), session)

    def define(self, name: str, value: object) -> None:
        """Set a global variable. A Python function becomes a procedure."""
        name = name.lower()
        self._session.environment.define(name, _to_scheme(value, self._session, name))


class Datum:
    """A Scheme value that Python has no type for, such as a list or a procedure.

    `str` writes it as Scheme does. A list or vector can be iterated, and a procedure called.
    """

    __slots__ = ("_session", "_value")

    def __init__(self, value: Value, session: Session) -> None:
        self._value = value
        self._session = session

    def __str__(self) -> str:
        return written(self._value)

    def __repr__(self) -> str:
        return f"<Datum: {brief(self._value)}>"

    def __eq__(self, other: object) -> bool:
        return same(self._value, other._value) if isinstance(other, Datum) else NotImplemented

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Result]:
        return (_to_python(item, self._session) for item in self._items())

    def __len__(self) -> int:
        return len(self._items())

    def __call__(self, *arguments: object) -> Result:
        procedure, session = self._value, self._session
        if not callable(procedure):
            raise TypeError(f"{brief(procedure)} is not a procedure")
        values = [_to_scheme(argument, session) for argument in arguments]
        return _to_python(session.run(lambda: call(procedure, *values)), session)

    def _items(self) -> list[Value]:
        with suppress(Complaint):
            return self._value.items if isinstance(self._value, Vector) else as_list(self._value)
        raise TypeError(f"{brief(self._value)} is not a list or a vector")


def _to_python(value: Value, session: Session) -> Result:
    if value is None or isinstance(value, int | Fraction | float | str):
        return value
    return value.text if isinstance(value, String) else Datum(value, session)


def _to_scheme(value: object, session: Session, name: str = "lambda") -> Value:
    match value:
        case Datum():
            return value._value
        case None | bool():
            return value
        case str():
            return make_word(str.__str__(value))
        case int():
            return int(value)
        case float():
            return float(value)
        case Fraction():
            return simplest(Fraction(value))
        case list() | tuple():
            return make_list([_to_scheme(item, session) for item in value])
        case _ if callable(value):
            return _procedure(value, session, name)
    raise TypeError(f"Scheme has no value for a Python {type(value).__name__}")


def _procedure(function: Callable[..., object], session: Session, name: str) -> Procedure:
    def procedure(*arguments: Value) -> Value:
        try:
            values = [_to_python(each, session) for each in arguments]
            with room_for_python():
                return _to_scheme(call_on_c_stack(function, values), session)
        except (SchemeError, RecursionError, MemoryError):
            raise
        except Exception as error:
            raise SchemeError(f"{name} raised {type(error).__name__}: {error}") from error

    procedure.__name__ = name
    return procedure
