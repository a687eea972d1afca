"""Counts the deals in which each player gets one of many holdings, and no card is used twice.

The two players with the most holdings are never paired off. They are swept from weakest to
strongest, and the holdings that share a card are taken out by inclusion and exclusion.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, repeat
from math import comb, prod
from typing import NamedTuple

from .pots import Tally, outcome_of

_LANE = 64
"""One integer keeps a count for each kind of holding, in so many bits each."""
_SECONDS_A_HOLDING, _SECONDS_A_SUBSET, _SECONDS_A_SWEEP = 3e-6, 0.6e-6, 60e-6


class Holding(NamedTuple):
    strengths: list[int]
    cards: tuple[int, ...]
    """A bit for each."""
    mask: int


Kind = tuple[int, ...]
"""All that matters of a holding but its first strength: whether that is below, level with or above
the other players' best, and its other strengths."""


def seconds_to_count(counts: list[int], sizes: list[int]) -> float:
    """Roughly, if each player has so many holdings, of so many cards."""
    *others, (a, a_size), (b, b_size) = sorted(zip(counts, sizes, strict=True))
    seconds = _SECONDS_A_SWEEP
    for count, size in (a, a_size), (b, b_size):
        subsets = sum(comb(size, n) for n in range(min(a_size, b_size) + 1))
        seconds += count * (_SECONDS_A_HOLDING + subsets * _SECONDS_A_SUBSET)
    return seconds * prod(count for count, _ in others)


def count_deals(players: list[list[Holding]], tally: Tally) -> Iterator[float]:
    """Add to the tally, yielding the fraction done so far."""
    order = sorted(range(len(players)), key=lambda player: len(players[player]))
    *others, first, second = (players[player] for player in order)
    places = [order.index(player) for player in range(len(players))]
    rounds = prod(map(len, others))
    for done, (fixed, used) in enumerate(_deals(others, [], 0)):
        best = max((each[0] for each in fixed), default=0)
        known = [[3 * _level(each[0], best), *each[1:]] for each in fixed]
        a, b = ([each for each in side if not each.mask & used] for side in (first, second))
        pairs: Counter[tuple[Kind, Kind, int]] = Counter()
        for fraction in _sweep(a, b, best, pairs):
            yield (done + fraction) / rounds
        for ((a_level, *a_rest), (b_level, *b_rest), lead), ways in (+pairs).items():
            a_first = 3 * a_level + (lead if a_level == b_level else 0)
            strengths = [*known, [a_first, *a_rest], [3 * b_level, *b_rest]]
            tally[outcome_of(strengths[place] for place in places)] += ways


def _deals(
    players: Sequence[list[Holding]], strengths: list[list[int]], used: int
) -> Iterator[tuple[list[list[int]], int]]:
    if not players:
        yield strengths, used
        return
    for each in players[0]:
        if not each.mask & used:
            yield from _deals(players[1:], [*strengths, each.strengths], used | each.mask)


def _level(strength: int, best: int) -> int:
    return 2 + (strength > best) - (strength < best)


def _sweep(
    a: list[Holding], b: list[Holding], best: int, pairs: Counter[tuple[Kind, Kind, int]]
) -> Iterator[float]:
    """Count the pairs with no card in common, by their kinds and whether `a` leads (1, 0 or -1)."""
    if not a or not b:
        return
    sizes = range(min(len(a[0].cards), len(b[0].cards)) + 1)
    holding: dict[int, int] = defaultdict(int)
    """For each set of cards, how many of b's so far include it. It is negative for an odd set."""
    lanes: dict[Kind, int] = {}
    below, up_to, in_all = Counter[Kind](), Counter[Kind](), Counter[Kind]()
    subsets: dict[Kind, Counter[int]] = defaultdict(Counter)

    def kind_of(each: Holding) -> Kind:
        return _level(each.strengths[0], best), *each.strengths[1:]

    def apart_from(sets: Counter[int]) -> int:
        return sum(map(int.__mul__, sets.values(), map(holding.get, sets, repeat(0))))

    everyone = sorted([*zip(a, repeat(True)), *zip(b, repeat(False))], key=_first_strength)
    done = 0
    for _, group in groupby(everyone, key=_first_strength):
        level = [*group]
        ours: dict[Kind, Counter[int]] = defaultdict(Counter)
        for each in (each for each, is_a in level if is_a):
            ours[kind_of(each)].update([sum(s) for n in sizes for s in combinations(each.cards, n)])
        below.update({kind: apart_from(sets) for kind, sets in ours.items()})
        for each in (each for each, is_a in level if not is_a):
            unit = lanes.setdefault(kind_of(each), 1 << _LANE * len(lanes))
            for n in sizes:
                for cards in map(sum, combinations(each.cards, n)):
                    holding[cards] += unit
                unit = -unit
        for kind, sets in ours.items():
            up_to[kind] += apart_from(sets)
            subsets[kind].update(sets)
        yield (done := done + len(level)) / len(everyone)
    in_all.update({kind: apart_from(sets) for kind, sets in subsets.items()})
    for kind in subsets:
        leads = {1: below[kind], 0: up_to[kind] - below[kind], -1: in_all[kind] - up_to[kind]}
        for lead, counts in leads.items():
            for other, unit in lanes.items():
                pairs[kind, other, lead] += counts // unit % (1 << _LANE)


def _first_strength(entry: tuple[Holding, bool]) -> int:
    return entry[0].strengths[0]
