"""Runs one exercise's cases on one program."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial

from ...scheme.data.errors import ErrorKind, SchemeError, UndefinedName
from ...scheme.data.values import Value
from ...scheme.declarations import Builtin, Effect, Topic
from ...scheme.text.reader import datum_in
from ...scheme.text.spelling import NAME
from ...session.files import FilesInMemory
from ...session.outcomes import Outcome
from ...session.transcripts import Case, asks_for, expected_lines, lines_of
from ..work.files import Work
from .compare import gives, is_right
from .find import Answer, Claim
from .methods import Code, breach, objections
from .programs import Program, earlier_cases, given_work
from .protection import private_names
from .results import Failure, Note, Procedure, Remark, Result, Step, Verdict
from .sandbox import Monitor, Sandbox
from .spec import AnswerKind, Exercise, Question, Rules, names_in

_MOST_KEPT = 200
_MOST_LEAD_UP = 6


def teachers_sandbox(
    exercise: Exercise, question: Question, rules: Rules, topics: list[Topic]
) -> Sandbox:
    """Give a Scheme for a case's `such that`, with none of the learner's code in it."""
    tests, sandbox = exercise.tests, Sandbox(topics, rules, FilesInMemory({}))
    others = (
        q for each in tests.exercises[: tests.exercises.index(exercise)] for q in each.variants[0]
    )
    variant = next(each for each in exercise.variants if question in each)
    above = [q for q in (*others, *variant[: variant.index(question)]) if q.defines]
    names = names_in(question.tolerance.such_that) if question.tolerance.such_that else set()
    definitions, given = earlier_cases(above, names), given_work(tests)
    if names.union(*(each.mentions for each in definitions)) & given.definers.keys():
        for part in (part for file in given.files for part in file.parts):
            sandbox.load(part, private_names([]))
    for each in definitions:
        sandbox.run(each.case, [], private_names([]))
    return sandbox


class Trials:
    def __init__(self, work: Work, rules: Rules, topics: list[Topic], monitor: Monitor) -> None:
        self.work, self.rules, self.topics, self.monitor = work, rules, topics, monitor
        self.teachers_sandbox = lru_cache(8)(partial(teachers_sandbox, rules=rules, topics=topics))

    def run(self, exercise: Exercise, answer: Answer, program: Program) -> Result:
        trials = []
        for variant in exercise.variants:
            trials.append(_Trial(exercise, answer, program, variant, self))
            if exercise.is_extra and trials[-1].is_no_attempt():
                return trials[-1].result
            if trials[-1].run().is_right:
                return trials[-1].result
        result = max((each.result for each in trials), key=Result.merit)
        needs_label = result.objection and exercise.is_all_method
        if (needs_label and answer.claim < Claim.LABELLED) or trials[0].is_no_attempt():
            result.verdict = Verdict.NOT_TRIED
        return result


class _Trial:
    """One program, loaded for one list of cases."""

    def __init__(
        self,
        exercise: Exercise,
        answer: Answer,
        program: Program,
        variant: list[Question],
        trials: Trials,
    ) -> None:
        self._trials, self._rules = trials, trials.rules
        self._exercise, self._answer, self._variant = exercise, answer, variant
        given = given_work(exercise.tests)
        places = " ".join(str(part.place) for part, _ in program.own).encode(errors="replace")
        name = f"{zlib.crc32(places)} {exercise.variants.index(variant)}"
        files, monitor = trials.work.scratch_files(), trials.monitor
        sandbox = Sandbox(trials.topics, trials.rules, files, exercise, monitor, name)
        self._sandbox, self._environment = sandbox, sandbox.session.environment
        self._hidden = {exercise.tests.path, *given.texts}
        self._names = {each.name: each.name for each in exercise.subjects} | {
            subject: each.name for subject, each in answer.definitions
        }
        self.result = Result(exercise.name, exercise.worth)
        sandbox.look_ahead([part for part, _ in program.own])
        for part in program.given:
            sandbox.load(part, sandbox.protection.for_given(given.definers))
        renamings = {(p.place.file, names): private_names(names) for p, names in program.own}
        for part, private in program.own:
            error = sandbox.load(part, renamings[part.place.file, private])
            if error and (part.defines or self._rules.loads_whole_file):
                self.result.errors.append(error)
        sandbox.protection.end_traces()
        self._renaming = sandbox.protection.for_cases(
            exercise, self._names, given.definers, self._rules
        )
        self._code = self._read_the_code()
        for question in program.earlier:
            self._run(question.case, question.typed)

    def _run(self, case: Case, typed: list[str]) -> Outcome:
        return self._sandbox.run(case, typed, self._renaming)

    def _is_own(self, name: str) -> bool:
        environment, form = self._environment, self._sandbox.session.journal.definition_of(name)
        if environment.is_built_in(name) or not (name in environment or name in environment.macros):
            return False
        return not (form and form.place and form.place.file in self._hidden)

    def _has(self, subject: str) -> bool:
        name = self._names[subject]
        return self._is_own(name) or any(name in each.defines for each in self._variant)

    def _read_the_code(self) -> Code:
        """This must come before the cases, which may define things of their own."""
        exercise, result, session = self._exercise, self.result, self._sandbox.session
        names = [*filter(self._is_own, self._names.values())]
        code = session.run(lambda: Code(names, session, self._is_own))
        given, builtins = given_work(exercise.tests).definers, self._environment.entries
        allowed = {*given, *exercise.tests.subjects, *builtins}
        result.objection = next(objections(exercise, code, allowed), None) if names else None
        result.suggestions += filter(
            None, (breach(each, code, allowed) for each in exercise.suggested)
        )
        lacking = (name for name in code.names if not (name in builtins or self._is_own(name)))
        if supplied := [name for name in lacking if name in given]:
            result.remarks.append(Remark(Note.SUPPLIED, " ".join(supplied)))
        return code

    def is_no_attempt(self) -> bool:
        """Whether the tests recognize this as something that was never meant for them."""
        return any(self._run(each, []).value is True for each in self._exercise.no_attempt)

    def run(self) -> Result:
        exercise, result = self._exercise, self.result
        absent = {
            each.name for each in exercise.subjects if each.is_optional and not self._has(each.name)
        }
        questions = [each for each in self._variant if absent.isdisjoint(each.mentions)]
        if not (scored := sum(each.is_scored for each in questions)):
            result.objection = Remark(Note.UNDEFINED, min(absent))
        subjects, lead_up, wrong = {*self._names, *exercise.changes}, list[Question](), set[str]()
        untried = set(subjects)
        self._sandbox.protection.forbidden_use = None
        for before, question in zip([None, *questions], questions, strict=False):
            # A case that only looks at what was done earlier goes on with the same story.
            is_follow_up = question.expected and subjects and subjects.isdisjoint(question.mentions)
            if before and before.expected and not is_follow_up:
                lead_up = []
            mentioned = question.mentions.union(*(each.mentions for each in lead_up))
            tried = subjects & mentioned or subjects
            if self._rules.is_all_or_nothing and (tried & wrong or (wrong and question.is_remark)):
                continue
            failure = self._try(question, lead_up)
            untried -= tried
            if failure and question.is_remark:
                result.edges.append(failure)
            elif failure:
                result.failures.append(failure)
                wrong |= tried
                if failure.error and failure.error.kind is ErrorKind.EXHAUSTION:
                    break
            elif question.is_scored:
                result.passed += Fraction(1, scored)
            if not question.expected:
                lead_up.append(question)
        return self._summed_up(wrong, untried)

    def _summed_up(self, wrong: set[str], untried: set[str]) -> Result:
        result = self.result
        places = {name: each.part.place for name, each in self._answer.definitions}
        mistakes = [each for each in result.errors if each.kind is not ErrorKind.LIMIT]
        fails_to_load = self._rules.loads_whole_file and mistakes
        is_wrong = result.failures or result.objection or fails_to_load
        result.verdict = Verdict.WRONG if is_wrong else Verdict.RIGHT
        if not (result.objection or (is_wrong and self._rules.is_all_or_nothing)):
            result.score = result.worth * result.passed
        required = {each.name for each in self._exercise.subjects if not each.is_optional}
        for subject, name in self._names.items():
            verdict = Verdict.RIGHT
            if subject in wrong or result.objection:
                verdict = Verdict.WRONG
            elif subject in untried and is_wrong:  # Its cases need another, which has failed.
                verdict = Verdict.NOT_TRIED
            if subject in places:
                result.procedures.append(Procedure(name, places[subject], verdict))
            elif subject in required:
                result.procedures.append(Procedure(name, None, Verdict.NOT_TRIED))
        return result

    def _try(self, question: Question, lead_up: list[Question]) -> Failure | None:
        names = {*self._names.values(), *(name for name, _ in self._answer.definitions)}
        self._sandbox.show_if_watched(question.case, question.typed, self._renaming, names)
        self._sandbox.session.wrong_call = None
        outcome, kind = self._run(question.case, question.typed), self._exercise.answer_kind
        if not question.expected:  # It only prepares for others, so it may print what it likes.
            if outcome.error:
                return self._failure(question, outcome, AnswerKind.VALUE, lead_up)
            return None
        may_be_either = kind is None
        if kind is None:
            is_text = outcome.value is None and self._shows_text(question)
            kind = AnswerKind.PRINTED if is_text else AnswerKind.VALUE

        def passes(kind: AnswerKind) -> bool:
            holds = partial(self._satisfies, question)
            return self._safely(partial(is_right, question, outcome, kind, holds))

        if error := self._cheat_in(question):
            outcome = outcome._replace(error=error)
        elif passes(kind):
            may_print = question.typed or question.tolerance.such_that
            is_quiet = kind is AnswerKind.VALUE and not may_print
            if is_quiet and outcome.printed.strip() and lines_of(outcome.text) != question.expected:
                self._remark(Remark(Note.PRINTS, outcome.printed.strip().split("\n")[0][:60]))
            return None
        elif may_be_either and outcome.value is None and passes(AnswerKind.PRINTED):
            self._remark(Remark(Note.ONLY_PRINTS))
        return self._failure(question, outcome, kind, lead_up, is_cheat=bool(error))

    def _remark(self, remark: Remark) -> None:
        if all(each.note is not remark.note for each in self.result.remarks):
            self.result.remarks.append(remark)

    def _shows_text(self, question: Question) -> bool:
        """Whether a case expects printed text: it is not one value, or the case cannot give one."""
        if question.defines:
            return True
        entries = map(self._environment.entries.get, question.mentions - self._names.keys())
        prints = any(isinstance(each, Builtin) and each.effect is Effect.PRINTS for each in entries)
        return prints or datum_in("\n".join(question.expected)) is None

    def _safely(self, comparison: Callable[[], bool]) -> bool:
        with suppress(SchemeError):  # The answer may be circular, or unfit for a `such that`.
            return self._sandbox.session.run(comparison)
        return False

    def _satisfies(
        self, question: Question, such_that: Case, answer: Value, dialogue: Value
    ) -> bool:
        sandbox = self._trials.teachers_sandbox(self._exercise, question)
        return sandbox.satisfies(such_that, answer, dialogue)

    def _cheat_in(self, question: Question) -> SchemeError | None:
        """A case needs the required names that it mentions, and those that no case does."""
        exercise, protection = self._exercise, self._sandbox.protection
        used, protection.forbidden_use = protection.forbidden_use, None
        for name in (each.name for each in exercise.subjects if each.is_required):
            is_needed = name in question.mentions or all(
                name not in q.mentions for q in exercise.questions
            )
            if is_needed and not self._has(name):
                error = UndefinedName(name := self._names[name])
                if self._environment.is_built_in(name):
                    error.message = f"you have not defined {name}, and the builtin earns nothing"
                return error
        if used:
            return SchemeError(f"this uses the builtin {used}, which this exercise does not allow")
        return None

    def _failure(
        self,
        question: Question,
        outcome: Outcome,
        kind: AnswerKind,
        lead_up: list[Question],
        is_cheat: bool = False,
    ) -> Failure:
        shown = [*earlier_cases(lead_up, question.mentions)[-_MOST_LEAD_UP:], question]
        if error := outcome.error:  # The learner cannot see the tests, nor what they give.
            error.callers = [
                c for c in error.callers if not c.place or c.place.file not in self._hidden
            ]
            error.place = None if error.place and error.place.file in self._hidden else error.place
        is_plain = question.mentions <= {*self._environment.entries, *self._names}
        stands_alone = not (shown[1:] or question.typed or outcome.printed)
        plain_call = None
        if is_plain and stands_alone and "(" in question.case.text:
            plain_call = self._in_own_names(question.case)
        # A case may only look at what an earlier one did.
        callers = [each for each in (*lead_up, question) if each.mentions & self._names.keys()]
        step: Step | None = self._sandbox.step_of([question, *callers][-1].case)
        if is_cheat or isinstance(error, UndefinedName):
            plain_call = step = None
        return Failure(
            question.case.place,
            [self._in_own_names(each.case) for each in shown],
            [line for each in (*lead_up, question) for line in each.typed],
            expected_lines(question.case, outcome),
            question.alternatives,
            question.tolerance,
            kind,
            [line[:_MOST_KEPT] for line in lines_of(outcome.text)[:_MOST_KEPT]],
            outcome.value is not None,
            bool(outcome.printed),
            error,
            None if is_cheat else self._hint(question, outcome, kind),
            plain_call=self._sandbox.session.wrong_call or plain_call,
            step=step,
            gap=self._code.gap(),
        )

    def _hint(self, question: Question, outcome: Outcome, kind: AnswerKind) -> str | None:
        error, hints = outcome.error, [*question.hints, *self._exercise.hints]
        if isinstance(error, UndefinedName):
            return None
        for text, wrong in hints:
            if wrong and error and asks_for([wrong], error):
                return text
            if (
                wrong
                and not error
                and self._safely(partial(gives, [wrong], question, outcome, kind))
            ):
                return text
        # An answer that has broken down from the start has yet to meet the idea of this case.
        has_broken_down = error or (kind is AnswerKind.VALUE and outcome.value is None)
        if has_broken_down and not self.result.passed:
            return None
        return next((hint.text for hint in hints if not hint.gives), None)

    def _in_own_names(self, case: Case) -> str:
        """A quoted word stays as it is."""
        text = "\n".join(line.removeprefix("  ").rstrip() for line in case.text.split("\n"))
        return re.sub(rf"'?{NAME}", lambda name: self._names.get(name[0], name[0]), text)
