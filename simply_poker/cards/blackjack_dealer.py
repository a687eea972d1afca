"""Blackjack: how the dealer's hand ends, for the exact cards that are left."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import zip_longest
from math import perm
from operator import itemgetter, mul
from typing import NamedTuple, TypeVar, cast

from .blackjack import POINTS, is_natural, total_of
from .card import CardError

N = TypeVar("N", float, Fraction)
Ending = int | str

ENDINGS: list[Ending] = [17, 18, 19, 20, 21, "blackjack", "bust"]
_LONGEST = 13
"""This is more cards than a dealer can draw."""
_ONE = _LONGEST
"""At this place in the table of `chances`, there is always a 1."""


class UpCard(NamedTuple):
    points: int
    hits_soft_17: bool


class _Sets(NamedTuple):
    """The sets of cards that give the dealer one ending."""

    orders: list[int]
    """In how many orders each set can be drawn."""
    factors: "list[itemgetter[tuple[int, ...]]]"
    """Each picks out of the table in `chances` one factor of the chance of every set."""


@cache
def _draws(up: UpCard) -> list[_Sets]:
    found: dict[Ending, dict[tuple[int, ...], int]] = {ending: {} for ending in ENDINGS}
    drawing = Counter[tuple[int, ...]]({(): 1})
    while drawing:
        longer = Counter[tuple[int, ...]]()
        for cards, orders in drawing.items():
            hand = (up.points, *cards)
            total, is_soft = total_of(sum(hand), 1 in hand)
            if total < 17 or (total == 17 and is_soft and up.hits_soft_17):
                longer.update({tuple(sorted((*cards, card))): orders for card in POINTS})
            else:
                ending = "blackjack" if is_natural(hand) else total if total <= 21 else "bust"
                found[ending][cards] = orders
        drawing = longer
    return [_Sets([*sets.values()], _factors(sets)) for sets in found.values()]


def _factors(sets: Iterable[tuple[int, ...]]) -> "list[itemgetter[tuple[int, ...]]]":
    places = [
        (len(cards), *(card * _LONGEST + copies for card, copies in Counter(cards).items()))
        for cards in sets
    ]
    # With a spare place at the end, even a lone set gives a tuple.
    return [itemgetter(*column, _ONE) for column in zip_longest(*places, fillvalue=_ONE)]


def chances(up: UpCard, shoe: tuple[int, ...], number: type[N]) -> list[N]:
    """Give the chance of each ending.

    Two fives and a nine come in one order in perm(fives, 2) * perm(nines, 1) ways, out of
    perm(cards, 3). The table has the inverse of that last for each length, and then the others.
    """
    table = [
        1 / number(ways) if (ways := perm(sum(shoe), n)) else number(0) for n in range(_LONGEST)
    ]
    table += [number(perm(left, copies)) for left in shoe[1:] for copies in range(_LONGEST)]
    *standing, busting = _draws(up)
    found = [_chance_of(sets, table, number) for sets in standing]
    if sum(shoe) < _LONGEST:
        found.append(_chance_of(busting, table, number))
    else:  # The cards cannot run out, so every other deal is a bust.
        found.append(1 - sum(found, number(0)))
    if sum(found) < 1 - 1e-9:
        raise too_few()
    return found


def _chance_of(sets: _Sets, table: list[N], number: type[N]) -> N:
    products: Iterable[N] = cast(list[N], sets.orders)
    for pick in sets.factors:
        products = map(mul, pick(table), products)
    return sum(products, number(0))


@lru_cache(maxsize=75_000)  # A house edge meets 73,050 shoes, and other rules meet the same ones.
def rough_chances(up: UpCard, shoe: tuple[int, ...]) -> list[float]:
    """Different hands lead to the same shoes, so a whole chart costs only a few of its cells."""
    return chances(up, shoe, float)


def too_few() -> CardError:
    return CardError("too few cards are left: the shoe could run out before the hand is over")
