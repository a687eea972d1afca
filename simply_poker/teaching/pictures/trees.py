"""Trees: from the top down if they fit, and otherwise as an outline."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...library.arguments import as_type
from ...scheme.data.values import NIL, Pair, Value, unpack
from ...scheme.text.printer import as_typed, brief
from ...session.display import Page
from ...session.error_text import columns
from .canvas import Canvas, fitted, strokes

MOST_NODES, MOST_CHILDREN, DEEPEST = 100, 30, 24
_LABEL_WIDTH = 40
_TALLEST = 32
_GAP = 2


class Branch:
    def __init__(self, label: str) -> None:
        self.label = label
        self.result: str | None = None
        self.children: list[Branch] = []
        self.is_cut = False
        """Whether it has children that are left out."""

    def shown(self) -> "list[Branch]":
        return [*self.children, Branch("...")] if self.is_cut else self.children

    def walk(self) -> "Iterator[Branch]":
        yield self
        for child in self.children:
            yield from child.walk()


class TreePicture(NamedTuple):
    root: Branch
    remark: str = ""

    @property
    def note(self) -> str:
        is_cut = any(branch.is_cut for branch in self.root.walk())
        note = "It is too large to draw in full, and is cut short at each ..."
        return note if is_cut else self.remark

    def lines(self, page: Page) -> list[str]:
        shape = _PlacedBranch(self.root)
        if shape.width < page.width and shape.height <= _TALLEST:
            shape.draw(canvas := Canvas(page), 0, 0)
            lines = canvas.lines()
        else:
            indent = 3 if shape.depth * 3 < page.width // 2 else 2
            lines = [*_outline(self.root, "", "", indent, page)]
        return [*lines, self.note] if self.note else lines


def tree_picture(tree: Value) -> TreePicture:
    """A list that is not one of the book's trees is drawn as SICP draws it."""
    as_type(tree, Pair, "a tree")
    try:
        return TreePicture(_grown(tree, _parts_of_a_node))
    except _NotANode as leaf:
        remark = f"These are nested lists, since {leaf} was not made by make-node."
        return TreePicture(_grown(tree, _parts_of_a_list), remark)


class _NotANode(Exception):
    pass


def _parts_of_a_node(node: Value) -> tuple[Value, list[Value]]:
    if not isinstance(node, Pair):
        raise _NotANode(as_typed(node, 12))
    children, end = unpack(node.cdr)
    if end is not NIL:
        raise _NotANode(as_typed(node, 12))
    return node.car, children


def _parts_of_a_list(part: Value) -> tuple[Value, list[Value]]:
    items, end = unpack(part)
    return part, items if end is NIL else []


def _grown(tree: Value, parts_of: Callable[[Value], tuple[Value, list[Value]]]) -> Branch:
    """It goes breadth first, so it is the bottom of a large tree that is left out."""
    root, count = Branch(""), 1
    unvisited = deque([(root, tree, 0)])
    while unvisited:
        branch, value, depth = unvisited.popleft()
        datum, children = parts_of(value)
        room = min(MOST_NODES - count, MOST_CHILDREN) if depth < DEEPEST else 0
        branch.label, branch.is_cut = brief(datum, _LABEL_WIDTH), len(children) > room
        branch.children = [Branch("") for _ in children[:room]]
        unvisited += [
            (new, child, depth + 1) for new, child in zip(branch.children, children, strict=False)
        ]
        count += len(branch.children)
    return root


class _PlacedBranch:
    """A branch, centred over its children."""

    def __init__(self, branch: Branch) -> None:
        texts = [branch.label]
        if branch.result is not None:
            texts.append(f"= {branch.result}")
        self.texts = [fitted(text, 2 * _LABEL_WIDTH) for text in texts]
        self.children = [_PlacedBranch(child) for child in branch.shown()]
        self.depth: int = 1 + max((child.depth for child in self.children), default=0)
        below = max((child.height + 1 for child in self.children), default=0)
        self.height: int = len(self.texts) + below
        self.offsets, end = [], -_GAP
        for child in self.children:
            self.offsets.append(end + _GAP)
            end += _GAP + child.width
        own = max(map(columns, self.texts))
        stems = self._stems() or [own // 2]
        shift = max(0, own // 2 - (stems[0] + stems[-1]) // 2)
        self.offsets = [offset + shift for offset in self.offsets]
        self.middle: int = (stems[0] + stems[-1]) // 2 + shift
        self.width: int = max(end + shift, self.middle - own // 2 + own)

    def _stems(self) -> list[int]:
        return [at + child.middle for at, child in zip(self.offsets, self.children, strict=True)]

    def draw(self, canvas: Canvas, row: int, left: int) -> None:
        for index, text in enumerate(self.texts):
            canvas.write(row + index, left + self.middle - columns(text) // 2, text)
        row += len(self.texts)
        if stems := self._stems():
            bar = dict.fromkeys(range(stems[0], stems[-1]), "─") | dict.fromkeys(stems, "┬")
            bar |= {stems[0]: "┌", stems[-1]: "┐"}
            joint = "┼" if self.middle in stems else "┴"
            bar[self.middle] = joint if stems[1:] else "│"
            canvas.draw(row, left + stems[0], "".join(bar[at] for at in sorted(bar)))
        for offset, child in zip(self.offsets, self.children, strict=True):
            child.draw(canvas, row + 1, left + offset)


def _outline(branch: Branch, lead: str, margin: str, indent: int, page: Page) -> Iterator[str]:
    room = max(page.width - 1 - len(lead), 12)
    result = "" if branch.result is None else fitted(f" = {branch.result}", room // 2)
    children = branch.shown() if branch.children else []
    result += "  ..." if branch.is_cut and not children else ""
    yield strokes(lead, page) + fitted(branch.label, room - columns(result)) + result
    for child in children:
        joint, onward = ("└", " ") if child is children[-1] else ("├", "│")
        lead = margin + joint + "─" * (indent - 2) + " "
        yield from _outline(child, lead, margin + onward.ljust(indent), indent, page)
