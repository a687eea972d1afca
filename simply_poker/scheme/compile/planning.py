"""Decides how each call is made, from the facts and from the globals' present values.

In `(define (size s) (if (null? s) 0 (+ 1 (size (cdr s)))))`, the plan finds that `null?`, `+` and
`cdr` are still the builtins, so they can be written in line, and that `size` runs no unknown code,
so it can be called as any Python function is.

Such a plan holds only while those globals keep their values, which is to say while its unit is
valid. Unknown code could redefine one of them, so each call that comes after some is guarded:

    (begin (mystery) (car s))   becomes   $mystery(); s.car if unit.is_valid else $car(s)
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
)
from ..expand.scopes import Variable
from ..run.calls import WIDEST_CALL
from . import rules
from .analysis import Body, Facts


class CallKind(Enum):
    GENERAL = auto()
    """The callee may run any code, and may return a tail call for the trampoline to make."""
    DIRECT = auto()
    """This tail call is made at once, since it cannot be part of a cycle of tail calls."""
    SIMPLE = auto()
    """The callee returns a value, and runs no unknown code on the way."""
    SELF_TAIL = auto()
    """A procedure calls itself last, so it can jump back to its own start."""
    LOOP = auto()
    """The call starts a loop, such as a named `let`, which is written out in its place."""


class Choice(NamedTuple):
    """How one call is to be made."""

    kind: CallKind
    is_guarded: bool = False
    """A guarded call first tests that the unit is valid. If not, it is made as a general one."""
    cases: tuple[rules.InlineCase, ...] = ()
    loop: Body | None = None


class Specialization(NamedTuple):
    """A second copy of a body, which tests some types once so that its arithmetic need not.

    (define (f a b) (+ (* a a) b))   starts with   if <a and b are numbers>: return a * a + b
    """

    is_guarded: bool
    tests: dict[Variable, Types]
    choices: dict[int, Choice]


class Assumptions(NamedTuple):
    """What a plan may ask about the world outside its unit."""

    own: Value
    """This is the procedure that is being compiled, if it is a top-level definition."""
    constant_value: Callable[[str], Value]
    """This gives a global's value, or None if a `set!` may change it."""
    kind_of_call_to: Callable[[Value], CallKind | None]
    """This gives the best kind of call to a top-level procedure, or None for any other value."""
    rely_on: Callable[[Node, Value], None]
    """This is told of each operator whose value the plan depends on."""
    is_draft: bool
    """A draft is quick to make: it has no in-line rules, and gives way once it has run often."""


class _Callee(NamedTuple):
    """What is known of the procedure that a call will find."""

    value: Value = None
    builtin: Builtin | None = None
    is_first_order: bool = False
    body: Body | None = None
    """This is set if the procedure is a lambda in this same unit."""


