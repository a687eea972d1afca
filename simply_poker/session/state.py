"""All that one running Scheme owns. Builtins are shared, and find this through `session()`."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import TextIO, TypeVar

from ..scheme.data.errors import OutOfTime, Place, SchemeError, Stop
from ..scheme.data.limits import DEFAULT_DEPTH, MAX_LOAD_NESTING
from ..scheme.data.ports import InputPort, Lines, OutputPort
from ..scheme.data.values import Value
from ..scheme.declarations import Topic
from ..scheme.evaluator import evaluate
from ..scheme.explain.diagnosis import current_place, diagnose
from ..scheme.run.environment import Environment
from ..scheme.run.room import room_for_scheme
from ..scheme.text.reader import read
from ..scheme.text.syntax import Syntax
from .clock import Clock
from .display import Display
from .files import Files
from .handlers import Handlers
from .journal import Journal
from .letter_case import Spellings
from .program import Program

T = TypeVar("T")


class Session:
    def __init__(
        self,
        topics: list[Topic],
        stdin: TextIO,
        stdout: TextIO,
        *,
        seed: int | None = None,
        max_depth: int = DEFAULT_DEPTH,
        upper: bool = False,
        display: Display | None = None,
        time_limit: float | None = None,
        files: Files | None = None,
    ) -> None:
        self.environment = Environment(topics, self.warn, max_depth)
        self.handlers = Handlers(self.environment)
        self.upper = upper
        self.display = display or Display()
        self.clock = Clock(time_limit)
        self.files = files or Files()
        self.random = random.Random(seed)
        self.keyboard = self.input = InputPort(Lines("<stdin>", stdin))
        self.screen = self.output = OutputPort("the output", stdout)
        self.error_screen = self.error_output = self.display.error_port(self.screen)
        self.keyboard.lines.echo = self.echo
        self.open_files: set[InputPort | OutputPort] = set()
        self.loads: list[Path] = []
        """The files being run, outermost first."""
        self.program = Program([])
        self.journal = Journal()
        self.required: set[Path] = set()
        self.spellings: dict[str, Spellings] = {}
        """These are kept for each file that was written for a Scheme in which case matters."""
        self.scheme_libraries: dict[Path, Environment] = {}
        """Each file of builtins that are written in Scheme is loaded into its own environment."""
        self.table: dict[Hashable, Value] = {}
        """What `put` has stored."""
        self.strings_are_numbers = True
        self.trace_depth = 0
        self.evals = 0
        self.serial_numbers = count(1)
        self.check_mode = "report"
        self.checks: Counter[bool] = Counter()
        self.first_failed_check = ""
        self.failed = False
        """Whether an error or a failed check has been reported."""
        self._warned: set[Place | str] = set()

    def run(self, action: Callable[[], T]) -> T:
        """Do something that runs Scheme code. Whatever goes wrong becomes a SchemeError."""
        is_nested = _current.get(None) is self
        if not is_nested:
            self.files.start_form()
        token = _current.set(self)
        try:
            with room_for_scheme(self.environment.max_depth):
                return self.clock.within(self.clock.seconds, action)
        except BrokenPipeError:
            raise
        except (Exception, Stop) as exception:
            if is_nested and isinstance(exception, Stop):
                raise  # As an error, the Scheme code outside could catch it.
            if isinstance(exception, OutOfTime) and exception.clock is not self.clock:
                raise  # It is for a session that is waiting for this one.
            error = diagnose(exception, self.environment)
        finally:
            _current.reset(token)
            self.flush()
        raise error  # From here, it does not keep the exception's frames alive.

    def warn(self, warning: SchemeError) -> None:
        """Show a warning, once for each place. If it has none, that is the call being made."""
        warning.place = warning.place or current_place()
        if (key := warning.place or warning.message) not in self._warned:
            self._warned.add(key)
            self.display.warning(warning, self.screen)

    @contextmanager
    def starting_program(self, paths: list[str]) -> Iterator[Program]:
        """These files, which the user has asked for, become the ones that `reload` loads."""
        self.program = program = Program(paths)
        self.environment.newly_defined.clear()
        try:
            yield program
        finally:
            get = self.environment.get
            program.definitions = {name: get(name) for name in self.environment.newly_defined}

    def evaluate(self, form: Syntax) -> Value:
        if self.loads:
            self.program.forms.append(form)
        try:
            value = evaluate(form, self.environment)
            self.journal.add(form, self.loads[-1] if self.loads else None)
            return value
        finally:
            if form.place and (spellings := self.spellings.get(form.place.file)):
                for warning in spellings.clashes_in(form):
                    self.warn(warning)

    def evaluate_all(self, port: InputPort) -> Value:
        """Evaluate the port's forms, and give the value of the last."""
        value = None
        while form := read(port):
            value = self.evaluate(form)
        return value

    @contextmanager
    def loading(self, path: str) -> Iterator[None]:
        if len(self.loads) >= MAX_LOAD_NESTING:
            message = f"files may load each other only {MAX_LOAD_NESTING} deep"
            raise SchemeError(message, hint=f"Does {path} load itself?")
        self.loads.append(Path(path))
        try:
            yield
        finally:
            self.loads.pop()

    def echo(self, typed: str) -> None:
        """Copy what has been typed to the transcript, if one is being made."""
        if (copy := self.screen.copy) and not copy.closed:
            copy.write(typed if typed.endswith("\n") else typed + "\n")

    def flush(self) -> None:
        for port in (*self.open_files, self.screen):
            if isinstance(port, OutputPort):
                port.flush()

    def close_files(self) -> None:
        while self.open_files:
            self.open_files.pop().close()


_current: ContextVar[Session] = ContextVar("session")
session = _current.get
