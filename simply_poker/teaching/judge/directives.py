"""What each comment of the form `; key: text` does in a tests file."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from ...scheme.data.errors import Place, SchemeError
from ...session.files import Files
from ...session.transcripts import Case
from .exercises import Delivery, Exercise, Hint, Leeway, Method, Question, Subject, forms_of

FIRST_KEYS = ("exercise", "points", "own", "without")
"""Tests files have always had these. Any other key may be a plain comment in an older file."""
_EXERCISE_KEYS = (
    *("must define", "may define", "also named", "must change", "given", "or given"),
    *("answer", "method", "suggested method", "must use", "must not use"),
    *("or this way", "no attempt", "asks", "not checked"),
)
_CASE_KEYS = ("or", "input", "in help")
_FREEDOMS = {"order": "any_order", "repeats": "any_repeats"}
_FREEDOMS |= {"letter case": "any_case", "true value": "any_true"}
_EITHER_KEYS = (*_FREEDOMS, "within", "such that", "if it gives", "hint")
"""Under a case, these are for that case. Above an exercise's first case, they are for all."""
KEYS = (*FIRST_KEYS, *_EXERCISE_KEYS, *_CASE_KEYS, *_EITHER_KEYS)

_NUMBER = r"\d{0,9}\.?\d{1,20}|\d{1,9}/[1-9]\d{0,8}"


class Directive(NamedTuple):
    key: str
    text: str
    place: Place
    is_heading: bool
    """Whether it has an empty line above it, and a case just below."""

    @property
    def names(self) -> list[str]:
        return self.text.lower().replace(",", " ").split()


class Misfit(Exception):
    """A comment's text does not suit its key. The message says what would."""


class Draft:
    """The exercises that have been read so far."""

    def __init__(self, first: Exercise, files: Files) -> None:
        self.exercises, self.files = list[Exercise](), files
        self.start(first)

    def start(self, exercise: Exercise) -> None:
        self.exercises.append(exercise)
        self.exercise, self._usual = exercise, Leeway()
        self.question: Question | None = None
        self.gives: str | None = None

    def add(self, case: Case) -> None:
        forms_of(case)
        self.question, self.gives = Question(case, replace(self._usual)), None
        self.exercise.ways[-1].append(self.question)

    @property
    def leeway(self) -> Leeway:
        return self.question.leeway if self.question else self._usual


def apply(directive: Directive, draft: Draft, warn: Callable[[SchemeError], None]) -> None:
    key, text = directive.key, directive.text
    if key in FIRST_KEYS:
        if not text:
            raise SchemeError(f"expected something after {key}:")
        _apply_first(directive, draft)
    elif not text and key not in ("input", "or this way"):
        raise Misfit(f"Write something after {key}:")
    elif key in _EXERCISE_KEYS:
        _apply_to_exercise(directive, draft)
    else:
        _apply_to_case(directive, draft)
        if draft.question and directive.is_heading:
            hint = "To make it hold for the next case, put it under that case's answer."
            warn(SchemeError("this is for the case above it", directive.place, hint))


def _apply_first(directive: Directive, draft: Draft) -> None:
    exercise, text = draft.exercise, directive.text
    match directive.key:
        case "exercise":
            if any(each.name == text and each.scored for each in draft.exercises):
                raise SchemeError(f"there is already an exercise called {text}")
            usual = draft.exercises[0].delivery
            draft.start(Exercise(text, directive.place, exercise.shared, delivery=usual))
        case "own":
            exercise.subjects += map(Subject, directive.names)
            exercise.without += directive.names
        case "without":
            exercise.without += directive.names
        case "points" if exercise.points is not None:
            raise SchemeError(f"{exercise.name} already has its points")
        case "points" if re.fullmatch(_NUMBER, text, re.ASCII):
            exercise.points = Fraction(text)
        case "points":
            raise SchemeError(f"points must be a number such as 4 or 2.5, but is {text}")


def _apply_to_exercise(directive: Directive, draft: Draft) -> None:
    exercise, text, names = draft.exercise, directive.text, directive.names
    match directive.key:
        case "must define":
            exercise.subjects += map(Subject, names)
        case "may define":
            exercise.subjects += [Subject(name, is_optional=True) for name in names]
        case "also named":
            # If no procedure has been named yet, the cases will tell which one is meant.
            exercise.subjects = exercise.subjects or [Subject("")]
            exercise.subjects[-1].other_names += names
        case "must change":
            exercise.changes += names
        case "given":
            for name in text.split():
                path = str(Path(directive.place.file).parent / name)
                if not draft.files.exists(path, only_a_file=True):
                    raise Misfit(f"There is no file called {name} beside the tests.")
                exercise.shared.given[name] = draft.files.program(path).lines.stream.read()
        case "or given":
            exercise.or_given += names
        case "answer":
            exercise.delivery = Delivery(_one_of(text, [*Delivery]))
        case "method":
            exercise.methods += _methods(text)
        case "suggested method":
            exercise.suggested += _methods(text)
        case "must use":
            choices = [[name for name in names if name != "or"]]
            exercise.must_use += choices if "or" in names[1:-1] else [[name] for name in names]
        case "must not use":
            exercise.must_not_use += names
        case "or this way":
            exercise.ways.append([])
            draft.question = None
        case "no attempt" if text == "method":
            exercise.is_all_method = True
        case "no attempt":
            exercise.no_attempt.append(_expression(directive))
        case "asks":
            exercise.asks = text
        case "not checked":
            exercise.not_checked = text


def _apply_to_case(directive: Directive, draft: Draft) -> None:
    key, text, question = directive.key, directive.text, draft.question
    match key:
        case "within":
            if not (amount := re.fullmatch(rf"({_NUMBER}|\d+e-\d\d?) ?(%?)", text, re.ASCII)):
                raise Misfit("Write a number such as 0.01, or a share such as 2%.")
            draft.leeway.within, draft.leeway.is_percent = Fraction(amount[1]), bool(amount[2])
        case "such that":
            draft.leeway.such_that = _expression(directive)
        case "if it gives":
            draft.gives = text
        case "hint":
            (question or draft.exercise).hints.append(Hint(text, draft.gives))
            draft.gives = None
        case _ if key in _FREEDOMS:
            setattr(draft.leeway, _FREEDOMS[key], _one_of(text, ["any", "exact"]) == "any")
        case _ if question is None:
            raise Misfit("Put it under the answer of the case that it is for.")
        case "or" if question:
            question.alternatives.append(text)
        case "input" if question:
            question.typed.append(text)
        case "in help" if question:
            question.is_example = _one_of(text, ["yes", "no"]) == "yes"


def _one_of(text: str, choices: list[str]) -> str:
    if (choice := " ".join(text.lower().split())) not in choices:
        raise Misfit(f"Write {', '.join(choices[:-1])} or {choices[-1]}.")
    return choice


def _methods(text: str) -> list[Method]:
    parts = re.split(",| and ", text.lower().replace("higher order", "higher-order"))
    return [Method(_one_of(part, [*Method])) for part in parts]


def _expression(directive: Directive) -> Case:
    """Give the text as a case, at its own place in the file."""
    column = directive.place.text.index(":") + 1
    case = Case(directive.place, " " * (column + 1) + directive.text, [])
    if len(forms_of(case)) != 1:
        raise Misfit("Write one Scheme expression.")
    return case
