"""Calls that keep no hold on a stream that they are given.

A stream remembers each element that has been asked for. To walk a long one in constant memory,
nothing may be left pointing at its start: not a temporary variable, and not a pending tail call.
Only a call that is really given a stream is made this way, so other errors keep their arguments.

    walk(t1)                  becomes   walk((t1, t1 := None)[0])
    return (site, walk, t1)   becomes   return (site, call_releasing, walk, [t1], 1)

A recursion on `butlast` lets go of long lists in the same way, or it would hold every copy at once.
"""

import ast
from collections.abc import Iterable
from typing import NamedTuple

from ..declarations import builtin_of
from ..expand.core import Call, Global, Local, nodes_in, parts_of
from ..expand.scopes import Variable
from ..run.environment import Environment
from . import python_syntax as py
from .analysis import Body
from .python_syntax import Block


class Holders(NamedTuple):
    """What a function has, at one of its calls, that could keep the start of a stream."""

    temporaries: list[str]
    has_variables: bool
    test: str = "holds_stream"
    dead: tuple[str, ...] = ()
    """Nothing uses these variables after the call."""

    def among(self, operands: list[ast.expr]) -> list[ast.Name]:
        names = [operand for operand in operands if isinstance(operand, ast.Name)]
        return [name for name in names if name.id in self.temporaries]


def if_any(test: str, variables: list[ast.Name], then: Block, otherwise: Block) -> Block:
    tests = [py.call(py.name(test), variable) for variable in variables]
    return [py.if_(py.any_of(tests), then, otherwise)] if tests else otherwise


def tail_call(site: ast.expr, operator: ast.expr, operands: list[ast.expr]) -> ast.expr:
    box = py.at(ast.List(operands, ast.Load()))
    return py.tuple_of([site, py.name("call_releasing"), operator, box, py.literal(len(operands))])


def released(operand: ast.expr, temporaries: list[ast.Name]) -> ast.expr:
    """Write an expression that gives the operand's value, and empties its temporary variable."""
    if not isinstance(operand, ast.Name) or operand not in temporaries:
        return operand
    emptied = py.at(ast.NamedExpr(py.at(ast.Name(operand.id, ast.Store())), py.literal(None)))
    return py.at(ast.Subscript(py.tuple_of([operand, emptied]), py.literal(0), ast.Load()))


def forget(temporaries: Iterable[str]) -> Block:
    return [py.assign(each, py.literal(None)) for each in temporaries]


def copied_by(call: Call, environment: Environment) -> set[Variable]:
    """Give the variables of which a call is passed a copy, as it is of `s` in `(f (bl s))`."""
    copied = set()
    for node in (node for operand in call.operands for node in nodes_in(operand)):
        match node:
            case Call(Global(name), [Local(variable)]):
                builtin = builtin_of(environment.get(name))
                if builtin and builtin.makes_a_copy:
                    copied.add(variable)
    return copied


def needed_after(call: Call, waiting: list[Call | None], body: Body) -> set[Variable]:
    """The waiting calls have yet to use the variables that are their operands."""
    nodes = [*nodes_in(body.node.body)]
    end = [*map(id, nodes)].index(id(call)) + len([*nodes_in(call)])
    later = nodes[end:] + [part for each in (call, *waiting) if each for part in parts_of(each)]
    return {node.variable for node in later if isinstance(node, Local)}
