"""Finds the definitions that are a learner's answers, by labels and names. Nothing is run."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache
from itertools import islice, pairwise, product
from typing import NamedTuple

from ..work.files import Definition, SourceFile, Work
from ..work.source import Part
from .labels import Label, label_of_file, labels_in
from .names import resembling, stem_of
from .spec import Book, Exercise, Subject

_MOST_PAIRINGS = 16


class Claim(IntEnum):
    """How sure it is that a definition was meant for an exercise."""

    HELPER = auto()
    """It serves something in another chapter."""
    MAYBE = auto()
    """This and a helper count only if they pass."""
    LIKELY = auto()
    LABELLED = auto()


class Answer(NamedTuple):
    file: SourceFile
    definitions: tuple[tuple[str, Definition], ...]
    """Each follows the name that the tests have for it."""
    claim: Claim


_Drafts = list[tuple[Definition, Claim]]
"""These are one file's definitions of one name, the last first."""


class Finder:
    def __init__(self, work: Work, exercises: list[Exercise], book: Book | None) -> None:
        self._work, self.exercises = work, {each.name: each for each in exercises}
        self._by_name, self._by_stem = defaultdict(list), defaultdict(list)
        for exercise in exercises:
            for subject in _subjects_of(exercise):
                for name in (subject.name, *subject.other_names):
                    self._by_name[name].append(exercise)
            for subject in exercise.subjects:
                if book:
                    self._by_stem[stem_of(subject.name)].append(exercise)
        self._definitions: dict[str, list[Definition]] = defaultdict(list)
        self._sections: dict[str | None, list[Definition]] = defaultdict(list)
        self.labels: dict[Part, Label] = defaultdict(Label)
        self._copied: dict[Part, set[int]] = {}
        """These are parts of the book's own programs, which are for these chapters."""
        for file in work.files:
            if book:
                self._read_labels(file)
                self._find_copies(file, book)
            for part in file.own:
                for name in part.defines:
                    self._definitions[name].append(definition := Definition(name, file, part))
                    self._sections[self.labels[part].exercise].append(definition)
        self.answers = cache(self._answers)

    def exercises_named(self, name: str) -> list[Exercise]:
        return self._by_name.get(name) or self._by_stem.get(stem_of(name), [])

    def exercises_for(self, part: Part) -> list[Exercise]:
        """Give those that its name or its label is for."""
        found = [each for name in part.defines for each in self.exercises_named(name)]
        if part.defines and (label := self.labels[part].exercise):
            found.insert(0, self.exercises[label])
        return [each for each in dict.fromkeys(found) if each.is_checked]

    def exercises_near(self, part: Part) -> list[Exercise]:
        """Give those too for which its name may be a slip or a variation."""
        found = self.exercises_for(part)
        for exercise in self.exercises.values():
            is_near = any(resembling(subject, part.defines) for subject in exercise.subjects)
            if is_near and exercise.is_checked and exercise not in found:
                found.append(exercise)
        return found

    def _read_labels(self, file: SourceFile) -> None:
        """At the prompt, the parts come from many files."""
        latest: dict[str, Label] = {}
        for part in file.own:
            named = label_of_file(path := part.place.file)
            if named.number and named.exercise not in self.exercises:
                named = Label()
            found = [
                each for each in labels_in(part.form.comments) if each.exercise in self.exercises
            ]
            found = [each for each in found if each.chapter == named.chapter or not named.number]
            if named.number and path not in latest:
                found.append(named)
            # A comment may also mention an earlier exercise.
            self.labels[part] = latest[path] = max(found, default=latest.get(path, named))

    def _find_copies(self, file: SourceFile, book: Book) -> None:
        for names, chapters in book.programs:
            if 2 * len(names.intersection(file.definitions)) > len(names):
                for pair in pairwise(part for part in file.own if part.defines):
                    if names.issuperset(name for part in pair for name in part.defines):
                        self._copied |= dict.fromkeys(pair, chapters)

    def _answers(self, exercise: Exercise) -> list[list[Answer]]:
        """Give each answer, followed by its earlier drafts. The surest come first."""
        found = {each.name: self._drafts(exercise, each) for each in _subjects_of(exercise)}
        homes = {drafts[0][0].file for each in found.values() for drafts in each}
        answers = []
        for home in filter(homes.__contains__, self._work.answer_files):
            options = {}
            for subject, everywhere in found.items():
                here = [each for each in everywhere if each[0][0].file is home]
                if not here and subject not in exercise.changes:
                    sure = [each for each in everywhere if each[0][1] >= Claim.LIKELY]
                    here = sorted(sure, key=lambda d: self._work.distance(home, d[0][0].file))[:1]
                if here:
                    options[subject] = here
            for spare in (each.name for each in exercise.subjects if each.is_optional):
                needed = [
                    each[0][0][0] for n, each in options.items() if n != spare and not each[1:]
                ]
                if left := [each for each in options.pop(spare, []) if each[0][0] not in needed]:
                    options[spare] = left
            for pairing in _pairings(options):
                answers.append([*_last_first(exercise, home, pairing)])
        return sorted(answers, key=lambda drafts: -drafts[0].claim)

    def _drafts(self, exercise: Exercise, subject: Subject) -> list[_Drafts]:
        if subject.name in exercise.changes:
            names, section = {subject.name}, []
        else:
            others = {each.name for each in exercise.subjects if each is not subject}
            names = resembling(subject, self._work.names) - others
            section = [] if subject.is_optional else self._sections.get(exercise.name, [])
        claims = {
            definition: claim
            for name in sorted(names)
            for definition in self._definitions.get(name, [])
            if (claim := self._claim(definition, exercise, subject))
        }
        answered = {each.file for each in section if claims.get(each, 0) >= Claim.LIKELY}
        for each in section:
            if each.file not in answered and self._may_be_unnamed(each, exercise, subject):
                claims[each] = Claim.LIKELY
        groups: dict[object, _Drafts] = defaultdict(list)
        for definition, claim in claims.items():
            name, file, part = definition
            rivals = (each for each in claims if each.file is file and each.name != name)
            if name == subject.name or not any(name in each.part.mentions for each in rivals):
                key = file, name, claim is Claim.LABELLED, part.error
                groups[key].insert(0, (definition, claim))
        return sorted(groups.values(), key=lambda drafts: -drafts[0][1])

    def _claim(self, definition: Definition, exercise: Exercise, subject: Subject) -> Claim | None:
        name, file, part = definition
        label, chapter = self.labels[part], exercise.tests.chapter
        owners = self.exercises_named(name)
        is_listed = name in (subject.name, *subject.other_names)
        is_named = exercise in owners and (is_listed or stem_of(name) == stem_of(subject.name))
        if not (is_named or _can_be_called(part, exercise, subject)):
            return None
        if label.exercise == exercise.name:
            if is_named:
                return Claim.LABELLED
            return Claim.MAYBE if owners else Claim.LIKELY
        if chapter not in self._copied.get(part, {chapter}):
            return None
        if not is_named:
            return None if label.exercise or owners else Claim.MAYBE
        if any(each.name == label.exercise for each in owners):
            # The next exercise may build on this one, and so answer both.
            return Claim.MAYBE if label.chapter == chapter else None
        if label.chapter and label.chapter != chapter:
            if nearer := [each for each in owners if each.tests.chapter == label.chapter]:
                fits = any(_can_be_called(part, e, each) for e in nearer for each in e.subjects)
                return None if fits or not _can_be_called(part, exercise, subject) else Claim.MAYBE
            if any(name in p.mentions and p.defines not in ([], [name]) for p in file.own):
                return Claim.HELPER
        is_from_the_text = subject.name in exercise.in_the_text and label != Label(chapter)
        return Claim.MAYBE if is_from_the_text else Claim.LIKELY

    def _may_be_unnamed(self, definition: Definition, exercise: Exercise, subject: Subject) -> bool:
        """Under a label, an answer of any name is a procedure that no other there calls."""
        name, file, part = definition
        others = (each for each in self._sections[exercise.name] if each.file is file)
        return (
            part.is_procedure
            and not (
                self.exercises_named(name)
                or name in exercise.tests.supplied
                or part in self._copied
            )
            and not any(resembling(each, (name,)) for each in exercise.subjects)
            and not any(name in each.part.mentions and each.name != name for each in others)
            and _can_be_called(part, exercise, subject)
        )


