"""The hands that a solution is tried on. They are the same for every learner, and every try."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from ...cards.card import ACE, DECK, RANKS, SUITS, Card, Wild
from ...cards.codes import hand_code
from ...cards.ranking import STRAIGHTS, category_of, strength_of

_EACH_SHAPE = 60
_EACH_STRAIGHT = 16
_EACH_WILD_COUNT = 1000
_SELDOM = (3, 1, 2, 15, 100)


def sample_hands(size: int, wild: Wild, most: int | None = None) -> list[list[Card]]:
    """The fewest wild cards come first, since a solution may take much longer over each."""
    rng = random.Random(0)
    if wild.cards:
        hands = [*_with_wild_cards(size, wild, rng)]
    else:
        hands = [*(_every_value(rng) if size == 5 else _every_trap(size, rng))]
    hands = [*{frozenset(hand): hand for hand in hands}.values()]
    for hand in hands:
        rng.shuffle(hand)
    rng.shuffle(hands)
    kinds = {id(hand): (sum(map(wild.covers, hand)), _category(hand, wild)) for hand in hands}
    if most is not None:
        hands = _evenly(hands, kinds)[:most]
    return sorted(hands, key=lambda hand: kinds[id(hand)][0])


def _category(hand: list[Card], wild: Wild) -> int:
    return category_of(strength_of(hand_code(hand, wild)))


def _evenly(hands: list[list[Card]], kinds: dict[int, tuple[int, int]]) -> list[list[Card]]:
    """Each category takes its turn, but seldom with many wild cards."""
    seen, turns = Counter[tuple[int, int]](), {}
    for hand in hands:
        wilds, _ = kind = kinds[id(hand)]
        turns[id(hand)] = seen[kind] * _SELDOM[wilds]
        seen[kind] += 1
    return sorted(hands, key=lambda hand: turns[id(hand)])


def _every_value(rng: random.Random) -> Iterator[list[Card]]:
    """A hand of each of the 7,462 values. Of the rarest, one in each suit."""
    for ranks in combinations_with_replacement(RANKS, 5):
        is_straight = any(set(ranks) == set(each) for each in STRAIGHTS)
        if len(set(ranks)) == 5:
            suits = SUITS if is_straight else [rng.choice(SUITS)]
            for suit in suits:
                yield [Card(rank, suit) for rank in ranks]
        for _ in range((len(set(ranks)) > 1) + is_straight):
            hand = _in_any_suits(list(ranks), rng)
            while len({card.suit for card in hand}) == 1:
                hand = _in_any_suits(list(ranks), rng)
            yield hand


def _every_trap(size: int, rng: random.Random) -> Iterator[list[Card]]:
    """Each way to group ranks and each straight, with flushes of each length in each suit."""
    for ranks in _rank_lists(size, rng):
        yield _in_any_suits(ranks, rng)
        if len(kinds := sorted(set(ranks))) >= 5:
            suit, length = rng.choice(SUITS), rng.randint(4, len(kinds))
            start = rng.choice([0, len(kinds) - length])
            suited = rng.choice([rng.sample(kinds, length), kinds[start : start + length]])
            yield _with_suited(ranks, suited, suit, rng)
    for straight in STRAIGHTS:
        for suit in [*SUITS] * 4:
            yield _with_suited(_padded(straight, size, rng), straight, suit, rng)


def _rank_lists(size: int, rng: random.Random) -> Iterator[list[int]]:
    for shape in _shapes(size, len(SUITS)):
        for _ in range(_EACH_SHAPE * (3 if len(shape) >= 5 else 1)):
            groups = zip(rng.sample(RANKS, len(shape)), shape, strict=True)
            yield [rank for rank, count in groups for _ in range(count)]
    around = [[(top - n - 2) % 13 + 2 for n in range(5)] for top in RANKS]  # Some wrap around.
    for run in around * _EACH_STRAIGHT * 2:
        yield _padded(run, size, rng)
        yield _padded(rng.sample(run, 4), size, rng)


def _shapes(size: int, largest: int) -> Iterator[list[int]]:
    """The ways to split so many cards into groups, such as 3 + 3 + 1."""
    if not size:
        yield []
    for first in range(min(size, largest), 0, -1):
        yield from ([first, *rest] for rest in _shapes(size - first, first))


def _padded(ranks: list[int], size: int, rng: random.Random) -> list[int]:
    """The ranks that are added often lengthen a run, or pair a card in it."""
    ranks = [*ranks]
    while len(ranks) < size:
        ends = [r for r in RANKS if r not in ranks and {r + 1, ACE if r == 2 else r - 1} & {*ranks}]
        if ranks.count(rank := rng.choice(rng.choice([ranks, ends, [*RANKS]]))) < len(SUITS):
            ranks.append(rank)
    return ranks


def _in_any_suits(ranks: list[int], rng: random.Random) -> list[Card]:
    return [
        Card(rank, suit)
        for rank in dict.fromkeys(ranks)
        for suit in rng.sample(SUITS, ranks.count(rank))
    ]


def _with_suited(ranks: list[int], suited: list[int], suit: int, rng: random.Random) -> list[Card]:
    hand = _in_any_suits(ranks, rng)
    for card in (Card(rank, suit) for rank in suited):
        if card not in hand:
            hand[[each.rank for each in hand].index(card.rank)] = card
    return hand


def _with_wild_cards(size: int, wild: Wild, rng: random.Random) -> Iterator[list[Card]]:
    """Good hands, in which none to four wild cards have taken the place of others."""
    plain = [*_every_trap(size, rng)]
    wilds, others = sorted(wild.cards), [card for card in DECK if card not in wild.cards]
    for count in range(len(wilds) + 1):
        for hand in rng.sample(plain, _EACH_WILD_COUNT):
            naturals = [card for card in hand if card not in wilds]
            naturals = rng.sample(naturals, min(len(naturals), size - count))
            spare = [card for card in others if card not in naturals]
            naturals += rng.sample(spare, size - count - len(naturals))
            yield naturals + rng.sample(wilds, count)
