"""Blackjack's rules. The figures agree with Eric Farmer's analyzer, and WinByMath for insurance."""

from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from running import mostly_slow
from simply_poker import (
    CardError,
    best_play,
    blackjack_total,
    house_edge,
    insurance_value,
    play_values,
)

HANDS = [*combinations_with_replacement(range(10, 0, -1), 2)]
RULES = {
    "usual": {},
    "surrender": {"surrender": "late"},
    "no double": {"double_after_split": False},
    "6 to 5": {"blackjack_pays": Fraction(6, 5)},
    "all three": {"surrender": "late", "double_after_split": "no", "blackjack_pays": "6:5"},
}
EDGES = {
    (1, "S17"): [-0.154063, -0.176111, -0.024791, 1.240710, 1.347934],
    (1, "H17"): [0.036905, -0.001105, 0.168410, 1.431678, 1.525173],
    (6, "S17"): [0.456885, 0.384282, 0.578794, 1.816574, 1.865881],
    (6, "H17"): [0.668951, 0.580635, 0.793231, 2.028640, 2.064547],
}


@mostly_slow("table", EDGES)
def test_the_house_edge(table):
    (decks, dealer), seen = table, []
    edges = [
        100 * house_edge(decks=decks, dealer=dealer, progress=seen.append, **rules)
        for rules in RULES.values()
    ]
    assert edges == pytest.approx(EDGES[decks, dealer], abs=1e-6)
    assert seen[0] == 0 and 0.99 < max(seen) < 1


@pytest.mark.slow
@pytest.mark.parametrize("dealer", ["S17", "H17"])
def test_the_cells_that_the_rules_change(dealer):
    def cells(play, **rules):
        everywhere = ((hand, up) for up in range(1, 11) for hand in HANDS)
        return {
            each for each in everywhere if best_play(*each, decks=6, dealer=dealer, **rules) == play
        }

    sixteen, fifteen = [(10, 6), (9, 7)], [(10, 5), (9, 6)]
    ace = sixteen if dealer == "S17" else [(10, 7), (9, 8), (8, 8), (8, 7), *sixteen, *fifteen]
    hands = {9: sixteen, 10: sixteen + fifteen, 1: ace}
    for may_double in True, False:
        wanted = {(hand, up) for up in hands for hand in hands[up]}
        assert cells("surrender", surrender="late", double_after_split=may_double) == wanted
    lost = [(2, 2), (2, 3), (3, 2), (3, 3), (4, 5), (4, 6), (6, 2)]
    assert cells("hit", double_after_split=False) - cells("hit") == {((n, n), up) for n, up in lost}


def test_surrender_is_for_the_first_two_cards():
    values = play_values("8 7", 10, decks=6, surrender="late")
    assert [*values.items()][:2] == [
        ("hit", pytest.approx(-0.49976, abs=5e-6)),
        ("surrender", -0.5),
    ]
    assert "surrender" not in {
        **play_values("8 4 4", 10, surrender="late"),
        **play_values("T6", 10),
    }


def test_insurance():
    assert [insurance_value([], decks=n) for n in (1, 6)] == [Fraction(-1, 17), Fraction(-23, 311)]
    assert insurance_value("10 6", decks=6) == Fraction(-8, 103)
    assert insurance_value("2 3", dead="4 5") == Fraction(3 * 16, 47) - 1


def test_ranks_may_be_run_together():
    totals = ["soft 18", "hard 16", "hard 16", "blackjack", "hard 20"]
    assert [*map(blackjack_total, ["A7", 88, "106", "A10", "KQ"])] == totals


@pytest.mark.parametrize(
    ("hand", "rules", "error"),
    [
        (16, {}, "16 is not a blackjack card"),
        (88, {"surrender": "early"}, "early is no rule for surrender"),
        (88, {"double_after_split": "maybe"}, "maybe is no rule for doubling"),
        (88, {"blackjack_pays": "5/6"}, "5/6 is not what a blackjack could pay"),
        (88, {"blackjack_pays": "6:0"}, "6:0 is not what a blackjack could pay"),
    ],
)
def test_mistakes_are_named(hand, rules, error):
    with pytest.raises(CardError, match=error):
        best_play(hand, 10, **rules)
