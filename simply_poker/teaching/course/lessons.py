"""Reads the lessons. The prompt, the web page and the docs all show this one text."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...library.table.blackjack import BLACKJACK
from ...library.table.cards import CARDS
from ...library.table.odds import ODDS
from ...scheme.text.spelling import NAME
from ..judge.spec import Exercise, Rules
from ..tests_files.parsing import built_in_exercises

COURSE_RULES = Rules(
    time_limit=2,
    max_depth=10_000,
    is_all_or_nothing=True,
    are_cases_apart=True,
    loads_whole_file=True,
)

_FOLDER = Path(__file__).parent
_ALWAYS_ALLOWED = {"deck", "deal", "shuffle", "percent", "show-hand"}
_LENT = {"beats?"}
"""The rest of the card table earns nothing, except in the lesson that teaches it."""


class BlockKind(StrEnum):
    PROSE = "prose"
    """It may have `code` and *new words* in it."""
    POINT = "point"
    """This is prose too, as one item of a list."""
    EXAMPLE = "scheme"
    """This is a transcript, to be tried."""
    GIFT = "text"
    """This is code for the learner to put in their program."""


class Block(NamedTuple):
    kind: BlockKind
    text: str


class Lesson(NamedTuple):
    number: str
    """Such as 3, or 3.5 for a step between two others."""
    title: str
    teaching: list[Block]
    task: list[Block]
    hints: list[str]
    """Each gives more away than the one before."""
    answer: str

    @property
    def name(self) -> str:
        return f"lesson {self.number}"

    @property
    def exercise(self) -> Exercise:
        return _checks()[self.name]


@cache
def _checks() -> dict[str, Exercise]:
    checks = {each.name: each for each in built_in_exercises(_FOLDER / "checks.txt")}
    for more in built_in_exercises(_FOLDER / "hands.txt"):
        checks[more.name].variants[0] += more.questions
    table = {name for group in (CARDS, ODDS, BLACKJACK) for e in group.entries for name in e.names}
    for lesson in lessons():
        taught = re.findall(NAME, " ".join(text for _, text in lesson.teaching))
        checks[lesson.name].without += sorted(table - _ALWAYS_ALLOWED - (_LENT & {*taught}))
    return checks


@cache
def lessons() -> list[Lesson]:
    texts = re.split(r"(?m)^# ", (_FOLDER / "lessons.md").read_text(encoding="utf-8"))[1:]
    return [*map(_lesson, texts)]


def _lesson(text: str) -> Lesson:
    heading, _, body = text.partition("\n")
    number, _, title = heading.partition(". ")
    teaching, task, hints, [answer] = ([*_blocks(part)] for part in re.split(r"(?m)^## .*", body))
    return Lesson(number, title, teaching, task, [hint.text for hint in hints], answer.text)


def _blocks(text: str) -> Iterator[Block]:
    """A paragraph is one line."""
    for language, code, line in re.findall(r"(?m)^```(\w+)\n((?s:.*?))\n```$|^(.+)", text):
        if code:
            yield Block(BlockKind(language), code)
        else:
            yield Block(
                BlockKind.POINT if line[:2] == "- " else BlockKind.PROSE, line.removeprefix("- ")
            )
