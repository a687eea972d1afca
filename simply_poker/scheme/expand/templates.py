"""The templates of `syntax-rules`. Each is checked and taken apart once, and then filled in.

With name = [a, b] and value = [1, 2], `((lambda (name ...) 0) value ...)` becomes
`((lambda (a b) 0) 1 2)`, in which `lambda` is an alias that no variable of the user's can hide.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from ..data.errors import Complaint, SchemeError
from ..data.values import Pair, Vector
from ..text.syntax import Syntax
from .patterns import Matches, Notation, Variables
from .scopes import Alias, Budget, Identifier, Renamed, Scope, identifier_of, name_of
from .special_forms import malformed


class Hole:
    """A pattern variable in a template."""

    def __init__(self, name: Identifier, origins: tuple[Syntax, ...], under: int) -> None:
        self.name, self.origins, self.under = name, origins, under
        self.levels = range(under - len(origins), under)
        """Which of the ellipses around it repeat it, counting from the outermost."""


class Element(NamedTuple):
    template: "Template"
    dots: int
    holes: list[Hole]


class Shape(NamedTuple):
    source: Syntax
    elements: list[Element]


Template: TypeAlias = Syntax | Hole | Shape


def template_of(
    syntax: Syntax, notation: Notation, variables: Variables, under: int = 0, escaped: bool = False
) -> Template:
    if not escaped and notation.is_ellipsis(syntax):
        raise Complaint("expects a template before each ellipsis", syntax.place)
    if (name := identifier_of(syntax)) is not None and name in variables:
        if len(variables[name]) > under:
            raise Complaint(f"expects an ellipsis after {syntax.symbol}", syntax.place)
        return Hole(name, variables[name], under)
    if not isinstance(syntax.value, Pair | Vector):
        return syntax
    items = syntax.items or []
    if not escaped and len(items) == 2 and notation.is_ellipsis(items[0]):
        return template_of(items[1], notation, variables, under, escaped=True)
    elements = []
    for part, dots in notation.elements(syntax, escaped):
        template = template_of(part, notation, variables, under + dots, escaped)
        holes = _holes(template)
        if dots:
            if not any(len(hole.origins) >= hole.under - under for hole in holes):
                raise malformed("a pattern variable that repeats before an ellipsis", part)
            _keep_together([hole for hole in holes if hole.under == under + dots])
        elements.append(Element(template, dots, holes))
    return Shape(syntax, elements)


def _holes(template: Template) -> list[Hole]:
    if isinstance(template, Shape):
        return [hole for element in template.elements for hole in element.holes]
    return [template] if isinstance(template, Hole) else []


def _keep_together(holes: list[Hole]) -> None:
    """From the pattern `(a b ...) ...`, the template `(a b) ... ...` puts each b with its own a."""
    for hole in holes:
        size = len(hole.origins)
        for other in holes:
            if len(other.origins) > size and other.origins[:size] == hole.origins:
                hole.levels = other.levels[:size]


class Filler:
    """Fills in a template for one use. What it puts in is placed at the use, which a user wrote."""

    def __init__(self, use: Syntax, matches: Matches, scope: Scope, budget: Budget) -> None:
        self.use, self.matches, self.scope, self.budget = use, matches, scope, budget
        self.aliases: dict[Identifier, Alias] = {}

    def fill(self, template: Template, rounds: tuple[int, ...] = ()) -> Syntax:
        """`rounds` says how far each of the ellipses around the template has got."""
        self.budget.steps -= 1
        place = self.use.place
        if isinstance(template, Hole):
            matched: Syntax = self._matched(template, rounds)
            return matched
        if isinstance(template, Syntax):
            if (name := identifier_of(template)) is None:
                return Syntax(template.value, place)
            return Renamed(self.aliases.setdefault(name, Alias(name, self.scope)), place)
        items = [
            self.fill(element.template, each)
            for element in template.elements
            for each in self._rounds(element, element.dots, rounds)
        ]
        if isinstance(template.source.value, Vector):
            return Syntax.of_vector(items, place)
        tail = items.pop() if template.source.parts[1] else None
        self.budget.steps -= len(tail.items or ()) // 4 if tail else 0
        return Syntax.of_list(items, tail, place)

    def _matched(self, hole: Hole, rounds: tuple[int, ...]) -> Any:
        matched: Any = self.matches[hole.name]
        for level in hole.levels:
            if level < len(rounds):
                matched = matched[rounds[level]]
        return matched

    def _rounds(
        self, element: Element, dots: int, rounds: tuple[int, ...]
    ) -> Iterator[tuple[int, ...]]:
        if not dots:
            yield rounds
            return
        repeating = [hole for hole in element.holes if len(rounds) in hole.levels]
        sizes = {len(self._matched(hole, rounds)) for hole in repeating}
        if len(sizes) > 1:
            names = " and ".join(sorted({name_of(hole.name) for hole in repeating}))
            message = f"{self.use.head} repeats {names} together, but they differ in length"
            raise SchemeError(message, self.use.place)
        if self.budget.steps < 0:
            return
        for index in range(max(sizes, default=0)):
            yield from self._rounds(element, dots - 1, (*rounds, index))
