"""The language tests, which are transcripts."""

import pytest

from running import ROOT, command

TRANSCRIPTS = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path):
    cases = path.read_text(encoding="utf-8").count("\n> ")
    result = command("--check", path)
    assert result.stdout + result.stderr == f"{path}: {cases} cases, 0 failed\n"
    assert result.returncode == 0
