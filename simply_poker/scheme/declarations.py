"""How a builtin is declared: once, with its names, its help and its fast paths."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from .data.signatures import usage_of
from .data.values import Procedure, Value

P = TypeVar("P", bound=Procedure)


class Inline(NamedTuple):
    """A case of a builtin that the compiler may write out in place of a call.

    It applies when the arguments `a` and `b` have exactly these types (`object` allows any) and
    `when` holds. `python` must not fail, and if it is arithmetic it must give an int.
    """

    types: tuple[type, ...]
    python: str
    when: str | None = None
    only: bool = False
    """Whether the builtin fails on any other type, so that `a` has this one afterwards."""


class Entry:
    """Something built in, as the help and the reference show it."""

    def __init__(
        self, group: "Declarations", names: list[str], summary: str | None, example: str
    ) -> None:
        self.group = group
        self.names = names
        self.summary = " ".join((summary or "").split())
        self.example, _, self.result = example.partition(" ==> ")
        group.entries.append(self)

    def usage(self, name: str) -> str:
        raise NotImplementedError


class Builtin(Entry):
    procedure: Procedure
    inlines: tuple[Inline, ...]
    first_order: bool

    def usage(self, name: str) -> str:
        return usage_of(name, self.procedure, str.upper)


class NamedValue(Entry):
    value: Value

    def usage(self, name: str) -> str:
        return name


class Declarations:
    """What one module builds in."""

    def __init__(self, first_order: bool = False, takes_words: bool = False) -> None:
        self.first_order = first_order
        """Whether these procedures just give a value, and run no Scheme code on the way."""
        self.takes_words = takes_words
        """Whether an unknown name, given to one of these procedures, probably wants a quote."""
        self.entries: list[Entry] = []

    def procedure(
        self,
        names: str,
        example: str,
        *inlines: Inline,
        first_order: bool | None = None,
        summary: str | None = None,
    ) -> Callable[[P], P]:
        """Declare a builtin. Its signature gives its arguments, and its docstring its help.

        `example` is "FORM ... ==> WHAT THE LAST PRINTS".
        """

        def declare(procedure: P) -> P:
            builtin = Builtin(self, names.split(), summary or procedure.__doc__, example)
            builtin.procedure = procedure
            builtin.inlines = inlines
            builtin.first_order = self.first_order if first_order is None else first_order
            procedure.__name__ = builtin.names[0]
            return procedure

        return declare

    def value(self, names: str, value: Value, summary: str, example: str) -> None:
        NamedValue(self, names.split(), summary, example).value = value


class Topic:
    """A chapter of the help."""

    def __init__(self, name: str, summary: str, *groups: Declarations) -> None:
        self.name = name
        self.summary = summary
        self.entries = [entry for group in groups for entry in group.entries]
