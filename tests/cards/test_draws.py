"""The next card, and the hand at the end, in every game."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from brute_force import CATEGORIES, GAMES, deck_without, score_in
from simply_poker import CardError, best_card, best_cards, hand_odds, outs

each_game = pytest.mark.parametrize("game", GAMES)
each_wild = pytest.mark.parametrize("wild", [[], ["bug", "2"]], ids=" ".join)


def deals(game, wild, short_by):
    """Give a hand, a board, the ten cards that may come, and the dead ones."""
    rng, (size, has_board, _) = random.Random(game + str(wild)), GAMES[game]
    for _ in range(6):
        low = {"2": 0.3, "3": 0.2, "4": 0.2, "5": 0.2, "a": 0.2, "oker": 0.5}
        cards = sorted(
            deck_without([], wild),
            key=lambda c: rng.random() - (c[0] == "h") / 3 - low.get(c[1:], 0),
        )
        own, shown = (size, size + 5 - short_by) if has_board else (size - short_by,) * 2
        yield cards[:own], cards[own:shown], cards[shown : shown + 10], cards[shown + 10 :]


def scores(game, hand, board, wild):
    return [score_in(game, ranking, hand, board, wild) or (-99,) for ranking in GAMES[game][2]]


def classes(game, hand, board, wild):
    """A low with no pair goes by its top card."""
    pairs = zip(GAMES[game][2], scores(game, hand, board, wild), strict=True)
    return [
        score[:2] if ranking != "high" and score[0] == 0 else score[:1] for ranking, score in pairs
    ]


@each_game
@each_wild
def test_the_next_card(game, wild):
    for hand, board, live, dead in deals(game, wild, 1):
        options = {"board": board, "dead": dead, "wild": wild, "game": game}
        after = {card: scores(game, hand, [*board, card], wild) for card in live}
        assert set(best_cards(hand, **options)) == {
            c for c in live if after[c] == max(after.values())
        }
        if len(hand + board) > 4:
            now = classes(game, hand, board, wild)
            better = {
                c
                for c in live
                if any(map(tuple.__gt__, classes(game, hand, [*board, c], wild), now))
            }
            assert set(outs(hand, **options)) == better


@each_game
@each_wild
def test_the_hand_at_the_end(game, wild):
    is_low = GAMES[game][2][0] != "high"
    for hand, board, live, dead in deals(game, wild, 2):
        ends = [scores(game, hand, [*board, *more], wild)[0] for more in combinations(live, 2)]
        names = [
            "low" if is_low and not end[0] else CATEGORIES[abs(end[0])]
            for end in sorted(ends, reverse=True)
        ]
        wanted = [(name, Fraction(times, len(ends))) for name, times in Counter(names).items()]
        assert [*hand_odds(hand, board=board, dead=dead, wild=wild, game=game).items()] == wanted


@pytest.mark.parametrize(
    ("hand", "board", "counts"),
    [
        ("Ah Kd 7c 2s", "Qh 9h 4h", [32, 21, 162, 567, 208]),
        ("Ah Kh 9s 9d", "Qh Jh 9c", [44, 43, 288, 210, 81, 324]),
    ],
)
def test_omaha_to_the_river(hand, board, counts):
    odds = hand_odds(hand, board=board, game="PLO")
    assert [chance * 990 for chance in odds.values()] == counts
    assert hand_odds(hand, 9, board=board, game="omaha") == odds


def test_all_hands_of_deuce_to_seven():
    """These are the usual counts, but for A-2-3-4-5, which is no straight here."""
    odds = hand_odds([], game="deuce-to-seven")
    assert [odds[name] * 2_598_960 for name in ("low", "straight", "flush")] == [
        1_302_540 + 1020,
        10_200 - 1020,
        5_108 + 4,
    ]


@pytest.mark.parametrize(
    ("game", "kept", "best"),
    [
        ("ace-to-five", "2h 3h 4h 5h", "as ah ad ac"),
        ("ace-to-five", "Kh Qd 2c As", "3s 3h 3d 3c"),
        ("deuce-to-seven", "2h 3d 4c 5s", "7s 7h 7d 7c"),
        ("deuce-to-seven", "2h 3h 4h 7h", "5s 5d 5c"),
    ],
)
def test_lowball_draws(game, kept, best):
    assert best_cards(kept, game=game) == best.split()
    assert best_card(kept, game=game) == best[:2]


def test_an_out_for_four_cards_makes_a_low():
    assert {card[:-1] for card in outs("2h 3d 4c 5s", game="2-7")} == {*"akqj987", "10"}
    assert outs("2h 2d 4c 5s", game="a-5") == []


@pytest.mark.parametrize(
    ("question", "error"),
    [
        (lambda: hand_odds("ah kh"), "give the size to draw up to"),
        (lambda: hand_odds("ah kh qd jd", 5, game="omaha"), "must be 7, 8 or 9"),
        (lambda: hand_odds("ah kh", 7, game="draw"), "must be 5$"),
        (lambda: outs("ah kh qd jd", board="2c 3c", game="omaha"), "board must have 3 to 4"),
        (lambda: best_card("ah kh qd jd 2c", game="draw"), "must have 4 cards, but has 5"),
        (lambda: outs("ah kh qd jd", board="2c", game="stud"), "has no board"),
    ],
)
def test_mistakes_are_named(question, error):
    with pytest.raises(CardError, match=error):
        question()
