"""Video poker: which cards to hold."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import combinations
from math import comb, isfinite

from .boards import strengths_after
from .card import JOKER, CardError, Wild, refusal
from .codes import codes_of
from .notation import NAMED_RANKS, Cards, Dealer, read_wild
from .ranking import Category, category_of, ranks_of

Amount = int | float | Fraction
Pays = str | Mapping[str, Amount] | Iterable[tuple[str, Amount]]
_Test = Callable[[int, int], bool]
"""Whether a line of a pay table is for a hand of this strength, with so many wild cards."""
_Lines = dict[str, tuple[_Test, Fraction | int]]

# fmt: off
_TABLES: dict[str, tuple[str | None, dict[str, Amount]]] = {
    "jacks-or-better": (None, {
        "royal flush": 800, "straight flush": 50, "four of a kind": 25, "full house": 9,
        "flush": 6, "straight": 4, "three of a kind": 3, "two pair": 2, "jacks or better": 1,
    }),
    "deuces-wild": ("deuces", {
        "natural royal": 800, "four deuces": 200, "wild royal": 25, "five of a kind": 15,
        "straight flush": 9, "four of a kind": 5, "full house": 3, "flush": 2, "straight": 2,
        "three of a kind": 1,
    }),
}
# fmt: on
_CATEGORIES = {category.words: category for category in Category}
_LINES = (
    "A line is for a category, or for a natural royal, a wild royal, four deuces,"
    " or a pair such as jacks or better."
)


def holds(
    hand: Cards, pays: Pays, *, wild: Cards | None = None, dead: Cards | None = None
) -> list[tuple[list[str], Fraction]]:
    """All 32 ways to hold cards from five, best first, each with its average pay."""
    rules, lines = _read_pays(pays, wild)
    dealer = Dealer()
    cards = dealer.read_hand(hand, 5, 5)
    if isinstance(pays, str) and JOKER in cards:
        raise CardError(f"{pays} is played with no joker")
    dealer.read(dead)
    deck = codes_of(rules.deck_without(dealer.seen), rules)
    if len(deck) < len(cards):
        raise CardError(f"a draw may need 5 cards, but the deck is down to {len(deck)}")
    pay_for: dict[tuple[int, int], Fraction | int] = {}
    results = []
    for held in (each for size in range(5, -1, -1) for each in combinations(cards, size)):
        codes, total = codes_of(held, rules), Fraction()
        ways_to_get: dict[Fraction | int, int] = {}
        for drawn, tally in strengths_after(codes, deck, 5 - len(held)).items():
            wilds = drawn + sum(map(rules.covers, held))
            for (strength,), ways in tally.items():
                key = strength >> 16 << 16, wilds  # No line looks past the first rank.
                if key not in pay_for:
                    pay_for[key] = _pay(lines, *key)
                ways_to_get[pay_for[key]] = ways_to_get.get(pay_for[key], 0) + ways
        total += sum(pay * ways for pay, ways in ways_to_get.items())
        results.append((dealer.write(held), total / comb(len(deck), 5 - len(held))))
    return sorted(results, key=lambda result: -result[1])


def best_hold(
    hand: Cards, pays: Pays, *, wild: Cards | None = None, dead: Cards | None = None
) -> list[str]:
    """The cards to hold, in the order dealt. Of equal holds, it is the one with the most cards."""
    return holds(hand, pays, wild=wild, dead=dead)[0][0]


def _read_pays(pays: Pays, wild: Cards | None) -> tuple[Wild, _Lines]:
    if isinstance(pays, str):
        if (name := "-".join(_words(pays).split())) not in _TABLES:
            hint = f"Use {' or '.join(_TABLES)}, or give a list of categories and amounts."
            raise refusal(f"there is no pay table called {pays:.30}", hint)
        if wild:
            raise CardError(f"{name} says for itself what is wild")
        wild, pays = _TABLES[name]
    rules, lines = read_wild(wild), _Lines()
    for row in pays.items() if isinstance(pays, Mapping) else pays:
        if not isinstance(row, tuple | list) or len(row) != 2:
            raise CardError("each line of a pay table must have a name and an amount")
        line, amount = row
        if (name := _words(line)) in lines:
            raise CardError(f"the pay table has {name} twice")
        is_number = type(amount) in (int, Fraction) or (type(amount) is float and isfinite(amount))
        if not is_number:
            raise CardError(f"the pay for {name:.30} must be a number")
        exact = amount if isinstance(amount, int | Fraction) else Fraction(str(amount))
        lines[name] = _test_for(name, rules), exact
    if not lines:
        raise CardError("the pay table is empty")
    return rules, lines


def _pay(lines: _Lines, strength: int, wilds: int) -> Fraction | int:
    """A special line, such as "wild royal", comes before that of a whole category."""
    fitting = [
        (name not in _CATEGORIES, pay)
        for name, (fits, pay) in lines.items()
        if fits(strength, wilds)
    ]
    return max(fitting, default=(False, 0))[1]


def _words(text: str) -> str:
    return " ".join(re.split(r"[-_\s]+", str(text).lower().strip()))


def _test_for(line: str, wild: Wild) -> _Test:
    royal = Category.ROYAL_FLUSH
    if line in _CATEGORIES:
        return lambda strength, _: category_of(strength) is _CATEGORIES[line]
    if match := re.fullmatch("(natural|wild) royal(?: flush)?", line):
        is_wild = match[1] == "wild"
        return lambda strength, wilds: category_of(strength) is royal and bool(wilds) == is_wild
    if line == "four deuces":
        if wild != read_wild("deuces"):
            raise CardError("four deuces is a line only where deuces, and no others, are wild")
        return lambda _, wilds: wilds >= 4
    match = re.fullmatch(r"(?:pair of )?(\w+) or better", line)
    if match and (least := NAMED_RANKS.get(match[1])):
        return lambda hand, _: category_of(hand) is Category.PAIR and ranks_of(hand)[0] >= least
    raise refusal(f"{line:.30} is not a line of a pay table", _LINES)
