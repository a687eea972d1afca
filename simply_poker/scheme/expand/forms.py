"""The special forms that stand directly for a core form."""

from ..data.errors import Complaint
from ..data.procedures import ANONYMOUS
from ..data.values import NIL, Pair
from ..declarations import Declarations
from ..text.syntax import Syntax
from .building import code, special_form, splicing_form
from .core import UNSPECIFIED, Begin, Constant, Global, If, Lambda, Local, Node, SetGlobal, SetLocal
from .expander import Expander
from .scopes import global_name_for
from .special_forms import as_identifier, check_parts, first_and_rest, malformed, variables_of

FORMS = Declarations()


def named(node: Node, name: str) -> Node:
    """A lambda takes the name that it is first given."""
    if isinstance(node, Lambda) and node.name == ANONYMOUS:
        return node._replace(name=name)
    return node


def assignment(x: Expander, target: Syntax, value: Node, lasting: bool = False) -> Node:
    old = x.variable(x.meaning(as_identifier(target)), target)
    if isinstance(old, Local):
        old.variable.is_assigned = True
        return SetLocal(old.variable, value, target, first=False)
    assert isinstance(old, Global)
    # (set! g 1)  =>  (begin g <set the global g to 1>), so that an undefined g is an error.
    return Begin([old], SetGlobal(old.name, value, target, first=lasting), target)


@special_form(
    FORMS,
    "(define (NAME PARAMETER ...) BODY ...) | (define NAME VALUE)",
    "(define (square x) (* x x)) (square 7) ==> 49",
)
def _define(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives a name to a procedure or another value. In a body, the name is local to that body."""
    # (define (f a) BODY)  =>  (define f (lambda (a) BODY))
    target, rest = first_and_rest(parts, "a name")
    if x.is_form(target, "quote") and len(rest) == 1 and _is_a_mark(target):
        raise malformed("a name with no quote", target)
    while target.head is None and isinstance(target.value, Pair):
        # (define ((f a) b) BODY) is (define (f a) (lambda (b) BODY)).
        (target, *names), dotted = target.parts
        rest = [code(x, form, ["lambda", Syntax.of_list(names, dotted, target.place), *rest])]
    title = target if target.head is None else target.parts[0][0]
    identifier, name = as_identifier(title), str(title.value)
    x.check_may_define(form)
    if x.at_top_level:
        x.new_globals.add(global_name_for(identifier))
        x.macros.pop(global_name_for(identifier), None)

    if title is target:
        check_parts(rest, f"one value after the name {name}", 1)
        value = named(x.expand(rest[0]), name)
    else:
        names, dotted = target.parts
        value = _procedure(x, form, name, names[1:], dotted, rest)
    if x.at_top_level:
        return SetGlobal(global_name_for(identifier), value, form)
    variable = x.reference(identifier, title)
    assert isinstance(variable, Local)
    return SetLocal(variable.variable, value, form)


def _is_a_mark(quotation: Syntax) -> bool:
    """Whether it was written with ', so that it cannot be meant to define `quote`."""
    place = quotation.parts[0][0].place
    return place is not None and place.width == 1


@special_form(FORMS, "(lambda (PARAMETER ...) BODY ...)", "((lambda (w) (word w w)) 'ha) ==> haha")
def lambda_(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Makes a procedure. A last parameter after a dot, or one name in place of the list, gets a
    list of the remaining arguments."""
    parameters, body = first_and_rest(parts, "a list of parameters")
    return _procedure(x, form, ANONYMOUS, *formals_of(parameters), body)


def formals_of(parameters: Syntax) -> tuple[list[Syntax], Syntax | None]:
    """The names in a list of parameters, and the one for the rest."""
    if parameters.symbol is not None:
        return [], parameters
    if parameters.value is not NIL and not isinstance(parameters.value, Pair):
        raise malformed("a list of parameters", parameters)
    return parameters.parts


def _procedure(
    x: Expander,
    form: Syntax,
    name: str,
    names: list[Syntax],
    dotted: Syntax | None,
    body: list[Syntax],
) -> Node:
    parameters = variables_of([*names, dotted] if dotted else names)
    rest = parameters.pop() if dotted else None
    if rest and not parameters and form.head == "lambda":
        rest.is_rest = True
    return x.procedure(name, parameters, rest, body, form)


@special_form(FORMS, "(quote DATUM)", "'(first of may) ==> (first of may)")
def _quote(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives the datum itself, without evaluating it. 'DATUM is short for this."""
    check_parts(parts, "one datum", 1)
    return Constant(parts[0].value, form)


@special_form(FORMS, "(if TEST THEN [ELSE])", "(if (> 3 2) 'yes 'no) ==> yes")
def _if(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates THEN unless TEST is #f, and otherwise ELSE."""
    for part in parts:
        if len(parts) > 3 and (x.means(part, "else") or x.means(part, "then")):
            raise Complaint(f"takes no {part.value}: the answers just follow the test", part.place)
    check_parts(parts, "a test and one or two answers", 2, 3)
    test, then, *otherwise = [x.expand(part) for part in parts]
    return If(test, then, otherwise[0] if otherwise else UNSPECIFIED, form)


@splicing_form(FORMS, "(begin EXPRESSION ...)", "(begin (display 'one) 'two) ==> one\ntwo")
def _begin(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Evaluates the expressions in order, and gives the value of the last."""
    return parts


@special_form(FORMS, "(set! NAME VALUE)", "(define n 1) (set! n (+ n 1)) n ==> 2")
def _set(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Changes the value of a variable that exists already."""
    check_parts(parts, "a name and a value", 2)
    return assignment(x, parts[0], x.expand(parts[1]))
