"""Finds the definitions that may be a learner's answer to an exercise."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import TypeAlias

from .exercises import Exercise
from .names import ANYTHING, near_names
from .work import SourceFile, Version, Work

Candidate: TypeAlias = tuple[tuple[str, Version], ...]
"""This pairs each procedure under test with a definition, if the learner has one for it."""

Names: TypeAlias = dict[str, list[str]]
"""For each procedure under test, these are the names that it may have."""

CHANGED = ""
"""This stands for the procedure under test, where the answer is a change to a given program."""

_MOST_ELSEWHERE = 3


def listed_names(exercise: Exercise, work: Work) -> Names:
    """Give those of the names in the tests that the learner has defined."""
    names = {subject.name: [subject.name, *subject.other_names] for subject in exercise.subjects}
    if exercise.changes:
        names[CHANGED] = exercise.changes
    return {key: [name for name in each if name in work.definers] for key, each in names.items()}


def guessed_names(exercise: Exercise, work: Work, listed: Names) -> Names:
    """Give the learner's other names that are like them. An answer's own helpers are left out."""
    taken = {*exercise.shared.subjects, *(name for names in listed.values() for name in names)}
    guessed = {}
    for subject in exercise.subjects:
        helpers = {
            name
            for version in _last_definitions(listed[subject.name], work)
            for name in version.file.parts[version.position].mentions
        }
        patterns = [name for name in subject.other_names if ANYTHING in name]
        near = near_names(subject.name, patterns, work.definers)
        guessed[subject.name] = [name for name in near if name not in taken and name not in helpers]
    return guessed


def candidates(exercise: Exercise, work: Work, names: Names) -> Iterator[Candidate]:
    """The likeliest come first: those of a file that has all of the answer, or is named for it."""
    options = {subject: _last_definitions(each, work) for subject, each in names.items()}
    homes = [*dict.fromkeys(version.file for each in options.values() for version in each)]
    homes.sort(
        key=lambda home: (
            -sum(any(version.file is home for version in each) for each in options.values()),
            exercise.name not in home.name,
        )
    )
    for home in homes:
        columns = [
            [(subject, version) for version in _at_home(each, home)]
            for subject, each in options.items()
            if each
        ]
        yield from (each for each in product(*columns) if _are_distinct(each))


def drafts_before(candidate: Candidate) -> Iterator[Candidate]:
    """Take back each of its definitions in turn, for the one before it in the same file."""
    for index, (subject, version) in enumerate(candidate):
        if earlier := [n for n in version.file.versions(version.name) if n < version.position]:
            draft = subject, version._replace(position=earlier[-1])
            yield (*candidate[:index], draft, *candidate[index + 1 :])


def own_names(exercise: Exercise, candidate: Candidate) -> Mapping[str, str]:
    found = {subject: version.name for subject, version in candidate}
    return {each.name: found.get(each.name, each.name) for each in exercise.subjects}


def _last_definitions(names: list[str], work: Work) -> list[Version]:
    return [
        Version(name, file, file.versions(name)[-1])
        for name in names
        for file in work.definers[name]
    ]


def _at_home(versions: list[Version], home: SourceFile) -> list[Version]:
    return [version for version in versions if version.file is home] or versions[:_MOST_ELSEWHERE]


def _are_distinct(candidate: Candidate) -> bool:
    names = [version.name for subject, version in candidate if subject != CHANGED]
    return len(set(names)) == len(names)
