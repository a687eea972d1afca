"""Finds the book's exercises. A chapter's file is read only when something in it is asked for."""

import re
from functools import cache
from pathlib import Path

from ...scheme.data.errors import UnreadableFile
from ...scheme.declarations import Topic
from ...scheme.text.misspellings import did_you_mean
from ..judge.exercises import Exercise
from ..judge.sitting import Settings
from ..judge.tests_file import built_in_exercises

SETTINGS = Settings(time_limit=2, max_depth=10_000)
"""The cases are small, so an answer that would not end is found out quickly."""

_NUMBER = re.compile(r"0*(\d+)(\.\d+)?")


class Chapter:
    """A chapter or a project. `09.txt` is chapter 9, and `09-bridge.txt` the project after it."""

    def __init__(self, path: Path) -> None:
        number, _, project = path.stem.partition("-")
        self.number, self.name, self._path = int(number), project or str(int(number)), path

    def mentions(self, name: str) -> bool:
        return name in self._path.read_text(encoding="utf-8")

    def title(self) -> str:
        with self._path.open(encoding="utf-8") as file:
            return file.readline().strip("; \n")

    def exercises(self, topics: list[Topic]) -> list[Exercise]:
        return built_in_exercises(self._path, topics)


@cache
def chapters() -> dict[str, Chapter]:
    paths = sorted(Path(__file__).parent.glob("*.txt"), key=lambda path: path.stem)
    return {chapter.name: chapter for chapter in map(Chapter, paths)}


def whole_book(topics: list[Topic]) -> list[Exercise]:
    return [exercise for chapter in chapters().values() for exercise in chapter.exercises(topics)]


def look_up(name: str, topics: list[Topic]) -> list[Exercise]:
    """The name may be that of a chapter, a project, an exercise or a procedure."""
    name = name.lower()
    if number := _NUMBER.fullmatch(name):
        name = number[1] + (number[2] or "")
    if name in chapters():
        return chapters()[name].exercises(topics)
    if number:
        chapter = chapters().get(number[1])
        return [each for each in chapter.exercises(topics) if each.name == name] if chapter else []
    likely = [chapter for chapter in chapters().values() if chapter.mentions(name)]
    exercises = [exercise for chapter in likely for exercise in chapter.exercises(topics)]
    found = [each for each in exercises if name in (each.name, *procedures_of(each))]
    return found or [e for e in exercises if any(name in s.other_names for s in e.subjects)]


def find(name: str, topics: list[Topic]) -> list[Exercise]:
    if found := look_up(name, topics):
        return found
    number = _NUMBER.fullmatch(name)
    if chapter := chapters().get(number[1] if number else ""):
        hint: str | None = f"Chapter {chapter.name} ends with {chapter.exercises(topics)[-1].name}."
    else:
        names = [name for exercise in whole_book(topics) for name in procedures_of(exercise)]
        hint = did_you_mean(name, [*names, *chapters()])
    raise UnreadableFile(
        f"the book has no exercise {name[:60]}", hint=hint or "Try (help exercises)."
    )


def procedures_of(exercise: Exercise) -> list[str]:
    return [subject.name for subject in exercise.subjects] or exercise.changes[:1]


def title_of(exercise: Exercise) -> str:
    """Give the exercise's number or project, and then its procedures."""
    return " ".join(dict.fromkeys([*exercise.name.split(), *procedures_of(exercise)]))
