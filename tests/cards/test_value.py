import random
from itertools import pairwise

import pytest

import brute_force
from brute_force import DECK
from running import mostly_slow
from simply_poker import (
    CardError,
    best_hand,
    card_rank,
    card_suit,
    compute_ranks,
    is_card,
    poker_category,
    poker_value,
)

BEST_TO_WORST = [
    ("joker joker joker joker joker", "five aces"),
    ("s2 h2 d2 c2 joker", "five twos"),
    ("dq d10 dj da dk", "royal flush - diamonds"),
    ("h5 h6 h7 h8 h9", "nine-high straight flush - hearts"),
    ("ca c2 c3 c4 c5", "five-high straight flush - clubs"),
    ("sq hq dq cq s3", "four queens"),
    ("sq hq dq cq s2", "four queens"),
    ("s6 h6 d6 s2 h2", "full house - sixes over twos"),
    ("h4 s4 c6 s6 c4", "full house - fours over sixes"),
    ("ck c9 c7 c4 c2", "king-high flush - clubs"),
    ("sa hk dq cj s10", "ace-high straight"),
    ("h2 s3 d4 c5 s6", "six-high straight"),
    ("sa d2 h3 c4 s5", "five-high straight"),
    ("s10 h10 d10 ck s9", "three tens"),
    ("sk hk d2 c2 s8", "two pair - kings and twos"),
    ("sq hq dj cj sa", "two pair - queens and jacks"),
    ("da d6 d3 c9 h6", "pair of sixes"),
    ("sq dk ha c2 s3", "nothing - ace high"),
    ("s7 d5 h4 c3 s2", "nothing - seven high"),
]


def test_wording_and_order():
    values = [poker_value(hand) for hand, _ in BEST_TO_WORST]
    assert list(map(str, values)) == [name for _, name in BEST_TO_WORST]
    assert all(a > b and a >= b and b < a and b <= a and a != b for a, b in pairwise(values))


@pytest.mark.parametrize(
    ("hand", "wild", "name", "cards"),
    [
        ("sa d2 h3 c4 s5 dk hk", "", "five-high straight", "s5 c4 h3 d2 sa"),
        ("sa d2 h3 c4 s5 d6", "", "six-high straight", "d6 s5 c4 h3 d2"),
        ("sk hk d9 c9 s4 h4 d2", "", "two pair - kings and nines", "sk hk d9 c9 s4"),
        ("s9 h9 d9 s4 h4 d4 ca", "", "full house - nines over fours", "s9 h9 d9 s4 h4"),
        ("h2 h4 h7 h9 hj hk sa", "", "king-high flush - hearts", "hk hj h9 h7 h4"),
        ("c9 h10 hj hq hk h2 h3", "", "king-high flush - hearts", "hk hq hj h10 h3"),
        ("s8 h8 d8 c8 sk hk da", "", "four eights", "s8 h8 d8 c8 da"),
        ("ha h9 h7 h4 joker", "", "ace-high flush - hearts", "ha joker h9 h7 h4"),
        ("joker joker h2 h3 h4", "", "six-high straight flush - hearts", "joker joker h4 h3 h2"),
        ("s2 h2 d2 ck cq hk hq", "2", "five kings", "hk ck s2 h2 d2"),
        ("s2 h2 d2 c9 c8 h7 h5", "2", "queen-high straight flush - clubs", "s2 h2 d2 c9 c8"),
        ("s2 h2 d2 c2 ck d9 h5", "2", "five kings", "ck s2 h2 d2 c2"),
        ("s2 h2 d2 ca ck hq hj", "2", "royal flush - hearts", "s2 h2 hq hj d2"),
    ],
)
def test_hands_that_are_often_got_wrong(hand, wild, name, cards):
    assert str(poker_value(hand, wild)) == name
    assert best_hand(hand, wild) == cards.split()


def random_hand(rng, size, wilds, wild):
    # A narrow choice of suits or ranks makes the rare hands common.
    suits = rng.choice(["shdc", "shdc", "sh", "d"])
    ranks = list(brute_force.RANKS) * 2
    ranks = ranks[(start := rng.randrange(13)) : start + rng.choice([13, 9])]
    deck = [card for card in DECK if card[0] in suits and card[1:] in ranks]
    naturals = [card for card in deck if not brute_force.is_wild(card, wild)]
    spare = [card for card in DECK if brute_force.is_wild(card, wild)] + ["joker"] * 5
    hand = rng.sample(naturals, size - wilds) + rng.sample(spare, wilds)
    return rng.sample(hand, size)


