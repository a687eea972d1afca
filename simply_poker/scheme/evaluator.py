"""The road that every form takes: read, expand, compile, run."""

from .compile.emission import compile_form
from .data.ports import InputPort
from .data.values import Procedure, Value
from .expand import derived, quasiquote  # noqa: F401 (importing them declares their forms)
from .expand.expander import Expander
from .run.calls import call
from .run.environment import Environment
from .text.reader import read
from .text.syntax import Syntax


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
