"""Calls that keep no hold on their arguments, for programs that have streams.

A stream remembers each element that has been asked for. To walk a long one in constant memory,
nothing may be left pointing at its start: not a temporary variable, and not a pending call.
"""

import ast

from . import python_syntax as py


def tail_call(site: ast.expr, operator: ast.expr, operands: list[ast.expr]) -> ast.expr:
    box = py.at(ast.List(operands, ast.Load()))
    return py.tuple_of([site, py.name("call_releasing"), operator, box, py.literal(len(operands))])


def taken(operand: ast.expr, temporaries: list[str]) -> ast.expr:
    """The operand's value, which is no longer kept in a temporary variable."""
    if not isinstance(operand, ast.Name) or operand.id not in temporaries:
        return operand
    emptied = py.at(ast.NamedExpr(py.at(ast.Name(operand.id, ast.Store())), py.literal(None)))
    return py.at(ast.Subscript(py.tuple_of([operand, emptied]), py.literal(0), ast.Load()))


def forget(temporaries: list[str]) -> list[ast.stmt]:
    return [py.assign(each, py.literal(None)) for each in temporaries]
