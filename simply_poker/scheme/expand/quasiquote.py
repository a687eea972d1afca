"""Quotation with holes in it."""

from itertools import groupby
from operator import itemgetter

from ..data.errors import SchemeError
from ..data.values import NIL, Pair, Vector, make_list
from ..declarations import Declarations
from ..text.syntax import Syntax
from .core import Call, Constant, Node
from .expander import Expander, special_form
from .forms import check_parts
from .primitives import prepend, splice, to_vector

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
        if template.head in _LEVELS and len(items) == 2 and not tail:
            level += _LEVELS[template.head]
            if level == 0 and template.head == "unquote-splicing":
                raise SchemeError(",@ belongs inside a list", template.place)
            if level == 0:
                return x.expand(items[1])
        elif len(items) > 2 and items[-2].symbol in _LEVELS and not tail and not is_vector:
            # (a . ,b) reads as (a unquote b).
            items, last = items[:-2], items[-2:]
            tail = Syntax(make_list([each.value for each in last]), last[0].place, (last, None))

        spliced = [level == 1 and _is_splice(item) for item in items]
        operands = [
            x.expand(item.parts[0][1]) if is_splice else _template(x, item, level)
            for item, is_splice in zip(items, spliced, strict=True)
        ]
        node = _template(x, tail, level) if tail else Constant(NIL)
    for is_splice, group in groupby(
        reversed([*zip(spliced, operands, strict=True)]), itemgetter(0)
    ):
        parts = [operand for _, operand in group]
        for each in [[part] for part in parts] if is_splice else [parts[::-1]]:
            node = Call(Constant(splice if is_splice else prepend), [*each, node], template)
    return Call(Constant(to_vector), [node], template) if is_vector else node


def _is_splice(item: Syntax) -> bool:
    return item.head == "unquote-splicing" and len(item.items or ()) == 2
