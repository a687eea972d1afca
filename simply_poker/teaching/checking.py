"""Checking one's own work. The machinery is loaded when it is first used."""

from ..library.arguments import as_procedure
from ..library.io.files import path_of
from ..library.table.bridge import ask, cards_of
from ..library.table.cards import poker_value
from ..library.table.options import Options
from ..scheme.data.errors import Complaint, SchemeError
from ..scheme.data.procedures import untraced
from ..scheme.data.values import Value
from ..scheme.declarations import AProcedure, Declarations
from ..session.clock import USUAL_SECONDS
from ..session.state import session

CHECKER = Declarations()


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
    from .judge.at_the_prompt import judge_session
    from .judge.feedback import full_report
    from .judge.sitting import Settings
    from .judge.tests_file import read_exercises

    state = session()
    exercises = read_exercises(path_of(file), state.files, state.environment.topics, state.warn)
    settings = Settings(state.clock.seconds or USUAL_SECONDS, upper=state.upper)
    for line in full_report(judge_session(state, exercises, settings)):
        state.output.write_line(line)
