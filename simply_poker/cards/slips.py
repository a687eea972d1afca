"""Questions that are legal, but probably not the ones that were meant."""

import re
import sys
import warnings
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from .card import Card
from .notation import CARD_OF, Cards, plain, words_of

P = ParamSpec("P")
T = TypeVar("T")

OMAHA_HINT = "For Omaha, add the option (game omaha)."
_ONE_EYED_JACKS = {CARD_OF["hj"], CARD_OF["sj"]}


def _warn_python(message: str, hint: str) -> None:
    level = 0
    while sys._getframe(level).f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(f"{message}. {hint}", stacklevel=level + 1)


warner: ContextVar[Callable[[str, str], None]] = ContextVar("warner", default=_warn_python)


def doubt_omaha(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> None:
    if board and all(len(hand) == 4 for hand in hands):
        warner.get()("this looks like Omaha, but any five cards are being played", OMAHA_HINT)


def doubt_wild(hand: Cards, wild: Cards | None) -> None:
    """For cards that stand where what is wild goes, with no name to say that they are."""
    words = words_of(wild)
    cards = {CARD_OF.get(plain(word)) for word in words}
    held = {CARD_OF.get(plain(word)) for word in words_of(hand)}
    are_cards = words and all(card and card.rank for card in cards)
    if are_cards and not cards & held and cards != _ONE_EYED_JACKS:
        shown = " ".join(map(str, words[:7]))
        hint = f"Say what is meant: (dead {shown}), (board {shown}) or (wild {shown})."
        warner.get()(f"{shown} {'are' if words[1:] else 'is'} taken to be wild", hint)


def doubt_ranges(hands: Sequence[Cards]) -> None:
    if all(
        isinstance(hand, str)
        and re.fullmatch(r"\w{4,6} \w{4,6}", hand)
        and len(words_of(hand)) == 4
        for hand in hands
    ):
        warner.get()("this looks like Omaha, but each hand is taken as a range of two", OMAHA_HINT)


def doubting_wild(position: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For a function of a hand, whose argument at this position is `wild`."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def doubting(*arguments: P.args, **options: P.kwargs) -> T:
            answer = function(*arguments, **options)
            if len(arguments) > position:
                doubt_wild(arguments[0], arguments[position])  # type: ignore[arg-type]
            return answer

        return doubting

    return decorate
