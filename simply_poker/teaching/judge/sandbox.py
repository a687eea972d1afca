"""A fresh Scheme, in which some of a learner's forms are loaded and cases are then run."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ...library.arguments import as_procedure
from ...scheme.data.errors import ErrorKind, Exit, SchemeError, UndefinedName
from ...scheme.data.limits import MAX_GRADED_LETTERS
from ...scheme.data.ports import InputPort, Nowhere, OutputPort
from ...scheme.data.procedures import parameters_of
from ...scheme.data.values import NIL, Value
from ...scheme.declarations import Topic
from ...scheme.expand.definitions import variables_defined_by
from ...scheme.run.calls import call
from ...scheme.text.dialect import Dialect
from ...scheme.text.syntax import Syntax
from ...session.files import Files
from ...session.outcomes import Capture, CaseRunner, Outcome
from ...session.state import Session
from ...session.transcripts import Case
from ..work.source import Part
from .protection import Protection, Renaming, copy_of, private_names
from .results import Failure, Step
from .spec import Exercise, Rules, forms_of

_SLOWNESS = 3 if sys.platform == "emscripten" else 1
"""A browser takes about so much longer over the same work."""
_MOST_OPEN_FILES = 50
_SECONDS_TO_STEP = 10
_LAMBDA = Syntax("lambda"), Syntax(NIL)


class Monitor:
    """Knows which steps have run out of time or memory, so that none is taken twice."""

    def __init__(self, exhausted: dict[Step, SchemeError] | None = None) -> None:
        self.exhausted = exhausted or {}
        self.progress: Callable[[float], None] = lambda fraction: None
        """This is told how far a long case has got."""
        self.watched: tuple[Failure, Session] | None = None
        """This failure is shown step by step, on this session's screen."""

    def start(self, step: Step) -> None:
        """The grader's worker passes this on, in case it dies."""


class _QuietCapture(Capture):
    def __init__(self, monitor: Monitor) -> None:
        super().__init__()
        self._monitor = monitor

    @contextmanager
    def progress(self) -> Iterator[Callable[[float], None]]:
        yield self._monitor.progress

    def error_port(self, screen: OutputPort) -> OutputPort:
        return OutputPort("standard error", Nowhere())


class Sandbox:
    def __init__(
        self,
        topics: list[Topic],
        rules: Rules,
        files: Files,
        exercise: Exercise | None = None,
        monitor: Monitor | None = None,
        name: str = "",
    ) -> None:
        """The name tells this program's steps from the same ones in another."""
        self._monitor, self._name = monitor or Monitor(), name
        self.session = Session(
            topics,
            Nowhere(),
            Nowhere(),
            display=_QuietCapture(self._monitor),
            files=files,
            time_limit=rules.time_limit * _SLOWNESS,
            max_depth=rules.max_depth,
            seed=rules.seed,
            upper=rules.upper,
        )
        self._runner = CaseRunner(self.session, MAX_GRADED_LETTERS)
        self.protection = Protection(self.session.environment, exercise)

    def look_ahead(self, parts: list[Part]) -> None:
        for file in {part.place.file for part in parts}:
            own_names = variables_defined_by(each.form for each in parts if each.place.file == file)
            self.session.environment.dialects[file] = Dialect(own_names=own_names)

    def load(self, part: Part, renaming: Renaming) -> SchemeError | None:
        """Run one form, and drop what it prints."""
        step, session = Step(self._name, part.place), self.session
        if error := self._start(step):
            return error
        try:
            with session.loading(part.place.file):
                session.run(lambda: session.evaluate(copy_of(part.form, renaming)))
        except Exit:
            error = SchemeError("the program called exit")
        except SchemeError as raised:
            error = raised
        if error:
            error.place = error.place or part.place
        return self._finish(step, error)

    def run(self, case: Case, typed: list[str], renaming: Renaming) -> Outcome:
        step = self.step_of(case)
        if error := self._start(step):
            return Outcome("", [""], None, error, [])
        outcome = self._runner.run(case.port(), typed, partial(copy_of, renaming=renaming))
        return outcome._replace(error=self._finish(step, outcome.error))

    def step_of(self, case: Case) -> Step:
        return Step(self._name, case.place)

    def show_if_watched(
        self, case: Case, typed: list[str], renaming: Renaming, names: set[str]
    ) -> None:
        """Step the case here, with its helpers, files and typed lines. It opens these names."""
        from ..stepper.showing import show_steps

        if not self._monitor.watched or self._monitor.watched[0].step != self.step_of(case):
            return
        (failure, viewer), self._monitor.watched = self._monitor.watched, None
        session = self.session
        if failure.plain_call:
            case, renaming = Case(case.place, [failure.plain_call]), private_names([])
        *first, form = [copy_of(each, renaming) for each in forms_of(case)]
        if form.head == "define":
            form = form.parts[0][-1]

        def step() -> None:
            for each in first:
                session.evaluate(each)
            thunk = session.evaluate(Syntax.of_list([*_LAMBDA, form], None, form.place))
            opened = set() if form.head in names else names
            show_steps(as_procedure(thunk), None, opened, bool(failure.plain_call))

        quiet = session.display, session.screen, session.output, session.clock.seconds
        session.display = viewer.display
        session.screen, session.output = viewer.screen, viewer.output
        session.keyboard = session.input = InputPort.of_text("<stdin>", "\n".join([*typed, ""]))
        session.clock.seconds = _SECONDS_TO_STEP
        session.start_call(is_typed=True)
        try:
            session.run(step)
        except SchemeError as error:
            viewer.display.error(error, viewer.screen)
        session.display, session.screen, session.output, session.clock.seconds = quiet

    def _start(self, step: Step) -> SchemeError | None:
        if step not in self._monitor.exhausted:
            self._monitor.start(step)
        return self._monitor.exhausted.get(step)

    def _finish(self, step: Step, error: SchemeError | None) -> SchemeError | None:
        """Give the error as plain data, which holds on to nothing of the program's."""
        if len(self.session.open_files) > _MOST_OPEN_FILES:  # Or they would pile up for ever.
            self.session.close_files()
        if error is None:
            return None
        plain = UndefinedName(error.name) if isinstance(error, UndefinedName) else SchemeError("")
        plain.message, plain.place, plain.hint = error.message, error.place, error.hint
        plain.kind, plain.callers = error.kind, error.callers
        if error.kind is ErrorKind.EXHAUSTION:
            self._monitor.exhausted[step] = plain
        return plain

    def satisfies(self, such_that: Case, answer: Value, dialogue: Value) -> bool:
        """Call a teacher's `such that`. A second parameter, if it has one, gets the dialogue."""

        def is_true() -> bool:
            test = as_procedure(self.session.evaluate(forms_of(such_that)[0]))
            if len(parameters_of(test).required) == 2:
                return call(test, answer, dialogue) is not False
            return answer is not None and call(test, answer) is not False

        with suppress(Exit):  # The answer may be a procedure of the learner's.
            return self.session.run(is_true)
        return False
