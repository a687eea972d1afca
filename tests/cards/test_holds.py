"""Video poker, against trying every draw."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import brute_force
from brute_force import CATEGORIES, deck_without
from simply_poker import CardError, best_hold, deck, holds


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


def pay_for(cards, pays, wild):
    """Every line that the hand's ranks and suits fit is tried."""
    own = brute_force.category(cards, wild)
    counts = sorted(Counter(brute_force.score(cards, wild)[1:]).values(), reverse=True)
    fits = {
        own: True,
        "pair": counts[0] >= 2,
        "two pair": counts[1:2] == [2],
        "three of a kind": counts[0] >= 3,
        "four of a kind": counts[0] >= 4,
    }
    if own in ("straight flush", "royal flush"):
        fits |= {"straight": True, "flush": True, "straight flush": True}
    if pays.get(own, 1) <= 0:
        return pays[own]
    return max((pay for line, pay in pays.items() if fits.get(line)), default=0)


@pytest.mark.parametrize(
    "wild", [[], ["2"], ["joker"], ["bug"], ["joker", "joker", "k"]], ids=" ".join
)
def test_every_hold_under_any_pay_table(wild):
    rng, lines = random.Random(5), CATEGORIES if wild else CATEGORIES[:-1]
    for _ in range(3):
        pays = {name: Fraction(rng.randint(-2, 99), 2) for name in rng.sample(lines, 7)}
        cards = sorted(deck_without([], wild), key=lambda c: rng.random() - (c[0] in "hj") / 2)
        hand, live, wanted = cards[:5], cards[5:14], []
        for held in (each for size in range(6) for each in combinations(hand, size)):
            draws = [*combinations(live, 5 - len(held))]
            total = sum(pay_for(held + draw, pays, wild) for draw in draws)
            wanted.append(([*held], Fraction(total) / len(draws)))
        answer = holds(hand, pays, wild=wild, dead=cards[14:])
        assert sorted(answer) == sorted(wanted)
        assert [value for _, value in answer] == sorted((v for _, v in wanted), reverse=True)


@pytest.mark.parametrize(
    ("hand", "pays", "wild", "pay"),
    [
        ("ah kh qh jh th", {"straight flush": 50, "flush": 6}, None, 50),
        ("ah kh qh jh th", {"straight flush": 50, "royal flush": 0}, None, 0),
        ("2h 2d 2c kh kd", {"jacks or better": 1}, None, 1),
        ("2h 2d 2c 9h kd", {"jacks or better": 1}, None, 0),
        ("2h 2d 2c 2s ah", {"four deuces with an ace": 400, "four deuces": 200}, 2, 400),
        ("2h 2d 2c 2s kh", {"four deuces with an ace": 400, "four deuces": 200}, 2, 200),
        ("2h 2d ac as ah", {"four deuces with an ace": 400, "five aces": 80}, 2, 80),
        ("2h 2d 4c 4s 4h", {"five 3s to 5s": 40, "five of a kind": 20}, 2, 40),
        ("3h 3d 3c kh kd", "9/6 Jacks or Better", None, 9),
        ("3h 3d 3c kh kd", "8/5 JoB", None, 8),
        ("ah ad ac as 2d", "DDB", None, 400),
    ],
)
def test_a_hand_earns_the_best_line_that_it_fits(hand, pays, wild, pay):
    few_left = [card for card in deck_without([], []) if card[1:] in "5678"]
    dead = [card for card in deck(dead=hand) if card[-1] + card[:-1] not in few_left]
    assert next(v for held, v in holds(hand, pays, wild=wild, dead=dead) if len(held) == 5) == pay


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
        ({"four deuces": 200}, "2 joker", "cannot be made of wild cards"),
        ({"four 3s with a 2": 1}, None, "may or may not be an ace"),
        ({"four aces with 2 to": 1}, None, "is not a line"),
    ],
)
def test_mistakes_are_named(pays, wild, error):
    with pytest.raises(CardError, match=error):
        holds("ah kh qh jh 9h", pays, wild=wild)
