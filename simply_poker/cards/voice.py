"""How warnings reach whoever has asked, and how a hint spells an option for them."""

import sys
import warnings
from contextvars import ContextVar
from typing import Protocol


class Voice(Protocol):
    def warn(self, message: str, hint: str) -> None: ...

    def option(self, name: str, value: str | int) -> str: ...


class _PythonVoice:
    def warn(self, message: str, hint: str) -> None:
        level = 0
        while sys._getframe(level).f_globals.get("__package__") == __package__:
            level += 1
        warnings.warn(f"{message}. {hint}", stacklevel=level + 1)

    def option(self, name: str, value: str | int) -> str:
        return f"{name}={value}" if isinstance(value, int) else f'{name}="{value}"'


_PYTHON = _PythonVoice()
voice = ContextVar[Voice]("voice", default=_PYTHON)


def doubt(message: str, hint: str) -> None:
    voice.get().warn(message, hint)


def option(name: str, value: str | int) -> str:
    return voice.get().option(name, value)


def omaha_hint() -> str:
    return f"For Omaha, add the option {option('game', 'omaha')}."
