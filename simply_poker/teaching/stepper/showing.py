"""Takes an expression through its steps, and shows each."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from ...scheme.data.errors import counted
from ...scheme.data.values import Procedure
from ...scheme.declarations import builtin_of
from ...scheme.run.calls import call
from ...scheme.run.sites import source_of
from ...scheme.text.layout import Atom, Layout, Piece, piece_of
from ...scheme.text.printer import as_typed
from ...session.display import Page
from ...session.error_text import columns, printable
from ...session.state import session
from .call_graph import CallGraph
from .rules import Machine, Path, Task
from .terms import CannotSubstitute, Known, recipe_of
from .views import CallByCall, EveryStep
from .writing import TooLong, Unwritable, Writer

USUAL_LIMIT = 200
_LONG_RUN = 30
_MOST_UNWRITABLE = 2000
_MOST_HIDDEN = 10_000
_DEEPEST = 300
_COMMENT_COLUMN = 39


class Step(NamedTuple):
    expression: Piece | None
    """None if there is only something to be said."""
    reason: str = ""
    is_first: bool = False
    is_last: bool = False
    is_call_by_call: bool = False
    can_be_repeated: bool = False
    """Whether stepping the expression again would be the same, and would change nothing."""

    def lines(self, page: Page) -> list[str]:
        comment = f"; {printable(self.reason)}"
        if self.expression is None:
            return [comment]
        lead = "" if self.is_first else "= "
        layout = Layout(self.expression, page.width - 1, len(lead))
        before, marked, after = layout.parts
        marked = re.sub(r"\S.*", lambda line: page.paint(line[0], "mark"), marked)
        lines = (lead + before + marked + after).split("\n")
        used = columns((lead + layout.text).rpartition("\n")[2])
        if self.reason and (at := max(used + 2, _COMMENT_COLUMN)) + len(comment) < page.width:
            lines[-1] += " " * (at - used) + comment
        elif self.reason:
            lines.append(
                " " * max(2, min(_COMMENT_COLUMN, page.width - 1 - len(comment))) + comment
            )
        return lines


def show_steps(
    thunk: Procedure, limit: int | None, names: set[str] | None = None, is_at_hand: bool = True
) -> None:
    """With a set of names, even an empty one, it goes from call to call.

    The expression is at hand if it would mean the same at the prompt.
    """
    state = session()
    display, output = state.display, state.output
    screenful, shown, count = display.screenful(output), 0, 0
    if limit is None and screenful is None:
        limit = USUAL_LIMIT
    can_be_repeated = is_at_hand and CallGraph(state.environment).is_pure(thunk)
    for count, step in enumerate(_steps_of(thunk, names)):
        size = len(step.lines(display.page(output)))
        if screenful and shown and shown + size > screenful:
            output.flush()
            if not display.wants_more():
                break
            shown = 0
        step = step._replace(is_call_by_call=names is not None, can_be_repeated=can_be_repeated)
        display.figure(step, output)
        shown += size
        if count == limit and not step.is_last:
            call = "step EXPRESSION" if names is None else "step-calls EXPRESSION ..."
            advice = f"To see more, use ({call} {max(2 * count, USUAL_LIMIT)})."
            display.figure(Step(None, f"Stopped after {counted(count, 'step')}. {advice}"), output)
            break
    if names is None and count >= _LONG_RUN:
        display.remark("; For fewer steps, from one call to the next, use step-calls.", output)
    elif names is not None and count == 1 and is_at_hand:
        display.remark("; To see more steps, give this call to step.", output)


def _steps_of(thunk: Procedure, names: set[str] | None) -> Iterator[Step]:
    """Each is worked out only when it is asked for."""
    environment = session().environment
    try:
        recipe = recipe_of(thunk, environment)
    except CannotSubstitute as why:
        yield from _as_one_step(thunk, f"this is one step: it {why}")
        return
    graph = CallGraph(environment)
    view = EveryStep() if names is None else CallByCall(graph, names, recipe.body)
    machine = Machine(recipe, environment, view.opens)
    narrator, hidden = _Narrator(machine, graph), 0
    try:
        while (path := machine.next_part()) is not None:
            if view.shows(machine, path) or narrator.is_at_start:
                yield from narrator.tell(path)
                hidden = 0
            elif (hidden := hidden + 1) == _MOST_HIDDEN or len(path) > _DEEPEST:
                raise TooLong(f"Stopped after {counted(hidden, 'step')} with no call to show.")
            machine.step(path)
            narrator.note(machine.reason if view.gives_reasons else "", machine.caveat)
        yield from narrator.tell(None)
    except TooLong as why:
        yield Step(None, str(why), is_last=True)


class _Narrator:
    """Writes the expression as it stands, with the notes that have gathered since it last did."""

    def __init__(self, machine: Machine, graph: CallGraph) -> None:
        self._machine, self._graph = machine, graph
        self.is_at_start = True
        self._notes: list[str] = []
        self._before, self._unwritable, self._was_cut = "", 0, False

    def note(self, *notes: str) -> None:
        self._notes += [note for note in notes if note and note not in self._notes]

    def tell(self, path: Path | None) -> Iterator[Step]:
        machine, writer = self._machine, Writer(session())
        self.is_at_start = False
        try:
            expression: Piece | None = writer.whole(machine.tasks, path)
            self._unwritable = 0
        except Unwritable as what:
            expression = _last_resort(machine, path is None)
            self._unwritable += 1
            if self._unwritable == 1 and not expression:
                yield Step(None, f"Some steps are left out, since they hold {what}.")
            if self._unwritable > _MOST_UNWRITABLE:
                raise TooLong("Stopped, since too many steps in a row were left out.") from None
        if writer.is_cut and not self._was_cut:
            self._was_cut = True
            self.note("a long value is cut short")
        text = Layout(expression, sys.maxsize, 0).text if expression else self._before
        # A step may read like the last, since `(list car)` is also how its value is written.
        # It is skipped, unless it is a procedure that has called itself in just the same way.
        called = None if path is None else machine.procedure_called_at(path)
        is_own_call = callable(called) and not builtin_of(called)
        if expression and (text != self._before or self._notes or is_own_call):
            if self._before and writer.has_data and self._may_change_data(path):
                self.note("the data here may be shared, and changed")
            yield Step(expression, "; ".join(self._notes), not self._before, path is None)
        self._before, self._notes = text, []

    def _may_change_data(self, path: Path | None) -> bool:
        tasks = () if path is None else self._machine.tasks
        return any(self._graph.may_change_data(task.term) for task in tasks)


def _last_resort(machine: Machine, is_last: bool) -> Piece | None:
    known = machine.known(machine.tasks[0].term) if is_last else None
    return Atom(as_typed(known.value)) if known else None


def _as_one_step(thunk: Procedure, reason: str) -> Iterator[Step]:
    source = source_of(thunk)
    assert source
    yield Step(piece_of(source.forms[0].value, session().environment.indented_forms), is_first=True)
    value = call(thunk)
    try:
        result = Writer(session()).whole([Task(Known(value))], None)
    except (Unwritable, TooLong):
        result = Atom(as_typed(value))
    yield Step(result, reason, is_last=True)
