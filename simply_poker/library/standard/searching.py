"""Looking for a value in a list."""

from collections.abc import Callable

from ...scheme.data.equality import equal, eqv
from ...scheme.data.values import NIL, SHORT_LIST, Pair, Value, pairs
from ...scheme.declarations import Declarations
from ..arguments import as_list, as_type

SEARCHING = Declarations(first_order=True, takes_words=True)
procedure = SEARCHING.procedure

Sameness = Callable[[Value, Value], object]


def find_member(value: Value, list_: Value, same: Sameness) -> Value:
    kind, rest = type(value), list_
    if kind is str or kind is int:  # For these, every kind of sameness is Python's.
        for _ in SHORT_LIST:
            if type(rest) is not Pair:
                break
            if rest.car == value and type(rest.car) is kind:
                return rest
            rest = rest.cdr
    return rest is not NIL and _search(list_, lambda element: same(value, element))


def find_entry(key: Value, entries: Value, same: Sameness) -> Value:
    kind, rest = type(key), entries
    if kind is str or kind is int:
        for _ in SHORT_LIST:
            if type(rest) is not Pair or type(entry := rest.car) is not Pair:
                break
            if entry.car == key and type(entry.car) is kind:
                return entry
            rest = rest.cdr
    found = rest is not NIL and _search(entries, lambda entry: same(key, _key_of(entry)))
    return found.car if isinstance(found, Pair) else False


def _key_of(entry: Value) -> Value:
    return as_type(entry, Pair, "each entry to be a non-empty list").car


def _search(list_: Value, matches: Callable[[Value], object]) -> Value:
    for pair in pairs(list_):
        if matches(pair.car) is not False:
            return pair
    as_list(list_)
    return False


@procedure("member", "(member 'c '(a b c d)) ==> (c d)")
def member(value: Value, list_: Value) -> Value:
    """A list from its first element that is alike in type and contents to the value, or #f."""
    return find_member(value, list_, equal)


@procedure("assoc", "(assoc 'b '((a 1) (b 2))) ==> (b 2)")
def assoc(key: Value, entries: Value) -> Value:
    """The first entry whose first element is alike in type and contents to the key, or #f."""
    return find_entry(key, entries, equal)


@procedure("memv memq", "(memv 'c '(a b c d)) ==> (c d)")
def memv(value: Value, list_: Value) -> Value:
    """A list from its first element that is eqv? to the value, or #f."""
    return find_member(value, list_, eqv)


@procedure("assv assq", "(assv 'b '((a 1) (b 2))) ==> (b 2)")
def assv(key: Value, entries: Value) -> Value:
    """The first entry whose first element is eqv? to the key, or #f."""
    return find_entry(key, entries, eqv)
