"""Soft keywords, which a program may take for its own names, even after it has used them.

`(define (f x) (time x))` may be followed by `(define (time x) ...)`. So a use of a soft keyword is
expanded both ways, and the choice is made when it is reached:

    (time x)   becomes   (if <time is defined> <the call (time x)> <the special form (time x)>)
"""

from collections.abc import Callable, Container

from ..data.errors import SchemeError
from ..data.values import Value
from ..declarations import Declarations, builtin_of
from ..text.syntax import Syntax
from .core import Call, Constant, If, Node

_TEST = "soft-keyword"
_FEW = 4


class SoftKeywords:
    def __init__(self, variables: Container[str]) -> None:
        self.is_on = True
        """A tool that can see all of a program's definitions turns this off."""
        self.runs_first: Syntax | None = None
        """Nothing can be defined before this form runs, so it needs only one expansion."""
        self._variables = variables
        self._is_variable: dict[str, bool] = {}
        """This is what is supposed of some keywords, in the branch that is being expanded."""

    def is_taken_as_variable(self, name: str) -> bool:
        return self._is_variable.get(name, False)

    def is_undecided(self, form: Syntax) -> bool:
        return self.is_on and form is not self.runs_first and form.head not in self._is_variable

    def both_ways(self, form: Syntax, expand: Callable[[], Node]) -> Node:
        name = form.head or ""
        as_call = self._supposing(name, True, expand) if self._has_room() else _too_late(form)
        # This comes last, so that each name is left with the meaning that it has in the form.
        as_form = self._supposing(name, False, expand)
        if isinstance(as_call, SchemeError):
            if isinstance(as_form, SchemeError):
                raise as_form
            return as_form
        if isinstance(as_form, SchemeError):
            as_form = _failing(as_form, form)
        variables = self._variables

        @Declarations(first_order=True).procedure(_TEST, "")
        def is_defined() -> bool:
            return name in variables

        return If(Call(Constant(is_defined), [], form), as_call, as_form, form)

    def _has_room(self) -> bool:
        """Whether to expand this keyword as a call too. Each nested one could double the code.

        Inside `_FEW` others, that is done only where at most one of them, or else all of them, are
        supposed to be the program's own names.
        """
        supposed = self._is_variable.values()
        return len(supposed) < _FEW or sum(supposed) <= 1 or all(supposed)

    def _supposing(
        self, name: str, is_variable: bool, expand: Callable[[], Node]
    ) -> Node | SchemeError:
        self._is_variable[name] = is_variable
        try:
            return expand()
        except SchemeError as error:
            return error
        finally:
            del self._is_variable[name]


def is_both_ways(node: If) -> bool:
    operator = node.test.operator if isinstance(node.test, Call) else None
    builtin = builtin_of(operator.value) if isinstance(operator, Constant) else None
    return builtin is not None and builtin.names == [_TEST]


def _too_late(form: Syntax) -> Node:
    message = f"{form.head} was still a special form when this use of it was read"
    return _failing(SchemeError(message, form.place, "Put its definition first."), form)


def _failing(error: SchemeError, form: Syntax) -> Node:
    def fail() -> Value:
        raise SchemeError(error.message, error.place, error.hint)

    return Call(Constant(fail), [], form)
