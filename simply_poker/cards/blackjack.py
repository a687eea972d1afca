"""The chance of going bust."""

from collections import Counter
from fractions import Fraction

from .card import ACE, DECK, JOKER, RANKS, SUITS, Card, CardError, plural
from .notation import CARD_OF, RANK_OF, Cards, Word, plain, refuse, words_of

_BARE_RANKS = RANK_OF | {"1": ACE}


def bust_chance(hand: Cards, seen: Cards, decks: int = 1) -> Fraction:
    """The chance that one more card takes a blackjack hand past 21, aces counting 1.

    `seen` is every other card that is out of the deck. Bare ranks will do for either.
    """
    if not isinstance(decks, int) or decks < 1:
        raise CardError("the number of decks must be a whole number, 1 or more")
    held = words_of(hand)
    if not held:
        raise CardError("a hand must have at least 1 card, but has 0")
    out = held + words_of(seen)
    ranks = [_rank(word) for word in out]
    _check_copies(out, decks)

    gone, of_each = Counter(ranks), decks * len(SUITS)
    for rank, count in gone.items():
        if count > of_each:
            raise CardError(f"{count} {plural(rank)} are given, but there are only {of_each}")
    left = decks * len(DECK) - len(out)
    if not left:
        raise CardError("no cards are left to draw")
    total = sum(map(_points, ranks[: len(held)]))
    return Fraction(sum(of_each - gone[r] for r in RANKS if total + _points(r) > 21), left)


def _points(rank: int) -> int:
    return 1 if rank == ACE else min(rank, 10)


def _rank(word: Word) -> int:
    rank = _BARE_RANKS.get(plain(word)) or CARD_OF.get(plain(word), JOKER).rank
    if not rank:
        raise refuse(word, "a blackjack card or rank")
    return rank


def _check_copies(words: list[Word], decks: int) -> None:
    copies: Counter[Card] = Counter()
    for word in words:
        if card := CARD_OF.get(plain(word)):
            copies[card] += 1
            if copies[card] > decks:
                times = "twice" if decks == 1 else f"{decks + 1} times, with {decks} decks"
                raise CardError(f"the card {word} is given {times}")
