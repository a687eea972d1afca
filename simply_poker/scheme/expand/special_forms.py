"""What a special form is, and how it says that it is malformed."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from ..data.errors import Complaint, SchemeError, counted
from ..declarations import Declarations, Entry
from ..text.printer import brief
from ..text.syntax import Syntax
from .core import Node
from .scopes import Identifier, Variable, identifier_of


class SpecialForm(Entry):
    expansion: Callable[..., Node]
    splice: Callable[..., list[Syntax]] | None = None
    has_clauses = False
    """Its clauses are indented as a body would be."""

    def __init__(
        self, group: Declarations, shapes: str, summary: str | None, example: str, aliases: str
    ) -> None:
        super().__init__(group, [shapes[1:].split()[0], *aliases.split()], summary, example)
        self.shapes = shapes.split(" | ")

    @cached_property
    def body_start(self) -> int | None:
        """The position in the form at which its body starts, if its shape has a BODY."""
        inside = self.shapes[0][1:-1]
        while (flatter := re.sub(r"\([^()]*\)", "LIST", inside)) != inside:
            inside = flatter
        parts = inside.split()
        return parts.index("BODY") if "BODY" in parts else None

    def usage(self, name: str) -> str:
        return " or ".join(self.shapes).replace(f"({self.names[0]} ", f"({name} ")

    @contextmanager
    def explaining(self, form: Syntax) -> Iterator[None]:
        """Finish a complaint about the form, and show how it should be written."""
        try:
            yield
        except Complaint as complaint:
            hint = " ".join(filter(None, [complaint.hint, f"Write {self.usage(form.head or '')}."]))
            place = complaint.place or form.place
            raise SchemeError(f"{form.head} {complaint.message}", place, hint) from None


def indented_forms(entries: Mapping[str, Entry]) -> re.Pattern[str]:
    """Match the names of the forms whose last parts are indented by two, and not lined up."""
    names = [
        re.escape(name).replace("\\-", "-")
        for name, entry in entries.items()
        if isinstance(entry, SpecialForm) and (entry.body_start or entry.has_clauses)
    ]
    return re.compile("|".join(["define(-.*)?", "method", *names]), re.IGNORECASE)


def malformed(wanted: str, found: Syntax) -> Complaint:
    return Complaint(f"expects {wanted}, but found {brief(found.value, 40)}", found.place)


def check_parts(parts: list[Syntax], wanted: str, *counts: int) -> None:
    if len(parts) not in counts:
        found = counted(len(parts), "part") if parts else "nothing"
        raise Complaint(f"expects {wanted}, but found {found}")


def first_and_rest(parts: list[Syntax], wanted: str) -> tuple[Syntax, list[Syntax]]:
    if not parts:
        raise Complaint(f"expects {wanted}, but found nothing")
    return parts[0], parts[1:]


def as_identifier(name: Syntax) -> Identifier:
    identifier = identifier_of(name)
    if identifier is None:
        raise malformed("a name", name)
    return identifier


def variables_of(names: list[Syntax]) -> list[Variable]:
    """New variables for names that must all differ."""
    variables: dict[Identifier, Variable] = {}
    for name in names:
        if (identifier := as_identifier(name)) in variables:
            raise _used_twice(name, names)
        variables[identifier] = name.meaning = Variable(identifier)
    return list(variables.values())


def _used_twice(name: Syntax, names: list[Syntax]) -> Complaint:
    first = next(each for each in names if each.symbol == name.symbol)
    message = f"uses the name {name.symbol} twice"
    if first.spelling and name.spelling and first.spelling != name.spelling:
        message += f": case is folded, so {first.spelling} and {name.spelling} are the same"
    return Complaint(message, name.place)


def bindings_of(parts: list[Syntax], sizes: tuple[int, ...] = (2,)) -> list[list[Syntax]]:
    """The `((NAME VALUE) ...)` that these parts start with."""
    bindings, _ = first_and_rest(parts, "a list of bindings")
    if bindings.items is None:
        raise malformed("a list of bindings", bindings)
    for binding in bindings.items:
        if binding.items is None or len(binding.items) not in sizes:
            raise malformed("a name and a value in their own parentheses", binding)
    return [binding.parts[0] for binding in bindings.items]


def body_of(forms: list[Syntax]) -> list[Syntax]:
    if not forms:
        raise Complaint("expects a body, but found nothing more")
    return forms
