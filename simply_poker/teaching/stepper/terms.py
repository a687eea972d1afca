"""Expressions as the learner wrote them, with values filled in.

The expander has noted what each name means, and each variable is an object of its own. So
substitution needs to know nothing of the special forms, and cannot capture a name.
"""

from collections.abc import Mapping, Sequence
from types import FunctionType
from typing import NamedTuple, TypeAlias

from ...scheme.data.procedures import ANONYMOUS, Parameters, ProcedureInfo, info_of, untraced
from ...scheme.data.values import NIL, Pair, Procedure, Value
from ...scheme.declarations import Effect, builtin_of
from ...scheme.expand.scopes import Macro, Renamed, Variable
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.run.environment import Environment
from ...scheme.run.sites import source_of, unit_of
from ...scheme.text.syntax import Syntax

_STEPPED = {"lambda", "λ", "define", "let", "let*", "letrec", "begin", "quote"}
_STEPPED |= {"if", "cond", "case", "and", "or", "when", "unless"}
"""The stepper has a rule for each of these. Any other special form is run as one step."""


class Known(NamedTuple):
    """A value. A procedure keeps the global name that it was reached by."""

    value: Value
    name: str | None = None


class Name(NamedTuple):
    """A global variable."""

    name: str
    syntax: Syntax


class Word(NamedTuple):
    """A keyword, `else`, or a datum of a `case`."""

    syntax: Syntax


class Form(NamedTuple):
    parts: "tuple[Term, ...]"
    syntax: Syntax
    keyword: str | None = None
    tail: "Term | None" = None
    is_written: bool = False
    """Whether its parts are those of its syntax, or what they have become."""


class Defined:
    """A name that has been defined in a body. Each time that the body is entered, it is new."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.known: Known | None = None


Term: TypeAlias = Known | Name | Word | Form | Variable | Defined


class Recipe(NamedTuple):
    """A procedure that substitution can describe. Outer local variables have been filled in."""

    name: str
    parameters: Sequence[Variable]
    rest: Variable | None
    body: tuple[Term, ...]
    syntax: Syntax


class Substituted(ProcedureInfo):
    """A procedure that the stepper has made, by filling values into a lambda."""

    def __init__(self, recipe: Recipe) -> None:
        rest = recipe.rest.name if recipe.rest else None
        super().__init__(Parameters([each.name for each in recipe.parameters], [], rest))
        self.recipe = recipe


def is_substituted(value: Value) -> bool:
    return isinstance(info_of(value), Substituted)


class CannotSubstitute(Exception):
    """Substitution cannot describe this. The message says why, as in "uses set!"."""


def term_of(syntax: Syntax, environment: Environment, is_in_body: bool = False) -> Term:
    meaning, value = syntax.meaning, syntax.value
    if isinstance(syntax, Renamed):
        raise CannotSubstitute("was made by a macro")
    if isinstance(meaning, Variable):
        if meaning.is_assigned:
            raise CannotSubstitute(f"uses {meaning.name}, which is changed by set!")
        return meaning
    if isinstance(meaning, str):
        builtin = builtin_of(environment.get(meaning))
        if builtin and builtin.effect is Effect.MUTATES:
            raise CannotSubstitute(f"uses {meaning}")
        return Name(meaning, syntax)
    if isinstance(value, str):
        return Word(syntax)
    if not isinstance(value, Pair) and value is not NIL:
        return Known(value)
    items, tail = syntax.parts
    keyword = _keyword_of(items[0]) if items else None
    if keyword == "quote":
        return Known(items[1].value)
    if keyword == "define" and not is_in_body:
        raise CannotSubstitute("has a definition that is not directly in a body")
    if keyword == "define" and items[1].head is None and items[1].symbol is None:
        raise CannotSubstitute("has a definition with a procedure inside its name")
    parts = terms_of(items[bool(keyword) :], environment, has_body(keyword, environment))
    parts = (Word(items[0]), *parts) if keyword else parts
    return Form(parts, syntax, keyword, term_of(tail, environment) if tail else None, True)


def has_body(keyword: str | None, environment: Environment) -> bool:
    form = environment.entries.get(keyword or "")
    return isinstance(form, SpecialForm) and form.body_start is not None


def special(keyword: str, parts: Sequence[Term], syntax: Syntax) -> Form:
    """Make a special form that the learner did not write."""
    return Form((Word(Syntax(keyword)), *parts), syntax, keyword)


def terms_of(forms: Sequence[Syntax], environment: Environment, is_body: bool) -> tuple[Term, ...]:
    terms = tuple(term_of(form, environment, is_body) for form in forms)
    names = [name for name in map(defined_by, terms) if name]
    if len(names) > len(set(names)):
        raise CannotSubstitute("defines a name twice")
    return terms


def _keyword_of(head: Syntax) -> str | None:
    meaning = head.meaning
    if isinstance(meaning, Macro):
        raise CannotSubstitute(f"uses the macro {head.value}")
    if not isinstance(meaning, SpecialForm):
        return None
    if meaning.names[0] not in _STEPPED:
        raise CannotSubstitute(f"uses {head.value}")
    return "lambda" if meaning.names[0] == "λ" else meaning.names[0]


def defined_by(term: Term) -> Variable | None:
    if not (isinstance(term, Form) and term.keyword == "define"):
        return None
    target = term.parts[1]
    name = target.parts[0] if isinstance(target, Form) else target
    return name if isinstance(name, Variable) else None


def filled(term: Term, values: Mapping[Variable, Term]) -> Term:
    """Substitution."""
    if isinstance(term, Form):
        return term._replace(parts=all_filled(term.parts, values))
    return values.get(term, term) if isinstance(term, Variable) else term


def all_filled(terms: Sequence[Term], values: Mapping[Variable, Term]) -> tuple[Term, ...]:
    return tuple([filled(term, values) for term in terms])


def recipe_of(procedure: Procedure, environment: Environment) -> Recipe:
    """Give the procedure's recipe, or else raise CannotSubstitute."""
    procedure = untraced(procedure)
    if isinstance(info := info_of(procedure), Substituted):
        return info.recipe
    source = source_of(procedure)
    if not source or not source.forms or procedure.__globals__ is not environment.namespace:
        raise CannotSubstitute("")
    body = all_filled(terms_of(source.forms, environment, True), captured(procedure))
    return Recipe(source.name, source.parameters, source.rest, body, source.syntax)


def captured(procedure: Procedure) -> dict[Variable, Term]:
    """Give the values of the outer variables that a compiled closure uses."""
    assert isinstance(procedure, FunctionType)
    unit = unit_of(procedure.__code__)
    values: dict[Variable, Term] = {}
    for key, cell in zip(procedure.__code__.co_freevars, procedure.__closure__ or (), strict=True):
        if unit and key in unit.variables:
            try:
                values[unit.variables[key]] = Known(cell.cell_contents)
            except ValueError:
                raise CannotSubstitute("uses a name that is not defined yet") from None
    return values


def recipe_in(form: Form, name: str = ANONYMOUS) -> Recipe:
    """Give the recipe of a `lambda`, or of a `define` with parameters."""
    header = form.parts[1]
    names = header.parts[form.keyword == "define" :] if isinstance(header, Form) else ()
    rest = header.tail if isinstance(header, Form) else header
    parameters = [each for each in names if isinstance(each, Variable)]
    return Recipe(
        name, parameters, rest if isinstance(rest, Variable) else None, form.parts[2:], form.syntax
    )


def parts_of(term: Term) -> tuple[Term, ...]:
    """Give the parts of a term that must be a form, since the expander has checked it."""
    assert isinstance(term, Form)
    return term.parts
