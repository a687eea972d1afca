"""The names of a learner's own procedures, for `step-calls` and `show-calls` to choose by."""

from ..scheme.data.errors import SchemeError
from ..scheme.data.procedures import ANONYMOUS, untraced
from ..scheme.data.values import Procedure, Value
from ..scheme.expand.core import Lambda, nodes_in
from ..scheme.run.environment import Environment
from ..scheme.run.sites import source_of
from ..scheme.text.misspellings import did_you_mean


def inner_names(value: Value) -> set[str]:
    """Give the names of the helpers that are defined inside a procedure."""
    source = source_of(untraced(value))
    inner = [node for node in nodes_in(source.body) if isinstance(node, Lambda)] if source else []
    return {node.name for node in inner if node.forms} - {ANONYMOUS}


def chosen_names(names: list[str], thunk: Procedure, environment: Environment) -> set[str]:
    """Check the names, and give those that the procedures themselves go by."""
    if not names:
        return set()
    goes_by = {name: name for name in inner_names(thunk)}
    for name in environment:
        source = source_of(untraced(environment.get(name)))
        if source and not environment.is_built_in(name):
            goes_by |= {inner: inner for inner in inner_names(environment.get(name))}
            goes_by[name] = source.name
    for name in (name for name in names if name not in goes_by):
        message = f"{name[:60]} is not the name of a procedure of your own"
        raise SchemeError(message, hint=did_you_mean(name, goes_by))
    return {goes_by[name] for name in names}
