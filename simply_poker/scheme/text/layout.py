"""Lays an expression out over several lines, as a person would indent it."""

import re
from typing import NamedTuple, TypeAlias

from ..data.values import NIL, Pair, Value, unpack
from .printer import written


class Atom:
    def __init__(self, text: str) -> None:
        self.text = text


class Group(NamedTuple):
    parts: "list[Piece]"
    opener: str = "("
    closer: str = ")"
    is_data: bool = False
    is_marked: bool = False
    has_body: bool = False
    """A body is indented by two. Other parts line up under the first."""


Piece: TypeAlias = Atom | Group


def piece_of(code: Value, indented_forms: re.Pattern[str]) -> Piece:
    items, end = unpack(code)
    if not isinstance(code, Pair) or end is not NIL:
        return Atom(written(code))
    if len(items) == 2 and items[0] == "quote":
        return Atom("'" + written(items[1]))
    return code_group([piece_of(item, indented_forms) for item in items], indented_forms)


def code_group(parts: list[Piece], indented_forms: re.Pattern[str]) -> Group:
    head = parts[0].text if parts and isinstance(parts[0], Atom) else ""
    return Group(parts, has_body=bool(indented_forms.fullmatch(head)))


class Layout:
    def __init__(self, piece: Piece, width: int, margin: int = 0) -> None:
        """The first line starts at the margin, and the text does not include that."""
        self._mark = (0, 0)
        self._width, self._margin, self._column = width, margin, margin
        self._texts: list[str] = []
        self._length = 0
        self._sizes: dict[int, int] = {}
        self._write(piece, 0)
        self.text = "".join(self._texts)
        start, end = self._mark
        self.parts = self.text[:start], self.text[start:end], self.text[end:]
        """These are before the marked part, in it, and after it."""

    def _size(self, piece: Piece) -> int:
        if isinstance(piece, Atom):
            return len(piece.text)
        if id(piece) not in self._sizes:
            inside = sum([self._size(part) + 1 for part in piece.parts]) - bool(piece.parts)
            self._sizes[id(piece)] = len(piece.opener) + inside + len(piece.closer)
        return self._sizes[id(piece)]

    def _write(self, piece: Piece, closers: int, filling: int | None = None) -> None:
        """With `filling`, lines are just filled like prose, and start at that column."""
        if isinstance(piece, Atom):
            self._add(piece.text)
            return
        start, fits = self._length, self._column + self._size(piece) + closers <= self._width
        if filling is None and self._column > self._width * 2 // 3 and not fits:
            filling = self._margin + 2  # There is no room left to line things up.
        self._add(piece.opener)
        together, column = self._shape(piece)
        if filling is None and piece.is_data:
            filling = column
        for index, part in enumerate(piece.parts):
            after = closers + len(piece.closer) if index == len(piece.parts) - 1 else 0
            if index and (fits or (index < together and filling is None)):
                self._add(" ")
            elif index and filling is not None:
                needed = self._size(part) if self._size(part) < self._width // 3 else 12
                if self._column + 1 + needed <= self._width:
                    self._add(" ")
                else:
                    self._new_line(filling)
            elif index:
                self._new_line(column)
            self._write(part, after, None if piece.is_data and filling == column else filling)
        if piece.closer and self._column >= self._width:
            self._new_line(self._margin + 2)
        self._add(piece.closer)
        if piece.is_marked:
            self._mark = start, self._length

    def _shape(self, group: Group) -> tuple[int, int]:
        """How many parts go on the first line, and the column of the rest."""
        head = group.parts[0] if group.parts else None
        if not isinstance(head, Atom) or group.is_data or len(head.text) > self._width // 4:
            return 1, self._column
        if group.has_body:
            is_named = head.text.lower() == "let" and any(type(x) is Atom for x in group.parts[1:2])
            return 2 + is_named, self._column + 1
        return 2, self._column + len(head.text) + 1

    def _add(self, text: str) -> None:
        self._texts.append(text)
        self._length += len(text)
        self._column += len(text)

    def _new_line(self, column: int) -> None:
        self._add("\n" + " " * column)
        self._column = column
