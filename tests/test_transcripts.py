"""The language tests, which are transcripts. Each runs on every path through the compiler."""

import io
import re

import pytest

from judging import results
from running import ROOT
from simply_poker.scheme.data.errors import SchemeError
from simply_poker.scheme.text.reader import read
from simply_poker.session.files import Files
from simply_poker.session.state import Session
from simply_poker.session.transcripts import Case, cases_of, check_cases
from simply_poker.teaching.judge.spec import Rules
from simply_poker.topics import TOPICS

TRANSCRIPTS = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))
TOP_LEVEL_ONLY = re.compile(r"\((define|require|import|include)|#lang|top level")
WAYS = ["as written", "inside a procedure", "with no fast paths"]


def inside_a_procedure(case):
    try:
        port = case.port()
        is_one_form = read(port) and not read(port)
    except SchemeError:
        return case
    if not is_one_form or TOP_LEVEL_ONLY.search(case.text):
        return case
    text = f"(define (this-case) {case.text}\n  ) (this-case)"
    return Case(case.place, [*text.split("\n"), *case.expected])


def trial(path, way):
    """Endless macros and recursions take seconds to stop, so `make test` waits for them once."""
    later = [pytest.mark.slow] if path.stem in ("macros", "r7rs") and way != WAYS[0] else []
    return pytest.param(path, way, id=f"{path.stem}-{way}", marks=later)


@pytest.mark.parametrize(
    ("path", "way"), [trial(path, way) for path in TRANSCRIPTS for way in WAYS]
)
def test_transcript(path, way):
    def start(output, display):
        session = Session(TOPICS, io.StringIO(), output, display=display)
        session.environment.fast_paths = way != "with no fast paths"
        session.environment.draft_rounds = 2 if way == "as written" else 0
        return session

    cases = list(cases_of(Files().program(str(path))))
    if way == "inside a procedure":
        cases = [inside_a_procedure(case) for case in cases]
    verdicts = list(check_cases(cases, start))
    assert len(verdicts) == path.read_text(encoding="utf-8").count("\n> ")
    wrong = [line for verdict in verdicts if not verdict.passed for line in verdict.difference()]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_each_error_says_which(path):
    assert "error" not in path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
@pytest.mark.slow
def test_the_judge_passes_what_a_transcript_does(path):
    """It may refuse only an error that a limit or an undefined name has caused."""
    found = results(path.read_text(encoding="utf-8"), "", Rules(time_limit=60), warnings=[])
    failures = [failure for each in found for failure in each.failures]
    assert [each.calls for each in failures if not each.expected[0].startswith("error")] == []
