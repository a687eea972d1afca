"""Reads a traceback as the Scheme calls that were being made."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import FrameType, TracebackType
from typing import NamedTuple

from ..data.errors import Place
from ..data.values import Value
from ..declarations import builtin_of
from ..expand.core import Lambda
from ..run.calls import call_made_by, is_trampoline
from ..run.sites import Site, line_of_missing_variable, operands_in, unit_of

# Of a very long traceback, only this many frames from each end are looked at.
_OUTERMOST, _INNERMOST = 200, 20_000


class Activation(NamedTuple):
    """A frame that was making a call or fetching a variable."""

    site: Site | None
    entry: TracebackType
    is_past: bool = False
    """A tail call is past once its frame has gone on to the next."""

    @property
    def frame(self) -> FrameType:
        return self.entry.tb_frame

    @property
    def place(self) -> Place | None:
        return self.site.node.syntax.place if self.site else None

    def parts(self) -> list[Value]:
        """The procedure that was being called, and its arguments."""
        if made := call_made_by(self.frame):
            return [made.procedure, *made.arguments]
        assert self.site
        return operands_in(self.frame, self.site)


def backtrace_of(exception: BaseException) -> tuple[list[Activation], bool]:
    """The activations from the outermost in, and whether that is all of them."""
    entries = walk(exception.__traceback__)
    outer = [*islice(entries, _OUTERMOST)]
    inner = deque(entries, maxlen=_INNERMOST)
    backtrace: list[Activation] = []
    for entry in (*outer, *inner):
        if made := call_made_by(entry.tb_frame):
            activation = Activation(made.site, entry)
        elif site := _site_of(entry, exception):
            activation = Activation(site, entry)
        else:
            continue
        if backtrace and _takes_over(activation, backtrace[-1]):
            replaced = backtrace.pop()
            activation = activation._replace(site=activation.site or replaced.site)
        if not (activation.site and isinstance(activation.site.node, Lambda)):
            backtrace.append(activation)
    # If a tail call itself has failed, the one before it tells how its procedure was reached.
    made = call_made_by(backtrace[-1].frame) if backtrace else None
    if made and made.came_from and made.came_from is not backtrace[-1].site:
        backtrace.insert(-1, Activation(made.came_from, backtrace[-1].entry, is_past=True))
    return backtrace, len(inner) < _INNERMOST


def first_place(activations: Iterable[Activation]) -> Place | None:
    return next((each.place for each in activations if each.place), None)


def _site_of(entry: TracebackType, exception: BaseException) -> Site | None:
    unit, line = unit_of(entry.tb_frame.f_code), entry.tb_lineno or 0
    if unit and isinstance(exception, UnboundLocalError) and not entry.tb_next:
        line = line_of_missing_variable(entry.tb_frame, entry.tb_lasti) or line
    return unit.sites[line] if unit else None


def _takes_over(activation: Activation, before: Activation) -> bool:
    """Whether these are one call, or one is a tail call that a fast path left on the stack."""
    if not before.site or before.entry.tb_next is not activation.entry:
        return False
    if is_trampoline(activation.frame):
        return activation.site is before.site
    is_tail = before.site.is_tail and activation.site is not None and activation.site.is_tail
    has_called = activation.entry.tb_next is not None
    return is_tail and has_called and not builtin_of(activation.parts()[0])


def walk(traceback: TracebackType | None) -> Iterator[TracebackType]:
    while traceback:
        yield traceback
        traceback = traceback.tb_next
