"""Raising errors and other values, and catching them."""

from ...scheme.data.errors import ReadError, UnreadableFile
from ...scheme.data.values import ErrorObject, Procedure, String, TailCall, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.building import Code, code, special_form
from ...scheme.expand.core import Node
from ...scheme.expand.derived import clauses_of
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import as_identifier, body_of, first_and_rest, malformed
from ...scheme.run.calls import tail_call
from ...scheme.text.syntax import Syntax
from ...session.handlers import Raised
from ...session.state import session
from ..arguments import as_procedure, as_type
from ..standard.control import error

EXCEPTIONS = Declarations(first_order=True, is_extra=True)
procedure = EXCEPTIONS.procedure


def _catching(use: str) -> str:
    return f"""(guard (e (#t ({use} e))) (error "Not a suit:" 'x))"""


@procedure("assert", "(assert (> 1 2)) ==> error: an assertion failed")
def assert_(truth: Value, *message: Value) -> None:
    """Stops the program with an error if its first argument is #f."""
    if truth is False:
        error(String("an assertion failed" + (":" if message else "")), *message)


@procedure("raise", "(guard (e (#t (list 'caught e))) (raise 'joker)) ==> (caught joker)")
def raise_(value: Value) -> None:
    """Gives up, and passes any value to the nearest guard or handler."""
    raise Raised(value)


@procedure(
    "raise-continuable",
    "(with-exception-handler (lambda (e) 10) (lambda () (+ 1 (raise-continuable 'more)))) ==> 11",
    first_order=False,
)
def raise_continuable(value: Value) -> Value:
    """Passes a value to the nearest handler, and goes on with what that returns."""
    return session().handlers.raise_continuable(value)


@procedure(
    "with-exception-handler",
    "(call/cc (lambda (k) (with-exception-handler k (lambda () (raise 'joker))))) ==> joker",
    first_order=False,
)
def with_exception_handler(handler: Value, thunk: Value) -> Value:
    """Calls a procedure of no arguments. If that raises something, the handler is called with it,
    and must escape unless it came from raise-continuable."""
    return session().handlers.handling(as_procedure(handler), as_procedure(thunk))


@special_form(
    EXCEPTIONS,
    "(guard (NAME (TEST ANSWER ...) ...) BODY ...)",
    "(guard (e ((error-object? e) 'no-first)) (first '())) ==> no-first",
)
def _guard(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body. If that raises something or has an error, it is given the name, and
    the clauses are tried as in cond. If none is true, it is raised again."""
    header, body = first_and_rest(parts, "a name and some clauses")
    if not header.items:
        raise malformed("a name and some clauses in parentheses", header)
    name, *rest = header.items
    as_identifier(name)
    clauses, otherwise = clauses_of(x, rest) if rest else ([], [])
    choice: list[Code] = [_delayed_clause(x, test, answer) for test, *answer in clauses]
    choice.append(["else", ["lambda", [], *otherwise] if otherwise else False])
    choose: Code = ["lambda", [name], ["cond", *choice]]
    return x.expand(code(x, form, [guard, choose, ["lambda", [], *body_of(body)]]))


def _delayed_clause(x: Expander, test: Syntax, answer: list[Syntax]) -> Code:
    use: list[Code] = [*answer] or ["value"]
    if len(answer) == 2 and x.means(answer[0], "=>"):
        use = [[answer[1], "value"]]
    return [test, "=>", ["lambda", ["value"], ["lambda", [], *use]]]


def guard(choose: Procedure, thunk: Procedure) -> Value | TailCall:
    value, clause = session().handlers.guarding(choose, thunk)
    return tail_call(clause) if callable(clause) else value


def _as_error(value: Value) -> ErrorObject:
    return as_type(value, ErrorObject, "an error object")


@procedure("error-object? error?", _catching("error-object?") + " ==> #t")
def is_error_object(value: Value) -> bool:
    """Whether this was raised by error, or by a mistake in the program."""
    return isinstance(value, ErrorObject)


@procedure("error-object-message", _catching("error-object-message") + ' ==> "Not a suit:"')
def error_object_message(error: Value) -> Value:
    """The first argument that error was given, or the message for a mistake."""
    return _as_error(error).message


@procedure("error-object-irritants", _catching("error-object-irritants") + " ==> (x)")
def error_object_irritants(error: Value) -> Value:
    """A list of the other arguments that error was given."""
    return _as_error(error).irritants


@procedure("condition/report-string", _catching("condition/report-string") + ' ==> "Not a suit: x"')
def report_string(error: Value) -> String:
    """The whole message of an error, as it would have been shown."""
    return String(_as_error(error).error.message)


@procedure("read-error?", '(guard (e (#t (read-error? e))) (read (open-input-string ")"))) ==> #t')
def is_read_error(value: Value) -> bool:
    """Whether this is an error in the text that read was given."""
    return isinstance(value, ErrorObject) and isinstance(value.error, ReadError)


@procedure("file-error?", '(guard (e (#t (file-error? e))) (open-input-file "lost")) ==> #t')
def is_file_error(value: Value) -> bool:
    """Whether this is an error in opening a file."""
    return isinstance(value, ErrorObject) and isinstance(value.error, UnreadableFile)
