"""All that one running Scheme owns. Builtins are shared, and find this through `session()`."""

import os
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
from ..scheme.data.ports import InputPort, Lines, Nowhere, OutputPort
from ..scheme.data.values import Value
from ..scheme.declarations import Topic
from ..scheme.evaluator import evaluate
from ..scheme.expand.definitions import names_defined_by, variables_defined_by
from ..scheme.explain.diagnosis import diagnose
from ..scheme.run.environment import Environment
from ..scheme.run.room import room_for_scheme
from ..scheme.text.dialect import Dialect
from ..scheme.text.printer import Lettering
from ..scheme.text.reader import read
from ..scheme.text.salvage import DEFINITION, salvage
from ..scheme.text.syntax import Syntax
from .clock import Clock
from .display import Display
from .files import Files
from .handlers import Handlers
from .journal import Journal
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
        self.scheme_libraries: dict[Path, Environment] = {}
        """Each file of builtins that are written in Scheme is loaded into its own environment."""
        self.table: dict[Hashable, Value] = {}
        """What `put` has stored."""
        self.strings_are_numbers = True
        self._quiet_since: tuple[int, int] | None = None
        self.trace_depth = 0
        self.evals = 0
        self.serial_numbers = count(1)
        self.check_mode = "report"
        self.checks: Counter[bool] = Counter()
        self.first_failed_check = ""
        self.wrong_call: str | None = None
        """This is a call that the poker checker has found wrong."""
        self.loaded: dict[str, str] = {}
        """This is what each file said when it was last run."""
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
        """Show a warning, once for each place."""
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

    def lettering(self, port: OutputPort | None) -> Lettering:
        if self.upper and port is self.screen:
            return Lettering.UPPER
        return Lettering.KEPT if self.environment.dialect.keeps_case else Lettering.FOLDED

    def look_ahead(self, port: InputPort) -> None:
        """Find the builtins' names that a text takes for itself. Few texts need reading twice."""
        environment = self.environment
        names = {name.lower() for name in DEFINITION.findall(port.text)}
        if not any(map(environment.may_be_taken, names)):
            environment.dialect.own_names = set()
            return
        forms = (each for each in salvage("", port.text) if isinstance(each, Syntax))
        environment.dialect.own_names = variables_defined_by(forms)

    def read(self, port: InputPort) -> Syntax | None:
        dialect = self.environment.dialect
        port.folds_case = not dialect.keeps_case
        try:
            return read(port)
        finally:
            dialect.keeps_case = not port.folds_case

    def evaluate(self, form: Syntax) -> Value:
        if self.loads:
            self.program.forms.append(form)
        keywords = [name for name in names_defined_by(form) if self.environment.keyword(name)]
        value = evaluate(form, self.environment)
        for name in keywords:
            self._warn_of_earlier_uses(name, form)
        self.journal.add(form, self.loads[-1] if self.loads else None)
        return value

    def _warn_of_earlier_uses(self, name: str, definition: Syntax) -> None:
        keyword, place = self.environment.entries[name], definition.place
        if users := " and ".join(self.journal.users_of(name, keyword)):
            message = f"the special form {name} is still used by {users}"
            self.warn(SchemeError(message, place, f"To use your own {name}, define {users} again."))

    def evaluate_all(self, port: InputPort) -> Value:
        """Evaluate the port's forms, and give the value of the last."""
        self.look_ahead(port)
        value = None
        while form := self.read(port):
            value = self.evaluate(form)
        return value

    @contextmanager
    def running_file(self, port: InputPort) -> Iterator[None]:
        """A file starts in the book's Scheme. If it names another, the prompt then has that."""
        path = port.lines.name
        dialect = self.environment.dialects[path] = Dialect()
        self.loaded[os.path.normpath(path)] = port.text
        try:
            with self.loading(path):
                yield
        finally:
            if not self.loads and (dialect.keeps_case or dialect.is_standard):
                self.environment.dialect = Dialect(dialect.keeps_case, dialect.is_standard)

    @contextmanager
    def loading(self, path: str) -> Iterator[None]:
        if len(self.loads) >= MAX_LOAD_NESTING:
            message = f"files may load each other only {MAX_LOAD_NESTING} deep"
            raise SchemeError(message, hint=f"Does {path} load itself?")
        environment, outer = self.environment, self.environment.dialect
        self.loads.append(Path(path))
        environment.dialect = environment.dialects.setdefault(path, Dialect())
        try:
            yield
        finally:
            environment.dialect = outer
            self.loads.pop()

    @contextmanager
    def in_silence(self) -> Iterator[None]:
        """Meanwhile, what is printed is dropped, and there is nothing to read."""
        ports = self.input, self.output
        self.input, self.output = InputPort(Lines("", Nowhere())), OutputPort("", Nowhere())
        try:
            yield
        finally:
            self.input, self.output = ports

    def start_call(self, is_typed: bool) -> None:
        self._quiet_since = self._traffic() if is_typed else None

    def take_calling_line(self) -> bool:
        """Whether the Enter that started this form was still there: nothing has come or gone."""
        is_there, self._quiet_since = self._quiet_since == self._traffic(), None
        return is_there

    def _traffic(self) -> tuple[int, int]:
        return self.keyboard.lines.number, self.screen.writes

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
