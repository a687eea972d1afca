"""The core forms: all that is left of a program once it is expanded. Each keeps its source."""

from collections.abc import Collection
from typing import NamedTuple, TypeAlias

from ..data.values import Value
from ..text.syntax import Syntax

NOWHERE = Syntax(None)


class Variable:
    """A local variable. Each binding has its own, so no later stage needs scopes."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name


class Constant(NamedTuple):
    value: Value
    syntax: Syntax = NOWHERE


class Local(NamedTuple):
    variable: Variable
    syntax: Syntax


class Global(NamedTuple):
    name: str
    syntax: Syntax
    scope: Collection[str]
    """The local names that it could have been meant for."""
    is_sibling: bool
    """Whether it is in one value of a `let` that gives this name to an earlier one."""


class SetLocal(NamedTuple):
    variable: Variable
    value: "Node"
    syntax: Syntax
    first: bool = True
    """Whether this gives the variable its first value, as `let` does, or is a `set!`."""


class SetGlobal(NamedTuple):
    name: str
    value: "Node"
    syntax: Syntax
    first: bool = True
    """Whether this is a definition, which is expected to last, or a `set!`."""


class If(NamedTuple):
    test: "Node"
    then: "Node"
    otherwise: "Node"
    syntax: Syntax


class Lambda(NamedTuple):
    name: str
    parameters: list[Variable]
    rest: Variable | None
    body: "Node"
    syntax: Syntax


class Begin(NamedTuple):
    steps: list["Node"]
    last: "Node"
    syntax: Syntax


class Call(NamedTuple):
    operator: "Node"
    operands: list["Node"]
    syntax: Syntax


Node: TypeAlias = Constant | Local | Global | SetLocal | SetGlobal | If | Lambda | Begin | Call

UNSPECIFIED = Constant(None)
ANONYMOUS = "lambda"
