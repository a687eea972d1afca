"""Sets up the sittings in which answers are tried, and tries them."""

import zlib
from collections.abc import Iterable, Iterator
from functools import partial

from ...scheme.data.errors import Place, SchemeError
from ...scheme.declarations import Topic
from ...scheme.run.environment import Environment
from ...session.transcripts import Case
from .allowance import Allowance
from .attempts import Attempt, needed
from .candidates import Candidate, own_names
from .exercises import Exercise, Question, Shared, names_in
from .honesty import private_names
from .readings import Library, Reading
from .results import Result
from .sitting import Settings, Sitting, report_text
from .work import Part, Work

_MOST_REPEATED_LOOPS = 2


class Examiner:
    def __init__(
        self, topics: list[Topic], settings: Settings, work: Work, allowance: Allowance
    ) -> None:
        self._work, self._new_sitting = work, partial(Sitting, topics, settings, allowance)
        self._builtins = Environment(topics, lambda warning: None)
        self._libraries: dict[str, Library] = {}

    def run_together(
        self, exercises: list[Exercise]
    ) -> tuple[list[SchemeError], dict[Exercise, Result]]:
        """Load all the files into one sitting, and run all the cases there."""
        forbidden = [name for exercise in exercises for name in exercise.without]
        sitting = self._new_sitting(self._work.texts, forbidden)
        _load_given(sitting, self._library(exercises[0].shared).given)
        errors = [
            each if isinstance(each, SchemeError) else sitting.load(each)
            for each in self._work.in_loading_order()
        ]
        results = {}
        for exercise in exercises:
            attempt = self._attempt(exercise, sitting, ())
            list(attempt.run(exercise.ways[0]))  # This runs every case.
            results[exercise] = attempt.result
        return [*filter(None, errors)], results

    def examine(self, exercise: Exercise, candidate: Candidate, rival: Result) -> Result:
        """Try one candidate in each reading of the files, and in each of the exercise's ways."""
        is_rerun = {version.form.place for _, version in candidate} == {*rival.answers.values()}
        loops = _loops_in(rival) if is_rerun else set()
        repeated_loops = 0
        is_attempt = not exercise.shared.is_book or self._is_enough(exercise, candidate)
        results: list[Result] = []
        for attempt, way in self._attempts(exercise, candidate):
            for failure in attempt.run(way):
                # An endless loop is seldom a helper's fault, and each try of it is slow.
                is_repeated = failure.is_slow and failure.place in loops
                repeated_loops += is_repeated
                if is_repeated or attempt.result.is_all_or_nothing:
                    break
            if attempt.result.is_right:
                return attempt.result
            if not results and attempt.is_for_something_else():
                is_attempt = False
            results.append(attempt.result)
            loops |= _loops_in(attempt.result)
            if repeated_loops >= _MOST_REPEATED_LOOPS:
                break
        best = max(results, key=Result.merit)
        best.is_attempt = is_attempt
        return best

    def teachers_sitting(self, shared: Shared, definitions: list[Case], names: set[str]) -> Sitting:
        """Give a sitting that has none of the learner's code, in which to use these names."""
        sitting, given = self._new_sitting({}, [], "teacher"), self._library(shared).given
        if not names.isdisjoint(given.definers):
            _load_given(sitting, given)
        for case in definitions:
            sitting.run(case, [], lambda name: None)
        return sitting

    def _attempts(
        self, exercise: Exercise, candidate: Candidate
    ) -> Iterator[tuple[Attempt, list[Question]]]:
        shared, library = exercise.shared, self._library(exercise.shared)
        subjects = {subject.name for subject in exercise.subjects}
        needs = {name for question in exercise.questions for name in question.mentions}
        needs.update(name for each in exercise.no_attempt for name in names_in(each))
        earlier = needed([q for q in exercise.earlier if subjects.isdisjoint(q.defines)], needs)
        needs -= shared.defined | subjects
        if shared.is_book:  # Its cases use the real builtins.
            needs -= self._builtins.entries.keys() - library.given.definers.keys()
        for reading in library.readings(exercise, [version for _, version in candidate], needs):
            for way in exercise.ways:
                sitting, errors = self._loaded(exercise, reading)
                attempt = self._attempt(exercise, sitting, candidate)
                attempt.result.errors += errors if shared.is_book else []
                attempt.prepare(earlier)
                yield attempt, way

    def _loaded(self, exercise: Exercise, reading: Reading) -> tuple[Sitting, list[str]]:
        """Give a fresh sitting, and the errors in the definitions that it was to have."""
        places = " ".join(str(part.form.place) for share in reading.own for part in share.parts)
        name = str(zlib.crc32(places.encode(errors="replace")))
        sitting = self._new_sitting(self._work.texts, exercise.without, name)
        _load_given(sitting, self._library(exercise.shared).given, reading.given)
        errors: dict[str, SchemeError | None] = {}
        for parts, private in reading.own:
            glossary = private_names(private)
            for part in parts:
                errors |= dict.fromkeys(part.defines, sitting.load(part, glossary))
        return sitting, [report_text(error) for error in errors.values() if error]

    def _attempt(self, exercise: Exercise, sitting: Sitting, candidate: Candidate) -> Attempt:
        sitting.honesty.end_traces()
        given, names = self._library(exercise.shared).given, own_names(exercise, candidate)
        attempt = Attempt(
            exercise, sitting, names, given, partial(self.teachers_sitting, exercise.shared)
        )
        attempt.read_the_code()
        return attempt

    def _library(self, shared: Shared) -> Library:
        if shared.file not in self._libraries:
            texts = {f"<given {name}>": text for name, text in shared.given.items()}
            given = Work(texts, [*texts])
            self._libraries[shared.file] = Library(self._work, given, self._builtins)
        return self._libraries[shared.file]

    def _is_enough(self, exercise: Exercise, candidate: Candidate) -> bool:
        """A lone `square` is no attempt at an exercise that asks for it among four others."""
        wanted = sum(not subject.is_optional for subject in exercise.subjects)
        if 2 * len(candidate) != wanted:
            return 2 * len(candidate) > wanted
        return not all(self._library(exercise.shared).is_usual(each.name) for _, each in candidate)


def _load_given(sitting: Sitting, given: Work, parts: Iterable[Part] | None = None) -> None:
    """Load these parts of the given files, or else all."""
    glossary = sitting.honesty.for_given(given.definers)
    for part in (part for file in given.files for part in file.parts) if parts is None else parts:
        sitting.load(part, glossary)


def _loops_in(result: Result) -> set[Place]:
    return {failure.place for failure in result.failures if failure.is_slow}
