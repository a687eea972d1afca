"""Quotation with holes in it."""

from ..data.errors import SchemeError
from ..data.values import NIL, Pair, Value, Vector, make_list, unpack
from ..declarations import Declarations
from ..text.printer import describe
from ..text.syntax import Syntax
from .core import Call, Constant, Node
from .expander import Expander, special_form
from .forms import check_parts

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
            x.expand(item.parts[0][1]) if splice else _template(x, item, level)
            for item, splice in zip(items, spliced, strict=True)
        ]
        operands.append(_template(x, tail, level) if tail else Constant(NIL))

    def build(*values: Value) -> Value:
        elements: list[Value] = []
        for value, splice in zip(values, spliced, strict=False):
            more, end = unpack(value) if splice else ([value], NIL)
            if end is not NIL:
                raise SchemeError(f",@ expects a list, but got {describe(value)}")
            elements += more
        return Vector(elements) if is_vector else make_list(elements, values[-1])

    return Call(Constant(build), operands, template)


def _is_splice(item: Syntax) -> bool:
    return item.head == "unquote-splicing" and len(item.items or ()) == 2
