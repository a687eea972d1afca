"""Video poker's pay tables, and the lines that they are made of."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from math import isfinite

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
_CATEGORIES = {category.words: category for category in Category}
_COUNTS = {"2": "two", "3": "three", "4": "four", "5": "five"}
_NEED_A_WILD_CARD = ("wild royal", "wild royal flush", "five of a kind")


class PayTable:
    def __init__(self, pays: Pays, wild: Cards | None) -> None:
        self.name = None
        if isinstance(pays, str):
            self.name = name = re.sub(r"[-_\s]+", "-", pays.lower().strip()).replace(
                "bonus-poker", "bonus"
            )
            if name not in _TABLES:
                hint = f"The tables are: {' '.join(_TABLES)}. Or give a list of lines and amounts."
                raise refusal(f"there is no pay table called {pays:.30}", hint)
            if wild:
                raise CardError(f"{name} says for itself what is wild")
            wild, pays = _TABLES[name]
        self.wild = read_wild(wild)
        self._lines: dict[str, tuple[_Test, Fraction | int]] = {}
        for row in pays.items() if isinstance(pays, Mapping) else pays:
            self._add(row)
        if not self._lines:
            raise CardError("the pay table is empty")
        self._pay = cache(self._find_pay)

    @property
    def needs_a_wild_card(self) -> str | None:
        """Give a line that no hand can make without one."""
        return next((name for name in _NEED_A_WILD_CARD if name in self._lines), None)

    def pay(self, strength: int, wilds: int) -> Fraction | int:
        """No line looks past the first rank, except for the kicker to four of a kind."""
        is_four = category_of(strength) is Category.FOUR_OF_A_KIND
        return self._pay(strength if is_four else strength >> 16 << 16, wilds)

    def _add(self, row: tuple[str, Amount]) -> None:
        if not isinstance(row, tuple | list) or len(row) != 2:
            raise CardError("each line of a pay table must have a name and an amount")
        name, amount = _tidied(str(row[0])), row[1]
        if name in self._lines:
            raise CardError(f"the pay table has {name} twice")
        if not (type(amount) in (int, Fraction) or (type(amount) is float and isfinite(amount))):
            raise CardError(f"the pay for {name:.30} must be a number")
        exact = amount if isinstance(amount, int | Fraction) else Fraction(str(amount))
        self._lines[name] = _test_for(name, self.wild), exact

    def _find_pay(self, strength: int, wilds: int) -> Fraction | int:
        """A special line, such as "wild royal", comes before that of a whole category."""
        fitting = [
            (name not in _CATEGORIES, pay)
            for name, (fits, pay) in self._lines.items()
            if fits(strength, wilds)
        ]
        return max(fitting, default=(False, 0))[1]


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


def _test_for(line: str, wild: Wild) -> _Test:
    royal = Category.ROYAL_FLUSH
    if line in _CATEGORIES:
        return lambda strength, _: category_of(strength) is _CATEGORIES[line]
    if match := re.fullmatch("(natural|wild) royal(?: flush)?", line):
        is_wild = match[1] == "wild"
        return lambda strength, wilds: category_of(strength) is royal and bool(wilds) == is_wild
    if line in ("four deuces", "four twos", "four 2s") and wild == read_wild("deuces"):
        return lambda _, wilds: wilds >= 4
    match = re.fullmatch(r"(?:pair of )?(\w+) or better", line)
    if match and (least := _rank(match[1])):
        return lambda hand, _: category_of(hand) is Category.PAIR and ranks_of(hand)[0] >= least
    if match := re.fullmatch(r"four (.+?)(?: (?:with|kicker) (.+?)(?: kicker)?)?", line):
        return _test_for_four(match[1], match[2], wild, line)
    raise _no_such_line(line)


def _no_such_line(line: str) -> CardError:
    hint = (
        "A line is for a category, a natural royal, a wild royal, a pair such as jacks or better,"
        " or four of a kind such as four aces with 2 to 4."
    )
    return refusal(f"{line:.30} is not a line of a pay table", hint)


def _test_for_four(four: str, kicker: str | None, wild: Wild, line: str) -> _Test:
    if kicker and re.fullmatch(r"a (\d+|[jqk])", kicker):
        hint = f"Write with {kicker[2:]}, or else with ace or {kicker[2:]}."
        raise refusal(f"in {line:.40}, the a may or may not be an ace", hint)
    fours, kickers = _ranks_in(four), _ranks_in(kicker) if kicker else set(RANKS)
    if not (fours and kickers):
        raise _no_such_line(line)
    if all(Card(rank, suit) in wild.cards for rank in fours for suit in SUITS):
        raise CardError(
            f"{line:.30} is a line only where just deuces are wild, or that rank is not"
        )

    def fits(strength: int, _: int) -> bool:
        rank, *_others, odd = ranks_of(strength)
        return category_of(strength) is Category.FOUR_OF_A_KIND and rank in fours and odd in kickers

    return fits


def _ranks_in(text: str) -> set[int]:
    """Read a list such as "a 2 3 or 4", or a run such as "5s to kings". A mistake gives none."""
    text = re.sub(rf"\b(or|and|an|any)\b|\ba (?=({'|'.join(NAMED_RANKS)})\b)", "", text)
    ranks: list[int] = []
    for run, word in re.findall(r"(to |through )?(\S+)", " ".join(text.split())):
        if not (rank := _rank(word)) or (run and not ranks):
            return set()
        start = 2 if run and ranks[-1] == ACE and rank <= 5 else ranks[-1] if run else rank
        ranks += [*range(min(start, rank), max(start, rank) + 1), rank]
    return set(ranks)
