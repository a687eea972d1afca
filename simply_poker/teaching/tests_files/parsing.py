"""Reads a tests file: a transcript, with comments that say how its cases are to be judged."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path

from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.data.ports import InputPort
from ...session.files import Files
from ...session.transcripts import Case, cases_of
from ..judge.spec import Exercise, TestsFile
from .directives import CASE_KEYS, KEYS, ONE_LINE_KEYS, Builder, Directive

Warn = Callable[[SchemeError], None]

_COMMENT = re.compile(r"\s*;+\s*(\w[\w ]{0,20}?)\s*:(.*)")
_CONTINUED = re.compile(r";+ {3,}(.*)")


def parse_tests(path: str, files: Files, warn: Warn | None = None) -> TestsFile:
    """Cases that come before the first `exercise` go by the name of the file."""
    text, tests = files.text(path), TestsFile(path)
    builder = Builder(Exercise(Path(path).stem, Place(path, 1, 1, 0, ""), tests), files)
    items: list[Case | Directive] = [*cases_of(InputPort.of_text(path, text))]
    items += directives_in(path, text)
    lines = ["", *text.split("\n"), ""]
    for item in sorted(items, key=lambda each: each.place.line):
        try:
            if isinstance(item, Case):
                builder.add(item)
                continue
            if item.key in KEYS:
                builder.apply(item)
        except SchemeError as error:  # It would cost everyone.
            raise UnreadableFile(error.message, error.place or item.place, error.hint) from None
        if warn and (warning := _likely_slip(item, lines, builder)):
            warn(warning)
    for exercise in tests.exercises:
        # A program may throw a line away first, as the book's Scheme needs it to.
        exercise.variants += [
            [replace(each, typed=["", *each.typed]) if each.typed else each for each in variant]
            for variant in exercise.variants
            if any(question.typed for question in variant)
        ]
    return tests


def built_in_exercises(path: Path, chapter: int | None = None) -> list[Exercise]:
    """Read one of the package's own tests files, in which each exercise is worth a point."""
    tests = parse_tests(str(path), Files())
    tests.chapter = chapter
    for exercise in tests.exercises:
        exercise.points = Fraction(1)
    return tests.exercises[1:]


def directives_in(path: str, text: str) -> Iterator[Directive]:
    """Give each comment of the form `; key: text`, whether or not its key means anything."""
    lines = [line.rstrip() for line in text.split("\n")] + [""]
    for number, line in enumerate(lines, 1):
        if comment := _COMMENT.fullmatch(line):
            key, value, end = comment[1].lower(), comment[2].strip(), number
            while key not in ONE_LINE_KEYS and (more := _CONTINUED.fullmatch(lines[end])):
                value, end = f"{value} {more[1]}", end + 1
            yield Directive(key, value, Place(path, number, 1, len(line), line))


def _likely_slip(directive: Directive, lines: list[str], builder: Builder) -> SchemeError | None:
    key, place = directive.key, directive.place
    if key not in KEYS and len(key) > 3 and (near := get_close_matches(key, KEYS, 1, 0.8)):
        hint = f"Did you mean ; {near[0]}: ...?"
        return SchemeError("this is taken as a plain comment", place, hint)
    is_like_a_heading = not lines[place.line - 1].strip() and lines[place.line + 1][:2] == "> "
    if key in CASE_KEYS and builder.question and is_like_a_heading:
        hint = "To make it hold for the next case, put it under that case's answer."
        return SchemeError("this is for the case above it", place, hint)
    return None
