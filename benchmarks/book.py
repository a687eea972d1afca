"""Checking the book's exercises, on the solutions in tests/book."""

import re
import statistics
import subprocess
import sys
import time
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
    poker, slowest = seconds.pop("poker"), max(seconds, key=seconds.__getitem__)
    # As with real readers, about one answer in seven is wrong.
    wrong = {answer.exercise: answer for answer in answers if answer.kind == "wrong"}
    mixed = [wrong[each.exercise] if n % 7 == 0 else each for n, each in enumerate(solutions)]
    with TemporaryDirectory() as folder:
        for number, answer in enumerate(mixed):
            with Path(folder, f"answer-{number * FILES // len(mixed):03}.scm").open("a") as file:
                file.write(answer.text)
        whole = race({"": lambda: _whole_folder(folder)}, min(rounds, 3))[""]
    heading("", "seconds")
    row("a first `check-exercise`, the median", f"{statistics.median(seconds.values()):.2f}")
    row(f"the slowest, {slowest}", f"{seconds[slowest]:.2f}")
    row("the poker project", f"{poker:.2f}")
    row(f"`--book` on {FILES} files", f"{whole:.1f}")


def _at_the_prompt(exercise: str, texts: list[str]) -> float:
    program = f'{"".join(texts)}\n(time (check-exercise "{exercise}"))'
    printed = subprocess.check_output([*SIMPLY_POKER, "-q", "-e", program], text=True)
    return float(re.findall(r"; ([\d.]+) seconds", printed)[-1])


def _whole_folder(folder: str) -> float:
    start = time.perf_counter()
    printed = subprocess.run(
        [*SIMPLY_POKER, "--book", folder], capture_output=True, text=True
    ).stdout
    if "in all" not in printed:
        sys.exit(f"no overview: {printed[:200]}")
    return time.perf_counter() - start
