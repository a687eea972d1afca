"""Turns whatever stopped a program into a SchemeError with a cause, a place and its callers.

Running code keeps no records for this. It is all worked out afterwards, from the traceback.
"""

import sys
from collections import Counter, deque
from collections.abc import Iterator
from types import TracebackType
from typing import NamedTuple, cast

from ..data.errors import Caller, Complaint, InternalError, Place, SchemeError, counted
from ..data.signatures import parameters_of
from ..data.values import Procedure, Value
from ..declarations import builtin_of
from ..expand.core import Call, Constant, Global, Lambda, Local
from ..run.calls import call_made_by, settle
from ..run.environment import Environment
from ..run.room import frames
from ..run.sites import Site, site_of, unit_of
from ..text.printer import brief, describe
from ..text.syntax import Syntax
from . import hints

# Of a very long traceback, only this many frames from each end are looked at.
_OUTERMOST, _INNERMOST = 200, 20_000
_CALL_WIDTH = 50

# Python 3.11 raises SystemError when there is no memory for another frame.
EXHAUSTION = (RecursionError, MemoryError, SystemError)


class _Step(NamedTuple):
    """A frame that was making a call or fetching a variable."""

    site: Site | None
    frame: TracebackType

    def parts(self) -> list[Value]:
        """The procedure that was being called, and its arguments."""
        frame = self.frame.tb_frame
        if made := call_made_by(frame):
            return list(made[1:])
        assert self.site and isinstance(self.site.node, Call)
        nodes, variables = [self.site.node.operator, *self.site.node.operands], frame.f_locals
        return [
            variables.get(key, frame.f_globals.get(key)) if key else cast(Constant, node).value
            for key, node in zip(self.site.holders, nodes, strict=True)
        ]


def diagnose(exception: Exception, environment: Environment) -> SchemeError:
    steps, complete = _steps(exception)
    sites = [step.site for step in steps if step.site and step.site.node.syntax.place]
    if isinstance(exception, EXHAUSTION):
        error = _exhausted(exception, sites)
        # Which call it was that went one too far is chance, so that is left out.
        while sites and error.place and sites[-1].node.syntax.place != error.place:
            sites.pop()
    else:
        error = _explain(exception, steps[-1] if steps else None, environment)
    if sites and error.place is None:
        error.place = sites[-1].node.syntax.place
    error.callers += _callers(sites, error, complete)
    return error.with_traceback(None)


def current_place() -> Place | None:
    """Where the innermost call that is being made was written."""
    for frame in frames(sys._getframe()):
        site = made[0] if (made := call_made_by(frame)) else site_of(frame)
        if site and (place := site.node.syntax.place):
            return cast(Place, place)
    return None


def _steps(exception: Exception) -> tuple[list[_Step], bool]:
    """The steps from the outermost in, and whether that is all of them."""
    walk = _walk(exception.__traceback__)
    outer = [frame for _, frame in zip(range(_OUTERMOST), walk, strict=False)]
    inner = deque(walk, maxlen=_INNERMOST)
    steps: list[_Step] = []
    for frame in (*outer, *inner):
        if made := call_made_by(frame.tb_frame):
            step = _Step(made[0], frame)
        elif site := _site_of(frame, exception):
            step = _Step(site, frame)
        else:
            continue
        if steps and _takes_over(step, steps[-1]):
            step = step._replace(site=step.site or steps[-1].site)
            steps.pop()
        if not (step.site and isinstance(step.site.node, Lambda)):
            steps.append(step)
    if steps and steps[-1].frame.tb_frame.f_code is settle.__code__:
        # The call that failed is in the procedure that the one before it went to.
        before = steps[-1].frame.tb_frame.f_locals.get("before")
        if before and before is not steps[-1].site:
            steps.insert(-1, _Step(before, steps[-1].frame))
    return steps, len(inner) < _INNERMOST


def _site_of(frame: TracebackType, exception: Exception) -> Site | None:
    unit, line = unit_of(frame.tb_frame.f_code), frame.tb_lineno or 0
    if unit and isinstance(exception, UnboundLocalError) and not frame.tb_next:
        # Python may fuse fetching a variable with the step before, and give that one's line.
        variable = next(v for key, v in unit.variables.items() if f"'{key}'" in str(exception))
        for site in filter(None, unit.sites[line:] + unit.sites):
            if isinstance(site.node, Local) and site.node.variable is variable:
                return site
    return unit.sites[line] if unit else None


