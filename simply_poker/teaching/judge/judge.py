"""Judges one learner's work. It needs no process or thread of its own.

A teacher's tests are first run as the learner would run them, on all the files loaded in order.
Each exercise that is not right then gets more chances, each in a fresh Scheme: for every candidate
answer, in every reading of the files. The best result counts. The book's tests have only that
second part, since a reader's folder may hold hundreds of programs that were never run together.
"""

from collections import deque
from collections.abc import Callable
from itertools import islice

from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.declarations import Topic
from .allowance import Allowance
from .candidates import Candidate, Names, candidates, drafts_before, guessed_names, listed_names
from .examiner import Examiner
from .exercises import Exercise
from .names import is_close
from .results import Marks, Result
from .sitting import Settings, report_text
from .work import Work

_MOST_CANDIDATES = 64


class Judge:
    def __init__(
        self,
        topics: list[Topic],
        settings: Settings,
        work: Work,
        allowance: Allowance | None = None,
    ) -> None:
        self._work, self._allowance = work, allowance or Allowance(settings.time_limit)
        self._examiner = Examiner(topics, settings, work, self._allowance)
        self._passed_over: set[Place] = set()

    def mark(
        self, exercises: list[Exercise], progress: Callable[[float], None] = lambda fraction: None
    ) -> Marks:
        work, results = self._work, list[Result]()
        read_errors = [error for file in work.files for error in work.errors_in(file.name)]
        errors: list[SchemeError] = []
        firsts: dict[Exercise, Result] = {}
        if not exercises[0].shared.is_book:
            errors, firsts = self._examiner.run_together(exercises)
        for number, exercise in enumerate(exercises):
            if exercise.scored:
                results.append(self._judge(exercise, firsts.get(exercise)))
            progress(number / len(exercises))
        looks = [look for result in results for look in result.looks]
        if self._allowance.is_short:
            looks.append("it used up its time, so later cases had less")
        return Marks(
            name="",
            results=results,
            notes=[report_text(error) for error in dict.fromkeys(errors + read_errors)],
            looks=[*dict.fromkeys(looks)],
            is_readable=bool(work.definers) or any(result.answers for result in results),
            has_unread_file=any(isinstance(error, UnreadableFile) for error in read_errors),
        )

    def judge_without(self, exercise: Exercise, others: set[Place]) -> Result:
        """Judge one exercise again, passing over the definitions that are answers to others."""
        self._passed_over = others
        try:
            return self._judge(exercise, None)
        finally:
            self._passed_over = set()

    def _judge(self, exercise: Exercise, first: Result | None) -> Result:
        listed = listed_names(exercise, self._work)
        result = self._best(exercise, listed, first or _not_found(exercise))
        if not result.is_right and exercise.shared.is_book:
            result = self._accept_other_names(exercise, listed, result)
        elif not result.is_right:
            self._point_out_other_names(exercise, listed, result)
        self._note_unreadable(exercise, result)
        result.supplied = [name for name in result.supplied if name not in self._work.definers]
        result.looks += self._work.drafts_of(result.answers) if result.is_attempt else []
        return result

    def _best(self, exercise: Exercise, names: Names, best: Result) -> Result:
        """Give the best result of any candidate, unless none is better than this one."""
        waiting = deque(islice(candidates(exercise, self._work, names), _MOST_CANDIDATES))
        seen: set[Candidate] = set()
        while waiting and len(seen) < _MOST_CANDIDATES and not best.is_right:
            if (candidate := waiting.popleft()) in seen:
                continue
            seen.add(candidate)
            is_ruled_out = any(each.form.place in self._passed_over for _, each in candidate)
            if not is_ruled_out:
                result = self._examiner.examine(exercise, candidate, best)
                is_ruled_out = result.objection is not None or not result.is_attempt
                best = max(best, result, key=Result.merit)
            if is_ruled_out:
                waiting.extend(drafts_before(candidate))
        return best

    def _accept_other_names(self, exercise: Exercise, listed: Names, result: Result) -> Result:
        """A near name counts if it passes. One that is surely the same counts if it fails, too."""
        guessed = guessed_names(exercise, self._work, listed)
        if not any(guessed.values()):
            return result
        names = {subject: guessed.get(subject, []) + listed[subject] for subject in listed}
        if (other := self._best(exercise, names, _not_found(exercise))).is_right:
            return other
        close = {s: [name for name in guessed.get(s, []) if is_close(name, s)] for s in listed}
        if (result.is_attempt and all(listed.values())) or not any(close.values()):
            return result
        return self._best(exercise, {s: close[s] + listed[s] for s in listed}, result)

    def _point_out_other_names(self, exercise: Exercise, listed: Names, result: Result) -> None:
        """It is for the teacher to say what an answer under another name is worth."""
        guessed = guessed_names(exercise, self._work, listed)
        guessed = {
            subject: near for subject, near in guessed.items() if near and not listed[subject]
        }
        other = self._best(exercise, listed | guessed, result) if guessed else result
        for subject, near in guessed.items():
            passing = [name for name in near if other.is_right and name in other.answers]
            result.remarks.append(
                f"The tests ask for {subject}, and you have {(passing or near)[0]} instead."
            )
            result.looks += [
                f"{name} passes, under another name than {subject}" for name in passing
            ]

    def _note_unreadable(self, exercise: Exercise, result: Result) -> None:
        """A definition that has lost a parenthesis is an attempt, though it never got to run."""
        names = [name for each in exercise.subjects for name in (each.name, *each.other_names)]
        names += [failure.missing for failure in result.failures if failure.missing]
        unreadable = {name: error for name in names if (error := self._work.unreadable.get(name))}
        for name in unreadable.keys() & result.answers.keys():
            result.looks.append(f"one {name} could not be read, so another counted")
        if unreadable and not result.is_right and exercise.shared.is_book:
            result.errors += [report_text(error) for error in {*unreadable.values()}]
            if not result.is_attempt:
                result.is_attempt, result.failures, result.answers = True, [], {}
                result.objection = "Its definition cannot be read."


def _not_found(exercise: Exercise) -> Result:
    names = [subject.name for subject in exercise.subjects] or exercise.changes
    objection = f"You have not defined {names[0]} yet."
    return Result(exercise.name, exercise.worth, objection=objection, is_attempt=False)
