"""Reads a teacher's tests file, works out what it leaves unsaid, and refuses it if it is faulty."""

from collections.abc import Iterator
from contextlib import suppress

from ...scheme.data.errors import SchemeError, UndefinedName, UnreadableFile
from ...scheme.data.ports import Nowhere
from ...scheme.data.values import String, make_list
from ...scheme.declarations import Topic
from ...scheme.expand.core import Global, Node, SetGlobal, nodes_in
from ...scheme.expand.top_level import TopLevelForm
from ...scheme.text.misspellings import did_you_mean
from ...scheme.text.reader import datum_in
from ...session.files import Files, FilesInMemory
from ...session.state import Session
from ..judge.cases import teachers_sandbox
from ..judge.spec import AnswerKind, Exercise, Question, Rules, Subject, TestsFile, forms_of
from .directives import KEYS
from .parsing import Warn, directives_in, parse_tests

_FOR_ONE_EXERCISE = {*KEYS} - {"exercise", "given", "answer"}


def read_tests(path: str, files: Files, topics: list[Topic], warn: Warn) -> list[Exercise]:
    """Give the exercises that can be marked."""
    tests = parse_tests(path, files, warn)
    scratch = Session(topics, Nowhere(), Nowhere(), files=FilesInMemory({}))
    scratch.environment.runs_macros = False
    try:
        _check_layout(tests, files.text(path))
        for exercise in tests.exercises:
            _find_subjects(exercise, scratch)
        for exercise in tests.exercises:
            _check_names(exercise, {*scratch.environment.entries})
            for question in exercise.variants[0]:
                _try_such_that(question, exercise, topics, warn)
    except SchemeError as error:
        raise UnreadableFile(error.message, error.place, error.hint) from None
    return [exercise for exercise in tests.exercises if exercise.is_checked]


def _check_layout(tests: TestsFile, text: str) -> None:
    opening, *named = tests.exercises
    if not any(each.is_checked for each in tests.exercises):
        raise SchemeError(
            f'{tests.path} has no line that starts with "> " and has an answer under it'
        )
    marked = tests.exercises if opening.points else named
    for each in marked:
        is_empty = not all(any(q.is_scored for q in variant) for variant in each.variants)
        if is_empty and not each.not_checked:
            raise SchemeError(f"no case of {each.name} expects anything", each.place)
    if named and not opening.is_checked:
        for directive in directives_in(tests.path, text):
            if directive.key in _FOR_ONE_EXERCISE and directive.place < named[0].place:
                message = "this is above the first exercise, so it holds for none"
                raise SchemeError(
                    message, directive.place, "Put it under each exercise that it is for."
                )


def _find_subjects(exercise: Exercise, scratch: Session) -> None:
    """If none is named, they are the names that the cases need and nobody has defined."""
    tests, nodes = exercise.tests, [*_expanded(exercise, scratch)]
    tests.assigned.update(node.name for node in nodes if isinstance(node, SetGlobal))
    used = dict.fromkeys(node.name for node in nodes if isinstance(node, Global))
    usual = {*scratch.environment.entries, *tests.supplied}
    names = [name for name in used if name not in tests.defined]
    if exercise.name.lower() in names:
        names = [exercise.name.lower()]
    else:
        names = [name for name in names if name not in usual]
    unnamed = next((subject for subject in exercise.subjects if not subject.name), None)
    named = [subject for subject in exercise.subjects if subject.name]
    exercise.subjects = named or [Subject(name, is_required=False) for name in names]
    if unnamed and exercise.subjects:
        exercise.subjects[0].other_names += unnamed.other_names


def _expanded(exercise: Exercise, scratch: Session) -> Iterator[Node]:
    for form in (form for question in exercise.questions for form in forms_of(question.case)):
        top = TopLevelForm(form, scratch.environment)
        with suppress(SchemeError):  # It may use a macro of the learner's.
            while top.has_more:
                yield from nodes_in(scratch.run(top.expand_next))


def _check_names(exercise: Exercise, builtins: set[str]) -> None:
    for name in exercise.without:
        if name not in builtins and name not in (each.name for each in exercise.subjects):
            message = f"{name} is no builtin, so without can do nothing with it"
            hint = did_you_mean(name, builtins) or "For a learner's own, write ; must not use:"
            raise SchemeError(message, exercise.place, hint)
    known = builtins | exercise.tests.subjects | exercise.tests.supplied
    for names in filter(known.isdisjoint, exercise.must_use):
        message = f"{names[0]} is no builtin, so {exercise.name} cannot require its use"
        raise SchemeError(message, exercise.place, "If learners write it, add ; must define:")


def _try_such_that(question: Question, exercise: Exercise, topics: list[Topic], warn: Warn) -> None:
    """It is tried on its own example, since a slip there would fail everyone."""
    if not (such_that := question.tolerance.such_that) or not question.expected:
        return
    text = "\n".join(question.expected)
    is_text = exercise.answer_kind in (AnswerKind.PRINTED, AnswerKind.TEXT)
    example = String(text + "\n") if is_text else datum_in(text)
    sandbox = teachers_sandbox(exercise, question, Rules(), topics)
    try:
        is_true = sandbox.satisfies(such_that, example, make_list([String(text)]))
    except UndefinedName as error:
        hint = "It sees only the builtins, and what the cases above it define."
        raise SchemeError(
            f"{error.message}, so no answer could pass", such_that.place, hint
        ) from None
    except SchemeError:
        is_true = False
    if not (is_true or is_text or question.typed):
        warn(SchemeError("this is not true of the example that goes with it", such_that.place))
