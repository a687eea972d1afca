"""The calls that were waiting when an error came, with the values of their arguments."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise
from types import FrameType

from ..compile.analysis import Facts
from ..data.equality import equal
from ..data.errors import Caller, LimitError, OutOfTime, Place, SchemeError, Stop, TooDeep
from ..data.procedures import ANONYMOUS, untraced
from ..data.values import NIL, Pair, String, Value, is_number, unpack
from ..expand.core import Call, Global, Lambda
from ..expand.special_forms import SpecialForm
from ..run.calls import call_made_by
from ..run.environment import Environment
from ..run.sites import compiled_as, source_of, unit_of, variables_in
from ..text.printer import as_typed, brief, call_text
from ..text.syntax import Syntax
from .backtrace import Activation, walk

_FIRST, _LAST = 4, 5
"""How many of the outermost calls are shown, and of the innermost."""
_WIDTH = 60
_COMPARED = 30
_NO_END = "Does it have a base case, and does each call get closer to it?"

_Waiting = tuple[Activation, Place]


def callers(backtrace: list[Activation], failed_at: Place | None, complete: bool) -> list[Caller]:
    """Innermost first."""
    calls = _waiting(backtrace)
    if calls and calls[-1][0].site and calls[-1][1] == failed_at:
        calls.pop()  # The message itself is about this one.
    if len(calls) <= _FIRST + _LAST + 1:
        return _last_round(backtrace, shown := _shown(calls)) + shown
    gap = Caller(None, None, len(calls) - _FIRST - _LAST if complete else None)
    return [*_shown(calls[-_LAST:]), gap, *_shown(calls[:_FIRST])]


def _waiting(backtrace: list[Activation]) -> list[_Waiting]:
    """A call that a builtin such as `every` makes is put at the place of that builtin."""
    calls: list[_Waiting] = []
    for activation in backtrace:
        if (
            activation.site is None
            and calls
            and (before := calls[-1][0]).site
            and activation.parts()[1:]
        ):
            called = before.parts()[0]
            is_one_call = untraced(called) is activation.parts()[0]
            if before.is_past or not is_one_call:
                calls.append((activation, calls[-1][1]))
        elif activation.site and activation.place and isinstance(activation.site.node, Call):
            calls.append((activation, activation.place))
    return calls


def _shown(calls: list[_Waiting]) -> list[Caller]:
    texts = [(_text(activation, place), place) for activation, place in reversed(calls)]
    return [Caller(text, place, len([*same])) for (text, place), same in groupby(texts)]


def _text(activation: Activation, place: Place) -> str:
    syntax = activation.site.node.syntax if activation.site else Syntax(None)
    if syntax.is_made:
        text = place.text[place.column - 1 :][: place.width].rstrip()
        return text if len(text) <= _WIDTH else text[: _WIDTH - 3] + "..."
    is_special_form = syntax.head and isinstance(syntax.parts[0][0].meaning, SpecialForm)
    if not activation.is_past and not is_special_form:
        procedure, *arguments = activation.parts()
        # A call that is given a stream has released its arguments.
        if not activation.site or all(each is not None for each in arguments):
            with suppress(MemoryError):
                return call_text(syntax.head or as_typed(procedure), arguments)
    return brief(syntax.value, _WIDTH)


def _last_round(backtrace: list[Activation], shown: list[Caller]) -> list[Caller]:
    """A procedure that calls itself last has no call waiting, but its parameters tell."""
    frame = next((s.frame for s in reversed(backtrace) if s.place and not s.is_past), None)
    compiled = compiled_as(frame.f_code) if frame else None
    if not (frame and compiled and shown):
        return []
    node, values = compiled.source, variables_in(frame)
    are_known = all(each in values and not each.is_assigned for each in node.parameters)
    if node.rest or not node.forms or not are_known:
        return []
    text = call_text(node.name, [values[each] for each in node.parameters])
    is_news = text != shown[0].call and (shown[0].call or "").startswith(f"({node.name} ")
    return [Caller(text, None, 1)] if is_news else []


def runaway(exception: Exception, backtrace: list[Activation], max_depth: int) -> SchemeError:
    """The error for running out of stack or memory. It shows how the recursion began."""
    counts = Counter(id(activation.site) for activation in backtrace if activation.place)
    key, times = counts.most_common(1)[0] if counts else (None, 0)
    rounds = (
        [activation for activation in backtrace if id(activation.site) == key] if times > 9 else []
    )
    site = rounds[0].site if rounds else None
    name = site.owner if site and site.owner else "the program"
    what = "ran out of memory"
    if isinstance(exception, TooDeep):
        what = f"recursed too deeply: the limit {exception.way} is {exception.limit:,} calls"
    elif isinstance(exception, RecursionError):
        what = f"recursed too deeply: the limit is {max_depth:,} calls"
    error = LimitError(
        f"{name} {what}", next((s.place for s in rounds or backtrace[::-1] if s.place), None)
    )
    if rounds or isinstance(exception, RecursionError):
        error.hint = _NO_END
    if rounds:
        with suppress(MemoryError):
            error.hint = " ".join(filter(None, [_trend(rounds), error.hint]))
        calls = _waiting(backtrace)
        start = next((n for n, (activation, _) in enumerate(calls) if activation is rounds[0]), 0)
        error.callers = [Caller(None, None, None), *_shown(calls[max(start - 3, 0) : start + 3])]
    return error


def stopped(
    stop: Stop, backtrace: list[Activation], complete: bool, environment: Environment
) -> SchemeError:
    """The error for a program that was stopped. It names the procedure that was running.

    Which helper was at work at that moment is chance, so it names the outermost one that loops.
    """
    running = [*_running(stop)]
    is_late = isinstance(stop, OutOfTime)
    loopers = {name for name in {each[1] for each in running} if _loops(name, environment)}
    looping = [each for each in running if is_late and each[1] in loopers]
    blamed = looping or running[-1:]
    frame, name, place = blamed[0] if blamed else (None, "the program", None)
    last = max(
        (n for n, activation in enumerate(backtrace) if activation.frame is frame),
        default=None,
    )
    error = LimitError(f"{name} {stop}", place)
    error.callers = callers(backtrace if last is None else backtrace[: last + 1], place, complete)
    if is_late and running:
        error.hint = _NO_END
    if looping and (inner := looping[-1][1]) != name:
        error.hint = f"{_NO_END} If so, look at {inner} too, since it was running that."
    return error


def _loops(name: str, environment: Environment) -> bool:
    """Whether a procedure has a loop in it, or a tail call that can lead back to it."""
    source = source_of(untraced(environment.get(name)))
    if source is None:
        return True  # It is a helper with a name, such as a named `let`.
    if any(inner.entry for _, inner in Facts(source).top.lambdas):
        return True
    reached: set[str] = set()
    unvisited = [source]
    while unvisited:
        facts = Facts(unvisited.pop())
        for call in filter(facts.is_tail, facts.top.calls):
            if isinstance(call.operator, Global) and call.operator.name not in reached:
                reached.add(call.operator.name)
                if callee := source_of(untraced(environment.get(call.operator.name))):
                    unvisited.append(callee)
    return name in reached


def _running(stop: Stop) -> Iterator[tuple[FrameType, str, Place]]:
    """The frames that are at work in a procedure with a name, outermost first."""
    for each in walk(stop.__traceback__):
        frame, line = each.tb_frame, each.tb_lineno
        if unit := unit_of(frame.f_code):
            site = unit.sites[line or 0] or unit.sites[frame.f_code.co_firstlineno]
        else:
            site = made.site if (made := call_made_by(frame)) else None
        if site and (place := site.node.syntax.place):
            name = site.node.name if isinstance(site.node, Lambda) else site.owner
            if name not in (None, ANONYMOUS, "eval"):
                yield frame, str(name), place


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
