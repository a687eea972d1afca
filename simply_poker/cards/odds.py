"""Chances: of making each hand, and of winning a pot."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import floor
from typing import overload

from .boards import Progress, strengths_after
from .card import CardError
from .codes import card_code
from .counting import count_outcomes
from .deals import Deal
from .notation import Cards, Dealer, read_wild
from .pots import shares_of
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
    held = [card_code(card, rules) for card in dealer.read_hand(hand, 0, size, board)]
    dealer.read(dead)
    deck = [card_code(card, rules) for card in rules.deck_without(dealer.seen)]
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
    deal = Deal(hands, board, dead, wild, game)
    totals = [Fraction()] * len(deal.players)
    for shares, chance in _endings(deal, samples, rng, progress):
        totals = [total + share * chance for total, share in zip(totals, shares, strict=True)]
    return totals if samples is None else [*map(float, totals)]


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
    deal = Deal(hands, board, dead, wild, game)
    rows = [[Fraction()] * 3 for _ in deal.players]
    for shares, chance in _endings(deal, samples, rng, progress):
        for row, share in zip(rows, shares, strict=True):
            row[(share < 1) + (share == 0)] += chance
    return [tuple(row if samples is None else map(float, row)) for row in rows]


def _endings(
    deal: Deal, samples: int | None, rng: random.Random | None, progress: Progress | None
) -> Iterator[tuple[list[Fraction], Fraction]]:
    """Each way to share out the pot, with its chance."""
    if samples is None:
        tally = count_outcomes(deal, progress)
    else:
        tally = sample_outcomes(deal, samples, rng or random.Random(random.random()), progress)
    if not (total := tally.total()):
        raise CardError("there is no way to deal these ranges without using a card twice")
    for outcome, ways in tally.items():
        yield shares_of(outcome, len(deal.players)), Fraction(ways, total)


def percent(chance: Fraction | float) -> float:
    """A chance as a percentage, to two decimal places."""
    return floor(Fraction(chance) * 10_000 + Fraction(1, 2)) / 100
