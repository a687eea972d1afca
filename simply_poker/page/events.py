"""Errors and figures as data, for the page to draw. web/src/messages.ts has their types."""

import re
from typing import NamedTuple, TypeAlias

from ..library.table.pictures import Bar, Bars, Hand
from ..scheme.data.errors import Place, SchemeError
from ..scheme.text.layout import Layout
from ..session.display import Display, Figure, Page
from ..session.error_text import details_of
from ..teaching.pictures.pairs import PairsPicture
from ..teaching.pictures.trees import Branch, TreePicture
from ..teaching.stepper.showing import Step

Event: TypeAlias = dict[str, object]

_LONGEST_LINE = 200


def problem(error: SchemeError, kind: str) -> Event:
    details = details_of(error, Display().paint, kind)
    return {
        "type": "problem",
        "kind": kind,
        "message": error.message,
        "place": _place(error.place),
        "lines": [{"text": text, "place": _place(place)} for text, place in details],
        "hint": error.hint,
    }


def drawing(figure: Figure, page: Page) -> Event:
    match figure:
        case Step(expression):
            parts = Layout(expression, page.width).parts if expression else None
            return {
                "type": "step",
                "parts": parts,
                "reason": figure.reason,
                "isFirst": figure.is_first,
                "isCallByCall": figure.is_call_by_call,
                "canBeRepeated": figure.can_be_repeated,
            }
        case TreePicture(root):
            return {"type": "tree", "root": _branch(root), "note": figure.note}
        case PairsPicture():
            drawn, note = figure.laid_out(page.width)
            return {
                "type": "pairs",
                "boxes": [_fields(box) for box in drawn.boxes],
                "arrows": drawn.arrows,
                "note": note,
                "of": figure.of,
            }
        case Hand(faces):
            return {"type": "cards", "cards": [_fields(face) for face in faces]}
    assert isinstance(figure, Bars)
    return {"type": "odds", "rows": [_row(bar) for bar in figure.bars]}


def _fields(record: NamedTuple) -> Event:
    """The page spells `is_red` as `isRed`."""
    fields = record._asdict()
    return {re.sub("_(.)", lambda gap: gap[1].upper(), name): fields[name] for name in fields}


def _row(bar: Bar) -> Event:
    return {
        "label": bar.label,
        "chance": float(bar.chance),
        "figure": bar.figure,
        "oneIn": bar.one_in,
    }


def _branch(branch: Branch) -> Event:
    children = [_branch(child) for child in branch.shown()]
    return {"label": branch.label, "result": branch.result, "children": children}


def _place(place: Place | None) -> Event | None:
    """The page uses the text of the line to find it again, if the file has changed."""
    return place and place._asdict() | {"text": place.text[:_LONGEST_LINE].rstrip("\n")}
