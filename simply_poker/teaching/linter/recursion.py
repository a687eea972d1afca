"""Recursion that cannot end."""

from collections.abc import Iterator

from ...scheme.data.errors import SchemeError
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
    for part in () if isinstance(node, Lambda) else parts_of(node):
        if call := _certain_call(part, key):
            return call
    return None


def _own_calls(node: Node, key: Key) -> list[Call]:
    """Not those inside a lambda, which may never be run."""
    calls, unvisited = [], [node]
    while unvisited:
        if isinstance(node := unvisited.pop(), Call) and key_of(node.operator) == key:
            calls.append(node)
        unvisited += () if isinstance(node, Lambda) else parts_of(node)
    return calls


def _only_loops(body: Node, key: Key) -> bool:
    """Whether each call of the procedure is the last thing that it does."""
    last: set[int] = set()
    unvisited = [body]
    while unvisited:
        last.add(id(node := unvisited.pop()))
        if isinstance(node, If | Begin):
            unvisited += [node.then, node.otherwise] if isinstance(node, If) else [node.last]
    return all(id(call) in last for call in _own_calls(body, key))
