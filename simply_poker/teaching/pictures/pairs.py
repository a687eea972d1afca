"""Boxes and pointers.

A list is a row of boxes, and a list inside it hangs below. A pair is drawn once. A pointer that
cannot go straight to it, because it is shared or the row is full, gives its number instead.
"""

from collections import deque
from typing import NamedTuple

from ...scheme.data.values import NIL, Pair, Value
from ...scheme.text.printer import brief
from ...session.display import Page
from ...session.error_text import columns
from .canvas import Canvas, fitted

_MOST_PAIRS = 60
_LABEL_WIDTH = 14
_ARROW = 3
_ROW = 4

Field = str | int
"""The text of a value, or the position of a pair in the picture's list of them."""


class Spot(NamedTuple):
    row: int
    column: int


class PairsPicture(NamedTuple):
    pairs: list[tuple[Field, Field]]
    note: str

    def lines(self, page: Page) -> list[str]:
        lines = _Drawing(self, page).canvas.lines() if self.pairs else []
        return [*lines, self.note] if self.note else lines

    def spots(self, most_columns: int) -> dict[int, Spot]:
        """Where each pair goes on a grid."""
        spots: dict[int, Spot] = {}
        later, rows = deque([0]), 0

        def place(pair: Field, column: int) -> None:
            nonlocal rows
            row: list[int] = []
            while isinstance(pair, int) and pair not in spots:
                if column + len(row) >= most_columns:
                    later.append(pair)
                    break
                spots[pair] = Spot(rows, column + len(row))
                row.append(pair)
                pair = self.pairs[pair][1]
            rows += bool(row)
            for each in reversed(row):  # From the right, so that no lines cross.
                place(self.pairs[each][0], spots[each].column)

        while later:
            place(later.popleft(), 0)
        return spots


def pairs_picture(value: Value) -> PairsPicture:
    if not isinstance(value, Pair):
        return PairsPicture([], f"{brief(value)} is not a pair, so there are no boxes.")
    found, numbers, is_cut = [value], {id(value): 0}, False

    def field(part: Value) -> Field:
        nonlocal is_cut
        if not isinstance(part, Pair):
            if callable(part):
                return f"#<{part.__name__}>"
            return "/" if part is NIL else "'/" if part == "/" else brief(part, _LABEL_WIDTH)
        if id(part) not in numbers and len(found) < _MOST_PAIRS:
            numbers[id(part)] = len(found)
            found.append(part)
        is_cut |= id(part) not in numbers
        return numbers.get(id(part), "...")

    pairs = [(field(pair.car), field(pair.cdr)) for pair in found]
    return PairsPicture(
        pairs,
        (f"Only {_MOST_PAIRS} pairs are drawn: it is cut short at each ..." if is_cut else ""),
    )


class _Drawing:
    def __init__(self, picture: PairsPicture, page: Page) -> None:
        self.canvas, self._pairs = Canvas(page), picture.pairs
        for most in range(page.width // 9, 0, -1):
            self._spots = picture.spots(most)
            self._numbers: dict[int, str] = {}
            self._texts = self._all_texts()
            self._sizes = self._column_sizes()
            if self._left(len(self._sizes)) - _ARROW < page.width:
                break
        for pair in self._spots:
            self._box(pair)

    def _all_texts(self) -> dict[int, list[str | None]]:
        """What is in each half of each box. None is an arrow."""
        order, reached = list(self._spots), {0}
        texts: dict[int, list[str | None]] = {pair: [None, None] for pair in order}
        for pair, spot in self._spots.items():
            for half, field in enumerate(self._pairs[pair]):
                if isinstance(field, str):
                    texts[pair][half] = fitted(field, _LABEL_WIDTH)
                elif field not in reached and self._is_straight(spot, self._spots[field], half):
                    reached.add(field)
                else:
                    texts[pair][half] = self._numbers.setdefault(
                        field, f"#{len(self._numbers) + 1}"
                    )
        return texts

    def _is_straight(self, start: Spot, end: Spot, half: int) -> bool:
        if half:
            return end == Spot(start.row, start.column + 1)
        taken = set(self._spots.values())
        is_clear = not any(
            Spot(row, start.column) in taken for row in range(start.row + 1, end.row)
        )
        return end.column == start.column and end.row > start.row and is_clear

    def _column_sizes(self) -> list[list[int]]:
        sizes = [[1, 1] for _ in range(1 + max(spot.column for spot in self._spots.values()))]
        for pair, spot in self._spots.items():
            for half, text in enumerate(self._texts[pair]):
                sizes[spot.column][half] = max(sizes[spot.column][half], columns(text or ""))
        return sizes

    def _left(self, column: int) -> int:
        return sum(car + cdr + 7 + _ARROW for car, cdr in self._sizes[:column])

    def _box(self, pair: int) -> None:
        (row, column), (car, cdr), canvas = self._spots[pair], self._texts[pair], self.canvas
        top, left, (first, second) = row * _ROW, self._left(column), self._sizes[column]
        canvas.draw(top, left, f"┌{'─' * (first + 2)}┬{'─' * (second + 2)}┐")
        canvas.draw(top + 1, left, f"│{' ' * (first + 2)}│{' ' * (second + 2)}│")
        canvas.draw(top + 2, left, f"└{'─' * (first + 2)}┴{'─' * (second + 2)}┘")
        canvas.write(top, left + 1, self._numbers.get(pair, ""))
        if cdr is None:
            canvas.draw(top + 1, left + first + 5, f"●{'─' * second}┼{'─' * (_ARROW - 1)}▶")
        else:
            canvas.write(top + 1, left + first + 5, cdr)
        if car is not None:
            canvas.write(top + 1, left + 2, car)
            return
        end = self._spots[int(self._pairs[pair][0])].row * _ROW
        for at, stroke in enumerate("●┼" + "│" * (end - top - _ROW) + "▼", top + 1):
            canvas.draw(at, left + 2, stroke)
