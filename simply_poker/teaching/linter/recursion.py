"""Recursion that cannot end."""

from collections.abc import Iterator

from ...scheme.data.errors import SchemeError
from ...scheme.data.graphs import walk
from ...scheme.declarations import Effect
from ...scheme.expand.core import Begin, Call, If, Lambda, Local, Node, parts_of
from .knowledge import Key, Knowledge, key_of


def check_recursion(known: Knowledge) -> Iterator[SchemeError]:
    for key, source in known.procedures.items():
        if not source.forms:
            continue
        name, effect = source.name, known.effect_of(key)
        call = _certain_call(source.body, key)
        # A loop that reads, or that can escape, may be meant to have no end of its own.
        if call and (effect is not Effect.ANY or not _only_loops(source.body, key)):
            message = f"{name} calls itself whatever its arguments are, so it never ends"
            yield SchemeError(message, call.syntax.place, "It needs a base case that comes first.")
        elif effect is Effect.NONE:
            for call in _own_calls(source.body, key):
                given = [
                    each.variable if isinstance(each, Local) else None for each in call.operands
                ]
                if given == source.parameters and not source.rest:
                    message = f"{name} calls itself with the same arguments, so it never ends"
                    hint = "Each call must get closer to the base case."
                    yield SchemeError(message, call.syntax.place, hint)


def _certain_call(node: Node, key: Key) -> Call | None:
    """A call of the procedure, if one is reached on every path."""
    if isinstance(node, If):
        then = _certain_call(node.then, key)
        return _certain_call(node.test, key) or (
            then and _certain_call(node.otherwise, key) and then
        )
    if isinstance(node, Call) and key_of(node.operator) == key:
        return node
    for part in _parts_run(node):
        if call := _certain_call(part, key):
            return call
    return None


def _parts_run(node: Node) -> list[Node]:
    """What is inside a lambda may never be run."""
    return [] if isinstance(node, Lambda) else parts_of(node)


def _last_parts(node: Node) -> list[Node]:
    if isinstance(node, If):
        return [node.then, node.otherwise]
    return [node.last] if isinstance(node, Begin) else []


def _own_calls(body: Node, key: Key) -> list[Call]:
    calls = (node for node in walk(body, _parts_run) if isinstance(node, Call))
    return [call for call in calls if key_of(call.operator) == key]


def _only_loops(body: Node, key: Key) -> bool:
    """Whether each call of the procedure is the last thing that it does."""
    return {*map(id, _own_calls(body, key))} <= {*map(id, walk(body, _last_parts))}
