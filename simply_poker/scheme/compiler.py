"""Turns core forms into a Python function.

Every operand is first put in a variable, which fixes the order of evaluation and lets a fast path
mention it twice. Three fast paths give the speed. Each applies only while the unit is `intact`,
that is, until a global that it relied on is set, and each falls back on an ordinary call:

- A call of a builtin is written out in line, for the cases that the builtin declares.
- A procedure's tail call of itself is a loop, unless a closure could capture its variables.
- A procedure that does arithmetic on its parameters has a second copy of its body, for when
  one test at the top has shown them to be integers.
"""

import ast
from collections.abc import Callable

from . import python as py
from .assembly import Assembly
from .core import (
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
from .declarations import Builtin, Inline
from .environment import Environment, global_key
from .runtime import WIDEST_CALL
from .sites import Site
from .values import Procedure

# Python's own compiler recurses on the C stack, so a long chain of branches starts afresh.
_DEEPEST_BRANCH = 40


def compile_form(node: Node, environment: Environment, tail: bool) -> Procedure:
    """A procedure of no arguments that runs the form, and ends in a tail call only if asked to."""
    assembly = Assembly(environment)
    function = _Function(assembly, Lambda(ANONYMOUS, [], None, node), None, None, fast=False)
    if tail:
        function.tail(node)
    else:
        function.emit(ast.Return(function.value(node)))
    return assembly.link(function.block)


class _Function:
    """The compilation of one lambda, statement by statement."""

    def __init__(
        self,
        assembly: Assembly,
        procedure: Lambda,
        own_name: Variable | str | None,
        owner: str | None,
        fast: bool,
    ) -> None:
        self.assembly = assembly
        self.procedure = procedure
        self.own_name = own_name
        """The variable that the procedure was made for, by which it may call itself."""
        self.owner = owner
        self.fast = fast
        self.parameters = [assembly.key(parameter) for parameter in procedure.parameters]
        self.block: list[ast.stmt] = []
        self.bound = set(self.parameters)
        self.assigned: set[str] = set()
        self.temporaries = 0
        self.branches = 0
        self.calls: list[Call | None] = [None, None]
        """The calls whose parts are being compiled, innermost last."""
        self.loops = False
        self.numeric: set[str] = set()
        """The variables that have been used as numbers."""
        self.tested: set[str] = set()
        """In the second copy of the body, the parameters that were tested at the top."""
        self.ints: frozenset[str] = frozenset()
        """The variables known to hold integers here."""
        self.intact = False
        """Whether the unit is known to be intact here."""

    def definition(self, identifier: str) -> ast.stmt:
        procedure = self.procedure
        body = self.nested(lambda: self.tail(procedure.body))
        self.tested = self.numeric.intersection(self.parameters)
        if self.tested and procedure.is_leaf:
            body.insert(0, self.integer_copy())
        if self.loops:
            body = [py.forever(body)]
        rest = self.assembly.key(procedure.rest) if procedure.rest else None
        if rest:
            body.insert(0, py.assign(rest, py.call(py.name("make_list"), py.name(rest))))
        if outer := self.assigned - self.bound - {rest}:
            body.insert(0, py.at(ast.Nonlocal(sorted(outer))))
        return py.function(identifier, self.parameters, rest, body)

    def integer_copy(self) -> ast.stmt:
        self.ints, self.intact = frozenset(self.tested), True
        body = self.nested(lambda: self.tail(self.procedure.body))
        tests = [py.has_type(py.name(key), int) for key in sorted(self.tested)]
        if self.loops:
            body = [py.forever(body), py.at(ast.Continue())]
        return py.if_(py.all_of([self.assembly.intact, *tests]), body)

    def emit(self, statement: ast.stmt) -> None:
        self.block.append(py.at(statement))

    def nested(self, compile_block: Callable[[], object]) -> list[ast.stmt]:
        """The statements of an inner block. What it learns stays inside it."""
        outer = self.block, self.ints, self.temporaries
        block: list[ast.stmt] = []
        self.block = block
        compile_block()
        self.block, self.ints, self.temporaries = outer
        return block

    def tail(self, node: Node) -> None:
        """Emit statements that return the node's value, or its tail call."""
        match node:
            case If(test, then, otherwise):
                condition = py.truth(self.value(test))
                if isinstance(otherwise, Constant):  # Keeps a long `and` flat.
                    condition, then, otherwise = py.negation(condition), otherwise, then
                intact = self.intact
                self.emit(py.if_(condition, self.nested(lambda: self.tail(then))))
                self.intact = intact
                self.tail(otherwise)
            case Begin(steps, last):
                self.run(steps)
                self.tail(last)
            case Call():
                self.emit(ast.Return(self.call(node, tail=True)))
            case _:
                self.emit(ast.Return(self.value(node)))

    def value(self, node: Node) -> ast.expr:
        """Emit what must come first, and give an expression for the very next statement to use."""
        match node:
            case Constant(value):
                return self.assembly.constant(value)
            case Local(variable):
                line = self.locate(node) if variable.recursive else 1
                return py.name(self.assembly.key(variable), line)
            case Global(name):
                return py.name(global_key(name), self.locate(node))
            case SetLocal(variable, value, first):
                key = self.assembly.key(variable)
                (self.bound if first else self.assigned).add(key)
                self.store(key, self.named_value(value, variable), lasting=not variable.assigned)
            case SetGlobal(name, value):
                own = isinstance(value, Lambda) and self.owner is None
                arguments = [py.literal(name), self.named_value(value, name if own else None)]
                if own:
                    arguments.append(self.assembly.constant(self.assembly.unit))
                self.emit(ast.Expr(py.call(py.name("define"), *arguments)))
                self.intact = False
            case If():
                return self.branch(node)
            case Lambda():
                return self.named_value(node, None)
            case Begin(steps, last):
                self.run(steps)
                return self.value(last)
            case Call():
                return self.call(node, tail=False)
        return py.literal(None)

    def named_value(self, node: Node, name: Variable | str | None) -> ast.expr:
        if not isinstance(node, Lambda):
            return self.value(node)
        owner = self.owner if node.name == ANONYMOUS and self.owner else node.name
        identifier = self.assembly.function_key(node.name)
        fast = self.assembly.environment.fast_paths
        self.emit(_Function(self.assembly, node, name, owner, fast).definition(identifier))
        return py.name(identifier)

    def run(self, steps: list[Node]) -> None:
        for step in steps:
            value = self.value(step)
            if not isinstance(value, ast.Constant):
                self.emit(ast.Expr(value))

    def branch(self, node: If) -> ast.expr:
        if self.branches > _DEEPEST_BRANCH:
            return self.value(Call(Lambda(ANONYMOUS, [], None, node), [], self.assembly.nowhere))
        condition = py.truth(self.value(node.test))
        result = self.temporary()
        self.branches += 1
        before = self.intact
        then = self.nested(lambda: self.store(result, self.value(node.then)))
        after_then, self.intact = self.intact, before
        otherwise = self.nested(lambda: self.store(result, self.value(node.otherwise)))
        self.intact &= after_then
        self.branches -= 1
        self.emit(py.if_(condition, then, otherwise))
        self.temporaries -= 1
        return py.name(result)

    def temporary(self) -> str:
        self.temporaries += 1
        key = f"t{self.temporaries}"
        self.ints -= {key}
        return key

    def store(self, key: str, value: ast.expr, lasting: bool = True) -> None:
        self.emit(py.assign(key, value))
        if lasting and self.is_int(value):
            self.ints |= {key}

    def is_int(self, value: ast.expr) -> bool:
        if isinstance(value, ast.Constant):
            return type(value.value) is int
        return value.id in self.ints if isinstance(value, ast.Name) else type(value) is ast.BinOp

    def operand(self, node: Node) -> ast.expr:
        """A constant or a variable that holds the node's value until the call is made."""
        value = self.value(node)
        steady = isinstance(node, Constant) or (type(node) is Local and not node.variable.assigned)
        return value if steady else self.hold(value)

    def hold(self, value: ast.expr) -> ast.expr:
        is_int, key = self.is_int(value), self.temporary()
        if not (isinstance(value, ast.Name) and value.id == key):
            self.emit(py.assign(key, value))
        if is_int:
            self.ints |= {key}
        return py.name(key)

    def operator(self, node: Node) -> ast.Name:
        if isinstance(node, Global):
            # An unknown procedure is reported ahead of any mistake in its arguments.
            if node.name not in self.assembly.environment and node.name != self.own_name:
                self.run([node])
            operator = self.value(node)
        else:
            operator = self.hold(self.value(node)) if type(node) is Constant else self.operand(node)
        assert isinstance(operator, ast.Name)
        return operator

    def locate(self, node: Call | Global | Local, operator: str = "") -> int:
        site = Site(node, self.owner, self.calls[-1], self.calls[-2], operator)
        return self.assembly.add_site(site)

    def call(self, node: Call, tail: bool) -> ast.expr:
        temporaries = self.temporaries
        self.calls.append(node)
        operator = self.operator(node.operator)
        arguments = [self.operand(operand) for operand in node.operands]
        self.calls.pop()
        line = self.locate(node, operator.id)
        site = self.assembly.constant(self.assembly.unit.sites[line])
        pending = py.tuple_of([site, operator, *arguments])
        general = pending if tail else py.call(py.name("settle"), pending, line=line)

        if self.calls_itself(node):
            if tail:
                self.loop(arguments)
        elif builtin := self.builtin(node):
            value = self.inline(builtin, arguments, py.call(operator, *arguments, line=line))
            self.temporaries = temporaries
            return py.choice([] if self.intact else [self.assembly.intact], value, general)

        self.temporaries, self.intact = temporaries, False
        if tail or len(arguments) > WIDEST_CALL:
            return general
        result = self.temporary()
        self.temporaries = temporaries
        self.store(result, py.call(operator, *arguments, line=line))
        settled = py.assign(result, py.call(py.name("settle"), py.name(result), line=line))
        self.emit(py.if_(py.has_type(py.name(result), tuple), [settled]))
        return py.name(result)

    def calls_itself(self, node: Call) -> bool:
        match node.operator:
            case Global(name):
                own = name == self.own_name
            case Local(variable):
                own = variable is self.own_name and not variable.assigned
            case _:
                own = False
        return own and len(node.operands) == len(self.parameters) and not self.procedure.rest

    def loop(self, arguments: list[ast.expr]) -> None:
        if not (self.fast and self.procedure.is_leaf):
            return
        self.loops = True
        values = dict(zip(self.parameters, arguments, strict=True))
        changed = {key: value for key, value in values.items() if getattr(value, "id", "") != key}
        # In the integer copy, `break` goes back to the tests at the top and `continue` skips them.
        proven = self.intact and all(self.is_int(values[key]) for key in self.tested)
        again = py.at(ast.Break() if self.tested and not proven else ast.Continue())
        steps = [py.assign_all(changed), again] if changed else [again]
        if self.intact or isinstance(self.own_name, Variable):
            self.block += steps
        else:
            self.emit(py.if_(self.assembly.intact, steps))

    def builtin(self, node: Call) -> Builtin | None:
        """The builtin that this calls, if that can be relied on to just give a value."""
        if not (self.fast and isinstance(node.operator, Global)):
            return None
        environment, name = self.assembly.environment, node.operator.name
        builtin = environment.builtin(environment.get(name))
        if builtin is None or builtin.higher_order:
            return None
        environment.rely_on(name, self.assembly.unit)
        return builtin

    def inline(self, builtin: Builtin, arguments: list[ast.expr], value: ast.expr) -> ast.expr:
        cases = [case for case in builtin.inlines if len(case.types) == len(arguments)]
        if cases and all(set(case.types) == {int} for case in cases):
            self.numeric.update(each.id for each in arguments if isinstance(each, ast.Name))
        for case in reversed(cases):
            value = self.inline_case(case, arguments, value)
        return value

    def inline_case(self, case: Inline, arguments: list[ast.expr], otherwise: ast.expr) -> ast.expr:
        tests = []
        values = {}
        for letter, kind, argument in zip("ab", case.types, arguments, strict=False):
            if isinstance(argument, ast.Constant):
                if kind is object:
                    argument = self.hold(argument)  # Python warns of `is` beside a literal.
                elif kind is not type(argument.value):
                    return otherwise
            elif kind is not object and not (kind is int and self.is_int(argument)):
                tests.append(py.has_type(argument, kind))
            values[letter] = argument
        if case.when:
            tests.append(py.fill(case.when, values))
        return py.choice(tests, py.fill(case.python, values), otherwise)
