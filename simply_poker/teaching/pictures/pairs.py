"""Boxes and pointers: what is to be drawn, and how it looks as text."""

from itertools import pairwise
from typing import NamedTuple

from ...scheme.data.values import NIL, Pair, Value, Vector
from ...scheme.text.printer import brief
from ...session.display import Page
from .boxes import Arrow, Box, BoxLayout, Field, Structure
from .canvas import Canvas

_MOST_CELLS = 120
_LONGEST_VECTOR = 40
_LONGEST_TEXT = 500
_LINES_IN_A_ROW = 4
_CUT = "..."
_SIGNS = ("/", _CUT, "●", "*")
"""These mean something in a picture, so a word that looks like one is given a quote."""


class PairsPicture(NamedTuple):
    structures: list[Structure]
    remark: str = ""
    of: str = ""
    """This is the value, for someone who cannot see the picture."""

    def laid_out(self, width: int) -> tuple[BoxLayout, str]:
        """Give the note that goes under it, too."""
        layout = BoxLayout(self.structures, width)
        is_cut = layout.is_cut or any(_CUT in each.fields for each in self.structures)
        return layout, f"It is cut short at each {_CUT}" if is_cut else self.remark

    def lines(self, page: Page) -> list[str]:
        canvas, (layout, note) = Canvas(page), self.laid_out(page.width)
        for box in layout.boxes:
            _draw_box(box, canvas)
        for arrow in layout.arrows:
            _draw_arrow(arrow, canvas)
        return [*canvas.lines(), note] if note else canvas.lines()


def pairs_picture(value: Value) -> PairsPicture:
    """It goes breadth first, so it is the far end of a large structure that is left out."""
    if not _parts_of(value):
        return PairsPicture([], f"{brief(value)} is not a pair, so there are no boxes.")
    found, positions, cells = [value], {id(value): 0}, len(_parts_of(value))

    def field(part: Value) -> Field:
        nonlocal cells
        if not (size := len(_parts_of(part))):
            return _text_of(part)
        if id(part) not in positions and cells + size <= _MOST_CELLS:
            positions[id(part)], cells = len(found), cells + size
            found.append(part)
        return positions.get(id(part), _CUT)

    structures = []
    for each in found:
        fields = [*map(field, _parts_of(each))]
        if isinstance(each, Vector) and len(each.items) > len(fields):
            fields.append(_CUT)
        structures.append(Structure(fields, isinstance(each, Vector)))
    return PairsPicture(structures, of=brief(value, 200))


def _parts_of(value: Value) -> list[Value]:
    if isinstance(value, Vector):
        return value.items[:_LONGEST_VECTOR]
    return [value.car, value.cdr] if isinstance(value, Pair) else []


def _text_of(value: Value) -> str:
    if callable(value):
        return f"#<{value.__name__}>"
    if value is NIL:
        return "/"
    text = brief(value, _LONGEST_TEXT)
    return f"'{text}" if text in _SIGNS else text


def _draw_box(box: Box, canvas: Canvas) -> None:
    """A vector has double lines, so that it is not taken for a pair."""
    top, left = box.row * _LINES_IN_A_ROW, box.edges[0]
    lines = ("╔═╤╗", "║ │║", "╚═╧╝") if box.is_vector else ("┌─┬┐", "│ ││", "└─┴┘")
    for row, (start, fill, joint, end) in enumerate(map(tuple, lines), top):
        cells = (fill * (right - edge - 1) for edge, right in pairwise(box.edges))
        canvas.draw(row, left, start + joint.join(cells) + end)
    canvas.write(top, left + 1, box.number)
    for edge, text in zip(box.edges, box.texts, strict=False):
        canvas.write(top + 1, edge + 2, text or "")


def _draw_arrow(arrow: Arrow, canvas: Canvas) -> None:
    row, column = arrow.row * _LINES_IN_A_ROW + 1, arrow.column
    if arrow.to_row == arrow.row:
        canvas.draw(row, column, "●─┼".ljust(arrow.to_column - column - 1, "─") + "▶")
    else:
        strokes = "●┼".ljust(arrow.to_row * _LINES_IN_A_ROW - row - 1, "│") + "▼"
        for at, stroke in enumerate(strokes, row):
            canvas.draw(at, column, stroke)
