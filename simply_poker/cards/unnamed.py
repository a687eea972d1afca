"""After the hands and the board, a list of cards must be named, since it could be for anything."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from .card import refusal
from .notation import Cards, card_by_card, is_card, plain
from .voice import option

P = ParamSpec("P")
T = TypeVar("T")


def check_unnamed(name: str, cards: Cards | None) -> None:
    """What is wild may come by position if it is ranks or jokers."""
    words = [plain(word) for word in card_by_card(cards)]
    shown = " ".join(words[:7])
    if name == "wild" and len(words) == 2 and words[0] == "jokers" and words[1].isdigit():
        hint = f"Write {option('wild', 'joker joker')}, or else {option('wild', shown)}."
        raise refusal(f"{shown} may be a number of jokers, or the jokers and a rank", hint)
    has_cards = any(is_card(word) and word != "joker" for word in words)
    if (name == "dead" and words) or (name == "wild" and has_cards):
        dead, wild = option("dead", shown), option("wild", shown)
        hint = f"Write {dead} or {wild}, or else put it with the rest of the board."
        raise refusal(f"say what {shown} is for", hint)


def with_named_cards(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def checked(*arguments: P.args, **options: P.kwargs) -> T:
        for name, value in zip(function.__code__.co_varnames, arguments, strict=False):
            if name in ("dead", "wild"):
                check_unnamed(name, cast(Cards | None, value))
        return function(*arguments, **options)

    return checked


def needs_names(function: object) -> bool:
    """Only the book's own `(poker-value HAND WILD)`, and its like, are not `with_named_cards`."""
    return hasattr(function, "__wrapped__")
