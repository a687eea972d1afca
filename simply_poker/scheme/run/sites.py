"""What ties running Python code to the Scheme that it was compiled from."""

from types import CodeType, FrameType, FunctionType
from typing import NamedTuple, cast
from weakref import ref

from ..data.procedures import Parameters, ProcedureInfo, info_in, info_of
from ..data.values import Value
from ..expand.core import Call, Constant, Global, Lambda, Local
from ..expand.scopes import Variable
from .room import own_frames


class Site(NamedTuple):
    """A place in compiled code: a lambda, or a call or a variable, since only those can fail."""

    node: Call | Global | Local | Lambda
    owner: str | None
    """This names the procedure that it is in. It is None at the top level."""
    within: Call | None = None
    """In `(f (g x))`, the site of `x` is within `(g x)`."""
    outer: Call | None = None
    """For that same site, the outer call is `(f (g x))`."""
    holders: tuple[str | None, ...] = ()
    """These Python variables hold a call's procedure and arguments. A constant has none."""
    is_tail: bool = False


class Unit:
    """Code that was compiled together: one top-level procedure or expression."""

    __slots__ = (
        "__dict__",
        "__weakref__",
        "_reset",
        "dependents",
        "is_valid",
        "rounds_left",
        "sites",
        "variables",
    )

    def __init__(self, function: FunctionType | None = None, stale: CodeType | None = None) -> None:
        """A definition's function is given the `stale` code when its unit is invalidated."""
        self.is_valid = True
        """Whether all that its plan relied on still holds."""
        self.rounds_left = 0
        """A draft runs so many more times. Other code has none to count."""
        self.sites: list[Site | None] = [None, None]
        """Python's line numbers index this. Code that cannot fail is on line 1."""
        self.variables: dict[str, Variable] = {}
        self.dependents = Units()
        # Python cannot collect a cycle that goes through a code object.
        self._reset = (ref(function), stale) if function and stale else None

    def count_round(self) -> None:
        self.rounds_left -= 1
        if self.rounds_left <= 0:
            self.invalidate()

    def invalidate(self) -> None:
        """Turn off its fast paths, even in running code, and those of the units that call it."""
        units = [self]
        while units:
            unit = units.pop()
            if unit.is_valid:
                unit.is_valid = False
                units += unit.dependents.alive()
                if unit._reset and (function := unit._reset[0]()):
                    function.__code__ = unit._reset[1]


class Units:
    """A weak set. A `WeakSet` runs Python as a unit dies, and a time limit could be lost there."""

    def __init__(self) -> None:
        self._references: set[ref[Unit]] = set()

    def add(self, unit: Unit) -> None:
        self._references.add(ref(unit, self._references.discard))

    def alive(self) -> list[Unit]:
        return [unit for reference in self._references.copy() if (unit := reference())]


class SchemeProcedure(ProcedureInfo):
    """A procedure that is written in Scheme."""

    def __init__(self, source: Lambda) -> None:
        super().__init__(parameters_in(source))
        self.source = source


class Compiled(SchemeProcedure):
    """What the code of one lambda knows of itself."""

    def __init__(self, source: Lambda, unit: Unit) -> None:
        super().__init__(source)
        self.unit = unit


def parameters_in(source: Lambda) -> Parameters:
    rest = source.rest.name if source.rest else None
    return Parameters([each.name for each in source.parameters], [], rest)


def source_of(value: Value) -> Lambda | None:
    """The lambda that made this value, if it is a procedure written in Scheme."""
    info = info_of(value)
    return info.source if isinstance(info, SchemeProcedure) else None


def compiled_as(code: CodeType) -> Compiled | None:
    info = info_in(code)
    return info if isinstance(info, Compiled) else None


def unit_of(code: CodeType) -> Unit | None:
    compiled = compiled_as(code)
    return compiled.unit if compiled else None


def site_of(frame: FrameType) -> Site | None:
    """Where a running frame has got to, if it is Scheme's."""
    unit = unit_of(frame.f_code)
    return unit.sites[frame.f_lineno or 0] if unit else None


def variables_in(frame: FrameType) -> dict[Variable, Value]:
    """The local variables of a frame of compiled code, leaving out those with no value yet."""
    unit, values = unit_of(frame.f_code), frame.f_locals
    variables = unit.variables if unit else {}
    return {variables[key]: value for key, value in values.items() if key in variables}


def line_of_missing_variable(frame: FrameType, offset: int) -> int | None:
    """Find the fetch of a variable that has no value yet, at this instruction or just after it.

    Python may fuse a fetch with the instruction before, and then reports that one's line.
    """
    import dis  # Most runs never need it.

    for instruction in dis.get_instructions(frame.f_code):
        is_fetch = instruction.opname in ("LOAD_FAST", "LOAD_FAST_CHECK", "LOAD_DEREF")
        if is_fetch and instruction.offset >= offset and instruction.argval not in frame.f_locals:
            return instruction.positions.lineno if instruction.positions else None
    return None


def operands_in(frame: FrameType, site: Site) -> list[Value]:
    """The procedure that a frame of compiled code was calling at a site, and the arguments."""
    assert isinstance(site.node, Call)
    nodes, values = [site.node.operator, *site.node.operands], frame.f_locals
    return [
        values.get(key, frame.f_globals.get(key)) if key else cast(Constant, node).value
        for key, node in zip(site.holders, nodes, strict=True)
    ]


def waiting_evals() -> int:
    """How many calls are waiting for `eval`, or are in code that it was given."""
    sites = filter(None, map(site_of, own_frames()))
    return sum(site.node.syntax.head == "eval" or not site.owner for site in sites)
