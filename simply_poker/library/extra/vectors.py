"""More procedures on vectors."""

from ...scheme.data.errors import Complaint
from ...scheme.data.limits import check_elements
from ...scheme.data.values import String, Value, Vector, char
from ...scheme.declarations import AProcedure, Declarations, Effect
from ...scheme.run.calls import call_each, call_with
from ..arguments import as_char, as_count, as_index, as_procedure, as_range, as_vector
from ..standard.strings import substring

MORE_VECTORS = Declarations(first_order=True, is_extra=True, effect=Effect.NONE)
procedure = MORE_VECTORS.procedure


@procedure("vector-copy subvector", "(vector-copy #(a b c) 1) ==> #(b c)")
def vector_copy(vector: Value, start: Value = None, end: Value = None) -> Vector:
    """A new vector with the same elements, or those in a range."""
    items = as_vector(vector)
    return Vector(items[as_range(len(items), start, end)])


@procedure("vector-copy!", "(define v (vector 1 2 3)) (vector-copy! v 1 #(a b)) v ==> #(1 a b)")
def vector_copy_into(
    target: Value, at: Value, source: Value, start: Value = None, end: Value = None
) -> None:
    """Copies the elements of the source, or those in a range, to a position in the target."""
    items = vector_copy(source, start, end).items
    first = place_for(len(items), at, len(as_vector(target)))
    as_vector(target)[first : first + len(items)] = items


def place_for(size: int, at: Value, room: int) -> int:
    first = as_index(at, 0, room)
    if first + size > room:
        raise Complaint(f"has room for {room - first} from position {first}, but got {size}")
    return first


@procedure("vector-append", "(vector-append #(a) #(b c)) ==> #(a b c)")
def vector_append(*vectors: Value) -> Vector:
    """Joins vectors into one vector."""
    check_elements(sum(len(as_vector(each)) for each in vectors))
    return Vector([item for each in vectors for item in as_vector(each)])


@procedure("vector-map", "(vector-map + #(1 2) #(10 20)) ==> #(11 22)")
def vector_map(procedure: AProcedure, vector: Value, *more: Value) -> Vector:
    """Like map, for vectors."""
    return Vector(call_across(procedure, [as_vector(each) for each in (vector, *more)]))


@procedure("vector-for-each", "(vector-for-each display #(a b)) ==> ab")
def vector_for_each(procedure: AProcedure, vector: Value, *more: Value) -> None:
    """Like for-each, for vectors."""
    call_across(procedure, [as_vector(each) for each in (vector, *more)])


def call_across(procedure: Value, rows: list[list[Value]]) -> list[Value]:
    """A procedure's value for the first of each row, then the second, until one row ends."""
    procedure = as_procedure(procedure)
    if len(rows) == 1:
        return call_each(procedure, rows[0])
    return [call_with(procedure, arguments) for arguments in zip(*rows, strict=False)]


@procedure("build-vector make-initialized-vector", "(build-vector 3 sqr) ==> #(0 1 4)")
def build_vector(size: Value, procedure: AProcedure) -> Vector:
    """A vector of what a procedure gives for each position."""
    check_elements(as_count(size))
    return Vector(call_each(as_procedure(procedure), range(as_count(size))))


@procedure("vector->string", r'(vector->string #(#\h #\i)) ==> "hi"')
def vector_to_string(vector: Value, start: Value = None, end: Value = None) -> String:
    """A string of a vector's characters, or of those in a range."""
    return String("".join(map(as_char, vector_copy(vector, start, end).items)))


@procedure("string->vector", r'(string->vector "hi") ==> #(#\h #\i)')
def string_to_vector(string: Value, start: Value = None, end: Value = None) -> Vector:
    """A vector of a string's characters, or of those in a range."""
    text = substring(string, start, end).text
    check_elements(len(text))
    return Vector([char(each) for each in text])
