"""Showdowns and exact odds."""

from fractions import Fraction

from ...cards import draws, odds, showdown
from ...scheme.data.numerals import simplest
from ...scheme.data.values import NIL, Pair, Value, is_number, make_list, unpack
from ...scheme.declarations import Declarations
from ...scheme.text.printer import displayed
from ...session.state import session
from ..arguments import as_integer, as_list, expected
from . import pictures
from .bridge import ask, cards_of, hands_of, sentence_of

ODDS = Declarations(first_order=True, takes_words=True)
procedure = ODDS.procedure


@procedure("beats?", "(beats? '(h2 s2 c4 d5 h7) '(ha sk cq dj h9)) ==> #t")
def beats(hand: Value, other: Value, wild: Value = NIL) -> bool:
    """Whether the first hand is strictly better."""
    return ask(showdown.beats, cards_of(hand), cards_of(other), cards_of(wild))


@procedure("winners", "(winners '((ha c2) (dk c3) (da c4)) '(sa s9 hq d8 c7)) ==> (1 3)")
def winners(hands: Value, board: Value = NIL, wild: Value = NIL) -> Value:
    """The players, counting from 1, who share the pot."""
    return sentence_of(ask(showdown.winners, hands_of(hands), cards_of(board), cards_of(wild)))


@procedure(
    "showdown",
    "(showdown '((ha ck) (da cq)) '(sa s9 h4 d8 c2))"
    " ==> (player 1 wins with pair of aces - king kicker)",
)
def showdown_(hands: Value, board: Value = NIL, wild: Value = NIL) -> Value:
    """Who wins and with what, down to the kicker that decides."""
    return sentence_of(ask(showdown.showdown, hands_of(hands), cards_of(board), cards_of(wild)))


@procedure("outs", "(outs '(s9 h9 d4 c4 sk)) ==> (d9 c9 s4 h4)")
def outs(hand: Value, wild: Value = NIL) -> Value:
    """The cards that lift 4 to 6 cards into a better category."""
    return sentence_of(ask(draws.outs, cards_of(hand), cards_of(wild)))


@procedure("hand-odds", "(hand-odds '(s9 h9 d4 c4) 5) ==> (((full house) 1/12) ((two pair) 11/12))")
def hand_odds(hand: Value, size: Value, wild: Value = NIL) -> Value:
    """The chance of each category, once the hand is drawn up to 5, 6 or 7 cards."""
    with session().display.progress() as progress:
        chances = ask(
            odds.hand_odds, cards_of(hand), as_integer(size), cards_of(wild), progress=progress
        )
    return make_list([make_list([sentence_of(name), simplest(p)]) for name, p in chances.items()])


@procedure("equity", "(equity '((ha hk) (sq dq)) '(hq h7 c2)) ==> (23/90 67/90)")
def equity(hands: Value, board: Value = NIL, dead: Value = NIL, wild: Value = NIL) -> Value:
    """Hold'em: each player's share of the pot, over every possible board."""
    cards = hands_of(hands), cards_of(board), cards_of(dead), cards_of(wild)
    with session().display.progress() as progress:
        shares = ask(odds.equity, *cards, progress=progress)
    return make_list([simplest(share) for share in shares])


@procedure(
    "show-odds",
    "(show-odds '(1/4 3/4)) ==> "
    "player 1  █████▌                  25.00%\nplayer 2  ████████████████▌       75.00%",
)
def show_odds(odds: Value) -> None:
    """Draws the result of hand-odds or equity as bars."""
    wanted = "the result of hand-odds or equity"
    rows = []
    for player, row in enumerate(as_list(odds, wanted), 1):
        label, chance = f"player {player}", row
        if isinstance(row, Pair) and len(parts := unpack(row)[0]) == 2:
            label, chance = displayed(parts[0]).strip("()"), parts[1]
        if not (is_number(chance) and 0 <= chance <= 1):
            raise expected(wanted, odds)
        rows.append((label, Fraction(chance)))
    pictures.draw_bars(rows)
