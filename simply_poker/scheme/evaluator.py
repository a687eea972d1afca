"""The road that every form takes: read, expand, compile, run."""

from .compile.compiler import Definition, compile_thunk
from .data.limits import MAX_MACRO_STEPS
from .data.ports import InputPort
from .data.values import TailCall, Value
from .expand.core import NOWHERE, Begin, Constant, Global, Lambda, Node, SetGlobal
from .expand.expander import Expander
from .run.calls import finish, tail_call
from .run.environment import Environment
from .text.reader import read
from .text.syntax import Syntax


def start(syntax: Syntax, environment: Environment) -> Value | TailCall:
    """Evaluate a top-level form, as far as its tail call."""
    return _start_form(syntax, Expander(environment), environment)


def evaluate(syntax: Syntax, environment: Environment) -> Value:
    return finish(start(syntax, environment))


def evaluate_all(port: InputPort, environment: Environment) -> Value:
    """The value of the port's last form."""
    value = None
    while syntax := read(port):
        value = evaluate(syntax, environment)
    return value


def _start_form(syntax: Syntax, x: Expander, environment: Environment) -> Value | TailCall:
    """The parts of a `begin` are run one by one, since each may define what a later one needs."""
    x.budget.steps = MAX_MACRO_STEPS
    x.soft_keywords.first = syntax = x.without_macro(syntax)
    if (parts := x.splice(syntax)) is None:
        return _start(x.expand(syntax), environment)
    with x.deeper(syntax):
        for part in parts[:-1]:
            finish(_start_form(part, x, environment))
        return _start_form(parts[-1], x, environment) if parts else None


def _start(node: Node, environment: Environment) -> Value | TailCall:
    match node:
        case Constant(value):
            return value
        case Global(name) if name in environment:
            return environment.get(name)
        case SetGlobal(name, Lambda() as procedure):
            environment.define(name, Definition(procedure, environment).function)
        case SetGlobal(name, value):
            environment.define(name, finish(_start(value, environment)))
        case Begin(steps, last) if all(isinstance(step, SetGlobal | Global) for step in steps):
            for step in steps:
                finish(_start(step, environment))
            return _start(last, environment)
        case _:
            return tail_call(compile_thunk(Lambda("eval", [], None, node, NOWHERE), environment))
    return None
