"""Which category a hand is said to have, in anyone's own words."""

import re
from collections import Counter
from functools import lru_cache

from ...cards.notation import NAMED_RANKS, RANK_OF, plain
from ...cards.ranking import Category

_RANK = "|".join([*NAMED_RANKS, "sixs", *(f"{rank}s?" for rank in RANK_OF)])
_PLURAL = "|".join(
    [*(name for name in NAMED_RANKS if name.endswith("s")), r"sixs|(?:\d+|[tjqka])s"]
)

# The first that matches decides, so that "full house - three kings" is no three of a kind.
_PHRASES = [
    (Category.ROYAL_FLUSH, "royal"),
    (Category.NOTHING, "(?:nothing|none)(?! else| but| wild)|no hand"),
    (Category.STRAIGHT_FLUSH, r"straight\b.*\bflush|flush\b.*\bstraight|straightflush"),
    (Category.STRAIGHT_FLUSH, "steel wheel"),
    (Category.FULL_HOUSE, "full ?house|full|boat"),
    (Category.FLUSH, "flush"),
    (Category.STRAIGHT, "straight|wheel|broadway|run|sequence"),
    (Category.TWO_PAIR, "(?<!triple )(?<!trip )(?<!of )(?:two|2|double) ?pairs?"),
]
_NOT_OF_THE_HAND = re.compile(
    r"\b(?:(?:no|not|not a|without a|less than a|not even a) (?:straight|flush|pairs?)"
    rf"|(?:(?:{_RANK}|one|no|zero|0|1) )?(?:are |is )?(?:wilds?|wildcards?|jokers?)"
    rf"(?: cards?| rank)?(?: is| are)?(?: (?:{_RANK})$)?"
    r"|(?:five|six|seven|[5-7]) cards?)\b"
)
_GROUP = re.compile(
    r"\b(?:(?P<kind>two|three|four|five|[2-5]) ?(?:of ?)?(?:a ?)?kind"
    rf"|(?P<name>pair|double|trips|trip|triple|triplet|set|quads|quad)(?: of (?:{_RANK}))?"
    rf"|(?P<count>two|three|four|five|[2-5]) (?:of (?:{_RANK})|(?:of )?(?:{_PLURAL})))\b"
)
SIZES = {
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "pair": 2,
    "double": 2,
    "trip": 3,
    "trips": 3,
    "triple": 3,
    "triplet": 3,
    "set": 3,
    "quad": 4,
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


def plain_words(answer: str) -> str:
    """In lower case, with one space between, and less what it says of wild cards and the like."""
    text = re.sub("['\u2019]", "", answer.lower())
    text = " ".join(re.findall(r"[a-z0-9]+", plain(text)))
    return " ".join(_NOT_OF_THE_HAND.sub("", text).split())


@lru_cache(maxsize=1024)
def claimed_categories(answer: str) -> set[Category]:
    """The categories that an answer can be taken to name. Empty if it names none."""
    text = plain_words(answer)
    if re.match(r"2 pair\b", text):  # The 2 may be a score.
        return {Category.PAIR, Category.TWO_PAIR}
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
    is_high = re.search(r"\bhigh(?:card)?\b", text)
    return {Category.NOTHING} if is_high or "no pair" in answer.lower().replace("-", " ") else set()


def _size(word: str) -> int:
    return SIZES.get(word) or int(word)
