"""Turns whatever stopped a program into a SchemeError with a cause, a place and its callers.

Running code keeps no records for this. It is all worked out afterwards, from the traceback.
"""

from typing import cast

from ..data.errors import Complaint, InternalError, SchemeError, Stop, counted
from ..data.procedures import Parameters, parameters_of, title_of
from ..data.values import Procedure
from ..declarations import builtin_of
from ..expand.core import Call, Global, Local
from ..run.calls import call_made_by
from ..run.environment import Environment
from ..run.room import own_frames
from ..run.sites import site_of
from ..text.printer import describe
from ..text.syntax import Syntax
from . import hints, slips
from .backtrace import Activation, backtrace_of, first_place
from .callers import callers
from .runaways import runaway, stopped

# Python 3.11 raises SystemError when there is no memory for another frame.
EXHAUSTION = (RecursionError, MemoryError, SystemError)


def diagnose(exception: Exception | Stop, environment: Environment) -> SchemeError:
    backtrace, complete = backtrace_of(exception)
    if isinstance(exception, Stop):
        error = stopped(exception, backtrace, complete, environment)
    elif isinstance(exception, EXHAUSTION):
        error = runaway(exception, backtrace, environment.max_depth)
    else:
        error = _explain(exception, backtrace[-1] if backtrace else None, environment)
        error.place = error.place or first_place(reversed(backtrace))
        error.callers += callers(backtrace, error.place, complete)
    return error.with_traceback(None)


def current_call() -> Syntax | None:
    """Give the innermost call that is being made, of those that were written somewhere."""
    for frame in own_frames():
        site = made.site if (made := call_made_by(frame)) else site_of(frame)
        if site and site.node.syntax.place:
            return site.node.syntax
    return None


def _explain(
    exception: Exception, activation: Activation | None, environment: Environment
) -> SchemeError:
    site = activation.site if activation else None
    if isinstance(exception, SchemeError) and not isinstance(exception, Complaint):
        return exception
    if site and isinstance(exception, NameError):
        if isinstance(site.node, Global):
            return hints.unbound(site.node, site, environment)
        if isinstance(site.node, Local):
            return SchemeError(f"{site.node.variable.name} is used before its definition")
    if activation and (site is None or isinstance(site.node, Call)):
        callee, *arguments = activation.parts()
        count = len(arguments)
        call = cast(Call, site.node) if site else None
        if not callable(callee):
            message = f"expected a procedure after (, but found {describe(callee)}"
            return SchemeError(message, hint=call and slips.not_procedure(call, site, environment))
        name = _name_of(callee, call)
        if _is_from_a_rule(exception, activation) and builtin_of(callee):
            try:
                callee(*arguments)
            except (SchemeError, OverflowError) as its_own:
                exception = its_own
        if isinstance(exception, Complaint):
            hint = call and slips.wrong_argument(call, callee, arguments)
            return SchemeError(
                f"{name} {exception.message}", exception.place, hint or exception.hint
            )
        if isinstance(exception, OverflowError):
            return SchemeError(f"{name} got a number that is too big to be a decimal")
        if isinstance(exception, TypeError) and (
            error := wrong_count(name, parameters_of(callee), count)
        ):
            error.hint = call and slips.missing_parenthesis(call, callee, arguments)
            return error
    error = InternalError(f"{type(exception).__name__}: {exception}")
    error.__cause__ = exception
    return error


def _is_from_a_rule(exception: Exception, activation: Activation) -> bool:
    return isinstance(exception, AttributeError | IndexError) and not activation.entry.tb_next


def _name_of(procedure: Procedure, call: Call | None) -> str:
    """A builtin with several names goes by the one that was used."""
    builtin = builtin_of(procedure)
    written = call.syntax.head if call else None
    names = builtin.names if builtin else []
    return written if written and written in names else title_of(procedure)


def wrong_count(name: str, parameters: Parameters, count: int) -> SchemeError | None:
    """The error for calling a procedure with this many arguments, if it is one."""
    required, optional, rest = parameters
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
