"""Small procedures that SICP's exercises use without defining."""

from collections.abc import Hashable

from ...scheme.data.values import NIL, Pair, String, Value, Vector, cons, is_number
from ...scheme.declarations import Declarations, Effect
from ...session.state import session
from ..arguments import as_integer, as_type
from ..book.word_rules import make_word, same
from ..extra.hash_tables import Contents
from ..extra.lists import iota

SICP = Declarations(first_order=True, takes_words=True, is_extra=True)
procedure = SICP.procedure


def _key_of(value: Value) -> Hashable:
    """Equal for values that the book's `equal?` finds the same."""
    if isinstance(value, Pair | Vector):
        return Contents(value, _key_of, same)
    if isinstance(value, String | str):
        word = make_word(value if isinstance(value, str) else value.text)
        return word.text if isinstance(word, String) else word
    return value if is_number(value) else (value,)


@procedure("put", "(put 'area 'square sqr) ((get 'area 'square) 3) ==> 9", effect=Effect.MUTATES)
def put(operation: Value, type_: Value, value: Value) -> None:
    """Stores a value under two keys, in the one table that get looks in."""
    session().table[_key_of(operation), _key_of(type_)] = value


@procedure("get", "(get 'area 'blob) ==> #f")
def get(operation: Value, type_: Value) -> Value:
    """What put has stored under two keys, or #f."""
    return session().table.get((_key_of(operation), _key_of(type_)), False)


@procedure("attach-tag", "(attach-tag 'square 3) ==> (square . 3)")
def attach_tag(tag: Value, contents: Value) -> Pair:
    """A value with a tag that says what type it is."""
    return cons(tag, contents)


@procedure("type-tag", "(type-tag (attach-tag 'square 3)) ==> square")
def type_tag(tagged: Value) -> Value:
    """The tag of a tagged value."""
    return as_type(tagged, Pair, "a tagged value").car


@procedure("contents", "(contents (attach-tag 'square 3)) ==> 3")
def contents(tagged: Value) -> Value:
    """A tagged value without its tag."""
    return as_type(tagged, Pair, "a tagged value").cdr


@procedure("enumerate-interval", "(enumerate-interval 2 5) ==> (2 3 4 5)")
def enumerate_interval(low: Value, high: Value) -> Value:
    """A list of the whole numbers from one to another."""
    size = as_integer(high) - as_integer(low) + 1
    return iota(size, low) if size > 0 else NIL


@procedure("atom?", "(atom? 'ace) ==> #t")
def is_atom(value: Value) -> bool:
    """Whether this is anything but a pair."""
    return not isinstance(value, Pair)
