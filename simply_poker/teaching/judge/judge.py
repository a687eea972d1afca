"""Decides every verdict: find the answers, run at most two programs for each, and compare."""

import time
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import chain

from ...scheme.data.errors import UndefinedName
from ...scheme.declarations import Topic
from ..work.files import SourceFile, Work
from .cases import Trials
from .find import Answer, Claim, Finder
from .programs import Program, Programs
from .results import Note, Procedure, Remark, Result, Verdict
from .sandbox import Monitor
from .spec import Exercise, Rules

TOTAL_LIMITS = 120
"""One learner's work may take so many times the limit for a case."""
_DRAFT_NOTES = {Verdict.WRONG: Note.ALSO_WRONG, Verdict.UNREADABLE: Note.UNREADABLE_DRAFT}


def judge(
    work: Work,
    exercises: list[Exercise],
    rules: Rules,
    topics: list[Topic],
    monitor: Monitor | None = None,
) -> Iterator[Result]:
    """Give a result for each exercise. None depends on which others are asked for."""
    if not exercises:
        return
    book = rules.book() if rules.book else None
    everything = book.exercises if book else exercises[0].tests.exercises
    finder = Finder(work, everything, book)
    marker = _Judge(work, finder, rules, topics, monitor or Monitor())
    end = time.process_time() + TOTAL_LIMITS * max(rules.time_limit, 1)
    for exercise in exercises:
        result = Result(exercise.name, exercise.worth)
        try:
            if time.process_time() < end:
                result = marker.result_for(finder.exercises[exercise.name])
            else:
                result.remarks.append(Remark(Note.OUT_OF_TIME))
        except Exception as error:
            result.remarks.append(Remark(Note.CRASH, f"{type(error).__name__}: {error}"))
        yield result


