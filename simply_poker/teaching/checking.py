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
EXERCISES = Declarations(yields_keywords=True)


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
    from .book.contents import BOOK_RULES, find, look_up
    from .book.telling import verdict_on, why_unchecked
    from .judge.results import Verdict
    from .own_work import judge_session

    for name in names:
        if isinstance(name, float) and look_up(f"{name}0"):
            hint = f'Write it in double quotes: "{name}" or "{name}0".'
            raise SchemeError(f"as a number, exercise {name} is the same as {name}0", hint=hint)
    state, found = session(), [find(displayed(name)) for name in names]
    exercises = [*dict.fromkeys(exercise for each in found for exercise in each)]
    checked = [exercise for exercise in exercises if exercise.is_checked]
    results = dict(zip(checked, judge_session(state, checked, BOOK_RULES), strict=True))
    tried = [each for each in results.values() if each.verdict is not Verdict.NOT_TRIED]
    state.failed |= not all(result.is_right for result in tried or results.values())
    for exercise in exercises:
        if exercise in results:
            lines = [*verdict_on(exercise, results[exercise], is_brief=len(results) > 1)]
        else:
            lines = why_unchecked(exercise) if [exercise] in found or not results else []
        for line in lines:
            state.output.write_line(line)


def help_on_the_book(name: str) -> list[str]:
    from .book.telling import help_on

    return [*help_on(name)]
