"""Tallies every way that a deal can end, by whichever method is the quicker for it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice, product
from math import comb, prod

from .boards import Boards, Progress, winners_by_board
from .card import refusal
from .deals import Deal, Player
from .games import HOLDEM
from .overlaps import Holding, count_deals, seconds_to_count
from .pots import Tally, outcome_of
from .ranking import strength_of
from .voice import option

MOST_SECONDS = 60
_MOST_DEALS = 200_000
"""So many can be grouped for `Boards` in a moment."""
_MOST_HOLDINGS = 600_000
"""So many fit in a few hundred megabytes."""
_SECONDS_A_HAND = 2.5e-6
_BATCH = 50_000


def count_outcomes(deal: Deal, progress: Progress | None) -> Tally:
    counts = [deal.count(player) for player in deal.players]
    if deal.game is HOLDEM and deal.to_come <= 1 and not any(each.size for each in deal.players):
        return _card_by_card(deal)
    if not deal.game.has_board and sum(player.size > 0 for player in deal.players) <= 1:
        _check_time(max(counts) * _SECONDS_A_HAND)
        return _with_one_drawing(deal, progress)
    seconds = _seconds_by_holdings(deal, counts)
    is_small = deal.to_come and prod(counts) <= _MOST_DEALS
    if is_small and (boards := _planned(deal, min(seconds, MOST_SECONDS))):
        return sum(boards.tallies(progress).values(), Counter())
    _check_time(seconds)
    return _by_holdings(deal, progress)


def _check_time(seconds: float) -> None:
    if seconds > MOST_SECONDS:
        hint = f"To estimate it from random deals, add the option {option('samples', 100000)}."
        raise refusal("an exact answer would take over a minute", hint)


def _card_by_card(deal: Deal) -> Tally:
    """With at most one card to come, any planning would take longer than this."""
    draws = deal.deck if deal.to_come else [0]
    starts = [sum(player.known + deal.board) for player in deal.players]
    columns = [[strength_of(start + draw) for draw in draws] for start in starts]
    return Counter(zip(*winners_by_board(columns), strict=True))


def _planned(deal: Deal, most_seconds: float) -> Boards | None:
    """None as soon as it is clear that it would take too long."""
    known = [code for player in deal.players for code in player.known]
    boards = Boards(deal.game, sum(deal.board), deal.deck + known, deal.to_come)
    choices = [
        [
            (sum(player.known) + sum(deal.deck[n] for n in places), sum(1 << n for n in places))
            for places in deal.holdings(player)
        ]
        for player in deal.players
    ]
    cards = sum(player.size for player in deal.players)
    for choice in product(*choices):
        hands, masks = zip(*choice, strict=True)
        if sum(masks).bit_count() == cards:
            boards.add(hands)
            if boards.seconds > most_seconds:
                return None
    return boards


def _seconds_by_holdings(deal: Deal, counts: list[int]) -> float:
    if sum(counts) > _MOST_HOLDINGS:
        return float("inf")
    choices = len([*deal.game.choices(range(deal.game.size), range(5))])
    scoring = sum(counts) * _SECONDS_A_HAND * (1 + choices / 4) * len(deal.game.rankings)
    counting = seconds_to_count(counts, [player.size for player in deal.players])
    return comb(len(deal.deck), deal.to_come) * (scoring + counting * len(deal.game.rankings) ** 2)


def _by_holdings(deal: Deal, progress: Progress | None) -> Tally:
    tally: Tally = Counter()
    rounds = comb(len(deal.deck), deal.to_come)
    for done, drawn in enumerate(combinations(range(len(deal.deck)), deal.to_come)):
        players = [[*_scored(deal, player, drawn)] for player in deal.players]
        for fraction in count_deals(players, tally):
            if progress:
                progress((done + fraction) / rounds)
    return tally


def _scored(deal: Deal, player: Player, drawn: tuple[int, ...]) -> Iterator[Holding]:
    deck, strengths = deal.deck, deal.game.strengths
    bits = [1 << place for place in range(len(deck))]
    board, used = deal.board + [deck[place] for place in drawn], sum(bits[n] for n in drawn)
    for places in deal.holdings(player):
        cards = tuple([bits[place] for place in places])
        if not (mask := sum(cards)) & used:
            yield Holding(strengths(player.known + [deck[n] for n in places], board), cards, mask)


def _with_one_drawing(deal: Deal, progress: Progress | None) -> Tally:
    """This keeps no holdings, so there may be millions."""
    drawer, game = max(deal.players, key=lambda player: player.size), deal.game
    start, results = sum(drawer.known), Counter[tuple[int, ...]]()
    draws, total = map(sum, combinations(deal.deck, drawer.size)), deal.count(drawer)
    while codes := [start + draw for draw in islice(draws, _BATCH)]:
        results.update(zip(*(map(each.of_code, codes) for each in game.rankings), strict=True))
        if progress:
            progress(results.total() / total)
    others = [None if each is drawer else game.strengths(each.known, []) for each in deal.players]
    tally: Tally = Counter()
    for strengths, ways in results.items():
        tally[outcome_of(each or strengths for each in others)] += ways
    return tally
