"""A fresh Scheme, in which some of a learner's forms are loaded and cases are then run."""

from collections.abc import Container, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TextIO

from ...library.arguments import as_procedure
from ...scheme.data.errors import ErrorKind, Exit, SchemeError
from ...scheme.data.limits import DEFAULT_DEPTH, MAX_GRADED_LETTERS
from ...scheme.data.ports import Nowhere, OutputPort
from ...scheme.data.procedures import parameters_of
from ...scheme.data.values import Value
from ...scheme.declarations import Topic
from ...scheme.run.calls import call
from ...session.clock import USUAL_SECONDS
from ...session.display import Display
from ...session.error_text import error_lines
from ...session.files import FilesInMemory
from ...session.outcomes import Capture, CaseRunner, Outcome
from ...session.state import Session
from ...session.transcripts import Case
from .allowance import Allowance, Turn
from .exercises import forms_of
from .honesty import Glossary, Honesty, copy_of
from .work import Part

_A_MOMENT = 0.05
_MOST_OPEN_FILES = 50
_LONGEST_ERROR = 2000


class Settings(NamedTuple):
    time_limit: float = USUAL_SECONDS
    seed: int = 0
    max_depth: int = DEFAULT_DEPTH
    upper: bool = False


class _QuietCapture(Capture):
    def error_port(self, screen: OutputPort) -> OutputPort:
        return OutputPort("standard error", Nowhere())


class Sitting:
    def __init__(
        self,
        topics: list[Topic],
        settings: Settings,
        allowance: Allowance,
        texts: Mapping[str, str],
        forbidden: list[str],
        name: str = "",
    ) -> None:
        """The name tells this sitting's cases from the same ones in another."""

        def start(output: TextIO, display: Display) -> Session:
            files, options = FilesInMemory(texts), settings._asdict()
            return Session(topics, Nowhere(), output, display=display, files=files, **options)

        self._runner = CaseRunner(start, _QuietCapture(), MAX_GRADED_LETTERS)
        self._allowance, self._name = allowance, name
        self.session = self._runner.session
        self.was_slow = False
        """Whether the last case ran out of time, stack or memory."""
        self.honesty = Honesty(self.session.environment, forbidden)

    def load(self, part: Part, glossary: Glossary = lambda name: None) -> SchemeError | None:
        """Run one form, and drop what it prints."""
        form, allowance, session = part.form, self._allowance, self.session
        # A definition that loops here may work with other helpers.
        turn = Turn(form.place, True, self._name if part.defines else "")
        if turn in allowance.stopped:
            return allowance.stopped[turn]
        if (allowance.is_short and not part.defines) or (allowance.is_gone and part.computes):
            return None
        session.clock.seconds = allowance.seconds
        with allowance.turn(turn) as seconds_taken:
            try:
                with session.loading(form.place.file if form.place else ""):
                    session.run(lambda: session.evaluate(copy_of(form, glossary)))
            except Exit:
                return SchemeError("the program called exit", form.place)
            except SchemeError as error:
                error.place = error.place or form.place
                if _was_a_waste(error, seconds_taken()):
                    allowance.note_stopped(turn, error)
                return error
            finally:
                self._tidy()
        return None

    def run(self, case: Case, typed: list[str], glossary: Glossary) -> Outcome:
        allowance, turn = self._allowance, Turn(case.place, False, f"{self._name} {len(typed)}")
        self.was_slow = turn in allowance.stopped
        if self.was_slow:
            return Outcome("", [""], None, allowance.stopped[turn], [])
        self.session.clock.seconds = allowance.seconds
        self.honesty.follow_imports()
        with allowance.turn(turn) as seconds_taken:
            outcome = self._runner.run(case.port(), typed, partial(copy_of, glossary=glossary))
            if outcome.error and _was_a_waste(outcome.error, seconds_taken()):
                self.was_slow = True
                allowance.note_stopped(turn, outcome.error)
        self._tidy()
        return outcome

    def _tidy(self) -> None:
        if len(self.session.open_files) > _MOST_OPEN_FILES:  # Or they would pile up for ever.
            self.session.close_files()

    def ask(self, such_that: Case, answer: Value, dialogue: Value) -> bool:
        """Call a teacher's `such that`. A second parameter, if it has one, gets the dialogue."""

        def is_true() -> bool:
            test = as_procedure(self.session.evaluate(forms_of(such_that)[0]))
            if len(parameters_of(test).required) == 2:
                return call(test, answer, dialogue) is not False
            return answer is not None and call(test, answer) is not False

        with suppress(Exit):  # The answer may be a procedure of the learner's.
            return self.session.run(is_true)
        return False


def _was_a_waste(error: SchemeError, seconds: float) -> bool:
    """To wait for the keyboard is a limit too, but costs no time."""
    return error.kind is ErrorKind.LIMIT and seconds > _A_MOMENT


def report_text(error: SchemeError) -> str:
    return "\n".join(report_of(error))


def report_of(error: SchemeError, hidden_files: Container[str] = ()) -> list[str]:
    """Show an error as usual, but with no place in a file that the learner cannot see."""
    error.callers = [c for c in error.callers if not c.place or c.place.file not in hidden_files]
    if error.place is None or error.place.file in hidden_files:
        lines = [f"error: {error.message}", *([f"hint: {error.hint}"] if error.hint else [])]
    else:
        lines = [*error_lines(error, Display().paint)]
    return "\n".join(lines)[:_LONGEST_ERROR].split("\n")
