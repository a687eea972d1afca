"""Marking a class. This one is timed by the clock on the wall, since it runs side by side."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from simply_poker import poker_value

from .timing import ROOT, SIMPLY_POKER, heading, race, row

HANDS = [f"s{rank} h{rank} d{other} ck ca" for rank in range(2, 7) for other in range(6, 10)]


def grading(rounds: int) -> None:
    with TemporaryDirectory() as folder:
        tests = Path(folder, "tests.txt")
        cases = (f"> (poker-value '({hand}))\n({poker_value(hand)})\n" for hand in HANDS)
        tests.write_text("; own: poker-value\n" + "".join(cases))
        times = race({size: _marking(tests, size) for size in (30, 300)}, min(rounds, 3))
    heading(f"Submissions of {len(HANDS)} cases", "seconds")
    for size, seconds in times.items():
        row(str(size), f"{seconds:.1f}")


def _marking(tests: Path, size: int):
    (folder := tests.with_name(str(size))).mkdir()
    for number in range(size):
        (folder / f"{number}.scm").write_bytes((ROOT / "examples" / "poker.scm").read_bytes())

    def trial() -> float:
        start = time.perf_counter()
        table = subprocess.check_output([*SIMPLY_POKER, "--grade", tests, folder], text=True)
        if [line.split()[-2] for line in table.splitlines()[1:]] != [str(len(HANDS))] * size:
            sys.exit(f"wrong marks: {table[:200]}")
        return time.perf_counter() - start

    return trial
