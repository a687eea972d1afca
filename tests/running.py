"""Ways to run Scheme in a test: in this process, which is quick, or as the real command."""

import io
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from simply_poker.scheme.data.ports import InputPort
from simply_poker.session.runner import Runner
from simply_poker.session.state import Session
from simply_poker.topics import TOPICS

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "simply_poker"]


def run(text, stdin="", fast_paths=True, draft_rounds=None, **options):
    """All that a program prints, with its errors in their places, as `-k` would show it."""
    output = io.StringIO()
    session = Session(TOPICS, io.StringIO(stdin), output, **options)
    session.environment.fast_paths = fast_paths
    if draft_rounds is not None:
        session.environment.draft_rounds = draft_rounds
    try:
        Runner(session).run(InputPort.of_text("test.scm", text), keep_going=True)
    finally:
        session.close_files()
    return output.getvalue().removesuffix("\n")


def message(text, **options):
    """The message of a program's first error."""
    return run(text, **options).split(": error: ")[1].split("\n")[0]


def command(*arguments, stdin="", **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        **options,
    )


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def link(name, target):
    """Give whether it worked. Windows may refuse, and Wine only pretends."""
    with suppress(OSError):
        Path(name).symlink_to(target)
    return Path(name).is_symlink()


def mostly_slow(name, values, quick=1, ids=None):
    """Parametrize a long test. `make test` gets the first few, and `make test-slow` the rest."""
    values = [*values]
    later = [pytest.param(each, marks=pytest.mark.slow) for each in values[quick:]]
    return pytest.mark.parametrize(name, [*values[:quick], *later], ids=ids)
