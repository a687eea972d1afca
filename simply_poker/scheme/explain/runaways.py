"""The errors for a program that would not end: it ran out of stack, memory or time."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from types import FrameType
from typing import NamedTuple

from ..compile.analysis import Facts
from ..data.equality import equal
from ..data.errors import (
    Caller,
    ErrorKind,
    LimitError,
    OutOfTime,
    Place,
    SchemeError,
    Stop,
    TooDeep,
)
from ..data.graphs import reachable
from ..data.procedures import ANONYMOUS, untraced
from ..data.values import NIL, Pair, String, Value, is_number, unpack
from ..expand.core import Global, Lambda
from ..run.calls import call_made_by
from ..run.environment import Environment
from ..run.sites import source_of, unit_of
from .backtrace import Activation, first_place, walk
from .callers import as_callers, callers, waiting_calls

_COMPARED = 30
_NO_END = "Does it have a base case, and does each call get closer to it?"


class _Running(NamedTuple):
    """A frame that is at work in a procedure with a name."""

    frame: FrameType
    name: str
    place: Place


def runaway(exception: Exception, backtrace: list[Activation], max_depth: int) -> SchemeError:
    """The error for running out of stack or memory. It shows how the recursion began."""
    counts = Counter(_call_in(activation) for activation in backtrace if activation.place)
    call, times = counts.most_common(1)[0] if counts else (None, 0)
    rounds = [each for each in backtrace if times > 9 and _call_in(each) == call]
    site = rounds[0].site if rounds else None
    name = site.owner if site and site.owner else "the program"
    what = "ran out of memory"
    if isinstance(exception, TooDeep):
        what = f"recursed too deeply: the limit {exception.way} is {exception.limit:,} calls"
    elif isinstance(exception, RecursionError):
        what = f"recursed too deeply: the limit is {max_depth:,} calls"
    error = LimitError(f"{name} {what}", first_place(rounds or reversed(backtrace)))
    if not isinstance(exception, RecursionError):
        error.kind = ErrorKind.EXHAUSTION
    if rounds or isinstance(exception, RecursionError):
        error.hint = _NO_END
    if rounds:
        with suppress(MemoryError):
            error.hint = " ".join(filter(None, [_trend(rounds), error.hint]))
            calls = waiting_calls(backtrace)
            start = next((n for n, (each, _) in enumerate(calls) if each is rounds[0]), 0)
            first = as_callers(calls[max(start - 3, 0) : start + 3])
            error.callers = [Caller(None, None, None), *first]
    return error


def _call_in(activation: Activation) -> int:
    """One call has a site in a procedure's draft, and another in its final code."""
    return id(activation.site and activation.site.node)


def stopped(
    stop: Stop, backtrace: list[Activation], complete: bool, environment: Environment
) -> SchemeError:
    """The error for a program that was stopped. It names the procedure that was running.

    Which helper was at work at that moment is chance, so it names the outermost one that loops.
    """
    running = [*_running(stop)]
    is_late = isinstance(stop, OutOfTime)
    loopers = {name for name in {each.name for each in running} if _loops(name, environment)}
    looping = [each for each in running if is_late and each.name in loopers]
    blamed = looping or running[-1:]
    frame, name, place = blamed[0] if blamed else (None, "the program", None)
    last = max(
        (n for n, activation in enumerate(backtrace) if activation.frame is frame),
        default=None,
    )
    error = LimitError(f"{name} {stop}", place)
    error.callers = callers(backtrace if last is None else backtrace[: last + 1], place, complete)
    if is_late:
        error.kind = ErrorKind.EXHAUSTION
    if is_late and running:
        error.hint = _NO_END
    if looping and (inner := looping[-1].name) != name:
        error.hint = f"{_NO_END} If so, look at {inner} too, since it was running that."
    return error


def _loops(name: str, environment: Environment) -> bool:
    """Whether a procedure has a loop in it, or a tail call that can lead back to it."""
    source = source_of(untraced(environment.get(name)))
    if source is None:
        return True  # It is a helper with a name, such as a named `let`.
    if any(inner.entry for _, inner in Facts(source).top.lambdas):
        return True

    def called_last_by(caller: str) -> list[str]:
        if not (code := source_of(untraced(environment.get(caller)))):
            return []
        facts = Facts(code)
        operators = (call.operator for call in facts.top.calls if facts.is_tail(call))
        return [each.name for each in operators if isinstance(each, Global)]

    return name in reachable(called_last_by(name), called_last_by)


def _running(stop: Stop) -> Iterator[_Running]:
    """The outermost comes first."""
    for each in walk(stop.__traceback__):
        frame, line = each.tb_frame, each.tb_lineno
        if unit := unit_of(frame.f_code):
            site = unit.sites[line or 0] or unit.sites[frame.f_code.co_firstlineno]
        else:
            site = made.site if (made := call_made_by(frame)) else None
        if site and (place := site.node.syntax.place):
            name = site.node.name if isinstance(site.node, Lambda) else site.owner
            if name not in (None, ANONYMOUS, "eval"):
                yield _Running(frame, str(name), place)


def _trend(rounds: list[Activation]) -> str | None:
    sample = rounds[:_COMPARED] + rounds[_COMPARED:][-2:]
    calls = [activation.parts()[1:] for activation in sample if not activation.is_past]
    changes = {_change(a, b) for x, y in pairwise(calls) for a, b in zip(x, y, strict=False)}
    if changes == {"same"}:
        return "Its arguments never changed."
    return "Its arguments only grew." if changes and changes <= {"same", "grew"} else None


def _change(before: Value, after: Value) -> str:
    if before is None:
        return "unknown"
    if equal(before, after):
        return "same"
    if is_number(before) and is_number(after):
        return "grew" if after > before else "other"
    return "grew" if 0 <= _size(before) < _size(after) else "other"


def _size(value: Value) -> int:
    if isinstance(value, Pair) or value is NIL:
        return len(unpack(value)[0])
    if isinstance(value, String):
        return len(value.letters)
    return len(value) if isinstance(value, str) else -1
