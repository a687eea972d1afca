"""More ways to give names to arguments and to multiple values."""

from ...scheme.data.errors import SchemeError, counted
from ...scheme.data.values import NIL, Value, Vector, make_list, unpack, values_in
from ...scheme.declarations import Declarations
from ...scheme.expand.building import Code, code, special_form, splicing_form
from ...scheme.expand.core import Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.forms import formals_of, lambda_
from ...scheme.expand.special_forms import (
    bindings_of,
    body_of,
    check_parts,
    malformed,
    variables_of,
)
from ...scheme.text.printer import brief
from ...scheme.text.syntax import Syntax

BINDING = Declarations(is_extra=True)
_HIDDEN = Declarations(first_order=True)


@special_form(BINDING, "(λ (PARAMETER ...) BODY ...)", "((λ (w) (word w w)) 'ha) ==> haha")
def _short_lambda(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Short for lambda."""
    return lambda_(x, form, parts)


@special_form(
    BINDING,
    "(case-lambda ((PARAMETER ...) BODY ...) ...)",
    "((case-lambda ((a) 'one) ((a b) 'two)) 5 6) ==> two",
    has_clauses=True,
)
def _case_lambda(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Makes a procedure that runs the first clause whose parameters fit its arguments."""
    clauses: list[Code] = []
    for clause in parts:
        if len(clause.items or ()) < 2:
            raise malformed("parameters and a body in their own parentheses", clause)
        required, rest = formals_of(clause.parts[0][0])
        variables_of([*required, rest] if rest else required)
        test: Code = [">=" if rest else "=", "size", len(required)]
        clauses.append([test, ["apply", ["lambda", *clause.parts[0]], "arguments"]])
    choice: Code = ["cond", *clauses, ["else", [_no_clause, "arguments"]]]
    body: Code = ["let", [["size", ["length", "arguments"]]], choice]
    return x.expand(code(x, form, ["lambda", "arguments", body]))


@_HIDDEN.procedure("case-lambda", "")
def _no_clause(arguments: Value) -> None:
    found = counted(len(unpack(arguments)[0]), "argument")
    raise SchemeError(f"this case-lambda has no clause for {found}")


def _spreading(formals: Syntax, expression: Syntax) -> tuple[list[Syntax], Code]:
    """The names in a list of parameters, and code for a vector with a value for each."""
    required, rest = formals_of(formals)
    names = [*required, rest] if rest else required
    variables_of(names)
    return names, [_spread, ["quote", formals], expression]


@_HIDDEN.procedure("values", "")
def _spread(formals: Value, result: Value) -> Vector:
    values = values_in(result)
    required, rest = unpack(formals)
    size = len(required)
    if len(values) < size or (len(values) > size and rest is NIL):
        wanted = ("" if rest is NIL else "at least ") + counted(size, "value")
        raise SchemeError(f"{brief(formals)} needs {wanted}, but got {len(values)}")
    return Vector([*values[:size], make_list(values[size:])])


def _let_values(bindings: list[list[Syntax]], body: list[Code]) -> Code:
    vectors: list[Code] = []
    variables: list[Code] = []
    everything: list[Syntax] = []
    for n, (formals, expression) in enumerate(bindings):
        names, vector = _spreading(formals, expression)
        vectors.append([f"values{n}", vector])
        variables += [[name, ["vector-ref", f"values{n}", i]] for i, name in enumerate(names)]
        everything += names
    variables_of(everything)
    return ["let", vectors, ["let", variables, *body]]


@special_form(
    BINDING,
    "(let-values (((NAME ...) VALUES) ...) BODY ...)",
    "(let-values (((q r) (floor/ 52 5))) (list q r)) ==> (10 2)",
)
def _let_values_form(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like let, for expressions that return several values."""
    return x.expand(code(x, form, _let_values(bindings_of(parts), [*body_of(parts[1:])])))


@special_form(
    BINDING,
    "(let*-values (((NAME ...) VALUES) ...) BODY ...)",
    "(let*-values (((a b) (values 1 2)) ((c) (+ a b))) c) ==> 3",
)
def _let_star_values(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like let-values, but each expression can use the names before it."""
    bindings = bindings_of(parts)
    whole: Code = ["let", [], *body_of(parts[1:])]
    for binding in reversed(bindings):
        whole = _let_values([binding], [whole])
    return x.expand(code(x, form, whole))


@special_form(
    BINDING, "(receive (NAME ...) VALUES BODY ...)", "(receive (a . b) (values 1 2 3) b) ==> (2 3)"
)
def _receive(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body with names for the values of one expression."""
    body = body_of(parts[2:])
    return x.expand(code(x, form, _let_values([parts[:2]], [*body])))


@splicing_form(
    BINDING,
    "(define-values (NAME ...) VALUES)",
    "(define-values (q r) (floor/ 52 5)) (list q r) ==> (10 2)",
)
def _define_values(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Gives a name to each value of an expression."""
    check_parts(parts, "some names and one expression", 2)
    x.check_may_define(form)
    names, vector = _spreading(*parts)
    if not names:
        return [code(x, form, ["unless", vector, False])]
    # The first name holds them all until the others have theirs.
    steps: list[Code] = [["define", names[0], vector]]
    for index, name in reversed([*enumerate(names)]):
        steps.append(["define", name, ["vector-ref", names[0], index]])
    return [code(x, form, step) for step in steps]
