"""Whether the ranks and suits that an answer names are right.

Words are ambiguous: "three" is a count or a rank, "4s" is fours or a spade, and "a" is an ace or
nothing at all. A right solution must never fail for its wording, so an answer passes if any reading
of it is true. A wrong solution is lucky on some hands, but not on thousands.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from ...cards.card import ACE, RANK_NAMES, SUIT_NAMES, Card, Wild, plural
from ...cards.codes import hand_code
from ...cards.notation import CARD_OF, NAMED_RANKS, RANK_OF, SUIT_LETTERS
from ...cards.ranking import FLUSHES, Category, best_suits, category_of, ranks_of, strength_of
from .claims import SIZES, plain_words

_RANKS = RANK_OF | NAMED_RANKS | {str(rank): rank for rank in RANK_NAMES} | {"1": ACE}
_PLURALS = {f"{word}s": rank for word, rank in _RANKS.items() if word[-1] != "s"} | {"sixes": 6}
_COUNTS = SIZES | {"one": 1} | {str(count): count for count in range(1, 6)}
_SUITS = {word: n for n, name in enumerate(SUIT_NAMES) for word in (name, name[:-1])}
_SUIT_LETTERS = {letter: n for n, letter in enumerate(SUIT_LETTERS)}
_CATEGORY = re.compile(
    r"\b(?:(?<!triple )(?<!trip )(?:one|two|1|2) pairs?|\w+ (?:of )?(?:a )?kind)\b"
)
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
_MOST_WORDS, _MOST_READINGS = 60, 2000


class Truth:
    """What there is to say of a hand."""

    def __init__(self, hand: list[Card], wild: Wild) -> None:
        code = hand_code(hand, wild)
        self.cards = hand
        self.strength = strength_of(code)
        self.category = category_of(self.strength)
        self.five = ranks_of(self.strength)
        self.wilds = sum(map(wild.covers, hand))
        self.held = [card.rank for card in hand]
        self.groups = [rank for rank, count in Counter(self.five).items() if count > 1]
        self.suits = best_suits(code)


class Mention(NamedTuple):
    """One way to read a word."""

    rank: int = 0
    role: str = ""
    """"high", "low", "over", "under", "kicker", "group", "card", or "" if it does not say."""
    copies: int = 0
    """How many of the rank there are said to be."""
    suit: int | None = None


_NOTHING = Mention()


class Style(NamedTuple):
    """What a solution's answers for one category have in common."""

    always: frozenset[str]
    """Words that are in every one. A number among them may be a score, and no rank."""
    names_low_end: bool = False
    """Whether a straight goes by its lowest card."""


def style_of(answers: list[tuple[str, Truth]]) -> Style:
    words = [frozenset(_words(answer)) for answer, _ in answers]
    style = Style(frozenset.intersection(*words) if words else frozenset())
    if answers and answers[0][1].category in _STRAIGHTS:
        high, low = (
            sum(not mistake(answer, truth, each) for answer, truth in answers)
            for each in (style, style._replace(names_low_end=True))
        )
        return style._replace(names_low_end=low > high)
    return style


def what_it_names(answer: str, style: Style) -> set[str]:
    """Give those of "ranks" and "suits" that the answer surely mentions."""
    sure = [ways[0] for ways in _meanings(answer, style.always) if _NOTHING not in ways]
    ranks = {"ranks" for each in sure if each.rank and each.role != "card"}
    return ranks | {"suits" for each in sure if each.suit is not None}


def mistake(answer: str, truth: Truth, style: Style) -> str | None:
    """What is wrong with the likeliest reading, if none is right."""
    first, choices = None, []
    for ways in _meanings(answer, style.always):
        possible = [each for each in ways if not _wrong_in_itself(each, truth)]
        if not possible:
            return _wrong_in_itself(ways[0], truth)
        choices.append(possible)
    for reading in islice(product(*choices), _MOST_READINGS):
        if not (wrong := _left_out(reading, truth, style)):
            return None
        first = first or wrong
    return first


def _words(answer: str) -> list[str]:
    text = _CATEGORY.sub("group", plain_words(answer))
    return text.split()[:_MOST_WORDS]


@lru_cache(maxsize=1024)
def _meanings(answer: str, always: frozenset[str]) -> list[list[Mention]]:
    words = ["", "", "", *_words(answer), "", ""]
    found = (
        [*_meanings_of(words[at], words[at - 3 : at][::-1], words[at + 1 : at + 3], always)]
        for at in range(3, len(words) - 2)
    )
    return [ways for ways in found if ways and ways != [_NOTHING]]


