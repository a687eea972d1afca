"""Questions that are legal, but probably not the ones that were meant."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from .card import Card
from .notation import CARD_OF, ONE_EYED_JACKS, Cards, card_by_card, plain, words_of
from .voice import doubt, omaha_hint, option

P = ParamSpec("P")
T = TypeVar("T")


def doubt_omaha(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> None:
    if board and all(len(hand) == 4 for hand in hands):
        doubt("this looks like Omaha, but any five cards are being played", omaha_hint())


def doubt_unnamed(
    given: Mapping[str, Cards | None], unnamed: Container[str], is_drawing: bool
) -> None:
    """Cards that are passed by position may have been meant for another argument."""
    hand, board, dead, wild = (
        card_by_card(given.get(k)) for k in ("hand", "board", "dead", "wild")
    )
    if "wild" in unnamed and len(wild) == 2 and wild[0] == "jokers" and str(wild[1]).isdigit():
        hint = f"For two jokers and nothing else, say {option('wild', 'joker joker')}."
        doubt(f"the jokers and every {wild[1]} are taken to be wild", hint)
    held = [*hand, *board]
    would_make_five = 0 < len(held) < 5 and len(held) + len(wild) <= (7 if hand else 5)
    if "wild" in unnamed and wild and (is_drawing or would_make_five):
        cards = {CARD_OF.get(plain(word)) for word in wild}
        is_plausible = (
            cards & {CARD_OF.get(plain(word)) for word in held} or cards == ONE_EYED_JACKS
        )
        if all(card and card.rank for card in cards) and not is_plausible:
            _doubt_place(wild, "wild", is_drawing)
    if "dead" in unnamed and dead and 3 <= len(board) <= 5 - len(dead):
        _doubt_place(dead, "dead", is_drawing)


def _doubt_place(words: Sequence[object], taken: str, is_drawing: bool) -> None:
    shown = " ".join(map(str, words[:7]))
    dead, board, wild = (option(name, shown) for name in ("dead", "board", "wild"))
    hint = f"Say what is meant: {dead}, {board} or {wild}."
    if taken == "dead":
        hint = f"Put all of the board together, or else say {dead}."
    elif not is_drawing:
        hint = f"Say what is meant: {board} or {wild}."
    doubt(f"{shown} {'are' if words[1:] else 'is'} taken to be {taken}", hint)


def doubt_ranges(hands: Sequence[Cards]) -> None:
    if all(
        isinstance(hand, str)
        and re.fullmatch(r"\w{4,6} \w{4,6}", hand)
        and len(words_of(hand)) == 4
        for hand in hands
    ):
        doubt("this looks like Omaha, but each hand is taken as a range of two", omaha_hint())


def doubting_unnamed(is_drawing: bool) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Have a function's arguments looked over, once it has accepted them."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def doubting(*arguments: P.args, **options: P.kwargs) -> T:
            answer = function(*arguments, **options)
            unnamed = dict(zip(function.__code__.co_varnames, arguments, strict=False))
            if "dead" in unnamed or "wild" in unnamed:
                doubt_unnamed(cast(dict[str, Cards], unnamed | options), unnamed, is_drawing)
            return answer

        return doubting

    return decorate
