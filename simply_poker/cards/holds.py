"""Video poker: which cards to hold."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

from .boards import strengths_after
from .card import JOKER, Card, CardError, Wild, refusal
from .codes import codes_of
from .notation import Cards, Dealer
from .pay_tables import Pays, PayTable
from .voice import option


def holds(
    hand: Cards, pays: Pays, *, wild: Cards | None = None, dead: Cards | None = None
) -> list[tuple[list[str], Fraction]]:
    """All 32 ways to hold cards from five, best first, each with its average pay."""
    table, dealer = PayTable(pays, wild), Dealer()
    cards = dealer.read_hand(hand, 5, 5)
    if table.name and cards.count(JOKER) > table.wild.jokers:
        raise CardError(f"{pays} is played with {'one' if table.wild.jokers else 'no'} joker")
    if (line := table.needs_a_wild_card) and table.wild == Wild() and JOKER not in cards:
        hint = f"Say what is, as in {option('wild', 'deuces')}, or leave that line out."
        raise refusal(f"the pay table has {line}, but nothing is wild", hint)
    dealer.read(dead)
    deck = codes_of(table.wild.deck_without(dealer.seen), table.wild)
    if len(deck) < len(cards):
        raise CardError(f"a draw may need 5 cards, but the deck is down to {len(deck)}")
    choices = (held for size in range(5, -1, -1) for held in combinations(cards, size))
    results = [(dealer.write(held), _average_pay(held, deck, table)) for held in choices]
    return sorted(results, key=lambda result: -result[1])


def _average_pay(held: tuple[Card, ...], deck: list[int], table: PayTable) -> Fraction:
    more, wilds = 5 - len(held), sum(map(table.wild.covers, held))
    ways_to_get: Counter[Fraction | int] = Counter()
    for drawn, tally in strengths_after(codes_of(held, table.wild), deck, more).items():
        for (strength,), ways in tally.items():
            ways_to_get[table.pay(strength, wilds + drawn)] += ways
    return Fraction(sum(pay * ways for pay, ways in ways_to_get.items()), comb(len(deck), more))


def best_hold(
    hand: Cards, pays: Pays, *, wild: Cards | None = None, dead: Cards | None = None
) -> list[str]:
    """The cards to hold, in the order dealt. Of equal holds, it is the one with the most cards."""
    return holds(hand, pays, wild=wild, dead=dead)[0][0]
