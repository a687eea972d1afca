"""Which steps are shown: every one, or only those that go from call to call."""

from typing import NamedTuple

from ...scheme.data.procedures import untraced
from ...scheme.data.values import Procedure, Value
from ...scheme.declarations import builtin_of
from ..own_procedures import inner_names
from .call_graph import CallGraph
from .rules import Machine, Path, part_at
from .terms import Form, Known, Term


class EveryStep:
    gives_reasons = True

    def opens(self, call: list[Known]) -> bool:
        """Whether to look inside this call. If not, it is one step."""
        return True

    def shows(self, machine: Machine, path: Path) -> bool:
        """Whether to show the expression as it stands. The part at this path changes next."""
        return True


class _OpenCall(NamedTuple):
    """Where a call is. New tasks go in front, so a task is known by its distance from the end."""

    task: int
    path: Path

    def holds(self, other: "_OpenCall") -> bool:
        is_inside = other.path[: len(self.path)] == self.path
        return other.task > self.task or (other.task == self.task and is_inside)

    def term_in(self, machine: Machine) -> Term:
        return part_at(machine.tasks[-self.task].term, self.path)


class CallByCall(EveryStep):
    """Shows the expression as each chosen procedure is about to be called, and as it returns."""

    gives_reasons = False

    def __init__(self, graph: CallGraph, names: set[str], body: tuple[Term, ...]) -> None:
        """With no names, it chooses those that the body calls, and any that are recursive."""
        self._graph, self._names = graph, names
        operators = [operator for term in body for operator in _operators_in(term)]
        self._outermost = self._own_in(operators) or self._own_in([*body])
        self._open: list[_OpenCall] = []
        """These are the calls that have been shown, and have not returned."""
        self._is_just_opened = False

    def opens(self, call: list[Known]) -> bool:
        reached = self._graph.reachable_from(*call)
        return any(self._is_chosen(each) or self._has_chosen_helper(each) for each in reached)

    def shows(self, machine: Machine, path: Path) -> bool:
        here, has_returned = _OpenCall(len(machine.tasks), path), False
        while self._open and not self._open[-1].holds(here):
            self._open.pop()
            has_returned = True
        if self._is_chosen(machine.procedure_called_at(path)):
            if self._open[-1:] != [here]:
                self._open.append(here)
            self._is_just_opened = True
            return True
        if not (has_returned or self._is_just_opened):
            return False
        # If another call is coming, the expression will be shown then.
        body = self._open[-1].term_in(machine) if self._open else machine.tasks[0].term
        is_call_coming = any(map(self._is_chosen, self._graph.reachable_from(body)))
        is_plain_call = isinstance(body, Form) and body.keyword is None
        is_shown = not is_call_coming and (has_returned or is_plain_call)
        self._is_just_opened &= not (is_shown or has_returned)
        return is_shown

    def _is_chosen(self, value: Value) -> bool:
        if not callable(procedure := untraced(value)) or builtin_of(procedure):
            return False
        if self._names:
            return procedure.__name__ in self._names
        return procedure in self._outermost or self._graph.is_recursive(procedure)

    def _has_chosen_helper(self, procedure: Procedure) -> bool:
        """A helper inside it does not exist until it is called, so it may yet prove recursive."""
        helpers = inner_names(procedure)
        return not helpers.isdisjoint(self._names) if self._names else bool(helpers)

    def _own_in(self, terms: list[Term]) -> set[Procedure]:
        found = (each for term in terms for each in self._graph.procedures_in(term))
        return {each for each in found if not builtin_of(each)}


def _operators_in(term: Term) -> list[Term]:
    if not isinstance(term, Form):
        return []
    inside = [operator for part in term.parts for operator in _operators_in(part)]
    is_named = term.keyword is None and term.parts and not isinstance(term.parts[0], Form)
    return [term.parts[0], *inside] if is_named else inside
