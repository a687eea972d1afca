"""The rules of lowball, where the worst hand wins.

A low's strength is a packed hand turned upside down, so that here too the greater strength wins.
In a low, the bug is as good as any wild card.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from .card import ACE
from .codes import FLUSH_BIAS, FLUSH_BITS, PATTERN, ranks_in, wilds_in
from .ranking import Category, packed

LOW_ACE = 1
_TOP = 1 << 24
_BY_SHAPE = {
    (1, 1): Category.NOTHING,
    (2, 1): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}


def upside_down(strength: int) -> int:
    """From a packed hand to its strength as a low, or back."""
    return _TOP - strength


@cache
def ace_to_five(pattern: int) -> int:
    """The ace is low, and straights and flushes do not count."""
    ranks = [LOW_ACE if rank == ACE else rank for rank in ranks_in(pattern)]
    missing = [rank for rank in range(LOW_ACE, ACE) if rank not in ranks]
    ranks += missing[: wilds_in(pattern)]
    if len(different := sorted(set(ranks))) >= 5:
        return upside_down(packed(Category.NOTHING, different[4::-1]))
    return upside_down(min(map(_by_groups, set(combinations(ranks, 5)))))


@cache
def eight_or_better(pattern: int) -> int:
    """0 if there are not five different ranks of 8 or less."""
    if sum(rank <= 8 or rank == ACE for rank in {*ranks_in(pattern)}) < 5 - wilds_in(pattern):
        return 0
    return ace_to_five(pattern)


def deuce_to_seven(code: int) -> int:
    """Of five cards. The ace is only high, and straights and flushes count."""
    return _deuce_to_seven(code & PATTERN, bool(code + FLUSH_BIAS & FLUSH_BITS))


@cache
def _deuce_to_seven(pattern: int, could_be_suited: bool) -> int:
    ranks, wilds = ranks_in(pattern), wilds_in(pattern)
    # A wild card takes another suit. It may have to pass over two ranks that make a straight.
    missing = [rank for rank in range(2, ACE + 1) if rank not in ranks][: wilds + 2]
    hands = ([*ranks, *more] for more in combinations(missing, wilds))
    return upside_down(min(_as_high(hand, could_be_suited and not wilds) for hand in hands))


def _as_high(ranks: list[int], is_suited: bool) -> int:
    if len(set(ranks)) < 5:
        return _by_groups(ranks)
    category = Category.FLUSH if is_suited else Category.NOTHING
    if max(ranks) - min(ranks) == 4:
        best = Category.ROYAL_FLUSH if ACE in ranks else Category.STRAIGHT_FLUSH
        category = best if is_suited else Category.STRAIGHT
    return packed(category, sorted(ranks, reverse=True))


def _by_groups(ranks: Sequence[int]) -> int:
    counts = Counter(ranks)
    first, second, *_ = sorted(counts.values(), reverse=True)
    order = sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True)
    return packed(_BY_SHAPE[first, second], order)
