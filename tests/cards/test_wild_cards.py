"""The bug, and what wild cards stand for.

The seven-card counts are those of Gambling Planet's table for pai gow, with its straight flushes
split. They and the five-card counts were also enumerated by a program apart from this one.
"""

import pickle
import random
from math import comb

import pytest

import brute_force
from brute_force import CATEGORIES, RANKS, deck_without
from simply_poker import CardError, deal, deck, hand_odds, played_as, poker_value

COUNTS = {
    5: [1, 24, 180, 828, 4_368, 7_804, 20_532, 63_360, 138_600, 1_215_024, 1_418_964],
    7: [
        *(1_128, 26_132, 184_832, 307_472, 4_188_528, 6_172_088, 11_236_028),
        *(7_470_676, 35_553_816, 64_221_960, 24_780_420),
    ],
}


@pytest.mark.parametrize("size", COUNTS)
def test_how_many_hands_there_are_with_the_bug(size):
    odds = hand_odds([], size, "bug")
    assert [odds[name] * comb(53, size) for name in reversed(CATEGORIES)] == COUNTS[size]


@pytest.mark.parametrize(
    ("cards", "category", "ranks"),
    [
        ("Kh Kd 7c 2s", "pair", "k k a 7 2"),
        ("Ah Ad Ac As", "five of a kind", "a a a a a"),
        ("Ah Kh 7h 2h", "flush", "a k q 7 2"),
        ("Ah Kd Kc Qs Qd 3c", "two pair", "a a k k q"),
        ("9h 9d 9c 10s Js Qd", "straight", "k q j 10 9"),
        ("Kh Kd Kc 7s 7d 2c", "full house", "k k k 7 7"),
    ],
)
def test_what_the_bug_makes(cards, category, ranks):
    value = poker_value(f"joker {cards}", "bug")
    assert (value.category, " ".join(map(str, value.ranks))) == (category, ranks)


def hands(wild, sizes):
    """Jokers, aces and hearts come often."""
    rng = random.Random(" ".join(wild))
    for _ in range(400):
        luck = {"j": 0.8, "h": 0.1}
        cards = sorted(
            deck_without([], wild),
            key=lambda card: rng.random() - luck.get(card[0], 0) - (card[1:] in ("a", *wild)) / 6,
        )
        yield rng.sample(cards[: (size := rng.choice(sizes))], size)


@pytest.mark.parametrize(
    "wild", [["bug"], ["bug", "bug"], ["bug", "2"], ["joker", "9"]], ids=" ".join
)
def test_values_and_stand_ins_agree_with_trying_every_card(wild):
    for hand in hands(wild, [5, 6, 7]):
        value, best = poker_value(hand, wild), brute_force.score(hand, wild)
        played = played_as(hand, wild)
        assert value.category == CATEGORIES[best[0]], hand
        assert [RANKS[str(rank)] for rank in value.ranks] == [
            rank % 13 + 13 if rank == 1 else rank for rank in best[1:]
        ]
        assert brute_force.score(played) == brute_force.score(value.cards, wild) == best, hand
        assert len(set(played)) == 5 or value.category == "five of a kind"
        for card, stand_in in zip(value.cards, played, strict=True):
            assert card == stand_in or brute_force.is_wild(card, wild)
            if card == "joker" and "bug" in wild and stand_in[1:] != "a":
                assert value.category.endswith(("straight", "flush")), hand


@pytest.mark.parametrize("game", ["ace-to-five", "deuce-to-seven"])
def test_stand_ins_in_a_low(game):
    for hand in hands(wild := ["bug", "k"], [5]):
        assert poker_value(played_as(hand, wild, game=game), game=game) == poker_value(
            hand, wild, game=game
        )
    assert played_as("joker 2h 3h 4h 7h", game="2-7") == ["7h", "5s", "4h", "3h", "2h"]
    assert poker_value("joker Ah 2d 4c 7s", "bug", game="a-5").ranks == (7, 4, 3, 2, "a")


def test_the_low_half():
    value = poker_value("ah 2c kd ks", board="4h 5d 8c kh js", game="omaha8")
    assert (str(value.low), value.low.cards) == ("low - 8 5 4 2 a", ("8c", "5d", "4h", "2c", "ah"))
    assert value.ranks == ("k", "k", "k", "j", 8)
    assert value.low < poker_value("ah 2c 3d 4s 7h", game="razz").low
    assert poker_value("ah 9c kd ks", board="4h 5d 8c kh js", game="omaha8").low is None
    assert poker_value("ah 2c 3d 4s 7h").low is None


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (None, "ace-high flush - hearts"),
        ("ace-to-five", "low - 7 4 3 2 a"),
        ("stud-hi-lo", "ace-high flush - hearts and low - 7 4 3 2 a"),
    ],
)
def test_a_value_can_be_sent_to_another_process(game, words):
    value = poker_value("ah 2h 3h 4h 7h", game=game)
    copy = pickle.loads(pickle.dumps(value))
    assert (copy, copy.low, str(copy)) == (value, value.low, words)


def test_a_deck_with_jokers():
    assert deck(jokers=2) == [*deck(), "joker", "joker"]
    assert sorted(deal(53, jokers=1)) == sorted(deck(jokers=1))
    with pytest.raises(CardError, match="0 to 52 jokers"):
        deck(jokers=-1)
