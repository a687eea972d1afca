"""A Scheme for the book *Simply Scheme*, with a card table built in."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .cards.blackjack import blackjack_total, bust_chance, insurance_value
    from .cards.blackjack_play import best_play, dealer_odds, house_edge, play_values
    from .cards.card import CardError
    from .cards.categories import hand_odds
    from .cards.draws import best_card, best_cards, deal, deck, outs, shuffle
    from .cards.holds import best_hold, holds
    from .cards.notation import card_rank, card_suit, compute_ranks, is_card
    from .cards.odds import equity, percent, win_tie_lose
    from .cards.showdown import beats, pot_shares, showdown, winners, winning_cards
    from .cards.value import PokerValue, best_hand, played_as, poker_category, poker_value
    from .interpreter import Datum, Interpreter
    from .scheme.data.errors import SchemeError

__version__ = "2.0.0"

__all__ = [
    "CardError",
    "Datum",
    "Interpreter",
    "PokerValue",
    "SchemeError",
    "beats",
    "best_card",
    "best_cards",
    "best_hand",
    "best_hold",
    "best_play",
    "blackjack_total",
    "bust_chance",
    "card_rank",
    "card_suit",
    "compute_ranks",
    "deal",
    "dealer_odds",
    "deck",
    "equity",
    "hand_odds",
    "holds",
    "house_edge",
    "insurance_value",
    "is_card",
    "outs",
    "percent",
    "play_values",
    "played_as",
    "poker_category",
    "poker_value",
    "pot_shares",
    "showdown",
    "shuffle",
    "win_tie_lose",
    "winners",
    "winning_cards",
]


_CARD_MODULES = (
    "card",
    "notation",
    "value",
    "draws",
    "showdown",
    "odds",
    "categories",
    "holds",
    "blackjack",
    "blackjack_play",
)


def __getattr__(name: str) -> object:
    """Load a module only for those who ask. The interpreter, and Lark with it, comes last."""
    for module in [*(f".cards.{each}" for each in _CARD_MODULES), ".interpreter"]:
        if name in __all__ and hasattr(found := import_module(module, __name__), name):
            return globals().setdefault(name, getattr(found, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
