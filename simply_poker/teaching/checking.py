"""Checking one's own work. The machinery is loaded when it is first used."""

from ..library.arguments import as_procedure
from ..library.io.files import path_of
from ..library.table.bridge import ask, cards_of
from ..library.table.cards import poker_value
from ..library.table.options import Options
from ..library.tools.help import as_written
from ..scheme.data.errors import Complaint, SchemeError
from ..scheme.data.procedures import untraced
from ..scheme.data.values import Pair, Value
from ..scheme.declarations import AProcedure, Declarations
from ..scheme.expand.core import Call, Constant, Node, Variable
from ..scheme.expand.expander import Expander
from ..scheme.expand.special_forms import as_identifier, first_and_rest, special_form
from ..scheme.text.printer import displayed
from ..scheme.text.syntax import Syntax
from ..session.clock import USUAL_SECONDS
from ..session.state import session

CHECKER = Declarations()
EXERCISES = Declarations(has_soft_keywords=True)


@CHECKER.procedure(
    "check-poker-value",
    "(check-poker-value (lambda (hand) (poker-value hand)))"
    " ==> Your procedure gets the category right on all 7,462 kinds of hand.",
)
def check_poker_value(procedure: AProcedure, *options: Value) -> None:
    """Tries your own poker-value on a hand of every value, and shows where it goes wrong. The
    wording is up to you. '(cards 7) tries longer hands, and '(wild 3) passes a wild rank as a
    second argument. A failure makes the exit status 1."""
    from ..cards.card import SUITS
    from ..cards.notation import read_wild
    from .checker.trials import check

    if untraced(procedure) is poker_value:
        hint = "This one is the builtin. Load your file first, or give your own procedure's name."
        raise SchemeError("you have not defined poker-value", hint=hint)
    given = Options(options, named="cards wild")
    size, wild = given.integer("cards", 5), given.word("wild")
    if size not in (5, 6, 7):
        raise Complaint(f"expects hands of 5, 6 or 7 cards, but got {size}")
    if wild is not None and len(ask(read_wild, cards_of(wild)).cards) != len(SUITS):
        raise Complaint("expects one rank to be wild, as in '(wild 3)")
    check(as_procedure(procedure), size, wild)


@CHECKER.procedure(
    "check-work",
    """(with-output-to-file "tests.txt" (lambda () (show "> (twice 4)") (show 8)))"""
    """ (define (twice n) (* 2.0 n)) (check-work "tests.txt") ==> tests: 1 of 1\nScore: 1 of 1""",
)
def check_work(file: Value) -> None:
    """Marks what you have defined by a teacher's tests file, just as --grade would. It changes
    nothing. A failure makes the exit status 1."""
    from .judge.at_the_prompt import judging
    from .judge.feedback import full_report
    from .judge.sitting import Settings
    from .judge.tests_file import read_exercises

    state = session()
    exercises = read_exercises(path_of(file), state.files, state.environment.topics, state.warn)
    with judging(state, Settings(state.clock.seconds or USUAL_SECONDS), path_of(file)) as (
        judge,
        progress,
    ):
        marks = judge.mark(exercises, progress=progress)
    state.failed |= marks.score < marks.worth
    for line in full_report(marks):
        state.output.write_line(line)


@special_form(
    EXERCISES,
    "(check-exercise NAME ...)",
    "(define (third x) (item 3 x)) (check-exercise 5.14) ==> 5.14 third: right",
)
def _check_exercise(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Checks your answer to one of the book's exercises, and changes nothing. Give its number, its
    procedure's name, a chapter or a project. A wrong answer makes the exit status 1."""
    first_and_rest(parts, "the number or the name of an exercise")
    return Call(Constant(check_exercise), [_name_of(x, part) for part in parts], form)


def _name_of(x: Expander, part: Syntax) -> Node:
    """A name stands for itself, but a call or a local variable is evaluated."""
    if part.head == "quote" or not isinstance(part.value, Pair):
        is_local = part.symbol is not None and isinstance(x.meaning(as_identifier(part)), Variable)
        return x.expand(part) if is_local else Constant(as_written(part))
    return x.expand(part)


def check_exercise(*names: Value) -> None:
    from .book.contents import SETTINGS, find
    from .book.progress import judge_reader
    from .book.telling import verdicts
    from .judge.at_the_prompt import judging

    state, marks = session(), None
    found = [find(displayed(name), state.environment.topics) for name in names]
    exercises = [*dict.fromkeys(exercise for each in found for exercise in each)]
    if any(exercise.scored for exercise in exercises):
        with judging(state, SETTINGS, tuple(exercises)) as (judge, progress):
            marks = judge_reader(judge, exercises, progress)
        tried = [result for result in marks.results if result.is_attempt] or marks.results
        state.failed |= not all(result.is_right for result in tried)
    for line in verdicts(exercises, marks, [each[0] for each in found if len(each) == 1]):
        state.output.write_line(line)


def help_on_the_book(name: str) -> list[str]:
    from .book.telling import help_on

    return [*help_on(name, session().environment.topics)]
