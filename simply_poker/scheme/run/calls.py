"""Calling procedures, which are plain Python functions.

A call in tail position is not made but returned, as the tuple `(site, procedure, *arguments)`.
No Scheme value is a tuple, so whoever wants a value can tell, and passes it to `trampoline`.
A call that the library makes has None for its site.
"""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

from ..data.errors import TooDeep
from ..data.limits import MAX_C_NESTING, MAX_ELEMENTS
from ..data.values import NIL, Pair, Procedure, Promise, TailCall, Value, make_list, unpack
from .sites import Site, compiled_as, source_of

WIDEST_CALL = 28
"""Python makes a call with more arguments, like one with `*arguments`, on the C stack."""

_LONG = 100
_LONGEST_LIST = range(MAX_ELEMENTS)
_c_nesting = ContextVar("c_nesting", default=0)


def trampoline(pending: Any) -> Value:
    """Make a tail call, and each that it leads to."""
    site = came_from = None  # `call_made_by` reads the second.
    while True:  # With its test here, Python 3.11 would not notice that the loop is hot.
        if type(pending) is not tuple:
            return pending  # type: ignore[no-any-return]
        size = len(pending)
        if size == 3:
            came_from = site
            site, procedure, a = pending
            pending = procedure(a)
        elif size == 4:
            came_from = site
            site, procedure, a, b = pending
            pending = procedure(a, b)
        elif size == 5:
            came_from = site
            site, procedure, a, b, c = pending
            pending = procedure(a, b, c)
        elif size == 1:  # This comes from `tail_call`, and stands for the call that led to it.
            pending, site = (site,) + pending[0], came_from
        else:
            came_from, site = site, pending[0]
            if size == 2:
                pending = pending[1]()
            else:
                pending = (_caller(size) if size <= WIDEST_CALL + 2 else _call_wide)(pending)


def finish(result: Value | TailCall) -> Value:
    return trampoline(result) if isinstance(result, tuple) else result


def call(procedure: Procedure, *arguments: Value) -> Value:
    """Call a procedure from the library, for its value."""
    if len(arguments) == 2:
        result = procedure(arguments[0], arguments[1])
    elif len(arguments) == 1:
        result = procedure(arguments[0])
    else:
        result = (None, procedure, *arguments)
    return trampoline(result) if type(result) is tuple else result  # type: ignore[return-value]


def call_with(procedure: Procedure, arguments: Iterable[Value]) -> Value:
    """Use this, and never `call(procedure, *arguments)`, which recurs on the C stack."""
    return trampoline((None, procedure, *arguments))


def call_each(procedure: Procedure, items: Iterable[Value]) -> list[Value]:
    """The value of a procedure for each item, in order."""
    results: list[Any] = []
    for item in items:
        result = procedure(item)
        results.append(trampoline(result) if type(result) is tuple else result)
    return results


def map_list(procedure: Procedure, rest: Value) -> Value:
    """A list of a procedure's values, made in one pass. None if `rest` is not a list."""
    head = last = Pair()
    for _ in _LONGEST_LIST:
        if type(rest) is not Pair:
            break
        item = rest.car
        rest = rest.cdr
        result: Any = procedure(item)
        last.cdr = pair = Pair()
        pair.car = trampoline(result) if type(result) is tuple else result
        pair.tag = None
        last = pair
    last.cdr = NIL
    return head.cdr if rest is NIL else None


def map_lists(procedure: Procedure, rest: Value, others: Value) -> Value:
    """The same for two lists, as far as the shorter goes."""
    head = last = Pair()
    for _ in _LONGEST_LIST:
        if type(rest) is not Pair or type(others) is not Pair:
            break
        item, other = rest.car, others.car
        rest, others = rest.cdr, others.cdr
        result: Any = procedure(item, other)
        last.cdr = pair = Pair()
        pair.car = trampoline(result) if type(result) is tuple else result
        pair.tag = None
        last = pair
    last.cdr = NIL
    if rest is others:
        return head.cdr if rest is NIL else None
    ends = unpack(rest)[1], unpack(others)[1]  # One may be circular.
    return (
        head.cdr if NIL in ends and all(end is NIL or type(end) is Pair for end in ends) else None
    )


class CallInProgress(NamedTuple):
    """The call that one of the functions above is making. An error shows it."""

    site: Site | None
    procedure: Value
    arguments: Sequence[Value]
    came_from: Site | None = None
    """This is the tail call before it, whose own frame has gone."""


