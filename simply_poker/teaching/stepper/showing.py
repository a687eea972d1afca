"""Takes an expression through its steps, and shows each."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from ...scheme.data.errors import counted
from ...scheme.data.values import Procedure
from ...scheme.run.calls import call
from ...scheme.run.sites import source_of
from ...scheme.text.layout import Atom, Layout, Piece, piece_of
from ...scheme.text.printer import as_typed
from ...session.display import Page
from ...session.error_text import columns, printable
from ...session.state import session
from .rules import Machine, Task
from .terms import Beyond, Known, recipe_of
from .writing import TooLong, Unwritable, Writer

USUAL_LIMIT = 200
_MOST_UNWRITABLE = 2000
_COMMENT_COLUMN = 39


class Step(NamedTuple):
    expression: Piece | None
    """None if there is only something to be said."""
    reason: str = ""
    is_first: bool = False
    is_last: bool = False

    def lines(self, page: Page) -> list[str]:
        comment = f"; {printable(self.reason)}"
        if self.expression is None:
            return [comment]
        lead = "" if self.is_first else "= "
        layout = Layout(self.expression, page.width - 1, len(lead))
        (start, end), text = layout.mark, layout.text
        marked = re.sub(r"\S.*", lambda line: page.paint(line[0], "mark"), text[start:end])
        lines = (lead + text[:start] + marked + text[end:]).split("\n")
        used = columns((lead + text).rpartition("\n")[2])
        if self.reason and (at := max(used + 2, _COMMENT_COLUMN)) + len(comment) < page.width:
            lines[-1] += " " * (at - used) + comment
        elif self.reason:
            lines.append(
                " " * max(2, min(_COMMENT_COLUMN, page.width - 1 - len(comment))) + comment
            )
        return lines


def show_steps(thunk: Procedure, limit: int | None) -> None:
    state = session()
    display, output = state.display, state.output
    screenful, shown = display.screenful(output), 0
    if limit is None and screenful is None:
        limit = USUAL_LIMIT
    for count, step in enumerate(steps_of(thunk)):
        size = len(step.lines(display.page(output)))
        if screenful and shown and shown + size > screenful:
            output.flush()
            if not display.wants_more():
                return
            shown = 0
        display.figure(step, output)
        shown += size
        if count == limit and not step.is_last:
            advice = f"To see more, use (step EXPRESSION {max(2 * count, USUAL_LIMIT)})."
            display.figure(Step(None, f"Stopped after {counted(count, 'step')}. {advice}"), output)
            return


def steps_of(thunk: Procedure) -> Iterator[Step]:
    """Each is worked out only when it is asked for."""
    environment, upper = session().environment, session().upper
    try:
        machine = Machine(recipe_of(thunk, environment), environment)
    except Beyond as why:
        yield from _as_one_step(thunk, f"this is one step: it {why}")
        return
    before, unwritable, was_cut = "", 0, False
    while True:
        path, writer, notes = machine.next_part(), Writer(environment, upper), [machine.reason]
        try:
            expression: Piece | None = writer.whole(machine.tasks, path)
        except TooLong:
            yield Step(None, "The steps have grown too long to show.", is_last=True)
            return
        except Unwritable as what:
            expression, unwritable = _last_resort(machine, path is None), unwritable + 1
            if unwritable == 1 and not expression:
                yield Step(None, f"Some steps are left out, since they hold {what}.")
            if unwritable > _MOST_UNWRITABLE:
                yield Step(None, "Stopped, since there are too many of those.", is_last=True)
                return
        else:
            unwritable = 0
        if writer.is_cut and not was_cut:
            was_cut, notes = True, [*notes, "a long value is cut short"]
        text = Layout(expression, sys.maxsize, 0).text if expression else before
        if expression and (text != before or any(notes)):  # A list of procedures is its own value.
            yield Step(expression, "; ".join(filter(None, notes)), not before, path is None)
        before = text
        if path is None:
            return
        machine.step(path)


def _last_resort(machine: Machine, is_last: bool) -> Piece | None:
    known = machine.known(machine.tasks[0].term) if is_last else None
    return Atom(as_typed(known.value)) if known else None


def _as_one_step(thunk: Procedure, reason: str) -> Iterator[Step]:
    source = source_of(thunk)
    assert source
    yield Step(piece_of(source.forms[0].value, session().environment.indented_forms), is_first=True)
    value = call(thunk)
    try:
        result = Writer(session().environment, session().upper).whole([Task(Known(value))], None)
    except (Unwritable, TooLong):
        result = Atom(as_typed(value))
    yield Step(result, reason, is_last=True)
