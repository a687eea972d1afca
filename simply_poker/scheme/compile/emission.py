"""Turns core forms into a Python function.

Every operand is first put in a variable, which fixes the order of evaluation and lets a fast path
mention it twice. A fast path applies only while its unit is `intact`, that is, until a global that
it relied on is set, and falls back on an ordinary call. There are four:

- A call of a builtin is written out in line, for the cases that the builtin declares.
- A procedure's tail call of itself is a loop, unless a closure could capture its variables.
- A procedure gets a second copy of its body, for when one test at the top has shown that the unit
  is intact and that the parameters which it uses as numbers are integers.
- If that copy calls only builtins and itself, and only integers go in and come out, it is a
  function of its own that recurs with no tests at all.
"""

import ast
from typing import NamedTuple

from ..data.values import Procedure
from ..declarations import Builtin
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
from ..run.environment import Environment, global_key
from ..run.sites import Site
from ..text.syntax import Syntax
from . import python_syntax as py
from .linking import Assembly
from .statements import Writer

# Python's own compiler recurses on the C stack, so a long chain of branches starts afresh.
_DEEPEST_BRANCH = 40


class _Given(NamedTuple):
    """What a second copy takes for granted, besides that the unit is intact."""

    integers: list[str]
    """These parameters are integers."""
    closed: bool
    """It calls only builtins and itself."""
    worker: str = ""
    """It is a function of this name, from integers to an integer."""


def compile_form(node: Node, environment: Environment, tail: bool) -> Procedure:
    """A procedure of no arguments that runs the form, and ends in a tail call only if asked to."""
    assembly = Assembly(environment)
    body = _Body(assembly, Lambda(ANONYMOUS, [], None, node), None, None)
    if tail:
        body.tail(node)
    else:
        body.give(body.value(node))
    return assembly.link(body.block)


def _define(
    assembly: Assembly, procedure: Lambda, own_name: Variable | str | None, owner: str
) -> list[ast.stmt]:
    """The Python that defines a procedure, with a second copy of its body if that would pay."""

    def copy(given: _Given | None) -> _Body:
        body = _Body(assembly, procedure, own_name, owner, given)
        body.tail(procedure.body)
        return body

    general, workers = copy(None), []
    integers = [key for key in general.parameters if key in general.numeric]
    closed = not general.calls_out
    if general.fast and procedure.is_leaf and (integers or closed):
        worker = assembly.key(Variable("worker"))
        quick: list[ast.stmt]
        could_work = closed and integers and general.recurs
        if could_work and (second := copy(_Given(integers, closed, worker))).proven:
            workers = [second.function(worker)]
            quick = [py.at(ast.Return(py.call(py.name(worker), *map(py.name, second.parameters))))]
        else:
            second = copy(_Given(integers, closed))
            quick = second.block
            if second.loops:
                quick = [py.forever(quick), py.at(ast.Continue())]
        tests = [assembly.intact_test, *(py.has_type(py.name(key), int) for key in integers)]
        general.block.insert(0, py.if_(py.all_of(tests), quick))
    return [*workers, general.function(assembly.function_key(procedure.name))]


