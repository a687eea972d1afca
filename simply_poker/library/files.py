"""Files: their ports, and loading programs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..scheme import reader
from ..scheme.core import UNSPECIFIED, Node
from ..scheme.declarations import Topic
from ..scheme.errors import SchemeError
from ..scheme.evaluator import evaluate
from ..scheme.expander import Expander, special_form
from ..scheme.limits import MAX_LOAD_NESTING
from ..scheme.ports import InputPort, OutputPort
from ..scheme.printer import brief, displayed
from ..scheme.runtime import call
from ..scheme.syntax import Syntax
from ..scheme.values import String, Value
from .arguments import as_procedure, as_type
from .letters import text_of
from .session import session

FILES = Topic("files", "Files: their ports, and loading programs.")
procedure = FILES.procedure

_NOTE = """(with-output-to-file "note.scm" (lambda () (write '(show 42))))"""


def _path(file: Value) -> str:
    return text_of(file, "the name of a file")


@procedure("open-input-file", f'{_NOTE} (read (open-input-file "note.scm")) ==> (show 42)')
def open_input_file(file: Value) -> InputPort:
    """A port that reads from a file."""
    port = InputPort.of_file(_path(file))
    session().open_files.add(port)
    return port


@procedure("open-output-file", '(open-output-file "note.txt") ==> #<output port>')
def open_output_file(file: Value) -> OutputPort:
    """A port that writes to a file, replacing what it held."""
    port = OutputPort.of_file(_path(file))
    session().open_files.add(port)
    return port


def _close(port: InputPort | OutputPort) -> None:
    if port in session().open_files:
        session().open_files.remove(port)
        port.close()


@procedure("close-input-port", "(close-input-port (current-input-port)) 'done ==> done")
def close_input_port(port: Value) -> None:
    """Finishes with a file that was being read."""
    _close(as_type(port, InputPort, "an input port"))


@procedure("close-output-port", """(close-output-port (open-output-file "note.txt")) 1 ==> 1""")
def close_output_port(port: Value) -> None:
    """Finishes with a file that was being written."""
    _close(as_type(port, OutputPort, "an output port"))


@procedure("close-all-ports", "(close-all-ports) ==> closed")
def close_all_ports() -> str:
    """Closes every file that is open."""
    session().close_files()
    return "closed"


@procedure(
    "call-with-input-file",
    f'{_NOTE} (call-with-input-file "note.scm" read) ==> (show 42)',
    higher_order=True,
)
def call_with_input_file(file: Value, procedure: Value) -> Value:
    """Calls a procedure with a port that reads from a file, and then closes the port."""
    procedure, port = as_procedure(procedure), open_input_file(file)
    result = call(procedure, port)
    _close(port)
    return result


@procedure(
    "call-with-output-file",
    '(call-with-output-file "note.txt" output-port?) ==> #t',
    higher_order=True,
)
def call_with_output_file(file: Value, procedure: Value) -> Value:
    """Calls a procedure with a port that writes to a file, and then closes the port."""
    procedure, port = as_procedure(procedure), open_output_file(file)
    result = call(procedure, port)
    _close(port)
    return result


@procedure(
    "with-input-from-file",
    f'{_NOTE} (with-input-from-file "note.scm" read) ==> (show 42)',
    higher_order=True,
)
def with_input_from_file(file: Value, procedure: Value) -> Value:
    """Calls a procedure of no arguments, with a file in place of the keyboard."""
    state, procedure = session(), as_procedure(procedure)
    before, state.input = state.input, open_input_file(file)
    try:
        return call(procedure)
    finally:
        port, state.input = state.input, before
        _close(port)


@procedure("with-output-to-file", f'{_NOTE} (load "note.scm") ==> 42', higher_order=True)
def with_output_to_file(file: Value, procedure: Value) -> Value:
    """Calls a procedure of no arguments, with a file in place of the screen."""
    state, procedure = session(), as_procedure(procedure)
    before, state.output = state.output, open_output_file(file)
    try:
        return call(procedure)
    finally:
        port, state.output = state.output, before
        _close(port)


@procedure("current-input-port", "(current-input-port) ==> #<input port>")
def current_input_port() -> InputPort:
    """The port that is read when none is given."""
    return session().input


@procedure("current-output-port", "(current-output-port) ==> #<output port>")
def current_output_port() -> OutputPort:
    """The port that is printed to when none is given."""
    return session().output


@procedure("input-port?", "(input-port? (current-input-port)) ==> #t")
def is_input_port(value: Value) -> bool:
    """Whether this is a port to read from."""
    return isinstance(value, InputPort)


@procedure("output-port?", "(output-port? (current-input-port)) ==> #f")
def is_output_port(value: Value) -> bool:
    """Whether this is a port to print to."""
    return isinstance(value, OutputPort)


@procedure("transcript-on", '(transcript-on "log.txt") (show 1) ==> 1')
def transcript_on(file: Value) -> None:
    """Starts copying all that is printed on the screen to a file."""
    transcript_off()
    session().screen.copy = open_output_file(file)


@procedure("transcript-off", "(transcript-off) 'done ==> done")
def transcript_off() -> None:
    """Stops the copying that transcript-on started."""
    if copy := session().screen.copy:
        _close(copy)


def is_the_books_library(path: str) -> bool:
    """All that it defines is built in, and running it would only replace that."""
    return path.endswith(("simply", "simply.scm", "simply_redef.scm"))


@contextmanager
def loading(loads: list[Path], path: str) -> Iterator[None]:
    if len(loads) >= MAX_LOAD_NESTING:
        message = f"files may load each other only {MAX_LOAD_NESTING} deep"
        raise SchemeError(message, hint=f"Does {path} load itself?")
    loads.append(Path(path))
    try:
        yield
    finally:
        loads.pop()


@procedure("load", f'{_NOTE} (load "note.scm") ==> 42', higher_order=True)
def load(file: Value) -> None:
    """Runs a file. It is looked for beside the file that loads it, then in the working folder."""
    state, name = session(), _path(file)
    if is_the_books_library(name):
        return
    folders = [*(path.parent for path in state.loading[-1:]), Path()]
    paths = (str(folder / (name + ending)) for ending in ("", ".scm") for folder in folders)
    path = next(filter(os.path.isfile, paths), name)
    port = InputPort.of_program(path)
    with loading(state.loading, path):
        while syntax := reader.read(port):
            evaluate(syntax, state.environment)


# What the first lines of readers' files ask for. All of it is built in.
_LIBRARIES = {
    *("racket", "racket/base", "scheme", "r5rs", "simply-scheme"),
    *("srfi-78", "srfi/78", "(srfi 78)", "trace", "racket/trace"),
}


@special_form(FILES, "(require LIBRARY ...)", "(require simply-scheme) 'ok ==> ok", "import")
def _require(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Accepts the libraries that readers' files ask for, which are all built in. A #lang line
    means the same."""
    if not x.at_top_level:
        return x.call(form)  # The program may yet define a procedure of this name.
    for part in parts:
        name = displayed(part.value)
        if not (name in _LIBRARIES or "dyoo/simply-scheme" in name or is_the_books_library(name)):
            is_file = isinstance(part.value, String)
            hint = (
                f"To run a file of your own, use (load {brief(part.value)})." if is_file else None
            )
            raise SchemeError(f"the library {name[:60]} is not available", part.place, hint)
    return UNSPECIFIED
