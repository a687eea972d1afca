"""Cards, hands and odds. Nothing here knows of Scheme."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        blackjack,
        blackjack_play,
        card,
        categories,
        draws,
        holds,
        notation,
        odds,
        pay_tables,
        showdown,
        unnamed,
        value,
        voice,
    )

__all__ = [
    "blackjack",
    "blackjack_play",
    "card",
    "categories",
    "draws",
    "holds",
    "notation",
    "odds",
    "pay_tables",
    "showdown",
    "unnamed",
    "value",
    "voice",
]


def __getattr__(name: str) -> ModuleType:
    """Load each of these modules at its first use, since most programs play no cards."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f".{name}", __name__)
