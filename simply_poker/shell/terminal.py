"""Colour and progress, where there is a terminal to show them."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ..scheme.data.errors import SchemeError
from ..scheme.data.ports import OutputPort, reason_for
from ..session.display import Display, Page
from ..session.error_text import error_lines

_STYLES = {
    "error": "1;31",
    "warning": "1;33",
    "place": "1",
    "hint": "36",
    "mark": "1;4;33",
    "bar": "32",
    "red card": "31;107",
    "black card": "30;107",
}
_PATIENCE = 1.0
_REFRESH = 0.1


def has_colour(stream: TextIO) -> bool:
    # Windows' classic console shows the codes themselves. Its newer ones set a variable.
    if sys.platform == "win32" and not {"WT_SESSION", "TERM", "TERM_PROGRAM"} & os.environ.keys():
        return False
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def shares_stderr(stream: TextIO) -> bool:
    """Whether errors appear among this stream's text, as on a terminal or in a common log."""
    with suppress(OSError, AttributeError):
        one, other = os.fstat(stream.fileno()), os.fstat(sys.stderr.fileno())
        if not one.st_ino:  # Windows gives no number to a pipe or a console.
            return stream.isatty() and sys.stderr.isatty()
        return os.path.samestat(one, other)
    return False


def report(error: SchemeError, kind: str = "error") -> None:
    lines = error_lines(error, Console(sys.stderr).paint, kind)
    print(*lines, sep="\n", file=sys.stderr, flush=True)


class Console(Display):
    def __init__(self, stream: TextIO) -> None:
        self.colour = has_colour(stream)

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colour else text

    def error(self, error: SchemeError, screen: OutputPort) -> None:
        self._report(error, "error", screen)

    def warning(self, warning: SchemeError, screen: OutputPort) -> None:
        self._report(warning, "warning", screen)

    def page(self, output: OutputPort) -> Page:
        page = super().page(output)
        if output.stream is not sys.stdout:
            return page
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else page.width
        return Page(width, page.has_lines, self.paint)

    def screenful(self, output: OutputPort) -> int | None:
        if output.stream is sys.stdout and is_interactive():
            return max(shutil.get_terminal_size().lines - 2, 5)
        return None

    def wants_more(self) -> bool:
        from .keyboard import wants_more

        return wants_more()

    def edit(self, path: str) -> None:
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
        if not editor:
            hint = "Set VISUAL or EDITOR to your editor's command. Or edit the file, and (reload)."
            raise SchemeError("edit does not know which editor to use", hint=hint)
        import shlex
        import subprocess

        try:
            command = [word.strip('"') for word in shlex.split(editor, posix=os.name != "nt")]
            status = subprocess.call([*command, os.path.abspath(path)])
        except (OSError, ValueError) as error:
            raise SchemeError(f"cannot run the editor {editor}: {reason_for(error)}") from None
        if status:
            raise SchemeError(f"the editor ended with status {status}, so nothing is reloaded")

    def error_port(self, screen: OutputPort) -> OutputPort:
        return screen if shares_stderr(screen.stream) else OutputPort("standard error", sys.stderr)

    def _report(self, error: SchemeError, kind: str, screen: OutputPort) -> None:
        if shares_stderr(screen.stream):
            screen.fresh_line()
            screen.flush()
        report(error, kind)
        if screen.copy and not screen.copy.closed:
            screen.copy.write_line("\n".join(error_lines(error, Display().paint, kind)))

    @contextmanager
    def progress(self) -> Iterator[Callable[[float], None]]:
        due = time.monotonic() + _PATIENCE
        shown = ""

        def show(fraction: float) -> None:
            nonlocal due, shown
            if time.monotonic() >= due and sys.stderr.isatty():
                due = time.monotonic() + _REFRESH
                shown = f"[{'#' * int(fraction * 30):<30}] {fraction:4.0%}  Ctrl-C stops"
                print("\r" + shown, end="", file=sys.stderr, flush=True)

        try:
            yield show
        finally:
            if shown:  # Two more columns, for the echo of a Ctrl-C.
                print("\r" + " " * (len(shown) + 2), end="\r", file=sys.stderr, flush=True)
