"""Judges a reader's work against many exercises, and works out which of them were tried.

One name can serve several exercises. A right 8.7 is no wrong 14.5, though both are `letter-count`.
"""

import re
from collections.abc import Callable
from pathlib import PureWindowsPath

from ...scheme.data.errors import Place
from ..judge.exercises import Exercise
from ..judge.judge import Judge
from ..judge.results import Marks, Result

_NUMBER = re.compile(r"(?<![\d.-])0?(\d\d?)[._-]0?(\d\d?)(?![._-]?\d)")
_OF_A_COURSE = re.compile(
    r"(lab|hw|homework|week|assignment|ps|pset)[ ._-]?[\d._-]+", re.IGNORECASE
)
"""The numbers in lab2-1.scm are a teacher's, and not the book's."""
_CHAPTER = re.compile(r"(?<![a-z])ch(?:ap|apter)?[ ._-]?0?(\d\d?)(?!\d)")
_PROGRAMS = {
    "ttt.scm": ("10", "20"),
    "match.scm": ("16", "17"),
    "functions.scm": ("21",),
    "spread.scm": ("25",),
    "database.scm": ("25",),
}
"""Readers keep copies of the book's own programs, which belong to these chapters."""


def judge_reader(
    judge: Judge, exercises: list[Exercise], progress: Callable[[float], None]
) -> Marks:
    exercises = [exercise for exercise in exercises if exercise.scored]
    marks = judge.mark(exercises, progress=progress)
    results = marks.results
    if len(results) == 1:
        return marks
    taken = {
        place
        for result in results
        for place in result.answers.values()
        if result.is_right and not _is_from_another_chapter(result.exercise, place)
    }
    for number, exercise in enumerate(exercises):
        others = {place for place in taken if not _is_named_for(exercise.name, place)}
        if _is_wrong(results[number]) and not others.isdisjoint(results[number].answers.values()):
            results[number] = judge.judge_without(exercise, others)
    for result in filter(_is_wrong, results):
        places = [*result.answers.values()]
        if places and all(_is_from_another_chapter(result.exercise, place) for place in places):
            result.is_attempt = False
    for result in filter(_is_wrong, results):
        rivals = [each for each in results if _is_wrong(each) and each.answers == result.answers]
        if result.answers and max(rivals, key=_likelihood) is not result:
            result.is_attempt = False
    return marks


def _is_wrong(result: Result) -> bool:
    return result.is_attempt and not result.is_right


def _likelihood(result: Result) -> tuple[bool, bool, float]:
    """How likely it is that a wrong answer was meant for this exercise."""
    is_named = any(_is_named_for(result.exercise, place) for place in result.answers.values())
    return is_named, result.objection is None, float(result.share)


def _is_named_for(exercise: str, place: Place) -> bool:
    return exercise in _numbers_in(place.file)


def _is_from_another_chapter(exercise: str, place: Place) -> bool:
    """A file called ch22.scm may have a `lookup` that was never meant for chapter 17."""
    named = {number.partition(".")[0] for number in _numbers_in(place.file)}
    named.update(_CHAPTER.findall(place.file.lower()))
    named.update(_PROGRAMS.get(PureWindowsPath(place.file).name.lower(), ()))
    chapter, dot, _ = exercise.partition(".")
    return bool(dot and named) and chapter not in named


def _numbers_in(path: str) -> list[str]:
    name = _OF_A_COURSE.sub("", PureWindowsPath(path).name)
    return [f"{chapter}.{n}" for chapter, n in _NUMBER.findall(name)]
