"""The core forms: all that is left of a program once it is expanded. Each keeps its source."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from ..data.graphs import walk
from ..data.values import Value
from ..text.syntax import Syntax
from .scopes import Scope, Variable

NOWHERE = Syntax(None)


class Constant(NamedTuple):
    value: Value
    syntax: Syntax = NOWHERE


class Local(NamedTuple):
    variable: Variable
    syntax: Syntax


class Global(NamedTuple):
    name: str
    syntax: Syntax
    scope: Scope
    is_sibling: bool
    """Whether it is like the second `a` in `(let ((a 1) (b a)) ...)`, which is not the first."""
    is_being_defined: bool
    """Whether it is in the definition of this name."""

    @property
    def local_names(self) -> set[str]:
        """The local variables in scope here. A misspelt name may have been meant for one."""
        return {name for name in self.scope if isinstance(name, str)}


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
    forms: tuple[Syntax, ...] = ()
    """The body as it was written, unless a special form such as `do` made this lambda."""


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


def parts_of(node: Node) -> list[Node]:
    match node:
        case SetLocal() | SetGlobal():
            return [node.value]
        case If(test, then, otherwise):
            return [test, then, otherwise]
        case Lambda():
            return [node.body]
        case Begin(steps, last):
            return [*steps, last]
        case Call(operator, operands):
            return [operator, *operands]
    return []


def with_parts(node: Node, change: Callable[[Node], Node]) -> Node:
    """The same node, with each of its parts changed."""
    match node:
        case SetLocal() | SetGlobal():
            return node._replace(value=change(node.value))
        case If(test, then, otherwise, syntax):
            return If(change(test), change(then), change(otherwise), syntax)
        case Lambda():
            return node._replace(body=change(node.body))
        case Begin(steps, last, syntax):
            return Begin([change(step) for step in steps], change(last), syntax)
        case Call(operator, operands, syntax):
            return Call(change(operator), [change(each) for each in operands], syntax)
    return node


def nodes_in(node: Node) -> Iterator[Node]:
    """A node and all that are inside it, in the order of the text."""
    return walk(node, parts_of)
