"""Cards and chances, as figures."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ...cards.card import JOKER, Card, Wild
from ...cards.notation import SUIT_LETTERS, SUIT_SYMBOLS, write_rank
from ...cards.odds import percent
from ...session.display import Page

_CARDS_PER_ROW = 10
_BAR_WIDTH = 22
_RARE = Fraction(1, 100)
_PLAIN = str.maketrans("┌┐└┘─│█▌" + SUIT_SYMBOLS, "++++-|#:" + SUIT_LETTERS)


class Face(NamedTuple):
    rank: str
    suit: str
    is_red: bool
    note: str
    """For a wild card, this is "wild", or what it stands for."""


class Hand(NamedTuple):
    faces: list[Face]

    @classmethod
    def of(cls, cards: list[Card], wild: Wild, stand_ins: list[tuple[Card, Card]]) -> "Hand":
        faces = [_face(card, "wild" * wild.covers(card)) for card in cards]
        unmarked: list[Card | None] = [*cards]
        for card, other in stand_ins:
            place, (rank, suit, *_) = unmarked.index(card), _face(other, "")
            faces[place], unmarked[place] = _face(card, f"= {rank}{suit}"), None
        return cls(faces)

    def lines(self, page: Page) -> list[str]:
        return [
            _encodable(" ".join(pieces), page)
            for start in range(0, len(self.faces), _CARDS_PER_ROW)
            for row in [self.faces[start : start + _CARDS_PER_ROW]]
            for pieces in zip(*(_drawn(face, page) for face in row), strict=True)
        ]


def _face(card: Card, note: str) -> Face:
    if card == JOKER:
        return Face("JOKER", "*", is_red=False, note=note)
    suit = SUIT_SYMBOLS[card.suit]
    return Face(str(write_rank(card.rank)).upper(), suit, suit in "♥♦", note)


def _drawn(face: Face, page: Page) -> list[str]:
    corner = face.note or face.rank
    lines = ["┌─────┐", f"│{face.rank:<5}│", f"│{face.suit:^5}│", f"│{corner:>5}│", "└─────┘"]
    return [page.paint(line, "red card" if face.is_red else "black card") for line in lines]


class Bar(NamedTuple):
    label: str
    chance: Fraction

    @property
    def figure(self) -> str:
        figure = f"{percent(self.chance):.2f}%"
        if self.chance in (0, 1):
            return figure
        # Rounding must not make a chance look impossible, or certain.
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(figure, figure)

    @property
    def one_in(self) -> str:
        return f"1 in {Decimal(round(1 / self.chance)):,}" if 0 < self.chance < _RARE else ""


class Bars(NamedTuple):
    bars: list[Bar]

    def lines(self, page: Page) -> list[str]:
        width, lines = max(len(bar.label) for bar in self.bars), []
        for bar in self.bars:
            whole, half = divmod(round(bar.chance * _BAR_WIDTH * 2), 2)
            drawn = page.paint(("█" * whole + "▌" * half).ljust(_BAR_WIDTH), "bar")
            line = f"{bar.label:<{width}}  {drawn} {bar.figure:>7}  {bar.one_in}"
            lines.append(_encodable(line.rstrip(), page))
        return lines


def _encodable(line: str, page: Page) -> str:
    return line if page.has_lines else line.translate(_PLAIN)
