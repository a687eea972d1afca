"""Players' hands at a showdown: checking them, and finding and naming the best of each."""

from collections.abc import Iterable
from typing import NamedTuple

from .card import ACE, SUITS, Card, CardError, Wild, deck_order, refusal
from .codes import hand_code
from .games import BOARD, HIGH, MOST_PLAYERS, NO_GAME, Game, Ranking
from .lowball import LOW_ACE, upside_down
from .notation import Cards, Dealer, check_count
from .ranking import FLUSHES, Category, best_suits, category_of, ranks_of
from .voice import omaha_hint, option
from .wording import name_hand, name_low


class Best(NamedTuple):
    """The best that a player has, by one ranking."""

    strength: int
    ranking: Ranking
    among: tuple[Card, ...]
    wild: Wild

    @property
    def packed(self) -> int:
        return self.strength if self.ranking == HIGH else upside_down(self.strength)

    @property
    def ranks(self) -> list[int]:
        return [ACE if rank == LOW_ACE else rank for rank in ranks_of(self.packed)]

    @property
    def category(self) -> str:
        category = category_of(self.packed)
        return "low" if self.ranking != HIGH and category is Category.NOTHING else category.words

    @property
    def suit(self) -> int | None:
        if category_of(self.packed) not in FLUSHES:
            return None
        return min(best_suits(hand_code(self.among, self.wild)))

    def name(self, suit: int | None) -> str:
        if self.ranking == HIGH:
            return name_hand(self.strength, suit)
        return name_low(category_of(self.packed), self.ranks, suit)

    def cards(self) -> list[Card]:
        """The five that play, the most telling first."""
        hand, suit, covers = sorted(self.among, key=deck_order), self.suit, self.wild.covers
        wilds = [card for card in hand if covers(card)]
        naturals = [card for card in hand if not covers(card) and suit in (None, card.suit)]
        playing = []
        for rank in self.ranks:
            card = next((card for card in naturals if card.rank == rank), None)
            card = card or self._wild_card_for(rank, wilds)
            (wilds if covers(card) else naturals).remove(card)
            playing.append(card)
        return playing

    def _wild_card_for(self, rank: int, wilds: list[Card]) -> Card:
        """The bug, which sorts last, takes an ace's place. That leaves the others for any rank."""
        return wilds[-1] if self.wild.is_bug and rank == ACE else wilds[0]

    def played_as(self) -> list[Card]:
        """The five that play, with each wild card turned into one that it could stand for."""
        cards = self.cards()
        played = [card for card in cards if not self.wild.covers(card)]
        for place, (card, rank) in enumerate(zip(cards, self.ranks, strict=True)):
            if self.wild.covers(card):
                played.insert(place, self._stand_in(card, rank, played))
        return played

    def _stand_in(self, wild: Card, rank: int, others: list[Card]) -> Card:
        if (suit := self.suit) is not None:
            return Card(rank, suit)

        def faults(card: Card) -> tuple[bool, bool, bool, bool]:
            is_flush = [each.suit for each in others] == [card.suit] * 4
            return card in others, is_flush, card != wild, card in self.among

        return min((Card(rank, suit) for suit in SUITS), key=faults)


def best_of(game: Game, hand: list[Card], board: list[Card], wild: Wild) -> list[Best]:
    """One for each of the game's rankings."""
    codes = {cards: hand_code(cards, wild) for cards in game.choices(hand, board)}
    return [
        max(
            (Best(ranking.of_code(code), ranking, cards, wild) for cards, code in codes.items()),
            key=lambda best: best.strength,
        )
        for ranking in game.rankings
    ]


def list_of_players(hands: Iterable[Cards]) -> list[Cards]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise CardError("the hands must be a list, with one hand for each player")
    hands = list(hands)
    if not 2 <= len(hands) <= MOST_PLAYERS:
        raise CardError(f"there must be 2 to {MOST_PLAYERS} hands, not {len(hands)}")
    return hands


def read_board(dealer: Dealer, board: Cards | None, game: Game) -> list[Card]:
    cards = dealer.read(board)
    if cards and not game.has_board:
        raise refusal("this game has no board", "For cards that are out, use the option dead.")
    if not game.is_loose:
        check_count(len(cards), 0, BOARD, "the board")
    return cards


def check_own_cards(game: Game, hand: list[Card], whose: str, fewest: int) -> None:
    """In a game with a board, a player has all their cards from the start."""
    try:
        check_count(len(hand), game.size if game.has_board else fewest, game.size, whose)
    except CardError as error:
        looks_like_omaha = len(hand) == 4 and game.size == 2
        raise error.with_hint(omaha_hint() if looks_like_omaha else None) from None


def check_showdown(game: Game, hands: list[list[Card]], board: list[Card]) -> None:
    """That each player has five cards to show."""
    for number, hand in enumerate(hands, 1):
        whose = f"player {number}'s hand" if hands[1:] else "a hand"
        if not game.is_loose:
            check_own_cards(game, hand, whose, 5)
        elif len(hand) == 4 and len(board) > 3:
            wanted = f"must have 5 to 7 cards, but has {len(hand + board)}"
            raise refusal(f"{whose} with the board {wanted}", omaha_hint())
        else:
            check_count(len(hand + board), 5, 7, whose + (" with the board" if board else ""))
    check_is_not_omaha(game, hands, board)
    if game.has_board and not game.is_loose:
        check_count(len(board), 3, BOARD, "the board")


def check_is_not_omaha(game: Game, hands: list[list[Card]], board: list[Card]) -> None:
    if game is NO_GAME and board and all(len(hand) == 4 for hand in hands):
        hint = f"{omaha_hint()} If any five may play, add {option('game', 'any-five')}."
        raise refusal("four cards and a board may be Omaha, or not", hint)
