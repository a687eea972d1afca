"""Names that are defined nowhere, calls with the wrong number of arguments, and hidden builtins."""

from collections.abc import Iterator

from ...library.standard.control import is_procedure
from ...scheme.data.errors import SchemeError, UndefinedName
from ...scheme.data.procedures import ANONYMOUS, Parameters, parameters_of
from ...scheme.declarations import Builtin, Role, builtin_of
from ...scheme.expand.core import Call, Constant, Global, Lambda, Local, Node, parts_of
from ...scheme.expand.scopes import Variable
from ...scheme.explain import hints
from ...scheme.explain.diagnosis import wrong_count
from ...scheme.run.sites import Site, parameters_in
from ...scheme.text.printer import brief
from .knowledge import Knowledge, key_of

_MOST_GUESSES = 50
"""Only so many undefined names get a hint on spelling, since each hint searches all names."""
_MAKERS = ("word", "sentence", "se", "list")


def check_names(known: Knowledge) -> Iterator[SchemeError]:
    yield from _undefined(known)
    calls = [node for node in known.all_nodes() if isinstance(node, Call)]
    yield from filter(None, (_miscount(call, known) for call in calls))
    yield from _hidden_builtins(calls, known)


def _undefined(known: Knowledge) -> Iterator[SchemeError]:
    environment, guesses = known.environment, 0
    unvisited: list[tuple[Node, str | None, Call | None, Call | None]]
    unvisited = [(node, None, None, None) for node in reversed(known.nodes)]
    while unvisited and known.is_whole:
        node, owner, within, outer = unvisited.pop()
        if isinstance(node, Global) and node.name not in environment:
            if node.name in known.uncertain:
                continue
            error: SchemeError = UndefinedName(brief(node.syntax.value))
            if (guesses := guesses + 1) <= _MOST_GUESSES:
                error = hints.unbound(node, Site(node, owner, within, outer), environment)
            error.place = node.syntax.place
            yield error
        owner = node.name if isinstance(node, Lambda) else owner
        within, outer = (node, within) if isinstance(node, Call) else (None, None)
        unvisited += [(part, owner, within, outer) for part in reversed(parts_of(node))]


def _miscount(call: Call, known: Knowledge) -> SchemeError | None:
    parameters = parameters_for(call.operator, known)
    if parameters is None:
        return None
    name = call.syntax.head if not call.syntax.is_made else None
    error = wrong_count(name or ANONYMOUS, parameters, len(call.operands))
    # Until it is defined, the name still means the builtin.
    entry = known.environment.entries.get(getattr(call.operator, "name", ""))
    source = known.procedure(call.operator)
    if source and isinstance(entry, Builtin) and not entry.group.is_extra:
        is_early = _comes_before(call, source)
        if is_early and not wrong_count("", parameters_of(entry.procedure), len(call.operands)):
            return None
    if error:
        error.place = call.syntax.place
    return error


def _comes_before(call: Call, source: Lambda) -> bool:
    here, there = call.syntax.place, source.syntax.place
    return not here or not there or here.file != there.file or here[1:3] < there[1:3]


def parameters_for(operator: Node, known: Knowledge) -> Parameters | None:
    if source := known.procedure(operator):
        return parameters_in(source)
    return parameters_of(builtin) if (builtin := known.builtin(operator)) else None


def _hidden_builtins(calls: list[Call], known: Knowledge) -> Iterator[SchemeError]:
    """A variable with a builtin's name is called, and yet is known to hold data."""
    data: set[Variable] = set()
    asked: set[Variable] = set()
    called: list[Local] = []
    for call in calls:
        if source := known.procedure(call.operator):
            given = zip(source.parameters, call.operands, strict=False)
            data.update(variable for variable, operand in given if _is_literal(operand))
        builtin = builtin_of(known.builtin(call.operator))
        for index, operand in enumerate(call.operands):
            if builtin and isinstance(operand, Local):
                if (role := builtin.role_at(index)) is Role.PROCEDURE:
                    called.append(operand)
                elif role:
                    data.add(operand.variable)
                elif builtin.procedure is is_procedure:
                    asked.add(operand.variable)
        if isinstance(call.operator, Local):
            called.append(call.operator)
            variable = call.operator.variable
            if variable.name in _MAKERS and variable in map(key_of, call.operands):
                data.add(variable)
    for operator in called:
        if operator.variable in data and operator.variable not in asked:
            name = operator.variable.name
            entry = known.environment.entries.get(name)
            is_usual = isinstance(entry, Builtin) and not entry.group.is_extra
            if is_usual and not known.procedure(operator) and not operator.variable.is_assigned:
                message = f"here {name} is a parameter or local name, which hides the procedure"
                yield SchemeError(message, operator.syntax.place, "Rename it.")


def _is_literal(node: Node) -> bool:
    return isinstance(node, Constant) and node.value is not False and not callable(node.value)
