"""Ways to see what a program does. Each loads its machinery when it is first used."""

from ..library.arguments import as_count
from ..library.book.word_rules import same
from ..library.io.reading import rest_of_line
from ..library.tools.help import as_written
from ..scheme.data.errors import Complaint, ErrorKind, SchemeError
from ..scheme.data.procedures import ANONYMOUS
from ..scheme.data.values import Procedure, String, Value, is_number, make_list
from ..scheme.declarations import Declarations, builtin_of
from ..scheme.expand.building import special_form
from ..scheme.expand.core import Call, Constant, Node
from ..scheme.expand.expander import Expander
from ..scheme.expand.special_forms import check_parts, first_and_rest
from ..scheme.run.calls import call
from ..scheme.text.printer import brief, written
from ..scheme.text.reader import datum_in
from ..scheme.text.syntax import Syntax
from ..session.state import session
from .own_procedures import chosen_names

SEEING = Declarations(yields_keywords=True, takes_words=True)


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
    "(step-calls EXPRESSION [NAME ...] [LIMIT])",
    "(define (down w) (if (empty? w) '() (se w (down (bl w))))) (step-calls (down 'a))"
    """ ==> (down 'a)\n= (se 'a (down ""))\n= (se 'a '())\n= '(a)""",
)
def _step_calls(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like step, but it goes from one call straight to the next, as the book does. It opens the
    procedures that you name, or else the outermost call and the recursive procedures."""
    expression, names = first_and_rest(parts, "an expression, and perhaps some names")
    limit = as_count(names.pop().value) if names and is_number(names[-1].value) else None
    operands = [_thunk(x, form, expression), Constant(limit), *_names_in(names)]
    return Call(Constant(step_calls), operands, form)


def _names_in(parts: list[Syntax]) -> list[Node]:
    return [Constant(as_written(part)) for part in parts]


def step_calls(thunk: Procedure, limit: int | None, *names: str) -> None:
    from .stepper.showing import show_steps

    chosen = chosen_names([*names], thunk, session().environment)
    show_steps(thunk, limit, chosen)


@special_form(SEEING, "(predict EXPRESSION)", "(predict (bf 'cat)) ==> error: a guess must be")
def _predict(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Asks you to guess an expression's value, and then shows it. The guess may be error."""
    check_parts(parts, "one expression", 1)
    text = brief(parts[0].value, 1000)
    return Call(Constant(predict), [_thunk(x, form, parts[0]), Constant(text)], form)


def predict(thunk: Procedure, text: str) -> None:
    state, screen = session(), session().screen
    screen.fresh_line()
    screen.write("Your guess (or error, or procedure, or nothing)? ")
    line = rest_of_line(state.keyboard)
    if not isinstance(line, String) or (guess := datum_in(line.text)) is None:
        hint = "Write it as Scheme would print it, such as (red fox). Then try again."
        raise SchemeError("a guess must be one value", hint=hint)
    try:
        value = state.run(lambda: call(thunk))
        shown = "no value" if value is None else written(value, state.lettering(screen))
        is_right = _is_guessed(value, guess)
    except SchemeError as error:
        if error.kind not in (ErrorKind.MISTAKE, ErrorKind.UNDEFINED_NAME):
            raise
        shown, is_right = f"an error: {error.message}", guess == "error"
    screen.write_line(f"Right. It gives {shown}" if is_right else f"No. It gives {shown}")
    if not is_right:
        screen.write_line(f"To see why: (step {text})")


def _is_guessed(value: Value, guess: Value) -> bool:
    if value is None or callable(value):
        return guess == ("nothing" if value is None else "procedure")
    return same(guess, value) or same(guess, make_list(["quote", value]))


@special_form(
    SEEING,
    "(show-calls EXPRESSION [NAME ...])",
    "(define (twice n) (* 2 n)) (show-calls (twice 4)) ==> (twice 4)\n   = 8\n; 1 call",
)
def _show_calls(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates an expression, and draws and counts the calls of your own procedures, or if there
    are none, of the builtins. With names, it draws only the calls of those."""
    expression, names = first_and_rest(parts, "an expression, and perhaps some names")
    operands = [_thunk(x, form, expression), Constant(x.at_top_level), *_names_in(names)]
    return Call(Constant(show_calls), operands, form)


def show_calls(thunk: Procedure, is_at_top_level: bool, *names: str) -> None:
    from .pictures.calls import draw_calls

    environment = session().environment
    builtins = {name for name in names if builtin_of(environment.get(name))}
    own = [name for name in names if name not in builtins]
    for name in own:
        if ANONYMOUS in chosen_names([name], thunk, environment):
            hint = "Only a procedure that was written with its name can be drawn."
            raise SchemeError(f"{name} is a lambda that another procedure made", hint=hint)
    draw_calls(thunk, chosen_names(own, thunk, environment) | builtins, is_at_top_level)


@SEEING.procedure("show-tree", "(show-tree '(a (b) (c))) ==>  a\n┌┴─┐\nb  c")
def show_tree(tree: Value) -> None:
    """Draws a tree that was made by make-node, or else a tree of nested lists."""
    from .pictures.trees import tree_picture

    session().display.figure(tree_picture(tree), session().output)


@SEEING.procedure("show-pairs", "(show-pairs '(a . b)) ==> ┌───┬───┐\n│ a │ b │\n└───┴───┘")
def show_pairs(value: Value) -> None:
    """Draws a list or a vector as boxes and pointers. A / is the empty list."""
    from .pictures.pairs import pairs_picture

    session().display.figure(pairs_picture(value), session().output)
