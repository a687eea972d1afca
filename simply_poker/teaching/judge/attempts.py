"""Runs one exercise's cases on one answer, which has been loaded into a sitting."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial

from ...scheme.data.errors import SchemeError, UndefinedName
from ...scheme.data.values import Value
from ...scheme.text.spelling import NAME
from ...session.outcomes import Outcome
from ...session.transcripts import Case, asks_for, expected_lines, lines_of
from .answers import datum_in, gives, is_right
from .exercises import Delivery, Exercise, Question, names_in
from .methods import Reach, breach, objection
from .results import Failure, Result
from .sitting import Sitting, report_of
from .work import Work

_MOST_KEPT = 200
_MOST_LEAD_UP = 6


class Attempt:
    def __init__(
        self,
        exercise: Exercise,
        sitting: Sitting,
        names: Mapping[str, str],
        given: Work,
        teachers_sitting: Callable[[list[Case], set[str]], Sitting],
    ) -> None:
        """`names` has the learner's own name for each procedure under test."""
        self._exercise, self._sitting, self._names, self._given = exercise, sitting, names, given
        self._teachers_sitting = teachers_sitting
        self._environment, self._journal = sitting.session.environment, sitting.session.journal
        self._hidden_files = {exercise.shared.file, *given.texts}
        self._glossary = sitting.honesty.for_cases(exercise, names, given.definers)
        self._prepared = [*exercise.earlier]
        self.result = Result(exercise.name, exercise.worth, exercise.shared.is_book)

    def prepare(self, questions: list[Question]) -> None:
        for question in questions:
            self._sitting.run(question.case, question.typed, self._glossary)

    def read_the_code(self) -> None:
        """This must come before the cases, which may define things of their own."""
        exercise, result = self._exercise, self.result
        names = [name for name in (*self._names.values(), *exercise.changes) if self._is_own(name)]
        for name in names:
            if (form := self._journal.definition_of(name)) and form.place:
                result.answers[name] = form.place
        has_rules = exercise.methods or exercise.must_use or exercise.must_not_use
        if not (
            names and (has_rules or exercise.without or exercise.suggested or self._given.files)
        ):
            return
        session = self._sitting.session
        reach = session.run(lambda: Reach(names, session, self._is_own))
        allowed = {*self._given.definers, *exercise.shared.subjects, *self._environment.entries}
        result.objection = objection(exercise, reach, allowed)
        for reason in filter(None, (breach(each, reach, allowed) for each in exercise.suggested)):
            result.remarks.append(f"This exercise was meant for {reason}. That costs nothing.")
        given = self._given.definers.keys() - self._environment.entries.keys()
        result.supplied = [name for name in reach.names if name in given and not self._is_own(name)]

    def run(self, way: list[Question]) -> Iterator[Failure]:
        """Give each failure as it comes, so that the caller may stop there."""
        exercise, result, lead_up = self._exercise, self.result, list[Question]()
        absent = {s.name for s in exercise.subjects if s.is_optional and not self._has(s.name)}
        way = [question for question in way if absent.isdisjoint(question.mentions)]
        scored = sum(bool(question.expected) for question in way)
        if absent and not scored:
            result.objection = f"You have not defined {min(absent)} yet."
        subjects = {*(each.name for each in exercise.subjects), *exercise.changes}
        self._sitting.honesty.start_case()
        for before, question in zip([None, *way], way, strict=False):
            # A case that only looks at what was done earlier goes on with the same story.
            is_follow_up = question.expected and subjects and subjects.isdisjoint(question.mentions)
            if before and before.expected and not is_follow_up:
                lead_up = []
            outcome = self._sitting.run(question.case, question.typed, self._glossary)
            if failure := self._failure(question, outcome, lead_up):
                result.failures.append(failure)
                yield failure
            elif question.expected:
                result.share += Fraction(1, scored)
                self._remark_on_printing(question, outcome)
            if question.expected:
                self._sitting.honesty.start_case()
            else:
                lead_up.append(question)
            self._prepared.append(question)

    def is_for_something_else(self) -> bool:
        """Whether the tests recognize a wrong answer as one that was never meant for them."""
        outcomes = (
            self._sitting.run(each, [], self._glossary) for each in self._exercise.no_attempt
        )
        if any(outcome.value is True and not outcome.error for outcome in outcomes):
            return True
        return self._exercise.is_all_method and self.result.objection is not None

    def _is_own(self, name: str) -> bool:
        environment, form = self._environment, self._journal.definition_of(name)
        if environment.is_built_in(name) or not (name in environment or name in environment.macros):
            return False
        return not (form and form.place and form.place.file in self._hidden_files)

    def _has(self, subject: str) -> bool:
        name = self._names.get(subject, subject)
        return self._is_own(name) or any(name in each.defines for each in self._exercise.questions)

    def _failure(
        self, question: Question, outcome: Outcome, lead_up: list[Question]
    ) -> Failure | None:
        error = (self._dishonesty(question) if question.expected else None) or outcome.error
        if error is outcome.error and self._passes(question, outcome):
            return None
        got = [line[:_MOST_KEPT] for line in self._shown(outcome)[:_MOST_KEPT]]
        shown = [*needed(lead_up, {*question.mentions})[-_MOST_LEAD_UP:], question]
        calls = [self._in_own_names(each.case) for each in shown]
        is_plain = question.mentions <= {*self._environment.entries, *self._names}
        is_plain &= "(" in question.case.text and not isinstance(error, UndefinedName)
        return Failure(
            question.case.place,
            calls,
            [line for each in (*lead_up, question) for line in each.typed],
            _described(question, outcome, self._exercise.delivery),
            report_of(error, self._hidden_files) if error else got,
            f"error: {error.message}"[:_MOST_KEPT] if error else " ".join(got) or "nothing",
            self._hint(question, outcome) if error is outcome.error else None,
            error.name if isinstance(error, UndefinedName) else None,
            is_error=error is not None,
            is_slow=self._sitting.was_slow,
            can_be_stepped=is_plain and not (shown[1:] or question.typed or outcome.printed),
        )

    def _dishonesty(self, question: Question) -> SchemeError | None:
        """A case needs the required names that it mentions, and those that no case does."""
        exercise = self._exercise
        for subject in (each for each in exercise.subjects if each.is_required):
            is_needed = subject.name in question.mentions or not any(
                subject.name in each.mentions for each in exercise.questions
            )
            if is_needed and not self._has(subject.name):
                error = UndefinedName(name := self._names.get(subject.name, subject.name))
                if self._environment.is_built_in(name):
                    error.message = f"you have not defined {name}, and the builtin earns nothing"
                return error
        if used := self._sitting.honesty.forbidden_use(exercise):
            return SchemeError(f"this uses the builtin {used}, which this exercise does not allow")
        return None

    def _passes(self, question: Question, outcome: Outcome) -> bool:
        """A case that expects nothing only prepares for others, so it may print what it likes."""
        if not question.expected:
            return outcome.error is None
        compare = partial(is_right, question, outcome, self._exercise.delivery, self._holds)
        with suppress(SchemeError):  # The answer may be circular, or unfit for a `such that`.
            return self._sitting.session.run(compare)
        return False

    def _holds(self, such_that: Case, answer: Value, dialogue: Value) -> bool:
        names = names_in(such_that)
        definitions = needed([each for each in self._prepared if each.defines], names)
        sitting = self._teachers_sitting([each.case for each in definitions], names)
        return sitting.ask(such_that, answer, dialogue)

    def _shown(self, outcome: Outcome) -> list[str]:
        if self._exercise.delivery is Delivery.VALUE and outcome.value is None and outcome.printed:
            return ["no value. It only printed:", *lines_of(outcome.printed)]
        if self._exercise.delivery is Delivery.PRINTED and not outcome.printed and outcome.text:
            return ["nothing printed. It only returned:", *lines_of(outcome.text)]
        return lines_of(outcome.text)

    def _hint(self, question: Question, outcome: Outcome) -> str | None:
        def is_for(wrong: str) -> bool:
            if outcome.error:
                return asks_for([wrong], outcome.error)
            with suppress(SchemeError):
                compare = partial(gives, [wrong], question, outcome, self._exercise.delivery)
                return self._sitting.session.run(compare)
            return False

        if isinstance(outcome.error, UndefinedName):
            return None  # A hint about the idea would mislead someone who has misspelt a name.
        hints = [*question.hints, *self._exercise.hints]
        special = (hint.text for hint in hints if hint.gives and is_for(hint.gives))
        return next(special, None) or next((hint.text for hint in hints if not hint.gives), None)

    def _remark_on_printing(self, question: Question, outcome: Outcome) -> None:
        result, printed = self.result, outcome.printed.strip()
        is_datum = printed and datum_in("\n".join(question.expected)) is not None
        is_quiet = self._exercise.delivery in (None, Delivery.VALUE) and not question.typed
        if not (is_datum and is_quiet) or question.leeway.such_that:
            return
        if outcome.value is None:
            result.printed_at = result.printed_at or question.case.place
        elif not result.leftover and lines_of(outcome.text) != question.expected:
            result.leftover = printed.split("\n")[0][:60]

    def _in_own_names(self, case: Case) -> str:
        """A quoted word stays as it is."""
        text = "\n".join(line.removeprefix("  ").rstrip() for line in case.text.split("\n"))
        return re.sub(rf"'?{NAME}", lambda name: self._names.get(name[0], name[0]), text)


def needed(preparations: list[Question], names: set[str]) -> list[Question]:
    """Pick the earlier cases that these names depend on. Their own names are added to the set."""
    picked: set[int] = set()
    while more := [
        number
        for number, each in enumerate(preparations)
        if number not in picked and (not each.defines or not names.isdisjoint(each.defines))
    ]:
        picked.update(more)
        names.update(*(preparations[number].mentions for number in more))
    return [preparations[number] for number in sorted(picked)]


def _described(question: Question, outcome: Outcome, delivery: Delivery | None) -> list[str]:
    """Give the expected answer, and what else would do."""
    leeway, lines = question.leeway, expected_lines(question.case, outcome)
    amount = f"{float(leeway.within):g}{'%' if leeway.is_percent else ''}"
    notes = {
        "printed": delivery is Delivery.PRINTED,
        "for example": leeway.such_that,
        f"to within {amount}": leeway.within and re.search(r"\d", "".join(lines)),
        "in any order": leeway.any_order and " " in "".join(lines),
    }
    if (note := ", ".join(text for text, holds in notes.items() if holds)) and lines:
        lines = [f"{lines[0]}   ; {note}", *lines[1:]]
    return [*lines, *(f"or {each}" for each in question.alternatives)]
