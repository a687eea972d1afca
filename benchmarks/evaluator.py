"""Whole programs, each beside SCM or its twin in Python."""

import os
import shutil
import sys
from importlib.util import find_spec
from statistics import geometric_mean

from .timing import PATIENCE, ROOT, SIMPLY_POKER, as_process, heading, last_line, race, row

CLASSIC = ["fib", "tak", "loop", "mutual", "queens", "closures"]
BOOK = ["sorting", "poker"]


def word_programs(rounds: int) -> None:
    """The peers need their own copies of the book's library, which are named in the environment."""
    paths = sorted((ROOT / "benchmarks" / "words").glob("*.scm"))
    commands = {"ours": [*SIMPLY_POKER, "-q"]}
    if library := os.environ.get("SCM_LIBRARY"):
        commands["SCM"] = ["scm", "-l", library, "-f"]
    if library := os.environ.get("RACKET_LIBRARY"):
        commands["Racket"] = ["racket", "-I", "racket/base", "-t", library, "-f"]
    idle = race({name: as_process([*c, os.devnull], None) for name, c in commands.items()}, rounds)
    peers = [*commands][1:]
    heading("", "seconds", *(f"{peer}, over ours" for peer in peers))
    ratios = []
    for path in paths:
        answer = last_line([*[*commands.values()][-1], str(path)])
        times = race({n: as_process([*c, str(path)], answer) for n, c in commands.items()}, rounds)
        ours, *theirs = (max(times[name] - idle[name], 0.005) for name in commands)
        ratios.append([each / ours for each in theirs])
        row(path.stem, f"{ours:.2f}", *(f"{each:.2f}" for each in ratios[-1]))
    means = map(geometric_mean, zip(*ratios, strict=True))
    row("geometric mean", "", *(f"**{mean:.2f}**" for mean in means))


def wide_programs(rounds: int) -> None:
    if not shutil.which("scm"):
        print("This part needs SCM, which is Debian's package scm.")
        return
    commands = {"ours": [*SIMPLY_POKER, "-q"], "SCM": ["scm", "-f"]}
    idle = race({name: as_process([*c, os.devnull], None) for name, c in commands.items()}, rounds)
    heading("", "SCM, seconds", "simply-poker, over SCM")
    ratios = []
    for path in sorted((ROOT / "benchmarks" / "wide").glob("*.scm")):
        answer = last_line([*commands["SCM"], str(path)])
        times = race({n: as_process([*c, str(path)], answer) for n, c in commands.items()}, rounds)
        ours, theirs = (times[name] - idle[name] for name in commands)
        ratios.append(ours / theirs)
        row(path.stem, f"{theirs:.2f}", f"{ratios[-1]:.2f}")
    row("geometric mean", "", f"**{geometric_mean(ratios):.2f}**")


def long_programs(rounds: int) -> None:
    """These run each procedure only a few times, so most of their time goes in getting ready."""
    paths = sorted((ROOT / "benchmarks" / "long").glob("*.scm"))
    trials = {"an empty file": as_process([*SIMPLY_POKER, os.devnull], None)}
    for path in paths:
        answer = last_line(["scm", "-f", str(path)]) if shutil.which("scm") else None
        trials[path.stem] = as_process([*SIMPLY_POKER, "-q", str(path)], answer)
    heading("", "ms, with start-up")
    for name, seconds in race(trials, rounds * 3).items():
        row(name, f"{seconds * 1000:.0f}")


def classic_programs(rounds: int) -> None:
    schemes = {"simply-poker": [*SIMPLY_POKER, "-q"]}
    if shutil.which("scm"):
        schemes["SCM"] = ["scm", "-f"]
    if find_spec("calysto_scheme"):
        schemes["Calysto Scheme"] = [sys.executable, "-m", "calysto_scheme.scheme"]
    _compare(schemes, CLASSIC, rounds)


def book_programs(rounds: int) -> None:
    """The other Schemes have no words and sentences."""
    _compare({"simply-poker": [*SIMPLY_POKER, "-q"]}, BOOK, rounds)


def _compare(schemes: dict[str, list[str]], programs: list[str], rounds: int) -> None:
    commands = {"Python": [sys.executable], **schemes}
    idle = race({name: as_process([*c, os.devnull], None) for name, c in commands.items()}, rounds)
    times = [_time(program, schemes, rounds) for program in programs]

    heading("", *programs, "geometric mean")
    row("Python, seconds", *(f"{each['Python'] - idle['Python']:.2f}" for each in times), "")
    for name in schemes:
        _ratios(name, [(each[name], each["Python"]) for each in times], idle[name], idle["Python"])
    whole = [(each["simply-poker"], each["Python"]) for each in times]
    _ratios("simply-poker, with start-up", whole, 0, 0)


def _time(program: str, schemes: dict[str, list[str]], rounds: int) -> dict[str, float]:
    path = ROOT / "benchmarks" / "programs" / program
    twin = [sys.executable, f"{path}.py"]
    commands = {"Python": twin} | {name: [*c, f"{path}.scm"] for name, c in schemes.items()}
    answer = last_line(twin)
    return race({name: as_process(command, answer) for name, command in commands.items()}, rounds)


def _ratios(name: str, times: list[tuple[float, float]], idle: float, twin_idle: float) -> None:
    ratios = [(seconds - idle) / (twin - twin_idle) for seconds, twin in times]
    stopped = [seconds >= PATIENCE for seconds, _ in times]
    cells = zip([*ratios, geometric_mean(ratios)], [*stopped, any(stopped)], strict=True)
    row(name, *(f"over {int(ratio)}" if more else f"{ratio:.2f}" for ratio, more in cells))


def start_up(rounds: int) -> None:
    job = [*SIMPLY_POKER, "-e", "(poker-value '(h4 s4 c6 s6 c4))"]
    trials = {
        "import lark": as_process([sys.executable, "-c", "import lark"], ""),
        "simply-poker": as_process(job, "(full house - fours over sixes)"),
    }
    times = race(trials, rounds * 3)
    heading("", "ms", "ratio")
    for name, seconds in times.items():
        row(name, f"{seconds * 1000:.0f}", f"{seconds / times['import lark']:.2f}")
