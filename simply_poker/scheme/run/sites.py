"""What ties running Python code to the Scheme that it was compiled from."""

from types import CodeType
from typing import NamedTuple

from ..expand.core import Call, Global, Local


class Site(NamedTuple):
    """A call or a variable: the only things that can fail."""

    node: Call | Global | Local
    owner: str | None
    """The name of the procedure that it is in."""
    within: Call | None
    """The call whose operator or operand it is."""
    outer: Call | None
    """And the call whose operand that is."""
    operator: str = ""
    """For a call, the Python variable that holds the procedure."""


class Unit:
    """One compiled top-level form. It is the last constant of each of its code objects."""

    __slots__ = ("__weakref__", "intact", "sites")

    def __init__(self) -> None:
        self.intact = True
        """Whether all the globals that its fast paths rely on still have their values."""
        self.sites: list[Site | None] = [None, None]
        """Python's line numbers index this. Code that cannot fail is on line 1."""


def unit_of(code: CodeType) -> Unit | None:
    last = code.co_consts[-1] if code.co_consts else None
    return last if isinstance(last, Unit) else None
