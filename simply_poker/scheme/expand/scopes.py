"""What a name means where it is written.

Macros are hygienic by renaming. Each name that a template puts into the program is an alias, which
no other name equals. If the expansion does not bind it, it means what it meant beside the macro.

    (swap! tmp x)   becomes   (let ((tmp' tmp)) (set! tmp x) (set! x tmp'))   where tmp' is an alias
"""

from collections.abc import Mapping
from itertools import count
from typing import TypeAlias

from ..data.errors import Place
from ..data.limits import MAX_MACRO_STEPS
from ..declarations import Entry
from ..text.syntax import Syntax

_serials = count(1)


class PrivateName(str):
    """The name of a global that a macro's template has defined for itself.

    It is shown as it is spelt, but equals no other name, so no program can clash with it.
    """

    serial: int

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def __hash__(self) -> int:
        return self.serial


class Alias:
    __slots__ = ("global_name", "name", "original", "scope")

    def __init__(self, original: "Identifier", scope: "Mapping[Identifier, Binding]") -> None:
        self.original, self.scope = original, scope
        self.name: str = name_of(original)
        self.global_name: PrivateName | None = None
        """A name of its own, if it has been defined at the top level."""


Identifier: TypeAlias = str | Alias


class Renamed(Syntax):
    """An alias in the program. Its value is the plain name, so quoting it needs no care."""

    __slots__ = ("alias",)

    def __init__(self, alias: Alias, place: Place | None) -> None:
        super().__init__(alias.name, place)
        self.alias = alias


class Variable:
    """A local variable. Each binding has its own, so no later stage needs scopes."""

    __slots__ = ("identifier", "is_assigned", "is_rest", "name")

    def __init__(self, identifier: Identifier) -> None:
        self.identifier = identifier
        self.name = name_of(identifier)
        self.is_assigned = False
        """Whether there is a `set!` of it."""
        self.is_rest = False
        """Whether it is a lambda's only parameter, and gets all the arguments."""


class Macro:
    """What `define-syntax` and `define-macro` give a name to."""

    source: Syntax

    def rewrite(self, use: Syntax, scope: "Scope", budget: "Budget") -> Syntax:
        raise NotImplementedError

    def usage(self, name: str) -> str:
        raise NotImplementedError


class Budget:
    """How much more the macros in one form may do. A step is one part matched or made."""

    def __init__(self) -> None:
        self.steps = MAX_MACRO_STEPS


Binding: TypeAlias = Variable | Macro | Entry
Scope: TypeAlias = dict[Identifier, Binding]


def name_of(identifier: Identifier) -> str:
    return identifier if isinstance(identifier, str) else identifier.name


def identifier_of(syntax: Syntax) -> Identifier | None:
    return syntax.alias if isinstance(syntax, Renamed) else syntax.symbol


def global_name_for(identifier: Identifier) -> str:
    """The name that a top-level definition of this identifier defines."""
    if isinstance(identifier, str):
        return identifier
    if identifier.global_name is None:
        identifier.global_name = PrivateName(identifier.name)
        identifier.global_name.serial = next(_serials)
    return identifier.global_name


def resolve(identifier: Identifier, scope: Mapping[Identifier, Binding]) -> Binding | str:
    """What an identifier is bound to, or else the name of the global that it means."""
    while identifier not in scope:
        if isinstance(identifier, str):
            return identifier
        if identifier.global_name is not None:
            return identifier.global_name
        scope = identifier.scope
        identifier = identifier.original
    return scope[identifier]


def means(syntax: Syntax, name: str, scope: Scope) -> bool:
    """Whether this is a word such as `else`, and no variable hides it."""
    identifier = identifier_of(syntax)
    if identifier is None or syntax.value != name:
        return False
    return not isinstance(resolve(identifier, scope), Variable | Macro)
