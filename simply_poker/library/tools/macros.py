"""Macros that are procedures from data to data, and a way to see what any macro makes."""

from itertools import count
from typing import cast

from ...scheme.data.errors import SchemeError
from ...scheme.data.procedures import parameters_of, usage_of
from ...scheme.data.values import NIL, Pair, Procedure, Value, make_list, unpack
from ...scheme.declarations import Declarations
from ...scheme.evaluator import evaluate
from ...scheme.expand.building import code, splicing_form
from ...scheme.expand.core import Lambda, SetLocal, nodes_in
from ...scheme.expand.expander import Expander
from ...scheme.expand.macros import name_macro
from ...scheme.expand.scopes import Budget, Identifier, Macro, Scope, identifier_of, name_of
from ...scheme.expand.special_forms import check_parts, first_and_rest, malformed
from ...scheme.explain.diagnosis import diagnose, wrong_count
from ...scheme.run.calls import call_on_c_stack, call_with
from ...scheme.text.syntax import Syntax
from ...session.state import session

MACRO_TOOLS = Declarations(is_extra=True)

_STEPS_PER_CALL = 20
_STEPS_PER_PART = 3


class ProcedureMacro(Macro):
    def __init__(self, procedure: Procedure, source: Syntax) -> None:
        self.procedure, self.source = procedure, source

    def rewrite(self, use: Syntax, scope: Scope, budget: Budget) -> Syntax:
        name, parts = use.head or "", _Parts(use, budget)
        if use.items is None:
            raise SchemeError("a dot cannot be part of an expression", use.place)
        if wrong := wrong_count(name, parameters_of(self.procedure), len(parts.data)):
            raise SchemeError(wrong.message, use.place, f"Write {self.usage(name)}.")
        budget.steps -= _STEPS_PER_CALL
        try:
            # The expander's generators are on the C stack, and a macro may call `eval`.
            made = cast(Value, call_on_c_stack(call_with, (self.procedure, parts.data)))
        except Exception as exception:
            error = diagnose(exception, session().environment)
            error.place = error.place or use.place
            raise error from None
        return parts.placed(made)

    def usage(self, name: str) -> str:
        return usage_of(name, self.procedure, str.upper)


class UnrunMacro(Macro):
    """Each use stands for a call of something unknown."""

    def __init__(self, source: Syntax) -> None:
        self.source = source

    def rewrite(self, use: Syntax, scope: Scope, budget: Budget) -> Syntax:
        return Syntax.of_list([Syntax(lambda: None, use.place)], None, use.place)

    def usage(self, name: str) -> str:
        return f"({name} ...)"


class _Parts:
    """The parts of a use as data, and the way back from that data to where it was written."""

    def __init__(self, use: Syntax, budget: Budget) -> None:
        self._place, self._budget = use.place, budget
        self._written: dict[str | int, Syntax] = {}
        self._spellings: dict[Identifier, str] = {}
        self._has_respelt = False
        self.data = [self._datum(part) for part in use.parts[0][1:]]

    def _datum(self, part: Syntax) -> Value:
        self._budget.steps -= 1
        value = part.value
        if (name := identifier_of(part)) is not None:
            return self._spelling(name, part)
        if isinstance(value, Pair) and id(value) not in self._written and self._budget.steps > 0:
            self._written[id(value)] = part
            items, tail = part.parts
            data = [self._datum(each) for each in items]
            end = self._datum(tail) if tail else NIL
            if self._has_respelt:
                value = make_list(data, end)
                self._written[id(value)] = part
        return value

    def _spelling(self, name: Identifier, part: Syntax) -> str:
        """A template's name and its user's may look the same, and must be kept apart."""
        if name not in self._spellings:
            text = name_of(name)
            while text in self._written:
                text, self._has_respelt = f"{text}.{len(self._spellings)}", True
            self._spellings[name], self._written[text] = text, part
        return self._spellings[name]

    def placed(self, value: Value) -> Syntax:
        self._budget.steps -= _STEPS_PER_PART
        if known := self._written.get(value if isinstance(value, str) else id(value)):
            return known
        items, end = unpack(value)
        if not items or isinstance(end, Pair) or self._budget.steps < 0:
            return Syntax(value, self._place)
        tail = None if end is NIL else self.placed(end)
        return Syntax.of_list([self.placed(item) for item in items], tail, self._place)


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
    if not x.environment.runs_macros:
        return name_macro(x, form, name, UnrunMacro(form))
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
    x.macros = dict(x.macros)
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
