"""Marking a class. This one is timed by the clock on the wall, since it runs side by side."""

import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from simply_poker import poker_value

from .timing import ROOT, SIMPLY_POKER, heading, row

HANDS = [f"s{rank} h{rank} d{other} ck ca" for rank in range(2, 7) for other in range(6, 10)]


def grading(rounds: int) -> None:
    with TemporaryDirectory() as folder:
        tests = Path(folder, "tests.txt")
        cases = (f"> (poker-value '({hand}))\n({poker_value(hand)})\n" for hand in HANDS)
        tests.write_text("; own: poker-value\n" + "".join(cases))
        heading(f"Submissions of {len(HANDS)} cases", "seconds", "MB in the largest process")
        for size, attachment in (30, 0), (300, 0), (300, 3_600_000):
            seconds, megabytes = _marking(tests, size, attachment)
            films = ", with a gigabyte of films" if attachment else ""
            row(f"{size}{films}", f"{seconds:.1f}", f"{megabytes:.0f}")


def _marking(tests: Path, size: int, attachment: int) -> tuple[float, float]:
    download = tests.with_name("class.zip")
    with zipfile.ZipFile(download, "w") as archive:
        for number in range(size):
            archive.write(ROOT / "examples" / "poker.scm", f"{number}/poker.scm")
            archive.writestr(f"{number}/film.mp4", os.urandom(attachment))
    start = time.perf_counter()
    with subprocess.Popen(
        [*SIMPLY_POKER, "--grade", tests, download], stdout=subprocess.PIPE
    ) as run:
        table = run.stdout.read().decode()
        usage = os.wait4(run.pid, 0)[2]
    if [line.split()[-2] for line in table.splitlines()[3:]] != [str(len(HANDS))] * size:
        sys.exit(f"wrong marks: {table[:200]}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024
