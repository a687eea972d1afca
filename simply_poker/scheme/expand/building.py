"""Lets a special form say what it stands for in Scheme itself."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias, cast

from ..data.values import Procedure
from ..text.syntax import Syntax
from .expander import Expander
from .scopes import Alias, Binding, Identifier, Renamed

Code: TypeAlias = "Syntax | str | int | Procedure | Sequence[Code]"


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
