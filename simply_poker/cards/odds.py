"""Chances: of making each hand, and of winning a pot."""

import random
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import floor
from operator import mul
from typing import overload

from .boards import Progress, strengths_after
from .card import CardError
from .codes import codes_of
from .counting import count_outcomes
from .deals import Deal
from .notation import Cards, Dealer, read_wild
from .pots import POT, chips_of
from .ranking import Category, category_of
from .sampling import sample_outcomes
from .slips import doubting_wild

Chance = Fraction | float
"""Exact, unless it was sampled."""


@doubting_wild(2)
def hand_odds(
    hand: Cards,
    size: int,
    wild: Cards | None = None,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    progress: Progress | None = None,
) -> dict[str, Fraction]:
    """The chance of each possible category, best first, once the hand is drawn up to `size`."""
    if not isinstance(size, int) or not 5 <= size <= 7:
        raise CardError("the size to draw up to must be 5, 6 or 7")
    dealer, rules = Dealer(), read_wild(wild)
    held = codes_of(dealer.read_hand(hand, 0, size, board), rules)
    dealer.read(dead)
    deck = codes_of(rules.deck_without(dealer.seen), rules)
    if len(deck) < (more := size - len(held)):
        raise CardError(f"the hand needs {more} more, but the deck is down to {len(deck)}")
    counts: Counter[Category] = Counter()
    for tally in strengths_after(held, deck, more, progress).values():
        for (strength,), ways in tally.items():
            counts[category_of(strength)] += ways
    return {c.words: Fraction(counts[c], counts.total()) for c in sorted(counts, reverse=True)}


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
    rng: random.Random | None = None,
    progress: Progress | None = None,
) -> list[Fraction] | list[float]: ...


def equity(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
    samples: int | None = None,
    rng: random.Random | None = None,
    progress: Progress | None = None,
) -> list[Fraction] | list[float]:
    """Each player's share of the pot, over every way that the deal can end."""
    players = _chips(Deal(hands, board, dead, wild, game), samples, rng, progress)
    shares = [Fraction(sum(map(mul, got, got.values())), POT * got.total()) for got in players]
    return shares if samples is None else [*map(float, shares)]


def win_tie_lose(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
    samples: int | None = None,
    rng: random.Random | None = None,
    progress: Progress | None = None,
) -> list[tuple[Chance, ...]]:
    """For each player, the chances of the whole pot, of a part of it, and of none."""
    rows = []
    for got in _chips(Deal(hands, board, dead, wild, game), samples, rng, progress):
        ways = got[POT], got.total() - got[POT] - got[0], got[0]
        rows.append([Fraction(each, got.total()) for each in ways])
    return [tuple(row if samples is None else map(float, row)) for row in rows]


def _chips(
    deal: Deal, samples: int | None, rng: random.Random | None, progress: Progress | None
) -> list[Counter[int]]:
    """For each player, in how many deals they get each number of chips."""
    if samples is None:
        tally = count_outcomes(deal, progress)
    else:
        tally = sample_outcomes(deal, samples, rng or random.Random(random.random()), progress)
    if not tally.total():
        raise CardError("there is no way to deal these ranges without using a card twice")
    players: list[Counter[int]] = [Counter() for _ in deal.players]
    for outcome, ways in tally.items():
        for got, chips in zip(players, chips_of(outcome, len(players)), strict=True):
            got[chips] += ways
    return players


def percent(chance: Fraction | float) -> float:
    """A chance as a percentage, to two decimal places."""
    return floor(Fraction(chance) * 10_000 + Fraction(1, 2)) / 100
