"""The checker for the poker project. It loads its machinery when it is first used."""

from ..library.arguments import as_procedure
from ..library.table.bridge import ask, cards_of
from ..library.table.cards import poker_value
from ..library.table.options import Options
from ..scheme.data.errors import Complaint, SchemeError
from ..scheme.data.procedures import untraced
from ..scheme.data.values import Value
from ..scheme.declarations import AProcedure, Declarations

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
