"""Blackjack: reading a shoe, the total of a hand, and the chance of going bust."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from .card import ACE, JOKER, SUITS, Card, CardError, plural
from .notation import CARD_OF, RANK_OF, Cards, Word, plain, refuse, words_of

POINTS = range(1, 11)
"""What a card may be worth, with an ace as 1."""

_BARE_RANKS = RANK_OF | {"1": ACE}
_RANK = re.compile("10|[2-9tjqka]")
_TEN_VALUED = 4


def blackjack_total(hand: Cards) -> str:
    """Such as "hard 16", "soft 17", "blackjack" or "bust 23"."""
    cards = points_of(_held(hand))
    total, is_soft = total_of(sum(cards), 1 in cards)
    if is_natural(cards):
        return "blackjack"
    if total > 21:
        return f"bust {total}"
    return f"soft {total}" if is_soft else f"hard {total}"


def bust_chance(hand: Cards, seen: Cards, decks: int = 1, *, dead: Cards | None = None) -> Fraction:
    """The chance that one more card takes a blackjack hand past 21, aces counting 1.

    `seen` is every other card that is out of the deck. Bare ranks will do for either.
    """
    held = _held(hand)
    chances = _chances_without([*held, *cards_in(seen), *cards_in(dead)], decks)
    total = sum(points_of(held))
    return sum((chances[points] for points in POINTS if total + points > 21), Fraction(0))


def insurance_value(hand: Cards, *, decks: int = 1, dead: Cards | None = None) -> Fraction:
    """What a unit of insurance gains on average, against the dealer's ace. It pays 2 to 1."""
    return 3 * _chances_without([*cards_in(hand), "a", *cards_in(dead)], decks)[10] - 1


def cards_in(cards: Cards | None) -> list[Word]:
    """Bare ranks may be run together, as in A7 or 88. A total such as 16 is not taken apart."""
    words: list[Word] = []
    for word in words_of(cards):
        ranks = _RANK.findall(plain(word))
        could_be_a_total = re.fullmatch("2[3-9]", plain(word))
        is_joined = ranks[1:] and "".join(ranks) == plain(word) and not could_be_a_total
        words += ranks if is_joined else [word]
    return words


def total_of(hard: int, has_ace: bool) -> tuple[int, bool]:
    """The best total, and whether it counts an ace as 11."""
    return (hard + 10, True) if has_ace and hard <= 11 else (hard, False)


def is_natural(cards: Sequence[int]) -> bool:
    return sorted(cards) == [1, 10]


def points_of(cards: Cards) -> list[int]:
    return [1 if rank == ACE else min(rank, 10) for rank in map(_rank, cards_in(cards))]


def shoe_without(out: list[Word], decks: int) -> list[int]:
    """How many cards are left of each worth. A bare 10 is any card that is worth ten."""
    if not isinstance(decks, int) or decks < 1:
        raise CardError("the number of decks must be a whole number, 1 or more")
    gone, of_each = Counter(points_of(out)), decks * len(SUITS)
    _check_copies(out, decks)
    for rank, count in Counter(map(_rank, out)).items():
        if count > of_each and rank != 10:
            raise CardError(f"{count} {plural(rank)} are given, but there are only {of_each}")
    shoe = [0, *(of_each * (_TEN_VALUED if each == 10 else 1) - gone[each] for each in POINTS)]
    if shoe[10] < 0:
        most = of_each * _TEN_VALUED
        raise CardError(f"{gone[10]} cards worth ten are given, but there are only {most}")
    return shoe


def _held(hand: Cards) -> list[Word]:
    if not (held := cards_in(hand)):
        raise CardError("a hand must have at least 1 card, but has 0")
    return held


def _chances_without(out: list[Word], decks: int) -> list[Fraction]:
    """The chance that the next card has each worth."""
    shoe = shoe_without(out, decks)
    if not any(shoe):
        raise CardError("no cards are left to draw")
    return [Fraction(count, sum(shoe)) for count in shoe]


def _rank(word: Word) -> int:
    rank = _BARE_RANKS.get(plain(word)) or CARD_OF.get(plain(word), JOKER).rank
    if not rank:
        hint = "Give the cards, not their total: 10 6 for hard 16, or a 7 for soft 18. An ace is a."
        raise refuse(word, "a blackjack card or rank").with_hint(hint)
    return rank


def _check_copies(words: list[Word], decks: int) -> None:
    copies: Counter[Card] = Counter()
    for word in words:
        if card := CARD_OF.get(plain(word)):
            copies[card] += 1
            if copies[card] > decks:
                times = "twice" if decks == 1 else f"{decks + 1} times, with {decks} decks"
                raise CardError(f"the card {word} is given {times}")