def _takes_over(step: _Step, before: _Step) -> bool:
    """Whether two steps are one call, or one is a tail call that a fast path left on the stack."""
    if not before.site or before.frame.tb_next is not step.frame:
        return False
    if step.frame.tb_frame.f_code is settle.__code__:
        return step.site is before.site
    is_tail = before.site.is_tail and step.site is not None and step.site.is_tail
    return is_tail and step.frame.tb_next is not None and not builtin_of(step.parts()[0])


def _walk(traceback: TracebackType | None) -> Iterator[TracebackType]:
    while traceback:
        yield traceback
        traceback = traceback.tb_next


def _explain(exception: Exception, step: _Step | None, environment: Environment) -> SchemeError:
    site = step.site if step else None
    if isinstance(exception, SchemeError) and not isinstance(exception, Complaint):
        return exception
    if site and isinstance(exception, NameError):
        if isinstance(site.node, Global):
            return hints.unbound(site.node, site, environment)
        if isinstance(site.node, Local):
            return SchemeError(f"{site.node.variable.name} is used before its definition")
    if step and (site is None or isinstance(site.node, Call)):
        callee, *arguments = step.parts()
        count = len(arguments)
        call = cast(Call, site.node) if site else None
        if not callable(callee):
            message = f"expected a procedure after (, but found {describe(callee)}"
            return SchemeError(message, hint=call and hints.not_procedure(call, site, environment))
        name = _name_of(callee, call)
        if _is_from_a_rule(exception, step) and builtin_of(callee):
            try:
                callee(*arguments)
            except (SchemeError, OverflowError) as its_own:
                exception = its_own
        if isinstance(exception, Complaint):
            return SchemeError(f"{name} {exception.message}", exception.place, exception.hint)
        if isinstance(exception, OverflowError):
            return SchemeError(f"{name} got a number that is too big to be a decimal")
        if isinstance(exception, TypeError) and (error := wrong_count(name, callee, count)):
            return error
    error = InternalError(f"{type(exception).__name__}: {exception}")
    error.__cause__ = exception
    return error


def _is_from_a_rule(exception: Exception, step: _Step) -> bool:
    return isinstance(exception, AttributeError | IndexError) and not step.frame.tb_next


def _name_of(procedure: Procedure, call: Call | None) -> str:
    """A builtin with several names goes by the one that was used."""
    builtin = builtin_of(procedure)
    written = call.syntax.head if call else None
    names = builtin.names + builtin.other_names if builtin else []
    return written if written and written in names else procedure.__name__


def wrong_count(name: str, procedure: Procedure, count: int) -> SchemeError | None:
    """The error for calling a procedure with this many arguments, if it is one."""
    required, optional, rest = parameters_of(procedure)
    fewest, most = len(required), len(required) + len(optional)
    if fewest <= count and (rest or count <= most):
        return None
    if rest:
        wanted = "at least " + counted(fewest, "argument")
    elif optional:
        wanted = f"{fewest} {'or' if most == fewest + 1 else 'to'} {most} arguments"
    else:
        wanted = counted(fewest, "argument")
    return SchemeError(f"{name} expects {wanted}, but got {count}")


def _exhausted(exception: Exception, sites: list[Site]) -> SchemeError:
    hint = "Does it have a base case, and does each call get closer to it?"
    common = Counter(map(id, sites)).most_common(1)
    culprit = next((site for site in sites if id(site) == common[0][0] and common[0][1] > 9), None)
    place = culprit.node.syntax.place if culprit else None
    name = culprit.owner if culprit and culprit.owner else "the program"
    if not isinstance(exception, RecursionError):
        return SchemeError(f"{name} ran out of memory", place, hint if culprit else None)
    return SchemeError(f"{name} recursed too deeply", place, hint)


def _callers(sites: list[Site], error: SchemeError, complete: bool) -> list[Caller]:
    """The calls that led to the error, innermost first, with each one's repeats folded."""
    if sites and sites[-1].node.syntax.place == error.place:
        sites = sites[:-1]
    calls = {site.node.syntax.place: site.node.syntax for site in sites}
    counts = Counter(site.node.syntax.place for site in reversed(sites))
    return [
        Caller(_as_written(calls[place], place), place, times if complete or times < 100 else None)
        for place, times in counts.items()
        if place
    ]


def _as_written(call: Syntax, place: Place) -> str:
    """A call that a macro made is shown as the use of that macro."""
    if not call.items or call.items[0].place != place:
        return brief(call.value, _CALL_WIDTH)
    text = place.text[place.column - 1 :][: place.width].rstrip()
    return text if len(text) <= _CALL_WIDTH else text[: _CALL_WIDTH - 3] + "..."
