"""Reads the lessons. The prompt, the web page and the docs all show this one text."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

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
    number: int
    title: str
    teaching: list[Block]
    task: list[Block]
    hints: list[str]
    """Each gives more away than the one before."""

    @property
    def name(self) -> str:
        return f"lesson {self.number}"

    @property
    def exercise(self) -> Exercise:
        return _checks()[self.number - 1]


@cache
def _checks() -> list[Exercise]:
    return built_in_exercises(_FOLDER / "checks.txt")


@cache
def lessons() -> list[Lesson]:
    texts = re.split(r"(?m)^# ", (_FOLDER / "lessons.md").read_text(encoding="utf-8"))[1:]
    return [_lesson(number, text) for number, text in enumerate(texts, 1)]


def _lesson(number: int, text: str) -> Lesson:
    title, _, body = text.partition("\n")
    teaching, task, hints = ([*_blocks(part)] for part in re.split(r"(?m)^## .*", body))
    return Lesson(number, title, teaching, task, [hint.text for hint in hints])


def _blocks(text: str) -> Iterator[Block]:
    """A paragraph is one line."""
    for language, code, line in re.findall(r"(?m)^```(\w+)\n((?s:.*?))\n```$|^(.+)", text):
        if code:
            yield Block(BlockKind(language), code)
        else:
            yield Block(
                BlockKind.POINT if line[:2] == "- " else BlockKind.PROSE, line.removeprefix("- ")
            )
