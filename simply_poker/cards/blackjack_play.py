"""Blackjack: what each play is worth for the exact cards seen, and what the house gains."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import perm, prod
from typing import NamedTuple

from .blackjack import POINTS, cards_in, is_natural, points_of, shoe_without, total_of
from .blackjack_dealer import ENDINGS, LONGEST, Ending, Shoe, UpCard, chance_of, chances, too_few
from .blackjack_rules import USUAL_DEALER, USUAL_PAYOUT, HouseRules, Payout, read_rules
from .card import CardError
from .notation import Cards, Word

_HANDS_KEPT = 80_000
"""A house edge meets nearly so many, and other rules meet the same ones."""


def dealer_odds(
    up: Cards, *, decks: int = 1, dealer: str = USUAL_DEALER, dead: Cards | None = None
) -> dict[Ending, Fraction]:
    """The chance of each result for the dealer, before any peek."""
    rules = read_rules(decks, dealer)
    points, shoe = _read_table([], up, decks, dead)
    found = chances(UpCard(points, rules.hits_soft_17), tuple(shoe))
    return dict(zip(ENDINGS, found, strict=True))


def play_values(
    hand: Cards,
    up: Cards,
    *,
    decks: int = 1,
    dealer: str = USUAL_DEALER,
    surrender: str | None = None,
    double_after_split: bool | str = True,
    blackjack_pays: Payout = USUAL_PAYOUT,
    dead: Cards | None = None,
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
    surrender: str | None = None,
    double_after_split: bool | str = True,
    blackjack_pays: Payout = USUAL_PAYOUT,
    dead: Cards | None = None,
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
    hand = _Hand(UpCard(up, rules.hits_soft_17), tuple(shoe), sum(cards), 1 in cards)
    if not (in_play := _no_blackjack(hand.dealer, hand.shoe)):
        raise CardError("with these cards out, the dealer must have blackjack")
    values = {"stand": _stand(hand), "hit": _after_a_card(hand, _stand_or_hit)}
    if is_natural(cards):
        values["stand"] = rules.natural_pays * in_play
    if len(cards) == 2:
        values["double"] = _double(hand)
    if cards == cards[:1] * 2:
        play = _any_play if rules.may_double_after_split else _stand_or_hit
        half = hand._replace(hard=cards[0])
        values["split"] = 2 * _after_a_card(half, _stand if 1 in cards else play)
    if len(cards) == 2 and rules.may_surrender:
        values["surrender"] = -in_play / 2
    return in_play, values


class _Hand(NamedTuple):
    """All that a hand's worth depends on. Many deals lead to the same one.

    The dealer's hidden card may as well be drawn last. So each worth here leaves out the deals in
    which it makes blackjack, and is scaled by the chance that it does not.
    """

    dealer: UpCard
    shoe: Shoe
    hard: int
    has_ace: bool


def _no_blackjack(dealer: UpCard, shoe: Shoe) -> float:
    if not (size := sum(shoe)):
        raise too_few()
    return 1 - shoe[11 - dealer.points] / size if dealer.points in (1, 10) else 1


def _after_a_card(hand: _Hand, worth: Callable[[_Hand], float]) -> float:
    dealer, shoe, hard, has_ace = hand
    gain = 0.0
    for card in POINTS:
        if left := shoe[card]:
            rest = (*shoe[:card], left - 1, *shoe[card + 1 :])
            if hard + card > 21:
                gain -= left * _no_blackjack(dealer, rest)
            else:
                gain += left * worth(_Hand(dealer, rest, hard + card, has_ace or card == 1))
    return gain / sum(shoe)


def _double(hand: _Hand) -> float:
    return 2 * _after_a_card(hand, _stand)


def _any_play(hand: _Hand) -> float:
    return max(_stand_or_hit(hand), _double(hand))


@lru_cache(maxsize=_HANDS_KEPT)
def _stand_or_hit(hand: _Hand) -> float:
    stand = _stand(hand)
    safe = sum(hand.shoe[: 22 - hand.hard]) / sum(hand.shoe)
    # At best, a hit wins whenever it does not bust.
    if stand >= 2 * safe - _no_blackjack(hand.dealer, hand.shoe) and sum(hand.shoe) > 2 * LONGEST:
        return stand
    return stand if hand.hard == 21 else max(stand, _after_a_card(hand, _stand_or_hit))


@lru_cache(maxsize=_HANDS_KEPT)
def _stand(hand: _Hand) -> float:
    """Each deal is a win, until the dealer is found to tie or to do better."""
    dealer, shoe, hard, has_ace = hand
    total, _ = total_of(hard, has_ace)
    if sum(shoe) < LONGEST:
        chances(dealer, shoe)  # It is an error if the cards could run out.
    gain = _no_blackjack(dealer, shoe)
    for theirs in range(max(total, 17), 22):
        gain -= (1 if theirs == total else 2) * chance_of(theirs, dealer, shoe, float)
    return gain