def _can_be_called(part: Part, exercise: Exercise, subject: Subject) -> bool:
    """Whether it takes as many arguments as some case gives, so far as that can be seen."""
    counts = exercise.argument_counts(subject.name)
    return bool(part.error) or not (part.is_procedure and counts) or any(map(part.takes, counts))


def _subjects_of(exercise: Exercise) -> list[Subject]:
    return [*exercise.subjects, *map(Subject, exercise.changes)]


def _pairings(options: dict[str, list[_Drafts]]) -> list[dict[str, _Drafts]]:
    """Give the ways to answer as many procedures as can be. One name answers only one of them."""
    pairings = []
    for choice in islice(product(*options.values()), _MOST_PAIRINGS):
        by_name: dict[str, tuple[str, _Drafts]] = {}
        for subject, drafts in zip(options, choice, strict=True):
            by_name.setdefault(drafts[0][0].name, (subject, drafts))
        pairings.append(dict(by_name.values()))
    most = max(map(len, pairings))
    return [each for each in pairings if len(each) == most]


def _last_first(
    exercise: Exercise, home: SourceFile, pairing: dict[str, _Drafts]
) -> Iterator[Answer]:
    """Give the last definitions, then the last but one, and so on."""
    wanted = sum(not subject.is_optional for subject in exercise.subjects)
    for back in range(max(map(len, pairing.values()))):
        drafts = [each[min(back, len(each) - 1)] for each in pairing.values()]
        definitions, claims = zip(*drafts, strict=True)
        claim = max(c for c, each in zip(claims, definitions, strict=True) if each.file is home)
        if claim is Claim.LIKELY and 2 * sum(each >= claim for each in claims) < wanted:
            claim = Claim.MAYBE  # A lone `first` is no attempt at an exercise that asks for six.
        yield Answer(home, tuple(zip(pairing, definitions, strict=True)), claim)
