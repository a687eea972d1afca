"""Blackjack: how the dealer's hand ends, for the exact cards that are left.

Two fives and a nine come in one order in perm(fives, 2) * perm(nines, 1) ways, out of
perm(cards, 3). So an ending's chance is a sum of products, one for each set of cards that makes it.
Each product has a part for the small cards and a part for the rest. Many shoes share one part or
the other, so both are kept.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from math import perm, prod
from operator import mul
from typing import NamedTuple, TypeAlias

from .blackjack import POINTS, is_natural, total_of
from .card import CardError

Ending = int | str
Shoe: TypeAlias = tuple[int, ...]
"""At each worth, this has how many such cards are left."""
Drawn: TypeAlias = tuple[int, ...]
"""These are the worths of some cards, in order."""

ENDINGS: list[Ending] = [17, 18, 19, 20, 21, "blackjack", "bust"]
LONGEST = 13
"""This is more cards than a dealer can draw."""
_LARGE = 4
"""Cards from this worth up are not small."""


class UpCard(NamedTuple):
    points: int
    hits_soft_17: bool


@cache
def _sets(up: UpCard) -> dict[Ending, dict[Drawn, list[tuple[Drawn, int]]]]:
    """For each ending and its small cards, give the large ones, and the orders for the whole."""
    found: dict[Ending, dict[Drawn, list[tuple[Drawn, int]]]]
    found = {ending: defaultdict(list) for ending in ENDINGS}
    drawing = Counter[Drawn]({(): 1})
    while drawing:
        longer = Counter[Drawn]()
        for cards, orders in drawing.items():
            hand = (up.points, *cards)
            total, is_soft = total_of(sum(hand), 1 in hand)
            if total < 17 or (total == 17 and is_soft and up.hits_soft_17):
                longer.update({tuple(sorted((*cards, card))): orders for card in POINTS})
            else:
                ending = "blackjack" if is_natural(hand) else total if total <= 21 else "bust"
                smalls = sum(card < _LARGE for card in cards)
                found[ending][cards[:smalls]].append((cards[smalls:], orders))
        drawing = longer
    return found


class _Ways(dict[Drawn, int]):
    """In how many ways some cards can come from a part of a shoe, in one order."""

    def __init__(self, part: Shoe, start: int) -> None:
        self._part, self._start = part, start

    def __missing__(self, cards: Drawn) -> int:
        counts = Counter(cards).items()
        self[cards] = prod(perm(self._part[card - self._start], copies) for card, copies in counts)
        return self[cards]


_ways = lru_cache(maxsize=4000)(_Ways)


@lru_cache(maxsize=10_000)
def _small_parts(up: UpCard, ending: Ending, smalls: Shoe) -> list[int]:
    return [*map(_ways(smalls, 0).__getitem__, _sets(up)[ending])]


@lru_cache(maxsize=10_000)
def _large_parts(up: UpCard, ending: Ending, larges: Shoe, size: int) -> list[int]:
    ways, rests = _ways(larges, _LARGE), _rests(size)
    parts = []
    for smalls, choices in _sets(up)[ending].items():
        part = 0
        for cards, orders in choices:
            part += orders * ways[cards] * rests[len(smalls) + len(cards)]
        parts.append(part)
    return parts


@lru_cache(maxsize=100)
def _rests(size: int) -> list[int]:
    """So that all can be added, each draw is counted as if it went on to the longest length."""
    longest = min(size, LONGEST)
    return [perm(size - n, longest - n) if n <= longest else 0 for n in range(LONGEST)]


def ways_to(ending: Ending, up: UpCard, shoe: Shoe) -> int:
    """This is out of `all_ways`."""
    small = _small_parts(up, ending, shoe[:_LARGE])
    return sum(map(mul, small, _large_parts(up, ending, shoe[_LARGE:], sum(shoe))))


def all_ways(shoe: Shoe) -> int:
    return _rests(sum(shoe))[0]


def chances(up: UpCard, shoe: Shoe) -> list[Fraction]:
    found = [Fraction(ways_to(ending, up, shoe), all_ways(shoe)) for ending in ENDINGS]
    if sum(found) < 1:
        raise too_few()
    return found


def too_few() -> CardError:
    return CardError("too few cards are left: the shoe could run out before the hand is over")
