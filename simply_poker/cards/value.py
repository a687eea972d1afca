"""The value of a hand: its strength, its name and the five cards that play."""

from collections.abc import Callable
from functools import lru_cache

from .card import DECK, Card, Wild, deck_order
from .codes import CARDS_SHIFT, card_code, flush_suits, hand_code, suit_pattern
from .notation import SUIT_LETTERS, Cards, Dealer, Word, read_wild, words_of, write_rank
from .ranking import FLUSHES, category_of, flush_strength, ranks_of, strength_of
from .wording import name_hand


class PokerValue:
    """What a hand is worth. The greater value wins, and equal values split the pot.

    `str` gives its wording. Only the strength is worked out until more is asked for.
    """

    __slots__ = ("_strength", "_wild", "_words")

    def __init__(self, strength: int, words: tuple[Word, ...], wild: Wild) -> None:
        self._strength = strength
        self._words = words
        self._wild = wild

    @property
    def category(self) -> str:
        """Such as "full house"."""
        return category_of(self._strength).words

    @property
    def cards(self) -> tuple[str, ...]:
        """The five cards that play, the most telling first."""
        dealer = Dealer()
        return tuple(dealer.write(_cards_that_play(dealer.read(self._words), self._wild)))

    def __str__(self) -> str:
        code = hand_code(Dealer().read(self._words), self._wild)
        return name_hand(self._strength, flush_suit(code))

    def __repr__(self) -> str:
        return f"<PokerValue: {self}>"

    def __hash__(self) -> int:
        return self._strength

    def __eq__(self, other: object) -> bool:
        if isinstance(other, PokerValue):
            return self._strength == other._strength
        return NotImplemented

    def __lt__(self, other: "PokerValue") -> bool:
        if isinstance(other, PokerValue):
            return self._strength < other._strength
        return NotImplemented

    def __le__(self, other: "PokerValue") -> bool:
        if isinstance(other, PokerValue):
            return self._strength <= other._strength
        return NotImplemented


def poker_value(hand: Cards, wild: Cards | None = None) -> PokerValue:
    """The best hand in 5 to 7 cards."""
    words = tuple(hand) if type(hand) is list else tuple(words_of(hand))
    if not (wild is None or isinstance(wild, (str, int))):
        wild = tuple(map(str, words_of(wild)))
    rules, code_of = _usual_spellings(wild)
    try:
        code = sum(map(code_of, words))
        if 5 <= (code >> CARDS_SHIFT).bit_count() == len(words) <= 7:
            return PokerValue(strength_of(code), words, rules)
    except (KeyError, TypeError):
        pass
    # A joker, a rarer spelling or a mistake: read the cards one by one.
    code = hand_code(Dealer().read_hand(words, 5, 7), rules)
    return PokerValue(strength_of(code), words, rules)


def poker_category(hand: Cards, wild: Cards | None = None) -> str:
    """The category of the best hand in 5 to 7 cards."""
    return poker_value(hand, wild).category


def best_hand(hand: Cards, wild: Cards | None = None) -> list[str]:
    """The five cards that play, the most telling first."""
    return list(poker_value(hand, wild).cards)


def flush_suit(code: int) -> int | None:
    """The suit of the best hand, if it is a flush of any sort."""
    strength = strength_of(code)
    if category_of(strength) not in FLUSHES:
        return None
    return next(s for s in flush_suits(code) if flush_strength(suit_pattern(code, s)) == strength)


def _cards_that_play(hand: list[Card], wild: Wild) -> list[Card]:
    code = hand_code(hand, wild)
    suit = flush_suit(code)
    hand = sorted(hand, key=deck_order)
    wilds = [card for card in hand if wild.covers(card)]
    naturals = [card for card in hand if not wild.covers(card) and suit in (None, card.suit)]
    playing = []
    for rank in ranks_of(strength_of(code)):
        card = next((card for card in naturals if card.rank == rank), None) or wilds[0]
        (wilds if wild.covers(card) else naturals).remove(card)
        playing.append(card)
    return playing


@lru_cache(maxsize=64, typed=True)
def _usual_spellings(wild: Word | tuple[str, ...] | None) -> tuple[Wild, Callable[[Word], int]]:
    """The rules, and a look-up that goes straight from a card's text to its code."""
    rules = read_wild(wild)
    codes: dict[Word, int] = {}
    for card in DECK:
        suit, code = SUIT_LETTERS[card.suit], card_code(card, rules)
        for rank in ("10", "t") if card.rank == 10 else (str(write_rank(card.rank)),):
            for text in (rank + suit, suit + rank):
                codes |= dict.fromkeys((text, text.upper(), text.capitalize()), code)
    return rules, codes.__getitem__
