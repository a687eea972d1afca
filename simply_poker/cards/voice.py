"""A hint spells an option in the language of whoever has asked."""

from collections.abc import Callable
from contextvars import ContextVar


def _in_python(name: str, value: str | int) -> str:
    return f"{name}={value}" if isinstance(value, int) else f'{name}="{value}"'


voice = ContextVar[Callable[[str, str | int], str]]("voice", default=_in_python)


def option(name: str, value: str | int) -> str:
    return voice.get()(name, value)


def omaha_hint() -> str:
    return f"For Omaha, add the option {option('game', 'omaha')}."