def call_made_by(frame: FrameType) -> CallInProgress | None:
    """Only this module knows what its frames hold, so whoever explains an error asks here."""
    if id(frame.f_code) not in _CALLERS:
        return None
    held = frame.f_locals
    if frame.f_code is call.__code__:
        return CallInProgress(None, held["procedure"], held["arguments"])
    if frame.f_code is not trampoline.__code__:
        items = [held[name] for name in ("item", "other") if name in held]
        return CallInProgress(None, held["procedure"], items)
    if type(held["pending"]) is not tuple or len(held["pending"]) == 1:
        return None
    site, procedure, *arguments = held["pending"]
    if procedure is call_releasing:
        procedure, _, count = arguments
        arguments = [None] * count
    elif arguments and type(arguments[-1]) is list:  # `_call_wide` has gathered the last ones.
        arguments += arguments.pop()
    return CallInProgress(site, procedure, arguments, held.get("came_from"))


def is_trampoline(frame: FrameType) -> bool:
    return frame.f_code is trampoline.__code__


_CALLERS = {id(each.__code__) for each in (trampoline, call, call_each, map_list, map_lists)}


def tail_call(procedure: Procedure, *arguments: Value) -> TailCall:
    """A builtin returns this to have a procedure called in its place, and at its site."""
    return ((procedure, *arguments),)


def holds_stream(value: Value) -> bool:
    """Whether this is a promise, a stream, or a list that starts with one."""
    if type(value) is not Pair:
        return type(value) is Promise
    first = value.car
    return type(value.cdr) is Promise or (type(first) is Pair and type(first.cdr) is Promise)


def is_long(value: Value) -> bool:
    for _ in range(_LONG):
        if type(value) is not Pair:
            return False
        value = value.cdr
    return True


def releasing_tail_call(procedure: Procedure, *arguments: Value) -> TailCall:
    """This is like `tail_call`, but keeps no hold on the start of a stream."""
    if any(map(holds_stream, arguments)):
        return ((call_releasing, procedure, [*arguments], len(arguments)),)
    return ((procedure, *arguments),)


def call_releasing(procedure: Procedure, box: list[Value], count: int) -> Value | TailCall:
    """Call a procedure, and leave the box of its arguments empty."""
    if count == 1:
        return procedure(box.pop())
    if count == 2:
        return procedure(box.pop(0), box.pop())
    if count == 3:
        return procedure(box.pop(0), box.pop(0), box.pop())
    if count == 4:
        return procedure(box.pop(0), box.pop(0), box.pop(0), box.pop())
    return tail_call(procedure, *box)


@cache
def _caller(size: int) -> Callable[[TailCall], object]:
    arguments = ", ".join(f"pending[{index}]" for index in range(2, size))
    caller: Callable[[TailCall], object] = eval(f"lambda pending: pending[1]({arguments})", {})
    return caller


def _call_wide(pending: Any) -> object:
    """A Scheme procedure with a rest parameter can take the rest as one Python list."""
    procedure = pending[1]
    if source := source_of(procedure):
        if not compiled_as(procedure.__code__):
            return procedure(*pending[2:])  # It is only waiting to be compiled.
        if source.rest and len(source.parameters) < WIDEST_CALL:
            end = 2 + len(source.parameters)
            return (*pending[:end], list(pending[end:]))
    return call_on_c_stack(procedure, pending[2:])


def rest_list(rest: tuple[Any, ...]) -> Value:
    """The value of a rest parameter."""
    if not rest:
        return NIL
    if type(rest[0]) is list:  # `_call_wide` has gathered them.
        return make_list(rest[0])
    result: Value = NIL
    for item in rest[::-1]:
        pair = Pair()
        pair.car = item
        pair.cdr = result
        pair.tag = None
        result = pair
    return result


def call_on_c_stack(function: Callable[..., object], arguments: Iterable[object]) -> object:
    """The C stack is small, and to overflow it is a crash. So these calls are counted."""
    if _c_nesting.get() >= MAX_C_NESTING:
        raise TooDeep(MAX_C_NESTING, "through Python, a macro or a very wide call")
    token = _c_nesting.set(_c_nesting.get() + 1)
    try:
        return function(*arguments)
    finally:
        _c_nesting.reset(token)
