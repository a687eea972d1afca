"""The value of a hand: its strength, its name and the five cards that play."""

from functools import lru_cache

from .card import Wild
from .codes import CARDS_SHIFT, FLUSH_BIAS, FLUSH_BITS, PATTERN, card_code, hand_code
from .games import HIGH, read_game
from .hands import Best, best_of, check_showdown, read_board
from .notation import CARD_OF, Cards, Dealer, Word, read_wild, words_of
from .ranking import category_of, rank_strength, strength_of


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
        return tuple(dealer.write(self._best(dealer).cards()))

    def _best(self, dealer: Dealer) -> Best:
        return Best(self._strength, HIGH, tuple(dealer.read(self._words)), self._wild)

    def __str__(self) -> str:
        best = self._best(Dealer())
        return best.name(best.suit)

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


class _ValueInAGame(PokerValue):
    """In a split game it goes by its high hand, and then by its low."""

    __slots__ = ("_bests", "_dealer")

    def __init__(self, hand: Cards, board: Cards | None, wild: Wild, game: str | None) -> None:
        rules, self._dealer = read_game(game), Dealer()
        cards = self._dealer.read(hand)
        check_showdown(rules, [cards], shared := read_board(self._dealer, board, rules))
        self._bests, self._strength = best_of(rules, cards, shared, wild), 0
        for best in self._bests:
            self._strength = self._strength << 32 | best.strength

    @property
    def category(self) -> str:
        return self._bests[0].category

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(self._dealer.write(self._bests[0].cards()))

    def __str__(self) -> str:
        return " and ".join(best.name(best.suit) for best in self._bests if best.strength)


def poker_value(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, game: str | None = None
) -> PokerValue:
    """The best hand in 5 to 7 cards, or by the rules of a game."""
    if board is not None or game is not None:
        return _ValueInAGame(hand, board, read_wild(wild), game)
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
    may_be_flush = code + FLUSH_BIAS & FLUSH_BITS
    value._strength = strength_of(code) if may_be_flush else rank_strength(code & PATTERN)
    value._wild, value._words = rules, words
    return value


def poker_category(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, game: str | None = None
) -> str:
    """The category of the best hand."""
    return poker_value(hand, wild, board=board, game=game).category


def best_hand(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, game: str | None = None
) -> list[str]:
    """The five cards that play, the most telling first."""
    return list(poker_value(hand, wild, board=board, game=game).cards)


@lru_cache(maxsize=64)
def _usual_spellings(wild: Word | tuple[str, ...] | None) -> tuple[Wild, dict[Word, int]]:
    """The rules, and a look-up that goes straight from a card's text to its code."""
    rules = read_wild(wild)
    codes: dict[Word, int] = {}
    for text, card in CARD_OF.items():
        codes[text] = codes[text.upper()] = codes[text.capitalize()] = card_code(card, rules)
    return rules, codes


_NOTHING_WILD = _usual_spellings(None)
