"""A question that has two meanings is refused, with a way to ask each."""

from copy import deepcopy
from random import Random

import pytest

from running import run
from simply_poker import CardError, deal, deck, equity, outs, percent, poker_value, shuffle

LOW, HIGH = poker_value("2h 3d 4c 5s 7h", game="2-7"), poker_value("2h 3d 4c 5s 7h")


@pytest.mark.parametrize(
    ("question", "ways"),
    [
        ("(hand-odds '(ah ad ks kc) 7 '(board as 7h 2d) {})", ["", "'(game any-five)"]),
        ("(outs '(ah ad ks kc) '(board as 7h) {})", ["", "'(game any-five)"]),
        ("(winners '((ah kh qh jh) (9c 9d 3s 4s)) '(2h 5c 9s) {})", ["", "'(game omaha)"]),
        ("(poker-value '(ah ad ks kc 2h) '(wild {}))", ["2s", "2's", "s2"]),
        ("(equity '((ah kh) (qs qd)) '(qh 7h 2c) {})", ["'(4h)", "'(dead 4h)", "'(wild 4h)"]),
        ("(showdown '((ah kc) (ad qc)) '(as 9s 4h 8d) {})", ["'(qh)", "'(wild qh)"]),
        ("(outs '(ah kh qh jh) {})", ["'(jokers 2)", "'(wild joker joker)", "'(wild jokers 2)"]),
        ("(holds '(ah kh qh jh 2c) '((wild royal 25)) {})", ["", "'(wild deuces)"]),
        ("""(equity '((ah ad) "{}") '(2c 3c 9d jh))""", ["76s+", "76s", "aks-76s"]),
        ("(equity '((AhKh 2c3c) (QsQd JsJd)) '(qh 7h 9c) {})", ["", "'(game holdem)"]),
        ("(best-play '({}) 10)", ["16", "10 6"]),
        ("(best-play '({}) 10)", ["soft 18", "a 7"]),
        ("(poker-value '(ah ad ks kc {}))", ["JK", "joker"]),
    ],
)
def test_the_hint_shows_what_to_write(question, ways):
    unclear, *clear = ways
    hint = run(question.format(unclear)).partition("\nhint: ")[2]
    for way in clear:
        assert way in hint
        assert "error" not in run(question.format(way))


def test_python_must_name_its_cards_too():
    with pytest.raises(CardError) as caught:
        equity(["ah kh", "qs qd"], "qh 7h 2c", "4h")
    assert 'dead="4h" or wild="4h"' in caught.value.hint
    assert outs("ah kh 7h 2c", "deuces") == outs("ah kh 7h 2c", wild="2h 2d 2c s2")


def test_a_shoe_can_be_shuffled_and_a_number_is_a_seed():
    assert sorted(shuffle(deck() * 6)) == sorted(deck() * 6)
    assert deal(5, rng=42) == deal(5, rng=Random(42))


def test_what_is_said_plainly_is_answered():
    assert poker_value("ah ad ks kc 2h", "2's").category == "full house"
    for wild in "s2", "2s 2h", "js jh", "one-eyed jacks":
        poker_value("ah ad ks kc 2h", wild)
    equity(["ah kh", "AQs+"], "qh 7h 2c 3d", dead="4h")
    assert poker_value("ah kh", board="qh 7h 2c", game="holdem") == poker_value(["AhKh", "Qh7h2c"])
    assert HIGH < poker_value("ah kh", board="qh 7h 2c", game="holdem") > HIGH


@pytest.mark.parametrize("operator", ["<", "<=", ">", ">=", "==", "!="])
def test_values_from_different_games(operator):
    for code in f"LOW {operator} HIGH", f"HIGH {operator} LOW":
        with pytest.raises(CardError, match="rank hands differently"):
            eval(code)


def test_more_slips_from_scheme():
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
