"""Finds the book's exercises, and has the rules by which they are judged."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...scheme.data.errors import UnreadableFile
from ...scheme.text.misspellings import did_you_mean
from ..judge.spec import Book, Exercise, Rules
from ..tests_files.parsing import built_in_exercises

_FOLDER = Path(__file__).parent
_NUMBER = re.compile(r"0*(\d+)(\.\d+)?")


class Chapter(NamedTuple):
    """A chapter or a project. `09.txt` is chapter 9, and `09-bridge.txt` the project after it."""

    name: str
    title: str
    exercises: list[Exercise]

    @property
    def checked(self) -> list[Exercise]:
        return [exercise for exercise in self.exercises if exercise.is_checked]


@cache
def chapters() -> dict[str, Chapter]:
    found = {}
    for path in sorted(_FOLDER.glob("*.txt"), key=lambda path: path.stem):
        number, _, project = path.stem.partition("-")
        title = path.read_text(encoding="utf-8").partition("\n")[0].strip("; ")
        name = project or str(int(number))
        found[name] = Chapter(name, title, built_in_exercises(path, int(number)))
    return found


@cache
def the_book() -> Book:
    programs = tomllib.loads((_FOLDER / "programs.toml").read_text(encoding="utf-8")).values()
    return Book(
        [exercise for chapter in chapters().values() for exercise in chapter.exercises],
        [({*each["names"].split()}, {*each["chapters"]}) for each in programs],
    )


# The cases are small, so an answer that would not end is found out quickly.
BOOK_RULES = Rules(
    time_limit=1,
    max_depth=10_000,
    is_all_or_nothing=True,
    are_cases_apart=True,
    are_files_apart=True,
    book=the_book,
)


def checked_exercises() -> list[Exercise]:
    return [exercise for chapter in chapters().values() for exercise in chapter.checked]


def chapter_of(exercise: Exercise) -> Chapter:
    return next(each for each in chapters().values() if exercise in each.exercises)


def look_up(name: str) -> list[Exercise]:
    """The name may be that of a chapter, a project, an exercise or a procedure."""
    name, exercises = name.lower(), the_book().exercises
    if number := _NUMBER.fullmatch(name):
        name = number[1] + (number[2] or "")
    if name in chapters():
        return chapters()[name].exercises
    found = [
        each
        for each in exercises
        if name in (each.name, each.name.split()[-1], *procedures_of(each))
    ]
    return found or [e for e in exercises if any(name in s.other_names for s in e.subjects)]


def find(name: str) -> list[Exercise]:
    if found := look_up(name):
        return found
    number = _NUMBER.fullmatch(name)
    if chapter := chapters().get(number[1] if number else ""):
        hint: str | None = f"Chapter {chapter.name} ends with {chapter.exercises[-1].name}."
    else:
        names = [name for exercise in the_book().exercises for name in procedures_of(exercise)]
        hint = did_you_mean(name, [*names, *chapters()])
    raise UnreadableFile(
        f"the book has no exercise {name[:60]}", hint=hint or "Try (help exercises)."
    )


def procedures_of(exercise: Exercise) -> list[str]:
    return [subject.name for subject in exercise.subjects] or exercise.changes[:1]


def title_of(exercise: Exercise) -> str:
    """Give the exercise's number or project, and then its procedures."""
    return " ".join(dict.fromkeys([*exercise.name.split(), *procedures_of(exercise)]))
