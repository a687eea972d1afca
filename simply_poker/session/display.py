"""What a session shows besides the program's own text. A terminal or a page overrides this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from ..scheme.data.errors import SchemeError
from ..scheme.data.ports import OutputPort
from .error_text import error_lines


class Page(NamedTuple):
    """What a figure may count on, when it is drawn as text."""

    width: int = 80
    has_lines: bool = True
    """Whether the output can encode the characters that draw boxes."""
    paint: Callable[[str, str], str] = lambda text, style: text


class Figure(Protocol):
    """A picture, or one step of the stepper. A display that can draw does so from its fields."""

    def lines(self, page: Page) -> list[str]: ...


class Display:
    """Plain text, all of it on the program's screen."""

    def paint(self, text: str, style: str) -> str:
        return text

    def error(self, error: SchemeError, screen: OutputPort) -> None:
        screen.write_line("\n".join(error_lines(error, self.paint)))

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        screen.write_line("\n".join(error_lines(warning, self.paint, "warning")))

    def remark(self, text: str, output: OutputPort) -> None:
        """A line beside the answer, which a transcript may leave out."""
        output.write_line(text)

    def figure(self, figure: Figure, output: OutputPort) -> None:
        output.write_line("\n".join(figure.lines(self.page(output))))

    def page(self, output: OutputPort) -> Page:
        encoding = getattr(output.stream, "encoding", None) or "utf-8"
        return Page(has_lines=b"?" not in "┌╔╤●▶→█♠".encode(encoding, "replace"))

    def screenful(self, output: OutputPort) -> int | None:
        """How many lines to show before `wants_more`, if someone is there to be asked."""
        return None

    def wants_more(self) -> bool:
        return True

    def edit(self, path: str) -> None:
        raise SchemeError("edit works only at the prompt of the simply-poker command")

    def error_port(self, screen: OutputPort) -> OutputPort:
        """Where a program's `(current-error-port)` leads."""
        return screen

    @contextmanager
    def progress(self) -> Iterator[Callable[[float], None]]:
        yield lambda fraction: None
