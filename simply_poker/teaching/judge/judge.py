"""Judges one learner's work. It needs no process or thread of its own.

A teacher's tests are first run as the learner would run them, on all the files loaded in order.
Each exercise that is not right then gets more chances, each in a fresh Scheme: for every candidate
answer, in every reading of the files. The best result counts. The book's tests have only that
second part, since a reader's folder may hold hundreds of programs that were never run together.
"""

import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import islice

from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.declarations import Topic
from ...scheme.run.environment import Environment
from ...session.transcripts import Case
from .allowance import Allowance
from .attempts import Attempt, needed
from .candidates import (
    Candidate,
    Names,
    candidates,
    drafts_before,
    guessed_names,
    listed_names,
    own_names,
)
from .exercises import Exercise, Question, Shared, forms_of, names_in
from .names import is_close
from .readings import Library, Reading
from .results import Marks, Result
from .sitting import Settings, Sitting, report_of
from .work import Part, Work

_MOST_CANDIDATES = 64
_MOST_REPEATED_LOOPS = 2


class Judge:
    def __init__(
        self,
        topics: list[Topic],
        settings: Settings,
        work: Work,
        allowance: Allowance | None = None,
    ) -> None:
        self._work, self._allowance = work, allowance or Allowance(settings.time_limit)
        self._new_sitting = partial(Sitting, topics, settings, self._allowance)
        self._builtins = Environment(topics, lambda warning: None)
        self._libraries: dict[str, Library] = {}
        self._passed_over: set[Place] = set()

    def mark(
        self,
        exercises: list[Exercise],
        name: str = "",
        progress: Callable[[float], None] = lambda fraction: None,
    ) -> Marks:
        work, results = self._work, list[Result]()
        is_book = exercises[0].shared.is_book
        errors, firsts = ([], {}) if is_book else self._run_together(exercises)
        for number, exercise in enumerate(exercises):
            if exercise.scored:
                results.append(self._judge(exercise, firsts.get(number)))
            progress(number / len(exercises))
        errors += [e for file in work.files for e in work.errors_in(file.name) if e not in errors]
        looks = [look for result in results for look in result.looks]
        if self._allowance.is_short:
            looks.append("it used up its time, so later cases had less")
        is_readable = bool(work.definers) or any(result.answers for result in results)
        has_unread_file = any(isinstance(error, UnreadableFile) for error in errors)
        notes = ["\n".join(report_of(error)) for error in errors]
        return Marks(name, results, notes, [*dict.fromkeys(looks)], is_readable, has_unread_file)

    def judge_without(self, exercise: Exercise, others: set[Place]) -> Result:
        """Judge one exercise again, passing over the definitions that are answers to others."""
        self._passed_over = others
        try:
            return self._judge(exercise, None)
        finally:
            self._passed_over = set()

    def _run_together(
        self, exercises: list[Exercise]
    ) -> tuple[list[SchemeError], dict[int, Result]]:
        """Give the errors in loading all the files, and each exercise's result by its number."""
        forbidden = [name for exercise in exercises for name in exercise.without]
        sitting = self._new_sitting(self._work.texts, forbidden)
        given = self._library(exercises[0].shared).given
        self._load_given(sitting, given, (part for file in given.files for part in file.parts))
        loaded = [
            each if isinstance(each, SchemeError) else sitting.load(each)
            for each in self._work.in_loading_order()
        ]
        results = {}
        for number, exercise in enumerate(exercises):
            attempt = self._attempt(exercise, sitting, ())
            deque(attempt.run(exercise.ways[0]))
            results[number] = attempt.result
        return [*filter(None, loaded)], results

    def _judge(self, exercise: Exercise, first: Result | None) -> Result:
        listed = listed_names(exercise, self._work)
        result = first if first and first.is_right else self._best(exercise, listed, first)
        if not (result and result.is_right):
            result = self._with_guessed_names(exercise, listed, result)
        result = result or _not_found(exercise)
        missing = [subject for subject, names in listed.items() if not names]
        missing += [failure.missing for failure in result.failures if failure.missing]
        unreadable = [*filter(None, map(self._work.unreadable.get, dict.fromkeys(missing)))]
        if unreadable and not result.is_right:
            result.errors += ["\n".join(report_of(error)) for error in unreadable]
            result.is_attempt = True
            if not result.failures:
                result.objection = "Its definition cannot be read."
        result.supplied = [name for name in result.supplied if name not in self._work.definers]
        result.looks += self._work.drafts_of(result.answers) if result.is_attempt else []
        return result

    def _with_guessed_names(
        self, exercise: Exercise, listed: Names, result: Result | None
    ) -> Result | None:
        """A teacher decides what another name is worth. A reader of the book has no teacher."""
        is_book, guessed = exercise.shared.is_book, guessed_names(exercise, self._work, listed)
        guessed = {
            subject: near for subject, near in guessed.items() if is_book or not listed[subject]
        }
        if not any(guessed.values()):
            return result
        names = listed | {subject: near + listed[subject] for subject, near in guessed.items()}
        other = self._best(exercise, names, None)
        if is_book and other and other.is_right:
            return other
        if is_book:
            close = {s: [n for n in guessed.get(s, []) if is_close(n, s)] for s in listed}
            names = {subject: listed[subject] or close[subject] for subject in listed}
            is_tried = result and result.is_attempt and all(listed.values())
            return (
                result
                if is_tried or not any(close.values())
                else self._best(exercise, names, result)
            )
        assert result
        for subject, near in guessed.items():
            passing = [name for name in near if other and other.is_right and name in other.answers]
            for name in (passing or near)[:1]:
                result.remarks.append(f"The tests ask for {subject}, and you have {name} instead.")
            result.looks += [
                f"{name} passes, under another name than {subject}" for name in passing
            ]
        return result

    def _best(self, exercise: Exercise, names: Names, best: Result | None) -> Result | None:
        waiting = deque(islice(candidates(exercise, self._work, names), _MOST_CANDIDATES))
        seen: set[Candidate] = set()
        while waiting and len(seen) < _MOST_CANDIDATES and not (best and best.is_right):
            if (candidate := waiting.popleft()) in seen:
                continue
            seen.add(candidate)
            if any(version.form.place in self._passed_over for _, version in candidate):
                waiting.extend(drafts_before(candidate))
                continue
            result = self._judge_candidate(exercise, candidate, best)
            if result.objection or not result.is_attempt:
                waiting.extend(drafts_before(candidate))
            best = max(best, result, key=_merit) if best else result
        return best

    def _judge_candidate(
        self, exercise: Exercise, candidate: Candidate, rival: Result | None
    ) -> Result:
        """Try each reading of the files, and each of the exercise's ways."""
        is_book, places = exercise.shared.is_book, {version.form.place for _, version in candidate}
        is_rerun = rival is not None and places == set(rival.answers.values())
        stops = _stops(rival) if rival and is_rerun else set()
        results, repeated_loops, is_attempt = (
            list[Result](),
            0,
            not is_book or self._is_enough(exercise, candidate),
        )
        for number, (attempt, way) in enumerate(self._attempts(exercise, candidate)):
            for failure in attempt.run(way):
                # An endless loop is seldom a helper's fault, and each try of it is slow.
                is_repeated = failure.is_slow and failure.place in stops
                repeated_loops += is_repeated
                if is_book or is_repeated:
                    break
            if (result := attempt.result).is_right:
                return result
            if number == 0 and attempt.is_for_something_else():
                is_attempt = False
            results.append(result)
            stops |= _stops(result)
            if repeated_loops >= _MOST_REPEATED_LOOPS:
                break
        return replace(max(results, key=_merit), is_attempt=is_attempt)

    def _attempts(
        self, exercise: Exercise, candidate: Candidate
    ) -> Iterator[tuple[Attempt, list[Question]]]:
        shared, library = exercise.shared, self._library(exercise.shared)
        needs = {name for question in exercise.questions for name in question.mentions}
        needs.update(name for each in exercise.no_attempt for name in names_in(forms_of(each)[0]))
        earlier = needed(exercise.earlier, needs)
        needs -= {*shared.defined, *own_names(exercise, candidate)}
        spare = {*shared.subjects, *exercise.or_given}
        if shared.is_book:
            needs -= self._builtins.entries.keys() - library.given.definers.keys()
            spare.update(self._builtins.entries)
        answer = tuple(version for _, version in candidate)
        for reading in library.readings(answer, needs, spare, shared.subjects):
            for way in exercise.ways:
                sitting, errors = self._loaded(exercise, reading)
                attempt = self._attempt(exercise, sitting, candidate)
                attempt.result.errors += errors if shared.is_book else []
                attempt.prepare(earlier)
                yield attempt, way

    def _loaded(self, exercise: Exercise, reading: Reading) -> tuple[Sitting, list[str]]:
        """Give a fresh sitting, and the errors in the definitions that it was to have."""
        places = " ".join(str(part.form.place) for part in reading.own)
        name = str(zlib.crc32(places.encode(errors="replace")))
        sitting = self._new_sitting(self._work.texts, exercise.without, name)
        self._load_given(sitting, self._library(exercise.shared).given, reading.given)
        errors: dict[str, SchemeError | None] = {}
        for part in reading.own:
            errors |= dict.fromkeys(part.defines, sitting.load(part))
        return sitting, ["\n".join(report_of(error)) for error in errors.values() if error]

    def _attempt(self, exercise: Exercise, sitting: Sitting, candidate: Candidate) -> Attempt:
        sitting.honesty.end_traces()
        given, names = self._library(exercise.shared).given, own_names(exercise, candidate)
        attempt = Attempt(exercise, sitting, names, given, partial(self._for_the_teacher, given))
        attempt.read_the_code()
        return attempt

    def _for_the_teacher(self, given: Work, definitions: list[Case], names: set[str]) -> Sitting:
        """Give a sitting that has none of the learner's code."""
        sitting = self._new_sitting({}, [], "teacher")
        if not names.isdisjoint(given.definers):
            self._load_given(sitting, given, (part for file in given.files for part in file.parts))
        for case in definitions:
            sitting.run(case, [], lambda name: None)
        return sitting

    def _load_given(self, sitting: Sitting, given: Work, parts: Iterable[Part]) -> None:
        glossary = sitting.honesty.for_given(given.definers)
        for part in parts:
            sitting.load(part, glossary)

    def _library(self, shared: Shared) -> Library:
        if shared.file not in self._libraries:
            texts = {f"<given {name}>": text for name, text in shared.given.items()}
            self._libraries[shared.file] = Library(
                self._work, Work(texts, [*texts]), self._builtins
            )
        return self._libraries[shared.file]

    def _is_enough(self, exercise: Exercise, candidate: Candidate) -> bool:
        """A lone `square` is no attempt at an exercise that asks for it among four others."""
        library, wanted = (
            self._library(exercise.shared),
            sum(not s.is_optional for s in exercise.subjects),
        )
        is_telling = any(not library.is_usual(version.name) for _, version in candidate)
        return 2 * len(candidate) + is_telling > wanted


def _not_found(exercise: Exercise) -> Result:
    name = next(iter([subject.name for subject in exercise.subjects] or exercise.changes))
    objection = f"You have not defined {name} yet."
    return Result(exercise.name, exercise.worth, True, objection=objection, is_attempt=False)


def _stops(result: Result) -> set[Place]:
    return {failure.place for failure in result.failures if failure.is_slow}


def _merit(result: Result) -> tuple[bool, bool, bool, Fraction, int, bool]:
    """Of two results, the learner gets the one with the greater merit."""
    has_error = any(failure.is_error for failure in result.failures[:1])
    is_allowed = result.objection is None
    return (
        result.is_right,
        result.is_attempt,
        is_allowed,
        result.share,
        len(result.answers),
        not has_error,
    )
