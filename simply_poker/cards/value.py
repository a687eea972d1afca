"""The value of a hand: its strength, its name and the five cards that play."""

from functools import lru_cache
from typing import TypeVar

from .card import Card, CardError, Wild, refusal
from .codes import CARDS_SHIFT, FLUSH_BIAS, FLUSH_BITS, PATTERN, card_code, hand_code
from .games import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH, Ranking, read_game
from .hands import Best, best_of, check_showdown, read_board
from .notation import CARD_OF, Cards, Dealer, Word, read_wild, words_of, write_rank
from .ranking import category_of, rank_strength, strength_of
from .voice import option

T = TypeVar("T")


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
        dealer, bests = self._read()
        return tuple(dealer.write(bests[0].cards()))

    @property
    def ranks(self) -> tuple[Word, ...]:
        """The ranks that those cards play as, each written as `card_rank` gives it."""
        return tuple(map(write_rank, self._read()[1][0].ranks))

    @property
    def low(self) -> "PokerValue | None":
        """The low hand. It is None if the game has none, or if this hand does not qualify."""
        dealer, (*_, best) = self._read()
        return _ValueInAGame(dealer, [best]) if best.ranking != HIGH and best.strength else None

    def _read(self) -> tuple[Dealer, list[Best]]:
        """Give the best hand by each ranking, and a dealer who writes cards as they were given."""
        dealer = Dealer()
        return dealer, [Best(self._strength, HIGH, tuple(dealer.read(self._words)), self._wild)]

    def __str__(self) -> str:
        return " and ".join(best.name(best.suit) for best in self._read()[1] if best.strength)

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

    def __init__(self, dealer: Dealer, bests: list[Best]) -> None:
        self._dealer, self._bests, self._strength = dealer, bests, 0
        for best in bests:
            self._strength = self._strength << 32 | best.strength

    @property
    def category(self) -> str:
        return self._bests[0].category

    def _read(self) -> tuple[Dealer, list[Best]]:
        return self._dealer, self._bests

    # Python asks a subclass first, so two plain values pay nothing for this check.
    def __eq__(self, other: object) -> bool:
        return super().__eq__(self._comparable(other))

    def __lt__(self, other: PokerValue) -> bool:
        return super().__lt__(self._comparable(other))

    def __le__(self, other: PokerValue) -> bool:
        return super().__le__(self._comparable(other))

    def __gt__(self, other: PokerValue) -> bool:
        return not self <= other

    def __ge__(self, other: PokerValue) -> bool:
        return not self < other

    __hash__ = PokerValue.__hash__

    def _comparable(self, other: T) -> T:
        if isinstance(other, PokerValue) and _rankings_of(self) != _rankings_of(other):
            hint = "Give both hands the same game."
            raise refusal("these values are from games that rank hands differently", hint)
        return other


def _rankings_of(value: PokerValue) -> list[Ranking]:
    """An eight-or-better low is an ace-to-five low too."""
    rankings = [best.ranking for best in value._read()[1]]
    return [ACE_TO_FIVE if each == EIGHT_OR_BETTER else each for each in rankings]


def _value_in_a_game(hand: Cards, board: Cards | None, wild: Wild, game: str | None) -> PokerValue:
    rules, dealer = read_game(game), Dealer()
    cards = dealer.read(hand)
    check_showdown(rules, [cards], shared := read_board(dealer, board, rules))
    return _ValueInAGame(dealer, best_of(rules, cards, shared, wild))


def poker_value(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, game: str | None = None
) -> PokerValue:
    """The best hand in 5 to 7 cards, or by the rules of a game."""
    if board is not None or game is not None:
        return _value_in_a_game(hand, board, read_wild(wild), game)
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
        try:
            code = hand_code(Dealer().read_hand(words, 5, 7), rules)
        except CardError as error:
            if wild and len(words) < 5:
                error.with_hint(f"A board needs its name, as in {option('board', 'qh 7h 2c')}.")
            raise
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


def played_as(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, game: str | None = None
) -> list[str]:
    """Like `best_hand`, but each wild card is replaced by the card that it stands for."""
    dealer, bests = poker_value(hand, wild, board=board, game=game)._read()
    return dealer.write(bests[0].played_as())


def stand_ins(value: PokerValue) -> list[tuple[Card, Card]]:
    """Give each wild card that plays, with the card that it stands for."""
    _, [best, *_] = value._read()
    pairs = zip(best.cards(), best.played_as(), strict=True)
    return [(card, other) for card, other in pairs if best.wild.covers(card)]


@lru_cache(maxsize=64)
def _usual_spellings(
    wild: Word | tuple[str, ...] | None,
) -> tuple[Wild, dict[Word, int]]:
    """Give the rules, and a look-up straight from a card's text to its code."""
    rules = read_wild(wild)
    codes: dict[Word, int] = {}
    for text, card in CARD_OF.items():
        codes[text] = codes[text.upper()] = codes[text.capitalize()] = card_code(card, rules)
    return rules, codes


_NOTHING_WILD = _usual_spellings(None)
