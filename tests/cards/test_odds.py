"""Draws, showdowns and odds, against plain enumeration."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import brute_force
from brute_force import DECK, deck_without, score
from running import mostly_slow
from simply_poker import (
    CardError,
    beats,
    best_card,
    best_cards,
    deal,
    deck,
    equity,
    hand_odds,
    holds,
    outs,
    percent,
    showdown,
    shuffle,
    winners,
)

WILDS = [[], ["3", "9", "joker"], ["2"], ["joker"], ["joker", "joker", "hj", "sj"]]
each_wild = mostly_slow("wild", WILDS, quick=2, ids=" ".join)


def decks(wild, count):
    """Shuffled decks. Some have one or two suits at the top, so that flushes matter."""
    rng = random.Random(" ".join(wild))
    for _ in range(count):
        suits = rng.choice(["", "hj", "scj"])
        yield rng, sorted(deck_without([], wild), key=lambda c: rng.random() - (c[0] in suits) / 2)


@each_wild
def test_best_cards_and_outs(wild):
    for rng, cards in decks(wild, 25):
        hand = cards[: rng.randint(4, 6)]
        after = {card: score([*hand, card], wild) for card in deck_without(hand, wild)}
        best = [card for card in after if after[card] == max(after.values())]
        assert list(dict.fromkeys(best_cards(hand, wild=wild))) == best
        assert best_card(hand, wild=wild) == best[0]
        # Four cards are as good as they would be with the worst fifth.
        now = score(hand, wild)[0] if len(hand) > 4 else category_of_four(hand, wild)
        assert outs(hand, wild=wild) == [c for c in deck_without(hand, wild) if after[c][0] > now]


def category_of_four(hand, wild):
    naturals = Counter(card[1:] for card in hand if not brute_force.is_wild(card, wild))
    largest, second, *_ = *sorted(naturals.values(), reverse=True), 0, 0
    largest += 4 - naturals.total()
    names = {1: "nothing", 2: "pair", 3: "three of a kind", 4: "four of a kind"}
    return brute_force.CATEGORIES.index("two pair" if second == 2 else names[largest])


@each_wild
def test_winners(wild):
    for rng, cards in decks(wild, 100):
        board, hands = (
            cards[:5],
            [cards[i : i + 2] for i in range(5, 5 + 2 * rng.randint(2, 10), 2)],
        )
        assert winners(hands, board, wild=wild) == brute_force.winners(hands, board, wild)
        assert beats(board, cards[5:12], wild=wild) == (
            score(board, wild) > score(cards[5:12], wild)
        )


@each_wild
def test_hand_odds(wild):
    for (held, size), (_, cards) in zip(
        [(3, 5), (4, 5), (5, 5), (4, 6), (5, 6), (5, 7), (6, 7), (2, 5)],
        decks(wild, 8),
        strict=True,
    ):
        hand = cards[:held]
        draws = combinations(deck_without(hand, wild), size - held)
        counts = Counter(brute_force.category([*hand, *draw], wild) for draw in draws)
        chances = {name: Fraction(count, counts.total()) for name, count in counts.items()}
        assert hand_odds(hand, size, wild=wild) == chances, hand


@each_wild
def test_equity(wild):
    # Dead cards keep the early streets small enough to enumerate.
    streets = [(0, 10), (0, 10), (1, 11), (2, 13), (3, 20), (3, 20), (4, 30), (5, 9)]
    for (shown, left), (rng, cards) in zip(streets, decks(wild, 8), strict=True):
        hands = [[cards.pop(0), cards.pop(0)] for _ in range(rng.randint(2, 4))]
        board, live, dead = cards[:shown], cards[shown : shown + left], cards[shown + left :]
        shares = [Fraction(0)] * len(hands)
        for draw in combinations(live, 5 - shown):
            best = brute_force.winners(hands, [*board, *draw], wild)
            for player in best:
                shares[player - 1] += Fraction(1, len(best))
        result = equity(hands, board, dead=dead, wild=wild)
        assert result == [share / sum(shares) for share in shares], (hands, board, live)
        assert sum(result) == 1


@pytest.mark.parametrize(
    ("hands", "board", "result"),
    [
        (["ha ck", "sq dq"], "hq h7 c2 s3 d9", "player 2 wins with three queens"),
        (["ha ck", "da cq"], "sa s9 h4 d8 c2", "player 1 wins with pair of aces - king kicker"),
        (["ha c3", "da c7"], "sa sk hq d5 c2", "player 2 wins with pair of aces - seven kicker"),
        # A sixth card breaks no tie.
        (["ha c3", "da c7"], "sa sk hq d9 c2", "players 1 and 2 split with pair of aces"),
        # The board plays for everyone.
        (["h2 c2", "ca dk"], "s5 h6 d7 c8 s9", "players 1 and 2 split with nine-high straight"),
        (["ha d2", "h6 s2"], "s3 d4 c5 hk sk", "player 2 wins with six-high straight"),
        # The third pair is only a kicker.
        (["s4 h4", "s5 h3"], "sk hk d9 c9 d2",
         "player 2 wins with two pair - kings and nines - five kicker"),
        (["h9 c2", "h8 d2"], "ha hk h7 h4 h3",
         "player 1 wins with ace-high flush - hearts - nine kicker"),
        (["sa sk sq sj s10", "ca ck cq cj c10"], "",
         "players 1 and 2 split with royal flush - spades"),
    ],
)  # fmt: skip
def test_showdown(hands, board, result):
    assert showdown(hands, board) == result


@pytest.mark.parametrize(
    ("question", "error"),
    [
        (lambda: winners(["ha hk", "ha sk"], "s2 s3 s4"), "the card ha is given twice"),
        (lambda: winners(["ha hk", "sa sk"], "s2 s3 hk"), "the card hk is given twice"),
        (lambda: equity(["ha hk", "sa sk"], dead="Ks"), "the card Ks is given twice"),
        (lambda: winners(["ha hk hq hj h9"]), "there must be 2 to 10 hands, not 1"),
        (lambda: winners(["ha hk", "sa"], "s2 s3 s4"), "player 2's hand with the board .* has 4"),
        (lambda: equity(["ha hk hq", "sa sk"]), "player 1's hand must have 2 cards, but has 3"),
        (lambda: equity(["ha hk", "sa sk"], DECK[-6:]), "the board must have 0 to 5 cards"),
        (lambda: equity([DECK[:2], DECK[2:4]], dead=DECK[4:-4]), "the deck is down to 4"),
        (lambda: hand_odds("ha", 8), "must be 5, 6 or 7"),
        (lambda: hand_odds(DECK[:6], 5), "must have 0 to 5 cards, but has 6"),
        (lambda: outs(DECK[:7]), "must have 4 to 6 cards, but has 7"),
        (lambda: deal(53), "0 to 52 cards"),
        (lambda: deal(1, rng="seed"), "rng must be a random.Random"),
        (lambda: winners("ha hk"), "the hands must be a list"),
        (lambda: percent("a"), "percent takes a number, not 'a'"),
        (lambda: percent(float("nan")), "percent takes a number, not nan"),
        (lambda: holds("ah kh qh jh 9h", 5), "a pay table must be a name"),
    ],
)
def test_mistakes_are_named(question, error):
    with pytest.raises(CardError, match=error):
        question()


def test_progress_only_rises():
    reports = []
    equity(["ha hk", "sq dq"], "c2", wild="joker", progress=reports.append)
    assert reports == sorted(reports)
    assert 0 <= reports[0] < reports[-1] <= 1


def test_the_deck():
    assert deck() == DECK
    shuffled = shuffle(DECK, rng=random.Random(1))
    assert shuffled != DECK
    assert sorted(shuffled) == sorted(deal(52)) == sorted(DECK)


def test_percent_rounds_half_up():
    assert [percent(Fraction(n, 800)) for n in (1, 3, 800)] == [0.13, 0.38, 100]
