"""Poker by the plainest method: try every five cards, and every substitute for each wild card.

It shares no code with the product. A card is a word such as "h10", or "joker".
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

RANKS = dict(zip("a k q j 10 9 8 7 6 5 4 3 2".split(), range(14, 1, -1), strict=True))  # noqa: SIM905
SUITS = "shdc"
DECK = [suit + rank for rank in RANKS for suit in SUITS]
CATEGORIES = [
    "nothing",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
    "royal flush",
    "five of a kind",
]
_BY_SHAPE = {
    (5,): "five of a kind",
    (4, 1): "four of a kind",
    (3, 2): "full house",
    (3, 1, 1): "three of a kind",
    (2, 2, 1): "two pair",
    (2, 1, 1, 1): "pair",
}


@cache
def _score(ranks, suited):
    counts = Counter(ranks)
    order = sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True)
    if order == [14, 5, 4, 3, 2]:
        order = [5, 4, 3, 2, 1]
    if len(counts) < 5:
        name = _BY_SHAPE[tuple(sorted(counts.values(), reverse=True))]
    elif order[0] - order[4] != 4:
        name = "flush" if suited else "nothing"
    elif suited:
        name = "royal flush" if order[0] == 14 else "straight flush"
    else:
        name = "straight"
    return CATEGORIES.index(name), *order


@cache
def _best_substitution(ranks, suited, bugs):
    """Wild cards may take any ranks, and lose nothing by taking the others' suit.

    The bugs among them must be aces, unless they make some straight or flush.
    """
    fillings = combinations_with_replacement(RANKS.values(), 5 - len(ranks))
    scores = {filling: _score(tuple(sorted(ranks + filling)), suited) for filling in fillings}
    return max(
        score
        for filling, score in scores.items()
        if filling.count(14) >= bugs or CATEGORIES[score[0]].endswith(("straight", "flush"))
    )


def _bugs(cards, wild):
    return cards.count("joker") if "bug" in wild else 0


def score(cards, wild=()):
    """A tuple that is greater for a better hand. `wild` lists ranks and cards."""
    scores = []
    for five in combinations(cards, 5):
        naturals = [card for card in five if not is_wild(card, wild)]
        ranks = tuple(sorted(RANKS[card[1:]] for card in naturals))
        suited = len({card[0] for card in naturals}) <= 1
        scores.append(_best_substitution(ranks, suited, _bugs(five, wild)))
    return max(scores)


def is_wild(card, wild):
    return card == "joker" or card in wild or card[1:] in wild


def category(cards, wild=()):
    return CATEGORIES[score(cards, wild)[0]]


def deck_without(seen, wild=()):
    jokers = sum(map(list(wild).count, ["joker", "bug"])) - list(seen).count("joker")
    return [card for card in DECK if card not in seen] + ["joker"] * jokers


def winners(hands, board=(), wild=()):
    scores = [score([*hand, *board], wild) for hand in hands]
    return [player for player, each in enumerate(scores, 1) if each == max(scores)]


# How many cards a player ends with, whether there is a board, and the rankings.
GAMES = {
    "holdem": (2, True, ["high"]),
    "omaha": (4, True, ["high"]),
    "omaha-hi-lo": (4, True, ["high", "eight"]),
    "stud": (7, False, ["high"]),
    "stud-hi-lo": (7, False, ["high", "eight"]),
    "razz": (7, False, ["ace-to-five"]),
    "draw": (5, False, ["high"]),
    "ace-to-five": (5, False, ["ace-to-five"]),
    "deuce-to-seven": (5, False, ["deuce-to-seven"]),
}


def _as_low(ranks, suited, ranking):
    """A tuple that is less for a better low."""
    if ranking == "deuce-to-seven":
        if ranks != (2, 3, 4, 5, 14):
            return _score(ranks, suited)
        return CATEGORIES.index("flush" if suited else "nothing"), *reversed(ranks)
    counts = Counter(1 if rank == 14 else rank for rank in ranks)
    name = _BY_SHAPE.get(tuple(sorted(counts.values(), reverse=True)), "nothing")
    return CATEGORIES.index(name), *sorted(counts.elements(), key=lambda r: (-counts[r], -r))


@cache
def _best_low(ranks, suited, ranking):
    """A wild card loses nothing by taking another suit."""
    fillings = combinations_with_replacement(RANKS.values(), 5 - len(ranks))
    suited = suited and len(ranks) == 5
    low = min(_as_low(tuple(sorted(ranks + more)), suited, ranking) for more in fillings)
    return None if ranking == "eight" and low > (0, 8, 9) else tuple(-each for each in low)


def score_in(game, ranking, hand, board, wild):
    """Greater is better. None if it does not qualify."""
    if game.startswith("omaha"):
        fives = [two + three for two in combinations(hand, 2) for three in combinations(board, 3)]
    else:
        fives = combinations([*hand, *board], 5)
    scores = []
    for five in fives:
        naturals = [card for card in five if not is_wild(card, wild)]
        ranks = tuple(sorted(RANKS[card[1:]] for card in naturals))
        suited = len({card[0] for card in naturals}) <= 1
        is_high = ranking == "high"
        scores.append(
            _best_substitution(ranks, suited, _bugs(five, wild))
            if is_high
            else _best_low(ranks, suited, ranking)
        )
    return max(filter(None, scores), default=None)


def pot_shares(game, hands, board=(), wild=()):
    halves = []
    for ranking in GAMES[game][2]:
        scores = [score_in(game, ranking, hand, board, wild) for hand in hands]
        if best := max(filter(None, scores), default=None):
            halves.append([Fraction(each == best, scores.count(best)) for each in scores])
    return [sum(shares) / len(halves) for shares in zip(*halves, strict=True)]


def deals(sizes, deck):
    """Every way to deal so many cards to each in turn."""
    if not sizes:
        yield []
        return
    for places in combinations(range(len(deck)), sizes[0]):
        left = [card for place, card in enumerate(deck) if place not in places]
        for rest in deals(sizes[1:], left):
            yield [[deck[place] for place in places], *rest]
