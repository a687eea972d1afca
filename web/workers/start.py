"""Joins the package's Playground to the worker. This is all the Python that knows of Pyodide."""

import signal
import site
import sys
from collections.abc import Callable

from pyodide.ffi import ConversionError, JsProxy, run_sync

from simply_poker.page.playground import Playground
from simply_poker.scheme.data.errors import SchemeError
from simply_poker.session.clock import ring_alarms


class Host:
    def __init__(self, worker: JsProxy) -> None:
        self._worker = worker

    def write(self, text: str) -> None:
        _pass(text, self._worker.write)

    def send(self, event: str) -> None:
        _pass(event, self._worker.send)

    def read_line(self) -> str:
        line = self._worker.readLine()
        if self._worker.canWait:
            line = run_sync(line)
            self._worker.limitStack()
        if line is None:
            hint = "Reload the page. In this browser, its address must start with https."
            raise SchemeError("the program could not wait for the keyboard", hint=hint)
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
    sys.path.append(f"{site.getsitepackages()[0]}/wcwidth.zip")
    playground = Playground(Host(worker), worker.folder)
    signal.signal(signal.SIGALRM, lambda *_: ring_alarms())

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
