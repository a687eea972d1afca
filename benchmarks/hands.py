"""Naming hands, beside the libraries that players use."""

import random
from itertools import pairwise

import phevaluator
import treys

from simply_poker import poker_value

from .timing import heading, in_process, race, row

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "shdc"]


def hands(rounds: int) -> None:
    rng = random.Random(1)
    dealt = [rng.sample(DECK, 7) for _ in range(50_000)]
    evaluate, new = treys.Evaluator().evaluate, treys.Card.new
    ranks = [phevaluator.evaluate_cards(*hand) for hand in dealt]  # Lower is better.
    best_first = sorted(range(len(dealt)), key=ranks.__getitem__)

    def agree(values: list) -> bool:
        return all(
            values[a] == values[b] if ranks[a] == ranks[b] else values[a] > values[b]
            for a, b in pairwise(best_first)
        )

    def improve(values: list) -> bool:
        """No peer has wild cards. They can only help a hand, and must not touch one without."""
        return all(
            value >= poker_value(hand) if "2" in "".join(hand) else value == poker_value(hand)
            for value, hand in zip(values, dealt, strict=True)
        )

    trials = {
        "`poker_value`": in_process(lambda: [poker_value(hand) for hand in dealt], agree),
        "`poker_value`, deuces wild": in_process(
            lambda: [poker_value(hand, "deuces") for hand in dealt], improve
        ),
        "phevaluator": in_process(
            lambda: [phevaluator.evaluate_cards(*hand) for hand in dealt], ranks.__eq__
        ),
        "treys": in_process(
            lambda: [evaluate([new(card) for card in hand], []) for hand in dealt], ranks.__eq__
        ),
    }
    times = race(trials, rounds)
    heading("", "µs a hand", "ratio")
    for name, seconds in times.items():
        row(name, f"{seconds / len(dealt) * 1e6:.2f}", f"{seconds / times['`poker_value`']:.2f}")
