"""What each comment of the form `; key: text` does in a tests file."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from ...scheme.data.errors import Place, SchemeError
from ...session.files import Files
from ...session.transcripts import Case
from ..judge.spec import AnswerKind, Exercise, Hint, Method, Question, Subject, Tolerance, forms_of

ONE_LINE_KEYS = ("exercise", "points", "own", "without")
_EXERCISE_KEYS = (
    *("must define", "may define", "also named", "must change", "given", "or given"),
    *("answer", "method", "suggested method", "must use", "must not use"),
    *("or this way", "no attempt", "in the text", "extra", "asks", "not checked", *ONE_LINE_KEYS),
)
_FREEDOMS = {"order": "any_order", "repeats": "any_repeats"}
_FREEDOMS |= {"letter case": "any_case", "true value": "any_true"}
CASE_KEYS = (
    *("or", "input", "in help", "only a remark"),
    *(*_FREEDOMS, "within", "such that", "if it gives", "hint"),
)
KEYS = (*_EXERCISE_KEYS, *CASE_KEYS)

_NUMBER = r"\d{0,9}\.?\d{1,20}|\d{1,9}/[1-9]\d{0,8}"


class Directive(NamedTuple):
    key: str
    text: str
    place: Place

    def unfit(self, hint: str) -> SchemeError:
        return SchemeError(f"this does not fit the key {self.key}", self.place, hint)

    def one_of(self, choices: list[str], text: str | None = None) -> str:
        if (choice := " ".join((text or self.text).lower().split())) not in choices:
            raise self.unfit(f"Write {', '.join(choices[:-1])} or {choices[-1]}.")
        return choice

    def methods(self) -> list[Method]:
        parts = re.split(",| and ", self.text.lower().replace("higher order", "higher-order"))
        return [Method(self.one_of([*Method], part)) for part in parts]

    def expression(self) -> Case:
        """Give the text as a case, at its own place in the file."""
        case = Case(self.place, [" " * (self.place.text.index(":") + 2) + self.text])
        if len(forms_of(case)) != 1:
            raise self.unfit("Write one Scheme expression.")
        return case


class Builder:
    """Makes exercises of a file's cases and directives, as they come."""

    def __init__(self, first: Exercise, files: Files) -> None:
        self._tests, self._files = first.tests, files
        self._start(first)

    def _start(self, exercise: Exercise) -> None:
        self._tests.exercises.append(exercise)
        self._exercise, self._usual = exercise, Tolerance()
        self.question: Question | None = None
        self._gives: str | None = None

    def add(self, case: Case) -> None:
        self.question, self._gives = Question(case, replace(self._usual)), None
        self._exercise.variants[-1].append(self.question)

    def apply(self, directive: Directive) -> None:
        if directive.place.text[0] != ";":
            raise directive.unfit("To make it count, take away the spaces before it.")
        if not directive.text and directive.key not in ("input", "or this way"):
            raise directive.unfit(f"Write something after {directive.key}:")
        if directive.key in CASE_KEYS:
            self._apply_to_case(directive)
        else:
            self._apply_to_exercise(directive)

    def _apply_to_exercise(self, directive: Directive) -> None:
        exercise, tests, text = self._exercise, self._tests, directive.text
        names = text.lower().replace(",", " ").split()
        match directive.key:
            case "exercise":
                if any(each.name == text and each.is_checked for each in tests.exercises):
                    raise SchemeError(f"there is already an exercise called {text}")
                usual = tests.exercises[0].answer_kind
                self._start(Exercise(text, directive.place, tests, answer_kind=usual))
            case "points" if exercise.points is not None:
                raise SchemeError(f"{exercise.name} already has its points")
            case "points" if re.fullmatch(_NUMBER, text, re.ASCII):
                exercise.points = Fraction(text)
            case "points":
                raise SchemeError(f"points must be a number such as 4 or 2.5, but is {text}")
            case "own":
                exercise.subjects += map(Subject, names)
                exercise.without += names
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
            case "without" | "or given" | "must not use" | "in the text":
                getattr(exercise, directive.key.replace(" ", "_")).extend(names)
            case "given":
                for name in text.split():
                    path = str(Path(tests.path).parent / name)
                    if not self._files.exists(path, only_a_file=True):
                        raise directive.unfit(f"There is no file called {name} beside the tests.")
                    tests.given[name] = self._files.text(path)
            case "answer":
                exercise.answer_kind = AnswerKind(directive.one_of([*AnswerKind]))
            case "method":
                exercise.methods += directive.methods()
            case "suggested method":
                exercise.suggested += directive.methods()
            case "must use" if "or" in names[1:-1]:
                exercise.must_use.append([name for name in names if name != "or"])
            case "must use":
                exercise.must_use += [[name] for name in names]
            case "or this way":
                exercise.variants.append([])
                self.question = None
            case "no attempt" if text == "method":
                exercise.is_all_method = True
            case "no attempt":
                exercise.no_attempt.append(directive.expression())
            case "extra":
                exercise.is_extra = directive.one_of(["yes", "no"]) == "yes"
            case "asks":
                exercise.asks = text
            case "not checked":
                exercise.not_checked = text

    def _apply_to_case(self, directive: Directive) -> None:
        """Above an exercise's first case, most of these hold for all its cases."""
        key, text, question = directive.key, directive.text, self.question
        tolerance = question.tolerance if question else self._usual
        match key:
            case "within":
                if not (amount := re.fullmatch(rf"({_NUMBER}|\d+e-\d\d?) ?(%?)", text, re.ASCII)):
                    raise directive.unfit("Write a number such as 0.01, or a share such as 2%.")
                tolerance.within, tolerance.is_percent = Fraction(amount[1]), bool(amount[2])
            case "such that":
                tolerance.such_that = directive.expression()
            case "if it gives":
                self._gives = text
            case "hint":
                (question or self._exercise).hints.append(Hint(text, self._gives))
                self._gives = None
            case _ if key in _FREEDOMS:
                setattr(tolerance, _FREEDOMS[key], directive.one_of(["any", "exact"]) == "any")
            case _ if question is None:
                raise directive.unfit("Put it under the answer of the case that it is for.")
            case "or" if question:
                question.alternatives.append(text)
            case "input" if question:
                question.typed.append(text)
            case "in help" if question:
                question.is_example = directive.one_of(["yes", "no"]) == "yes"
            case "only a remark" if question:
                question.is_remark = directive.one_of(["yes", "no"]) == "yes"
