"""The chances of winning a pot."""

import random
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import floor, inf
from operator import mul
from typing import overload

from .boards import Progress
from .card import CardError
from .counting import count_outcomes
from .deals import Deal
from .draws import generator
from .notation import Cards
from .pots import POT, chips_of
from .sampling import sample_outcomes
from .unnamed import with_named_cards

Chance = Fraction | float
"""Exact, unless it was sampled."""


@overload
def equity(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
    progress: Progress | None = None,
) -> list[Fraction]: ...


@overload
def equity(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
    samples: int | None,
    rng: random.Random | int | None = None,
    progress: Progress | None = None,
) -> list[Fraction] | list[float]: ...


@with_named_cards
def equity(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
    samples: int | None = None,
    rng: random.Random | int | None = None,
    progress: Progress | None = None,
) -> list[Fraction] | list[float]:
    """Each player's share of the pot, over every way that the deal can end."""
    players = _chips(Deal(hands, board, dead, wild, game), samples, rng, progress)
    shares = [Fraction(sum(map(mul, got, got.values())), POT * got.total()) for got in players]
    return shares if samples is None else [*map(float, shares)]


@with_named_cards
def win_tie_lose(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
    samples: int | None = None,
    rng: random.Random | int | None = None,
    progress: Progress | None = None,
) -> list[tuple[Chance, ...]]:
    """For each player, the chances of the whole pot, of a part of it, and of none."""
    rows = []
    for got in _chips(Deal(hands, board, dead, wild, game), samples, rng, progress):
        ways = got[POT], got.total() - got[POT] - got[0], got[0]
        rows.append([Fraction(each, got.total()) for each in ways])
    return [tuple(row if samples is None else map(float, row)) for row in rows]


def _chips(
    deal: Deal, samples: int | None, rng: random.Random | int | None, progress: Progress | None
) -> list[Counter[int]]:
    """For each player, in how many deals they get each number of chips."""
    if samples is None:
        tally = count_outcomes(deal, progress)
    else:
        tally = sample_outcomes(deal, samples, generator(rng), progress)
    if not tally.total():
        raise CardError("there is no way to deal these ranges without using a card twice")
    players: list[Counter[int]] = [Counter() for _ in deal.players]
    for outcome, ways in tally.items():
        for got, chips in zip(players, chips_of(outcome, len(players)), strict=True):
            got[chips] += ways
    return players


def percent(chance: Fraction | float) -> float:
    """A chance as a percentage, to two decimal places."""
    if isinstance(chance, list | tuple | dict):
        raise CardError("percent takes one chance, so call it for each of these")
    if not isinstance(chance, int | float | Fraction | Decimal) or not -inf < chance < inf:
        raise CardError(f"percent takes a number, not {chance!r:.30}")
    return floor(Fraction(chance) * 10_000 + Fraction(1, 2)) / 100
