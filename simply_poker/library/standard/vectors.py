"""Vectors."""

from ...scheme.data.limits import check_elements
from ...scheme.data.values import Value, Vector, make_list
from ...scheme.declarations import OPERANDS, AList, APosition, Declarations, Effect, Inline
from ..arguments import as_count, as_index, as_list, as_range, as_vector

VECTORS = Declarations(first_order=True, effect=Effect.NONE)
procedure = VECTORS.procedure


@procedure(
    "vector",
    "(vector 'a 2) ==> #(a 2)",
    *(Inline((object,) * n, f"Vector([{', '.join(OPERANDS[:n])}])") for n in range(9)),
)
def vector(*elements: Value) -> Vector:
    """A vector of its arguments."""
    return Vector(list(elements))


@procedure("make-vector", "(make-vector 3 'x) ==> #(x x x)")
def make_vector(size: Value, fill: Value = 0) -> Vector:
    """A vector of so many elements, all the same."""
    check_elements(as_count(size))
    return Vector([fill] * as_count(size))


@procedure("vector?", "(vector? '(1)) ==> #f", Inline((object,), "type(a) is Vector"))
def is_vector(value: Value) -> bool:
    """Whether this is a vector."""
    return isinstance(value, Vector)


@procedure("vector-length", "(vector-length #(a b)) ==> 2", Inline((object,), "len(a.items)"))
def vector_length(vector: Value) -> int:
    """How many elements a vector has."""
    return len(as_vector(vector))


@procedure(
    "vector-ref",
    "(vector-ref #(a b c) 1) ==> b",
    Inline((object, int), "a.items[b]", "b >= 0"),
)
def vector_ref(vector: Value, index: APosition) -> Value:
    """The element at a position, counting from 0."""
    items = as_vector(vector)
    return items[as_index(index, 0, len(items) - 1)]


@procedure(
    "vector-set!",
    "(define v (vector 1 2)) (vector-set! v 0 'x) v ==> #(x 2)",
    Inline((object, int, object), "a.items[b] = c; None", "b >= 0"),
)
def vector_set(vector: Value, index: APosition, value: Value) -> None:
    """Changes the element at a position."""
    items = as_vector(vector)
    items[as_index(index, 0, len(items) - 1)] = value


@procedure("vector-fill!", "(define v (vector 1 2)) (vector-fill! v 0) v ==> #(0 0)")
def vector_fill(vector: Value, value: Value, start: Value = None, end: Value = None) -> None:
    """Changes every element, or those in a range, to the same value."""
    part = as_range(vector_length(vector), start, end)
    as_vector(vector)[part] = [value] * (part.stop - part.start)


@procedure("vector->list", "(vector->list #(a b)) ==> (a b)")
def vector_to_list(vector: Value, start: Value = None, end: Value = None) -> Value:
    """A list of a vector's elements, or of those in a range."""
    return make_list(as_vector(vector)[as_range(vector_length(vector), start, end)])


@procedure("list->vector", "(list->vector '(a b)) ==> #(a b)")
def list_to_vector(list_: AList) -> Vector:
    """A vector of a list's elements."""
    return Vector(as_list(list_))
