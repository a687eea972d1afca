"""Who wins, and with what."""

from collections.abc import Iterable

from .card import Card, CardError
from .codes import hand_code
from .notation import Cards, Dealer, check_count, read_wild
from .ranking import strength_of
from .value import flush_suit
from .wording import name_hand, name_kicker


def beats(hand: Cards, other: Cards, wild: Cards | None = None) -> bool:
    """Whether the first hand is strictly better."""
    return winners([hand, other], None, wild) == [1]


def winners(
    hands: Iterable[Cards], board: Cards | None = None, wild: Cards | None = None
) -> list[int]:
    """The players, counted from 1, who share the pot."""
    return _best_players([strength_of(code) for code in _codes(hands, board, wild)])


def showdown(hands: Iterable[Cards], board: Cards | None = None, wild: Cards | None = None) -> str:
    """Who wins and with what, in words."""
    codes = _codes(hands, board, wild)
    strengths = [strength_of(code) for code in codes]
    best, *beaten = sorted(set(strengths), reverse=True)
    players = _best_players(strengths)
    suits = [flush_suit(codes[player - 1]) for player in players]
    name = name_hand(best, min((suit for suit in suits if suit is not None), default=None))
    if beaten:
        name += name_kicker(best, beaten[0])
    *others, last = players
    if others:
        return f"players {' '.join(map(str, others))} and {last} split with {name}"
    return f"player {last} wins with {name}"


def read_players(dealer: Dealer, hands: Iterable[Cards]) -> list[list[Card]]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise CardError("the hands must be a list, with one hand for each player")
    hands = list(hands)
    if not 2 <= len(hands) <= 10:
        raise CardError(f"there must be 2 to 10 hands, not {len(hands)}")
    return [dealer.read(hand) for hand in hands]


def _codes(hands: Iterable[Cards], board: Cards | None, wild: Cards | None) -> list[int]:
    dealer, rules = Dealer(), read_wild(wild)
    players, shared = read_players(dealer, hands), dealer.read(board)
    for number, hand in enumerate(players, 1):
        what = f"player {number}'s hand" + (" with the board" if shared else "")
        check_count(len(hand + shared), 5, 7, what)
    return [hand_code(hand + shared, rules) for hand in players]


def _best_players(strengths: list[int]) -> list[int]:
    best = max(strengths)
    return [number for number, strength in enumerate(strengths, 1) if strength == best]
