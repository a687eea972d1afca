"""Short ways to build the few kinds of Python syntax that the compiler needs."""

import ast
from functools import cache
from typing import TypeVar

Located = TypeVar("Located", bound=ast.expr | ast.stmt | ast.arg)
_LOAD, _STORE = ast.Load(), ast.Store()


def at(node: Located, line: int = 1) -> Located:
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def name(identifier: str, line: int = 1) -> ast.Name:
    return at(ast.Name(identifier, _LOAD), line)


def literal(value: bool | int | float | str | bytes | None) -> ast.expr:
    return at(ast.Constant(value))


def attribute(owner: ast.expr, field: str) -> ast.expr:
    return at(ast.Attribute(owner, field, _LOAD))


def tuple_of(items: list[ast.expr]) -> ast.expr:
    return at(ast.Tuple(items, _LOAD))


def call(function: ast.expr, *arguments: ast.expr, line: int = 1) -> ast.expr:
    return at(ast.Call(function, list(arguments), []), line)


def has_type(value: ast.expr, kind: type) -> ast.expr:
    # `__class__` is the quicker where the type rarely varies, as it is where a number is wanted.
    actual = attribute(value, "__class__") if kind is int else call(name("type"), value)
    return at(ast.Compare(actual, [ast.Is()], [name(kind.__name__)]))


def all_of(tests: list[ast.expr]) -> ast.expr:
    return tests[0] if len(tests) == 1 else at(ast.BoolOp(ast.And(), tests))


def choice(tests: list[ast.expr], then: ast.expr, otherwise: ast.expr) -> ast.expr:
    return at(ast.IfExp(all_of(tests), then, otherwise)) if tests else then


def truth(value: ast.expr) -> ast.expr:
    """A Python test for whether a Scheme value is anything but #f."""
    if isinstance(value, ast.Compare):
        return value
    if isinstance(value, ast.Constant | ast.BinOp):
        return literal(getattr(value, "value", True) is not False)
    if isinstance(value, ast.IfExp):
        return choice([value.test], truth(value.body), truth(value.orelse))
    return at(ast.Compare(value, [ast.IsNot()], [literal(False)]))


def negation(test: ast.expr) -> ast.expr:
    return at(ast.UnaryOp(ast.Not(), test))


def assign(identifier: str, value: ast.expr) -> ast.stmt:
    return at(ast.Assign([at(ast.Name(identifier, _STORE))], value))


def assign_all(values: dict[str, ast.expr]) -> ast.stmt:
    targets: list[ast.expr] = [at(ast.Name(identifier, _STORE)) for identifier in values]
    return at(ast.Assign([at(ast.Tuple(targets, _STORE))], tuple_of(list(values.values()))))


def if_(test: ast.expr, then: list[ast.stmt], otherwise: list[ast.stmt] | None = None) -> ast.stmt:
    return at(ast.If(test, then, otherwise or []))


def forever(body: list[ast.stmt]) -> ast.stmt:
    return at(ast.While(literal(True), body, []))


def function(identifier: str, names: list[str], rest: str | None, body: list[ast.stmt]) -> ast.stmt:
    parameters = [at(ast.arg(each)) for each in names]
    signature = ast.arguments(parameters, [], at(ast.arg(rest)) if rest else None, [], [], None, [])
    return at(ast.FunctionDef(identifier, signature, body, []))


def fill(template: str, values: dict[str, ast.expr]) -> ast.expr:
    """One of the library's Python expressions, with these expressions in place of its names."""
    return _copy(_parse(template), values)


@cache
def _parse(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def _copy(node: ast.expr, values: dict[str, ast.expr]) -> ast.expr:
    if isinstance(node, ast.Name):
        return values.get(node.id, node)
    copy = type(node).__new__(type(node))
    for field, old in ast.iter_fields(node):
        if isinstance(old, list):
            old = [_copy(each, values) if isinstance(each, ast.expr) else each for each in old]
        setattr(copy, field, _copy(old, values) if isinstance(old, ast.expr) else old)
    return at(copy)
