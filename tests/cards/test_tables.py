"""Counts of all hands by category, and of hold'em boards.

The 52-card columns and the five-card column with one joker are the published ones. The other
columns were each computed by two programs apart from this one, and the hold'em rows agree between
phevaluator 0.6.0, eval7 0.1.11 and poker-equity 0.1.1.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from brute_force import CATEGORIES, DECK
from running import mostly_slow
from simply_poker import equity, hand_odds, poker_value, win_tie_lose
from simply_poker.cards.boards import strengths_after
from simply_poker.cards.codes import card_code
from simply_poker.cards.notation import read_wild

COLUMNS = {"": 52, "joker": 53, "joker joker": 54, "deuces": 52}

# fmt: off
TABLES = {
    5: {
        "five of a kind":  (0, 13, 78, 672),
        "royal flush":     (4, 24, 84, 484),
        "straight flush":  (40 - 4, 204 - 24, 624 - 84, 2_552 - 484),
        "four of a kind":  (624, 3_120, 9_360, 31_552),
        "full house":      (3_744, 6_552, 9_360, 12_672),
        "flush":           (5_108, 7_804, 11_388, 14_472),
        "straight":        (10_200, 20_532, 34_704, 62_232),
        "three of a kind": (54_912, 137_280, 232_968, 355_080),
        "two pair":        (123_552, 123_552, 123_552, 95_040),
        "pair":            (1_098_240, 1_268_088, 1_437_936, 1_225_008),
        "nothing":         (1_302_540, 1_302_540, 1_302_540, 799_680),
    },
    7: {
        "five of a kind":  (0, 14_664, 88_608, 609_760),
        "royal flush":     (4_324, 26_132, 91_764, 399_484),
        "straight flush":  (41_584 - 4_324, 210_964 - 26_132, 639_960 - 91_764,
                            1_952_216 - 399_484),
        "four of a kind":  (224_848, 1_121_024, 3_134_544, 7_504_920),
        "full house":      (3_473_184, 5_997_144, 8_521_104, 9_421_824),
        "flush":           (4_047_644, 6_027_224, 8_397_324, 7_993_600),
        "straight":        (6_180_020, 11_083_940, 16_712_660, 19_388_800),
        "three of a kind": (6_461_620, 13_315_300, 20_216_380, 20_151_920),
        "two pair":        (31_433_400, 31_433_400, 31_433_400, 19_491_840),
        "pair":            (58_627_800, 61_644_960, 64_662_120, 36_920_040),
        "nothing":         (23_294_460, 23_294_460, 23_294_460, 10_349_640),
    },
}
# fmt: on
DISTINCT_VALUES = {5: (7_462, 7_475, 7_475, 5_162), 7: (4_824, 4_837, 4_837, 3_276)}


def column(size, wild):
    index = list(COLUMNS).index(wild)
    counts = {name: row[index] for name, row in TABLES[size].items() if row[index]}
    return counts, DISTINCT_VALUES[size][index]


@mostly_slow("wild", COLUMNS, quick=2)
@pytest.mark.parametrize("size", TABLES)
def test_hand_odds_gives_the_table(size, wild):
    counts, distinct = column(size, wild)
    odds, total = hand_odds([], size, wild), comb(COLUMNS[wild], size)
    assert {name: chance * total for name, chance in odds.items()} == counts
    assert list(odds) == [name for name in reversed(CATEGORIES) if name in counts]
    rules = read_wild(wild)
    deck = [card_code(card, rules) for card in rules.deck_without([])]
    assert len(set().union(*strengths_after([], deck, size).values())) == distinct


@pytest.mark.slow
@pytest.mark.parametrize("wild", ["", "deuces"])
def test_poker_value_of_every_five_cards_gives_the_table(wild):
    values = Counter(poker_value(list(hand), wild) for hand in combinations(DECK, 5))
    counts = Counter()
    for value, count in values.items():
        counts[value.category] += count
    assert (counts, len(values)) == column(5, wild)


@pytest.mark.parametrize(
    ("hands", "board", "dead", "boards"),
    [
        (["ha sa", "dk ck"], "", "", {(0,): 1_388_072, (1,): 317_694, (0, 1): 6_538}),
        (
            ["sa sk", "da dk", "hq cq"],
            "",
            "",
            {(0,): 96_209, (1,): 96_209, (2,): 784_700, (0, 1, 2): 4_492, (0, 1): 389_144},
        ),
        (["ha hk", "sq dq"], "hq h7 c2", "", {(0,): 253, (1,): 737}),
        (["ha hk", "sq dq"], "hq h7 c2 s3", "h9", {(0,): 6, (1,): 37}),
    ],
)
def test_holdem_boards(hands, board, dead, boards):
    """`boards` says how many boards each set of players wins."""
    shares = [
        sum(Fraction(count, len(best)) for best, count in boards.items() if player in best)
        for player in range(len(hands))
    ]
    assert equity(hands, board, dead=dead) == [share / sum(boards.values()) for share in shares]
    for player, chances in enumerate(win_tie_lose(hands, board, dead=dead)):
        ties = sum(count for best, count in boards.items() if player in best and best[1:])
        assert [chance * sum(boards.values()) for chance in chances[:2]] == [
            boards.get((player,), 0),
            ties,
        ]
