"""Watching procedures work."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...scheme.data.errors import Complaint, SchemeError, Stop
from ...scheme.data.procedures import Traced, info_of, untraced
from ...scheme.data.values import Procedure, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.building import special_form
from ...scheme.expand.core import UNSPECIFIED, Begin, Call, Constant, Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.forms import assignment
from ...scheme.expand.special_forms import malformed
from ...scheme.explain.diagnosis import EXHAUSTION
from ...scheme.run.calls import call_with
from ...scheme.run.environment import Environment
from ...scheme.text.printer import describe, needs_quote, written
from ...scheme.text.syntax import Syntax
from ...session.state import session

TRACING = Declarations(yields_keywords=True)

_SURELY_SHOWN = 30
_MOST_BARS = 200
_DEEPEST = 2000
_MOST_HELD = 20_000
_NOT_SHOWN = "... (the deeper calls are not shown)"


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
    return _replace_each(x, parts, lambda name, value: untraced(value))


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
    original: Procedure = untraced(value)

    def traced(*arguments: Value) -> Value:
        state = session()
        depth = state.trace_depth
        if depth < _DEEPEST:
            parts = [written(name, state.lettering(state.screen)), *map(_as_typed, arguments)]
            _show(depth, f"({' '.join(parts)})")
        elif depth == _DEEPEST:
            _show(depth, _NOT_SHOWN)
        state.trace_depth += 1
        try:
            result = call_with(original, arguments)
        except (*EXHAUSTION, KeyboardInterrupt, Stop):
            if depth == _SURELY_SHOWN:
                state.screen.held.clear()
                state.screen.write_line("|  " * depth + _NOT_SHOWN)
            raise
        finally:
            state.trace_depth = depth
        if depth < _DEEPEST:
            _show(depth, written(result, state.lettering(state.screen)))
        return result

    return Traced(original).attach_to(traced, name)


def _show(depth: int, text: str) -> None:
    """A deep line is held back, until it is clear that the recursion has an end."""
    screen = session().screen
    line = ("|  " * depth if depth <= _MOST_BARS else f"[{depth}] ") + text
    if depth >= _SURELY_SHOWN and len(screen.held) < _MOST_HELD and screen.at_line_start:
        screen.held.append(line + "\n")
    else:
        screen.write_line(line)


def _as_typed(value: Value) -> str:
    return ("'" if needs_quote(value) else "") + written(
        value, session().lettering(session().screen)
    )


@contextmanager
def keeping_traces(environment: Environment) -> Iterator[None]:
    """Trace again whatever is traced now, even if it is defined again meanwhile."""
    names = [name for name in environment if isinstance(info_of(environment.get(name)), Traced)]
    try:
        yield
    finally:
        for name in names:
            if callable(value := environment.get(name)):
                environment.define(name, _traced(name, value))
