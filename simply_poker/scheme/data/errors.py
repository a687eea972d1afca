"""What goes wrong, and where."""

from enum import StrEnum, auto
from typing import NamedTuple


class Place(NamedTuple):
    """Where something is written. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    width: int
    """How much of this line it covers."""
    text: str
    """The whole line."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Caller(NamedTuple):
    """A call that was waiting for its value when an error came."""

    call: str | None
    """With the values of its arguments. None stands for calls that are left out."""
    place: Place | None
    times: int | None
    """None if there were too many to count."""


class ErrorKind(StrEnum):
    """Whoever must tell errors apart goes by this, and never by the words of a message."""

    MISTAKE = auto()
    UNDEFINED_NAME = auto()
    LIMIT = auto()
    EXHAUSTION = auto()
    """It has run out of time or memory, so to try it again would be slow."""
    INTERNAL = auto()


class SchemeError(Exception):
    """A mistake in a Scheme program."""

    kind = ErrorKind.MISTAKE

    def __init__(self, message: str, place: Place | None = None, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.place = place
        self.hint = hint
        self.callers: list[Caller] = []

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message

    def __reduce__(self) -> tuple[object, ...]:
        """Each kind is made from other arguments, so a pickle has only its fields."""
        return _blank, (type(self),), self.__dict__


class Complaint(SchemeError):
    """The rest of a sentence that starts with the name of the procedure or form that raised it."""


class UndefinedName(SchemeError):
    kind = ErrorKind.UNDEFINED_NAME

    def __init__(self, name: str, place: Place | None = None, hint: str | None = None) -> None:
        super().__init__(f"{name} is not defined", place, hint)
        self.name = name


class ReadError(SchemeError):
    """Text that does not spell a datum."""


class UnreadableFile(SchemeError):
    """A file that cannot be opened, or is not UTF-8 text."""


class InternalError(SchemeError):
    """A fault of ours, not of the program's."""

    kind = ErrorKind.INTERNAL

    def __init__(self, what: str) -> None:
        super().__init__(f"internal error in simply-poker: {what}")


class Escape(BaseException):
    """Takes a value to a call that is waiting further out."""

    def __init__(self, target: object, value: object) -> None:
        self.target, self.value = target, value


class Stop(BaseException):
    """Ends a program that has overstepped a limit set on it. Nothing in Scheme can catch this.

    Its text is the rest of a sentence that starts with the name of the procedure that was running.
    """


class OutOfTime(Stop):
    seconds = 0.0
    clock: object = None

    def __str__(self) -> str:
        return f"was still running after {self.seconds:g} second{'' if self.seconds == 1 else 's'}"


class TooDeep(RecursionError):
    """A recursion has passed a limit that is lower than the usual one."""

    def __init__(self, limit: int, way: str) -> None:
        self.limit, self.way = limit, way


class LimitError(SchemeError):
    """What a Stop, or running out of stack or memory, is reported as."""

    kind = ErrorKind.LIMIT


class Exit(SystemExit):
    """The program has called `exit`."""


def _blank(kind: type[SchemeError]) -> SchemeError:
    return kind.__new__(kind)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
