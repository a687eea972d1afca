"""Decides how each call is made, from the facts and from the globals' present values.

A plan relies on some globals keeping their values. It holds only while its unit is valid, so a
call is guarded wherever unknown code may have run since that was last sure.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..data.values import Value
from ..declarations import Builtin, Types, builtin_of
from ..expand.core import (
    Begin,
    Call,
    Constant,
    Global,
    If,
    Lambda,
    Local,
    Node,
    SetGlobal,
    SetLocal,
    Variable,
)
from ..run.calls import WIDEST_CALL
from . import rules
from .analysis import Body, Facts


class CallKind(Enum):
    GENERAL = auto()
    """It may run any code, and may give a pending call."""
    DIRECT = auto()
    """A tail call that is made at once, since it cannot be part of a cycle of such calls."""
    SIMPLE = auto()
    """It gives a value, and runs no unknown code on the way."""
    SELF_TAIL = auto()
    """It goes round the body that it ends."""
    LOOP = auto()
    """It starts a loop, which is written out in its place."""


class Choice(NamedTuple):
    kind: CallKind
    guarded: bool = False
    cases: tuple[rules.InlineCase, ...] = ()
    loop: Body | None = None


class Specialization(NamedTuple):
    """A second copy of a body, for when the unit is valid and some variables are numbers."""

    guarded: bool
    tests: dict[Variable, Types]
    choices: dict[int, Choice]


class Assumptions(NamedTuple):
    """What a plan may ask of the world outside its unit."""

    own: Value
    """The procedure that is being compiled, if it is a top-level definition."""
    constant_value: Callable[[str], Value]
    """A global's value, or None if that cannot be relied on."""
    kind_of_call_to: Callable[[Value], CallKind | None]
    """The best way to call a value from another top-level procedure. None if it is not one."""
    rely_on: Callable[[Node, Value], None]
    """Is told of each operator whose value the plan depends on."""


