"""Timing rivals fairly, and printing the results. All times are CPU seconds."""

import gc
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parent.parent
SIMPLY_POKER = [sys.executable, "-m", "simply_poker"]
PATIENCE = 20
"""A process is stopped after this many seconds."""

Trial = Callable[[], float]
"""Runs something once, checks its answer, and gives the time that it took."""


def race(trials: dict[str, Trial], rounds: int) -> dict[str, float]:
    """Each one's median time. They take turns, so that a busy spell slows them all alike.

    The best time would favour a short run, which more often fits in a quiet spell.
    """
    times = {name: [trial()] for name, trial in trials.items()}
    for _ in range(rounds - 1):
        for name, trial in trials.items():
            if times[name][0] < PATIENCE:
                times[name].append(trial())
    return {name: median(each) for name, each in times.items()}


def in_process(action: Callable[[], object], is_right: Callable[[object], bool]) -> Trial:
    def trial() -> float:
        gc.collect()
        start = time.process_time()
        answer = action()
        seconds = time.process_time() - start
        if not is_right(answer):
            sys.exit(f"wrong answer: {answer!s:.200}")
        return seconds

    return trial


def as_process(command: list[str], answer: str | None) -> Trial:
    """The answer is the last line that the command must print, or None if any will do."""

    def trial() -> float:
        start = _time_in_children()
        try:
            printed = last_line(command)
        except subprocess.TimeoutExpired:
            return PATIENCE
        if answer is not None and printed != answer:
            sys.exit(f"wrong answer from {' '.join(command)}: {printed}, not {answer}")
        return _time_in_children() - start

    return trial


def last_line(command: list[str]) -> str:
    printed = subprocess.check_output(command, input="", text=True, cwd=ROOT, timeout=PATIENCE)
    return printed.rstrip().rpartition("\n")[2]


def _time_in_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def heading(*cells: str) -> None:
    row(*cells)
    print("|---|" + "--:|" * (len(cells) - 1))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
