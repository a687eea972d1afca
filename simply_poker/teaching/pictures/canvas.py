"""A sheet of characters to draw on."""

from ...session.display import Page
from ...session.error_text import columns, printable

_PLAIN = str.maketrans("─│┌┐└┘├┤┬┴┼●▶▼═║╔╗╚╝╤╧", "-|+++++++++*>v=|++++++")


def strokes(text: str, page: Page) -> str:
    return text if page.has_lines else text.translate(_PLAIN)


def fitted(text: str, width: int) -> str:
    text = printable(text)
    if columns(text) <= width:
        return text
    text = text[:width]
    while text and columns(text) > width - 3:
        text = text[:-1]
    return text + "..."


class Canvas:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._rows: list[list[str]] = []

    def draw(self, row: int, column: int, lines: str) -> None:
        self.write(row, column, strokes(lines, self._page))

    def write(self, row: int, column: int, text: str) -> None:
        self._rows += [[] for _ in range(row + 1 - len(self._rows))]
        cells, size = self._rows[row], columns(text)
        cells += " " * (column + size - len(cells))
        is_narrow = size == len(text)
        cells[column : column + size] = text if is_narrow else [text, *[""] * (size - 1)]

    def lines(self) -> list[str]:
        return ["".join(cells).rstrip() for cells in self._rows]
