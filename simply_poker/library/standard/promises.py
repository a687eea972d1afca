"""Promises: values that are worked out when they are first wanted."""

from typing import Any

from ...scheme.data.values import Procedure, Promise, Value
from ...scheme.declarations import Declarations, Inline
from ...scheme.expand.building import special_form
from ...scheme.expand.core import Call, Constant, Node
from ...scheme.expand.derived import delayed
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import check_parts
from ...scheme.run.calls import trampoline
from ...scheme.text.syntax import Syntax

FORCE = Declarations()
PROMISES = Declarations(first_order=True, is_extra=True)


@FORCE.procedure(
    "force", "(force (delay (* 6 7))) ==> 42", Inline((Promise,), "a.value", "a.thunk is None")
)
def force(promise: Value) -> Value:
    """The value of a promise made by delay. It is worked out only once."""
    if type(promise) is not Promise:
        return promise
    while (thunk := promise.thunk) is not None:
        value: Any = thunk()
        if type(value) is tuple:
            value = trampoline(value)
        if promise.thunk is not thunk:  # Forcing it forced it.
            continue
        if promise.is_chained and isinstance(value, Promise):
            _take_over(promise, value)
        else:
            promise.thunk, promise.value = None, value
    return promise.value


def _take_over(promise: Promise, next_: Promise) -> None:
    """Do the next promise's work in its place, so that a chain of them takes no room."""
    promise.thunk, promise.is_chained, promise.value = next_.thunk, next_.is_chained, next_.value
    if next_.thunk is not None and next_ is not promise:
        next_.thunk, next_.is_chained = lambda: force(promise), False


@special_form(PROMISES, "(delay-force EXPRESSION)", "(force (delay-force (delay 42))) ==> 42")
def _delay_force(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like (delay (force EXPRESSION)), but a long chain of these takes no room."""
    check_parts(parts, "one expression", 1)
    return Call(Constant(_chained), [delayed(x, form, parts[0])], form)


def _chained(thunk: Procedure) -> Promise:
    return Promise(thunk, is_chained=True)


@PROMISES.procedure("make-promise", "(force (make-promise 42)) ==> 42")
def make_promise(value: Value) -> Promise:
    """A promise whose value is known already. A promise is given back as it is."""
    if isinstance(value, Promise):
        return value
    promise = Promise(None)
    promise.value = value
    return promise


@PROMISES.procedure("promise?", "(promise? (delay 1)) ==> #t")
def is_promise(value: Value) -> bool:
    """Whether this is a promise."""
    return isinstance(value, Promise)
