"""The calls that were waiting when an error came, with the values of their arguments."""

from contextlib import suppress
from itertools import groupby

from ..data.errors import Caller, Place
from ..data.procedures import untraced
from ..expand.core import Call
from ..expand.special_forms import SpecialForm
from ..run.sites import compiled_as, variables_in
from ..text.printer import as_typed, brief, call_text
from ..text.syntax import Syntax
from .backtrace import Activation

_FIRST, _LAST = 4, 5
"""How many of the outermost calls are shown, and of the innermost."""
_WIDTH = 60
_PASS_CALLS_ON = ("apply", "call-with-values")

_Waiting = tuple[Activation, Place]


def callers(backtrace: list[Activation], failed_at: Place | None, complete: bool) -> list[Caller]:
    """Innermost first."""
    calls = waiting_calls(backtrace)
    if calls and calls[-1][0].site and calls[-1][1] == failed_at:
        calls.pop()  # The message itself is about this one.
    if len(calls) <= _FIRST + _LAST + 1:
        shown = as_callers(calls)
        return _last_round(backtrace, shown) + shown
    gap = Caller(None, None, len(calls) - _FIRST - _LAST if complete else None)
    return [*as_callers(calls[-_LAST:]), gap, *as_callers(calls[:_FIRST])]


def waiting_calls(backtrace: list[Activation]) -> list[_Waiting]:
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


def as_callers(calls: list[_Waiting]) -> list[Caller]:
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
                name = None if syntax.head in _PASS_CALLS_ON else syntax.head
                return call_text(name or as_typed(procedure), arguments)
    return brief(syntax.value, _WIDTH)


def _last_round(backtrace: list[Activation], shown: list[Caller]) -> list[Caller]:
    """A procedure that calls itself last has no call waiting, but its parameters tell."""
    running = [each.frame for each in backtrace if each.place and not each.is_past]
    frame = running[-1] if running else None
    compiled = compiled_as(frame.f_code) if frame else None
    if not (frame and compiled and shown):
        return []
    node, values = compiled.source, variables_in(frame)
    are_known = all(each in values and not each.is_assigned for each in node.parameters)
    if node.rest or not node.forms or not are_known:
        return []
    text = call_text(node.name, [values[each] for each in node.parameters])
    is_different = text != shown[0].call and (shown[0].call or "").startswith(f"({node.name} ")
    return [Caller(text, None, 1)] if is_different else []
