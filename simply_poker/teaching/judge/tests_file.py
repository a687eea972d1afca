"""Reads a tests file: a transcript, with comments that say how its cases are to be judged."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.data.ports import InputPort, Nowhere
from ...scheme.declarations import Topic
from ...scheme.expand.core import Global, Node, SetGlobal, nodes_in
from ...scheme.expand.top_level import TopLevelForm
from ...scheme.text.misspellings import did_you_mean
from ...scheme.text.salvage import DEFINITION
from ...session.files import Files, FilesInMemory
from ...session.state import Session
from ...session.transcripts import Case, cases_of
from .directives import FIRST_KEYS, KEYS, Directive, Draft, Misfit, apply
from .exercises import Exercise, Question, Shared, Subject, forms_of

_COMMENT = re.compile(r"\s*;+\s*(\w[\w ]{0,20}?)\s*:\s*(.*?)\s*")
_RULES = {*KEYS} - {"exercise", "given", "answer"}
_CONTINUED = re.compile(r";+ {3,}(.*)")
_BUILT_IN: dict[Path, list[Exercise]] = {}


def read_exercises(
    path: str,
    files: Files,
    topics: list[Topic],
    warn: Callable[[SchemeError], None],
    is_book: bool = False,
) -> list[Exercise]:
    """Cases that come before the first `exercise` go by the name of the file."""
    text = files.program(path).lines.stream.read()
    shared = Shared(path, is_book)
    draft = Draft(Exercise(Path(path).stem, Place(path, 1, 1, 0, ""), shared), files)
    items: list[Case | Directive] = [*cases_of(InputPort.of_text(path, text))]
    items += directives_in(path, text)
    for item in sorted(items, key=lambda each: each.place.line):
        try:
            if isinstance(item, Directive):
                _take(item, draft, warn)
            else:
                draft.add(item)
        except SchemeError as error:  # It would cost everyone.
            raise UnreadableFile(error.message, error.place or item.place, error.hint) from None
    exercises = draft.exercises
    if not any(each.scored or each.not_checked for each in exercises):
        raise UnreadableFile(f'{path} has no line that starts with "> " and has an answer under it')
    for each in exercises:
        is_empty = not all(any(question.expected for question in way) for way in each.ways)
        if is_empty and (each.points or each is not exercises[0]) and not each.not_checked:
            raise UnreadableFile(f"no case of {each.name} expects anything", each.place)
    rules = [each for each in items if isinstance(each, Directive) and each.key in _RULES]
    if exercises[1:] and not exercises[0].scored and rules and rules[0].place < exercises[1].place:
        hint = "Put it under each ; exercise: that it is for."
        warn(
            SchemeError(
                "this is above the first exercise, so it holds for none", rules[0].place, hint
            )
        )
    scratch = Session(topics, Nowhere(), Nowhere(), files=FilesInMemory({}))
    _complete(exercises, scratch, warn)
    return exercises


def built_in_exercises(path: Path, topics: list[Topic]) -> list[Exercise]:
    """Read one of the package's own tests files, just once. A warning there is a fault of ours."""

    def refuse(warning: SchemeError) -> None:
        raise warning

    if path not in _BUILT_IN:
        _BUILT_IN[path] = read_exercises(str(path), Files(), topics, refuse, is_book=True)[1:]
    return _BUILT_IN[path]


