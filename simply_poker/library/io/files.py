"""Files and their ports."""

from ...scheme.data.ports import InputPort, OutputPort
from ...scheme.data.procedures import Setting, info_of
from ...scheme.data.values import Port, Procedure, Value
from ...scheme.declarations import AProcedure, Declarations
from ...session.state import session
from ..arguments import as_procedure, as_type
from ..book.word_rules import text_of
from ..extra.parameters import parameterize

FILES = Declarations()
procedure = FILES.procedure

NOTE = """(with-output-to-file "note.scm" (lambda () (write '(show 42))))"""


def path_of(file: Value) -> str:
    return text_of(file, "the name of a file")


@procedure("open-input-file", f'{NOTE} (read (open-input-file "note.scm")) ==> (show 42)')
def open_input_file(file: Value) -> InputPort:
    """A port that reads from a file."""
    port = session().files.reader(path_of(file))
    session().open_files.add(port)
    return port


@procedure("open-output-file", '(open-output-file "note.txt") ==> #<output port>')
def open_output_file(file: Value) -> OutputPort:
    """A port that writes to a file, replacing what it held."""
    port = session().files.writer(path_of(file))
    session().open_files.add(port)
    return port


def close(port: Port) -> None:
    """The keyboard and the screen stay open."""
    state = session()
    state.open_files.discard(port)
    if port not in (state.keyboard, state.screen, state.error_screen) and not port.closed:
        port.close()


@procedure("close-input-port", "(close-input-port (current-input-port)) 'done ==> done")
def close_input_port(port: Value) -> None:
    """Finishes with a file that was being read."""
    close(as_type(port, InputPort, "an input port"))


@procedure("close-output-port", """(close-output-port (open-output-file "note.txt")) 1 ==> 1""")
def close_output_port(port: Value) -> None:
    """Finishes with a file that was being written."""
    close(as_type(port, OutputPort, "an output port"))


@procedure("close-all-ports", "(close-all-ports) ==> closed")
def close_all_ports() -> str:
    """Closes every file that is open."""
    session().close_files()
    return "closed"


@procedure("call-with-input-file", f'{NOTE} (call-with-input-file "note.scm" read) ==> (show 42)')
def call_with_input_file(file: Value, procedure: AProcedure) -> Value:
    """Calls a procedure with a port that reads from a file, and then closes the port."""
    return call_and_close(as_procedure(procedure), open_input_file(file))


@procedure("call-with-output-file", '(call-with-output-file "note.txt" output-port?) ==> #t')
def call_with_output_file(file: Value, procedure: AProcedure) -> Value:
    """Calls a procedure with a port that writes to a file, and then closes the port."""
    return call_and_close(as_procedure(procedure), open_output_file(file))


def call_and_close(procedure: Procedure, port: Port) -> Value:
    try:
        return session().handlers.protect(procedure, port)
    finally:
        close(port)


@procedure("with-input-from-file", f'{NOTE} (with-input-from-file "note.scm" read) ==> (show 42)')
def with_input_from_file(file: Value, procedure: AProcedure) -> Value:
    """Calls a procedure of no arguments, with a file in place of the keyboard."""
    return _in_place_of(current_input_port, as_procedure(procedure), open_input_file(file))


@procedure("with-output-to-file", f'{NOTE} (load "note.scm") ==> 42')
def with_output_to_file(file: Value, procedure: AProcedure) -> Value:
    """Calls a procedure of no arguments, with a file in place of the screen."""
    return _in_place_of(current_output_port, as_procedure(procedure), open_output_file(file))


def _in_place_of(current: Procedure, thunk: Procedure, port: Port) -> Value:
    try:
        return parameterize(thunk, current, port)
    finally:
        close(port)


@procedure("current-input-port", "(current-input-port) ==> #<input port>")
def current_input_port() -> InputPort:
    """The port that is read when none is given."""
    return session().input


@procedure("current-output-port", "(current-output-port) ==> #<output port>")
def current_output_port() -> OutputPort:
    """The port that is printed to when none is given."""
    return session().output


def settable(current: Procedure, field: str, kind: type[Port], wanted: str) -> None:
    """Let `parameterize` change one of the session's ports."""

    def checked(port: Value) -> Value:
        return as_type(port, kind, wanted)

    checked.__name__ = current.__name__
    info = info_of(current)
    assert info
    info.setting = Setting(checked, lambda port: setattr(session(), field, port))


settable(current_input_port, "input", InputPort, "an input port")
settable(current_output_port, "output", OutputPort, "an output port")


@procedure("port?", "(port? (current-input-port)) ==> #t")
def is_port(value: Value) -> bool:
    """Whether this is a port of either kind."""
    return isinstance(value, InputPort | OutputPort)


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
    """Starts copying all that is typed, and all that is printed on the screen, to a file."""
    transcript_off()
    session().screen.copy = open_output_file(file)


@procedure("transcript-off", "(transcript-off) 'done ==> done")
def transcript_off() -> None:
    """Stops the copying that transcript-on started."""
    if copy := session().screen.copy:
        close(copy)
