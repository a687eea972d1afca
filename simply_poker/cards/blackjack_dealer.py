"""Blackjack: how the dealer's hand ends, for the exact cards that are left.

Two fives and a nine come in one order in perm(fives, 2) * perm(nines, 1) ways, out of
perm(cards, 3). So an ending's chance is a sum of products, one for each set of cards that makes it.
Each product has a part for the aces and twos, and a part for the rest. Many shoes share one part or
the other, so both are kept.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from math import perm
from operator import mul
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .blackjack import POINTS, is_natural, total_of
from .card import CardError

Ending = int | str
Shoe: TypeAlias = tuple[int, ...]
"""At each worth, this has how many such cards are left."""
Drawn: TypeAlias = tuple[int, ...]
"""These are the worths of some cards, in order."""
Chance = TypeVar("Chance", float, Fraction)

ENDINGS: list[Ending] = [17, 18, 19, 20, 21, "blackjack", "bust"]
LONGEST = 13
"""This is more cards than a dealer can draw."""
_LARGE = 3
"""Cards from this worth up are not small."""


class UpCard(NamedTuple):
    points: int
    hits_soft_17: bool


@cache
def _sets(up: UpCard) -> dict[Ending, dict[Drawn, list[tuple[Drawn, int]]]]:
    """For each ending and its large cards, give the small ones, and the orders for the whole."""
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
                ending = _ending_of(hand, total)
                smalls = sum(card < _LARGE for card in cards)
                found[ending][cards[smalls:]].append((cards[:smalls], orders))
        drawing = longer
    return found


def _ending_of(hand: Drawn, total: int) -> Ending:
    if is_natural(hand):
        return "blackjack"
    return total if total <= 21 else "bust"


class _Ways(dict[Drawn, int]):
    """In how many ways some cards can come from a part of a shoe, in one order."""

    def __init__(self, part: Shoe, start: int) -> None:
        self._part, self._start = part, start
        self[()] = 1

    def __missing__(self, cards: Drawn) -> int:
        before, last = cards[:-1], cards[-1]
        self[cards] = self[before] * (self._part[last - self._start] - before.count(last))
        return self[cards]


_ways = lru_cache(maxsize=4000)(_Ways)


@lru_cache(maxsize=1000)
def _weights(
    up: UpCard, ending: Ending, size: int, number: Callable[[Any], Chance]
) -> list[list[tuple[Drawn, Chance]]]:
    """Give each set's orders, over the ways to draw so many cards from a shoe of this size."""
    return [
        [
            (smalls, number(orders) / perm(size, len(smalls + larges)))
            for smalls, orders in choices
            if len(smalls + larges) <= size
        ]
        for larges, choices in _sets(up)[ending].items()
    ]


@lru_cache(maxsize=10_000)
def _small_parts(
    up: UpCard, ending: Ending, smalls: Shoe, size: int, number: Callable[[Any], Chance]
) -> list[Chance]:
    ways, parts = _ways(smalls, 0), []
    for choices in _weights(up, ending, size, number):
        part = number(0)
        for cards, weight in choices:
            part += weight * ways[cards]
        parts.append(part)
    return parts


@lru_cache(maxsize=10_000)
def _large_parts(up: UpCard, ending: Ending, larges: Shoe) -> list[int]:
    return [*map(_ways(larges, _LARGE).__getitem__, _sets(up)[ending])]


def chance_of(ending: Ending, up: UpCard, shoe: Shoe, number: Callable[[Any], Chance]) -> Chance:
    """`number` is Fraction, which is exact, or float, which is much quicker."""
    small = _small_parts(up, ending, shoe[:_LARGE], sum(shoe), number)
    return number(sum(map(mul, small, _large_parts(up, ending, shoe[_LARGE:]))))


def chances(up: UpCard, shoe: Shoe) -> list[Fraction]:
    found = [chance_of(ending, up, shoe, Fraction) for ending in ENDINGS]
    if sum(found) < 1:
        raise too_few()
    return found


def too_few() -> CardError:
    return CardError("too few cards are left: the shoe could run out before the hand is over")
