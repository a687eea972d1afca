"""What is legal but probably a slip gets its true answer, and a warning. From Python and Scheme."""

from copy import deepcopy

import pytest

from running import run
from simply_poker import (
    CardError,
    equity,
    hand_odds,
    holds,
    outs,
    percent,
    poker_value,
    showdown,
)

LOW, HIGH = poker_value("2h 3d 4c 5s 7h", game="2-7"), poker_value("2h 3d 4c 5s 7h")


@pytest.mark.parametrize(
    ("question", "code", "warning"),
    [
        (
            lambda: hand_odds("ah ad ks kc", 7, board="as 7h 2d"),
            "(hand-odds '(ah ad ks kc) 7 '(board as 7h 2d))",
            "looks like Omaha",
        ),
        (
            lambda: outs("ah ad ks kc", board="as 7h"),
            "(outs '(ah ad ks kc) '(board as 7h))",
            "looks like Omaha",
        ),
        (
            lambda: hand_odds("ah ad ks kc", 7, board="as 7h 2d", game="omaha"),
            "(hand-odds '(ah ad ks kc) 7 '(board as 7h 2d) '(game omaha))",
            "stops at the flop",
        ),
        (
            lambda: poker_value("ah ad ks kc 2h", "2s"),
            "(poker-value '(ah ad ks kc 2h) '(wild 2s))",
            "2s is one card",
        ),
        (
            lambda: hand_odds("ah ad", 5, wild="3s, 9s"),
            "(hand-odds '(ah ad) 5 '(wild 3s 9s))",
            "3s is one card",
        ),
        (
            lambda: equity(["ah kh", "qs qd"], "qh 7h 2c", "4h"),
            "(equity '((ah kh) (qs qd)) '(qh 7h 2c) '(4h))",
            "4h is taken to be dead",
        ),
        (
            lambda: showdown(["ah kc", "ad qc"], "as 9s 4h 8d", "qh"),
            "(showdown '((ah kc) (ad qc)) '(as 9s 4h 8d) '(qh))",
            "qh is taken to be wild",
        ),
        (
            lambda: holds("ah kh qh jh 2c", {"wild royal": 25}),
            "(holds '(ah kh qh jh 2c) '((wild royal 25)))",
            "nothing is wild",
        ),
        (
            lambda: equity(["ah ad", "76s+"], "2c 3c 9d jh"),
            """(equity '((ah ad) "76s+") '(2c 3c 9d jh))""",
            "in 76s+ adds nothing",
        ),
    ],
    ids=range(9),
)
def test_a_warning(question, code, warning):
    for _ in range(2):  # No cache may swallow it.
        with pytest.warns(UserWarning) as caught:
            question()
        assert [(warning in str(each.message), each.filename) for each in caught] == [
            (True, __file__)
        ]
        assert warning in run(code).partition("\n")[0].partition("warning: ")[2]


def test_what_is_said_plainly_gets_none():
    assert poker_value("ah ad ks kc 2h", "2's").category == "full house"
    for wild in "s2", "2s 2h", "js jh", "one-eyed jacks":
        poker_value("ah ad ks kc 2h", wild)
    equity(["ah kh", "AQs+"], "qh 7h 2c 3d", dead="4h")
    assert poker_value("ah kh", board="qh 7h 2c", game="holdem") == poker_value(["AhKh", "Qh7h2c"])
    assert HIGH < poker_value("ah kh", board="qh 7h 2c", game="holdem") > HIGH


@pytest.mark.parametrize("operator", ["<", "<=", ">", ">=", "==", "!="])
def test_values_from_different_games(operator):
    for code in f"LOW {operator} HIGH", f"HIGH {operator} LOW":
        with pytest.warns(UserWarning, match="rank hands differently"):
            eval(code)


def test_more_slips_from_scheme():
    assert "every 2 are taken to be wild" in run("(outs '(ah kh qh jh) '(jokers 2))")
    assert "4h is taken to be dead" in run("(equity '((ah kh) (qs qd)) '(qh7h2c) '(4h))")
    assert "has no option pot" in run("(equity '((ah kh) (qs qd)) '(qh 7h 2c) '(pot 100))")
    assert "25 is not a blackjack card" in run("(blackjack-total 25)")
    assert "error" not in run(
        "(hand-odds '(ah kh qh jh) '(size 5)) (bust-chance '(10 6) '(seen 10 10))"
    )


def test_a_value_can_be_copied():
    assert str(deepcopy(poker_value("kh kd", board="3c 4d 9s"))) == "pair of kings"


def test_errors_speak_python():
    with pytest.raises(CardError) as caught:
        equity(["ah ad", "random", "random"])
    assert "samples=100000" in caught.value.hint
    assert "(samples 100000)" in run("(equity '((ah ad) random random))")
    with pytest.raises(CardError, match="percent takes one chance"):
        percent([0.5, 0.5])


@pytest.mark.parametrize(
    ("name", "usual"),
    [("PLO", "omaha"), ("omaha8", "omaha-hi-lo"), ("omaha hi/lo", "omaha-hi-lo")],
)
def test_other_names_for_games(name, usual):
    cards = {"hand": "ah 2c kd ks", "board": "4h 5d 8c kh js"}
    assert str(poker_value(**cards, game=name)) == str(poker_value(**cards, game=usual))
    assert poker_value("2h 3d 4c 5s 7h 7d 9c", game="Seven-Card Stud").category == "pair"
