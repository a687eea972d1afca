"""The special forms that are shorthand for several core forms.

A form's docstring is its help. The comment under that shows what it becomes, with `(set a ...)` for
the core form that gives a local variable its first value.
"""

from collections.abc import Callable

from ..data.errors import Complaint, SchemeError
from ..data.procedures import ANONYMOUS
from ..data.values import Value, make_list
from ..declarations import Declarations
from ..text.syntax import Syntax
from .building import special_form
from .core import UNSPECIFIED, Begin, Call, Constant, Global, If, Local, Node, SetLocal
from .expander import Expander
from .forms import named
from .primitives import is_among, is_eqv, make_promise
from .scopes import Variable
from .special_forms import bindings_of, check_parts, malformed, variables_of

DERIVED = Declarations()

_FEW = 12


def _bind(x: Expander, variable: Variable, binding: list[Syntax]) -> Node:
    return SetLocal(variable, named(x.expand(binding[1]), variable.name), binding[0])


@special_form(DERIVED, "(let ((NAME VALUE) ...) BODY ...)", "(let ((a 2) (b 3)) (* a b)) ==> 6")
def _let(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body with names for some values. With a name before the bindings, the body
    can call that name to go round again with new values."""
    # (let ((a 1)) BODY)        =>  (begin (set a 1) BODY)
    # (let loop ((a 1)) BODY)   =>  (begin (set loop (lambda (a) BODY)) (loop 1))
    name = parts[0].symbol if len(parts) > 2 and parts[1].items is not None else None
    bindings = bindings_of(parts[1:] if name else parts)
    variables = variables_of([binding[0] for binding in bindings])
    if name:
        starts = [x.expand(binding[1]) for binding in bindings]
        [loop] = variables_of(parts[:1])
        with x.inner_scope([loop]):
            procedure = x.procedure(name, variables, None, parts[2:], form)
        return Begin([SetLocal(loop, procedure, form)], Call(Local(loop, form), starts, form), form)
    steps, outer = [], x.siblings
    x.siblings = set(outer)
    try:
        for variable, binding in zip(variables, bindings, strict=True):
            steps.append(_bind(x, variable, binding))
            x.siblings.add(variable.name)
    finally:
        x.siblings = outer
    with x.inner_scope(variables):
        return Begin(steps, x.body(parts[1:]), form)


@special_form(DERIVED, "(let* ((NAME VALUE) ...) BODY ...)", "(let* ((a 2) (b (* a a))) b) ==> 4")
def _let_star(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like let, but each value can use the names before it."""
    # (let* ((a 1) (b a)) BODY)  =>  (begin (set a 1) (set b a) BODY)
    steps: list[Node] = []
    with x.inner_scope([]):
        for binding in bindings_of(parts):
            [variable] = variables_of(binding[:1])
            steps.append(_bind(x, variable, binding))
            x.scope[variable.identifier] = variable
        return Begin(steps, x.body(parts[1:]), form)


@special_form(
    DERIVED,
    "(letrec ((NAME VALUE) ...) BODY ...)",
    "(letrec ((sum (lambda (n) (if (= n 0) 0 (+ n (sum (- n 1))))))) (sum 4)) ==> 10",
    aliases="letrec*",
)
def _letrec(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like let, but the procedures that it names can call themselves and each other."""
    # (letrec ((f F) (g G)) BODY)  =>  (begin (set f F) (set g G) BODY), with f and g in scope
    bindings = bindings_of(parts)
    variables = variables_of([binding[0] for binding in bindings])
    with x.inner_scope(variables):
        steps = [_bind(x, *each) for each in zip(variables, bindings, strict=True)]
        return Begin(steps, x.body(parts[1:]), form)


@special_form(
    DERIVED,
    "(do ((NAME START [STEP]) ...) (TEST RESULT ...) BODY ...)",
    "(do ((i 1 (+ i 1)) (s '() (se s i))) ((> i 3) s)) ==> (1 2 3)",
)
def _do(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """A loop: repeats the body, stepping each name, until TEST is true."""
    # (do ((i 0 STEP)) (TEST END) BODY)
    #   =>  (let loop ((i 0)) (if TEST END (begin BODY (loop STEP))))
    bindings = bindings_of(parts, (2, 3))
    if len(parts) < 2 or not parts[1].items:
        raise Complaint("expects a test and its results in parentheses after the bindings")
    test, *results = parts[1].items
    variables = variables_of([binding[0] for binding in bindings])
    starts = [x.expand(binding[1]) for binding in bindings]
    loop = Variable("do")

    def each_round() -> Node:
        steps = [x.expand(binding[2] if binding[2:] else binding[0]) for binding in bindings]
        again = Begin(
            [x.body(parts[2:])] if parts[2:] else [], Call(Local(loop, form), steps, form), form
        )
        return If(x.expand(test), x.sequence(results) if results else UNSPECIFIED, again, form)

    procedure = x.procedure("do", variables, None, each_round, form)
    return Begin([SetLocal(loop, procedure, form)], Call(Local(loop, form), starts, form), form)


def _keeping(test: Node, form: Syntax, use: Callable[[Node], Node], otherwise: Node) -> Node:
    """Make the code that uses the value of `test` if it is true, and evaluates it only once."""
    kept = Local(Variable("test"), form)
    return Begin([SetLocal(kept.variable, test, form)], If(kept, use(kept), otherwise, form), form)


def clauses_of(x: Expander, clauses: list[Syntax]) -> tuple[list[list[Syntax]], list[Syntax]]:
    """Give the ordinary clauses, and the body of the `else` clause if there is one."""
    if not clauses:
        raise Complaint("expects at least one clause, but found nothing")
    for clause in clauses:
        if not clause.items or x.is_form(clause, "quote"):
            raise malformed("a clause in parentheses", clause)
        if x.means(clause.items[0], "else"):
            if clause is not clauses[-1]:
                raise Complaint("expects its else clause to be the last", clause.place)
            if len(clause.items) == 1:
                raise Complaint("expects an answer after else, but found nothing", clause.place)
            return [each.parts[0] for each in clauses[:-1]], clause.items[1:]
    return [clause.parts[0] for clause in clauses], []


@special_form(
    DERIVED,
    "(cond (TEST ANSWER ...) ... [(else ANSWER ...)])",
    "(cond ((empty? 'a) 'none) (else 'some)) ==> some",
)
def _cond(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives the answer of the first clause whose test is true. The clause (TEST => PROCEDURE)
    calls the procedure with the test's value."""
    # (cond (A B) (C => F) (else D))  =>  (if A B (begin (set test C) (if test (F test) D)))
    clauses, otherwise = clauses_of(x, parts)
    branches = [_cond_clause(x, form, test, body) for test, *body in clauses]
    node = x.body(otherwise) if otherwise else UNSPECIFIED
    for branch in reversed(branches):
        node = branch(node)
    return node


def _cond_clause(
    x: Expander, form: Syntax, condition: Syntax, body: list[Syntax]
) -> Callable[[Node], Node]:
    """Expand a clause. The result is still to be given what to do if the test fails."""
    test = x.expand(condition)
    if not body:
        return lambda rest: _keeping(test, form, lambda kept: kept, rest)
    if x.means(body[0], "=>"):
        check_parts(body[1:], "one procedure after =>", 1)
        receiver = x.expand(body[1])
        return lambda rest: _keeping(test, form, lambda kept: Call(receiver, [kept], body[1]), rest)
    if isinstance(test, Global) and test.name[-1:] in (*"?<=>",):
        test = _with_warning(x, test)
    then = x.body(body)
    return lambda rest: If(test, then, rest, form)


def always_true(name: str, test: Syntax) -> SchemeError:
    hint = f"A call needs its own parentheses: (({name} ...) ANSWER)."
    return SchemeError(f"this test is the procedure {name}, which is always true", test.place, hint)


def _with_warning(x: Expander, test: Global) -> Node:
    """A test such as `empty?` gets a warning if, when it is reached, it is a procedure."""
    environment = x.environment

    def checked(value: Value) -> Value:
        if callable(value):
            environment.warn(always_true(test.name, test.syntax))
        return value

    return Call(Constant(checked), [test], test.syntax)


@special_form(
    DERIVED,
    "(case KEY ((DATUM ...) ANSWER ...) ... [(else ANSWER ...)])",
    "(case 'q ((j q k) 10) ((a) 1) (else 0)) ==> 10",
    has_clauses=True,
)
def _case(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives the answer of the first clause that lists the key's value."""
    # (case K ((1 2) A) (else B))  =>  (begin (set key K) (if <key is eqv? to 1 or 2> A B))
    clauses, otherwise = clauses_of(x, parts[1:])
    key = Local(Variable("key"), form)
    bind = SetLocal(key.variable, x.expand(parts[0]), form)
    branches = []
    for data, *body in clauses:
        if data.items is None:
            raise malformed("a list of the values to match", data)
        branches.append((_is_among(key, data.items), _case_answer(x, key, body)))
    node = _case_answer(x, key, otherwise) if otherwise else UNSPECIFIED
    for test, then in reversed(branches):
        node = If(test, then, node, form)
    return Begin([bind], node, form)


def _case_answer(x: Expander, key: Local, body: list[Syntax]) -> Node:
    if len(body) == 2 and x.means(body[0], "=>"):
        return Call(x.expand(body[1]), [key], body[1])
    return x.body(body)


def _is_among(key: Local, data: list[Syntax]) -> Node:
    if len(data) > _FEW:
        everything = Constant(make_list([each.value for each in data]))
        return Call(Constant(is_among), [key, everything], key.syntax)
    tests = [Call(Constant(is_eqv), [key, Constant(each.value, each)], each) for each in data]
    node: Node = tests.pop() if tests else Constant(False)
    for test in reversed(tests):
        node = If(test, Constant(True), node, key.syntax)
    return node


@special_form(DERIVED, "(and TEST ...)", "(and (> 3 2) 'both) ==> both")
def _and(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Stops at the first test that is #f. If none is, gives the value of the last."""
    # (and A B C)  =>  (if A (if B C #f) #f)
    *tests, node = [x.expand(part) for part in parts] or [Constant(True)]
    for test in reversed(tests):
        node = If(test, node, Constant(False), form)
    return node


@special_form(DERIVED, "(or TEST ...)", "(or (> 2 3) 'second) ==> second")
def _or(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Gives the value of the first test that is not #f, and evaluates no more."""
    # (or A B)  =>  (begin (set test A) (if test test B))
    *tests, node = [x.expand(part) for part in parts] or [Constant(False)]
    for test in reversed(tests):
        node = _keeping(test, form, lambda kept: kept, node)
    return node


@special_form(DERIVED, "(when TEST BODY ...)", "(when (> 3 2) 'yes) ==> yes")
def _when(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body if the test is true."""
    # (when A BODY)  =>  (if A BODY <no value>)
    return If(*_test_and_body(x, parts), UNSPECIFIED, form)


@special_form(DERIVED, "(unless TEST BODY ...)", "(unless (> 2 3) 'fine) ==> fine")
def _unless(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body if the test is #f."""
    # (unless A BODY)  =>  (if A <no value> BODY)
    test, body = _test_and_body(x, parts)
    return If(test, UNSPECIFIED, body, form)


def _test_and_body(x: Expander, parts: list[Syntax]) -> tuple[Node, Node]:
    if not parts:
        raise Complaint("expects a test, but found nothing")
    return x.expand(parts[0]), x.body(parts[1:])


@special_form(DERIVED, "(delay EXPRESSION)", "(force (delay (* 6 7))) ==> 42")
def _delay(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Makes a promise to evaluate the expression when it is first forced."""
    # (delay A)  =>  (make-promise (lambda () A))
    check_parts(parts, "one expression", 1)
    return Call(Constant(make_promise), [delayed(x, form, parts[0])], form)


def delayed(x: Expander, form: Syntax, expression: Syntax) -> Node:
    """Make the thunk of a promise."""
    x.environment.expect_streams()
    return x.procedure(ANONYMOUS, [], None, lambda: x.expand(expression), form)
