"""Showdowns and exact odds."""

from fractions import Fraction

from ... import cards as table
from ...scheme.data.values import Pair, Value, is_number, unpack
from ...scheme.declarations import Declarations
from ...scheme.text.printer import displayed
from ...session.state import session
from ..arguments import as_list, expected
from .bridge import sentence_of, value_of
from .options import ABSENT
from .questions import answer, ask

ODDS = Declarations(first_order=True, takes_words=True)
procedure = ODDS.procedure


@procedure("beats?", "(beats? '(h2 s2 c4 d5 h7) '(ha sk cq dj h9)) ==> #t")
def beats(hand: Value, other: Value, wild: Value = ABSENT, *option: Value) -> bool:
    """Whether the first hand is strictly better. The two may have cards in common.
    Options: wild, board, game."""
    return bool(ask(table.showdown.beats, hand, other, wild, *option))


@procedure("winners", "(winners '((ha c2) (dk c3) (da c4)) '(sa s9 hq d8 c7)) ==> (1 3)")
def winners(hands: Value, board: Value = ABSENT, wild: Value = ABSENT, *option: Value) -> Value:
    """The players, counting from 1, who have a share of the pot. Options: board, wild, game."""
    return answer(table.showdown.winners, hands, board, wild, *option)


@procedure(
    "showdown",
    "(showdown '((ha ck) (da cq)) '(sa s9 h4 d8 c2))"
    " ==> (player 1 wins with pair of aces - king kicker)",
)
def showdown_(hands: Value, board: Value = ABSENT, wild: Value = ABSENT, *option: Value) -> Value:
    """Who wins and with what, down to the kicker that decides. Options: board, wild, game."""
    return sentence_of(ask(table.showdown.showdown, hands, board, wild, *option))


@procedure(
    "pot-shares", "(pot-shares '((ha c2) (dk c3) (da c4)) '(sa s9 hq d8 c7)) ==> (1/2 0 1/2)"
)
def pot_shares(hands: Value, board: Value = ABSENT, wild: Value = ABSENT, *option: Value) -> Value:
    """Each player's fraction of the pot at a showdown. Options: board, wild, game."""
    return answer(table.showdown.pot_shares, hands, board, wild, *option)


@procedure(
    "winning-cards", "(winning-cards '((ah kh) (qs qd)) '(qh 7h 2c 3s)) ==> (jh 10h 9h 8h 6h 5h 4h)"
)
def winning_cards(hands: Value, board: Value, *option: Value) -> Value:
    """The next cards of the board that would put the first player alone in front.
    Options: dead, wild, game."""
    return answer(table.showdown.winning_cards, hands, board, *option)


@procedure("hand-odds", "(hand-odds '(s9 h9 d4 c4) 5) ==> (((full house) 1/12) ((two pair) 11/12))")
def hand_odds(hand: Value, size: Value = ABSENT, wild: Value = ABSENT, *option: Value) -> Value:
    """The chance of each category, once the hand is drawn up to 5, 6 or 7 cards. With no size, a
    board or a game is dealt to its end. Options: wild, board, dead, game."""
    chances = ask(table.categories.hand_odds, hand, size, wild, *option)
    return value_of([(sentence_of(category), chance) for category, chance in chances.items()])


@procedure("equity", "(equity '((ha hk) (sq dq)) '(hq h7 c2)) ==> (23/90 67/90)")
def equity(
    hands: Value, board: Value = ABSENT, dead: Value = ABSENT, wild: Value = ABSENT, *option: Value
) -> Value:
    """Each player's share of the pot, over every way that the deal can end. In hold'em, a player
    may be random, or a range such as "QQ+,AK". Options: board, dead, wild, game, samples."""
    return answer(table.odds.equity, hands, board, dead, wild, *option)


@procedure(
    "win-tie-lose",
    "(win-tie-lose '((ha hk) (sq dq)) '(hq h7 c2)) ==> ((23/90 0 67/90) (67/90 0 23/90))",
)
def win_tie_lose(
    hands: Value, board: Value = ABSENT, dead: Value = ABSENT, wild: Value = ABSENT, *option: Value
) -> Value:
    """For each player, the chances of the whole pot, a part of it and none. It takes what equity
    takes."""
    return answer(table.odds.win_tie_lose, hands, board, dead, wild, *option)


@procedure(
    "show-odds",
    "(show-odds '(1/4 3/4)) ==> "
    "player 1  █████▌                  25.00%\nplayer 2  ████████████████▌       75.00%",
)
def show_odds(odds: Value) -> None:
    """Draws the result of hand-odds, equity, win-tie-lose or dealer-odds as bars."""
    from .pictures import Bar, Bars

    wanted = "the result of hand-odds, equity, win-tie-lose or dealer-odds"
    rows = []
    for player, row in enumerate(as_list(odds, wanted), 1):
        parts = unpack(row)[0] if isinstance(row, Pair) else []
        chances = {f"player {player}": row}
        if len(parts) == 2:
            chances = {displayed(parts[0]).strip("()"): parts[1]}
        elif len(parts) == 3:
            labels = (f"player {player} {verb}" for verb in ("wins", "ties", "loses"))
            chances = dict(zip(labels, parts, strict=True))
        for label, chance in chances.items():
            if not (is_number(chance) and 0 <= chance <= 1):
                raise expected(wanted, odds)
            rows.append(Bar(label, Fraction(chance)))
    if rows:
        session().display.figure(Bars(rows), session().output)
