"""Reads the teacher's tests: a transcript, with comments that group its cases and give points."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path

from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.data.ports import InputPort
from ...scheme.text.reader import read
from ...session.transcripts import Case, cases_of

_COMMENT = re.compile(r";+\s*(\w[\w ]{0,20}?)\s*:\s*(.*?)\s*")
_KEYS = ("exercise", "points", "own", "without")


@dataclass
class Exercise:
    name: str
    place: Place
    points: Fraction | None = None
    own: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)

    @property
    def scored(self) -> list[Case]:
        return [case for case in self.cases if expects_something(case)]

    @property
    def worth(self) -> Fraction:
        return Fraction(len(self.scored)) if self.points is None else self.points


def expects_something(case: Case) -> bool:
    return any(line.strip() and not line.startswith(";") for line in case.expected)


def names_in(case: Case) -> set[str]:
    port, names = case.port(), set[str]()
    try:
        while form := read(port):
            names.update(part.symbol for part in form.walk() if part.symbol)
    except SchemeError as error:
        if not any(line.startswith("error") for line in case.expected):  # It would cost everyone.
            raise UnreadableFile(error.message, error.place, error.hint) from None
    return names


def read_exercises(path: str, warn: Callable[[SchemeError], None]) -> list[Exercise]:
    """Cases that come before the first `exercise` go by the name of the file."""
    lines = [*iter(InputPort.of_program(path).lines.read, "")]
    cases = {case.place.line: case for case in cases_of(InputPort.of_text(path, "".join(lines)))}
    exercises = [Exercise(Path(path).stem, Place(path, 1, 1, 0, ""))]
    for place in _places(path, lines):
        if place.line in cases:
            names_in(cases[place.line])
            exercises[-1].cases.append(cases[place.line])
        elif comment := _COMMENT.fullmatch(place.text):
            key, text = comment[1].lower(), comment[2]
            if key in _KEYS:
                _take(key, text, place, exercises)
            elif near := get_close_matches(key, _KEYS, 1, 0.8):
                hint = f"Did you mean ; {near[0]}: ...?"
                warn(SchemeError("this is taken as a plain comment", place, hint))
    if not any(each.scored for each in exercises):
        raise UnreadableFile(f'{path} has no line that starts with "> " and has an answer under it')
    for each in exercises:
        if (each.points or each is not exercises[0]) and not each.scored:
            raise UnreadableFile(f"no case of {each.name} expects anything", each.place)
    return exercises


def _places(path: str, lines: list[str]) -> Iterator[Place]:
    for number, line in enumerate(map(str.rstrip, lines), 1):
        yield Place(path, number, 1, len(line), line)


def _take(key: str, text: str, place: Place, exercises: list[Exercise]) -> None:
    if not text:
        raise UnreadableFile(f"expected something after {key}:", place)
    if key == "exercise":
        if any(each.name == text and each.scored for each in exercises):
            raise UnreadableFile(f"there is already an exercise called {text}", place)
        exercises.append(Exercise(text, place))
    elif key in ("own", "without"):
        names = exercises[-1].own if key == "own" else exercises[-1].without
        names += text.lower().replace(",", " ").split()
    elif exercises[-1].points is not None:
        raise UnreadableFile(f"{exercises[-1].name} already has its points", place)
    elif re.fullmatch(r"\d{0,9}\.?\d{1,9}|\d{1,9}/[1-9]\d{0,8}", text, re.ASCII):
        exercises[-1].points = Fraction(text)
    else:
        raise UnreadableFile(f"points must be a number such as 4 or 2.5, but is {text}", place)
