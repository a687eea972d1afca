"""Writes the Python for a plan.

Each operand is first put in a variable. That fixes the order of evaluation, lets a rule mention it
twice, and leaves it where an error can show it.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..declarations import OPERANDS
from ..expand.core import (
    ANONYMOUS,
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
from ..run.environment import global_key
from ..run.sites import Site
from . import python_syntax as py
from . import releasing
from .analysis import Body
from .linking import Linker
from .planning import CallKind, Choice, Plan

Block = list[ast.stmt]

_DEEPEST_BRANCH = 60  # Python's own compiler recurses on the C stack.
_TRAMPOLINE = "if type(new) is tuple: new = trampoline(new)\nnew"


class _Goal(NamedTuple):
    """What to do with a value: return it, or put it in a variable and perhaps leave a loop."""

    variable: str | None = None
    leaves: bool = True


class Function:
    """The Python function for one lambda."""

    def __init__(self, plan: Plan, linker: Linker, body: Body, owner: str | None) -> None:
        self.plan, self.facts, self.linker, self.body = plan, plan.facts, linker, body
        self.owner = owner
        self.choices = plan.choices
        self.block: Block = []
        self.temporaries = self.most_temporaries = self.branches = 0
        self.rounds: set[Variable] = set()  # Those that the loops around this point bind afresh.
        self.within: list[Call | None] = [None, None]  # The calls being written, innermost last.

    def definition(self) -> ast.stmt:
        node, key = self.body.node, self.linker.key
        if outer := sorted(map(key, self.body.free & self.facts.assigned)):
            self.emit(ast.Nonlocal(outer))
        if changed := sorted(map(global_key, self.facts.set_globals)):
            self.emit(ast.Global(changed))
        rest = key(node.rest) if node.rest else None
        if rest:
            self.emit(py.assign(rest, py.call(py.name("rest_list"), py.name(rest))))
        self.rounds_of(self.body, _Goal())
        line = self.linker.add_site(Site(node, self.owner))
        return py.function(node.name, [*map(key, node.parameters)], rest, self.block, line)

    def emit(self, *statements: ast.stmt) -> None:
        self.block += [each if hasattr(each, "lineno") else py.at(each) for each in statements]

    def nested(self, write: Callable[[], object]) -> Block:
        outer, self.block = self.block, []
        write()
        inner, self.block = self.block, outer
        return inner

    @contextmanager
    def temporary(self) -> Iterator[str]:
        """A variable that is ours, with any taken after it, until the end of the block."""
        before = self.temporaries
        self.temporaries += 1
        yield f"t{self.temporaries}"
        self.most_temporaries = max(self.most_temporaries, self.temporaries)
        self.temporaries = before

    def stream_holders(self, after: int, upto: int) -> list[str]:
        """Some temporaries, if it matters what they are left holding."""
        has_streams = self.linker.environment.has_streams
        return [f"t{number + 1}" for number in range(after, upto)] if has_streams else []

    def rounds_of(self, body: Body, goal: _Goal) -> None:
        """A body, after its quick copy if it has one, and in a loop if it goes round."""

        def write() -> None:
            if copy := self.plan.specializations.get(body):
                tests = [py.has_type(py.name(self.linker.key(v)), t) for v, t in copy.tests.items()]
                general, self.choices = self.choices, copy.choices
                quick = self.nested(lambda: self.give(body.node.body, goal))
                self.emit(py.if_(py.all_of([self.linker.is_valid] * copy.guarded + tests), quick))
                self.choices = general
            self.give(body.node.body, goal)

        if body in self.plan.looping:
            outer, self.rounds = self.rounds, self.rounds | body.bound
            self.emit(py.forever(self.nested(write)))
            self.rounds = outer
        else:
            write()

    def give(self, node: Node, goal: _Goal) -> None:
        """Statements that take the node's value to its goal."""
        match node:
            case If():
                self.branch(node, goal)
            case Begin(steps, last):
                self.run(steps)
                self.give(last, goal)
            case Call() if (
                goal.variable is None or self.choices[id(node)].kind is CallKind.SELF_TAIL
            ):
                self.call(node, goal)
            case _:
                self.finish(self.value(node), goal)

    def finish(self, value: ast.expr, goal: _Goal) -> None:
        if goal.variable is None:
            self.emit(ast.Return(value))
            return
        if getattr(value, "id", None) != goal.variable:
            self.emit(py.assign(goal.variable, value))
        if goal.leaves:
            self.emit(ast.Break())

    def branch(self, node: If, goal: _Goal) -> None:
        if not goal.leaves and self.branches > _DEEPEST_BRANCH:  # Go on in a loop of one round.
            outer, self.branches = self.branches, 0
            self.emit(py.forever(self.nested(lambda: self.branch(node, _Goal(goal.variable)))))
            self.branches = outer
            return
        test, then, otherwise = py.truth(self.value(node.test)), node.then, node.otherwise
        if goal.leaves:  # The second branch can just follow, which keeps a long `cond` flat.
            if isinstance(otherwise, Constant):
                test, then, otherwise = py.negation(test), otherwise, then
            self.emit(py.if_(test, self.nested(lambda: self.give(then, goal))))
            self.give(otherwise, goal)
            return
        self.branches += 1
        blocks = [self.nested(lambda: self.give(then, goal))]
        blocks.append(self.nested(lambda: self.give(otherwise, goal)))
        self.branches -= 1
        self.emit(py.if_(test, *blocks))

    def run(self, steps: list[Node]) -> None:
        for step in steps:
            value = self.value(step)
            # Fetching a variable can fail, unless it is one of our own.
            if not isinstance(value, ast.Constant | ast.Name) or value.lineno > 1:
                self.emit(py.at(ast.Expr(value), value.lineno))

    def value(self, node: Node) -> ast.expr:
        """Emit what must come first, and give an expression for the very next statement to use."""
        match node:
            case Constant(value):
                return self.linker.constant(value)
            case Local(variable):
                line = self.locate(node) if variable in self.facts.early else 1
                return py.name(self.linker.key(variable), line)
            case Global(name):
                return py.name(global_key(name), self.locate(node))
            case SetLocal(variable, value):
                if not (isinstance(value, Lambda) and self.facts.body(value).entry):
                    self.emit(py.assign(self.linker.key(variable), self.value(value)))
            case SetGlobal(name, value) if node.first:
                self.emit(
                    ast.Expr(
                        py.call(py.name("define"), self.linker.constant(name), self.value(value))
                    )
                )
            case SetGlobal(name, value):
                self.emit(py.assign(global_key(name), self.value(value)))
            case Lambda():
                return self.closure(self.facts.body(node))
            case Begin(steps, last):
                self.run(steps)
                return self.value(last)
            case If() | Call():
                with self.temporary() as result:
                    write = self.branch if isinstance(node, If) else self.call
                    block = self.nested(lambda: write(node, _Goal(result, leaves=False)))  # type: ignore[arg-type]
                first, expression = py.ending_in_expression(block, result)
                self.emit(*first)
                return expression
        return py.literal(None)

    def closure(self, body: Body) -> ast.expr:
        name = body.node.name
        owner = self.owner if name == ANONYMOUS and self.owner else name
        definition = Function(self.plan, self.linker, body, owner).definition()
        # It must keep this round's values, so it is made by a function that takes them.
        if copied := sorted(map(self.linker.key, body.free & self.rounds)):
            giving = py.at(ast.Return(py.function_name(name)))
            self.emit(py.function("", copied, None, [definition, giving]))
            return py.call(py.function_name(""), *map(py.name, copied))
        self.emit(definition)
        return py.function_name(name)

    def hold(self, value: ast.expr) -> ast.Name:
        self.temporaries += 1
        self.finish(value, _Goal(f"t{self.temporaries}", leaves=False))
        return py.name(f"t{self.temporaries}")

    def operand(self, node: Node) -> ast.expr:
        """A constant, or a variable that holds the node's value until the call is made."""
        value = self.value(node)
        is_constant = isinstance(node, Local) and self.facts.is_constant(node.variable)
        return value if is_constant or isinstance(node, Constant) else self.hold(value)

    def operator(self, node: Node) -> ast.expr:
        if isinstance(node, Global):
            if node.name not in self.linker.environment:
                self.run([node])  # It is reported ahead of any mistake in its arguments.
            return py.name(global_key(node.name))
        operator = self.operand(node)
        return self.hold(operator) if isinstance(operator, ast.Constant) else operator

    def locate(self, node: Call | Global | Local, *parts: ast.expr, is_tail: bool = False) -> int:
        names = tuple(part.id if isinstance(part, ast.Name) else None for part in parts)
        site = Site(node, self.owner, self.within[-1], self.within[-2], names, is_tail)
        return self.linker.add_site(site)

    def call(self, node: Call, goal: _Goal) -> None:
        choice = self.choices[id(node)]
        loop, is_jump = (
            choice.loop,
            choice.kind in (CallKind.SELF_TAIL, CallKind.LOOP) and not choice.guarded,
        )
        with self.temporary() as result:
            self.within.append(node)
            operator = None if is_jump else self.operator(node.operator)
            operands = [self.operand(operand) for operand in node.operands]
            self.within.pop()
            if loop:
                self.emit(*self.pass_to(loop, operands))
            elif operator is None:
                self.emit(*self.go_round(node, operands))
            else:
                self.make_call(node, choice, [operator, *operands], goal.variable or result, goal)
        if loop:
            dead = self.stream_holders(self.temporaries, self.most_temporaries)
            self.emit(*releasing.forget(dead))
            self.rounds_of(loop, _Goal(goal.variable))

    def pass_to(self, body: Body, operands: list[ast.expr]) -> Block:
        values = zip(map(self.linker.key, body.node.parameters), operands, strict=True)
        return py.assign_all({key: new for key, new in values if getattr(new, "id", None) != key})

    def go_round(self, node: Call, operands: list[ast.expr]) -> Block:
        return [*self.pass_to(self.facts.position(node).body, operands), py.at(ast.Continue())]

    def make_call(
        self, node: Call, choice: Choice, parts: list[ast.expr], result: str, goal: _Goal
    ) -> None:
        line = self.locate(node, *parts, is_tail=goal.variable is None)
        site, is_tail = self.linker.site(line), goal.variable is None
        pending, direct = py.tuple_of([site, *parts]), py.call(*parts, line=line)
        if (
            self.linker.environment.has_streams
            and choice.kind is CallKind.GENERAL
            and not choice.cases
        ):
            if is_tail and parts[1:]:
                pending = releasing.tail_call(site, parts[0], parts[1:])
            elif not is_tail:
                dead = self.stream_holders(self.temporaries, self.most_temporaries)
                self.emit(*releasing.forget(dead))
                live = self.stream_holders(0, self.temporaries)
                taken = [releasing.taken(part, live) for part in parts[1:]]
                direct = py.call(parts[0], *taken, line=line)
        values = dict(zip(OPERANDS, parts[1:], strict=False), new=py.name(result), site=site)

        def giving(
            value: ast.expr, may_be_pending: bool = choice.kind is CallKind.GENERAL
        ) -> Block:
            if may_be_pending and not is_tail:
                return [py.assign(result, value), *py.fill(_TRAMPOLINE, values, line)[0]]
            return self.nested(lambda: self.finish(value, goal))

        general = giving(
            pending if is_tail else py.call(py.name("trampoline"), pending, line=line), False
        )
        if choice.kind is CallKind.SELF_TAIL:
            block = self.go_round(node, parts[1:])
        elif choice.kind is CallKind.GENERAL and (is_tail or len(node.operands) > WIDEST_CALL):
            block = general
        else:
            block = giving(direct)
        for case in reversed(choice.cases):
            tests = [py.has_type(parts[1 + index], types) for index, types in case.tests]
            tests += [py.fill(case.when, values, line)[1]] if case.when else []
            first, value = py.fill(case.python, values, line)
            block = (
                [py.if_(py.all_of(tests), first + giving(value), block)]
                if tests
                else first + giving(value)
            )
        self.emit(*[py.if_(self.linker.is_valid, block, general)] if choice.guarded else block)
