"""Runs top-level forms, printing their values and reporting their errors."""

from ..scheme.data.errors import SchemeError, UnreadableFile
from ..scheme.data.ports import InputPort
from ..scheme.data.values import Value, make_list, values_in
from ..scheme.text.printer import written
from ..scheme.text.syntax import Syntax
from .state import Session


class Runner:
    def __init__(self, session: Session, quiet: bool = False) -> None:
        self.session = session
        self.quiet = quiet

    def run_file(self, port: InputPort, keep_going: bool) -> bool:
        with self.session.running_file(port):
            return self.run(port, keep_going)

    def run(self, port: InputPort, keep_going: bool, at_prompt: bool = False) -> bool:
        """Run the port's forms. Returns whether it got to the end."""
        self.session.look_ahead(port)
        while True:
            syntax = None
            try:
                syntax = self._read_at_prompt(port) if at_prompt else self.session.read(port)
                if syntax is None:
                    return True
                self.session.start_call(is_typed=at_prompt or self.session.keyboard.lines.is_typed)
                self.run_form(self._as_command(syntax) if at_prompt else syntax)
            except SchemeError as error:
                error.place = error.place or (syntax.place if syntax else None)
                self.fail(error)
                if not keep_going or (syntax is None and isinstance(error, UnreadableFile)):
                    return False
            if at_prompt:
                self._drop_blank_input()

    def fail(self, error: SchemeError) -> None:
        self.session.failed = True
        self.session.display.error(error, self.session.screen)

    def end_line(self) -> None:
        """On a terminal, keep what comes next off the line that the program left unfinished."""
        screen = self.session.screen
        if screen.stream.isatty():
            screen.fresh_line()

    def _read_at_prompt(self, port: InputPort) -> Syntax | None:
        usual, prompt = port.lines.echo, "> "

        def echo(line: str) -> None:
            nonlocal prompt
            if line.strip():
                self.session.echo(prompt + line)
                prompt = "  "

        port.lines.echo = echo
        try:
            return self.session.read(port)
        finally:
            port.lines.echo = usual

    def run_form(self, syntax: Syntax) -> None:
        self.session.run(lambda: self.print_value(self.session.evaluate(syntax)))

    def print_value(self, result: Value) -> None:
        for value in values_in(result):
            if value is not None and not self.quiet:
                self.session.screen.write_line(
                    written(value, self.session.lettering(self.session.screen))
                )

    def _as_command(self, syntax: Syntax) -> Syntax:
        """At a prompt, `exit` and `help` work without their parentheses."""
        environment, name = self.session.environment, syntax.symbol
        if name in ("exit", "quit", "help") and environment.is_built_in(name):
            return Syntax(make_list([name]), syntax.place)
        return syntax

    def _drop_blank_input(self) -> None:
        """The Enter after what `read` read is not the next expression's input."""
        keyboard = self.session.keyboard
        if keyboard.line[keyboard.column : keyboard.column + 100].isspace():
            keyboard.rest_of_line()
