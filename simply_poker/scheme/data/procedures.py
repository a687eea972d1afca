"""What is known of a procedure.

A procedure is a plain Python function. All else that is known of it is in one `ProcedureInfo`,
which `info_of` finds. Each kind of procedure, such as a builtin or a traced one, has a subclass.
"""

from collections.abc import Callable
from types import CodeType, FunctionType
from typing import NamedTuple, TypeVar, cast

from .values import Procedure, Value

V = TypeVar("V", bound=Value)

ANONYMOUS = "lambda"
_HAS_REST = 4
"""This is the flag `inspect.CO_VARARGS`."""


class Parameters(NamedTuple):
    required: list[str]
    optional: list[str]
    rest: str | None

    @staticmethod
    def of_function(function: Procedure) -> "Parameters":
        """Read them from the signature of a function that is written in Python."""
        code = function.__code__
        names, count = [name.rstrip("_") for name in code.co_varnames], code.co_argcount
        required = count - len(function.__defaults__ or ())
        rest = names[count + code.co_kwonlyargcount] if code.co_flags & _HAS_REST else None
        return Parameters(names[:required], names[required:count], rest)


class Setting(NamedTuple):
    """How `parameterize` checks and changes the value that a procedure gives."""

    convert: Procedure
    change: Callable[[Value], None]


class ProcedureInfo:
    setting: Setting | None = None

    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters

    def attach_to(self, procedure: Procedure, name: str) -> Procedure:
        procedure.__name__ = name
        procedure.info = self  # type: ignore[attr-defined]
        return procedure


class Traced(ProcedureInfo):
    """A procedure that prints its calls, and leaves the work to the original."""

    def __init__(self, original: Procedure) -> None:
        super().__init__(parameters_of(original))
        self.original = original


def info_of(value: object) -> ProcedureInfo | None:
    """This is None for a bare Python function, and for any value that is not a procedure."""
    if not isinstance(value, FunctionType):
        return None
    return getattr(value, "info", None) or info_in(value.__code__)


def with_info(code: CodeType, info: ProcedureInfo) -> CodeType:
    """A closure must be quick to make, so all those of one lambda share the info in their code."""
    return code.replace(co_consts=(*code.co_consts, info))


def info_in(code: CodeType) -> ProcedureInfo | None:
    last = code.co_consts[-1] if code.co_consts else None
    return last if isinstance(last, ProcedureInfo) else None


def untraced(value: V) -> V:
    """The procedure that a traced one stands for. Any other value is its own."""
    info = info_of(value)
    return cast(V, info.original) if isinstance(info, Traced) else value


def parameters_of(procedure: Procedure) -> Parameters:
    info = info_of(procedure)
    return info.parameters if info else Parameters.of_function(procedure)


def usage_of(name: str, procedure: Procedure, spell: Callable[[str], str] = str) -> str:
    """How a procedure is called, such as "(align WORD WIDTH [PLACES])"."""
    required, optional, rest = parameters_of(procedure)
    words = [spell(each) for each in required] + [f"[{spell(each)}]" for each in optional]
    if rest:
        words += [spell(rest), "..."]
    return f"({' '.join([name, *words])})"


def parameter_list(procedure: Procedure) -> str:
    """As a lambda would have it, such as "(a . rest)"."""
    required, optional, rest = parameters_of(procedure)
    names = [*required, *optional]
    return f"({' '.join([*names, '.', rest] if rest else names)})" if names or not rest else rest


def title_of(procedure: Procedure) -> str:
    """What to call a procedure in a message."""
    name = procedure.__name__
    return f"(lambda {parameter_list(procedure)} ...)" if name == ANONYMOUS else name
