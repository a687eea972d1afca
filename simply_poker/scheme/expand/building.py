"""Declares a special form, and lets it say what it stands for in Scheme itself."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, cast

from ..data.values import Procedure
from ..declarations import Declarations
from ..text.syntax import Syntax
from .core import Node
from .expander import Expander
from .scopes import Alias, Binding, Identifier, Renamed
from .special_forms import SpecialForm

Expansion: TypeAlias = Callable[[Expander, Syntax, list[Syntax]], Node]
"""Takes the whole form, and its parts after the keyword."""
Splice: TypeAlias = Callable[[Expander, Syntax, list[Syntax]], list[Syntax]]
"""Takes the same, and gives the forms that stand in its place. They may be definitions."""
Code: TypeAlias = "Syntax | str | int | Procedure | Sequence[Code]"


def special_form(
    group: Declarations, shapes: str, example: str, aliases: str = "", has_clauses: bool = False
) -> Callable[[Expansion], Expansion]:
    """Declare a special form. Its shapes, split by " | ", are shown whenever it is malformed."""

    def declare(expansion: Expansion) -> Expansion:
        form = SpecialForm(group, shapes, expansion.__doc__, example, aliases)
        form.expansion, form.has_clauses = expansion, has_clauses
        return expansion

    return declare


def splicing_form(
    group: Declarations, shapes: str, example: str, aliases: str = "", summary: str | None = None
) -> Callable[[Splice], Splice]:
    """Declare a special form that, like `begin`, may stand for definitions."""

    def declare(splice: Splice) -> Splice:
        form = SpecialForm(group, shapes, summary or splice.__doc__, example, aliases)
        form.splice = splice
        form.expansion = lambda x, whole, parts: x.sequence(splice(x, whole, parts))
        return splice

    return declare


def code(x: Expander, form: Syntax, whole: Code) -> Syntax:
    """The Scheme that these nested lists spell, at the place of `form`.

    A `str` is a name that the program cannot touch: a builtin's, or a temporary's.

        ["let", [["old", name]], "old"]   spells   (let ((old NAME)) old)
    """
    builtins = cast(Mapping[Identifier, Binding], x.environment.entries)
    aliases: dict[str, Alias] = {}

    def build(part: Code) -> Syntax:
        if isinstance(part, Syntax):
            return part
        if isinstance(part, str):
            return Renamed(aliases.setdefault(part, Alias(part, builtins)), form.place)
        if isinstance(part, Sequence):
            return Syntax.of_list([build(each) for each in part], None, form.place)
        return Syntax(part, form.place)

    return build(whole)
