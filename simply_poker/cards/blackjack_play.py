"""Blackjack: how the dealer ends, and what each play is worth, for the exact cards seen."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from math import perm, prod
from operator import itemgetter, mul
from typing import NamedTuple, TypeVar

from .blackjack import POINTS, is_natural, points_of, shoe_without, total_of
from .card import CardError, refusal
from .notation import Cards, words_of

N = TypeVar("N", float, Fraction)
Result = int | str

MOST_DECKS = 1_000_000
_RESULTS: list[Result] = [17, 18, 19, 20, 21, "blackjack", "bust"]
_RULES = ("stands-soft-17", "hits-soft-17")
_LONGEST = 13
"""More cards than a dealer can draw."""
_NATURAL_PAYS = 1.5


def dealer_odds(
    up: Cards, *, decks: int = 1, dealer: str = _RULES[0], dead: Cards | None = None
) -> dict[Result, Fraction]:
    """The chance of each result for the dealer, before any peek."""
    shoe, house = _read_table([], up, decks, dealer, dead)
    chances = _chances(house, tuple(shoe), Fraction)
    return dict(zip(_RESULTS, map(Fraction, chances), strict=True))


def play_values(
    hand: Cards, up: Cards, *, decks: int = 1, dealer: str = _RULES[0], dead: Cards | None = None
) -> dict[str, float]:
    """The average gain of each legal play, best first, given that the dealer has no blackjack."""
    cards = points_of(held := words_of(hand))
    if len(cards) < 2:
        raise CardError(f"a hand must have at least 2 cards, but has {len(cards)}")
    if sum(cards) > 21:
        raise CardError(f"this hand is bust, with {sum(cards)}")
    shoe, house = _read_table(held, up, decks, dealer, dead)
    whole = _HandInPlay(cards, shoe, house)
    if not (in_play := whole.no_blackjack(())):
        raise CardError("with these cards out, the dealer must have blackjack")
    values = {"stand": whole.stand(()), "hit": whole.hit(())}
    if is_natural(cards):
        values["stand"] = _NATURAL_PAYS * in_play
    if len(cards) == 2:
        values["double"] = whole.double(())
    if cards == cards[:1] * 2:
        half = _HandInPlay(cards[:1], shoe, house)
        values["split"] = 2 * half.after_a_card((), half.stand if 1 in cards else half.any_play)
    return {play: values[play] / in_play for play in sorted(values, key=lambda p: -values[p])}


def best_play(
    hand: Cards, up: Cards, *, decks: int = 1, dealer: str = _RULES[0], dead: Cards | None = None
) -> str:
    """One of "hit", "stand", "double" and "split"."""
    return next(iter(play_values(hand, up, decks=decks, dealer=dealer, dead=dead)))


class _UpCard(NamedTuple):
    up: int
    hits_soft_17: bool


class _Endings(NamedTuple):
    """The sets of cards that give the dealer one result."""

    orders: list[int]
    """In how many orders each can be drawn."""
    factors: "list[itemgetter[tuple[int, ...]]]"
    """What picks the factors of one order's chance out of the table in `_chances`."""


def _read_table(
    held: Cards, up: Cards, decks: int, dealer: str, dead: Cards | None
) -> tuple[list[int], _UpCard]:
    if len(shown := words_of(up)) != 1:
        raise CardError(f"the dealer must show 1 card, but shows {len(shown)}")
    if (rule := str(dealer).lower().replace("_", "-")) not in _RULES:
        raise refusal(f"{dealer!s:.30} is no rule for the dealer", f"Use {' or '.join(_RULES)}.")
    shoe = shoe_without([*words_of(held), *shown, *words_of(dead)], decks)
    if decks > MOST_DECKS:
        raise CardError(f"there may be at most {MOST_DECKS:,} decks")
    return shoe, _UpCard(points_of(shown)[0], rule == _RULES[1])


