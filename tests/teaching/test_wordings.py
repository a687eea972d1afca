"""A right solution never fails for its wording, and a wrong rank or suit is found in any."""

from functools import cache
from types import SimpleNamespace

import pytest

from running import mostly_slow
from simply_poker import poker_value
from simply_poker.cards.card import RANK_NAMES
from simply_poker.cards.notation import read_card, read_wild, write_card
from simply_poker.cards.ranking import ranks_of
from simply_poker.teaching.checker.claims import claimed_categories
from simply_poker.teaching.checker.details import Truth
from simply_poker.teaching.checker.report import Trial, faults_in, remarks
from simply_poker.teaching.checker.samples import sample_hands

WORDS = RANK_NAMES
SHORT = [*range(11), *"jqka"]
CATEGORIES = [
    *("five of a kind", "royal flush", "straight flush", "four of a kind", "full house", "flush"),
    *("straight", "three of a kind", "two pair", "pair", "nothing"),
]

# One wording for each category, in the order above. a to e are the five ranks that play.
STYLES = {
    "digits": "five {a.n}s|royal flush {s}|straight flush {e.n} to {a.n}|four {a.n}s"
    "|three {a.n}s and two {d.n}s|flush {s}|straight {e.n} to {a.n}|three {a.n}s"
    "|two {a.n}s and two {c.n}s|two {a.n}s|{a.n} high",
    "kickers": "five of a kind {a.p}|royal flush in {suit}|straight flush to the {a.w}"
    "|four {a.p} with a {e.w} kicker|full house {a.p} full of {d.p}"
    "|flush {a.w} {b.w} {c.w} {d.w} {e.w}|straight to the {a.w}"
    "|three of a kind - {a.p} kickers {d.w} {e.w}|two pair {a.p} over {c.p} {e.w} kicker"
    "|a pair of {a.p} with {c.w} {d.w} and {e.w} kickers|high card {a.w} {b.w} {c.w} {d.w} {e.w}",
    "bare": "five-of-a-kind {a.n}|royal-flush {s}|straight-flush {a.n} {s}|four-of-a-kind {a.n}"
    "|full-house {a.n} {d.n}|flush {s} {a.n}|straight {a.n}|three-of-a-kind {a.n}"
    "|two-pair {c.n} {a.n}|pair {a.n} {c.n} {d.n} {e.n}|high-card {a.n}",
    "low end": "5 of a kind|royal flush|straight flush from {e.w}|4 of a kind {a.n}'s"
    "|full house {d.p} and {a.p}|a flush of {suit}|straight starting at {e.n}|3 of a kind {a.n}'s"
    "|2 pairs {a.n}'s and {c.n}'s|1 pair {a.n}'s|nothing",
    "prose": "You have five {a.p}!|You have a Royal Flush of {suit}!"
    "|It's a {a.w}-high Straight Flush, in {suit}.|You have four {a.p}!"
    "|A Full House: three {a.p} and a pair of {d.p}|A Flush ({suit}), {a.w} high"
    "|A Straight, {a.w} down to {e.w}|You have three of a kind: {a.p}"
    "|A pair of {a.p} and a pair of {c.p}|Just a pair of {a.p}, {top.w} high"
    "|No pair; your high card is the {a.w}",
    "slang": "five {a.p}|royal|{a.w} high straight flush|quad {a.p}|boat {a.p} full|{suit} flush"
    "|run {e.n}-{d.n}-{c.n}-{b.n}-{a.n}|set of {a.p}|two pair {a.p} up|one pair {a.p}|{a.w} high",
    "scores": "11 five of a kind {a.i}|10 royal flush|9 straight flush {a.i}|8 four of a kind {a.i}"
    "|7 full house {a.i} {d.i}|6 flush {a.i}|5 straight {a.i}|4 three of a kind {a.i}"
    "|3 two pair {a.i} {c.i}|2 pair {a.i}|1 high card {a.i}",
    "counts": "five {a.n}|royal flush|straight flush|four {a.n} one {e.n}"
    "|full house three {a.n} two {d.n}|flush|straight|three of a kind three {a.n}"
    "|two pair two {a.n} two {c.n} one {e.n}|pair two {a.n} one {c.n} one {d.n} one {e.n}|nothing",
    "loose s": "five {a.n} s|royal flush|straight flush|four of a kind {a.n} s"
    "|full house {a.n} s over {d.n} s|flush|straight|three of a kind {a.n} s"
    "|two pair {a.n} s and {c.n} s|pair of {a.n} s|nothing",
    "French": "cinq {a.n}|quinte royale|quinte couleur|carre de {a.n}|main pleine|couleur"
    "|quinte|brelan de {a.n}|deux paires|une paire de {a.n}|rien",
    "hyphens": "|".join(name.replace(" ", "-") for name in CATEGORIES),
    "titles": "|".join(name.title() for name in CATEGORIES),
    "joined": "|".join(name.replace(" ", "") for name in CATEGORIES),
    "with the cards": "|".join(name + " ({cards})" for name in CATEGORIES),
    "with the wild": "|".join(name + " {a.w} using {wilds} wild cards" for name in CATEGORIES),
    "ours": "|".join(["{ours}"] * len(CATEGORIES)),
}
GAMES = [(5, None), (7, None), (7, 3)]


