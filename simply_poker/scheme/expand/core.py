"""The core forms: all that is left of a program once it is expanded."""

from collections.abc import Collection
from typing import NamedTuple, TypeAlias

from ..data.values import Value
from ..text.syntax import Syntax


class Variable:
    """A local variable. Each binding has its own, so no later stage needs scopes."""

    __slots__ = ("assigned", "name", "recursive")

    def __init__(self, name: str, recursive: bool = False) -> None:
        self.name = name
        self.recursive = recursive
        """Whether it is in scope before it has a value, as an internal definition is."""
        self.assigned = False


class Constant(NamedTuple):
    value: Value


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
    first: bool = True
    """Whether this gives the variable its first value, as `let` does, or is a `set!`."""


class SetGlobal(NamedTuple):
    name: str
    value: "Node"


class If(NamedTuple):
    test: "Node"
    then: "Node"
    otherwise: "Node"


class Lambda(NamedTuple):
    name: str
    parameters: list[Variable]
    rest: Variable | None
    body: "Node"
    is_leaf: bool = False
    """Whether its body is known to hold no lambda, so that nothing can capture its variables."""


class Begin(NamedTuple):
    steps: list["Node"]
    last: "Node"


class Call(NamedTuple):
    operator: "Node"
    operands: list["Node"]
    syntax: Syntax


Node: TypeAlias = Constant | Local | Global | SetLocal | SetGlobal | If | Lambda | Begin | Call

UNSPECIFIED = Constant(None)
ANONYMOUS = "lambda"
