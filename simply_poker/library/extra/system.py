"""The clock, and a few odds and ends."""

import time

from ...scheme.data.errors import Complaint, SchemeError
from ...scheme.data.procedures import parameters_of
from ...scheme.data.values import Procedure, Value, make_list
from ...scheme.declarations import Declarations, Inline
from ...scheme.expand.building import code, special_form
from ...scheme.expand.core import Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import check_parts
from ...scheme.run.calls import call
from ...scheme.text.syntax import Syntax
from ...session.state import session
from ..arguments import as_count, as_procedure, as_type
from ..standard.control import exit_

CLOCK = Declarations(first_order=True, is_extra=True)
ODDS_AND_ENDS = Declarations(first_order=True, is_extra=True)

FEATURES = ("r7rs", "exact-closed", "ratios", "full-unicode", "ieee-float", "simply-poker")
_JIFFIES = 1_000_000


@special_form(
    CLOCK, "(time EXPRESSION)", "(string? (with-output-to-string (lambda () (time 1)))) ==> #t"
)
def _time(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the expression, and prints how many seconds that took before giving its value."""
    check_parts(parts, "one expression", 1)
    return x.expand(code(x, form, [timed, ["lambda", [], ["values", parts[0]]]]))


def timed(thunk: Procedure) -> Value:
    start = time.perf_counter()
    value = call(thunk)
    session().output.write_line(f"; {time.perf_counter() - start:.3f} seconds")
    return value


@CLOCK.procedure("runtime", "(real? (runtime)) ==> #t")
def runtime() -> float:
    """The seconds that have been spent in computing so far."""
    return time.process_time()


@CLOCK.procedure("current-second", "(> (current-second) 1e9) ==> #t")
def current_second() -> float:
    """The seconds since 1970 began."""
    return time.time()


@CLOCK.procedure("current-inexact-milliseconds real-time", "(> (real-time) 1e12) ==> #t")
def current_milliseconds() -> float:
    """The milliseconds since 1970 began."""
    return time.time() * 1000


@CLOCK.procedure("current-jiffy", "(exact-integer? (current-jiffy)) ==> #t")
def current_jiffy() -> int:
    """A count that goes up steadily, for timing."""
    return int(time.perf_counter() * _JIFFIES)


@CLOCK.procedure("jiffies-per-second", f"(jiffies-per-second) ==> {_JIFFIES}")
def jiffies_per_second() -> int:
    """How fast current-jiffy goes up."""
    return _JIFFIES


procedure = ODDS_AND_ENDS.procedure
ODDS_AND_ENDS.same_as(exit_, "quit emergency-exit", "(if #f (quit) 'still-here) ==> still-here")


@procedure("identity", "(identity 'same) ==> same", Inline((object,), "a"))
def identity(value: Value) -> Value:
    """Its argument."""
    return value


@procedure("void", "(begin (void) 'next) ==> next")
def void(*ignored: Value) -> None:
    """Does nothing, and gives no value."""


@procedure("boolean=?", "(boolean=? #f #f) ==> #t")
def are_same_booleans(a: Value, b: Value, *more: Value) -> bool:
    """Whether some booleans are all the same."""
    return len({as_type(each, bool, "#t or #f") for each in (a, b, *more)}) == 1


@procedure("features", "(car (features)) ==> r7rs")
def features() -> Value:
    """The names that cond-expand finds true."""
    return make_list(FEATURES)


@procedure("procedure-arity-includes?", "(procedure-arity-includes? item 2) ==> #t")
def takes_so_many(procedure: Value, count: Value) -> bool:
    """Whether a procedure can be called with so many arguments."""
    (required, optional, rest), number = parameters_of(as_procedure(procedure)), as_count(count)
    return len(required) <= number and (rest is not None or number <= len(required + optional))


@procedure(
    "bytevector make-bytevector bytevector-length bytevector-u8-ref bytevector-u8-set!"
    " bytevector-copy bytevector-copy! bytevector-append string->utf8 utf8->string"
    " open-input-bytevector open-output-bytevector get-output-bytevector"
    " open-binary-input-file open-binary-output-file read-u8 peek-u8 u8-ready? write-u8"
    " read-bytevector read-bytevector! write-bytevector",
    "(bytevector 1 2) ==> error: bytevectors are not supported",
)
def bytevector(*arguments: Value) -> None:
    """Bytevectors and binary ports are not supported."""
    raise Complaint("cannot be used: bytevectors are not supported", hint="Use a vector.")


@procedure("bytevector? binary-port?", "(bytevector? #(1 2)) ==> #f")
def is_bytevector(value: Value) -> bool:
    """Always #f."""
    return False


@special_form(
    ODDS_AND_ENDS, "(define-library NAME ...)", "(define-library (cards)) ==> error: not supported"
)
def _define_library(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """This is not supported."""
    hint = 'Put the definitions in a file, and use (require "FILE").'
    raise SchemeError("define-library is not supported", form.place, hint)
