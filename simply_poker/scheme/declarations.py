"""How a builtin is declared: once, with its names, its help and its fast paths."""

import re
import sys
from collections.abc import Callable
from functools import cached_property
from types import UnionType
from typing import TypeVar, cast, get_args, get_origin

from .data.procedures import usage_of
from .data.values import Procedure, Value

P = TypeVar("P", bound=Procedure)


Types = frozenset[type]

OPERANDS = "abcdefgh"
"""What a rule calls the arguments."""


class Inline:
    """A case of a builtin that the compiler may write out in place of a call.

    It applies when the arguments `a`, `b`... have exactly these types (`object` allows any) and
    `when` holds. `python` is an expression, perhaps after statements that build it in `new`. It
    must do what the builtin does. Where that is to fail, it may fail in any way: the builtin is
    then called for the message. If the builtin is not first order, the rule may give the tail call
    `(site, procedure, *arguments)`. A test compares each rule with its builtin.
    """

    def __init__(
        self, types: tuple[type | UnionType, ...], python: str, when: str | None = None
    ) -> None:
        self.types: list[Types | None] = [
            None if each is object else frozenset(get_args(each) or [cast(type, each)])
            for each in types
        ]
        self.python = python
        self.when = when

    @property
    def when_needs(self) -> set[str]:
        return set(re.findall(r"\b[a-z]\w*", self.when or "")) - {"and", "or"}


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
    first_order: int
    """With up to this many arguments, it just gives a value, and runs no Scheme code on the way."""
    is_closed: bool
    """Whether, given only integers and decimals, it gives one of a type that it was given."""

    other_names: list[str]
    """Those that `same_as` has given it."""

    def is_first_order(self, arguments: int) -> bool:
        return arguments <= self.first_order

    @cached_property
    def gives_tail_call(self) -> bool:
        kind = self.procedure.__annotations__["return"]
        return any(get_origin(each) is tuple for each in (kind, *get_args(kind)))

    @property
    def gives(self) -> Types | None:
        """The type that it returns, if it declares just one."""
        kind = self.procedure.__annotations__.get("return")
        return frozenset({kind}) if type(kind) is type else None

    def usage(self, name: str) -> str:
        return usage_of(name, self.procedure, str.upper)


class NamedValue(Entry):
    value: Value

    def usage(self, name: str) -> str:
        return name


class Declarations:
    """What one module builds in."""

    def __init__(
        self,
        first_order: bool = False,
        takes_words: bool = False,
        is_extra: bool = False,
        gives_way: bool = False,
    ) -> None:
        self.is_extra = is_extra
        """Whether these are beyond the book and R5RS. A program may well use such a name for
        something of its own, so hints pass them over."""
        self.gives_way = gives_way or is_extra
        """Whether a keyword among them yields to a definition that comes after its use."""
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
        procedure_at: int = sys.maxsize,
        is_closed: bool = False,
        summary: str | None = None,
    ) -> Callable[[P], P]:
        """Declare a builtin. Its signature gives its arguments, and its docstring its help.

        `example` is "FORM ... ==> WHAT THE LAST PRINTS". `procedure_at` is the position, from 1, of
        an optional argument that is a procedure to call.
        """

        def declare(procedure: P) -> P:
            builtin = Builtin(self, names.split(), summary or procedure.__doc__, example)
            builtin.procedure = procedure
            builtin.inlines, builtin.other_names = inlines, []
            is_plain = self.first_order if first_order is None else first_order
            builtin.first_order = procedure_at - 1 if is_plain else -1
            if is_plain and builtin.gives_tail_call:
                raise TypeError(f"{names} returns a tail call, so it is not first order")
            builtin.is_closed = is_closed
            vars(procedure)["builtin"] = builtin
            procedure.__name__ = builtin.names[0]
            return procedure

        return declare

    def same_as(self, original: Procedure, names: str, example: str) -> None:
        """Declare other names for a builtin of another group. They give the very same procedure."""
        model = builtin_of(original)
        assert model
        builtin = Builtin(self, names.split(), f"The same as {model.names[0]}.", example)
        builtin.procedure, builtin.inlines = original, ()
        model.other_names += builtin.names

    def value(self, names: str, value: Value, summary: str, example: str) -> None:
        NamedValue(self, names.split(), summary, example).value = value


def builtin_of(value: object) -> Builtin | None:
    """The declaration of this value, if it is a builtin."""
    return getattr(value, "builtin", None)


class Topic:
    """A chapter of the help."""

    def __init__(self, name: str, summary: str, *groups: Declarations) -> None:
        self.name = name
        self.summary = summary
        self.entries = [entry for group in groups for entry in group.entries]
