"""One hand of each of the 7,462 values that five cards can have."""

import random
from itertools import combinations_with_replacement

from ...cards.card import RANKS, SUITS, Card


def sample_hands(rng: random.Random) -> list[list[Card]]:
    """The hands in a random order, with random suits, each shuffled."""
    hands = []
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) == 5:
            suit = rng.choice(SUITS)
            hands.append([Card(rank, suit) for rank in ranks])
        if len(set(ranks)) > 1:
            hands.append(_unsuited(ranks, rng))
    for hand in hands:
        rng.shuffle(hand)
    rng.shuffle(hands)
    return hands


def _unsuited(ranks: tuple[int, ...], rng: random.Random) -> list[Card]:
    while True:
        hand = [
            Card(rank, suit)
            for rank in dict.fromkeys(ranks)
            for suit in rng.sample(SUITS, ranks.count(rank))
        ]
        if len({card.suit for card in hand}) > 1:
            return hand
