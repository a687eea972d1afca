"""Quotation with holes in it.

`(a ,b ,@c d)   becomes   (prepend 'a b (splice c (prepend 'd '())))
"""

from itertools import groupby
from operator import itemgetter

from ..data.errors import SchemeError
from ..data.values import NIL, Pair, Vector
from ..declarations import Declarations
from ..text.syntax import Syntax
from .building import special_form
from .core import Call, Constant, Node
from .expander import Expander
from .primitives import prepend, splice, to_vector
from .special_forms import check_parts

QUASIQUOTE = Declarations()

_LEVELS = {"quasiquote": 1, "unquote": -1, "unquote-splicing": -1}


@special_form(QUASIQUOTE, "(quasiquote TEMPLATE)", "`(1 ,(+ 1 1) ,@(list 3 4)) ==> (1 2 3 4)")
def _quasiquote(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Like quote, but evaluates what follows a comma, and splices in the list that follows ,@.
    A backquote before the template is short for this."""
    check_parts(parts, "one template", 1)
    return _template(x, parts[0], 1)


@special_form(
    QUASIQUOTE, "(unquote EXPRESSION)", "`(a ,(word 'b 'c)) ==> (a bc)", "unquote-splicing"
)
def _unquote(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Marks a part of a quasiquote's template to be evaluated. A comma is short for this."""
    hint = "Put spaces between arguments, not commas."
    raise SchemeError("a comma has a meaning only inside a backquote", form.place, hint)


def _template(x: Expander, template: Syntax, level: int) -> Node:
    if not isinstance(template.value, Pair | Vector):
        return Constant(template.value)
    items, tail = template.parts
    if tail and isinstance(tail.value, Pair):
        raise SchemeError("a template cannot be circular", template.place)
    is_vector = isinstance(template.value, Vector)
    with x.deeper(template):
        if not is_vector and (mark := _mark(x, template)):
            level += _LEVELS[mark]
            if level == 0 and mark == "unquote-splicing":
                raise SchemeError(",@ belongs inside a list", template.place)
            if level == 0 and len(items) == 2:
                return x.expand(items[1])
            level = level or 1
        elif len(items) > 2 and not tail and not is_vector:
            last = Syntax.of_list(items[-2:], None, items[-2].place)
            if _mark(x, last):  # (a . ,b) reads as (a unquote b).
                items, tail = items[:-2], last
        pieces = [piece for item in items for piece in _pieces(x, item, level)]
        node = _template(x, tail, level) if tail else Constant(NIL)
    if pieces and pieces[-1][0] and not tail and not is_vector:
        node = pieces.pop()[1]  # Like the last argument of append, it need not be a list.
    for is_splice, group in groupby(reversed(pieces), itemgetter(0)):
        parts = [operand for _, operand in group]
        if is_splice:
            for part in parts:
                node = Call(Constant(splice), [part, node], template)
        else:
            node = Call(Constant(prepend), [*reversed(parts), node], template)
    return Call(Constant(to_vector), [node], template) if is_vector else node


def _pieces(x: Expander, item: Syntax, level: int) -> list[tuple[bool, Node]]:
    """What an element gives, each with whether it is spliced. An inner ,@ can leave several."""
    mark = _mark(x, item)
    if level == 1 and mark in ("unquote", "unquote-splicing"):
        return [(mark != "unquote", x.expand(each)) for each in item.parts[0][1:]]
    return [(False, _template(x, item, level))]


def _mark(x: Expander, form: Syntax) -> str | None:
    """The backquote or comma that a form is, unless a variable hides it."""
    name, items = form.head, form.items
    return name if name in _LEVELS and items and items[1:] and x.means(items[0], name) else None
