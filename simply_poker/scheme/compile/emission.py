"""Writes the Python for a plan. It decides nothing itself.

Each operand is first put in a variable. That fixes the order of evaluation, lets a rule mention it
twice, and leaves it where an error can show it. `$` marks a global.

    (list (f a) (g a))   becomes   t2 = $f(a); t3 = $g(a); return $list(t2, t3)
"""

import ast
from collections.abc import Callable

from ..data.procedures import ANONYMOUS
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
from ..run.environment import global_key
from ..run.sites import Site
from . import python_syntax as py
from . import releasing
from .analysis import Body
from .call_writer import CallWriter, Destination
from .linking import Linker
from .planning import CallKind, Choice, Plan
from .python_syntax import Block

_DEEPEST_BRANCH = 60  # Python's own compiler recurses on the C stack.
_RETURN = Destination()


class FunctionWriter:
    """Writes the Python function for one lambda."""

    def __init__(self, plan: Plan, linker: Linker, body: Body, owner: str | None) -> None:
        self.plan, self.facts, self.linker, self.body = plan, plan.facts, linker, body
        self.owner = owner
        self.choices = plan.choices
        self.block: Block = []
        self.temporaries = self.most_temporaries = self.branches = 0
        self.loop_variables: set[Variable] = set()
        """The loops around this point bind these afresh in each round."""
        self.enclosing: list[Call | None] = [None, None]
        """These are the calls whose operands are being written, innermost last."""

    def definition(self) -> ast.stmt:
        node, key = self.body.node, self.linker.key
        if outer := sorted(map(key, self.body.free & self.facts.assigned)):
            self.block.append(py.at(ast.Nonlocal(outer)))
        if changed := sorted(map(global_key, self.facts.set_globals)):
            self.block.append(py.at(ast.Global(changed)))
        rest = key(node.rest) if node.rest else None
        if rest:
            self.block.append(py.assign(rest, py.call(py.name("rest_list"), py.name(rest))))
        self.write_body(self.body, _RETURN)
        line = self.linker.add_site(Site(node, self.owner))
        return py.function(node.name, [*map(key, node.parameters)], rest, self.block, line)

    def apart(self, write: Callable[..., None], *arguments: object) -> Block:
        """Give the statements that a method writes, in place of adding them to the block."""
        outer, self.block = self.block, []
        write(*arguments)
        inner, self.block = self.block, outer
        return inner

    def write_body(self, body: Body, destination: Destination) -> None:
        """A body that calls itself last goes inside `while True`, and that call is a `continue`."""
        if body not in self.plan.looping:
            self.write_round(body, destination)
            return
        outer, self.loop_variables = self.loop_variables, self.loop_variables | body.bound
        self.block.append(py.forever(self.apart(self.write_round, body, destination)))
        self.loop_variables = outer

    def write_round(self, body: Body, destination: Destination) -> None:
        if self.plan.is_draft:
            self.block.append(py.at(ast.Expr(py.call(self.linker.count_round))))
        if special := self.plan.specializations.get(body):
            tests = [self.linker.is_valid] if special.is_guarded else []
            for variable, types in special.tests.items():
                tests.append(py.has_type(py.name(self.linker.key(variable)), types))
            usual, self.choices = self.choices, special.choices
            quick = self.apart(self.write, body.node.body, destination)
            self.block.append(py.if_(py.all_of(tests), quick))
            self.choices = usual
        self.write(body.node.body, destination)

    def write(self, node: Node, destination: Destination) -> None:
        """Write the statements that take a node's value to its destination."""
        if isinstance(node, If):
            self.write_if(node, destination)
        elif isinstance(node, Begin):
            self.write_effects(node.steps)
            self.write(node.last, destination)
        elif isinstance(node, Call) and (
            destination.variable is None or self.choices[id(node)].kind is CallKind.SELF_TAIL
        ):
            self.write_call(node, destination)
        else:
            value = self.expression(node)
            self.block += destination.deliver(value)

    def write_if(self, node: If, destination: Destination) -> None:
        """If the first branch ends in `return` or `break`, the second needs no `else`.

        (if a 1 (if b 2 c))   becomes   if a: return 1
                                        if b: return 2
                                        return c
        """
        if not destination.leaves and self.branches > _DEEPEST_BRANCH:
            # In a loop of one round, each branch can end in `break`, and the code stays flat.
            outer, self.branches = self.branches, 0
            leaving = Destination(destination.variable)
            self.block.append(py.forever(self.apart(self.write_if, node, leaving)))
            self.branches = outer
            return
        test, then, otherwise = py.truth(self.expression(node.test)), node.then, node.otherwise
        if destination.leaves:
            if isinstance(otherwise, Constant):  # This keeps a long `and` flat too.
                test, then, otherwise = py.negation(test), otherwise, then
            self.block.append(py.if_(test, self.apart(self.write, then, destination)))
            self.write(otherwise, destination)
            return
        self.branches += 1
        blocks = [self.apart(self.write, branch, destination) for branch in (then, otherwise)]
        self.branches -= 1
        self.block.append(py.if_(test, *blocks))

    def write_effects(self, steps: list[Node]) -> None:
        for step in steps:
            value = self.expression(step)
            # Even to fetch a variable can fail, and then it has a line of its own.
            if not isinstance(value, ast.Constant | ast.Name) or value.lineno > 1:
                self.block.append(py.at(ast.Expr(value), value.lineno))

    def expression(self, node: Node) -> ast.expr:
        """Write what must come first, and give an expression for the very next statement to use."""
        match node:
            case Local():
                line = self.add_site(node) if node.variable in self.facts.early else 1
                return py.name(self.linker.key(node.variable), line)
            case Constant():
                return self.linker.constant(node.value)
            case Call() | If():
                in_use, result = self.temporaries, self.new_temporary()
                write = self.write_if if isinstance(node, If) else self.write_call
                block = self.apart(write, node, Destination(result, leaves=False))
                self.temporaries = in_use
                statements, expression = py.ending_in_expression(block, result)
                self.block += statements
                return expression
            case Global(name):
                return py.name(global_key(name), self.add_site(node))
            case Lambda():
                return self.closure(self.facts.body(node))
            case Begin(steps, last):
                self.write_effects(steps)
                return self.expression(last)
            case SetLocal(_, Lambda() as loop) if self.facts.body(loop).entry:
                pass  # A loop is written where it is called.
            case SetLocal(variable, value):
                self.assign(self.linker.key(variable), self.expression(value))
            case SetGlobal(name, value) if node.first:
                arguments = self.linker.constant(name), self.expression(value)
                self.block.append(py.at(ast.Expr(py.call(py.name("define"), *arguments))))
            case SetGlobal(name, value):
                self.assign(global_key(name), self.expression(value))
        return py.literal(None)

    def closure(self, body: Body) -> ast.expr:
        """A closure that is made in a loop must keep that round's values, so it is given copies.

        (lambda () i)   becomes   (lambda i: lambda: i)(i)
        """
        name = body.node.name
        owner = self.owner if name == ANONYMOUS and self.owner else name
        definition = FunctionWriter(self.plan, self.linker, body, owner).definition()
        if copied := sorted(map(self.linker.key, body.free & self.loop_variables)):
            giving = py.at(ast.Return(py.function_name(name)))
            self.block.append(py.function("", copied, None, [definition, giving]))
            return py.call(py.function_name(""), *map(py.name, copied))
        self.block.append(definition)
        return py.function_name(name)

    def write_call(self, node: Call, destination: Destination) -> None:
        choice, in_use = self.choices[id(node)], self.temporaries
        scratch = self.new_temporary()
        is_jump = choice.kind in (CallKind.SELF_TAIL, CallKind.LOOP) and not choice.is_guarded
        self.enclosing.append(node)
        operator = None if is_jump else self.operator(node.operator)
        operands = [self.operand(operand) for operand in node.operands]
        self.enclosing.pop()
        if choice.loop:
            self.temporaries = in_use
            self.block += self.pass_to(choice.loop, operands) + self.forgetting_temporaries()
            self.write_body(choice.loop, Destination(destination.variable))
        elif operator is None:
            self.block += self.jump_back(node, operands)
        else:
            line = self.add_site(node, operator, *operands, is_tail=destination.variable is None)
            result = destination.variable or scratch
            holders = self.stream_holders(choice) or self.copy_holders(node, destination)
            call = CallWriter(
                self.linker, choice, operator, operands, line, destination, result, holders
            )
            may_jump = choice.kind is CallKind.SELF_TAIL
            planned = self.jump_back(node, operands) if may_jump else call.as_planned()
            if holders:
                self.block += self.forgetting_temporaries()
            self.block += call.guarded(planned)
        self.temporaries = in_use

    def stream_holders(self, choice: Choice) -> releasing.Holders | None:
        is_short = choice.kind is CallKind.SIMPLE or choice.cases
        if is_short or not self.linker.environment.has_streams:
            return None
        temporaries = [f"t{number + 1}" for number in range(self.temporaries)]
        return releasing.Holders(temporaries, has_variables=bool(self.body.bound))

    def copy_holders(self, node: Call, destination: Destination) -> releasing.Holders | None:
        environment, body = self.linker.environment, self.body
        is_own = isinstance(node.operator, Global) and node.operator.name == body.node.name
        if not (is_own and body.is_leaf and destination.variable and environment.fast_paths):
            return None
        copied = releasing.copied_by(node, environment) & {*body.node.parameters}
        if not copied:
            return None
        dead = map(self.linker.key, copied - releasing.needed_after(node, self.enclosing, body))
        temporaries = [f"t{number + 1}" for number in range(self.temporaries)]
        return releasing.Holders(temporaries, False, "is_long", tuple(sorted(dead)))

    def jump_back(self, node: Call, operands: list[ast.expr]) -> Block:
        return [*self.pass_to(self.facts.position(node).body, operands), py.at(ast.Continue())]

    def pass_to(self, body: Body, operands: list[ast.expr]) -> Block:
        values = zip(map(self.linker.key, body.node.parameters), operands, strict=True)
        return py.assign_all({key: new for key, new in values if getattr(new, "id", None) != key})

    def operator(self, node: Node) -> ast.expr:
        if isinstance(node, Global):
            if node.name not in self.linker.environment:
                self.write_effects([node])  # It is reported ahead of any mistake in its arguments.
            return py.name(global_key(node.name))
        operator = self.operand(node)
        return self.in_temporary(operator) if isinstance(operator, ast.Constant) else operator

    def operand(self, node: Node) -> ast.expr:
        """Give a constant, or a variable that holds the node's value until the call is made."""
        value = self.expression(node)
        is_constant = isinstance(node, Local) and self.facts.is_constant(node.variable)
        return value if is_constant or isinstance(node, Constant) else self.in_temporary(value)

    def new_temporary(self) -> str:
        self.temporaries += 1
        self.most_temporaries = max(self.most_temporaries, self.temporaries)
        return f"t{self.temporaries}"

    def in_temporary(self, value: ast.expr) -> ast.Name:
        temporary = self.new_temporary()
        self.block += Destination(temporary, leaves=False).deliver(value)
        return py.name(temporary)

    def forgetting_temporaries(self) -> Block:
        """A temporary that is no longer in use may still hold the start of a stream."""
        if not self.linker.environment.has_streams:
            return []
        unused = range(self.temporaries, self.most_temporaries)
        return releasing.forget([f"t{number + 1}" for number in unused])

    def assign(self, identifier: str, value: ast.expr) -> None:
        self.block.append(py.assign(identifier, value))

    def add_site(self, node: Call | Global | Local, *parts: ast.expr, is_tail: bool = False) -> int:
        holders = tuple([part.id if isinstance(part, ast.Name) else None for part in parts])
        site = Site(node, self.owner, self.enclosing[-1], self.enclosing[-2], holders, is_tail)
        return self.linker.add_site(site)