class Plan:
    """A `Choice` for each call in a unit, found by `id`. With no assumptions, all are general."""

    def __init__(self, facts: Facts, assumptions: Assumptions | None) -> None:
        self.facts, self._assumptions = facts, assumptions
        self.is_draft = bool(assumptions and assumptions.is_draft)
        self.choices: dict[int, Choice] = {}
        self.specializations: dict[Body, Specialization] = {}
        self.looping: set[Body] = set()
        """These are the bodies that jump back to their own start."""
        self.makes_direct_call = False
        self._callees: dict[int, _Callee] = {}
        self._simple: dict[Body, bool] = {}
        # The walk follows the order of evaluation. These say what holds where it has got to.
        self._function = facts.top
        self._types: dict[Variable, Types | None] = {}
        self._is_surely_valid = False
        # An invalidated definition is compiled afresh, so a definition always starts out valid.
        self._plan_body(facts.top, starts_valid=bool(assumptions and assumptions.own))

    def is_simple(self, body: Body) -> bool:
        """Whether a function runs no unknown code, supposing that its calls of itself run none."""
        if self.is_draft:
            return False
        if body not in self._simple:
            self._simple[body] = False  # So helpers that call each other are not simple.
            self._simple[body] = not body.defines and all(
                self._kind(call) is not CallKind.GENERAL or self._is_plain_recursion(call, body)
                for call in body.calls
            )
        return self._simple[body]

    def _is_plain_recursion(self, call: Call, body: Body) -> bool:
        return self._callee(call).body is body and not self.facts.is_tail(call)

    def _callee(self, call: Call) -> _Callee:
        if id(call) not in self._callees:
            self._callees[id(call)] = self._find_callee(call)
        return self._callees[id(call)]

    def _find_callee(self, call: Call) -> _Callee:
        operator, assumptions, size = call.operator, self._assumptions, len(call.operands)
        if assumptions is None:
            return _Callee()
        if isinstance(operator, Local):
            body = self.facts.helpers.get(operator.variable)
            fits = body and body.fits(call) and (body.entry or size <= WIDEST_CALL)
            return _Callee(body=body if fits else None)
        if size > WIDEST_CALL or not isinstance(operator, Global | Constant):
            return _Callee()
        if isinstance(operator, Global):
            value = assumptions.constant_value(operator.name)
        else:
            value = operator.value
        if builtin := builtin_of(value):
            return _Callee(value, builtin, builtin.is_first_order(size))
        is_own = value is not None and value is assumptions.own and self.facts.top.fits(call)
        return _Callee(value, body=self.facts.top if is_own else None)

    def _kind(self, call: Call) -> CallKind:
        callee = self._callee(call)
        if body := callee.body:
            if body.can_loop and self.facts.position(call) == (body, True):
                return CallKind.SELF_TAIL
            if body.entry:
                return CallKind.LOOP
            return CallKind.SIMPLE if self.is_simple(body) else CallKind.GENERAL
        is_simple = callee.is_first_order or self._kind_offered_by(callee) is CallKind.SIMPLE
        return CallKind.SIMPLE if is_simple else CallKind.GENERAL

    def _kind_offered_by(self, callee: _Callee) -> CallKind | None:
        if self._assumptions is None or self.is_draft:
            return None
        return self._assumptions.kind_of_call_to(callee.value)

    def _can_be_direct(self, call: Call) -> bool:
        """Whether a tail call can skip the trampoline, with no risk of an endless stack."""
        if not self.facts.is_tail(call):
            return False
        callee = self._callee(call)
        if callee.builtin:
            return not callee.builtin.gives_tail_call
        offered = self._kind_offered_by(callee)
        if self._function is not self.facts.top:  # No direct call leads back to a closure.
            return offered is not None
        self.makes_direct_call |= offered is CallKind.DIRECT
        return offered is CallKind.DIRECT

    def _plan_body(self, body: Body, starts_valid: bool) -> None:
        if body.entry is None:
            self.is_simple(body)
        if self._assumptions and not self.is_draft and body.is_leaf and len(body.calls) > 1:
            tests = self._numeric_variables(body)
            if tests or not starts_valid:
                self._specialize(body, tests, is_guarded=not starts_valid)
        self._is_surely_valid = starts_valid
        self._walk(body.node.body)

    def _specialize(self, body: Body, tests: dict[Variable, Types], is_guarded: bool) -> None:
        usual = self.choices, self._types
        self.choices, self._types, self._is_surely_valid = {}, self._types | tests, True
        self._walk(body.node.body)
        self.specializations[body] = Specialization(is_guarded, tests, self.choices)
        self.choices, self._types = usual

    def _numeric_variables(self, body: Body) -> dict[Variable, Types]:
        """Find the variables that have their values as a body starts, and are used as numbers."""
        tests: dict[Variable, Types] = {}
        for call in body.calls:
            callee = self._callee(call)
            if not (callee.builtin and callee.is_first_order):
                continue
            for operand, types in rules.numeric_operands(callee.builtin, call.operands):
                if isinstance(operand, Local) and self._is_worth_testing(operand.variable, body):
                    tests[operand.variable] = tests.get(operand.variable, types) & types or types
        return tests

    def _is_worth_testing(self, variable: Variable, body: Body) -> bool:
        is_ready = variable in body.free or variable in body.node.parameters
        return is_ready and self.facts.is_constant(variable) and not self._types.get(variable)

    def _walk(self, node: Node) -> Types | None:
        """Plan a node's calls, and give the types that its value has while the unit is valid."""
        match node:
            case Call():
                return self._plan_call(node)
            case Local():
                return self._types.get(node.variable)
            case Constant():
                return frozenset({type(node.value)})
            case If(test, then, otherwise):
                self._walk(test)
                valid_before, then_types = self._is_surely_valid, self._walk(then)
                valid_after_then, self._is_surely_valid = self._is_surely_valid, valid_before
                otherwise_types = self._walk(otherwise)
                self._is_surely_valid &= valid_after_then
                return then_types | otherwise_types if then_types and otherwise_types else None
            case Begin(steps, last):
                for step in steps:
                    self._walk(step)
                return self._walk(last)
            case SetLocal(variable, value):
                types = self._walk(value)
                if self.facts.is_constant(variable):
                    self._types[variable] = types
            case SetGlobal(_, value):
                self._walk(value)
                self._is_surely_valid &= not node.first  # A definition may invalidate this unit.
            case Lambda() if not (body := self.facts.body(node)).entry:
                outer, self._function = (self._is_surely_valid, self._function), body
                self._plan_body(body, starts_valid=False)  # A closure may be called much later.
                self._is_surely_valid, self._function = outer
        return None

    def _plan_call(self, call: Call) -> Types | None:
        self._walk(call.operator)
        known = [self._walk(operand) for operand in call.operands]
        kind, callee = self._kind(call), self._callee(call)
        if kind is CallKind.LOOP and callee.body:
            self.choices[id(call)] = Choice(kind, loop=callee.body)
            self._plan_loop(callee.body)
            return None
        if kind is CallKind.GENERAL and self._can_be_direct(call):
            kind = CallKind.DIRECT
        if kind is CallKind.SELF_TAIL:
            self.looping.add(self.facts.position(call).body)
            self._is_surely_valid &= not self.is_draft
        cases: tuple[rules.InlineCase, ...] = ()
        if callee.builtin and not self.is_draft:
            cases = rules.cases_for(callee.builtin, call.operands, known)
        # A helper's jump to its own start is right whatever has been redefined.
        is_own_jump = kind is CallKind.SELF_TAIL and isinstance(call.operator, Local)
        assumes = (kind is not CallKind.GENERAL or bool(cases)) and not is_own_jump
        if assumes and self._assumptions:
            self._assumptions.rely_on(call.operator, callee.value)
        self.choices[id(call)] = Choice(kind, assumes and not self._is_surely_valid, cases)
        if kind in (CallKind.GENERAL, CallKind.DIRECT):
            self._is_surely_valid = False
        if callee.builtin and callee.is_first_order:
            return rules.result_of(callee.builtin, known)
        return None

    def _plan_loop(self, loop: Body) -> None:
        """Unknown code anywhere in a loop comes before the start of its next round."""
        runs_unknown_code = any(self._kind(call) is CallKind.GENERAL for call in loop.calls)
        stays_valid = self._is_surely_valid and not runs_unknown_code and not loop.defines
        self._plan_body(loop, stays_valid)
        self._is_surely_valid = stays_valid
