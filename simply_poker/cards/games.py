"""The games, as data: how many cards, which may play, and which rankings share the pot."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeVar

from .card import refusal
from .codes import PATTERN
from .lowball import ace_to_five, deuce_to_seven, eight_or_better
from .ranking import rank_strength, strength_of

T = TypeVar("T")
BOARD = 5
MOST_PLAYERS = 10


class Ranking(NamedTuple):
    """A way to find a hand's strength. The greater wins, and 0 does not qualify."""

    of_code: Callable[[int], int]
    of_pattern: Callable[[int], int]
    """Its strength if it has no flush."""


def _ace_to_five_of_code(code: int) -> int:
    return ace_to_five(code & PATTERN)


def _eight_or_better_of_code(code: int) -> int:
    return eight_or_better(code & PATTERN)


HIGH = Ranking(strength_of, rank_strength)
ACE_TO_FIVE = Ranking(_ace_to_five_of_code, ace_to_five)
EIGHT_OR_BETTER = Ranking(_eight_or_better_of_code, eight_or_better)
DEUCE_TO_SEVEN = Ranking(deuce_to_seven, deuce_to_seven)


class Game(NamedTuple):
    size: int
    """How many cards of their own the players end with."""
    rankings: tuple[Ranking, ...] = (HIGH,)
    has_board: bool = False
    from_hand: int | None = None
    """How many of a player's own cards must play. None if any five may."""
    is_loose: bool = False
    """Whether the hand and the board may have any sizes that make five to seven cards."""

    def choices(self, hand: Sequence[T], board: Sequence[T]) -> Iterator[tuple[T, ...]]:
        """The sets of cards in which a player may look for the best five."""
        if self.from_hand is None:
            return iter([(*hand, *board)])
        rest = [*combinations(board, 5 - self.from_hand)]
        return (own + more for own in combinations(hand, self.from_hand) for more in rest)

    def strengths(self, hand: Sequence[int], board: Sequence[int]) -> list[int]:
        """One for each ranking, from the cards' codes."""
        if self.from_hand is None:
            return [ranking.of_code(sum(hand) + sum(board)) for ranking in self.rankings]
        codes = [*map(sum, self.choices(hand, board))]
        return [max(map(ranking.of_code, codes)) for ranking in self.rankings]


_SPLIT = (HIGH, EIGHT_OR_BETTER)
GAMES = {
    "holdem": Game(2, has_board=True),
    "omaha": Game(4, has_board=True, from_hand=2),
    "omaha-hi-lo": Game(4, _SPLIT, has_board=True, from_hand=2),
    "stud": Game(7),
    "stud-hi-lo": Game(7, _SPLIT),
    "razz": Game(7, (ACE_TO_FIVE,)),
    "draw": Game(5),
    "ace-to-five": Game(5, (ACE_TO_FIVE,)),
    "deuce-to-seven": Game(5, (DEUCE_TO_SEVEN,)),
}
HOLDEM = GAMES["holdem"]
ANY_FIVE = Game(7, has_board=True, is_loose=True)
NO_GAME = ANY_FIVE._replace()
"""It is played as any-five, but a question that looks like Omaha must name its game."""


_OTHER_NAMES = {
    "holdem": "texas-holdem texas nlhe nlh",
    "omaha": "plo omaha-hi omaha-high pot-limit-omaha",
    "omaha-hi-lo": "omaha-8 plo-8 o-8 omaha-high-low omaha-eight-or-better omaha-8-or-better",
    "stud": "seven-card-stud 7-card-stud",
    "stud-hi-lo": "stud-8 stud-high-low seven-card-stud-hi-lo 7-card-stud-hi-lo",
    "draw": "five-card-draw 5-card-draw",
    "ace-to-five": "a-5 a-to-5 a-5-lowball california-lowball",
    "deuce-to-seven": "2-7 2-to-7 2-7-lowball kansas-city-lowball",
}


def _letters_of(name: object) -> str:
    return "".join(filter(str.isalnum, str(name).lower()))


_BY_ANY_NAME = {
    _letters_of(each): game
    for name, game in GAMES.items()
    for each in (name, *_OTHER_NAMES.get(name, "").split())
} | {"anyfive": ANY_FIVE}


def read_game(name: str | None, usual: Game = NO_GAME) -> Game:
    if name is None:
        return usual
    if (spelt := _letters_of(name)) not in _BY_ANY_NAME:
        raise refusal(f"there is no game called {name!s:.30}", f"The games are: {' '.join(GAMES)}")
    if usual is HOLDEM and _BY_ANY_NAME[spelt].is_loose:
        raise refusal("any-five does not say how the deal ends", "Name a game, such as holdem.")
    return _BY_ANY_NAME[spelt]
