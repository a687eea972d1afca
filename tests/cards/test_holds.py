"""Video poker, against trying every draw."""

import random
from fractions import Fraction
from itertools import combinations

import pytest

import brute_force
from brute_force import CATEGORIES, deck_without
from simply_poker import CardError, best_hold, holds


@pytest.mark.parametrize(
    ("pays", "dealt", "hold", "value"),
    [
        ("jacks-or-better", "Ah Kh Qh Jh 9h", "ah kh qh jh", "866/47"),
        ("jacks-or-better", "Ks Qs Js Kd 4c", "ks kd", "24915/16215"),
        ("jacks-or-better", "2c 4d 7h 9s Tc", "", "550200/1533939"),
        ("deuces-wild", "2c 2d 2h 9s 9d", "2c 2d 2h", "16277/1081"),
        ("deuces-wild", "2c 5d 9h Js Kc", "2c", "183970/178365"),
    ],
)
def test_figures_from_another_solver(pays, dealt, hold, value):
    assert holds(dealt, pays)[0] == (hold.split(), Fraction(value))
    assert best_hold(dealt, pays) == hold.split()


@pytest.mark.filterwarnings("ignore:the pay table has five of a kind")
@pytest.mark.parametrize(
    "wild", [[], ["2"], ["joker"], ["bug"], ["joker", "joker", "k"]], ids=" ".join
)
def test_every_hold_under_any_pay_table(wild):
    rng = random.Random(5)
    for _ in range(3):
        pays = {name: Fraction(rng.randint(-2, 99), 2) for name in rng.sample(CATEGORIES, 9)}
        cards = sorted(deck_without([], wild), key=lambda c: rng.random() - (c[0] in "hj") / 2)
        hand, live, wanted = cards[:5], cards[5:14], []
        for held in (each for size in range(6) for each in combinations(hand, size)):
            draws = [*combinations(live, 5 - len(held))]
            total = sum(pays.get(brute_force.category(held + draw, wild), 0) for draw in draws)
            wanted.append(([*held], Fraction(total) / len(draws)))
        answer = holds(hand, pays, wild=wild, dead=cards[14:])
        assert sorted(answer) == sorted(wanted)
        assert [value for _, value in answer] == sorted((v for _, v in wanted), reverse=True)


def test_a_special_line_comes_first():
    pays = {"royal flush": 800, "wild royal": 25}
    assert (["ah", "kh", "qh", "jh", "2h"], 25) in holds("ah kh qh jh 2h", pays, wild=2)


@pytest.mark.parametrize(
    ("pays", "wild", "error"),
    [
        ("bogus", None, "no pay table called bogus"),
        ("jacks-or-better", 2, "says for itself what is wild"),
        ({"flsh": 6}, None, "flsh is not a line of a pay table"),
        ([("flush", 6), ("Flush", 5)], None, "has flush twice"),
        ({"flush": "six"}, None, "must be a number"),
        ({"four deuces": 200}, "2 joker", "only where just deuces"),
        ({"four 3s with a 2": 1}, None, "may or may not be an ace"),
        ({"four aces with 2 to": 1}, None, "is not a line"),
    ],
)
def test_mistakes_are_named(pays, wild, error):
    with pytest.raises(CardError, match=error):
        holds("ah kh qh jh 9h", pays, wild=wild)
