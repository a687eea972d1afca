"""Turns whatever stopped a program into a SchemeError with a cause, a place and its callers.

Running code keeps no records for this. It is all worked out afterwards, from the traceback.
"""

from collections import Counter, deque
from collections.abc import Iterator
from types import TracebackType
from typing import NamedTuple, cast

from ..data.errors import Caller, Complaint, InternalError, SchemeError, counted
from ..data.signatures import parameters_of
from ..data.values import Procedure, Value
from ..expand.core import Call, Global, Local
from ..run.calls import settle
from ..run.environment import Environment
from ..run.sites import Site, unit_of
from ..text.printer import brief, describe
from . import hints

# Of a very long traceback, only this many frames from each end are looked at.
_OUTERMOST, _INNERMOST = 200, 20_000

# Python 3.11 raises SystemError when there is no memory for another frame.
EXHAUSTION = (RecursionError, MemoryError, SystemError)


class _Step(NamedTuple):
    """A frame that was making a call or fetching a variable."""

    site: Site | None
    frame: TracebackType

    def callee(self) -> tuple[Value, int]:
        """What was being called, and with how many arguments."""
        frame = self.frame.tb_frame
        variables = frame.f_locals
        if frame.f_code is settle.__code__:
            return variables.get("procedure"), variables.get("size", 2) - 2
        assert self.site and isinstance(self.site.node, Call)
        key = self.site.operator
        return variables.get(key, frame.f_globals.get(key)), len(self.site.node.operands)


def diagnose(exception: Exception, environment: Environment) -> SchemeError:
    steps, complete = _steps(exception.__traceback__)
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


def _steps(traceback: TracebackType | None) -> tuple[list[_Step], bool]:
    """The steps from the outermost in, and whether that is all of them."""
    frames = _walk(traceback)
    outer = [frame for _, frame in zip(range(_OUTERMOST), frames, strict=False)]
    inner = deque(frames, maxlen=_INNERMOST)
    steps = []
    for frame in (*outer, *inner):
        code = frame.tb_frame.f_code
        if code is settle.__code__:
            variables = frame.tb_frame.f_locals
            if "procedure" in variables:
                steps.append(_Step(variables["site"], frame))
        elif (unit := unit_of(code)) and (site := unit.sites[frame.tb_lineno or 0]):
            steps.append(_Step(site, frame))
    # A fast path's way out passes its own site to `settle`, and that is one call, not two.
    return [
        step
        for step, after in zip(steps, [*steps[1:], None], strict=False)
        if not (after and after.site is step.site and _hands_over(step, after))
    ], len(inner) < _INNERMOST


def _hands_over(step: _Step, after: _Step) -> bool:
    return step.frame.tb_next is after.frame and after.frame.tb_frame.f_code is settle.__code__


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
        callee, count = step.callee()
        call = cast(Call, site.node) if site else None
        if not callable(callee):
            message = f"expected a procedure after (, but found {describe(callee)}"
            return SchemeError(message, hint=call and hints.not_procedure(call, site, environment))
        name = _name_of(callee, call, environment)
        if isinstance(exception, Complaint):
            return SchemeError(f"{name} {exception.message}", exception.place, exception.hint)
        if isinstance(exception, OverflowError):
            return SchemeError(f"{name} got a number that is too big to be a decimal")
        if isinstance(exception, TypeError) and (error := wrong_count(name, callee, count)):
            return error
    error = InternalError(f"{type(exception).__name__}: {exception}")
    error.__cause__ = exception
    return error


def _name_of(procedure: Procedure, call: Call | None, environment: Environment) -> str:
    """A builtin with several names goes by the one that was used."""
    builtin = environment.builtin(procedure)
    written = call.syntax.head if call else None
    return written if builtin and written and written in builtin.names else procedure.__name__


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
    counts = Counter(site.node.syntax for site in reversed(sites))
    return [
        Caller(brief(syntax.value, 50), syntax.place, times if complete or times < 100 else None)
        for syntax, times in counts.items()
        if syntax.place
    ]