@cache
def _endings(up: int, hits_soft_17: bool) -> list[_Endings]:
    endings = {result: _Endings([], []) for result in _RESULTS}
    drawing = Counter[tuple[int, ...]]({(): 1})
    while drawing:
        longer = Counter[tuple[int, ...]]()
        for cards, orders in drawing.items():
            total, is_soft = total_of(up + sum(cards), 1 in (up, *cards))
            if total < 17 or (total == 17 and is_soft and hits_soft_17):
                longer.update({tuple(sorted((*cards, card))): orders for card in POINTS})
                continue
            result = "blackjack" if is_natural((up, *cards)) else total if total <= 21 else "bust"
            places = (card * _LONGEST + copies for card, copies in Counter(cards).items())
            endings[result].orders.append(orders)
            endings[result].factors.append(itemgetter(len(cards), *places))
        drawing = longer
    return [*endings.values()]


def _chances(dealer: _UpCard, shoe: tuple[int, ...], number: type[N]) -> list[N]:
    table = [
        1 / number(ways) if (ways := perm(sum(shoe), n)) else number(0) for n in range(_LONGEST)
    ]
    table += [number(perm(left, copies)) for left in shoe[1:] for copies in range(_LONGEST)]
    chances = [
        sum(map(mul, each.orders, [prod(pick(table)) for pick in each.factors]), number(0))
        for each in _endings(*dealer)
    ]
    if sum(chances) < 1 - 1e-9:
        raise _too_few()
    return chances


@lru_cache(maxsize=65536)
def _rough_chances(dealer: _UpCard, shoe: tuple[int, ...]) -> list[float]:
    """Different hands lead to the same shoes, so a whole chart costs only a few of its cells."""
    return _chances(dealer, shoe, float)


def _too_few() -> CardError:
    return CardError("too few cards are left: the shoe could run out before the hand is over")


class _HandInPlay:
    """The worth of a hand after it has drawn some more cards, which are given in order of size.

    The dealer's hidden card may as well be drawn last. So each worth here leaves out the deals in
    which it makes blackjack, and is scaled by the chance that it does not.
    """

    def __init__(self, cards: list[int], shoe: list[int], dealer: _UpCard) -> None:
        self._cards, self._shoe, self._dealer = cards, shoe, dealer
        self.stand, self._stand_or_hit = cache(self._stand), cache(self._better)

    def no_blackjack(self, drawn: tuple[int, ...]) -> float:
        shoe = self._left(drawn)
        return 1 - sum(shoe[c] for c in POINTS if is_natural((self._dealer.up, c))) / sum(shoe)

    def hit(self, drawn: tuple[int, ...]) -> float:
        return self.after_a_card(drawn, self._stand_or_hit)

    def double(self, drawn: tuple[int, ...]) -> float:
        return 2 * self.after_a_card(drawn, self.stand)

    def any_play(self, drawn: tuple[int, ...]) -> float:
        return max(self._stand_or_hit(drawn), self.double(drawn))

    def after_a_card(
        self, drawn: tuple[int, ...], worth: Callable[[tuple[int, ...]], float]
    ) -> float:
        shoe = self._left(drawn)
        worths = (
            shoe[card] * worth(tuple(sorted((*drawn, card)))) for card in POINTS if shoe[card]
        )
        return sum(worths) / sum(shoe)

    def _better(self, drawn: tuple[int, ...]) -> float:
        is_over = sum(self._cards) + sum(drawn) >= 21
        return self.stand(drawn) if is_over else max(self.stand(drawn), self.hit(drawn))

    def _stand(self, drawn: tuple[int, ...]) -> float:
        total, _ = total_of(sum(self._cards) + sum(drawn), 1 in (*self._cards, *drawn))
        if total > 21:
            return -self.no_blackjack(drawn)
        *totals, _, bust = _rough_chances(self._dealer, tuple(self._left(drawn)))
        gains = ((total > theirs) - (total < theirs) for theirs in range(17, 22))
        return bust + sum(map(mul, gains, totals), 0.0)

    def _left(self, drawn: tuple[int, ...]) -> list[int]:
        shoe = [*self._shoe]
        for card in drawn:
            shoe[card] -= 1
        if not any(shoe):
            raise _too_few()
        return shoe
