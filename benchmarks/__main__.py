"""Prints the tables of docs/performance.md: `python -m benchmarks [PART ...]`."""

import argparse
import compileall
import platform

from . import book, evaluator, evenness, grading, growth, hands, odds
from .timing import ROOT

PARTS = {
    "words": evaluator.word_programs,
    "wide": evaluator.wide_programs,
    "long": evaluator.long_programs,
    "evenness": evenness.evenness,
    "evaluator": evaluator.classic_programs,
    "book": evaluator.book_programs,
    "growth": growth.growth,
    "start": evaluator.start_up,
    "grading": grading.grading,
    "exercises": book.book_checks,
    "hands": hands.hands,
    "equity": odds.preflop_equity,
    "games": odds.games,
    "decisions": odds.decisions,
    "tables": odds.tables,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {' '.join(PARTS)}")
parser.add_argument("--rounds", type=int, default=5, help="how many times to run each rival")
parser.add_argument("--folders", nargs="+", default=[], help="time --book on each of these")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part called {min(unknown)}")

compileall.compile_dir(ROOT / "simply_poker", quiet=1)  # As pip does when it installs.
print(platform.python_implementation(), platform.python_version(), platform.machine())
if options.folders:
    book.folders(options.folders)
for part in options.parts or ([] if options.folders else PARTS):
    print(f"\n## {part}\n")
    PARTS[part](options.rounds)