def directives_in(path: str, text: str) -> Iterator[Directive]:
    """Give each comment of the form `; key: text`, whether or not its key means anything."""
    lines = [line.rstrip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if comment := _COMMENT.fullmatch(line):
            key, value, end = comment[1].lower(), comment[2], number
            while key not in FIRST_KEYS and (
                more := _CONTINUED.fullmatch("".join(lines[end : end + 1]))
            ):
                value, end = f"{value} {more[1]}", end + 1
            is_above_a_case = "".join(lines[end : end + 1]).startswith("> ")
            is_heading = is_above_a_case and number > 1 and not lines[number - 2]
            yield Directive(key, value, Place(path, number, 1, len(line), line), is_heading)


def _take(directive: Directive, draft: Draft, warn: Callable[[SchemeError], None]) -> None:
    """A comment that does not fit is no error, since it may have been meant as a plain one."""
    try:
        if directive.key in KEYS and directive.place.text[0] != ";":
            raise Misfit("To make it count, take away the spaces before it.")
        if directive.key in KEYS:
            apply(directive, draft, warn)
        elif len(directive.key) > 3 and (near := get_close_matches(directive.key, KEYS, 1, 0.8)):
            raise Misfit(f"Did you mean ; {near[0]}: ...?")
    except Misfit as misfit:
        warn(SchemeError("this is taken as a plain comment", directive.place, str(misfit)))


def _complete(
    exercises: list[Exercise], scratch: Session, warn: Callable[[SchemeError], None]
) -> None:
    """Work out what the comments leave unsaid."""
    shared, earlier = exercises[0].shared, list[Question]()
    environment, given = scratch.environment, _names_given(shared)
    environment.runs_macros = False
    shared.defined = {name for each in exercises for q in each.questions for name in q.defines}
    for exercise in exercises:
        exercise.earlier = [*earlier]
        earlier += [
            question
            for question in exercise.ways[0]
            if question.defines or (exercise is exercises[0] and not question.expected)
        ]
        if not shared.is_book:
            _find_subjects(exercise, scratch)
        shared.subjects.update(subject.name for subject in exercise.subjects)
        # A program may throw a line away first, as the book's Scheme needs it to.
        exercise.ways += [
            [replace(each, typed=["", *each.typed]) if each.typed else each for each in way]
            for way in exercise.ways
            if any(question.typed for question in way)
        ]
    known = {*environment.entries, *shared.subjects, *given}
    for exercise in exercises:
        own = [subject.name for subject in exercise.subjects]
        for name in (n for n in exercise.without if n not in own and n not in environment.entries):
            hint = did_you_mean(name, environment.entries)
            warn(
                SchemeError(
                    f"{name} is no builtin, so without does nothing with it", exercise.place, hint
                )
            )
        for names in [each for each in exercise.must_use if known.isdisjoint(each)]:
            exercise.must_use.remove(names)
            message = f"{names[0]} is no builtin, so {exercise.name} will not require its use"
            warn(SchemeError(message, exercise.place, "If learners write it, add ; must define:"))


def _find_subjects(exercise: Exercise, scratch: Session) -> None:
    """If none is named, they are the names that the cases need and nobody has defined."""
    shared, nodes = exercise.shared, [*_expanded(exercise, scratch)]
    shared.assigned.update(node.name for node in nodes if isinstance(node, SetGlobal))
    used = dict.fromkeys(node.name for node in nodes if isinstance(node, Global))
    usual = {*scratch.environment.entries, *_names_given(shared)}
    names = [name for name in used if name not in shared.defined]
    if exercise.name.lower() in names:
        names = [exercise.name.lower()]
    else:
        names = [name for name in names if name not in usual]
    unnamed = next((subject for subject in exercise.subjects if not subject.name), None)
    named = [subject for subject in exercise.subjects if subject.name]
    exercise.subjects = named or [Subject(name, is_required=False) for name in names]
    if unnamed and exercise.subjects:
        exercise.subjects[0].other_names += unnamed.other_names


def _names_given(shared: Shared) -> set[str]:
    return {name.lower() for text in shared.given.values() for name in DEFINITION.findall(text)}


def _expanded(exercise: Exercise, scratch: Session) -> Iterator[Node]:
    for form in (form for question in exercise.questions for form in forms_of(question.case)):
        top = TopLevelForm(form, scratch.environment)
        top.expander.soft_keywords.is_on = False
        with suppress(SchemeError):  # It may use a macro of the learner's.
            while top.has_more:
                yield from nodes_in(scratch.run(top.expand_next))
