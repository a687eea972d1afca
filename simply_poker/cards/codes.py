"""Each card as an integer, such that the sum of a hand's codes says all that matters about it.

From the low bits up, in hexadecimal digits:

    13 digits   how many natural cards there are of each rank   }
     1 digit    how many cards are fully wild                   } the pattern
     1 digit    how many are the bug                            }
     4 digits   how many cards could be of each suit
    13 digits   one bit for each natural card
    13 digits   one bit for each wild card, jokers aside

A card given twice carries into its neighbour's bit, so counting bits detects it.
"""

from collections.abc import Iterable
from functools import lru_cache

from .card import DECK, JOKER, RANKS, SUITS, Card, Wild

WILDS_SHIFT, BUGS_SHIFT = 52, 56
_SUITS_SHIFT = 60
CARDS_SHIFT = 76
PATTERN = (1 << _SUITS_SHIFT) - 1
_EACH_SUIT = 0x1111 << _SUITS_SHIFT
WILD_BIT, BUG_BIT = 1 << WILDS_SHIFT, 1 << BUGS_SHIFT
NATURALS = WILD_BIT - 1
WILDS = PATTERN - NATURALS
"""These two pick out the parts of a pattern."""

# Adding three to a digit sets its top bit if the digit was five or more.
FLUSH_BIAS = 3 * _EACH_SUIT
FLUSH_BITS = 8 * _EACH_SUIT

RANK_BIT = {rank: 1 << 4 * (rank - 2) for rank in RANKS}
"""A set of ranks is a sum of these."""

ALL_RANKS = sum(RANK_BIT.values())


def card_code(card: Card, wild: Wild) -> int:
    if card == JOKER:
        return code_of_wilds(BUG_BIT if wild.is_bug else WILD_BIT)
    bit = RANK_BIT[card.rank] << card.suit + CARDS_SHIFT
    if card in wild.cards:
        return code_of_wilds(WILD_BIT) + (bit << 4 * len(RANKS))
    return RANK_BIT[card.rank] + (1 << _SUITS_SHIFT + 4 * card.suit) + bit


def code_of_wilds(pattern: int) -> int:
    return pattern + size_of(pattern) * _EACH_SUIT


def codes_of(cards: Iterable[Card], wild: Wild) -> list[int]:
    return [*map(_codes(wild).__getitem__, cards)]


def hand_code(cards: Iterable[Card], wild: Wild) -> int:
    return sum(codes_of(cards, wild))


@lru_cache(maxsize=64)
def _codes(wild: Wild) -> dict[Card, int]:
    return {card: card_code(card, wild) for card in (*DECK, JOKER)}


def suit_length(code: int, suit: int) -> int:
    """How many cards are of this suit or wild."""
    return code >> _SUITS_SHIFT + 4 * suit & 15


def flush_suits(code: int) -> list[int]:
    return [suit for suit in SUITS if suit_length(code, suit) >= 5]


def suit_pattern(code: int, suit: int) -> int:
    """The pattern of just the cards that are of this suit or wild."""
    return code >> CARDS_SHIFT + suit & ALL_RANKS | code & WILDS


def ranks_in(pattern: int) -> list[int]:
    """The rank of each natural card, lowest first."""
    return [rank for rank in reversed(RANKS) for _ in range(pattern >> 4 * (rank - 2) & 15)]


def wilds_in(pattern: int) -> int:
    """How many of its cards are wild, counting the bug."""
    return size_of(pattern & WILDS)


def size_of(pattern: int) -> int:
    """How many cards it has, if under 15. The remainder is the sum of the digits."""
    return pattern % 15
