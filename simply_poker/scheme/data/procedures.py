"""The parameters of a procedure."""

from collections.abc import Callable
from typing import TypeVar

from .values import Procedure, Value

V = TypeVar("V", bound=Value)

ANONYMOUS = "lambda"
HAS_REST = 4
"""The flag `inspect.CO_VARARGS`."""

Parameters = tuple[list[str], list[str], str | None]


def untraced(value: V) -> V:
    """The procedure that a traced one stands for. Any other value is its own."""
    return getattr(value, "__wrapped__", value)


def parameters_of(procedure: Procedure) -> Parameters:
    """The names of the required parameters, the optional ones, and the one for the rest."""
    procedure = untraced(procedure)
    stated: Parameters | None = vars(procedure).get("parameters")
    if stated:
        return stated
    code = procedure.__code__
    # The compiler makes a name unique by a space and a number.
    names = [name.partition(" ")[0].rstrip("_") for name in code.co_varnames]
    count = code.co_argcount
    required = count - len(procedure.__defaults__ or ())
    rest = names[count + code.co_kwonlyargcount] if code.co_flags & HAS_REST else None
    return names[:required], names[required:count], rest


def usage_of(name: str, procedure: Procedure, spell: Callable[[str], str] = str) -> str:
    """How a procedure is called, such as "(align WORD WIDTH [PLACES])"."""
    required, optional, rest = parameters_of(procedure)
    words = [spell(each) for each in required] + [f"[{spell(each)}]" for each in optional]
    return f"({' '.join([name, *words, *([spell(rest), '...'] if rest else [])])})"


def parameter_list(procedure: Procedure) -> str:
    """As a lambda would have it, such as "(a . rest)"."""
    required, optional, rest = parameters_of(procedure)
    names = [*required, *optional]
    return f"({' '.join([*names, '.', rest] if rest else names)})" if names or not rest else rest


def title_of(procedure: Procedure) -> str:
    """What to call a procedure in a message."""
    name = procedure.__name__
    return f"(lambda {parameter_list(procedure)} ...)" if name == ANONYMOUS else name
