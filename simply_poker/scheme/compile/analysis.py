"""Finds the facts about a procedure that hold whatever the globals' values are.

In `(let loop ((i 0)) (if (< i 9) (loop (+ i 1)) (lambda () i)))`, it finds that `i` is never
assigned, that a closure captures it, and that `loop` is a loop: one call starts it, and its only
other use is to call itself last.
"""

from collections import defaultdict
from typing import NamedTuple

from ..expand.core import Begin, Call, If, Lambda, Local, Node, SetGlobal, SetLocal
from ..expand.scopes import Variable

_DEEPEST_LOOP = 8  # Python allows twenty nested blocks.


class Body:
    """What is known of one lambda, taken together with the loops that are written out in it."""

    def __init__(self, node: Lambda) -> None:
        self.node = node
        self.bound = set(node.parameters)
        if node.rest:
            self.bound.add(node.rest)
        self.free: set[Variable] = set()
        """It, or a closure in it, takes these variables from outside."""
        self.captured: set[Variable] = set()
        """A closure in it uses these variables."""
        self.calls: list[Call] = []
        self.lambdas: list[tuple[Variable | None, Body]] = []
        """These lambdas are directly in it. Each comes with the variable that names it, if any."""
        self.defines = False
        """Whether it defines a global."""
        self.is_leaf = True
        """Whether it has no closure or loop in it."""
        self.can_loop = False
        """Whether running it again in the same frame is as good as a new call."""
        self.entry: Call | None = None
        """If it is a loop, this one call starts it. It is written out there, and is no closure."""
        self.loop_depth = 0

    def fits(self, call: Call) -> bool:
        return len(call.operands) == len(self.node.parameters) and not self.node.rest


class Position(NamedTuple):
    body: Body
    is_last: bool


class Facts:
    def __init__(self, top: Lambda, finds_loops: bool = True) -> None:
        self._finds_loops = finds_loops
        self.assigned: set[Variable] = set()
        self.early: set[Variable] = set()
        """These variables are mentioned before their definitions are finished."""
        self.set_globals: set[str] = set()
        """A `set!` changes these globals."""
        self.helpers: dict[Variable, Body] = {}
        """Each of these variables only ever holds one lambda."""
        self._bodies: dict[int, Body] = {}
        self._positions: dict[int, Position] = {}
        self._defined: set[Variable] = set()
        self._uses: dict[Variable, list[tuple[Call | None, bool]]] = defaultdict(list)
        """Each mention has the call that it heads, if any, and whether it is early."""
        self.top = self._lambda(top)

    def body(self, node: Lambda) -> Body:
        return self._bodies[id(node)]

    def position(self, call: Call) -> Position:
        return self._positions[id(call)]

    def is_tail(self, call: Call) -> bool:
        """Whether the call's value is that of the Python function that it is in."""
        body, is_last = self.position(call)
        return is_last and (body.entry is None or self.is_tail(body.entry))

    def is_constant(self, variable: Variable) -> bool:
        """Whether it has one value wherever it is seen."""
        return variable not in self.assigned and variable not in self.early

    def _lambda(self, node: Lambda) -> Body:
        body = self._bodies[id(node)] = Body(node)
        self._defined |= body.bound
        self._walk(node.body, body, is_last=True)
        for variable, inner in body.lambdas:
            if variable and variable not in self.assigned:
                self.helpers[variable] = inner
                inner.entry = self._entry(variable, inner, body) if self._finds_loops else None
            self._merge_into(body, inner, variable)
        body.free -= body.bound
        # A closure can be given a copy of each round's variables, but only of constant ones.
        body.can_loop = not body.bound & (self.early | (body.captured & self.assigned))
        return body

    def _entry(self, variable: Variable, inner: Body, outer: Body) -> Call | None:
        """A helper is a loop if one call starts it, and all its other uses go round again."""
        entries = []
        for call, early in self._uses[variable]:
            if call is None or not inner.fits(call):
                return None
            if self.position(call) != (inner, True):
                if early or self.position(call).body is not outer:
                    return None
                entries.append(call)
        is_loop = len(entries) == 1 < len(self._uses[variable])
        return (
            entries[0] if is_loop and inner.can_loop and inner.loop_depth < _DEEPEST_LOOP else None
        )

    def _merge_into(self, body: Body, inner: Body, variable: Variable | None) -> None:
        body.is_leaf = False
        body.free |= inner.free
        if inner.entry is None:
            body.captured |= inner.free
            return
        self.early.discard(variable)  # Its only early uses were to go round again.
        body.bound |= inner.bound
        body.captured |= inner.captured
        body.calls += inner.calls
        body.defines |= inner.defines
        body.loop_depth = max(body.loop_depth, inner.loop_depth + 1)

    def _walk(self, node: Node, body: Body, is_last: bool = False) -> None:
        match node:
            case Local(variable):
                self._mention(variable, body, None)
            case SetLocal(variable, value):
                if node.first and isinstance(value, Lambda):
                    body.lambdas.append((variable, self._lambda(value)))
                else:
                    self._walk(value, body)
                if node.first and variable not in self._defined:
                    self._defined.add(variable)
                    body.bound.add(variable)
                else:
                    self.assigned.add(variable)
                    self._mention(variable, body, None)
            case SetGlobal(name, value):
                self._walk(value, body)
                if node.first:
                    body.defines = True
                else:
                    self.set_globals.add(name)
            case If(test, then, otherwise):
                self._walk(test, body)
                self._walk(then, body, is_last)
                self._walk(otherwise, body, is_last)
            case Lambda():
                body.lambdas.append((None, self._lambda(node)))
            case Begin(steps, last):
                for step in steps:
                    self._walk(step, body)
                self._walk(last, body, is_last)
            case Call(operator, operands):
                self._positions[id(node)] = Position(body, is_last)
                body.calls.append(node)
                if isinstance(operator, Local):
                    self._mention(operator.variable, body, node)
                else:
                    self._walk(operator, body)
                for operand in operands:
                    self._walk(operand, body)

    def _mention(self, variable: Variable, body: Body, call: Call | None) -> None:
        body.free.add(variable)
        self._uses[variable].append((call, variable not in self._defined))
        if variable not in self._defined:
            self.early.add(variable)
