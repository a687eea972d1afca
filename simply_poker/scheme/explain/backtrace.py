"""Reads a traceback as the Scheme calls that were being made."""

from collections import deque
from collections.abc import Iterator
from types import TracebackType
from typing import NamedTuple, cast

from ..data.errors import Place
from ..data.values import Value
from ..declarations import builtin_of
from ..expand.core import Call, Constant, Lambda, Local
from ..run.calls import call_made_by, trampoline
from ..run.sites import Site, unit_of

# Of a very long traceback, only this many frames from each end are looked at.
_OUTERMOST, _INNERMOST = 200, 20_000


class Activation(NamedTuple):
    """A frame that was making a call or fetching a variable."""

    site: Site | None
    frame: TracebackType
    is_past: bool = False
    """Whether it was a tail call, whose frame has gone on to the next."""

    @property
    def place(self) -> Place | None:
        return self.site.node.syntax.place if self.site else None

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


def backtrace_of(exception: BaseException) -> tuple[list[Activation], bool]:
    """The activations from the outermost in, and whether that is all of them."""
    every = walk(exception.__traceback__)
    outer = [frame for _, frame in zip(range(_OUTERMOST), every, strict=False)]
    inner = deque(every, maxlen=_INNERMOST)
    backtrace: list[Activation] = []
    for frame in (*outer, *inner):
        if made := call_made_by(frame.tb_frame):
            activation = Activation(made[0], frame)
        elif site := _site_of(frame, exception):
            activation = Activation(site, frame)
        else:
            continue
        if backtrace and _takes_over(activation, backtrace[-1]):
            activation = activation._replace(site=activation.site or backtrace[-1].site)
            backtrace.pop()
        if not (activation.site and isinstance(activation.site.node, Lambda)):
            backtrace.append(activation)
    if backtrace and backtrace[-1].frame.tb_frame.f_code is trampoline.__code__:
        # The call that failed is in the procedure that the one before it went to.
        before = backtrace[-1].frame.tb_frame.f_locals.get("before")
        if before and before is not backtrace[-1].site:
            backtrace.insert(-1, Activation(before, backtrace[-1].frame, is_past=True))
    return backtrace, len(inner) < _INNERMOST


def _site_of(frame: TracebackType, exception: BaseException) -> Site | None:
    unit, line = unit_of(frame.tb_frame.f_code), frame.tb_lineno or 0
    if unit and isinstance(exception, UnboundLocalError) and not frame.tb_next:
        # Python may fuse fetching a variable with the instruction before, and give that one's line.
        variable = next(v for key, v in unit.variables.items() if f"'{key}'" in str(exception))
        for site in filter(None, unit.sites[line:] + unit.sites):
            if isinstance(site.node, Local) and site.node.variable is variable:
                return site
    return unit.sites[line] if unit else None


def _takes_over(activation: Activation, before: Activation) -> bool:
    """Whether these are one call, or one is a tail call that a fast path left on the stack."""
    if not before.site or before.frame.tb_next is not activation.frame:
        return False
    if activation.frame.tb_frame.f_code is trampoline.__code__:
        return activation.site is before.site
    is_tail = before.site.is_tail and activation.site is not None and activation.site.is_tail
    return (
        is_tail and activation.frame.tb_next is not None and not builtin_of(activation.parts()[0])
    )


def walk(traceback: TracebackType | None) -> Iterator[TracebackType]:
    while traceback:
        yield traceback
        traceback = traceback.tb_next