class _Judge:
    def __init__(
        self, work: Work, finder: Finder, rules: Rules, topics: list[Topic], monitor: Monitor
    ) -> None:
        self._work, self._finder, self._rules = work, finder, rules
        self._runner = Trials(work, rules, topics, monitor)
        self._programs = Programs(work, finder, rules, topics)
        self._run = cache(self._run_both)
        self._results: dict[object, Result] = {}

    def result_for(self, exercise: Exercise) -> Result:
        """If there are several answers, the best counts."""
        results, labelled, files = list[Result](), set[Verdict](), set[SourceFile]()
        for drafts in self._finder.answers(exercise):
            claim = drafts[0].claim
            if claim is not Claim.LABELLED and labelled == {Verdict.UNREADABLE}:
                break
            if claim is Claim.HELPER and Verdict.WRONG in labelled:
                break
            is_settled = any(result.is_right for result in results)
            is_readable = not drafts[0].definitions[0][1].part.error
            if is_settled and is_readable and (claim <= Claim.MAYBE or drafts[0].file in files):
                continue
            files.add(drafts[0].file)
            results.append(self._last_attempt(exercise, drafts))
            if claim is Claim.LABELLED:
                labelled.add(results[-1].verdict)
        best = max(results, key=Result.merit, default=None)
        if not best or (best.verdict is Verdict.NOT_TRIED and not self._rules.book):
            remarks = [remark for result in results for remark in result.remarks]
            best = self._without_an_answer(exercise).noting(*remarks)
        for other in results:
            if other.verdict in _DRAFT_NOTES and other.merit() < best.merit():
                draft = other.procedure
                best = best.noting(Remark(_DRAFT_NOTES[other.verdict], draft.name, draft.place))
        return self._minding_lost_text(best)

    def _last_attempt(self, exercise: Exercise, drafts: list[Answer]) -> Result:
        """The last definition counts, of those that are for this exercise and keep its method."""
        results = []
        for answer in drafts:
            results.append(result := self._attempt(exercise, answer))
            if result.verdict is not Verdict.NOT_TRIED and not result.objection:
                break
        best, last = max(results, key=Result.merit), results[0].procedure
        if best is not results[0] and results[0].verdict is not Verdict.NOT_TRIED:
            return best.noting(Remark(Note.OTHER_DRAFT, last.name, last.place))
        return best

    def _attempt(self, exercise: Exercise, answer: Answer) -> Result:
        """A definition that was not meant for this exercise is not tried."""
        result, remarks = self._run(exercise, answer), []
        name, place, _ = result.procedure
        if not self._rules.book:
            note = Note.PASSES_MISNAMED if result.is_right else Note.MISNAMED
            for subject, each in answer.definitions:
                if exercise not in self._finder.exercises_named(each.name):
                    remarks.append(Remark(note, each.name, each.part.place, subject))
            if not remarks:
                return result
        elif result.is_right:
            return result
        elif (owner := self._owner(exercise, answer)) is not exercise:
            remarks = [Remark(Note.FOR_ANOTHER, name, place, owner.name)]
        elif answer.claim <= Claim.MAYBE:
            remarks = [Remark(Note.MAY_BE_OTHER, name, place)]
        elif result.verdict is Verdict.NOT_TRIED and not exercise.is_extra:
            remarks = [Remark(Note.NO_ATTEMPT, name, place)]
        else:
            return result
        return replace(result, verdict=Verdict.NOT_TRIED, score=Fraction(0), remarks=remarks)

    def _owner(self, exercise: Exercise, answer: Answer) -> Exercise:
        """A name may serve several exercises. It is wrong only for the one that it fits best."""
        if answer.claim is Claim.LABELLED or exercise.is_extra:
            return exercise
        definition, merits = answer.definitions[0][1], dict[Exercise, tuple[int, bool, Fraction]]()
        rivals = self._finder.exercises_named(definition.name)
        for other in (each for each in rivals if not each.is_extra):
            for draft in chain(*self._finder.answers(other)):
                if definition in (each for _, each in draft.definitions):
                    result = self._run(other, draft)
                    is_tried = result.verdict is not Verdict.NOT_TRIED
                    if result.is_right or (is_tried and draft.claim > Claim.MAYBE):
                        merits[other] = max(result.merit(), merits.get(other, result.merit()))
        return max(merits, key=merits.__getitem__, default=exercise)

    def _run_both(self, exercise: Exercise, answer: Answer) -> Result:
        """Run the file as it ends. If that fails, run it as it was when the answer was written."""
        for _, (_, _, part) in answer.definitions:
            if part.error:
                result = Result(exercise.name, exercise.worth, Verdict.UNREADABLE)
                result.procedures = [Procedure(part.defines[0], part.place, result.verdict)]
                result.errors = [part.error]
                return result
        if self._rules.loads_whole_file and (errors := self._work.errors_in(answer.file)):
            return Result(exercise.name, exercise.worth, Verdict.UNREADABLE, errors=errors)
        ending = self._programs.build(exercise, answer, as_written=False)
        first = self._run_program(exercise, answer, ending)
        if first.is_right or self._rules.loads_whole_file:
            return first
        written = self._programs.build(exercise, answer, as_written=True)
        second = self._run_program(exercise, answer, written)
        if second.score > first.score and (spoiler := ending.spoiler_of(written)):
            name = next(iter(spoiler.defines), spoiler.form.head or "")
            return second.noting(Remark(Note.SPOILT, name, spoiler.place))
        if Verdict.NOT_TRIED in (first.verdict, second.verdict) and not second.is_right:
            return min(first, second, key=Result.merit)
        return max(first, second, key=Result.merit)

    def _run_program(self, exercise: Exercise, answer: Answer, program: Program) -> Result:
        """Copies of one program are run just once."""
        places = {each.name: each.part.place for _, each in answer.definitions}
        key = exercise, program.key, tuple(places), answer.claim is Claim.LABELLED
        if key not in self._results:
            self._results[key] = self._runner.run(exercise, answer, program)
        result = self._results[key]
        procedures = [each._replace(place=places.get(each.name)) for each in result.procedures]
        borrowed = (
            Remark(Note.BORROWED, name, part.place)
            for part, private in program.own
            for name in part.defines
            if not (part in answer.file.positions or name in private or name in places)
        )
        return replace(result, procedures=procedures).noting(*borrowed)

    def _without_an_answer(self, exercise: Exercise) -> Result:
        names = [each.name for each in exercise.subjects] or exercise.changes
        home = self._work.answer_files[-1] if self._work.answer_files else SourceFile("", [], [])
        nothing = Answer(home, (), Claim.LIKELY)
        if self._rules.is_all_or_nothing:
            result = Result(exercise.name, exercise.worth)
            result.objection = Remark(Note.UNDEFINED, names[0])
            if self._rules.loads_whole_file:  # A slip may be why the answer is missing.
                result.errors = self._run(exercise, nothing).errors
        else:  # A teacher's cases may need no definition, or one that a program makes as it runs.
            result = self._run(exercise, nothing)
            result = result if result.passed else replace(result, verdict=Verdict.NOT_TRIED)
        for source in self._work.sources.values():
            for name in filter(source.commented.__contains__, names):
                if name not in exercise.in_the_text and not result.is_right:
                    return result.noting(Remark(Note.COMMENTED, name, source.commented[name]))
        return result

    def _minding_lost_text(self, result: Result) -> Result:
        """An answer is not called wrong for want of a helper that cannot be read."""
        for failure in result.failures:
            if isinstance(failure.error, UndefinedName) and result.verdict is Verdict.WRONG:
                for part in (part for file in self._work.files for part in file.own):
                    if part.error and failure.error.name in part.defines:
                        return replace(result, verdict=Verdict.UNREADABLE, errors=[part.error])
        return result