@cache
def described(size, wild):
    rules, hands = read_wild(wild), []
    for index, hand in enumerate(sample_hands(size, rules)):
        value = poker_value([write_card(card) for card in hand], wild)
        if index % 12 == 0 or "straight" in value.category or "royal" in value.category:
            ranks = [
                SimpleNamespace(i=r, n=SHORT[r], w=WORDS[r], p=WORDS[r] + "es"[r != 6 :])
                for r in ranks_of(value._strength)
            ]
            suit = str(value).split()[-1]
            fields = dict(zip("abcde", ranks, strict=True), top=max(ranks, key=lambda r: r.i))
            fields |= {"suit": suit, "s": suit[0], "ours": value}
            fields |= {"cards": " ".join(map(write_card, hand))}
            fields |= {"wilds": sum(card.rank == wild for card in hand)}
            hands.append((Truth(hand, rules), CATEGORIES.index(value.category), fields))
    return hands[:700]


def trials(style, game=GAMES[0]):
    wordings = style.split("|")
    answers = ((truth, wordings[n].format(**fields)) for truth, n, fields in described(*game))
    return [Trial(truth, answer, answer) for truth, answer in answers]


@mostly_slow("game", GAMES, ids=str)
@pytest.mark.parametrize("style", STYLES)
def test_a_right_solution_passes(style, game):
    assert [(each.words, said) for each, said in faults_in(trials(STYLES[style], game))][:3] == []


@pytest.mark.parametrize(
    ("style", "right", "wrong", "reason"),
    [
        ("digits", "three {a.n}s and two {d.n}s", "three {d.n}s and two {a.n}s", "miscounts"),
        ("digits", "straight {e.n} to {a.n}", "straight {e.n} to {b.n}", "leaves out"),
        ("digits", "|flush {s}", "|flush h", "names hearts"),
        ("digits", "|two {a.n}s|", "|two {c.n}s|", "names"),
        ("digits", "{a.n} high", "{b.n} high", "calls it"),
        ("kickers", "{a.p} full of {d.p}", "{d.p} full of {a.p}", "on top"),
        ("kickers", "{c.p} {e.w} kicker", "{c.p} {a.w} kicker", "names"),
        ("kickers", "{c.w} {d.w} and {e.w} kickers", "{d.w} kicker", "leaves out"),
        ("kickers", "in {suit}", "in spades", "names spades"),
        ("kickers", "|straight to the {a.w}", "|straight to the {top.w}", "calls it ace high"),
        ("kickers", "|straight to the {a.w}", "|straight to the {e.w}", "calls it"),
        ("kickers", "{a.p} over {c.p} {e.w} kicker", "{a.p} and {a.p}", "leaves out"),
        ("bare", "|straight {a.n}", "|straight {top.n}", "leaves out the five"),
        ("bare", "two-pair {c.n} {a.n}", "two-pair {e.n} {a.n}", "leaves out"),
        ("prose", "{a.w}-high Straight", "{top.w}-high Straight", "calls it ace high"),
        ("scores", "2 pair {a.i}", "2 pair {c.i}", "leaves out"),
        ("loose s", "{a.n} s over {d.n} s", "{d.n} s over {a.n} s", "underneath"),
        ("hyphens", "straight-flush", "straigh-flush", "which reads as flush"),
    ],
)
def test_a_wrong_one_fails(style, right, wrong, reason):
    assert STYLES[style].count(right) == 1
    faults = faults_in(trials(STYLES[style].replace(right, wrong)))
    assert any(reason in said for _, said in faults), faults[:3]
    assert len({trial.truth.category for trial, _ in faults}) == 1


@pytest.mark.parametrize(
    ("hand", "answer", "faults"),
    [
        ("h5 s4 c3 d2 ha", "straight ace low", []),
        ("h5 s5 c9 d8 h2", "two fives ace low", ["two fives ace low, which calls it ace low"]),
    ],
)
def test_an_ace_is_low_in_a_wheel_and_not_beside_any_five(hand, answer, faults):
    truth = Truth(tuple(map(read_card, hand.split())), read_wild(None))
    assert [said for _, said in faults_in([Trial(truth, answer, answer)])] == faults


@pytest.mark.parametrize(
    ("style", "unchecked"),
    [("ours", []), ("titles", ["ranks or suits"]), ("slang", []), ("scores", ["suits"])],
)
def test_it_says_what_it_could_not_check(style, unchecked):
    wanted = [f"Its answers name no {each}, so those were not checked." for each in unchecked]
    assert [*remarks(trials(STYLES[style]))] == wanted


@pytest.mark.parametrize(
    ("answer", "category"),
    [
        ("(full-house - aces over tens)", "full house"),
        ("(three aces and two tens)", "full house"),
        ("(full house - three kings and a pair of fours)", "full house"),
        ("(trip twos and a pair of threes)", "full house"),
        ("(three of two and pair of three)", "full house"),
        ("(triple two pair three)", "full house"),
        ("(triple two double three)", "full house"),
        ("(pair - tens)", "pair"),
        ("(one pair - two sixes)", "pair"),
        ("(pair of twos)", "pair"),
        ("(pair of threes - ace high)", "pair"),
        ("(flush - clubs)", "flush"),
        ("(five-high straight)", "straight"),
        ("(royal straight flush)", "royal flush"),
        ("(nothing)", "nothing"),
        ("(high card - king)", "nothing"),
        ("(three of a kind - kings)", "three of a kind"),
        ("(three fours)", "three of a kind"),
        ("(4-of-a-kind threes)", "four of a kind"),
        ("(pair of threes and pair of jacks)", "two pair"),
        ("(two-pairs 3 j)", "two pair"),
        ("(No Pair)", "nothing"),
    ],
)
def test_categories(answer, category):
    assert [each.words for each in claimed_categories(answer)] == [category]
