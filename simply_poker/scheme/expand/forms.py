"""The special forms that stand directly for a core form."""

from ..data.errors import Complaint, SchemeError, counted
from ..data.values import NIL, Pair
from ..declarations import Declarations
from ..text.syntax import Syntax
from .core import (
    ANONYMOUS,
    UNSPECIFIED,
    Begin,
    Constant,
    Global,
    If,
    Lambda,
    Node,
    SetGlobal,
    SetLocal,
)
from .expander import Expander, malformed, special_form, variables_of

FORMS = Declarations()


def check_parts(parts: list[Syntax], wanted: str, *counts: int) -> None:
    if len(parts) not in counts:
        found = counted(len(parts), "part") if parts else "nothing"
        raise Complaint(f"expects {wanted}, but found {found}")


def named(node: Node, name: str) -> Node:
    """A lambda takes the name that it is first given."""
    if isinstance(node, Lambda) and node.name == ANONYMOUS:
        return node._replace(name=name)
    return node


def assignment(x: Expander, target: Syntax, value: Node, lasting: bool = False) -> Node:
    if target.symbol is None:
        raise malformed("a name", target)
    old = x.reference(target.symbol, target)
    if isinstance(old, Global):
        # Looking first checks that it exists.
        return Begin([old], SetGlobal(old.name, value, target, first=lasting), target)
    return SetLocal(old.variable, value, target, first=False)


@special_form(
    FORMS,
    "(define (NAME PARAMETER ...) BODY ...) | (define NAME VALUE)",
    "(define (square x) (* x x)) (square 7) ==> 49",
)
def _define(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives a name to a procedure or another value. In a body, the name is local to that body."""
    if not parts:
        raise Complaint("expects a name, but found nothing")
    target, *rest = parts
    name = target.symbol or target.head
    if name is None:
        raise malformed("a name", target.items[0] if target.items else target)
    if target.head == "quote" and len(rest) == 1 and x.keyword("quote"):
        raise malformed("a name with no quote", target)
    variable = x.definitions.get(form)
    if variable is None and not x.at_top_level:
        raise SchemeError("define belongs at the top level or directly in a body", form.place)
    if variable is None:
        x.new_globals.add(name)

    if target.symbol is None:
        names, dotted = target.parts
        value = _procedure(x, form, name, names[1:], dotted, rest)
    else:
        check_parts(rest, f"one value after the name {name}", 1)
        value = named(x.expand(rest[0]), name)
    return SetLocal(variable, value, form) if variable else SetGlobal(name, value, form)


@special_form(FORMS, "(lambda (PARAMETER ...) BODY ...)", "((lambda (w) (word w w)) 'ha) ==> haha")
def _lambda(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Makes a procedure. A last parameter after a dot, or one name in place of the list, gets a
    list of the remaining arguments."""
    if not parts:
        raise Complaint("expects a list of parameters, but found nothing")
    parameters, *body = parts
    if parameters.symbol is not None:
        return _procedure(x, form, ANONYMOUS, [], parameters, body)
    if parameters.value is not NIL and not isinstance(parameters.value, Pair):
        raise malformed("a list of parameters", parameters)
    return _procedure(x, form, ANONYMOUS, *parameters.parts, body)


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
    return x.procedure(name, parameters, rest, lambda: x.body(body), form)


@special_form(FORMS, "(quote DATUM)", "'(first of may) ==> (first of may)")
def _quote(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives the datum itself, without evaluating it. 'DATUM is short for this."""
    check_parts(parts, "one datum", 1)
    return Constant(parts[0].value, form)


@special_form(FORMS, "(if TEST THEN [ELSE])", "(if (> 3 2) 'yes 'no) ==> yes")
def _if(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates THEN unless TEST is #f, and otherwise ELSE."""
    check_parts(parts, "a test and one or two answers", 2, 3)
    test, then, *otherwise = [x.expand(part) for part in parts]
    return If(test, then, otherwise[0] if otherwise else UNSPECIFIED, form)


@special_form(FORMS, "(begin EXPRESSION ...)", "(begin (display 'one) 'two) ==> one\ntwo")
def _begin(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the expressions in order, and gives the value of the last."""
    return x.sequence(parts) if parts else UNSPECIFIED


@special_form(FORMS, "(set! NAME VALUE)", "(define n 1) (set! n (+ n 1)) n ==> 2")
def _set(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Changes the value of a variable that exists already."""
    check_parts(parts, "a name and a value", 2)
    return assignment(x, parts[0], x.expand(parts[1]))
