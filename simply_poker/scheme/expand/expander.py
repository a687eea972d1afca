"""Checks a program's syntax, resolves its names, and reduces it to the core forms.

This module handles variables, calls and bodies. Each special form is a function declared with
`special_form`, most of them in `forms` and `derived`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from ..data.errors import Complaint, SchemeError
from ..data.limits import MAX_CODE_NESTING
from ..data.values import NIL, Pair
from ..declarations import Declarations, Entry
from ..text.printer import brief
from ..text.syntax import Syntax
from .core import Begin, Call, Constant, Global, Lambda, Local, Node, Variable

Expansion = Callable[["Expander", Syntax, list[Syntax]], Node]
"""Takes the whole form, and its parts after the keyword."""


class SpecialForm(Entry):
    expansion: Expansion
    shapes: list[str]

    def usage(self, name: str) -> str:
        return " or ".join(self.shapes).replace(self.names[0], name)


def special_form(
    group: Declarations, shapes: str, example: str, aliases: str = ""
) -> Callable[[Expansion], Expansion]:
    """Declare a special form. Its shapes, split by " | ", are shown whenever it is malformed."""

    def declare(expansion: Expansion) -> Expansion:
        names = [shapes[1:].split()[0], *aliases.split()]
        form = SpecialForm(group, names, expansion.__doc__, example)
        form.expansion, form.shapes = expansion, shapes.split(" | ")
        return expansion

    return declare


def malformed(wanted: str, found: Syntax) -> Complaint:
    return Complaint(f"expects {wanted}, but found {brief(found.value, 40)}", found.place)


def too_deep(syntax: Syntax) -> SchemeError:
    message = f"this code is nested too deeply: the limit is {MAX_CODE_NESTING} levels"
    return SchemeError(message, syntax.place)


class Globals(Protocol):
    """All that the expander may know of the globals: their names, and never their values."""

    entries: dict[str, Entry]

    def __contains__(self, name: str) -> bool: ...


class Expander:
    """Expands one top-level form."""

    def __init__(self, environment: Globals) -> None:
        self.environment = environment
        self.scope: dict[str, Variable] = {}
        self.at_top_level = True
        self.new_globals: set[str] = set()
        """Names that this form defines. They are variables already, even if they were keywords."""
        self.definitions: dict[Syntax, Variable] = {}
        """The `define` forms that belong to a body, and what each defines."""
        self.siblings: set[str] = set()
        """Names that a `let` has given values, but that are not in scope until its body."""
        self._depth = 0

    def expand(self, syntax: Syntax) -> Node:
        value = syntax.value
        if isinstance(value, str):
            return self.reference(value, syntax)
        if value is NIL:
            hint = "For the empty sentence, write '()."
            raise SchemeError("expected a procedure after (, but found nothing", syntax.place, hint)
        if not isinstance(value, Pair):
            return Constant(value, syntax)
        if syntax.items is None:
            raise SchemeError("a dot cannot be part of an expression", syntax.place)
        with self.deeper(syntax):
            name = syntax.head or ""
            form = self.keyword(name)
            if form is None:
                return self.call(syntax)
            try:
                return form.expansion(self, syntax, syntax.items[1:])
            except Complaint as complaint:
                hint = " ".join(filter(None, [complaint.hint, f"Write {form.usage(name)}."]))
                place = complaint.place or syntax.place
                raise SchemeError(f"{name} {complaint.message}", place, hint) from None

    def reference(self, name: str, syntax: Syntax) -> Local | Global:
        if name in self.scope:
            return Local(self.scope[name], syntax)
        return Global(name, syntax, self.scope, name in self.siblings)

    def call(self, syntax: Syntax) -> Call:
        operator, *operands = [self.expand(part) for part in syntax.parts[0]]
        return Call(operator, operands, syntax)

    def is_variable(self, name: str) -> bool:
        return name in self.scope or name in self.new_globals or name in self.environment

    def keyword(self, name: str) -> SpecialForm | None:
        """The special form of this name, unless a variable hides it."""
        entry = self.environment.entries.get(name)
        return entry if isinstance(entry, SpecialForm) and not self.is_variable(name) else None

    def sequence(self, forms: list[Syntax]) -> Node:
        *steps, last = [self.expand(form) for form in forms]
        return Begin(steps, last, forms[0]) if steps else last

    def body(self, forms: list[Syntax]) -> Node:
        """Expressions, among which definitions may stand anywhere."""
        if not forms:
            raise Complaint("expects a body, but found nothing more")
        definitions = [] if self.at_top_level else list(self._definitions(forms))
        if not definitions:
            return self.sequence(forms)
        variables: dict[str, Variable] = {}
        for form, name in definitions:
            self.definitions[form] = variables.setdefault(name, Variable(name))
        with self.inner_scope(list(variables.values())):
            return self.sequence(forms)

    def procedure(
        self,
        name: str,
        parameters: list[Variable],
        rest: Variable | None,
        body: Callable[[], Node],
        syntax: Syntax,
    ) -> Lambda:
        with self.inner_scope([*parameters, rest] if rest else parameters):
            return Lambda(name, parameters, rest, body(), syntax)

    @contextmanager
    def inner_scope(self, variables: list[Variable]) -> Iterator[None]:
        outer = self.scope, self.at_top_level
        self.scope = self.scope | {variable.name: variable for variable in variables}
        self.at_top_level = False
        yield
        self.scope, self.at_top_level = outer

    @contextmanager
    def deeper(self, syntax: Syntax) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_CODE_NESTING:
            raise too_deep(syntax)
        yield
        self._depth -= 1

    def _definitions(self, forms: list[Syntax]) -> Iterator[tuple[Syntax, str]]:
        for form in forms:
            if form.head in ("define", "begin") and self.keyword(form.head):
                parts = form.parts[0][1:]
                if form.head == "begin":
                    with self.deeper(form):
                        yield from self._definitions(parts)
                elif parts and (name := parts[0].symbol or parts[0].head):
                    yield form, name


def variables_of(names: list[Syntax]) -> list[Variable]:
    """New variables for names that must all differ."""
    variables: dict[str, Variable] = {}
    for name in names:
        if name.symbol is None:
            raise malformed("a name", name)
        if name.symbol in variables:
            raise Complaint(f"uses the name {name.symbol} twice", name.place)
        variables[name.symbol] = Variable(name.symbol)
    return list(variables.values())
