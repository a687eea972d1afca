"""Watching procedures work."""

from ...scheme.data.errors import Complaint, SchemeError
from ...scheme.data.values import NIL, Pair, Procedure, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.core import UNSPECIFIED, Begin, Call, Constant, Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.forms import assignment
from ...scheme.expand.special_forms import malformed, special_form
from ...scheme.run.calls import call_with
from ...scheme.text.printer import describe, written
from ...scheme.text.syntax import Syntax
from ...session.state import session

TRACING = Declarations()

_MOST_BARS = 200


@special_form(
    TRACING,
    "(trace NAME ...)",
    "(trace bf) (first (bf 'oak)) ==> (bf 'oak)\nak\na",
)
def _trace(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Makes the named procedures print each call, and under it the result."""
    return _replace_each(x, parts, _traced)


@special_form(TRACING, "(untrace NAME ...)", "(trace bf) (untrace bf) (bf 'oak) ==> ak")
def _untrace(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Stops tracing the named procedures."""
    return _replace_each(x, parts, lambda name, value: getattr(value, "__wrapped__", value))


def _replace_each(x: Expander, names: list[Syntax], replace: Procedure) -> Node:
    if not names:
        raise Complaint("expects the name of a procedure, but found nothing")
    steps = []
    for name in names:
        if name.symbol is None:
            raise malformed("the name of a procedure", name)
        new = Call(Constant(replace), [Constant(name.symbol), x.expand(name)], name)
        steps.append(assignment(x, name, new, lasting=True))
    return Begin(steps, UNSPECIFIED, names[0])


def _traced(name: str, value: Value) -> Procedure:
    if not callable(value):
        raise SchemeError(f"trace expects a procedure, but {name} is {describe(value)}")
    original: Procedure = getattr(value, "__wrapped__", value)

    def traced(*arguments: Value) -> Value:
        state = session()
        depth = state.trace_depth
        margin = "|  " * depth if depth <= _MOST_BARS else f"[{depth}] "
        parts = [written(name, state.upper), *map(_as_typed, arguments)]
        state.screen.write_line(f"{margin}({' '.join(parts)})")
        state.trace_depth += 1
        try:
            result = call_with(original, arguments)
        finally:
            state.trace_depth = depth
        state.screen.write_line(margin + written(result, state.upper))
        return result

    traced.__name__ = name
    traced.__dict__["__wrapped__"] = original
    return traced


def _as_typed(value: Value) -> str:
    quote = "'" if isinstance(value, str | Pair) or value is NIL else ""
    return quote + written(value, session().upper)
