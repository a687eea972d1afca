"""Video poker's tables. The returns are from Wizard of Odds and Slot Advisor.

Their further digits, and the holds, were enumerated by a program apart from this one.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from simply_poker import CardError, holds
from simply_poker.cards.card import JOKER
from simply_poker.cards.codes import codes_of, wilds_in
from simply_poker.cards.pay_tables import PayTable
from simply_poker.cards.ranking import strength_of

HOLDS = """
bonus | Ah Ad As 7c 7d | ah ad as 7c 7d | 8
bonus | 9d 9c 10s Js Qd | 9d 9c | 4397/5405
bonus | 2h 2d 2s 2c 9d | 2h 2d 2s 2c 9d | 40
double-bonus | Ah Ad As 7c 7d | ah ad as | 10934/1081
double-bonus | 5h 6d 7s 9c 2d | 5h 6d 7s 9c | 20/47
double-bonus | Kh Kd Qh Jh 4c | kh qh jh | 1661/1081
double-double-bonus | Ah Ad As Ac 9d | ah ad as ac | 10400/47
double-double-bonus | Ah Ad 8s 8c 3d | ah ad | 31066/16215
double-double-bonus | 2h 2d 2s Ac 9d | 2h 2d 2s | 8061/1081
joker-poker | Ah Kh Qh Jh 9h | ah kh qh jh | 475/24
joker-poker | joker 2h 6d 9s Qc | joker 6d | 25621/17296
joker-poker | joker 5h 6h 7h 8d | joker 5h 6h 7h | 287/48
"""


@pytest.mark.parametrize("row", HOLDS.strip().split("\n"))
def test_the_best_hold(row):
    pays, dealt, hold, average = row.split(" | ")
    assert holds(dealt, pays)[0] == (hold.split(), Fraction(average))


@pytest.mark.parametrize(
    ("line", "fits", "misses"),
    [
        ("4 of a kind", "9 2", None),
        ("four-aces", "a 9", "k 9"),
        ("four fours", "4 9", "a 4"),
        ("four 2s-4s", "3 9", "5 9"),
        ("Four 2s, 3s or 4s", "4 9", "a 9"),
        ("four 5s through kings", "10 2", "a 2"),
        ("four 2's/3's/4's kicker A/2/3/4", "2 a", "2 5"),
        ("four twos with a-4", "2 3", "2 k"),
        ("four kings with a queen", "k q", "k a"),
        ("four 2s with an ace kicker", "2 a", "2 3"),
    ],
)
def test_lines_for_four_of_a_kind(line, fits, misses):
    def pay(ranks):
        four, kicker = ranks.split()
        hand = [*(suit + four for suit in "shdc"), "s" + kicker]
        return next(pay for held, pay in holds(hand, {line: 7}) if len(held) == 5)

    assert pay(fits) == 7 and not (misses and pay(misses))


@pytest.mark.parametrize("rank", ["4", "j", "q", "k"])
def test_an_a_before_a_short_rank_may_be_an_ace_so_it_is_refused(rank):
    with pytest.raises(CardError, match="may or may not be an ace"):
        holds("2h 2d 2s 2c ah", {f"four 2s with a {rank}": 7})


def test_too_many_jokers():
    for pays, error in ("bonus", "no joker"), ("joker poker", "one joker"):
        with pytest.raises(CardError, match=f"is played with {error}"):
            holds("joker joker 2h 3h 4h", pays)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pays", "percent"),
    [
        ("bonus", 99.165973),
        ("double-bonus", 100.172522),
        ("double-double-bonus", 98.980783),
        ("joker-poker", 100.646297),
    ],
)
def test_what_a_table_returns(pays, percent):
    """`holds` would take hours over every deal, so this counts by inclusion and exclusion."""
    table = PayTable(pays, None)
    cards = table.wild.deck_without([])
    codes = codes_of(cards, table.wild)
    # For each set of cards, this is the pay of all the hands that hold it.
    totals = [
        {
            sum(hand): table.pay(strength_of(sum(hand)), wilds_in(sum(hand)))
            for hand in combinations(codes, 5)
        }
    ]
    for size in range(5, 0, -1):
        smaller = defaultdict(int)
        for hand in combinations(codes, size):
            if pay := totals[-1][code := sum(hand)]:
                for card in hand:
                    smaller[code - card] += pay
        totals.append(Counter({code: pay // (6 - size) for code, pay in smaller.items()}))
    alike = defaultdict(list)
    for hand in combinations(range(len(cards)), 5):
        suits = [0] * 4
        for place in hand:
            suits[cards[place].suit] += 0 if cards[place] == JOKER else 1 << cards[place].rank
        entry = alike[tuple(sorted(suits))]
        entry[:] = hand, entry[1] + 1 if entry else 1
    whole = 0
    for hand, times in alike.values():
        held = [sum(codes[hand[n]] for n in range(5) if mask >> n & 1) for mask in range(32)]
        sums = [totals[5 - mask.bit_count()][code] for mask, code in enumerate(held)]
        for bit in 1, 2, 4, 8, 16:  # Leave out the hands in which a discard comes back.
            sums = [pay if mask & bit else pay - sums[mask | bit] for mask, pay in enumerate(sums)]
        ways = [comb(len(cards) - 5, 5 - mask.bit_count()) for mask in range(32)]
        whole += times * max(pay / draws for pay, draws in zip(sums, ways, strict=True))
    assert 100 * whole / comb(len(cards), 5) == pytest.approx(percent, abs=1e-6)
