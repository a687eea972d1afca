"""Runs one case, and keeps all that came of it. `--check` and the judge both use this."""

import io
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ..scheme.data.errors import Exit, LimitError, SchemeError, Stop
from ..scheme.data.ports import InputPort, Lines, Nowhere, OutputPort
from ..scheme.data.values import Value
from ..scheme.text.syntax import Syntax
from .display import Display
from .runner import Runner
from .state import Session


class Outcome(NamedTuple):
    text: str
    """This is what the prompt would show: all that was printed, and then the value."""
    dialogue: list[str]
    """This is what was printed without the value. It is cut wherever a typed line was read."""
    value: Value
    error: SchemeError | None
    remarks: list[str]

    @property
    def printed(self) -> str:
        return "".join(self.dialogue)


class Capture(Display):
    """Keeps what is no part of a case's output."""

    def __init__(self) -> None:
        self.remarks: list[str] = []

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        """A warning is no part of a transcript."""

    def remark(self, text: str, output: OutputPort) -> None:
        self.remarks.append(text)


class _CaseTerminal(io.StringIO):
    """The screen and the keyboard of one case."""

    def __init__(self, typed: list[str], most_letters: int | None) -> None:
        super().__init__()
        self._typed, self._most_letters = iter(typed), most_letters
        self.pauses: list[int] = []
        """How much had been printed when each typed line was read."""

    def write(self, text: str) -> int:
        if self._most_letters and self.tell() + len(text) > self._most_letters:
            raise Stop(f"printed over {self._most_letters:,} letters")
        return super().write(text)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        if (line := next(self._typed, None)) is None:
            raise Stop("waited for the keyboard")
        self.pauses.append(self.tell())
        return line + "\n"


class CaseRunner:
    def __init__(self, session: Session, most_letters: int | None = None) -> None:
        """The session's display must be a `Capture`."""
        assert isinstance(session.display, Capture)
        self.session, self._capture, self._most_letters = session, session.display, most_letters

    def run(
        self,
        port: InputPort,
        typed: list[str] | None = None,
        prepare: Callable[[Syntax], Syntax] = lambda form: form,
    ) -> Outcome:
        """If there are no typed lines, not even an empty list, the keyboard is the real one."""
        session, screen = self.session, self.session.screen
        terminal = _CaseTerminal(typed or [], self._most_letters)
        screen.stream, screen.at_line_start, screen.held = terminal, True, []
        if typed is not None:
            session.keyboard = session.input = InputPort(Lines("<stdin>", terminal))
        self._capture.remarks = []
        value: Value = None
        value_start: int | None = None
        error: SchemeError | None = None

        def evaluate_and_print(form: Syntax) -> None:
            nonlocal value, value_start
            value = session.evaluate(prepare(form))
            screen.flush()
            value_start = terminal.tell()
            Runner(session).print_value(value)

        try:
            session.look_ahead(port)
            while form := session.read(port):
                session.start_call(is_typed=typed is not None)
                value, value_start = None, None
                session.run(partial(evaluate_and_print, form))
        except Exit:
            error = LimitError("the program called exit")
        except Stop as stop:  # It came as the output was flushed.
            error = LimitError(f"the program {stop}")
        except SchemeError as raised:
            error = raised
        screen.stream, text = Nowhere(), terminal.getvalue()
        dialogue = [text[start:end] for start, end in pairwise([0, *terminal.pauses, value_start])]
        return Outcome(text, dialogue, value, error, self._capture.remarks)
