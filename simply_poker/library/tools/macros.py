"""Macros that are procedures from data to data, and a way to see what any macro makes."""

from itertools import count

from ...scheme.data.errors import SchemeError
from ...scheme.data.signatures import usage_of
from ...scheme.data.values import NIL, Pair, Procedure, Value, make_list, unpack
from ...scheme.declarations import Declarations
from ...scheme.evaluator import evaluate
from ...scheme.expand.building import code
from ...scheme.expand.core import Lambda, SetLocal, nodes_in
from ...scheme.expand.expander import Expander
from ...scheme.expand.macros import name_macro
from ...scheme.expand.scopes import Budget, Identifier, Macro, Scope, identifier_of
from ...scheme.expand.special_forms import check_parts, first_and_rest, malformed, splicing_form
from ...scheme.explain.diagnosis import diagnose, wrong_count
from ...scheme.run.calls import call_with
from ...scheme.text.syntax import Syntax
from ...session.state import session

MACRO_TOOLS = Declarations(is_extra=True)

_STEPS_PER_CALL = 20
_STEPS_PER_PART = 3


class ProcedureMacro(Macro):
    def __init__(self, procedure: Procedure, source: Syntax) -> None:
        self.procedure, self.source = procedure, source

    def rewrite(self, use: Syntax, scope: Scope, budget: Budget) -> Syntax:
        name, arguments = use.head or "", [each.value for each in use.parts[0][1:]]
        if use.items is None:
            raise SchemeError("a dot cannot be part of an expression", use.place)
        if wrong := wrong_count(name, self.procedure, len(arguments)):
            raise SchemeError(wrong.message, use.place, f"Write {self.usage(name)}.")
        budget.steps -= _STEPS_PER_CALL
        try:
            made = call_with(self.procedure, arguments)
        except Exception as exception:
            error = diagnose(exception, session().environment)
            error.place = error.place or use.place
            raise error from None
        return _with_places(made, use, budget)

    def usage(self, name: str) -> str:
        return usage_of(name, self.procedure, str.upper)


def _with_places(made: Value, use: Syntax, budget: Budget) -> Syntax:
    """What a macro made. The parts that came from its use are still where they were written."""
    written: dict[str | int, Syntax] = {}
    todo = use.parts[0][:0:-1]
    while todo:
        part = todo.pop()
        budget.steps -= 1
        key = part.symbol or id(part.value)
        if key not in written and isinstance(part.value, str | Pair):
            written[key] = part
            todo += reversed(part.parts[0]) if isinstance(part.value, Pair) else ()

    def placed(value: Value) -> Syntax:
        budget.steps -= _STEPS_PER_PART
        if known := written.get(value if isinstance(value, str) else id(value)):
            return known
        if not isinstance(value, Pair) or budget.steps < 0:
            return Syntax(value, use.place)
        items, end = unpack(value)
        tail = None if end is NIL else placed(end)
        return Syntax.of_list([placed(item) for item in items], tail, use.place)

    return placed(made)


@splicing_form(
    MACRO_TOOLS,
    "(define-macro (NAME PARAMETER ...) BODY ...) | (define-macro NAME PROCEDURE)",
    "(define-macro (with-it value body) `(let ((it ,value)) ,body)) (with-it 6 (* it it)) ==> 36",
)
def _define_macro(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Defines a macro by a procedure, which gets the parts of a use as data, and returns the code
    to run. It sees only global variables. Its names can clash with its user's: see gensym."""
    name, body = first_and_rest(parts, "a name")
    if isinstance(name.value, Pair):
        (name, *parameters), dotted = name.parts
        body = [code(x, form, ["lambda", Syntax.of_list(parameters, dotted, form.place), *body])]
    check_parts(body, "one procedure after the name", 1)
    if not x.at_top_level and not x.is_form(body[0], "lambda"):  # Nothing else is safe to run yet.
        raise malformed("a lambda", body[0])
    procedure = evaluate(body[0], session().environment)
    if not callable(procedure):
        raise malformed("a procedure", body[0])
    return name_macro(x, form, name, ProcedureMacro(procedure, form))


@MACRO_TOOLS.procedure(
    "gensym generate-uninterned-symbol", "(eq? (gensym) (gensym)) ==> #f", first_order=True
)
def gensym(prefix: Value = None) -> str:
    """A new symbol, for a macro to use as the name of a temporary variable."""
    return f"%{prefix if isinstance(prefix, str) else 'g'}{next(session().serial_numbers)}"


@MACRO_TOOLS.procedure(
    "expand",
    "(define-macro (twice form) `(begin ,form ,form)) (expand '(twice (newline)))"
    " ==> (begin (newline) (newline))",
)
def expand(form: Value) -> Value:
    """A form, with each use of a macro replaced by what the macro makes of it. A variable that a
    macro has made for itself gets a number, as in tmp.1."""
    x, syntax = Expander(session().environment), Syntax(form)
    x.macros, x.giving_way.is_on = dict(x.macros), False
    bound: set[Identifier] = set()
    for node in nodes_in(x.expand(syntax)):
        if isinstance(node, SetLocal):
            bound.add(node.variable.identifier)
        elif isinstance(node, Lambda):
            bound.update(each.identifier for each in (*node.parameters, node.rest) if each)
    numbers: dict[Identifier, int] = {}
    serial = count(1)

    def datum(part: Syntax) -> Value:
        while part in x.rewrites:
            part = x.rewrites[part]
        name = identifier_of(part)
        if name in bound and name and not isinstance(name, str):
            numbers[name] = numbers.get(name) or next(serial)
            return f"{part.value}.{numbers[name]}"
        if not isinstance(part.value, Pair) or part.head == "quote":
            return part.value
        items, tail = part.parts
        return make_list([datum(item) for item in items], datum(tail) if tail else NIL)

    return datum(syntax)
