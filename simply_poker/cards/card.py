"""What a card is."""

from itertools import filterfalse
from typing import NamedTuple

ACE = 14
RANKS = range(ACE, 1, -1)
"""Highest first: the order in which answers list cards."""

SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
SUITS = range(len(SUIT_NAMES))

# fmt: off
RANK_NAMES = dict(zip(RANKS, (
    "ace", "king", "queen", "jack", "ten", "nine", "eight",
    "seven", "six", "five", "four", "three", "two",
), strict=True))
# fmt: on


class CardError(ValueError):
    """A word that is no card, a card given twice, or a wrong number of cards."""

    hint: str | None = None

    def with_hint(self, hint: str | None) -> "CardError":
        if hint:
            self.hint = self.hint or hint
            self.add_note(hint)  # A Python traceback shows it.
        return self


def refusal(message: str, hint: str | None) -> CardError:
    return CardError(message).with_hint(hint)


class Card(NamedTuple):
    rank: int
    suit: int


JOKER = Card(0, 0)
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


class Wild(NamedTuple):
    """Which of the 52 cards are wild, and how many jokers the deck holds."""

    cards: frozenset[Card] = frozenset()
    jokers: int = 0
    is_bug: bool = False
    """Whether a joker is only an ace, or a card that finishes a straight or a flush."""

    def covers(self, card: Card) -> bool:
        return card == JOKER or card in self.cards

    def deck_without(self, seen: list[Card]) -> list[Card]:
        """The cards left to draw, in order, with any jokers last."""
        jokers = [JOKER] * (self.jokers - seen.count(JOKER))
        return [*filterfalse(set(seen).__contains__, DECK), *jokers]


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else RANK_NAMES[rank] + "s"


def deck_order(card: Card) -> tuple[int, int]:
    return -card.rank, card.suit
