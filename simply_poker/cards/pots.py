"""Who gets how much of a pot."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lcm
from typing import TypeAlias

from .games import MOST_PLAYERS

Outcome: TypeAlias = tuple[int, ...]
"""For each of a game's rankings in turn, whether each player has the best hand by it."""

Tally: TypeAlias = Counter[Outcome]
"""How many deals have each outcome."""


def outcome_of(players: Iterable[Sequence[int]]) -> Outcome:
    """From each player's strengths, one for each ranking."""
    return tuple(
        [
            strength == best > 0
            for strengths in zip(*players, strict=True)
            for best in [max(strengths)]
            for strength in strengths
        ]
    )


POT = 2 * lcm(*range(1, MOST_PLAYERS + 1))
"""So many chips make any share a whole number."""


@lru_cache(maxsize=4096)
def chips_of(outcome: Outcome, players: int) -> tuple[int, ...]:
    """The pot is divided equally among the rankings for which someone qualifies."""
    parts = [outcome[start : start + players] for start in range(0, len(outcome), players)]
    parts = [part for part in parts if any(part)]
    return tuple(
        sum(part[player] * POT // (sum(part) * len(parts)) for part in parts)
        for player in range(players)
    )
