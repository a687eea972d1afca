"""The procedures that special forms expand to. No program can redefine them."""

from ..data.equality import eqv
from ..data.errors import SchemeError
from ..data.values import NIL, Char, Pair, Promise, Unique, Value, Vector, make_list, unpack
from ..declarations import Declarations, Effect, Inline, list_rule
from ..text.printer import describe

SAMENESS = Declarations(first_order=True, effect=Effect.NONE)
_HIDDEN = Declarations(first_order=True, effect=Effect.NONE)


@SAMENESS.procedure(
    "eqv? eq?",
    "(eq? (list 1) (list 1)) ==> #f",
    Inline((str, object), "a == b"),
    Inline((object, str), "a == b"),
    Inline((Pair | Char, object), "a is b"),
    Inline((object, int), "a.__class__ is int and a == b"),
    Inline((object, Char | Unique | bool), "a is b"),
)
def is_eqv(a: Value, b: Value) -> bool:
    """Whether two values are one and the same, or are the same symbol, number or character."""
    return eqv(a, b)


@_HIDDEN.procedure("case", "")
def is_among(key: Value, data: Value) -> bool:
    return any(eqv(key, datum) for datum in unpack(data)[0])


@_HIDDEN.procedure("delay", "", Inline((object,), "Promise(a)"), effect=Effect.ANY)
def make_promise(thunk: Value) -> Promise:
    assert callable(thunk)
    return Promise(thunk)


@_HIDDEN.procedure("quasiquote", "", *(list_rule(size, has_tail=True) for size in range(1, 5)))
def prepend(*parts: Value) -> Value:
    """The last part, with the others in front of it."""
    return make_list(parts[:-1], parts[-1])


@_HIDDEN.procedure("unquote-splicing", "")
def splice(elements: Value, rest: Value) -> Value:
    items, end = unpack(elements)
    if end is not NIL:
        raise SchemeError(f",@ expects a list, but got {describe(elements)}")
    return make_list(items, rest)


@_HIDDEN.procedure("quasiquote", "")
def to_vector(elements: Value) -> Vector:
    return Vector(unpack(elements)[0])
