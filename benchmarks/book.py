"""Checking the book's exercises, on the solutions in tests/book."""

import os
import re
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .timing import ROOT, SIMPLY_POKER, heading, race, row

sys.path.append(str(ROOT / "tests"))
FILES = 150


def book_checks(rounds: int) -> None:
    from book_answers import answers_to, files_needed_by, solution_to
    from simply_poker.teaching.book.contents import chapters

    answers = [answer for chapter in chapters() for answer in answers_to(chapter)]
    solutions = [*map(solution_to, dict.fromkeys(answer.exercise for answer in answers))]
    seconds = {
        each.exercise: _at_the_prompt(each.exercise, [*files_needed_by(each).values(), each.text])
        for each in solutions
    }
    poker = {name: seconds.pop(name) for name in [*seconds] if name.startswith("poker ")}
    slowest = max(seconds, key=seconds.__getitem__)
    # As with real readers, about one answer in seven is wrong.
    wrong = {answer.exercise: answer for answer in answers if answer.kind == "wrong"}
    mixed = [wrong[each.exercise] if n % 7 == 0 else each for n, each in enumerate(solutions)]
    with TemporaryDirectory() as folder:
        for number, answer in enumerate(mixed):
            with Path(folder, f"answer-{number * FILES // len(mixed):03}.scm").open("a") as file:
                file.write(answer.text)
        whole = race({"": lambda: _cost_of_book(folder)[0]}, min(rounds, 3))[""]
    heading("", "seconds")
    row("a first `check-exercise`, the median", f"{statistics.median(seconds.values()):.2f}")
    row(f"the slowest, {slowest}", f"{seconds[slowest]:.2f}")
    for name, taken in poker.items():
        row(name, f"{taken:.2f}")
    row(f"`--book` on {FILES} files", f"{whole:.1f}")


def _at_the_prompt(exercise: str, texts: list[str]) -> float:
    program = f'{"".join(texts)}\n(time (check-exercise "{exercise.split()[-1]}"))'
    printed = subprocess.check_output([*SIMPLY_POKER, "-q", "-e", program], text=True)
    return float(re.findall(r"; ([\d.]+) seconds", printed)[-1])


def _cost_of_book(folder: str) -> tuple[float, float]:
    """Give the CPU seconds, and the most megabytes."""
    with subprocess.Popen([*SIMPLY_POKER, "--book", folder], stdout=subprocess.PIPE) as command:
        printed = command.stdout.read()
        usage = os.wait4(command.pid, 0)[2]
    if b"in all" not in printed:
        sys.exit(f"no overview: {printed[:200]}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def folders(paths: list[str]) -> None:
    heading("`--book` on", "seconds", "MB")
    costs = []
    for path in paths:
        costs.append(cost := _cost_of_book(path))
        row(Path(path).name, f"{cost[0]:.1f}", f"{cost[1]:.0f}")
    seconds, megabytes = map(statistics.median, zip(*costs, strict=True))
    row("the median", f"{seconds:.1f}", f"{megabytes:.0f}")
