"""Blackjack: what each play is worth for the exact cards seen, and what the house gains."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import perm, prod
from operator import mul

from .blackjack import POINTS, cards_in, is_natural, points_of, shoe_without, total_of
from .blackjack_dealer import ENDINGS, Ending, UpCard, chances, rough_chances, too_few
from .blackjack_rules import USUAL_DEALER, USUAL_PAYOUT, HouseRules, Payout, read_rules
from .card import CardError
from .notation import Cards, Word


def dealer_odds(
    up: Cards, *, decks: int = 1, dealer: str = USUAL_DEALER, dead: Cards | None = None
) -> dict[Ending, Fraction]:
    """The chance of each result for the dealer, before any peek."""
    rules = read_rules(decks, dealer)
    points, shoe = _read_table([], up, decks, dead)
    found = chances(UpCard(points, rules.hits_soft_17), tuple(shoe), Fraction)
    return dict(zip(ENDINGS, found, strict=True))


def play_values(
    hand: Cards,
    up: Cards,
    *,
    decks: int = 1,
    dealer: str = USUAL_DEALER,
    dead: Cards | None = None,
    surrender: str | None = None,
    double_after_split: bool | str = True,
    blackjack_pays: Payout = USUAL_PAYOUT,
) -> dict[str, float]:
    """The average gain of each legal play, best first, given that the dealer has no blackjack."""
    cards = points_of(held := cards_in(hand))
    if len(cards) < 2:
        raise CardError(f"a hand must have at least 2 cards, but has {len(cards)}")
    if sum(cards) > 21:
        raise CardError(f"this hand is bust, with {sum(cards)}")
    rules = read_rules(decks, dealer, surrender, double_after_split, blackjack_pays)
    in_play, values = _plays(cards, *_read_table(held, up, decks, dead), rules)
    return {play: values[play] / in_play for play in sorted(values, key=lambda p: -values[p])}


def best_play(
    hand: Cards,
    up: Cards,
    *,
    decks: int = 1,
    dealer: str = USUAL_DEALER,
    dead: Cards | None = None,
    surrender: str | None = None,
    double_after_split: bool | str = True,
    blackjack_pays: Payout = USUAL_PAYOUT,
) -> str:
    """One of "hit", "stand", "double", "split" and "surrender"."""
    values = play_values(
        hand,
        up,
        decks=decks,
        dealer=dealer,
        dead=dead,
        surrender=surrender,
        double_after_split=double_after_split,
        blackjack_pays=blackjack_pays,
    )
    return next(iter(values))


def house_edge(
    *,
    decks: int = 1,
    dealer: str = USUAL_DEALER,
    surrender: str | None = None,
    double_after_split: bool | str = True,
    blackjack_pays: Payout = USUAL_PAYOUT,
    progress: Callable[[float], None] | None = None,
) -> float:
    """The share of the first bet that the house gains from a full shoe, against the best play."""
    rules = read_rules(decks, dealer, surrender, double_after_split, blackjack_pays)
    deals, gain = [*_first_deals(shoe_without([], decks))], 0.0
    for done, (cards, up, shoe, chance) in enumerate(deals):
        in_play, values = _plays(cards, up, shoe, rules)
        lost_at_once = 0 if is_natural(cards) else 1 - in_play
        gain += chance * (max(values.values()) - lost_at_once)
        if progress:
            progress(done / len(deals))
    return -gain


def _first_deals(full: list[int]) -> Iterator[tuple[list[int], int, list[int], float]]:
    """Give each hand and up card, with the shoe that they leave and their chance."""
    for up, (one, other) in product(POINTS, [*combinations_with_replacement(POINTS, 2)]):
        out = Counter([up, one, other])
        ways = prod(perm(full[card], copies) for card, copies in out.items()) * len({one, other})
        shoe = [left - out[card] for card, left in enumerate(full)]
        yield [one, other], up, shoe, ways / perm(sum(full), 3)


def _read_table(
    held: list[Word], up: Cards, decks: int, dead: Cards | None
) -> tuple[int, list[int]]:
    """Give the worth of the dealer's card, and the shoe."""
    if len(shown := cards_in(up)) != 1:
        raise CardError(f"the dealer must show 1 card, but shows {len(shown)}")
    return points_of(shown)[0], shoe_without([*held, *shown, *cards_in(dead)], decks)


def _plays(
    cards: list[int], up: int, shoe: list[int], rules: HouseRules
) -> tuple[float, dict[str, float]]:
    """Give the chance that the dealer has no blackjack, and each play's worth, scaled by that."""
    dealer = UpCard(up, rules.hits_soft_17)
    whole = _HandInPlay(cards, shoe, dealer)
    if not (in_play := whole.no_blackjack(())):
        raise CardError("with these cards out, the dealer must have blackjack")
    values = {"stand": whole.stand(()), "hit": whole.hit(())}
    if is_natural(cards):
        values["stand"] = rules.natural_pays * in_play
    if len(cards) == 2:
        values["double"] = whole.double(())
    if cards == cards[:1] * 2:
        half = _HandInPlay(cards[:1], shoe, dealer)
        play = half.any_play if rules.may_double_after_split else half.stand_or_hit
        values["split"] = 2 * half.after_a_card((), half.stand if 1 in cards else play)
    if len(cards) == 2 and rules.may_surrender:
        values["surrender"] = -in_play / 2
    return in_play, values


class _HandInPlay:
    """The worth of a hand after it has drawn some more cards, which are given in order of size.

    The dealer's hidden card may as well be drawn last. So each worth here leaves out the deals in
    which it makes blackjack, and is scaled by the chance that it does not.
    """

    def __init__(self, cards: list[int], shoe: list[int], dealer: UpCard) -> None:
        self._cards, self._shoe, self._dealer = cards, shoe, dealer
        self._makes_blackjack = [card for card in POINTS if is_natural((dealer.points, card))]
        self.stand, self.stand_or_hit = cache(self._stand), cache(self._better)

    def no_blackjack(self, drawn: tuple[int, ...]) -> float:
        shoe = self._left(drawn)
        return 1 - sum(shoe[card] for card in self._makes_blackjack) / sum(shoe)

    def hit(self, drawn: tuple[int, ...]) -> float:
        return self.after_a_card(drawn, self.stand_or_hit)

    def double(self, drawn: tuple[int, ...]) -> float:
        return 2 * self.after_a_card(drawn, self.stand)

    def any_play(self, drawn: tuple[int, ...]) -> float:
        return max(self.stand_or_hit(drawn), self.double(drawn))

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
        *totals, _, bust = rough_chances(self._dealer, tuple(self._left(drawn)))
        gains = ((total > theirs) - (total < theirs) for theirs in range(17, 22))
        return bust + sum(map(mul, gains, totals), 0.0)

    def _left(self, drawn: tuple[int, ...]) -> list[int]:
        shoe = [*self._shoe]
        for card in drawn:
            shoe[card] -= 1
        if not any(shoe):
            raise too_few()
        return shoe
