"""Truth, identity, and the ways that control can flow."""

from contextlib import suppress
from typing import cast

from ...scheme.data.errors import Escape, Exit, SchemeError, Stop, TooDeep
from ...scheme.data.limits import MAX_EVAL_NESTING
from ...scheme.data.values import (
    ErrorObject,
    String,
    TailCall,
    Unique,
    Value,
    Values,
    make_list,
    values_in,
)
from ...scheme.declarations import Declarations, Effect, Inline
from ...scheme.evaluator import start
from ...scheme.run.calls import call, tail_call
from ...scheme.run.sites import waiting_evals
from ...scheme.text.printer import brief
from ...scheme.text.syntax import Syntax
from ...session.handlers import Raised
from ...session.state import session
from ..arguments import as_integer, as_procedure, expected

CONTROL = Declarations()
procedure = CONTROL.procedure

CONTROL.value("true", True, "Another name for #t.", "true ==> #t")
CONTROL.value("false", False, "Another name for #f.", "false ==> #f")

_ENVIRONMENT = Unique("#<environment>")


@procedure(
    "not", "(not 0) ==> #f", Inline((object,), "a is False"), first_order=True, effect=Effect.NONE
)
def not_(value: Value) -> bool:
    """Whether this is #f, the only false value."""
    return value is False


@procedure("boolean?", "(boolean? '()) ==> #f", first_order=True, effect=Effect.NONE)
def is_boolean(value: Value) -> bool:
    """Whether this is #t or #f."""
    return isinstance(value, bool)


@procedure("procedure?", "(procedure? first) ==> #t", first_order=True, effect=Effect.NONE)
def is_procedure(value: Value) -> bool:
    """Whether this is a procedure."""
    return callable(value)


@procedure("error", """(error "Not a suit:" 'x) ==> error: Not a suit: x""", first_order=True)
def error(message: Value, *values: Value) -> None:
    """Stops the program with a message, and shows the values after it."""
    parts = [*values[:19]] if message is False else [message, *values[:19]]
    shown = [each.text[:1000] if isinstance(each, String) else brief(each, 200) for each in parts]
    text = " ".join(part.strip() for part in shown) or "error was called"
    raise Raised(ErrorObject(SchemeError(text), message, make_list(values)))


@procedure("exit", "(if #f (exit 3) 'still-here) ==> still-here")
def exit_(status: Value = None) -> None:
    """Ends the program, with an exit status if one is given."""
    if status is None:
        raise Exit(int(session().failed))
    code = int(not status) if isinstance(status, bool) else as_integer(status)
    if not 0 <= code <= 255:
        raise expected("a status from 0 to 255", status)
    raise Exit(code)


@procedure("eval", "(eval (list '+ 1 2)) ==> 3")
def eval_(expression: Value, environment: Value = _ENVIRONMENT) -> Value | TailCall:
    """Evaluates a datum as a top-level expression."""
    if environment is not _ENVIRONMENT:
        raise expected("an environment", environment)
    state = session()
    state.evals += 1
    # Each eval compiles, so running out of stack would take a minute.
    if state.evals % (MAX_EVAL_NESTING // 4) == 0 and waiting_evals() > MAX_EVAL_NESTING:
        raise TooDeep(MAX_EVAL_NESTING, "through eval")
    return start(Syntax(expression), state.environment)


@procedure(
    "interaction-environment scheme-report-environment null-environment environment",
    "(eval '(* 6 7) (interaction-environment)) ==> 42",
)
def global_environment(*libraries: Value) -> Value:
    """The global environment, for eval. There is only one."""
    return _ENVIRONMENT


CONTROL.value(
    "user-initial-environment system-global-environment",
    _ENVIRONMENT,
    "MIT Scheme's names for the global environment.",
    "(eval '(* 6 7) user-initial-environment) ==> 42",
)


@procedure("values", "(values 1 2) ==> 1\n2", first_order=True)
def values(*values: Value) -> Value:
    """Returns any number of values."""
    return values[0] if len(values) == 1 else Values(list(values))


@procedure("call-with-values", "(call-with-values (lambda () (values 1 2)) +) ==> 3")
def call_with_values(producer: Value, consumer: Value) -> TailCall:
    """Calls the consumer with the values that the producer returns."""
    consumer, result = as_procedure(consumer), call(as_procedure(producer))
    return tail_call(consumer, *values_in(result))


@procedure(
    "call-with-current-continuation call/cc",
    "(call/cc (lambda (return) (+ 1 (return 'early)))) ==> early",
)
def call_cc(receiver: Value) -> Value:
    """Calls the receiver with a procedure that returns from this call at once. It works only
    until this call has returned."""
    is_open = True

    def continuation(*results: Value) -> Value:
        if not is_open:
            hint = "A continuation can only escape from its call/cc, which has already returned."
            raise SchemeError("re-entering a continuation is not supported", hint=hint)
        raise Escape(continuation, values(*results))

    try:
        receiver, handlers = as_procedure(receiver), session().handlers
        if handlers.innermost:
            return handlers.protect(receiver, continuation)
        return call(receiver, continuation)
    except Escape as escape:
        if escape.target is not continuation:
            raise
        return cast(Value, escape.value)
    finally:
        is_open = False


@procedure(
    "dynamic-wind",
    "(dynamic-wind (lambda () (show 'in)) (lambda () 1) (lambda () (show 'out))) ==> in\nout\n1",
)
def dynamic_wind(before: Value, during: Value, after: Value) -> Value:
    """Calls three procedures in turn, and gives the second's value. The third is called even if
    the second escapes or fails."""
    before, during, after = as_procedure(before), as_procedure(during), as_procedure(after)
    call(before)
    try:
        value = session().handlers.protect(during)
    except Stop:
        raise
    except KeyboardInterrupt:
        with suppress(Exception, Escape):  # Nothing may take the place of a Ctrl-C.
            call(after)
        raise
    except BaseException:
        call(after)
        raise
    call(after)
    return value
