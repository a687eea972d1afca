"""A deal that is not over: what is known, and what each player may come to hold."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from .card import Card, CardError, refusal
from .codes import codes_of
from .games import BOARD, HOLDEM, read_game
from .hands import check_own_cards, list_of_players, read_board
from .notation import Cards, Dealer, is_card, read_wild, words_of
from .ranges import is_part, is_random, is_range, parts_of, read_range
from .voice import omaha_hint, option


class Player(NamedTuple):
    known: list[int]
    """The codes of the cards that the player has."""
    size: int
    """How many more the player gets."""
    range: list[tuple[int, ...]] | None = None
    """What those may be, by their places in the deck. None if they may be any."""


class Deal:
    def __init__(
        self,
        hands: Iterable[Cards],
        board: Cards | None,
        dead: Cards | None,
        wild: Cards | None,
        game: str | None,
    ) -> None:
        dealer, self._wild = Dealer(), read_wild(wild)
        self.game = read_game(game, HOLDEM)
        given = [*map(_tidied, list_of_players(hands))]
        if game is None and all(map(_may_be_omaha, given)):
            hint = f"{omaha_hint()} For ranges, add {option('game', 'holdem')}."
            raise refusal("each hand may be four cards, or a range of two hands", hint)
        known = [self._read_hand(dealer, hand, number) for number, hand in enumerate(given, 1)]
        self.board = self._codes(read_board(dealer, board, self.game))
        dealer.read(dead)
        self._cards = self._wild.deck_without(dealer.seen)
        self.deck = self._codes(self._cards)
        self.to_come = BOARD - len(self.board) if self.game.has_board else 0
        self.players = [
            Player(self._codes(cards), self.game.size - len(cards))
            if cards is not None
            else self._read_range(parts_of(hand), number)
            for number, (hand, cards) in enumerate(zip(given, known, strict=True), 1)
        ]
        needed = self.to_come + sum(player.size for player in self.players)
        if needed > len(self.deck):
            what = "the board" if needed == self.to_come else "the deal"
            raise CardError(f"{what} needs {needed} more, but the deck is down to {len(self.deck)}")

    def holdings(self, player: Player) -> Iterator[tuple[int, ...]]:
        if player.range is None:
            return combinations(range(len(self.deck)), player.size)
        return iter(player.range)

    def count(self, player: Player) -> int:
        return comb(len(self.deck), player.size) if player.range is None else len(player.range)

    def _codes(self, cards: list[Card]) -> list[int]:
        return codes_of(cards, self._wild)

    def _read_hand(self, dealer: Dealer, hand: Cards, number: int) -> list[Card] | None:
        """None for a range."""
        is_plain = isinstance(hand, list) and all(map(is_card, hand))
        if not is_plain and is_range(parts := parts_of(hand)):
            if self.game is HOLDEM:
                return None
            if is_random(parts) or all(map(is_part, parts)):
                hint = "A hand of stud or draw may have any number of its cards, even none."
                raise refusal("a range is only for hold'em", None if self.game.has_board else hint)
        check_own_cards(self.game, cards := dealer.read(hand), f"player {number}'s hand", 0)
        return cards

    def _read_range(self, parts: list[str], number: int) -> Player:
        if is_random(parts):
            return Player([], self.game.size)
        places = {card: place for place, card in enumerate(self._cards)}
        left = [each for each in read_range(parts) if each <= places.keys()]
        if not left:
            raise CardError(f"the known cards leave nothing of player {number}'s range")
        holdings = sorted(tuple(sorted(places[card] for card in each)) for each in left)
        return Player([], self.game.size, holdings)


def _may_be_omaha(hand: Cards) -> bool:
    """Such as AhKh QsQd."""
    is_two_words = isinstance(hand, str) and re.fullmatch(r"\w{4,6} \w{4,6}", hand)
    return bool(is_two_words) and len(words_of(hand)) == 4


def _tidied(hand: Cards) -> Cards:
    """A list whose words have cards run together, as in AhKh, is taken as one text."""
    if isinstance(hand, str):
        return hand
    if all(map(is_card, words := words_of(hand))):
        return words
    text = " ".join(map(str, words))
    return text if all(map(is_card, words_of(text))) else words
