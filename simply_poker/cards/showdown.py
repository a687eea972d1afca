"""Who wins, and with what."""

from collections.abc import Iterable
from fractions import Fraction

from .card import Card, Wild, refusal
from .codes import codes_of
from .games import HOLDEM, Game, read_game
from .hands import Best, best_of, check_own_cards, check_showdown, list_of_players, read_board
from .notation import Cards, Dealer, check_count, read_wild
from .pots import POT, Outcome, chips_of, outcome_of
from .unnamed import with_named_cards
from .wording import name_kicker, name_ranks


@with_named_cards
def beats(
    hand: Cards,
    other: Cards,
    wild: Cards | None = None,
    *,
    board: Cards | None = None,
    game: str | None = None,
) -> bool:
    """Whether the first hand would take more of the pot. The two may have cards in common."""
    rules, hands = read_game(game), []
    shared = read_board(Dealer(), board, rules)
    for each in hand, other:
        (dealer := Dealer()).seen += shared
        hands.append(dealer.read(each))
    check_showdown(rules, hands, shared)
    outcome = _outcome(rules, hands, shared, read_wild(wild))
    return sum(outcome[0::2]) > sum(outcome[1::2])


@with_named_cards
def pot_shares(
    hands: Iterable[Cards],
    board: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
) -> list[Fraction]:
    """Each player's fraction of the pot."""
    rules, players, shared = _read_showdown(hands, board, game)
    chips = chips_of(_outcome(rules, players, shared, read_wild(wild)), len(players))
    return [Fraction(each, POT) for each in chips]


@with_named_cards
def winners(
    hands: Iterable[Cards],
    board: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
) -> list[int]:
    """The players, counted from 1, who have a share of the pot."""
    rules, players, shared = _read_showdown(hands, board, game)
    outcome, count = _outcome(rules, players, shared, read_wild(wild)), len(players)
    return [player + 1 for player in range(count) if any(outcome[player::count])]


@with_named_cards
def showdown(
    hands: Iterable[Cards],
    board: Cards | None = None,
    wild: Cards | None = None,
    *,
    game: str | None = None,
) -> str:
    """Who wins and with what, in words."""
    rules, players, shared = _read_showdown(hands, board, game)
    wilds = read_wild(wild)
    bests = [best_of(rules, hand, shared, wilds) for hand in players]
    high, *low = zip(*bests, strict=True)
    if not low:
        return _announce(high, "")
    if not any(each.strength for each in low[0]):
        return _announce(high, "") + " and there is no low"
    return f"{_announce(high, 'the high ')} and {_announce(low[0], 'the low ')}"


def winning_cards(
    hands: Iterable[Cards],
    board: Cards,
    *,
    dead: Cards | None = None,
    wild: Cards | None = None,
    game: str | None = None,
) -> list[str]:
    """The next cards of the board that would put the first player alone in front."""
    dealer, rules, wilds = Dealer(), read_game(game, HOLDEM), read_wild(wild)
    if not rules.has_board:
        raise refusal("this game has no board", "For the chance of winning, use equity.")
    players = [dealer.read(hand) for hand in list_of_players(hands)]
    for number, hand in enumerate(players, 1):
        check_own_cards(rules, hand, f"player {number}'s hand", 0)
    shared = dealer.read(board)
    check_count(len(shared), 3, 4, "the board")
    dealer.read(dead)

    def wins(card: Card) -> bool:
        first, *others = chips_of(_outcome(rules, players, [*shared, card], wilds), len(players))
        return first > max(others)

    return dealer.write(filter(wins, wilds.deck_without(dealer.seen)))


def _read_showdown(
    hands: Iterable[Cards], board: Cards | None, game: str | None
) -> tuple[Game, list[list[Card]], list[Card]]:
    dealer, rules = Dealer(), read_game(game)
    players = [dealer.read(hand) for hand in list_of_players(hands)]
    check_showdown(rules, players, shared := read_board(dealer, board, rules))
    return rules, players, shared


def _outcome(game: Game, hands: list[list[Card]], board: list[Card], wild: Wild) -> Outcome:
    shared, *codes = [codes_of(cards, wild) for cards in (board, *hands)]
    return outcome_of(game.strengths(hand, shared) for hand in codes)


def _announce(hands: tuple[Best, ...], what: str) -> str:
    best, *beaten = sorted(hands, key=lambda each: -each.strength)
    players = [number for number, each in enumerate(hands, 1) if each.strength == best.strength]
    suits = [hands[player - 1].suit for player in players]
    name = best.name(min((suit for suit in suits if suit is not None), default=None))
    runner_up = next((each for each in beaten if 0 < each.strength < best.strength), None)
    if runner_up and runner_up.name(None) == best.name(None):
        name += name_kicker(best.ranks, runner_up.ranks)
    if best.category == "low":
        name = name_ranks(best.ranks, "-")
    *others, last = players
    if others:
        return f"players {' '.join(map(str, others))} and {last} split {what}with {name}"
    return f"player {last} wins {what}with {name}"
