"""Writes the Python for one call, once its operands are in variables.

A general call of `(f a)` goes through the trampoline, as `run/calls.py` explains:

    in tail position:   return (site, $f, a)
    elsewhere:          t1 = $f(a)
                        if type(t1) is tuple: t1 = trampoline(t1)
"""

import ast
from typing import NamedTuple

from ..declarations import OPERANDS
from ..run.calls import WIDEST_CALL
from . import python_syntax as py
from . import releasing
from .linking import Linker
from .planning import CallKind, Choice
from .python_syntax import Block
from .rules import InlineCase

_BOUNCE = "if type(new) is tuple: new = trampoline(new)\nnew"


class Destination(NamedTuple):
    """Where a value goes. With no variable, it is returned."""

    variable: str | None = None
    leaves: bool = True
    """Whether control then leaves the block, by `return` or by `break`."""

    def deliver(self, value: ast.expr) -> Block:
        if self.variable is None:
            return [py.at(ast.Return(value))]
        is_there = isinstance(value, ast.Name) and value.id == self.variable
        block = [] if is_there else [py.assign(self.variable, value)]
        return [*block, py.at(ast.Break())] if self.leaves else block


class CallWriter(NamedTuple):
    linker: Linker
    choice: Choice
    operator: ast.expr
    operands: list[ast.expr]
    line: int
    destination: Destination
    scratch: str
    """This variable may be used on the way. A rule knows it as `new`."""
    releases: releasing.Holders | None
    """This is set if the call may be given a stream to walk."""

    @property
    def is_tail(self) -> bool:
        return self.destination.variable is None

    def as_planned(self) -> Block:
        """Try each in-line case in turn, and make the call itself if none applies."""
        block: Block = []
        for case in reversed(self.choice.cases):
            block = self._inline(case, otherwise=block)
        return block or self._plain()

    def guarded(self, block: Block) -> Block:
        if not self.choice.is_guarded:
            return block
        return [py.if_(self.linker.is_valid, block, self._general())]

    def _inline(self, case: InlineCase, otherwise: Block) -> Block:
        values = dict(zip(OPERANDS, self.operands, strict=False), new=py.name(self.scratch))
        if self.choice.kind is not CallKind.SIMPLE:  # The rule may give a tail call.
            values["site"] = self.linker.site(self.line)
        tests = [py.has_type(self.operands[index], types) for index, types in case.tests]
        if case.when:
            tests.append(py.fill(case.when, values, self.line)[1])
        statements, value = py.fill(case.python, values, self.line)
        block = statements + self._delivering(value)
        return [py.if_(py.all_of(tests), block, otherwise or self._plain())] if tests else block

    def _plain(self) -> Block:
        is_too_wide = len(self.operands) > WIDEST_CALL
        if self.choice.kind is CallKind.GENERAL and (self.is_tail or is_too_wide):
            return self._general()
        block = self._delivering(py.call(self.operator, *self.operands, line=self.line))
        if not self.releases:
            return block
        if self.is_tail and self.releases.has_variables:  # Only returning will drop those.
            return self._releasing_by_tail_call(block)
        temporaries = self.releases.among(self.operands)
        operands = [releasing.released(each, temporaries) for each in self.operands]
        call = py.call(self.operator, *operands, line=self.line)
        letting_go = releasing.forget(self.releases.dead) + self._delivering(call)
        return releasing.if_any(self.releases.test, temporaries, letting_go, block)

    def _general(self) -> Block:
        pending = py.tuple_of([self.linker.site(self.line), self.operator, *self.operands])
        if not self.is_tail:
            return self.destination.deliver(py.call(py.name("trampoline"), pending, line=self.line))
        block = self.destination.deliver(pending)
        return self._releasing_by_tail_call(block) if self.releases else block

    def _releasing_by_tail_call(self, otherwise: Block) -> Block:
        call = releasing.tail_call(self.linker.site(self.line), self.operator, self.operands)
        variables = [operand for operand in self.operands if isinstance(operand, ast.Name)]
        return releasing.if_any(
            "holds_stream", variables, self.destination.deliver(call), otherwise
        )

    def _delivering(self, value: ast.expr) -> Block:
        """What a general call gives may be a tail call, which must be made if a value is wanted."""
        if self.choice.kind is CallKind.GENERAL and not self.is_tail:
            bounce, _ = py.fill(_BOUNCE, {"new": py.name(self.scratch)}, self.line)
            return [py.assign(self.scratch, value), *bounce]
        return self.destination.deliver(value)
