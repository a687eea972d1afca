"""Lays out boxes and pointers, for the terminal and the page alike.

A list is a row of boxes, and what its cars point to hangs below. Every arrow is straight, no two
meet, and a box has at most one arrow into it. Any other pointer gives the box's number instead.
"""

from collections import deque
from typing import NamedTuple

from ...session.error_text import columns
from .canvas import fitted

NARROWEST = 26
_GAP = 4
"""A box starts this many columns after the end of the one that points across to it."""
_FRAME = 3
"""A cell takes this many columns more than its text."""
_WIDEST_NUMBER, _WIDEST_MORE = len("#100"), len("more #100")

Field = str | int
"""The text of a value, or the position of another structure in the list of them."""


class Structure(NamedTuple):
    """A pair or a vector."""

    fields: list[Field]
    is_vector: bool


class Box(NamedTuple):
    row: int
    edges: list[int]
    """These are the columns of its upright lines."""
    texts: list[str | None]
    """None is the dot at the start of an arrow."""
    is_vector: bool
    number: str = ""


class Arrow(NamedTuple):
    """It goes across to the left edge of a box, or down to its top."""

    row: int
    column: int
    to_row: int
    to_column: int


class BoxLayout:
    def __init__(self, structures: list[Structure], width: int) -> None:
        """The first structure goes at the top left."""
        self._width = max(width, NARROWEST)
        self._structures = [self._with_short_texts(each) for each in structures]
        self.is_cut = self._structures != structures
        self.arrows: list[Arrow] = []
        self._placed: dict[int, Box] = {}
        self._numbers: dict[int, str] = {}
        self._claimed, self._rows = set[int](), 0
        self._later = deque([0] if structures else [])
        while self._later:
            if (index := self._later.popleft()) not in self._claimed:
                self._claimed.add(index)
                self._split_if_too_wide(index)
                self._place_row(index, 0)
        self.boxes = [
            box._replace(number=self._numbers.get(index, "")) for index, box in self._placed.items()
        ]

    def _with_short_texts(self, structure: Structure) -> Structure:
        room = (self._width - 2 - 2 * _FRAME) // 2
        fields = [fitted(f, room) if isinstance(f, str) else f for f in structure.fields]
        return structure._replace(fields=fields)

    def _fits(self, fields: list[Field], left: int) -> bool:
        sizes = (columns(each) if isinstance(each, str) else _WIDEST_NUMBER for each in fields)
        return left + sum(size + _FRAME for size in sizes) + 1 < self._width

    def _split_if_too_wide(self, index: int) -> None:
        """The end of a long vector becomes a box of its own."""
        fields, size = self._structures[index].fields, 1
        if not self._fits(fields, 0):
            while self._fits(fields[: size + 1], _WIDEST_MORE + _FRAME):
                size += 1
            self._structures.append(Structure(fields[size:], True))
            more = f"more {self._number_of(len(self._structures) - 1)}"
            self._structures[index] = Structure([*fields[:size], more], True)

    def _number_of(self, index: int) -> str:
        self._later.append(index)
        return self._numbers.setdefault(index, f"#{len(self._numbers) + 1}")

    def _place_row(self, first: int, left: int) -> None:
        row, hanging = self._rows, list[tuple[int, int]]()
        self._rows += 1
        waiting = [(first, left)]
        for index, left in waiting:
            fields, is_vector = self._structures[index]
            box = self._placed[index] = Box(row, [left], [], is_vector)
            for position, field in enumerate(fields):
                edge, goes_across = box.edges[-1], position == 1 and not is_vector
                target = edge + 1 + _FRAME + _GAP if goes_across else edge
                text = field if isinstance(field, str) else self._claim(field, target)
                if isinstance(field, int) and text is None:
                    (waiting if goes_across else hanging).append((field, target))
                    if goes_across:
                        self.arrows.append(Arrow(row, edge + 2, row, target))
                box.texts.append(text)
                box.edges.append(edge + columns(text or " ") + _FRAME)
        for index, left in reversed(hanging):  # From the right, so that no lines cross.
            self.arrows.append(Arrow(row, left + 2, self._rows, left + 2))
            self._place_row(index, left)

    def _claim(self, index: int, left: int) -> str | None:
        """Keep this spot for a box, if it has none yet and fits there. If not, give its number."""
        if index in self._claimed or not self._fits(self._structures[index].fields, left):
            return self._number_of(index)
        self._claimed.add(index)
        return None
