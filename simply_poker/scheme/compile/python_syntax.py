"""Short ways to build the few kinds of Python syntax that the compiler needs."""

import ast
from functools import cache, lru_cache
from typing import Any, TypeVar

Located = TypeVar("Located", bound=ast.expr | ast.stmt | ast.arg)
Block = list[ast.stmt]

_LOAD, _STORE = ast.Load(), ast.Store()

FUNCTION_MARK = "λ"
"""This keeps the names of functions apart from those of variables."""


def at(node: Located, line: int = 1) -> Located:
    node.lineno, node.col_offset = line, 0
    return node


@lru_cache(maxsize=512)  # Python's compiler only reads a node, so one can be shared.
def name(identifier: str, line: int = 1) -> ast.Name:
    return at(ast.Name(identifier, _LOAD), line)


def literal(value: bool | int | float | str | bytes | None) -> ast.expr:
    return at(ast.Constant(value))


def attribute(owner: ast.expr, field: str) -> ast.expr:
    return at(ast.Attribute(owner, field, _LOAD))


def tuple_of(items: list[ast.expr]) -> ast.expr:
    return at(ast.Tuple(items, _LOAD))


def call(function: ast.expr, *arguments: ast.expr, line: int = 1) -> ast.expr:
    if isinstance(function, ast.Attribute):
        at(function, line)  # Python gives the call this line.
    return at(ast.Call(function, list(arguments), []), line)


def has_type(value: ast.expr, types: frozenset[type]) -> ast.expr:
    # `__class__` is the quicker where the type rarely varies, as it is where a number is wanted.
    actual = attribute(value, "__class__") if types <= {int, float} else call(name("type"), value)
    names = sorted((kind.__name__ for kind in types), reverse=True)  # int comes before float.
    tests: list[ast.expr] = [at(ast.Compare(actual, [ast.Is()], [name(each)])) for each in names]
    return any_of(tests)


def any_of(tests: list[ast.expr]) -> ast.expr:
    return tests[0] if len(tests) == 1 else at(ast.BoolOp(ast.Or(), tests))


def all_of(tests: list[ast.expr]) -> ast.expr:
    return tests[0] if len(tests) == 1 else at(ast.BoolOp(ast.And(), tests))


def truth(value: ast.expr) -> ast.expr:
    """Write the Python test of whether a Scheme value is anything but #f."""
    if isinstance(value, ast.Compare | ast.BoolOp):  # A rule's `and` and `or` join only tests.
        return value
    if isinstance(value, ast.Constant):
        return literal(value.value is not False)
    if isinstance(value, ast.IfExp):
        return at(ast.IfExp(value.test, truth(value.body), truth(value.orelse)))
    return at(ast.Compare(_unfolded(value), [ast.IsNot()], [literal(False)]))


def _unfolded(value: ast.expr) -> ast.expr:
    """Python warns of `is` beside a literal, or beside arithmetic that it can fold into one."""
    is_literal = isinstance(value, ast.Constant) and not isinstance(value.value, bool | None)
    if is_literal or isinstance(value, ast.BinOp | ast.UnaryOp):
        return at(ast.NamedExpr(at(ast.Name("_", _STORE)), value))
    return value


def negation(test: ast.expr) -> ast.expr:
    return at(ast.UnaryOp(ast.Not(), test))


def assign(identifier: str, value: ast.expr) -> ast.stmt:
    return at(ast.Assign([at(ast.Name(identifier, _STORE))], value))


def assign_all(values: dict[str, ast.expr]) -> Block:
    """Assign them all at once, or one by one if no value is among the variables assigned."""
    if not any(getattr(value, "id", None) in values for value in values.values()):
        return [assign(identifier, value) for identifier, value in values.items()]
    targets: list[ast.expr] = [at(ast.Name(identifier, _STORE)) for identifier in values]
    return [at(ast.Assign([at(ast.Tuple(targets, _STORE))], tuple_of(list(values.values()))))]


def if_(test: ast.expr, then: Block, otherwise: Block | None = None) -> ast.stmt:
    return at(ast.If(test, then or [at(ast.Pass())], otherwise or []))


def forever(body: Block) -> ast.stmt:
    return at(ast.While(literal(True), body, []))


def function(
    title: str, names: list[str], rest: str | None, body: Block, line: int = 1
) -> ast.stmt:
    parameters = [at(ast.arg(each)) for each in names]
    signature = ast.arguments(parameters, [], at(ast.arg(rest)) if rest else None, [], [], None, [])
    return at(ast.FunctionDef(FUNCTION_MARK + title, signature, body, []), line)


def function_name(title: str) -> ast.expr:
    return name(FUNCTION_MARK + title)


def ending_in_expression(block: Block, result: str) -> tuple[Block, ast.expr]:
    """Split statements that set a variable into those that must stay, and its value.

    t2 = f(a); t1 = t2.car   becomes   t2 = f(a)   and the expression   t2.car
    """
    match block[-1]:
        case ast.Assign([ast.Name(target)], value) if target == result:
            return block[:-1], value
        case ast.If(test, [_] as then, [_] as otherwise):
            then_steps, then_value = ending_in_expression(then, result)
            other_steps, other_value = ending_in_expression(otherwise, result)
            if not then_steps and not other_steps:
                return block[:-1], at(ast.IfExp(test, then_value, other_value))
    return block, name(result)


def fill(template: str, values: dict[str, ast.expr], line: int) -> tuple[Block, ast.expr]:
    """Give a rule's statements and its last expression, with these in place of their names."""
    *statements, last = [_filled(each, values, line) for each in _parse(template)]
    return statements, last.value


@cache
def _parse(template: str) -> Block:
    return ast.parse(template).body


def _filled(old: Any, values: dict[str, ast.expr], line: int) -> Any:
    kind = type(old)
    if kind is ast.Name:
        new = values.get(old.id, old)
        return at(ast.Name(new.id, old.ctx), line) if type(new) is ast.Name else new
    if kind is list:
        return [_filled(each, values, line) for each in old]
    if kind is ast.Constant or not hasattr(old, "lineno"):
        return old
    copy = kind(*[_filled(getattr(old, field), values, line) for field in old._fields])
    if kind is ast.Compare and type(copy.ops[0]) in (ast.Is, ast.IsNot):
        copy.left, copy.comparators = _unfolded(copy.left), [_unfolded(copy.comparators[0])]
    return at(copy, line)