class Plan:
    def __init__(self, facts: Facts, outside: Assumptions | None) -> None:
        """With nothing `outside` to rely on, every call is general."""
        self.facts, self._outside = facts, outside
        self.choices: dict[int, Choice] = {}
        self.specializations: dict[Body, Specialization] = {}
        self.looping: set[Body] = set()
        self.is_direct = False
        """Whether the outermost function makes a direct call."""
        self._function = facts.top
        self._simple: dict[Body, bool] = {}
        self._types: dict[Variable, Types | None] = {}
        self._is_valid = False
        # A definition is compiled afresh once its unit is invalidated, so it always starts valid.
        self._body(facts.top, is_valid=bool(outside and outside.own))

    def is_simple(self, body: Body) -> bool:
        """Whether every call in a function is simple, if its own calls of itself are."""
        if body not in self._simple:
            self._simple[body] = False  # Helpers that call each other are not.
            self._simple[body] = not body.defines and all(
                self._kind(call) is not CallKind.GENERAL or self._recurs(call, body)
                for call in body.calls
            )
        return self._simple[body]

    def _recurs(self, call: Call, body: Body) -> bool:
        return self._callee(call) is body and not self.facts.is_tail(call)

    def _value(self, call: Call) -> Value:
        """The procedure that a call will find, if that is known."""
        operator, outside = call.operator, self._outside
        if outside is None or len(call.operands) > WIDEST_CALL:
            return None
        if isinstance(operator, Global):
            return outside.constant_value(operator.name)
        return operator.value if isinstance(operator, Constant) else None

    def _callee(self, call: Call) -> Body | None:
        """The lambda in this unit that a call will run, if that is known."""
        body = None
        if isinstance(call.operator, Local) and self._outside:
            body = self.facts.helpers.get(call.operator.variable)
        elif self._outside and self._outside.own and self._value(call) is self._outside.own:
            body = self.facts.top
        fits = body and body.fits(call) and (body.entry or len(call.operands) <= WIDEST_CALL)
        return body if fits else None

    def _builtin(self, call: Call) -> Builtin | None:
        builtin = builtin_of(self._value(call))
        return builtin if builtin and builtin.is_first_order(len(call.operands)) else None

    def _kind(self, call: Call) -> CallKind:
        if callee := self._callee(call):
            if callee.can_loop and self.facts.position(call) == (callee, True):
                return CallKind.SELF_TAIL
            if callee.entry:
                return CallKind.LOOP
            return CallKind.SIMPLE if self.is_simple(callee) else CallKind.GENERAL
        is_simple = self._builtin(call) or self._kind_of_call_to(call) is CallKind.SIMPLE
        return CallKind.SIMPLE if is_simple else CallKind.GENERAL

    def _kind_of_call_to(self, call: Call) -> CallKind | None:
        return self._outside.kind_of_call_to(self._value(call)) if self._outside else None

    def _is_direct(self, call: Call) -> bool:
        if not self.facts.is_tail(call):
            return False
        if builtin := builtin_of(self._value(call)):
            return not builtin.gives_tail_call
        kind = self._kind_of_call_to(call)
        if self._function is not self.facts.top:  # No direct call leads back to a closure.
            return kind is not None
        self.is_direct |= kind is CallKind.DIRECT
        return kind is CallKind.DIRECT

    def _body(self, body: Body, is_valid: bool) -> None:
        if body.entry is None:
            self.is_simple(body)
        tests = self._numeric_variables(body) if body.is_leaf and self._outside else None
        if tests is not None and (tests or not is_valid) and len(body.calls) > 1:
            outer = self.choices, self._types
            self.choices, self._types, self._is_valid = {}, self._types | tests, True
            self._walk(body.node.body)
            self.specializations[body] = Specialization(not is_valid, tests, self.choices)
            self.choices, self._types = outer
        self._is_valid = is_valid
        self._walk(body.node.body)

    def _numeric_variables(self, body: Body) -> dict[Variable, Types]:
        """Those that have their values as the body starts, and that it uses as numbers."""
        tests: dict[Variable, Types] = {}
        for call in body.calls:
            builtin = self._builtin(call)
            for operand, kinds in rules.numeric_operands(builtin, call.operands) if builtin else ():
                if isinstance(operand, Local) and self.facts.is_constant(
                    variable := operand.variable
                ):
                    is_ready = variable in body.free or variable in body.node.parameters
                    if is_ready and not self._types.get(variable):
                        tests[variable] = tests.get(variable, kinds) & kinds or kinds
        return tests

    def _walk(self, node: Node) -> Types | None:
        """Plan the node's calls. Gives the types of its value while the unit is valid."""
        match node:
            case Constant(value):
                return frozenset({type(value)})
            case Local(variable):
                return self._types.get(variable)
            case SetLocal(variable, value):
                types = self._walk(value)
                if self.facts.is_constant(variable):
                    self._types[variable] = types
            case SetGlobal(_, value):
                self._walk(value)
                self._is_valid &= not node.first
            case If(test, then, otherwise):
                self._walk(test)
                before, first = self._is_valid, self._walk(then)
                after, self._is_valid = self._is_valid, before
                second = self._walk(otherwise)
                self._is_valid &= after
                return first | second if first and second else None
            case Lambda() if not (body := self.facts.body(node)).entry:
                outer, self._function = (self._is_valid, self._function), body
                self._body(body, is_valid=False)
                self._is_valid, self._function = outer
            case Begin(steps, last):
                for step in steps:
                    self._walk(step)
                return self._walk(last)
            case Call():
                return self._call(node)
        return None

    def _call(self, call: Call) -> Types | None:
        self._walk(call.operator)
        known = [self._walk(operand) for operand in call.operands]
        kind, builtin = self._kind(call), self._builtin(call)
        if kind is CallKind.LOOP and (loop := self._callee(call)):
            self.choices[id(call)] = Choice(kind, loop=loop)
            calls_only_known_code = all(
                self._kind(each) is not CallKind.GENERAL for each in loop.calls
            )
            is_valid = self._is_valid and calls_only_known_code and not loop.defines
            self._body(loop, is_valid)
            self._is_valid = is_valid
            return None
        if kind is CallKind.GENERAL and self._is_direct(call):
            kind = CallKind.DIRECT
        if kind is CallKind.SELF_TAIL:
            self.looping.add(self.facts.position(call).body)
        cases = rules.cases_for(builtin_of(self._value(call)), call.operands, known)
        relies = kind is not CallKind.GENERAL or bool(cases)
        if relies and self._outside:
            self._outside.rely_on(call.operator, self._value(call))
        # A helper goes round whatever has been redefined.
        relies &= not (kind is CallKind.SELF_TAIL and isinstance(call.operator, Local))
        self.choices[id(call)] = Choice(kind, relies and not self._is_valid, tuple(cases))
        self._is_valid &= kind not in (CallKind.GENERAL, CallKind.DIRECT)
        return rules.result_of(builtin, known) if builtin else None
