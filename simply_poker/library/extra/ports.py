"""Ports on strings, and more ways to read and print."""

from ...scheme.data.ports import InputPort, OutputPort, StringPort
from ...scheme.data.values import EOF, Port, String, Value
from ...scheme.declarations import AProcedure, Declarations, Effect
from ...scheme.run.calls import call
from ...scheme.text.printer import written
from ...session.state import session
from ..arguments import as_procedure, as_text, as_type, expected
from ..io.files import call_and_close, close, current_output_port, is_port, path_of, settable
from ..io.printing import output_port, show, write
from ..standard.strings import substring
from .parameters import parameterize

MORE_PORTS = Declarations(first_order=True, is_extra=True)
MORE_PRINTING = Declarations(
    first_order=True, is_extra=True, takes_words=True, effect=Effect.PRINTS
)
procedure = MORE_PORTS.procedure

MORE_PRINTING.same_as(show, "displayln", "(displayln 'ace) ==> ace")
MORE_PRINTING.same_as(write, "write-simple", '(write-simple "ace") ==> "ace"')


@MORE_PRINTING.procedure(
    "write-shared", "(let ((p (list 1))) (write-shared (list p p))) ==> (#0=(1) #0#)"
)
def write_shared(value: Value, port: Value = None) -> None:
    """Like write, with a label on each part that appears more than once."""
    output_port(port).write(written(value, session().lettering(output_port(port)), shared=True))


@MORE_PRINTING.procedure("write-string", '(write-string "ace") ==> ace')
def write_string(string: Value, port: Value = None, start: Value = None, end: Value = None) -> None:
    """Prints a string's characters, or those in a range."""
    output_port(port).write(substring(string, start, end).text)


@MORE_PRINTING.procedure("flush-output flush-output-port flush", "(flush-output) 'sent ==> sent")
def flush_output(port: Value = None) -> None:
    """Sends out at once all that has been printed."""
    output_port(port).flush()


@procedure("open-input-string", '(read (open-input-string "(h4 s4) more")) ==> (h4 s4)')
def open_input_string(string: Value) -> InputPort:
    """A port that reads from a string."""
    return InputPort.of_string(as_text(string))


@procedure("open-output-string", "(open-output-string) ==> #<output port>")
def open_output_string() -> OutputPort:
    """A port that keeps what is printed to it, for get-output-string."""
    return StringPort()


@procedure(
    "get-output-string",
    """(define out (open-output-string)) (write 'a out) (get-output-string out) ==> "a\"""",
)
def get_output_string(port: Value) -> String:
    """All that has been printed to a port that open-output-string made."""
    return String(as_type(port, StringPort, "a port made by open-output-string").text())


@procedure(
    "call-with-output-string",
    """(call-with-output-string (lambda (out) (write 'a out))) ==> "a\"""",
)
def call_with_output_string(procedure: AProcedure) -> String:
    """Calls a procedure with a port, and gives a string of what it prints there."""
    call(as_procedure(procedure), port := StringPort())
    return String(port.text())


@procedure("with-output-to-string", '(with-output-to-string (lambda () (display 7))) ==> "7"')
def with_output_to_string(procedure: AProcedure) -> String:
    """Calls a procedure of no arguments, and gives a string of what it would have printed."""
    parameterize(as_procedure(procedure), current_output_port, port := StringPort())
    return String(port.text())


@procedure("current-error-port", "(current-error-port) ==> #<output port>")
def current_error_port() -> OutputPort:
    """The port that errors are shown on."""
    return session().error_output


settable(current_error_port, "error_output", OutputPort, "an output port")


def _as_port(value: Value) -> Port:
    if isinstance(value, InputPort | OutputPort):
        return value
    raise expected("a port", value)


@procedure("close-port", '(close-port (open-input-string "")) 1 ==> 1')
def close_port(port: Value) -> None:
    """Finishes with a port of either kind."""
    close(_as_port(port))


@procedure("call-with-port", '(call-with-port (open-input-string "7") read) ==> 7')
def call_with_port(port: Value, procedure: AProcedure) -> Value:
    """Calls a procedure with a port, and then closes the port."""
    return call_and_close(as_procedure(procedure), _as_port(port))


MORE_PORTS.same_as(is_port, "textual-port?", "(textual-port? (current-input-port)) ==> #t")


@procedure("input-port-open?", "(input-port-open? (current-input-port)) ==> #t")
def is_input_port_open(port: Value) -> bool:
    """Whether a port can still be read from."""
    return not _as_port(port).closed and isinstance(port, InputPort)


@procedure("output-port-open?", "(output-port-open? (current-output-port)) ==> #t")
def is_output_port_open(port: Value) -> bool:
    """Whether a port can still be printed to."""
    return not _as_port(port).closed and isinstance(port, OutputPort)


@procedure("eof-object", "(eof-object) ==> #<end-of-file>")
def eof_object() -> Value:
    """What reading gives when the input has run out."""
    return EOF


@procedure("file-exists?", '(file-exists? "lost.txt") ==> #f')
def file_exists(file: Value) -> bool:
    """Whether there is a file of this name."""
    return session().files.exists(path_of(file))


@procedure("delete-file", '(delete-file "lost.txt") ==> error: cannot delete lost.txt')
def delete_file(file: Value) -> None:
    """Deletes a file."""
    session().files.delete(path_of(file))
