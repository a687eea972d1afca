"""Each example prints what its file in expected/ holds."""

import io
import random

import pytest

import brute_force
from running import ROOT, command
from simply_poker import Interpreter, poker_value
from simply_poker.cards.card import Wild
from simply_poker.cards.notation import write_card
from simply_poker.library.table.cards import CARDS
from simply_poker.library.table.odds import ODDS
from simply_poker.teaching.checker.samples import sample_hands

EXAMPLES = sorted((ROOT / "examples").glob("*.scm"))
TYPED = {"score-hands": "examples/hands.txt\n", "five-card-draw": "six\n1,2 ,\ny\n\nn\n"}


@pytest.mark.parametrize(
    "path",
    [pytest.param(p, marks=[pytest.mark.slow] * (p.stem == "strategy-chart")) for p in EXAMPLES],
    ids=lambda path: path.stem,
)
def test_example(path):
    result = command("--seed", 1, path, stdin=TYPED.get(path.stem, ""), cwd=ROOT)
    expected = (ROOT / "tests" / "expected" / f"{path.stem}.txt").read_text(encoding="utf-8")
    assert (result.stdout, result.stderr, result.returncode) == (expected, "", 0)


@pytest.fixture(scope="module")
def in_the_books_style():
    """The `poker-value` of poker.scm, with the card builtins out of its reach."""
    scheme = Interpreter(stdout=io.StringIO())
    for topic in (CARDS, ODDS):
        for entry in topic.entries:
            scheme.define(entry.names[0], False)
    scheme.eval((ROOT / "examples" / "poker.scm").read_text(encoding="utf-8"))
    return scheme.eval("poker-value")


@pytest.mark.slow
def test_poker_scm_agrees_with_the_builtin_on_every_value(in_the_books_style):
    hands = [list(map(write_card, hand)) for hand in sample_hands(5, Wild())]
    assert len({brute_force.score(hand) for hand in hands}) == 7462
    for hand in hands:
        assert str(in_the_books_style(hand)) == f"({poker_value(hand)})", hand


def test_poker_scm_agrees_with_the_builtin_on_seven_cards_and_wild_ones(in_the_books_style):
    rng = random.Random(2)
    for _ in range(2000):
        wild = rng.choice([[], [2], ["deuces"], ["threes", "k"], ["hj", "sj", 10]])
        suits = rng.choice(["shdc", "hc"])
        deck = [card for card in brute_force.DECK if card[0] in suits]
        hand = rng.sample(deck + ["joker"] * rng.choice([0, 2, 12]), rng.choice([5, 6, 7, 7]))
        assert str(in_the_books_style(hand, wild)) == f"({poker_value(hand, wild)})", (hand, wild)
