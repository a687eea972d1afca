"""The road that every form takes: read, expand, compile, run.

    text --read--> Syntax --expand--> core forms --compile--> a Python function --run--> value

docs/architecture.md follows one form all the way.
"""

from .compile.compiler import Definition, compile_expression
from .data.values import TailCall, Value
from .expand.core import Begin, Constant, Global, Lambda, Node, SetGlobal
from .expand.top_level import TopLevelForm
from .run.calls import finish, tail_call
from .run.environment import Environment
from .text.syntax import Syntax


def evaluate(syntax: Syntax, environment: Environment) -> Value:
    """Give the value of a top-level form, which the reader has made from text."""
    return finish(start(syntax, environment))


def start(syntax: Syntax, environment: Environment) -> Value | TailCall:
    """Evaluate a form as far as its last call, which is left for `finish` to make."""
    form = TopLevelForm(syntax, environment)
    while True:
        result = _run(form.expand_next(), environment)
        if not form.has_more:
            return result
        finish(result)


def _run(node: Node, environment: Environment) -> Value | TailCall:
    match node:
        case Constant(value):  # '(a b)
            return value
        case Global(name) if name in environment:  # total, which is a variable
            return environment.get(name)
        case SetGlobal(name, Lambda() as procedure):  # (define (f x) ...)
            environment.define(name, Definition(procedure, environment).function)
        case SetGlobal(name, value):  # (define total (+ 1 2))
            environment.define(name, finish(_run(value, environment)))
        case Begin([Global() as variable], SetGlobal() as assignment):  # (set! total 0)
            finish(_run(variable, environment))  # It is an error if there is no such variable.
            return _run(assignment, environment)
        case _:  # (f (+ total 1))
            return tail_call(compile_expression(node, environment))
    return None
