"""Takes a lambda through analysis, planning, emission and linking.

A top-level procedure is compiled at its first call, when the procedures that it uses exist. If one
of those then changes, its code is invalidated, and it is compiled again at its next call. Most are
called only a few times, so the first code is a draft, which invalidates itself if it runs often.
"""

import ast
from types import FunctionType
from typing import NamedTuple

from ..data.procedures import info_of
from ..data.values import Procedure, TailCall, Value
from ..expand.core import NOWHERE, Global, Lambda, Node
from ..run.calls import releasing_tail_call
from ..run.environment import NO_STREAMS, Environment
from ..run.sites import SchemeProcedure, Unit
from .analysis import Facts
from .emission import FunctionWriter
from .linking import Linker
from .planning import Assumptions, CallKind, Plan

_LONGEST_CHAIN = 20
"""To plan a call, the callee is compiled first. This limits how many callers may be waiting."""


class Translation(NamedTuple):
    python: ast.stmt
    linker: Linker
    kind: CallKind
    """This is the best kind of call that another procedure can make to it."""


def compile_expression(node: Node, environment: Environment) -> Procedure:
    """Make a procedure of no arguments that evaluates a top-level expression."""
    python, linker, _ = translate(Lambda("eval", [], None, node, NOWHERE), environment)
    return FunctionType(linker.link(python), environment.namespace)


def translate(
    node: Lambda,
    environment: Environment,
    own: FunctionType | None = None,
    chain: int = 0,
    may_draft: bool = False,
) -> Translation:
    """Write a lambda as Python. If it is a top-level procedure, `own` is its function."""
    facts = Facts(node, environment.fast_paths)
    for name in facts.set_globals:
        environment.expect_changes(name)
    changeable, unit = environment.changeable_count(), Unit(own, _first_call.__code__)
    environment.rely_on(NO_STREAMS, unit)

    def kind_of_call_to(value: Value) -> CallKind | None:
        callee = definition_of(value)
        return callee.kind(chain) if callee and callee.environment is environment else None

    def rely_on(operator: Node, procedure: Value) -> None:
        if isinstance(operator, Global):
            environment.rely_on(operator.name, unit)
        if callee := definition_of(procedure):  # `eval` can put one into code with no name.
            callee.unit.dependents.add(unit)

    runs_once = not own and not facts.top.lambdas
    is_fast = environment.fast_paths and not runs_once
    is_draft = may_draft and not facts.top.lambdas  # An inner loop could not give way.
    assumptions = Assumptions(own, environment.constant_value, kind_of_call_to, rely_on, is_draft)
    plan = Plan(facts, assumptions if is_fast else None)
    if plan.is_draft:
        unit.rounds_left = environment.draft_rounds
    if changeable != environment.changeable_count():
        # A procedure that was compiled meanwhile has a `set!` that the plan did not allow for.
        unit.invalidate()
        return translate(node, environment, own, chain)
    linker = Linker(environment, unit)
    python = FunctionWriter(plan, linker, facts.top, node.name if own else None).definition()
    if not is_fast or plan.makes_direct_call:  # Direct calls must not pile up on the stack.
        return Translation(python, linker, CallKind.GENERAL)
    is_simple = plan.is_simple(facts.top)
    return Translation(python, linker, CallKind.SIMPLE if is_simple else CallKind.DIRECT)


class Definition(SchemeProcedure):
    """A top-level procedure. Its Python function stays the same, and only the code is swapped."""

    def __init__(self, node: Lambda, environment: Environment) -> None:
        super().__init__(node)
        self.node, self.environment = node, environment
        self.function = FunctionType(_first_call.__code__, environment.namespace)
        self.function.__kwdefaults__ = {"definition": self}
        self.attach_to(self.function, node.name)
        self.unit = Unit()
        self._kind, self._is_compiling = CallKind.GENERAL, False
        self._may_draft = environment.draft_rounds > 0

    def kind(self, chain: int) -> CallKind:
        """Its caller is being made fast, so a draft will not do."""
        self._may_draft = False
        if self.unit.rounds_left:
            self.unit.invalidate()
        if self._is_stale() and not self._is_compiling and chain < _LONGEST_CHAIN:
            self._compile(chain + 1)
        return CallKind.GENERAL if self._is_stale() else self._kind

    def start(self, arguments: tuple[Value, ...]) -> TailCall:
        self._compile(0)
        return releasing_tail_call(self.function, *arguments)

    def replace(self, node: Lambda) -> None:
        """From its next call, the procedure runs other code."""
        self.node = node
        self.unit.invalidate()

    def _is_stale(self) -> bool:
        return self.function.__code__ is _first_call.__code__

    def _compile(self, chain: int) -> None:
        self._is_compiling = True
        try:
            python, linker, kind = translate(
                self.node, self.environment, self.function, chain, self._may_draft
            )
            code = linker.link(python)
            self.unit, self._kind, self.function.__code__ = linker.unit, kind, code
        finally:
            self._is_compiling = self._may_draft = False


def _first_call(*arguments: Value, definition: Definition) -> TailCall:
    """A definition's function has this code whenever it is waiting to be compiled."""
    return definition.start(arguments)


def definition_of(value: Value) -> Definition | None:
    info = info_of(value)
    return info if isinstance(info, Definition) else None
