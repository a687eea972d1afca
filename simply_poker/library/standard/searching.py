"""Looking for a value in a list.

The common searches start with a quick loop. Anything odd falls through to `_search`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...scheme.data.equality import equal, eqv
from ...scheme.data.values import NIL, PLAIN_TYPES, SHORT_LIST, Pair, String, Value, pairs
from ...scheme.declarations import AList, AProcedure, Declarations, Effect
from ...scheme.run.calls import call
from ..arguments import as_list, as_procedure, expected

SEARCHING = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = SEARCHING.procedure


def _search(list_: Value, matches: Callable[[Value], object]) -> Value:
    for pair in pairs(list_):
        if matches(pair.car) is not False:
            return pair
    as_list(list_)
    return False


def _search_entries(entries: Value, key: Value, same: Callable[[Value, Value], object]) -> Value:
    for pair in pairs(entries):
        if type(entry := pair.car) is not Pair:
            raise expected("each entry to be a non-empty list", entry)
        if same(key, entry.car) is not False:
            return entry
    as_list(entries)
    return False


def _calling(same: Value) -> Callable[[Value, Value], Value]:
    test = as_procedure(same)
    return lambda a, b: call(test, a, b)


@procedure("member", "(member 'c '(a b c d)) ==> (c d)")
def member(value: Value, list_: AList, same: AProcedure = None) -> Value:
    """A list from its first element that is alike in type and contents to the value, or #f.
    SAME is another way to compare them."""
    if same is not None:
        is_same = _calling(same)
        return _search(list_, lambda other: is_same(value, other))
    if type(value) in PLAIN_TYPES:
        return memv(value, list_)
    return _search(list_, partial(equal, value))


@procedure("assoc", "(assoc 'b '((a 1) (b 2))) ==> (b 2)")
def assoc(key: Value, entries: Value, same: AProcedure = None) -> Value:
    """The first entry whose first element is alike in type and contents to the key, or #f.
    SAME is another way to compare them."""
    if same is not None:
        return _search_entries(entries, key, _calling(same))
    if type(key) in PLAIN_TYPES:
        return assv(key, entries)
    rest: Any = entries
    try:
        for _ in SHORT_LIST:
            if rest is NIL:
                return False
            if equal(key, rest.car.car):
                return rest.car  # type: ignore[no-any-return]
            rest = rest.cdr
    except AttributeError:
        pass
    return _search_entries(entries, key, equal)


@procedure("memv memq", "(memv 'c '(a b c d)) ==> (c d)")
def memv(value: Value, list_: AList) -> Value:
    """A list from its first element that is eqv? to the value, or #f."""
    rest = list_
    if type(value) is not float and type(value) is not String:
        for _ in SHORT_LIST:
            if type(rest) is not Pair:
                break
            if rest.car == value and type(rest.car) is type(value):
                return rest
            rest = rest.cdr
    return rest is not NIL and _search(list_, partial(eqv, value))


@procedure("assv assq", "(assv 'b '((a 1) (b 2))) ==> (b 2)")
def assv(key: Value, entries: Value) -> Value:
    """The first entry whose first element is eqv? to the key, or #f."""
    if type(key) is not float and type(key) is not String:
        rest: Any = entries
        try:
            for _ in SHORT_LIST:
                if rest is NIL:
                    return False
                if rest.car.car == key and type(rest.car.car) is type(key):
                    return rest.car  # type: ignore[no-any-return]
                rest = rest.cdr
        except AttributeError:
            pass
    return _search_entries(entries, key, eqv)
