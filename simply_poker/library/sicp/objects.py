"""The form `define-class`. It checks the clauses, and leaves the rest to objects.scm."""

from pathlib import Path

from ...scheme.data.errors import Complaint
from ...scheme.data.values import Pair
from ...scheme.declarations import Declarations
from ...scheme.expand.building import splicing_form
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import (
    as_identifier,
    bindings_of,
    body_of,
    first_and_rest,
    malformed,
    variables_of,
)
from ...scheme.text.syntax import Syntax
from ..in_scheme import SchemeFile
from ..tools.macros import ProcedureMacro

OBJECTS = Declarations(is_extra=True)

_OBJECTS = SchemeFile(Path(__file__).with_suffix(".scm"))
_CLAUSES = "method, instance-vars, class-vars, parent, initialize or default-method"


@splicing_form(
    OBJECTS,
    "(define-class (NAME PARAMETER ...) CLAUSE ...)",
    "(define-class (player chips) (method (bet n) (set! chips (- chips n)) chips))"
    " (ask (instantiate player 10) 'bet 3) ==> 7",
)
def _define_class(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Defines a class of objects. The clauses are (method (MESSAGE PARAMETER ...) BODY ...),
    (instance-vars (NAME VALUE) ...), (class-vars (NAME VALUE) ...), (parent (CLASS ARGUMENT ...)
    ...), (initialize BODY ...) and (default-method BODY ...), which can use message and args.
    In a method, self is the object, and (usual 'MESSAGE ARGUMENT ...) calls a parent's method.
    Each parameter and variable is a message too."""
    header, clauses = first_and_rest(parts, "a name")
    x.check_may_define(form)
    _check_header(header)
    for clause in clauses:
        _check_clause(clause)
    macro = ProcedureMacro(_OBJECTS.procedure("class-definition"), form)
    return [macro.rewrite(form, x.scope, x.budget)]


def _check_header(header: Syntax) -> None:
    if not isinstance(header.value, Pair):
        raise malformed("a name and its parameters in parentheses", header)
    (name, *parameters), rest = header.parts
    as_identifier(name)
    variables_of([*parameters, rest] if rest else parameters)


def _check_clause(clause: Syntax) -> None:
    parts = (clause.items or [])[1:]
    match clause.items and clause.head:
        case "method":
            header, body = first_and_rest(parts, "a message after method")
            _check_header(header)
            if not body:
                raise Complaint("expects a body for this method", clause.place)
        case "instance-vars" | "class-vars":
            for name, _ in bindings_of([Syntax.of_list(parts, None, clause.place)]):
                as_identifier(name)
        case "parent":
            for parent in parts:
                if not parent.items:
                    raise malformed("a parent and its arguments in parentheses", parent)
        case "initialize" | "default-method":
            body_of(parts)
        case _:
            raise malformed(f"a clause that starts with {_CLAUSES}", clause)


_OBJECTS.declare(OBJECTS)
