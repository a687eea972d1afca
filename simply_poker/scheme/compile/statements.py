"""Collects the statements of one Python function, and what is known as each of them runs."""

import ast
from collections.abc import Callable

from ..declarations import Inline
from . import python_syntax as py


class Writer:
    def __init__(self, intact_test: ast.expr) -> None:
        self.intact_test = intact_test
        self.block: list[ast.stmt] = []
        self.temporaries = 0
        """How many are in use. They are freed in the opposite order, by lowering this."""
        self.types: dict[str, type | None] = {}
        """What the variables hold here if the unit is intact, as it is wherever this is used."""
        self.known_intact = False
        """Whether the unit is sure to be intact here, so that the test can be left out."""

    def emit(self, *statements: ast.stmt) -> None:
        self.block += map(py.at, statements)

    def nested(self, write: Callable[[], object]) -> list[ast.stmt]:
        """The statements of an inner block. The types that it learns stay inside it."""
        outer = self.block, self.types, self.temporaries
        self.block, self.types = [], dict(self.types)
        write()
        block = self.block
        self.block, self.types, self.temporaries = outer
        return block

    def type_of(self, value: ast.expr) -> type | None:
        if isinstance(value, ast.Constant):
            return type(value.value)
        if isinstance(value, ast.Name):
            return self.types.get(value.id)
        if isinstance(value, ast.IfExp) and value.test is self.intact_test:
            return self.type_of(value.body)
        return int if isinstance(value, ast.BinOp) else None

    def temporary(self, kind: type | None = None) -> str:
        self.temporaries += 1
        key = f"t{self.temporaries}"
        self.types[key] = kind
        return key

    def hold(self, value: ast.expr) -> ast.Name:
        """Put a value in a temporary."""
        key = self.temporary(self.type_of(value))
        if not (isinstance(value, ast.Name) and value.id == key):
            self.emit(py.assign(key, value))
        return py.name(key)

    def if_intact(self, fast: ast.expr, general: ast.expr) -> ast.expr:
        return fast if self.known_intact else py.choice([self.intact_test], fast, general)

    def inline(self, cases: list[Inline], arguments: list[ast.expr], call: ast.expr) -> ast.expr:
        """An expression that tries a builtin's cases in turn, and otherwise makes the call."""
        for case in reversed(cases):
            call = self._case(case, arguments, call)
        if cases and cases[0].only and isinstance(arguments[0], ast.Name):
            self.types[arguments[0].id] = cases[0].types[0]
        return call

    def _case(self, case: Inline, arguments: list[ast.expr], otherwise: ast.expr) -> ast.expr:
        tests, values = [], {}
        for letter, kind, argument in zip("ab", case.types, arguments, strict=False):
            known = self.type_of(argument)
            if kind is object:
                # Python warns of `is` beside a literal.
                argument = self.hold(argument) if isinstance(argument, ast.Constant) else argument
            elif known is None:
                tests.append(py.has_type(argument, kind))
            elif known is not kind:
                return otherwise
            values[letter] = argument
        if case.when:
            tests.append(py.fill(case.when, values))
        return py.choice(tests, py.fill(case.python, values), otherwise)
