"""Exact odds. Each is worked out in a new process, so nothing is remembered from the last."""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from math import comb, isclose

import poker_equity

from simply_poker import best_hold, best_play, equity, hand_odds, house_edge

from .timing import heading, race, row

MATCHES = [["AhAs", "KdKc"], ["AhKh", "QsQd"], ["7c2d", "JsTh"]]

# The deck's size, and how many hands of seven have four of a kind, from tests/cards/test_tables.py.
TABLES = {
    "": (52, 224_848),
    "joker": (53, 1_121_024),
    "jokers": (54, 3_134_544),
    "deuces": (52, 7_504_920),
}


def preflop_equity(rounds: int) -> None:
    heading("", "`equity`, ms", "poker-equity, ms", "ratio", "deuces wild, ms")
    for match in MATCHES:
        is_right = partial(isclose, _their_share(match))
        trials = {
            "ours": partial(_seconds, partial(_our_share, match), is_right),
            "theirs": partial(_seconds, partial(_their_share, match), is_right),
            # No peer has wild cards. The tests check these against plain enumeration.
            "wild": partial(_seconds, partial(equity, match, wild=2), lambda all_: sum(all_) == 1),
        }
        ours, theirs, wild = (seconds * 1000 for seconds in race(trials, rounds).values())
        row(
            " v ".join(match), f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}", f"{wild:.0f}"
        )


# A game, its players, and the first one's share. The last is too much for poker-equity.
GAMES = [
    ("omaha", ["AsAhKsKh", "JdTd9c8c"], 166923 / 271502),
    ("omaha-hi-lo", ["AsAh2s3h", "KdKcQdJc"], 68493 / 98728),
    ("holdem", ["AhKh", "QQ+,AK"], (8_133_909 + 13_868_208 / 2) / 35_958_384),
    ("holdem", ["AhKh", "random"], (1_389_004_215 + 34_610_976 / 2) / 2_097_572_400),
]


def _house_edge_in_percent() -> float:
    return round(100 * float(house_edge(decks=6, dealer="H17")), 6)


DECISIONS = {
    "`best-hold`, jacks or better": (partial(best_hold, "2c 4d 7h 9s Tc", "jacks-or-better"), []),
    "`best-hold`, deuces wild": (partial(best_hold, "2c 5d 9h Js Kc", "deuces-wild"), ["2c"]),
    "`best-hold`, double double bonus": (
        partial(best_hold, "2c 4d 7h 9s Tc", "double-double-bonus"),
        [],
    ),
    "`best-hold`, joker poker": (
        partial(best_hold, "joker 2h 6d 9s Qc", "joker-poker"),
        ["joker", "6d"],
    ),
    "`best-play`, 10 6 against 10": (partial(best_play, "10 6", 10, decks=6), "hit"),
    "`best-play`, A 7 against 3": (partial(best_play, "a 7", 3, decks=6), "double"),
    "`best-play`, 2 2 against 2": (partial(best_play, "2 2", 2, decks=6), "split"),
    "`house-edge`": (_house_edge_in_percent, 0.668951),
}


def games(rounds: int) -> None:
    heading("", "`equity`, seconds", "poker-equity", "ratio", "peak MB")
    for game, match, share in GAMES:
        ours = partial(_our_share, match, game)
        trials = {"ours": partial(_seconds, ours, partial(isclose, share))}
        if "random" not in match:
            theirs = partial(_their_share, match, game)
            trials["theirs"] = partial(_seconds, theirs, partial(isclose, share))
        seconds, *others = race(trials, min(rounds, 3)).values()
        beside = [f"{others[0]:.2f}", f"{others[0] / seconds:.0f}"] if others else ["", ""]
        row(f"{game}, {' v '.join(match)}", f"{seconds:.2f}", *beside, f"{_afresh(ours)[2]:.0f}")


def decisions(rounds: int) -> None:
    heading("", "seconds")
    trials = {
        name: partial(_seconds, question, answer.__eq__)
        for name, (question, answer) in DECISIONS.items()
    }
    for name, seconds in race(trials, rounds).items():
        row(name, f"{seconds:.2f}")


def tables(rounds: int) -> None:
    heading("wild", "seconds", "peak MB")
    for wild, (deck, fours) in TABLES.items():
        runs = [_afresh(partial(hand_odds, [], 7, wild)) for _ in range(rounds)]
        odds, seconds, megabytes = min(runs, key=lambda run: run[1])
        if odds["four of a kind"] * comb(deck, 7) != fours:
            sys.exit(f"wrong answer: {odds}")
        row(wild or "none", f"{seconds:.2f}", f"{megabytes:.0f}")


def _our_share(match: list[str], game: str = "holdem") -> float:
    return float(equity(match, game=game)[0])


def _their_share(match: list[str], game: str = "holdem") -> float:
    return poker_equity.exact_from_text(game.replace("-", "_"), match)["players"][0]["equity"]


def _seconds(question: Callable, is_right: Callable) -> float:
    answer, seconds, _ = _afresh(question)
    if not is_right(answer):
        sys.exit(f"wrong answer: {answer}")
    return seconds


def _afresh(question: Callable) -> tuple:
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        return pool.apply(_measure, [question])


def _measure(question: Callable) -> tuple:
    start = time.process_time()
    answer = question()
    seconds = time.process_time() - start
    return answer, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
