"""Ways to see what a program does. Each loads its machinery when it is first used."""

from ..library.arguments import as_count
from ..scheme.data.errors import Complaint
from ..scheme.data.procedures import ANONYMOUS
from ..scheme.data.values import Procedure, Value
from ..scheme.declarations import Declarations
from ..scheme.expand.core import Call, Constant, Node
from ..scheme.expand.expander import Expander
from ..scheme.expand.special_forms import check_parts, special_form
from ..scheme.text.syntax import Syntax
from ..session.state import session

SEEING = Declarations(has_soft_keywords=True, takes_words=True)


def _thunk(x: Expander, form: Syntax, expression: Syntax) -> Node:
    if expression.head == "define":
        raise Complaint("expects an expression, but found a definition", expression.place)
    return x.procedure(ANONYMOUS, [], None, [expression], form)


@special_form(
    SEEING, "(step EXPRESSION [LIMIT])", "(step (+ 1 (* 2 3))) ==> (+ 1 (* 2 3))\n= (+ 1 6)\n= 7"
)
def _step(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Shows how an expression gets its value, one substitution at a time. On a terminal it pauses
    after each screen. Elsewhere it stops after 200 steps, or the limit."""
    check_parts(parts, "an expression, and perhaps a number of steps", 1, 2)
    return Call(Constant(step), [_thunk(x, form, parts[0]), *map(x.expand, parts[1:])], form)


def step(thunk: Procedure, limit: Value = None) -> None:
    from .stepper.showing import show_steps

    show_steps(thunk, None if limit is None else as_count(limit))


@special_form(
    SEEING,
    "(show-calls EXPRESSION)",
    "(define (twice n) (* 2 n)) (show-calls (twice 4)) ==> (twice 4)\n   = 8",
)
def _show_calls(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates an expression, and draws the calls of your own procedures that it leads to."""
    from .pictures.calls import show_calls

    check_parts(parts, "one expression", 1)
    return Call(Constant(show_calls), [_thunk(x, form, parts[0])], form)


@SEEING.procedure("show-tree", "(show-tree '(a (b) (c))) ==>  a\n┌┴─┐\nb  c")
def show_tree(tree: Value) -> None:
    """Draws a tree that was made by make-node."""
    from .pictures.trees import tree_picture

    session().display.figure(tree_picture(tree), session().output)


@SEEING.procedure("show-pairs", "(show-pairs '(a . b)) ==> ┌───┬───┐\n│ a │ b │\n└───┴───┘")
def show_pairs(value: Value) -> None:
    """Draws a list as boxes and pointers. A / is the empty list."""
    from .pictures.pairs import pairs_picture

    session().display.figure(pairs_picture(value), session().output)
