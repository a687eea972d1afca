"""Cards and chances, drawn in text."""

from decimal import Decimal
from fractions import Fraction

from ...cards.card import JOKER, Card, Wild
from ...cards.notation import SUIT_LETTERS, SUIT_SYMBOLS, write_rank
from ...cards.odds import percent
from ...session.state import session

_CARDS_PER_ROW = 10
_BAR_WIDTH = 22
_RARE = Fraction(1, 100)
_SYMBOLS, _STAND_INS = "┌┐└┘─│█▌" + SUIT_SYMBOLS, "++++-|#:" + SUIT_LETTERS


def draw_cards(cards: list[Card], wild: Wild) -> None:
    for start in range(0, len(cards), _CARDS_PER_ROW):
        faces = [_face(card, wild) for card in cards[start : start + _CARDS_PER_ROW]]
        for pieces in zip(*faces, strict=True):
            _draw(" ".join(pieces))


def _face(card: Card, wild: Wild) -> list[str]:
    if card == JOKER:
        rank, suit = "JOKER", "*"
    else:
        rank, suit = str(write_rank(card.rank)).upper(), SUIT_SYMBOLS[card.suit]
    corner = "wild" if wild.covers(card) else rank
    lines = ["┌─────┐", f"│{rank:<5}│", f"│{suit:^5}│", f"│{corner:>5}│", "└─────┘"]
    return [_paint(line, "red card" if suit in "♥♦" else "black card") for line in lines]


def draw_bars(rows: list[tuple[str, Fraction]]) -> None:
    width = max((len(label) for label, _ in rows), default=0)
    for label, chance in rows:
        whole, half = divmod(round(chance * _BAR_WIDTH * 2), 2)
        bar = _paint(("█" * whole + "▌" * half).ljust(_BAR_WIDTH), "bar")
        figure = f"{percent(chance):.2f}%"
        if chance not in (0, 1):  # Rounding must not make a chance look impossible, or certain.
            figure = {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(figure, figure)
        one_in = f"  1 in {Decimal(round(1 / chance)):,}" if 0 < chance < _RARE else ""
        _draw(f"{label:<{width}}  {bar} {figure:>7}{one_in}")


def _paint(text: str, style: str) -> str:
    state = session()
    return state.display.paint(text, style) if state.output is state.screen else text


def _draw(line: str) -> None:
    output = session().output
    try:
        _SYMBOLS.encode(getattr(output.stream, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        line = line.translate(str.maketrans(_SYMBOLS, _STAND_INS))
    output.write_line(line)