def _meanings_of(
    word: str, before: list[str], after: list[str], always: frozenset[str]
) -> Iterator[Mention]:
    """The likeliest comes first. `before` has the nearest word first."""
    next_word = after[after[0] in ("of", "x")]
    if word in _SUITS:
        yield Mention(suit=_SUITS[word])
    elif word in _SUIT_LETTERS:
        yield Mention(role="letter", suit=_SUIT_LETTERS[word])
        if word == "s" and before[0] in _RANKS:
            yield _NOTHING
    if rank := _PLURALS.get(word) or _RANKS.get(word):
        role = _role(before, after)
        is_count = word in _COUNTS and (next_word in _RANKS or next_word in _PLURALS)
        if word in _PLURALS and not role:
            count = _COUNTS.get(before[before[0] in ("of", "x")], 0)
            yield Mention(rank, "group", count)
        elif not is_count or next_word in _RANKS or next_word in CARD_OF:
            suit = _SUITS.get(after[1]) if after[0] == "of" and not role else None
            yield Mention(rank, role, suit=suit)
        is_plain = not role and (word.isdigit() or word in _COUNTS)
        is_plain |= word.isdigit() and not before[0] and after[1] == "card"
        if is_count or (word in ("a", "as") and after[0]) or (word in always and is_plain):
            yield _NOTHING
    if (card := CARD_OF.get(word)) and card.rank:
        yield Mention(card.rank, "card", suit=card.suit)


def _role(before: list[str], after: list[str]) -> str:
    near = [word for word in before if word not in ("the", "a", "an", "of", "is", "card")][:1]
    if after[0] == "over" or (after[0] == "full" and after[1] != "house") or after[0] == "up":
        return "over"
    if before[0] == "over" or before[:2] == ["of", "full"]:
        return "under"
    if after[0] == "kicker" or near == ["kicker"]:
        return "kicker"
    if near == ["to"] and before[before.index("to") + 1 :][:1] in (["straight"], ["flush"]):
        return "high"
    if after[0] in ("high", "low"):
        return after[0]
    return near[0] if near in (["high"], ["low"]) and before[1] not in _RANKS else ""


def _wrong_in_itself(said: Mention, truth: Truth) -> str | None:
    rank, five, groups = said.rank, truth.five, truth.groups
    if said.suit is not None and not rank:
        suits = truth.suits or [card.suit for card in truth.cards]
        is_idle = said.role == "letter" and truth.category not in FLUSHES
        return None if is_idle or said.suit in suits else f"names {SUIT_NAMES[said.suit]}"
    if not rank:
        return None
    name, may_be_wild = RANK_NAMES[rank], truth.wilds and rank in five
    if said.suit is not None and Card(rank, said.suit) not in truth.cards and not may_be_wild:
        return f"names the {name} of {SUIT_NAMES[said.suit]}"
    kickers = [each for each in five if each not in groups]
    allowed = {
        "over": groups[:1] or five,
        "under": groups[1:] or five,
        "high": [five[0], max(five), *kickers[:1]] if groups else five[:1],
        "low": [five[-1], min(five)],  # In a wheel, the first of these is the ace.
        "kicker": [*kickers, *(each for each in truth.held if each not in groups)],
        "group": groups or five,
    }.get(said.role, [*five, *truth.held])
    if rank not in allowed:
        return {
            "over": f"puts the {plural(rank)} on top",
            "under": f"puts the {plural(rank)} underneath",
            "high": f"calls it {name} high",
            "low": f"calls it {name} low",
            "group": f"names {plural(rank)}",
        }.get(said.role, f"names the {name}")
    if said.copies and said.copies not in (five.count(rank), truth.held.count(rank)):
        return f"miscounts the {plural(rank)}"
    return None


def _left_out(reading: tuple[Mention, ...], truth: Truth, style: Style) -> str | None:
    """An answer may say little. But if it names a lesser rank, it must name the ones that count."""
    five, groups = truth.five, truth.groups
    named = {each.rank for each in reading}
    asides = ["card", "kicker", "low"]
    if groups:
        asides.append("high")
    main = {each.rank for each in reading if each.rank and each.role not in asides}
    wanted = five[:1] if main else []
    if truth.category in _STRAIGHTS and style.names_low_end and len(main) == 1:
        wanted = five[:1] if any(each.role == "high" for each in reading) else five[-1:]
    is_repeated = [each.role for each in reading].count("group") > 1
    if groups and (main - {five[0]} or is_repeated):
        wanted = [*groups]
    extras = main | {each.rank for each in reading if each.role == "kicker"}
    if extras - {*groups} and groups:
        wanted += [each for each in five if each not in groups][:1]
    missing = next((rank for rank in wanted if rank not in named), None)
    if missing is None:
        return None
    return f"leaves out the {plural(missing) if missing in groups else RANK_NAMES[missing]}"
