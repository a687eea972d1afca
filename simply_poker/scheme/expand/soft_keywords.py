"""Keeps an extra keyword from taking a name that a program wants for itself.

`(define (f x) (time x))` may be followed by `(define (time x) ...)`. So such a form is expanded
both as a call and as a special form, and which to run is decided when it is reached.
"""

from collections.abc import Callable, Container

from ..data.errors import SchemeError
from ..data.values import Value
from ..declarations import Declarations
from ..text.syntax import Syntax
from .core import Call, Constant, If, Node

_MOST_OPEN = 4
"""Each different keyword doubles the code inside it."""


class SoftKeywords:
    def __init__(self, variables: Container[str]) -> None:
        self.is_on = True
        """A tool that can see all of a program's definitions has no need of this."""
        self.runs_first: Syntax | None = None
        """The form that will be run before anything else can be defined."""
        self._variables = variables
        self._is_variable: dict[str, bool] = {}
        """What is supposed of some keywords, in the branch that is being expanded."""

    def is_taken_as_variable(self, name: str) -> bool:
        return self._is_variable.get(name, False)

    def is_open(self, form: Syntax) -> bool:
        supposed = self._is_variable
        has_room = len(supposed) < _MOST_OPEN or all(supposed.values())
        return self.is_on and has_room and form is not self.runs_first and form.head not in supposed

    def both_ways(self, form: Syntax, expand: Callable[[], Node]) -> Node:
        name, variables = form.head or "", self._variables
        as_form, as_call = (self._supposing(name, each, expand) for each in (False, True))
        if isinstance(as_call, SchemeError):
            if isinstance(as_form, SchemeError):
                raise as_form
            return as_form
        if isinstance(as_form, SchemeError):
            as_form = _failing(as_form, form)

        @Declarations(first_order=True).procedure(_TEST, "")
        def is_defined() -> bool:
            return name in variables

        return If(Call(Constant(is_defined), [], form), as_call, as_form, form)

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


_TEST = "soft-keyword"


def is_both_ways(node: If) -> bool:
    operator = node.test.operator if isinstance(node.test, Call) else None
    return isinstance(operator, Constant) and getattr(operator.value, "__name__", "") == _TEST


def _failing(error: SchemeError, form: Syntax) -> Node:
    def fail() -> Value:
        raise SchemeError(error.message, error.place, error.hint)

    return Call(Constant(fail), [], form)
