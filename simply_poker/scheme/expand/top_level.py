"""Expands a top-level form one piece at a time, for the evaluator and the linter alike.

The parts of a `begin` are separate pieces, since running one may define a macro that the next uses:

    (begin (load "macros.scm") (my-macro 1))   is two pieces,   (load ...)   and   (my-macro 1)
"""

from ..text.syntax import Syntax
from .core import UNSPECIFIED, Node
from .expander import Expander, GlobalNames
from .scopes import Budget


class TopLevelForm:
    def __init__(self, form: Syntax, environment: GlobalNames) -> None:
        self.expander = Expander(environment)
        self._pieces = [(form, 0)]
        """Each has the depth that it is nested to. The next is the last in this list."""

    @property
    def has_more(self) -> bool:
        return bool(self._pieces)

    def expand_next(self) -> Node:
        x = self.expander
        while self._pieces:
            piece, x.depth = self._pieces.pop()
            x.budget = Budget()
            piece = x.without_macro(piece)
            parts = x.splice(piece)
            if parts is None:
                return x.expand(piece)
            x.check_depth(piece)
            self._pieces += [(part, x.depth + 1) for part in reversed(parts)]
        return UNSPECIFIED
