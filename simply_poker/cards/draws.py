"""The deck, and what one more card from it could do."""

import random
from operator import gt

from .card import ACE, Card, CardError, Wild
from .codes import hand_code
from .games import BOARD, HIGH, read_game
from .hands import Best, best_of, check_is_not_omaha, check_own_cards, read_board
from .notation import Cards, Dealer, check_count, read_wild
from .ranking import Category, category_of, ranks_of
from .unnamed import with_named_cards

MOST_JOKERS = 52
_NO_LOW = -len(Category)


def deck(*, dead: Cards | None = None, jokers: int = 0) -> list[str]:
    """The 52 cards, less any dead: highest rank first, then spades, hearts, diamonds, clubs.

    Any jokers come last.
    """
    if type(jokers) is not int or not 0 <= jokers <= MOST_JOKERS:
        raise CardError(f"a deck may have 0 to {MOST_JOKERS} jokers")
    dealer = Dealer()
    return dealer.write(Wild(jokers=jokers).deck_without(dealer.read(dead)))


def generator(rng: random.Random | int | None) -> random.Random:
    """A number is a seed. With nothing, it follows `random.seed`."""
    if isinstance(rng, random.Random):
        return rng
    if rng is not None and not isinstance(rng, int):
        raise CardError("rng must be a random.Random, or a whole number for its seed")
    return random.Random(random.random() if rng is None else rng)


def shuffle(cards: Cards, *, rng: random.Random | int | None = None) -> list[str]:
    """The cards in a random order. They may be those of several decks."""
    dealer = Dealer(is_one_deck=False)
    words = dealer.write(dealer.read(cards))
    return generator(rng).sample(words, len(words))


def deal(
    n: int, *, dead: Cards | None = None, jokers: int = 0, rng: random.Random | int | None = None
) -> list[str]:
    """This many random cards from one deck."""
    cards = deck(dead=dead, jokers=jokers)
    if not isinstance(n, int) or not 0 <= n <= len(cards):
        raise CardError(f"{'this' if dead else 'a'} deck can deal 0 to {len(cards)} cards")
    return generator(rng).sample(cards, n)


@with_named_cards
def best_cards(
    hand: Cards,
    wild: Cards | None = None,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str | None = None,
) -> list[str]:
    """Every card of the deck that best completes 4 to 6 cards, or a hand of some game.

    In a split game they go by the high hand, and then by the low.
    """
    draws = _Draws(hand, wild, board, dead, game).each()
    strengths = [[best.strength for best in bests] for _, bests in draws]
    if not draws:
        raise CardError("no cards are left to draw")
    most = max(strengths)
    return [card for (card, _), each in zip(draws, strengths, strict=True) if each == most]


@with_named_cards
def best_card(
    hand: Cards,
    wild: Cards | None = None,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str | None = None,
) -> str:
    """The first of the best cards."""
    return best_cards(hand, wild=wild, board=board, dead=dead, game=game)[0]


@with_named_cards
def outs(
    hand: Cards,
    wild: Cards | None = None,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str | None = None,
) -> list[str]:
    """The cards that lift a hand into a better category, or that make a low or lower its top."""
    draws = _Draws(hand, wild, board, dead, game)
    now = draws.classes_now()
    return [card for card, bests in draws.each() if any(map(gt, map(_class_of, bests), now))]


def _class_of(best: Best) -> int:
    """Give what an out must improve: a high hand's category, or a low's category and top card."""
    if best.ranking is HIGH:
        return category_of(best.strength)
    if not best.strength:
        return _NO_LOW
    category = category_of(best.packed)
    return -category if category is not Category.NOTHING else ACE - ranks_of(best.packed)[0]


class _Draws:
    """In a game with a board, it is the board that gets the next card."""

    def __init__(
        self,
        hand: Cards,
        wild: Cards | None,
        board: Cards | None,
        dead: Cards | None,
        game: str | None,
    ) -> None:
        self._dealer, self._wild, self._game = Dealer(), read_wild(wild), read_game(game)
        self._hand = self._dealer.read(hand)
        self._board = read_board(self._dealer, board, self._game)
        self._dealer.read(dead)
        if self._game.is_loose:
            whose = "a hand with the board" if self._board else "a hand"
            check_count(len(self._hand + self._board), 4, 6, whose)
            check_is_not_omaha(self._game, [self._hand], self._board)
        elif self._game.has_board:
            check_own_cards(self._game, self._hand, "a hand", 0)
            check_count(len(self._board), 3 if self._game.from_hand else 2, BOARD - 1, "the board")
        else:
            check_count(len(self._hand), 4, self._game.size - 1, "a hand that draws")

    def each(self) -> list[tuple[str, list[Best]]]:
        """Give each card that is left, with the best hands that it makes."""
        left = self._wild.deck_without(self._dealer.seen)
        bests = (self._bests([card]) for card in left)
        return [*zip(self._dealer.write(left), bests, strict=True)]

    def classes_now(self) -> list[int]:
        """Four cards are no low yet, so an out must make one with no pair, straight or flush."""
        if len(self._hand + self._board) >= 5:
            return [*map(_class_of, self._bests([]))]
        high = category_of(HIGH.of_code(hand_code(self._hand + self._board, self._wild)))
        return [high if ranking is HIGH else -Category.PAIR for ranking in self._game.rankings]

    def _bests(self, more: list[Card]) -> list[Best]:
        return best_of(self._game, self._hand, self._board + more, self._wild)
