"""The page's screen and keyboard."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from ..scheme.data.errors import SchemeError, UndefinedName
from ..scheme.data.ports import OutputPort
from ..session.display import Display, Figure, Page
from .events import Event, drawing, problem


class Host(Protocol):
    """What the browser's worker provides."""

    def write(self, text: str) -> None: ...

    def send(self, event: str) -> None: ...

    def read_line(self) -> str:
        """Waits for a line to be typed. It gives "" at the end of the input."""


class Terminal(io.StringIO):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def write(self, text: str) -> int:
        self._host.write(text)
        return len(text)

    def isatty(self) -> bool:
        return True


class PageDisplay(Display):
    def __init__(self, host: Host) -> None:
        self._host = host
        self.width = Page().width
        self.unrun: dict[str, str] = {}
        """For each name that is defined in the editor, this says how to get it."""

    def send(self, event: Event) -> None:
        self._host.send(json.dumps(event))

    def error(self, error: SchemeError, screen: OutputPort) -> None:
        if isinstance(error, UndefinedName) and error.name in self.unrun:
            error.hint = self.unrun[error.name]
        self._show(problem(error, "error"), screen)

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        self._show(problem(warning, "warning"), screen)

    def figure(self, figure: Figure, output: OutputPort) -> None:
        if isinstance(output.stream, Terminal):
            self._show(drawing(figure, Page(self.width)), output)
        else:
            super().figure(figure, output)

    def edit(self, path: str) -> None:
        raise SchemeError("edit is not needed here", hint="Change the file, and press Run.")

    @contextmanager
    def progress(self) -> Iterator[Callable[[float], None]]:
        shown = 0

        def show(fraction: float) -> None:
            nonlocal shown
            if (percent := round(fraction * 100)) != shown:
                shown = percent
                self.send({"type": "progress", "fraction": fraction})

        try:
            yield show
        finally:
            if shown:
                self.send({"type": "progress", "fraction": None})

    def _show(self, event: Event, screen: OutputPort) -> None:
        screen.flush()
        screen.at_line_start = True
        self.send(event)
