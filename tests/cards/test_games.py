"""Every game, with and without wild cards, against plain enumeration and published figures."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product

import pytest

import brute_force
from brute_force import DECK, GAMES, RANKS, deck_without
from running import mostly_slow
from simply_poker import (
    CardError,
    beats,
    equity,
    poker_value,
    pot_shares,
    showdown,
    win_tie_lose,
    winners,
    winning_cards,
)
from simply_poker.cards import counting
from simply_poker.cards.ranges import parts_of, read_range

each_game = pytest.mark.parametrize("game", GAMES)
WILDS = [[], ["joker", "joker", "7"], ["2"], ["bug", "bug", "7"]]
each_wild = mostly_slow("wild", WILDS, quick=2, ids=" ".join)


def decks(game, wild, count):
    """Some have low cards or a suit or two at the top, so that lows and flushes matter."""
    rng = random.Random(game + " ".join(wild))
    for _ in range(count):
        suits, ranks = rng.choice(["", "hj", "scj"]), rng.choice(["", "a2345678o"])
        top = {card: (card[0] in suits) + (card[1] in ranks) for card in [*DECK, "joker"]}
        yield rng, sorted(deck_without([], wild), key=lambda c: rng.random() - top[c] / 2)


def take(cards, count):
    return [cards.pop(0) for _ in range(count)]


def summary(endings):
    """What `equity` and `win_tie_lose` should give, from the shares in each deal."""
    players = [*zip(*endings, strict=True)]
    kinds = [Counter("win" if s == 1 else "tie" if s else "lose" for s in p) for p in players]
    chances = [tuple(Fraction(k[w], k.total()) for w in ("win", "tie", "lose")) for k in kinds]
    return [sum(shares) / len(shares) for shares in players], chances


@each_game
@each_wild
def test_showdowns(game, wild):
    size, has_board, rankings = GAMES[game]
    for rng, cards in decks(game, wild, 30):
        board = take(cards, rng.randint(3, 5) * has_board)
        hands = [take(cards, size) for _ in range(rng.randint(2, 5))]
        shares = brute_force.pot_shares(game, hands, board, wild)
        assert pot_shares(hands, board, wild, game=game) == shares, (hands, board)
        assert sum(shares) == 1
        players = [number for number, share in enumerate(shares, 1) if share]
        assert winners(hands, board, wild, game=game) == players
        assert all(f" {n} " in showdown(hands, board, wild, game=game) for n in players)
        five = poker_value(hands[0], wild, board=board, game=game).cards
        best = brute_force.score_in(game, rankings[0], hands[0], board, wild)
        assert brute_force.score_in("draw", rankings[0], five, [], wild) == best


@each_game
@each_wild
def test_odds(game, wild):
    """Dead cards keep it small enough to enumerate."""
    size, has_board, _ = GAMES[game]
    streets = [([5, 0, 0], 8), ([4, 0, 0, 0], 7), ([2, 0, 0], 11), ([0, 0, 0], 3)]
    if not has_board:
        streets = [([0, 2, 2], 7), ([0, 1, 2, 1], 6), ([0, 3, 0], 9), ([0, 1, 3, 1, 1], 6)]
    for (more, live), (_, cards) in zip(streets, decks(game, wild, 4), strict=True):
        board = take(cards, (5 - more[0]) * has_board)
        hands = [take(cards, size - count) for count in more[1:]]
        endings = [
            brute_force.pot_shares(game, [*map(list.__add__, hands, own)], board + shared, wild)
            for shared, *own in brute_force.deals(more, cards[:live])
        ]
        question = {"board": board, "dead": cards[live:], "wild": wild, "game": game}
        answers = equity(hands, **question), win_tie_lose(hands, **question)
        assert answers == summary(endings), question
        assert sum(answers[0]) == 1


@pytest.mark.parametrize("by_holdings", [False, True])
@each_wild
def test_ranges(wild, by_holdings, monkeypatch):
    if by_holdings:
        monkeypatch.setattr(counting, "_planned", lambda deal, seconds: None)
    streets = [(0, 8, 1), (2, 8, 1), (3, 8, 2), (4, 7, 3)]
    for (shown, live, ranges), (rng, cards) in zip(streets, decks("", wild, 4), strict=True):
        board, hands = take(cards, shown), [take(cards, 2)]
        deck = [*enumerate(cards[:live])]
        naturals = [*combinations([each for each in deck if each[1] != "joker"], 2)]
        options = [[*combinations(deck, 2)], *(rng.sample(naturals, 5) for _ in range(ranges - 1))]
        texts = [",".join(a + b for (_, a), (_, b) in each) for each in options[1:]]
        endings = [
            brute_force.pot_shares(
                "holdem",
                hands + [[card for _, card in each] for each in choice],
                board + [card for _, card in draw],
                wild,
            )
            for choice in product(*options)
            if len(used := set().union(*choice)) == 2 * ranges
            for draw in combinations(set(deck) - used, 5 - shown)
        ]
        hands, question = (
            [*hands, "Random", *texts],
            {"board": board, "dead": cards[live:], "wild": wild},
        )
        assert (equity(hands, **question), win_tie_lose(hands, **question)) == summary(endings), (
            question
        )


def test_hands_of_a_range_that_differ_only_in_suit_each_count():
    """With two wild cards on the board, one draw can make flushes in two suits."""
    board, wild, live = ["s2", "h2", "c9"], ["2"], [s + r for s in "shdc" for r in ("k", "j", "5")]
    hand, options = ["d2", "c2"], [[suit + "k", suit + "j"] for suit in "shd"]
    dead = [card for card in brute_force.DECK if card not in board + hand + live]
    endings = [
        brute_force.pot_shares("holdem", [hand, other], [*board, *draw], wild)
        for other in options
        for draw in combinations([card for card in live if card not in other], 2)
    ]
    hands = [hand, ",".join("".join(each) for each in options)]
    assert equity(hands, board, dead=dead, wild=wild) == summary(endings)[0]


@pytest.mark.parametrize(
    ("game", "hands", "board", "dead", "share"),
    [
        ("omaha-hi-lo", ["Ah 2c Kd Ks", "As 2d 3c Qh"], "4h 5d 8c Kh Js", "", "3/4"),
        ("omaha-hi-lo", ["Ah Kc Qd Js", "9c 9d 3s 4s"], "2h 5h 9h Kh 7c", "", "0"),
        ("omaha", ["As Ah Ks Kh", "Jd Td 9c 8c"], "", "", "166923/271502"),
        ("omaha-hi-lo", ["As Ah 2s 3h", "Kd Kc Qd Jc"], "", "", "68493/98728"),
        ("omaha", ["AsAhKsKh", "JdTd9c8c"], "Qd 9d 2s", "", "259/820"),
        ("stud", ["Ah Ad 3c 7s 9d", "Kh Qh 4h 8h Ks"], "", "", "295479/671580"),
        ("deuce-to-seven", ["9s 7d 5c 4h 2s", "8h 6d 4s 3c"], "", "Kc", "33/42"),
    ],
)
def test_figures_from_poker_equity(game, hands, board, dead, share):
    assert equity(hands, board, dead=dead, game=game)[0] == Fraction(share)


@pytest.mark.parametrize(
    ("hands", "board", "counts"),
    [
        (["AA", "KK"], "", (50_371_344, 285_228, 10_986_372)),
        (["AhKh", "QQ+,AK"], "", (8_133_909, 13_868_208, 13_956_267)),
        pytest.param(
            ["AhKh", "random"], "", (1_389_004_215, 34_610_976, 673_957_209), marks=pytest.mark.slow
        ),
        (["AhKh", "random"], "Qh 7h 2c", (773_989, 7_714, 288_487)),
        (["QQ+,AK", "22+,A2s+,KTs+,AJo+"], "Qh 7h 2c", (2_367_630, 156_396, 1_420_134)),
    ],
)
def test_figures_from_ompeval(hands, board, counts):
    assert win_tie_lose(hands, board)[0] == tuple(Fraction(n, sum(counts)) for n in counts)


def test_how_many_lows_there_are():
    """As counted through PokerKit."""
    hands = [ranks for ranks in combinations_with_replacement(RANKS, 5) if len(set(ranks)) > 1]
    mixed = [["shdc"[n % 4] + rank for n, rank in enumerate(ranks)] for ranks in hands]
    suited = [["s" + rank for rank in ranks] for ranks in combinations(RANKS, 5)]
    assert len({poker_value(hand, game="ace-to-five") for hand in mixed}) == 6175
    assert len({poker_value(hand, game="deuce-to-seven") for hand in mixed + suited}) == 7462
    assert sum("low" in str(poker_value(hand, game="stud-hi-lo")) for hand in mixed) == 56


@pytest.mark.parametrize(
    ("text", "size"),
    {
        "QQ": 6, "qq+": 18, "99-66": 24, "66-99": 24, "AK": 16, "KAs": 4, "AKo": 12, "ATs+": 16,
        "A5s-A2s": 16, "JTs-76s": 20, "AhKh, AK": 16, "AhKh QsQd": 2, "1010 A10s": 10, "K9o+": 48,
    }.items(),
)  # fmt: skip
def test_the_size_of_a_range(text, size):
    assert len(read_range(parts_of(text))) == size


@pytest.mark.parametrize(
    ("hands", "game", "dead"),
    [
        pytest.param(["AA,KK", "AK,72s", "random"], None, "as", marks=pytest.mark.slow),
        (["ah 2c 3d 9s 9d", "kh kd 4c 5s 6s"], "razz", ""),
    ],
)
def test_samples_are_near_the_truth(hands, game, dead):
    question = hands, "" if game else "7h 2c 9d 3s", dead

    def sampled():
        return equity(
            *question[:2], dead=question[2], game=game, samples=10_000, rng=random.Random(1)
        )

    assert (
        sampled()
        == sampled()
        == pytest.approx(equity(*question[:2], dead=question[2], game=game), abs=0.02)
    )


def test_a_sample_never_deals_a_card_twice():
    """Only the two deuces are left for the second player, so the first always wins."""
    live, board = ["sa", "ha", "s2", "h2"], ["c9", "d7", "c5", "d4", "cj"]
    dead = [card for card in DECK if card not in live + board]
    assert equity(["AA", "random"], board, dead=dead, samples=200) == [1, 0]


@each_wild
def test_winning_cards(wild):
    for game in "holdem", "omaha":
        for rng, cards in decks(game, wild, 4):
            board, dead = take(cards, rng.randint(3, 4)), take(cards, 20)
            hands = [take(cards, GAMES[game][0]) for _ in range(2)]
            assert winning_cards(hands, board, dead=dead, wild=wild, game=game) == [
                card
                for card in deck_without([*board, *dead, *hands[0], *hands[1]], wild)
                if brute_force.pot_shares(game, hands, [*board, card], wild)[0] == 1
            ]


@pytest.mark.parametrize(
    ("game", "hand", "name"),
    [
        ("ace-to-five", "7h 5h 4h 3h ah", "low - 7 5 4 3 a"),
        ("razz", "kh kd 4c 4s ah ad ks", "two pair - aces and fours"),
        ("razz", "kh qd 10c joker ah ad js", "low - q j 10 2 a"),
        ("deuce-to-seven", "ah 2c 3d 4s 5h", "low - a 5 4 3 2"),
        ("deuce-to-seven", "ah 2h 3h 4h 5h", "ace-high flush - hearts"),
        ("deuce-to-seven", "6h 2c 3d 4s 5h", "six-high straight"),
        ("deuce-to-seven", "6h joker 3h 4h 5h", "low - 8 6 5 4 3"),
        ("stud-hi-lo", "ah ad 2c 3d 4s 8h kh", "pair of aces and low - 8 4 3 2 a"),
    ],
)
def test_names(game, hand, name):
    assert str(poker_value(hand, game=game)) == name


@pytest.mark.parametrize(
    ("question", "error"),
    [
        (lambda: equity(["ah kh", "AKs"], dead="as ad ac"), "leave nothing of player 2's range"),
        (lambda: equity(["AA", "AA", "AA"]), "no way to deal these ranges"),
        (lambda: equity(["AA", "AA", "AA"], samples=9), "seldom or never be dealt"),
        (lambda: equity(["ah kh", "QQ+,AX"]), "ax is not a card or a part of a range"),
        (lambda: equity(["ah kh", "A5s-K2s"]), "the two ends of a5s-k2s are not alike"),
        (lambda: equity(["ah kh", "qs x9"]), "x9 is not a card"),
        (lambda: equity(["ah kh", "random", "random"]), "would take over a minute"),
        (lambda: equity(["ah", "kh"], game="stud"), "would take over a minute"),
        (lambda: equity(["ah kh qh jh", "QQ"], game="omaha"), "only for hold'em"),
        (lambda: equity(["ah", "kh"], "2c", game="razz"), "this game has no board"),
        (lambda: equity([""] * 8, game="stud", samples=9), "needs 56 more"),
        (lambda: equity(["ah kh", "qs qd"], samples=0), "number of samples must be"),
        (lambda: poker_value(DECK[:6], game="draw"), "must have 5 cards, but has 6"),
        (lambda: poker_value(DECK[:4], board=DECK[4:6], game="omaha"), "must have 3 to 5 cards"),
        (lambda: poker_value(DECK[:5], game="canasta"), "no game called canasta"),
        (lambda: beats("ah kh", "ad kd", board="ad 2c 3c"), "the card ad is given twice"),
    ],
)
def test_mistakes_are_named(question, error):
    with pytest.raises(CardError, match=error):
        question()
