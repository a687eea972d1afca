"""The value of a hand: its strength, its name and the five cards that play."""

from functools import lru_cache

from .card import Card, Wild, deck_order
from .codes import CARDS_SHIFT, card_code, hand_code
from .notation import CARD_OF, Cards, Dealer, Word, read_wild, words_of
from .ranking import best_suits, category_of, ranks_of, strength_of
from .wording import name_hand


class PokerValue:
    """What a hand is worth. The greater value wins, and equal values split the pot.

    `poker_value` makes one, and `str` gives its wording.
    Only the strength is worked out until more is asked for.
    """

    # `poker_value` fills these in itself, since an `__init__` would add a tenth to its time.
    __slots__ = ("_strength", "_wild", "_words")
    _strength: int
    _wild: Wild
    _words: tuple[Word, ...]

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
    if wild is None:
        rules, codes = _NOTHING_WILD
    elif type(wild) is str or type(wild) is int:
        rules, codes = _usual_spellings(wild)
    else:
        listed = wild if type(wild) is list else words_of(wild)
        rules, codes = _usual_spellings(tuple(map(str, listed)))
    code = 0
    try:
        for word in words:
            code += codes[word]
    except (KeyError, TypeError):
        code = 0
    if not 5 <= (code >> CARDS_SHIFT).bit_count() == len(words) <= 7:
        # A joker, a rarer spelling or a mistake: read the cards one by one.
        code = hand_code(Dealer().read_hand(words, 5, 7), rules)
    value = PokerValue()
    value._strength, value._wild, value._words = strength_of(code), rules, words
    return value


def poker_category(hand: Cards, wild: Cards | None = None) -> str:
    """The category of the best hand in 5 to 7 cards."""
    return poker_value(hand, wild).category


def best_hand(hand: Cards, wild: Cards | None = None) -> list[str]:
    """The five cards that play, the most telling first."""
    return list(poker_value(hand, wild).cards)


def flush_suit(code: int) -> int | None:
    """The suit of the best hand, if it is a flush of any sort."""
    return min(best_suits(code), default=None)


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


@lru_cache(maxsize=64)
def _usual_spellings(wild: Word | tuple[str, ...] | None) -> tuple[Wild, dict[Word, int]]:
    """The rules, and a look-up that goes straight from a card's text to its code."""
    rules = read_wild(wild)
    codes: dict[Word, int] = {}
    for text, card in CARD_OF.items():
        codes[text] = codes[text.upper()] = codes[text.capitalize()] = card_code(card, rules)
    return rules, codes


_NOTHING_WILD = _usual_spellings(None)
