"""What a session shows besides the program's own text. A terminal or a page overrides this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..scheme.data.errors import SchemeError
from ..scheme.data.ports import OutputPort
from .error_text import error_lines


class Display:
    """Plain text, all of it on the program's screen."""

    def paint(self, text: str, style: str) -> str:
        return text

    def error(self, error: SchemeError, screen: OutputPort) -> None:
        screen.write_line("\n".join(error_lines(error, self.paint)))

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        screen.write_line("\n".join(error_lines(warning, self.paint, "warning")))

    def error_port(self, screen: OutputPort) -> OutputPort:
        """Where a program's `(current-error-port)` leads."""
        return screen

    @contextmanager
    def progress(self) -> Iterator[Callable[[float], None]]:
        yield lambda fraction: None
