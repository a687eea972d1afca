"""Hands a term to the real evaluator, for the work and the errors that are not the stepper's."""

from collections.abc import Mapping
from typing import cast

from ...scheme.data.errors import SchemeError
from ...scheme.data.values import Procedure, TailCall, Value, is_number
from ...scheme.evaluator import evaluate
from ...scheme.expand.scopes import Alias, Binding, Identifier, Renamed, Variable
from ...scheme.run.calls import tail_call
from ...scheme.run.environment import Environment
from ...scheme.text.printer import needs_quote
from ...scheme.text.syntax import Syntax
from .terms import Defined, Form, Known, Name, Recipe, Substituted, Term, Word, special


def run(term: Term, environment: Environment) -> Value:
    return evaluate(_Unparser(environment).syntax_of(term), environment)


def run_call(call: Form, environment: Environment) -> Value:
    """The call's variables get their names back, so that an error has its usual hint."""
    unparser, place = _Unparser(environment), call.syntax.place
    parts = [unparser.syntax_of(part) for part in call.parts]
    names: dict[Variable, Syntax] = {}
    values = []
    was = call.syntax.parts[0]
    if not call.is_written or len(was) != len(parts):
        was = []
    for index, old in enumerate(was):
        if isinstance(variable := old.meaning, Variable):
            if variable not in names:
                names[variable] = Syntax(variable.name, old.place)
                values.append(parts[index])
            parts[index] = Syntax(variable.name, old.place)
        elif is_number(old.value):
            parts[index] = old
    mentioned = {part.symbol for part in parts if part.place is None}
    if not mentioned.isdisjoint(each.name for each in names):
        return run(call, environment)
    body = Syntax.of_list(parts, None, place)
    header = Syntax.of_list([*names.values()], None, None)
    procedure = Syntax.of_list([unparser.keyword("lambda"), header, body], None, None)
    return evaluate(
        Syntax.of_list([procedure, *values], None, None) if names else body, environment
    )


def closure_of(recipe: Recipe, environment: Environment) -> Procedure:
    """A real procedure, which a builtin can call, and which the stepper can still see into."""
    compiled: list[Procedure] = []

    def closure(*arguments: Value) -> TailCall:
        if not compiled:
            header = Form(tuple(recipe.parameters), recipe.syntax, tail=recipe.rest)
            form = special("lambda", [header, *recipe.body], recipe.syntax)
            compiled.append(cast(Procedure, run(form, environment)))
            compiled[0].__name__ = recipe.name
        return tail_call(compiled[0], *arguments)

    return Substituted(recipe).attach_to(closure, recipe.name)


class _Unparser:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._builtins = cast(Mapping[Identifier, Binding], environment.entries)
        self._aliases: dict[Variable | Defined, Alias] = {}

    def syntax_of(self, term: Term) -> Syntax:
        match term:
            case Known(value, name) if name and self._environment.get(name) is value:
                return Syntax(name)
            case Known(value) if needs_quote(value):
                return Syntax.of_list([self.keyword("quote"), Syntax(value)], None, None)
            case Known(value):
                return Syntax(value)
            case Name(name, syntax):
                return Syntax(name, syntax.place)
            case Word(syntax):
                return self.keyword(str(syntax.value))
            case Form(parts, syntax, _, tail):
                end = self.syntax_of(tail) if tail else None
                return Syntax.of_list([self.syntax_of(each) for each in parts], end, syntax.place)
            case Defined() if term.known:
                return self.syntax_of(term.known)
            case Defined():
                return Syntax.of_list([Syntax(_getter(term))], None, None)
        return Renamed(self._aliases.setdefault(term, Alias(term.name, {})), None)

    def keyword(self, name: str) -> Syntax:
        return Renamed(Alias(name, self._builtins), None)


def _getter(defined: Defined) -> Procedure:
    def get() -> Value:
        if defined.known is None:
            raise SchemeError(f"{defined.name} is used before its definition")
        return defined.known.value

    return get
