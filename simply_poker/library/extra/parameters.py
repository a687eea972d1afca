"""Settings that hold for as long as a body runs."""

from ...scheme.data.errors import SchemeError
from ...scheme.data.procedures import Parameters, ProcedureInfo, Setting, info_of
from ...scheme.data.values import Procedure, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.building import Code, code, special_form
from ...scheme.expand.core import Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import bindings_of, body_of, variables_of
from ...scheme.run.calls import call
from ...scheme.text.printer import describe
from ...scheme.text.syntax import Syntax
from ...session.state import session
from ..arguments import as_procedure

PARAMETERS = Declarations(is_extra=True)


@PARAMETERS.procedure("make-parameter", "(define decks (make-parameter 6)) (decks) ==> 6")
def make_parameter(value: Value, converter: Value = None) -> Value:
    """A procedure of no arguments that gives a value, which parameterize can change for a while.
    Each value goes through the converter, if there is one."""
    convert = (lambda value: value) if converter is None else as_procedure(converter)
    value = call(convert, value)

    def parameter() -> Value:
        return value

    def change(new: Value) -> None:
        nonlocal value
        value = new

    info = ProcedureInfo(Parameters([], [], None))
    info.setting = Setting(convert, change)
    return info.attach_to(parameter, "parameter")


@special_form(
    PARAMETERS,
    "(parameterize ((PARAMETER VALUE) ...) BODY ...)",
    "(define decks (make-parameter 6)) (parameterize ((decks 1)) (decks)) ==> 1",
)
def _parameterize(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body with new values for some parameters."""
    pairs = [part for binding in bindings_of(parts) for part in binding]
    return x.expand(code(x, form, [parameterize, ["lambda", [], *body_of(parts[1:])], *pairs]))


def parameterize(thunk: Procedure, *pairs: Value) -> Value:
    changes = []
    for parameter, value in zip(pairs[::2], pairs[1::2], strict=True):
        info = info_of(parameter)
        setting = info.setting if info else None
        if setting is None:
            raise SchemeError(f"parameterize expects a parameter, but got {describe(parameter)}")
        changes.append((setting, call(as_procedure(parameter)), call(setting.convert, value)))
    try:
        for setting, _, new in changes:
            setting.change(new)
        return session().handlers.protect(thunk)
    finally:
        for setting, old, _ in changes:
            setting.change(old)


@special_form(
    PARAMETERS,
    "(fluid-let ((NAME VALUE) ...) BODY ...)",
    "(define n 1) (define (get-n) n) (list (fluid-let ((n 2)) (get-n)) n) ==> (2 1)",
)
def _fluid_let(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Changes some variables that exist already, evaluates the body, and changes them back."""
    bindings = bindings_of(parts)
    variables_of([name for name, _ in bindings])
    others: list[Code] = [[f"other{n}", value] for n, (_, value) in enumerate(bindings)]
    swaps: list[Code] = [
        ["let", [["old", name]], ["set!", name, f"other{n}"], ["set!", f"other{n}", "old"]]
        for n, (name, _) in enumerate(bindings)
    ]
    swap: Code = ["lambda", [], *swaps, False]
    body: Code = ["lambda", [], *body_of(parts[1:])]
    return x.expand(code(x, form, ["let", others, [while_swapped, swap, body]]))


def while_swapped(swap: Procedure, body: Procedure) -> Value:
    call(swap)
    try:
        return session().handlers.protect(body)
    finally:  # Unlike dynamic-wind, this is safe to run after a time limit.
        call(swap)