@pytest.mark.parametrize("wilds", range(6))
@mostly_slow("size", [7, 5, 6])
def test_values_agree_with_brute_force(size, wilds):
    rng = random.Random(size * 10 + wilds)
    scored = []
    for _ in range(400):
        wild = rng.choice([[], ["2"], ["a"], ["hj", "sj"], ["9", "dk"]])
        hand = random_hand(rng, size, wilds, wild)
        value, score = poker_value(hand, wild), brute_force.score(hand, wild)
        assert value.category == brute_force.CATEGORIES[score[0]], (hand, wild)
        assert brute_force.score(value.cards, wild) == score, (hand, wild)
        assert all(value.cards.count(card) <= hand.count(card) for card in value.cards)
        again = poker_value(rng.sample(hand, size), wild)
        assert (again, str(again), again.cards) == (value, str(value), value.cards)
        scored.append((score, value))
    scored.sort(key=lambda pair: pair[0])
    for (low_score, low), (high_score, high) in pairwise(scored):
        assert (low < high, low == high) == (low_score < high_score, low_score == high_score)


def test_suits_and_wild_cards_break_no_tie():
    hands = ["sa sk sq sj s10", "ca ck cq cj c10", "ha joker joker hj h10"]
    assert len({poker_value(hand) for hand in hands}) == 1


def test_a_value_is_unlike_other_things():
    value = poker_value("h4 s4 c6 s6 c4")
    assert value != str(value)
    with pytest.raises(TypeError):
        _ = value < 3


def test_a_value_keeps_its_own_copy_of_the_hand():
    hand = ["h4", "s4", "c6", "s6", "c4"]
    value = poker_value(hand)
    hand.clear()
    assert value.cards == ("s4", "h4", "c4", "s6", "c6")


@pytest.mark.parametrize(
    "hand",
    [
        "ha hk hq hj h10",
        "HA HK HQ HJ HT",
        "Ah, Kh, Qh, Jh, Th",
        "AhKhQhJh10h",
        "hahkhqhjh10",
        " A♥ K♥️\tQ♥\u00a0J♥ ♥10\n",
        ["aH", "Kh", "hq", "JH", "10H"],
        ("Ah", "Kh", "Qh", "Jh", "Th"),
        iter(["Ah", "Kh", "Qh", "Jh", "Th"]),
    ],
    ids=range(9),
)
def test_notations(hand):
    assert str(poker_value(hand)) == "royal flush - hearts"


@pytest.mark.parametrize("wild", [2, "2", "deuces", "Twos", [2], "d2", ["2D", "k"], "k, 2"])
def test_ways_to_say_what_is_wild(wild):
    assert poker_category("ha sa d2 c9 h4", wild) == "three of a kind"


def test_answers_are_written_like_the_first_card():
    assert best_hand("joker Th h9 h8 h7") == ["joker", "10h", "9h", "8h", "7h"]
    assert best_hand("hT 9h 8h 7h 6h") == ["h10", "h9", "h8", "h7", "h6"]


@pytest.mark.parametrize(
    ("hand", "wild", "error"),
    [
        ("ha hk hq hj", None, "a hand must have 5 to 7 cards, but has 4"),
        (DECK[:8], None, "a hand must have 5 to 7 cards, but has 8"),
        (["ha", "hk", "hq", "hj", "h1"], None, "h1 is not a card"),
        (["ha", "hk", "hq", "hj", 10], None, "10 is not a card"),
        (["ha", "hk", "hq", "hj", ["h9"]], None, "['h9'] is not a card"),
        (["ha", "hk", "hq", "hj", "Ah"], None, "the card Ah is given twice"),
        (["h2", "h2", "hq", "hj", "ha", "sa"], "2", "the card h2 is given twice"),
        (["sa"] * 7, None, "the card sa is given twice"),
        ("ha hk hq hj h9", "elevens", "elevens is not a rank or a card that could be wild"),
    ],
)
def test_mistakes_are_named(hand, wild, error):
    with pytest.raises(CardError) as caught:
        poker_value(hand, wild)
    assert str(caught.value) == error


def test_no_repeated_card_slips_through():
    rng = random.Random(1)
    for _ in range(2000):
        hand = rng.choices(DECK[:12], k=rng.randint(5, 7))
        if len(set(hand)) < len(hand):
            with pytest.raises(CardError, match="twice"):
                poker_value(hand, rng.choice([None, "k"]))


def test_parts_of_cards():
    assert (card_rank("Td"), card_suit("Td"), card_rank("sq")) == (10, "d", "q")
    assert [is_card(word) for word in ("joker", "4♣", "h11", 4)] == [True, True, False, False]
    assert compute_ranks("q 3 4 3 4") == ["one", "q", "two", 3, "two", 4]
