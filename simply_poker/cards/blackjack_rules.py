"""Blackjack: the rules of one table, as people write them."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, TypeVar

from .blackjack import shoe_without
from .card import CardError, refusal

T = TypeVar("T")
Payout = Fraction | float | str

MOST_DECKS = 1_000_000
USUAL_DEALER, USUAL_PAYOUT = "stands-soft-17", Fraction(3, 2)
_DEALERS = {USUAL_DEALER: False, "hits-soft-17": True, "s17": False, "h17": True}
_SURRENDERS = {"late": True, "no": False, "none": False}
_ANSWERS = {"yes": True, "no": False, "true": True, "false": False, "#t": True, "#f": False}


class HouseRules(NamedTuple):
    hits_soft_17: bool
    may_surrender: bool
    may_double_after_split: bool
    natural_pays: float


def read_rules(
    decks: int,
    dealer: str,
    surrender: str | None = None,
    double_after_split: bool | str = True,
    blackjack_pays: Payout = USUAL_PAYOUT,
) -> HouseRules:
    shoe_without([], decks)
    if decks > MOST_DECKS:
        raise CardError(f"there may be at most {MOST_DECKS:,} decks")
    return HouseRules(
        _chosen(dealer, _DEALERS, "the dealer"),
        _chosen(surrender, _SURRENDERS | _ANSWERS, "surrender"),
        _chosen(double_after_split, _ANSWERS, "doubling after a split"),
        _payout(blackjack_pays),
    )


def _chosen(given: object, choices: dict[str, T], what: str) -> T:
    """The first two choices are the usual spellings."""
    if (word := re.sub(r"[_\s]", "-", str(given).lower())) not in choices:
        raise refusal(f"{given!s:.30} is no rule for {what}", f"Use {' or '.join([*choices][:2])}.")
    return choices[word]


def _payout(given: Payout) -> float:
    with suppress(ValueError, ZeroDivisionError):
        text = re.sub(r"[-\s]*(:|to)[-\s]*", "/", str(given))
        if re.fullmatch(r"[\d./]{1,30}", text) and 1 <= (amount := Fraction(text)) <= 10:
            return float(amount)
    hint = "Write what a bet of 1 wins, from 1 to 10. For 6 to 5, that is 6/5."
    raise refusal(f"{given!s:.30} is not what a blackjack could pay", hint)
