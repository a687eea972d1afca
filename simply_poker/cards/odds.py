"""Exact chances: of making each hand, and of winning a pot."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import floor, lcm

from .card import CardError
from .codes import hand_code
from .counting import Progress, count_draws
from .notation import Cards, Dealer, check_count, read_wild
from .ranking import Category, category_of
from .showdown import read_players


def hand_odds(
    hand: Cards, size: int, wild: Cards | None = None, *, progress: Progress | None = None
) -> dict[str, Fraction]:
    """The chance of each possible category, best first, once the hand is drawn up to `size`."""
    if not isinstance(size, int) or not 5 <= size <= 7:
        raise CardError("the size to draw up to must be 5, 6 or 7")
    rules = read_wild(wild)
    held = Dealer().read_hand(hand, 0, size)
    deck = rules.deck_without(held)
    tally = count_draws([hand_code(held, rules)], deck, size - len(held), rules, progress)
    counts: Counter[Category] = Counter()
    for (strength,), ways in tally.items():
        counts[category_of(strength)] += ways
    return {c.words: Fraction(counts[c], counts.total()) for c in sorted(counts, reverse=True)}


def equity(
    hands: Iterable[Cards],
    board: Cards | None = None,
    dead: Cards | None = None,
    wild: Cards | None = None,
    *,
    progress: Progress | None = None,
) -> list[Fraction]:
    """Each hold'em player's share of the pot, over every possible board."""
    dealer, rules = Dealer(), read_wild(wild)
    players = read_players(dealer, hands)
    for number, hand in enumerate(players, 1):
        check_count(len(hand), 2, 2, f"player {number}'s hand")
    shared = dealer.read_hand(board or (), 0, 5, "the board")
    dealer.read(dead)
    deck, to_come = rules.deck_without(dealer.seen), 5 - len(shared)
    if len(deck) < to_come:
        raise CardError(f"the board needs {to_come} more, but the deck is down to {len(deck)}")

    codes = [hand_code(hand + shared, rules) for hand in players]
    pot = lcm(*range(1, len(players) + 1))  # Any split of this is a whole number.
    shares = [0] * len(players)
    for strengths, ways in count_draws(codes, deck, to_come, rules, progress).items():
        best = max(strengths)
        share = ways * pot // strengths.count(best)
        for player, strength in enumerate(strengths):
            if strength == best:
                shares[player] += share
    return [Fraction(share, sum(shares)) for share in shares]


def percent(chance: Fraction | float) -> float:
    """A chance as a percentage, to two decimal places."""
    return floor(Fraction(chance) * 10_000 + Fraction(1, 2)) / 100
