"""Video poker's pay tables, and the lines that they are made of."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from math import isfinite
from typing import NamedTuple

from .card import ACE, RANKS, SUITS, Card, CardError, Wild, refusal
from .notation import NAMED_RANKS, RANK_OF, Cards, rank_called, read_wild
from .ranking import Category, category_of, ranks_of

Amount = int | float | Fraction
Pays = str | Mapping[str, Amount] | Iterable[tuple[str, Amount]]
_Test = Callable[[int, int], bool]
"""Whether a line of a pay table is for a hand of this strength, with so many wild cards."""

# fmt: off
_JACKS: dict[str, Amount] = {
    "royal flush": 800, "straight flush": 50, "four of a kind": 25, "full house": 9, "flush": 6,
    "straight": 4, "three of a kind": 3, "two pair": 2, "jacks or better": 1,
}
_TABLES: dict[str, tuple[str | None, dict[str, Amount]]] = {
    "jacks-or-better": (None, _JACKS),
    "bonus": (None, _JACKS | {"four aces": 80, "four 2s to 4s": 40, "full house": 8, "flush": 5}),
    "double-bonus": (None, _JACKS | {
        "four aces": 160, "four 2s to 4s": 80, "four of a kind": 50, "full house": 10, "flush": 7,
        "straight": 5, "two pair": 1,
    }),
    "double-double-bonus": (None, _JACKS | {
        "four aces with 2 to 4": 400, "four aces": 160, "four 2s to 4s with a to 4": 160,
        "four 2s to 4s": 80, "four of a kind": 50, "two pair": 1,
    }),
    "deuces-wild": ("deuces", {
        "natural royal": 800, "four deuces": 200, "wild royal": 25, "five of a kind": 15,
        "straight flush": 9, "four of a kind": 5, "full house": 3, "flush": 2, "straight": 2,
        "three of a kind": 1,
    }),
    "joker-poker": ("joker", {
        "natural royal": 800, "five of a kind": 200, "wild royal": 100, "straight flush": 50,
        "four of a kind": 20, "full house": 7, "flush": 5, "straight": 3, "three of a kind": 2,
        "two pair": 1, "kings or better": 1,
    }),
}
# fmt: on
_SHORT_NAMES = {"job": "jacks-or-better", "db": "double-bonus", "ddb": "double-double-bonus"}
_INSIDE = {
    Category.FIVE_OF_A_KIND: (Category.FOUR_OF_A_KIND, Category.THREE_OF_A_KIND, Category.PAIR),
    Category.ROYAL_FLUSH: (Category.STRAIGHT_FLUSH, Category.FLUSH, Category.STRAIGHT),
    Category.STRAIGHT_FLUSH: (Category.FLUSH, Category.STRAIGHT),
    Category.FOUR_OF_A_KIND: (Category.THREE_OF_A_KIND, Category.PAIR),
    Category.FULL_HOUSE: (Category.THREE_OF_A_KIND, Category.TWO_PAIR, Category.PAIR),
    Category.THREE_OF_A_KIND: (Category.PAIR,),
    Category.TWO_PAIR: (Category.PAIR,),
}
"""A hand fits the lines of these lower categories too."""
_CATEGORIES = {category.words: category for category in Category}
_COUNTS = {"2": "two", "3": "three", "4": "four", "5": "five"}


class _Line(NamedTuple):
    fits: _Test
    replaces: Category | None
    """A line such as "wild royal" takes the place of the line for this whole category."""
    pay: Fraction | int


class PayTable:
    def __init__(self, pays: Pays, wild: Cards | None) -> None:
        self.name = None
        if isinstance(pays, str):
            if wild:
                raise CardError(f"{pays:.30} says for itself what is wild")
            self.name, (wild, pays) = pays, _table_called(pays)
        if not isinstance(pays, Iterable):
            raise CardError("a pay table must be a name, or some lines with their amounts")
        self.wild = read_wild(wild)
        self._lines: dict[str, _Line] = {}
        rows = pays.items() if isinstance(pays, Mapping) else pays
        for row in rows:
            self._add(row)
        if not self._lines:
            raise CardError("the pay table is empty")
        self._pay = cache(self._find_pay)

    @property
    def needs_a_wild_card(self) -> str | None:
        """Give a line that no hand can make without one."""
        return next((name for name in self._lines if name.startswith(("wild ", "five "))), None)

    def pay(self, strength: int, wilds: int) -> Fraction | int:
        """No line looks past the first rank, unless the hand has just two."""
        has_two = category_of(strength) in (Category.FOUR_OF_A_KIND, Category.FULL_HOUSE)
        return self._pay(strength if has_two else strength >> 16 << 16, wilds)

    def _add(self, row: tuple[str, Amount]) -> None:
        if not isinstance(row, tuple | list) or len(row) != 2:
            raise CardError("each line of a pay table must have a name and an amount")
        name, amount = _tidied(str(row[0])), row[1]
        if name in self._lines:
            raise CardError(f"the pay table has {name} twice")
        if not (type(amount) in (int, Fraction) or (type(amount) is float and isfinite(amount))):
            raise CardError(f"the pay for {name:.30} must be a number")
        exact = amount if isinstance(amount, int | Fraction) else Fraction(str(amount))
        self._lines[name] = _Line(*_test_for(name, self.wild), exact)

    def _find_pay(self, strength: int, wilds: int) -> Fraction | int:
        """A hand earns the best line that it fits, unless its own line says that it earns none."""
        pays = {name: pay for name, (fits, _, pay) in self._lines.items() if fits(strength, wilds)}
        category = category_of(strength).words
        if any(self._lines[name].replaces is category_of(strength) for name in pays):
            pays.pop(category, None)
        if category in pays and pays[category] <= 0:
            return pays[category]
        return max(pays.values(), default=0)


def _table_called(name: str) -> tuple[str | None, dict[str, Amount]]:
    """Figures in front, as in 9/6, are the pays for a full house and a flush."""
    words = re.findall(r"[^-_/\s]+", name.lower().replace("bonus poker", "bonus"))
    figures = [int(word) for word in words[:2] if re.fullmatch("[0-9]{1,4}", word)]
    short = "-".join(words[len(figures) :]).replace("bonus-poker", "bonus")
    wild, pays = _TABLES.get(_SHORT_NAMES.get(short, short), (None, {}))
    if not pays or len(figures) == 1 or (figures and wild == "deuces"):
        hint = f"The tables are: {' '.join(_TABLES)}. Or give a list of lines and amounts."
        raise refusal(f"there is no pay table called {name:.30}", hint)
    return wild, pays | dict(zip(("full house", "flush"), figures, strict=False))


def _holds(strength: int, category: Category) -> bool:
    return category is category_of(strength) or category in _INSIDE.get(category_of(strength), ())


def _best_pair(strength: int) -> int:
    """Give the highest rank that the hand has twice, or 0."""
    if category_of(strength) is Category.FULL_HOUSE:
        return max(ranks_of(strength))
    return ranks_of(strength)[0] if _holds(strength, Category.PAIR) else 0


def _tidied(line: str) -> str:
    """A hyphen between two ranks, as in 2s-4s, makes a run of them. Any other is a space."""
    first, *pieces = re.split(r"([-–_\s,/]+)", line.lower().strip())
    words = [_COUNTS.get(first, first)]
    for gap, word in zip(pieces[::2], pieces[1::2], strict=True):
        is_run = gap.strip() in ("-", "–") and words[1:] and _rank(words[-1]) and _rank(word)
        words += ["to", word] if is_run else [word]
    return " ".join(words)


def _rank(word: str) -> int | None:
    return rank_called(word) or RANK_OF.get(word.removesuffix("s"))


def _test_for(line: str, wild: Wild) -> tuple[_Test, Category | None]:
    royal = Category.ROYAL_FLUSH
    if line in _CATEGORIES:
        return lambda strength, _: _holds(strength, _CATEGORIES[line]), None
    if match := re.fullmatch("(natural|wild) royal(?: flush)?", line):
        is_wild = match[1] == "wild"
        return lambda hand, wilds: category_of(hand) is royal and bool(wilds) == is_wild, royal
    match = re.fullmatch(r"(?:pair of )?(\w+) or better", line)
    if match and (least := _rank(match[1])):
        return lambda strength, _: _best_pair(strength) >= least, Category.PAIR
    if match := re.fullmatch(r"four (.+?)(?: (?:with|kicker) (.+?)(?: kicker)?)?", line):
        return _test_for_four(match[1], match[2], wild, line)
    if line.startswith("five ") and (fives := _ranks_in(line.removeprefix("five "))):
        five = Category.FIVE_OF_A_KIND
        return lambda hand, _: category_of(hand) is five and ranks_of(hand)[0] in fives, five
    raise _no_such_line(line)


def _no_such_line(line: str) -> CardError:
    hint = (
        "A line is for a category, a natural royal, a wild royal, a pair such as jacks or better,"
        " or a line such as five aces, or four aces with 2 to 4."
    )
    return refusal(f"{line:.30} is not a line of a pay table", hint)


def _test_for_four(four: str, kicker: str | None, wild: Wild, line: str) -> tuple[_Test, Category]:
    if kicker and re.fullmatch(r"a (\d+|[jqk])", kicker):
        hint = f"Write with {kicker[2:]}, or else with ace or {kicker[2:]}."
        raise refusal(f"in {line:.40}, the a may or may not be an ace", hint)
    fours, kickers = _ranks_in(four), _ranks_in(kicker) if kicker else set(RANKS)
    if not (fours and kickers):
        raise _no_such_line(line)
    if fours == {2} and wild == read_wild("deuces"):  # They take the rank of the fifth card.
        return (
            lambda hand, wilds: wilds >= 4 and ranks_of(hand)[0] in kickers,
            Category.FIVE_OF_A_KIND,
        )
    if all(Card(rank, suit) in wild.cards for rank in fours for suit in SUITS):
        raise refusal(f"{line:.30} cannot be made of wild cards", "Only deuces have such a line.")

    def fits(strength: int, _: int) -> bool:
        rank, *_others, odd = ranks_of(strength)
        if category_of(strength) is Category.FIVE_OF_A_KIND:
            odd = rank
        return _holds(strength, Category.FOUR_OF_A_KIND) and rank in fours and odd in kickers

    return fits, Category.FOUR_OF_A_KIND


def _ranks_in(text: str) -> set[int]:
    """Read a list such as "a 2 3 or 4", or a run such as "5s to kings". A mistake gives none."""
    text = re.sub(rf"\b(or|and|an|any)\b|\ba (?=({'|'.join(NAMED_RANKS)})\b)", "", text)
    ranks: list[int] = []
    for run, word in re.findall(r"(to |through )?(\S+)", " ".join(text.split())):
        if not (rank := _rank(word)) or (run and not ranks):
            return set()
        start = ranks[-1] if run else rank
        if start == ACE and rank <= 5:  # In "ace to 4", the ace is low.
            start = 2
        ranks += [*range(min(start, rank), max(start, rank) + 1), rank]
    return set(ranks)
