"""Joins the package's Playground to the worker. This is all the Python that knows of Pyodide."""

from collections.abc import Callable

from pyodide.ffi import ConversionError, JsProxy, run_sync

from simply_poker.page.playground import Playground
from simply_poker.scheme.data.errors import SchemeError


class Host:
    def __init__(self, worker: JsProxy) -> None:
        self._worker = worker

    def write(self, text: str) -> None:
        _pass(text, self._worker.write)

    def send(self, event: str) -> None:
        _pass(event, self._worker.send)

    def read_line(self) -> str:
        if not self._worker.canWait:
            hint = "Use a recent Chrome or Edge, or the simply-poker command."
            raise SchemeError("this browser cannot make a program wait for the keyboard", hint=hint)
        line = run_sync(self._worker.readLine())
        self._worker.limitStack()
        if line is False:
            raise KeyboardInterrupt
        return line


def _pass(text: str, receiver: Callable[[str], None]) -> None:
    try:
        receiver(text)
    except ConversionError as error:  # Stop has come while the text was on its way.
        raise error.__cause__ or error from None


def start(worker: JsProxy) -> Callable[[str], bool]:
    """Gives a function that handles a request, and says whether it was stopped."""
    playground = Playground(Host(worker), worker.folder)

    def handle(request: str) -> bool:
        try:
            worker.limitStack()
            playground.handle(request)
            worker.finish()
        except KeyboardInterrupt:
            worker.finish()
            return True
        return False

    return handle
