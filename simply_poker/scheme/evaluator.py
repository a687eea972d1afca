"""The road that every form takes: read, expand, compile, run."""

from . import derived, quasiquote  # noqa: F401 (importing them declares their forms)
from .compiler import compile_form
from .environment import Environment
from .expander import Expander
from .ports import InputPort
from .reader import read
from .runtime import call
from .syntax import Syntax
from .values import Procedure, Value


def prepare(syntax: Syntax, environment: Environment, tail: bool = False) -> Procedure:
    """A procedure of no arguments that evaluates the form."""
    return compile_form(Expander(environment).expand(syntax), environment, tail)


def evaluate(syntax: Syntax, environment: Environment) -> Value:
    return call(prepare(syntax, environment))


def evaluate_all(port: InputPort, environment: Environment) -> Value:
    """The value of the port's last form."""
    value = None
    while syntax := read(port):
        value = evaluate(syntax, environment)
    return value