class _Body(Writer):
    """One copy of the body of one lambda."""

    def __init__(
        self,
        assembly: Assembly,
        procedure: Lambda,
        own_name: Variable | str | None,
        owner: str | None,
        given: _Given | None = None,
    ) -> None:
        super().__init__(assembly.intact_test)
        self.assembly, self.procedure = assembly, procedure
        self.own_name = own_name  # The variable by which the procedure may call itself.
        self.owner = owner  # What errors call it. None at the top level, which runs only once.
        self.fast = assembly.environment.fast_paths and owner is not None
        self.parameters = [assembly.key(parameter) for parameter in procedure.parameters]
        self.calls: list[Call | None] = [None, None]  # Those being compiled, innermost last.
        self.branches = 0

        self.is_second = self.known_intact = given is not None
        self.given = given or _Given(integers=[], closed=False)
        self.types = dict.fromkeys(self.given.integers, int)

        # What compiling it shows.
        self.bound: set[str] = set(self.parameters)
        self.assigned: set[str] = set()
        self.numeric: set[str] = set()
        self.early: set[str] = set()  # Used while not bound here: by an outer body, or not yet.
        self.loops = self.recurs = self.calls_out = False
        self.proven = True  # Whether only integers go in and come out.

    def function(self, identifier: str) -> ast.stmt:
        body = [py.forever(self.block)] if self.loops else self.block
        rest = self.assembly.key(self.procedure.rest) if self.procedure.rest else None
        if rest:
            body.insert(0, py.assign(rest, py.call(py.name("rest_list"), py.name(rest))))
        if outer := self.assigned - self.bound - {rest}:
            body.insert(0, py.at(ast.Nonlocal(sorted(outer))))
        return py.function(identifier, self.parameters, rest, body)

    def tail(self, node: Node) -> None:
        """Emit statements that return the node's value, or its tail call."""
        match node:
            case If(test, then, otherwise):
                condition = py.truth(self.value(test))
                if isinstance(otherwise, Constant):  # Keeps a long `and` flat.
                    condition, then, otherwise = py.negation(condition), otherwise, then
                intact = self.known_intact
                self.emit(py.if_(condition, self.nested(lambda: self.tail(then))))
                self.known_intact = intact
                self.tail(otherwise)
            case Begin(steps, last):
                self.run(steps)
                self.tail(last)
            case Call():
                if value := self.call(node, tail=True):
                    self.give(value)
            case _:
                self.give(self.value(node))

    def give(self, value: ast.expr) -> None:
        self.proven &= self.type_of(value) is int
        self.emit(ast.Return(value))

    def value(self, node: Node, name: Variable | str | None = None) -> ast.expr:
        """Emit what must come first, and give an expression for the very next statement to use."""
        assembly = self.assembly
        match node:
            case Constant(value):
                return assembly.constant(value)
            case Local(variable):
                if (key := assembly.key(variable)) not in self.bound:
                    self.early.add(key)
                return py.name(key, self.locate(node) if variable.recursive else 1)
            case Global():
                return py.name(global_key(node.name), self.locate(node))
            case SetLocal(variable, value, first):
                key, expression = assembly.key(variable), self.value(value, variable)
                (self.bound if first else self.assigned).add(key)
                self.emit(py.assign(key, expression))
                self.types[key] = None if variable.assigned else self.type_of(expression)
            case SetGlobal():
                own = isinstance(node.value, Lambda) and self.owner is None
                expression = self.value(node.value, node.name if own else None)
                reliant = assembly.constant(assembly.unit if own else None)
                arguments = py.literal(node.name), expression, reliant
                self.emit(ast.Expr(py.call(py.name("define"), *arguments)))
                self.known_intact, self.calls_out = False, True
            case If():
                return self.branch(node)
            case Lambda():
                owner = self.owner if node.name == ANONYMOUS and self.owner else node.name
                self.emit(*_define(assembly, node, name, owner))
                return py.name(assembly.function_key(node.name))
            case Begin(steps, last):
                self.run(steps)
                return self.value(last)
            case Call():
                return self.call(node, tail=False) or py.literal(None)
        return py.literal(None)

    def run(self, steps: list[Node]) -> None:
        for step in steps:
            if not isinstance(value := self.value(step), ast.Constant):
                self.emit(ast.Expr(value))

    def branch(self, node: If) -> ast.expr:
        if self.branches > _DEEPEST_BRANCH:
            return self.value(Call(Lambda(ANONYMOUS, [], None, node), [], Syntax(None)))
        condition = py.truth(self.value(node.test))
        result, before = self.temporary(), self.known_intact
        self.branches += 1
        then = self.nested(lambda: self.emit(py.assign(result, self.value(node.then))))
        after_then, self.known_intact = self.known_intact, before
        otherwise = self.nested(lambda: self.emit(py.assign(result, self.value(node.otherwise))))
        self.known_intact &= after_then
        self.branches -= 1
        self.temporaries -= 1
        self.emit(py.if_(condition, then, otherwise))
        return py.name(result)

    def operand(self, node: Node) -> ast.expr:
        """A constant or a variable that holds the node's value until the call is made."""
        value = self.value(node)
        steady = isinstance(node, Constant) or (type(node) is Local and not node.variable.assigned)
        return value if steady else self.hold(value)

    def operator(self, node: Node) -> ast.Name:
        if isinstance(node, Global):
            # An unknown procedure is reported ahead of any mistake in its arguments.
            if node.name not in self.assembly.environment and node.name != self.own_name:
                self.run([node])
            return py.name(global_key(node.name))
        operator = self.operand(node)
        return operator if isinstance(operator, ast.Name) else self.hold(operator)

    def locate(self, node: Call | Global | Local, operator: str = "") -> int:
        site = Site(node, self.owner, self.calls[-1], self.calls[-2], operator)
        return self.assembly.add_site(site)

    def call(self, node: Call, tail: bool) -> ast.expr | None:
        """None if it is a tail call that always loops."""
        temporaries = self.temporaries
        self.calls.append(node)
        operator = self.operator(node.operator)
        arguments = [self.operand(operand) for operand in node.operands]
        self.calls.pop()
        line = self.locate(node, operator.id)
        site = self.assembly.constant(self.assembly.unit.sites[line])
        pending = py.tuple_of([site, operator, *arguments])
        general = pending if tail else py.call(py.name("settle"), pending, line=line)
        direct = py.call(operator, *arguments, line=line)

        is_own = self.calls_itself(node)
        if not is_own and (builtin := self.builtin(node)):
            cases = [case for case in builtin.inlines if len(case.types) == len(arguments)]
            if cases and all(set(case.types) == {int} for case in cases):
                self.numeric.update(each.id for each in arguments if isinstance(each, ast.Name))
            value = self.inline(cases, arguments, direct)
            self.temporaries = temporaries
            return self.if_intact(value, general)

        self.temporaries = temporaries
        self.calls_out |= not is_own
        if is_own and tail:
            return None if self.loop(arguments) else pending
        if is_own:
            self.recurs = True
            self.proven &= self.passes_tests(arguments)
            if worker := self.given.worker:
                return self.result(py.call(py.name(worker), *arguments, line=line), int)
            if self.given.closed:
                return direct
        self.known_intact = False
        if tail or len(arguments) > WIDEST_CALL:
            return general
        result = self.result(direct, None)
        settled = py.assign(result.id, py.call(py.name("settle"), result, line=line))
        self.emit(py.if_(py.has_type(result, tuple), [settled]))
        return result

    def result(self, call: ast.expr, kind: type | None) -> ast.Name:
        result = self.hold(call)
        self.types[result.id] = kind
        self.temporaries -= 1
        return result

    def calls_itself(self, node: Call) -> bool:
        match node.operator:
            case Global(name):
                own = name == self.own_name
            case Local(variable):
                own = variable is self.own_name and not variable.assigned
            case _:
                own = False
        fits = len(node.operands) == len(self.parameters) <= WIDEST_CALL and not self.procedure.rest
        return own and fits and self.fast

    def passes_tests(self, arguments: list[ast.expr]) -> bool:
        """Whether a call of itself is sure to have integers where this copy needs them."""
        values = dict(zip(self.parameters, arguments, strict=True))
        return all(self.type_of(values[key]) is int for key in self.given.integers)

    def loop(self, arguments: list[ast.expr]) -> bool:
        """Go round again if that is allowed, and say whether it always is."""
        # A closure, or a use of a name ahead of its definition, could see another round's value.
        if not self.procedure.is_leaf or self.early & self.bound:
            self.calls_out = True  # It returns a pending call, which its own calls must settle.
            return False
        self.loops = True
        values = zip(self.parameters, arguments, strict=True)
        changed = {key: value for key, value in values if getattr(value, "id", "") != key}
        # In a second copy, `break` goes back to the tests at the top and `continue` skips them.
        always = self.known_intact or isinstance(self.own_name, Variable)
        sure = self.passes_tests(arguments) and (self.known_intact or not always)
        retest = self.is_second and not sure
        self.proven &= not retest
        steps = [py.assign_all(changed)] if changed else []
        steps.append(py.at(ast.Break() if retest else ast.Continue()))
        self.emit(*steps if always else [py.if_(self.intact_test, steps)])
        return always

    def builtin(self, node: Call) -> Builtin | None:
        """The builtin that this calls, if that can be relied on to just give a value."""
        if not (self.fast and isinstance(node.operator, Global)):
            return None
        environment, name = self.assembly.environment, node.operator.name
        builtin = environment.builtin(environment.get(name))
        if builtin is None or not builtin.first_order:
            return None
        environment.rely_on(name, self.assembly.unit)
        return builtin
