"""The patterns of `syntax-rules`.

Matching `(_ (name value) ...)` with `(my-let (a 1) (b 2))` gives name = [a, b] and value = [1, 2].
"""

from typing import NamedTuple, TypeAlias

from ..data.equality import equal
from ..data.errors import Complaint
from ..data.values import NIL, Pair, Vector
from ..text.syntax import Syntax
from .scopes import Budget, Identifier, Scope, identifier_of, means, resolve
from .special_forms import malformed

Matched: TypeAlias = "Syntax | list[Matched]"
"""What a pattern variable stands for: one level of list for each ellipsis that it is under."""
Matches: TypeAlias = dict[Identifier, Matched]
Variables: TypeAlias = dict[Identifier, tuple[Syntax, ...]]
"""A pattern's variables, each with the repeated patterns that it is in, outermost first."""


class Notation(NamedTuple):
    """The names that have a special meaning in one macro's rules."""

    ellipsis: Identifier | None
    literals: set[Identifier]
    scope: Scope

    def is_ellipsis(self, syntax: Syntax) -> bool:
        name = identifier_of(syntax)
        is_spelt = name == self.ellipsis if self.ellipsis else means(syntax, "...", self.scope)
        return is_spelt and name not in self.literals

    def elements(self, syntax: Syntax, escaped: bool = False) -> list[tuple[Syntax, int]]:
        """The parts of a list or vector, with any tail, each with how many ellipses follow it."""
        items, tail = syntax.parts if isinstance(syntax.value, Pair | Vector) else ([], None)
        elements: list[tuple[Syntax, int]] = []
        for item in items:
            if elements and not escaped and self.is_ellipsis(item):
                elements[-1] = elements[-1][0], elements[-1][1] + 1
            else:
                elements.append((item, 0))
        return [*elements, (tail, 0)] if tail else elements

    def variables(self, pattern: Syntax) -> Variables:
        """This also checks the pattern."""
        if self.is_ellipsis(pattern):
            raise Complaint("expects a pattern before each ellipsis", pattern.place)
        if (name := identifier_of(pattern)) is not None:
            return {} if name in self.literals or pattern.value == "_" else {name: ()}
        elements = self.elements(pattern)
        if sum(dots for _, dots in elements) > 1:
            raise malformed("at most one ellipsis in each list of a pattern", pattern)
        variables: Variables = {}
        for element, dots in elements:
            for name, inner in self.variables(element).items():
                if name in variables:
                    raise malformed("each pattern variable just once", pattern)
                variables[name] = (element,) * dots + inner
        return variables


class Matcher(NamedTuple):
    notation: Notation
    scope: Scope
    """This is the scope in which the macro is used."""
    use: Syntax
    budget: Budget

    def match(self, pattern: Syntax, form: Syntax, matches: Matches) -> bool:
        self.budget.steps -= 1
        if (name := identifier_of(pattern)) is not None:
            if name in self.notation.literals:
                found, wanted = identifier_of(form), resolve(name, self.notation.scope)
                return found is not None and resolve(found, self.scope) == wanted
            matches[name] = form
            return True
        if isinstance(pattern.value, Pair):
            is_list = isinstance(form.value, Pair) or form.value is NIL
            items, tail = form.parts if is_list else ([], form)
            return self.match_all(*pattern.parts, items, tail, matches)
        if isinstance(pattern.value, Vector) and isinstance(form.value, Vector):
            return self.match_all(*pattern.parts, *form.parts, matches)
        return equal(pattern.value, form.value)

    def match_all(
        self,
        patterns: list[Syntax],
        rest: Syntax | None,
        forms: list[Syntax],
        tail: Syntax | None,
        matches: Matches,
    ) -> bool:
        at = next((n for n, each in enumerate(patterns) if self.notation.is_ellipsis(each)), 0)
        single = patterns[: at - 1] + patterns[at + 1 :] if at else patterns
        spare = len(forms) - len(single)
        if spare < 0 or (not rest and (tail or (spare and not at))):
            return False
        start, end = (at - 1, at - 1 + spare) if at else (0, 0)
        repeated, forms = forms[start:end], forms[:start] + forms[end:]
        if not all(self.match(*each, matches) for each in zip(single, forms, strict=False)):
            return False
        if at and not self._match_each(patterns[start], repeated, matches):
            return False
        if rest:
            self.budget.steps -= len(forms) // 4
            left = Syntax.of_list(forms[len(single) :], tail, self.use.place)
            return self.match(rest, left, matches)
        return True

    def _match_each(self, pattern: Syntax, forms: list[Syntax], matches: Matches) -> bool:
        found: list[Matches] = [{} for _ in forms]
        if not all(self.match(pattern, *each) for each in zip(forms, found, strict=True)):
            return False
        for name in self.notation.variables(pattern):
            matches[name] = [each[name] for each in found]
        return True
