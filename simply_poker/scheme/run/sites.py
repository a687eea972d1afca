"""What ties running Python code to the Scheme that it was compiled from."""

from types import CodeType, FrameType, FunctionType
from typing import NamedTuple
from weakref import WeakSet, ref

from ..data.values import Value
from ..expand.core import Call, Global, Lambda, Local, Variable


class Site(NamedTuple):
    """A call or a variable, which are the only things that can fail, or else a lambda."""

    node: Call | Global | Local | Lambda
    owner: str | None
    """The name of the procedure that it is in. None at the top level."""
    within: Call | None = None
    """The call whose operator or operand it is."""
    outer: Call | None = None
    """And the call whose operand that is."""
    holders: tuple[str | None, ...] = ()
    """The Python variables that hold a call's procedure and arguments. A constant has none."""
    is_tail: bool = False


class Unit:
    """Code that was compiled together. It is the last constant of each of its code objects."""

    __slots__ = ("__dict__", "__weakref__", "_reset", "dependents", "intact", "sites", "variables")

    def __init__(self, function: FunctionType | None = None, stale: CodeType | None = None) -> None:
        """If it is a definition's, that function is given the `stale` code once it is spoilt."""
        self.intact = True
        """Whether all that its plan relied on still holds."""
        self.sites: list[Site | None] = [None, None]
        """Python's line numbers index this. Code that cannot fail is on line 1."""
        self.variables: dict[str, Variable] = {}
        self.dependents: WeakSet[Unit] = WeakSet()
        # Python cannot collect a cycle that goes through a code object.
        self._reset = (ref(function), stale) if function and stale else None

    def spoil(self) -> None:
        """Turn off its fast paths, even in running code, and those of the units that call it."""
        units = [self]
        while units:
            unit = units.pop()
            if unit.intact:
                unit.intact = False
                units += unit.dependents
                if unit._reset and (function := unit._reset[0]()):
                    function.__code__ = unit._reset[1]


def unit_of(code: CodeType) -> Unit | None:
    last = code.co_consts[-1] if code.co_consts else None
    return last if isinstance(last, Unit) else None


def site_of(frame: FrameType) -> Site | None:
    """Where a running frame has got to, if it is Scheme's."""
    unit = unit_of(frame.f_code)
    return unit.sites[frame.f_lineno or 0] if unit else None


def source_of(value: Value) -> Lambda | None:
    """The lambda that made this value, if it is a procedure written in Scheme."""
    if not isinstance(value, FunctionType):
        return None
    unit = unit_of(value.__code__)
    site = unit.sites[value.__code__.co_firstlineno] if unit else None
    node = site.node if site else vars(value).get("source")
    return node if isinstance(node, Lambda) else None
