"""Checking one's own work. The machinery is loaded when it is first used."""

from ..library.arguments import as_procedure
from ..library.io.files import path_of
from ..library.table.cards import poker_value
from ..library.table.options import Options
from ..library.tools.help import as_written
from ..scheme.data.errors import Complaint, SchemeError
from ..scheme.data.procedures import untraced
from ..scheme.data.values import Pair, Value
from ..scheme.declarations import AProcedure, Declarations
from ..scheme.expand.building import special_form
from ..scheme.expand.core import Call, Constant, Node
from ..scheme.expand.expander import Expander
from ..scheme.expand.scopes import Variable
from ..scheme.expand.special_forms import as_identifier
from ..scheme.text.syntax import Syntax
from ..session.clock import USUAL_SECONDS
from ..session.state import session

CHECKER = Declarations()
EXERCISES = Declarations(yields_keywords=True)


@CHECKER.procedure(
    "check-poker-value",
    "(check-poker-value (lambda (hand) (poker-value hand)))"
    " ==> Your procedure gets the category right on all 7,462 kinds of hand.",
)
def check_poker_value(procedure: AProcedure, *options: Value) -> None:
    """Tries your own poker-value on a hand of every value, and shows where it goes wrong. The
    wording is up to you. '(cards 7) tries longer hands, '(wild 3) passes a wild rank as a second
    argument, and '(samples 500) tries only so many hands. A failure makes the exit status 1."""
    from ..cards.notation import plain, rank_called
    from .checker.trials import check

    if untraced(procedure) is poker_value:
        hint = "This one is the builtin. Load your file first, or give your own procedure's name."
        raise SchemeError("you have not defined poker-value", hint=hint)
    given = Options(options, [], ["cards", "wild", "samples"])
    size, wild, samples = given.get("cards", 5), given.get("wild"), given.get("samples")
    if size not in (5, 6, 7):
        raise Complaint(f"expects hands of 5, 6 or 7 cards, but got {size}")
    rank = rank_called(plain(wild))
    if wild is not None and rank is None:
        raise Complaint("expects one rank to be wild, as in '(wild 3)")
    if samples is not None and samples < 1:
        raise Complaint(f"expects at least 1 sample, but got {samples}")
    check(as_procedure(procedure), size, rank, samples)


@CHECKER.procedure(
    "check-work",
    """(with-output-to-file "tests.txt" (lambda () (show "> (twice 4)") (show 8)))"""
    """ (define (twice n) (* 2.0 n)) (check-work "tests.txt") ==> tests: 1 of 1\nScore: 1 of 1""",
)
def check_work(file: Value) -> None:
    """Marks what you have defined by a teacher's tests file, just as --grade would. It changes
    nothing. A failure makes the exit status 1."""
    from .judge.report import scores
    from .judge.spec import Rules
    from .own_work import judge_session
    from .tests_files.teachers import read_tests

    state = session()
    exercises = read_tests(path_of(file), state.files, state.environment.topics, state.warn)
    results = judge_session(state, exercises, Rules(state.clock.seconds or USUAL_SECONDS))
    state.failed |= any(result.score < result.worth for result in results)
    for line in scores(results, []):
        state.output.write_line(line)


@special_form(
    EXERCISES,
    "(check-exercise [NAME ...])",
    "(define (third x) (item 3 x)) (check-exercise 5.14) ==> 5.14 third: right",
)
def _check_exercise(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Checks your answer to one of the book's exercises, and changes nothing. Give its number, its
    procedure's name, a chapter or a project. With none, it checks the answer that you defined last.
    A wrong answer makes the exit status 1."""
    return Call(Constant(check_exercise), [_name_of(x, part) for part in parts], form)


@special_form(
    EXERCISES, "(step-exercise [NAME])", "(step-exercise 5.14) ==> error: there is no call"
)
def _step_exercise(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Shows the steps of the call that check-exercise finds wrong, with the helpers, files and
    typed lines that it had there."""
    return Call(Constant(step_exercise), [_name_of(x, part) for part in parts], form)


def _name_of(x: Expander, part: Syntax) -> Node:
    """A name stands for itself, but a call or a local variable is evaluated."""
    if part.head == "quote" or not isinstance(part.value, Pair):
        is_local = part.symbol is not None and isinstance(x.meaning(as_identifier(part)), Variable)
        return x.expand(part) if is_local else Constant(as_written(part))
    return x.expand(part)


def check_exercise(*names: Value) -> None:
    from .book.at_the_prompt import check

    check(names)


def step_exercise(*names: Value) -> None:
    from .book.at_the_prompt import step

    step(names)


def help_on_the_book(name: str) -> list[str]:
    from .book.telling import help_on

    return [*help_on(name)]
