"""Errors and figures as data, for the page to draw. web/src/messages.ts has their types."""

from typing import TypeAlias

from ..library.table.pictures import Bars, Hand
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
        case Step(expression, reason, is_first, is_call_by_call=is_call_by_call):
            parts = None
            if expression:
                layout = Layout(expression, page.width)
                (start, end), text = layout.mark, layout.text
                parts = [text[:start], text[start:end], text[end:]]
            return {
                "type": "step",
                "parts": parts,
                "reason": reason,
                "isFirst": is_first,
                "isCallByCall": is_call_by_call,
                "canBeRepeated": figure.can_be_repeated,
            }
        case TreePicture(root):
            return {"type": "tree", "root": _branch(root), "note": figure.note}
        case PairsPicture():
            drawn, note = figure.laid_out(page.width)
            boxes = [
                {
                    "row": row,
                    "edges": edges,
                    "texts": texts,
                    "isVector": is_vector,
                    "number": number,
                }
                for row, edges, texts, is_vector, number in drawn.boxes
            ]
            return {
                "type": "pairs",
                "boxes": boxes,
                "arrows": drawn.arrows,
                "note": note,
                "of": figure.of,
            }
        case Hand(faces):
            cards = [
                {"rank": f.rank, "suit": f.suit, "isRed": f.is_red, "note": f.note} for f in faces
            ]
            return {"type": "cards", "cards": cards}
        case Bars(bars):
            rows = [
                {"label": b.label, "chance": float(b.chance), "figure": b.figure, "oneIn": b.one_in}
                for b in bars
            ]
            return {"type": "odds", "rows": rows}
    return {"type": "text", "text": "\n".join(figure.lines(page)) + "\n"}


def _branch(branch: Branch) -> Event:
    children = [_branch(child) for child in branch.shown()]
    return {"label": branch.label, "result": branch.result, "children": children}


def _place(place: Place | None) -> Event | None:
    """The page uses the text of the line to find it again, if the file has changed."""
    return place and place._asdict() | {"text": place.text[:_LONGEST_LINE].rstrip("\n")}
