"""The rules of poker: how strong is the best hand in these cards?

A strength is six hexadecimal digits: the category, then the ranks of the five cards that play,
the most telling first. So the greater strength wins, and equal strengths split.
"""

from enum import IntEnum
from functools import cache

from .card import ACE
from .codes import (
    ALL_RANKS,
    BUG_BIT,
    BUGS_SHIFT,
    FLUSH_BIAS,
    FLUSH_BITS,
    PATTERN,
    RANK_BIT,
    WILDS_SHIFT,
    flush_suits,
    suit_pattern,
    wilds_in,
)


class Category(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9
    FIVE_OF_A_KIND = 10

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
STRAIGHTS = [list(range(high, high - 5, -1)) for high in range(ACE, 5, -1)] + [[5, 4, 3, 2, ACE]]
_STRAIGHT_SETS = [(sum(RANK_BIT[rank] for rank in ranks), ranks) for ranks in STRAIGHTS]
_CATEGORIES = list(Category)


def category_of(strength: int) -> Category:
    return _CATEGORIES[strength >> 20]


def ranks_of(strength: int) -> list[int]:
    return [strength >> shift & 15 for shift in (16, 12, 8, 4, 0)]


def strength_of(code: int) -> int:
    """The strength of up to seven cards, given the sum of their codes."""
    strength = rank_strength(code & PATTERN)
    if code + FLUSH_BIAS & FLUSH_BITS:
        for suit in flush_suits(code):
            strength = max(strength, flush_strength(suit_pattern(code, suit)))
    return strength


def best_suits(code: int) -> list[int]:
    """The suit of the best hand, if it is a flush of any sort. Wild cards can make two tie."""
    strength = strength_of(code)
    return [s for s in flush_suits(code) if flush_strength(suit_pattern(code, s)) == strength]


@cache
def rank_strength(pattern: int) -> int:
    """The best hand that does not depend on suits."""
    if bugs := pattern >> BUGS_SHIFT:
        as_aces = rank_strength(pattern + bugs * (RANK_BIT[ACE] - BUG_BIT))
        straight = _best_straight(_ranks_with(pattern, 1), wilds_in(pattern))
        return max(as_aces, packed(Category.STRAIGHT, straight) if straight else 0)
    wilds = pattern >> WILDS_SHIFT
    # Straights aside, wild cards do best by all joining the largest group.
    size = 5
    while not (groups := _ranks_with(pattern, size - wilds)):
        size -= 1
    top = _highest(groups)
    held = _ranks_with(pattern, 1)
    others = held & ~RANK_BIT[top]
    pair = _highest(_ranks_with(pattern, 2) & others)

    if size == 5:
        return packed(Category.FIVE_OF_A_KIND, [top] * 5)
    if size == 4:
        return packed(Category.FOUR_OF_A_KIND, [top] * 4, others)
    if size == 3 and pair:
        return packed(Category.FULL_HOUSE, [top, top, top, pair, pair])
    if straight := _best_straight(held, wilds):
        return packed(Category.STRAIGHT, straight)
    if size == 3:
        return packed(Category.THREE_OF_A_KIND, [top] * 3, others)
    if pair:
        return packed(Category.TWO_PAIR, [top, top, pair, pair], others - RANK_BIT[pair])
    return packed(Category.PAIR if size == 2 else Category.NOTHING, [top] * size, others)


@cache
def flush_strength(pattern: int) -> int:
    """The best flush in the pattern of one suit, or 0 if it has under five cards."""
    held, wilds = pattern & ALL_RANKS, wilds_in(pattern)
    if held.bit_count() + wilds < 5:
        return 0
    if straight := _best_straight(held, wilds):
        royal = straight[0] == ACE
        return packed(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, straight)
    for _ in range(wilds):
        held += RANK_BIT[_highest(ALL_RANKS - held)]
    return packed(Category.FLUSH, [], held)


@cache
def _best_straight(held: int, wilds: int) -> list[int] | None:
    for needed, ranks in _STRAIGHT_SETS:
        if (needed & held).bit_count() + wilds >= 5:
            return ranks
    return None


def _ranks_with(pattern: int, count: int) -> int:
    """The set of ranks that have at least this many cards."""
    return pattern + (8 - count) * ALL_RANKS >> 3 & ALL_RANKS


def _highest(ranks: int) -> int:
    return ranks.bit_length() // 4 + 2 if ranks else 0


def packed(category: Category, ranks: list[int], kickers: int = 0) -> int:
    """Pack a hand, making it up to five cards from the highest kickers."""
    strength = int(category)
    for rank in ranks:
        strength = strength << 4 | rank
    for _ in range(5 - len(ranks)):
        rank = _highest(kickers)
        strength = strength << 4 | rank
        kickers -= RANK_BIT.get(rank, 0)
    return strength
