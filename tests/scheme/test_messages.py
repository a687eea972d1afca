"""The full text of what a learner is told. Each paragraph of messages.txt is a program, on the
lines that start with ">", and then all that it prints."""

import re
from pathlib import Path

import pytest

from running import run

TEXT = Path(__file__).with_name("messages.txt").read_text(encoding="utf-8")
CASES = re.findall(r"^((?:>.*\n)+)((?:[^>;].*\n|\n)*?)(?=\n[>;]|\Z)", TEXT, flags=re.MULTILINE)


@pytest.mark.parametrize(("typed", "printed"), CASES, ids=[case[0][2:40] for case in CASES])
def test_message(typed, printed):
    for draft_rounds in (100, 0) if "(define (" in typed else (100,):
        assert run(re.sub(r"(?m)^> ?", "", typed), draft_rounds=draft_rounds) + "\n" == printed


def test_every_program_is_a_case():
    assert sum(typed.count("\n") for typed, _ in CASES) == len(re.findall("(?m)^>", TEXT))
