"""Which category a hand is said to have, in anyone's own words."""

import re
from collections import Counter
from functools import lru_cache

from ...cards.notation import NAMED_RANKS, RANK_OF
from ...cards.ranking import Category

_RANK = "|".join([*NAMED_RANKS, "sixs", *(f"{rank}s?" for rank in RANK_OF)])
_PLURAL = "|".join(
    [*(name for name in NAMED_RANKS if name.endswith("s")), r"sixs|(?:\d+|[tjqka])s"]
)

# The first that matches decides, so that "full house - three kings" is no three of a kind.
_PHRASES = [
    (Category.ROYAL_FLUSH, "royal"),
    (Category.NOTHING, "nothing|none|no pair|no hand"),
    (Category.STRAIGHT_FLUSH, r"straight\b.*\bflush|flush\b.*\bstraight|straightflush"),
    (Category.FULL_HOUSE, "full ?house|full|boat"),
    (Category.FLUSH, "flush"),
    (Category.STRAIGHT, "straight"),
    (Category.TWO_PAIR, "(?:two|2|double) ?pairs?"),
]
_GROUP = re.compile(
    r"\b(?:(?P<kind>two|three|four|five|[2-5]) of (?:a )?kind"
    rf"|(?P<name>pair|trips|triple|quads)(?: of (?:{_RANK}))?"
    rf"|(?P<count>two|three|four|five|[2-5]) (?:of )?(?:{_PLURAL}))\b"
)
_SIZES = {
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "pair": 2,
    "trips": 3,
    "triple": 3,
    "quads": 4,
}
_BY_GROUPS = {
    (5,): Category.FIVE_OF_A_KIND,
    (4,): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3,): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2,): Category.PAIR,
}


@lru_cache(maxsize=1024)
def claimed_categories(answer: str) -> set[Category]:
    """The categories that an answer can be taken to name. Empty if it names none."""
    text = " ".join(re.findall(r"[a-z0-9]+", answer.lower().replace("'s", "s")))
    for category, phrase in _PHRASES:
        if re.search(rf"\b(?:{phrase})\b", text):
            is_general = category is Category.STRAIGHT_FLUSH  # A royal flush is one too.
            return {category, Category.ROYAL_FLUSH} if is_general else {category}
    groups = list(_GROUP.finditer(text))
    # In "pair - two sixes", the count only repeats the name.
    named = Counter(_size(each["name"] or each["kind"]) for each in groups if not each["count"])
    counted = Counter(_size(each["count"]) for each in groups if each["count"])
    sizes = named + counted if "and" in text.split() else named | counted
    if sizes:
        by_groups = _BY_GROUPS.get(tuple(sorted(sizes.elements(), reverse=True)))
        return set() if by_groups is None else {by_groups}
    return {Category.NOTHING} if re.search(r"\bhigh(?:card)?\b", text) else set()


def _size(word: str) -> int:
    return _SIZES.get(word) or int(word)
