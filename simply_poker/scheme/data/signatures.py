"""The parameters of a procedure."""

from collections.abc import Callable
from inspect import CO_VARARGS

from .values import Procedure


def parameters_of(procedure: Procedure) -> tuple[list[str], list[str], str | None]:
    """The names of the required parameters, the optional ones, and the one for the rest."""
    procedure = getattr(procedure, "__wrapped__", procedure)
    code = procedure.__code__
    # The compiler makes a name unique by a space and a number.
    names = [name.partition(" ")[0].rstrip("_") for name in code.co_varnames]
    count = code.co_argcount
    required = count - len(procedure.__defaults__ or ())
    rest = names[count + code.co_kwonlyargcount] if code.co_flags & CO_VARARGS else None
    return names[:required], names[required:count], rest


def usage_of(name: str, procedure: Procedure, spell: Callable[[str], str] = str) -> str:
    """How a procedure is called, such as "(align WORD WIDTH [PLACES])"."""
    required, optional, rest = parameters_of(procedure)
    words = [spell(each) for each in required] + [f"[{spell(each)}]" for each in optional]
    return f"({' '.join([name, *words, *([spell(rest), '...'] if rest else [])])})"
