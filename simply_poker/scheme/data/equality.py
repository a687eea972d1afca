"""When two values are the same."""

from collections.abc import Callable

from .values import NIL, NUMBER_TYPES, Pair, String, Value, Vector

_FIRST_FEW = 100


def eqv(a: Value, b: Value) -> bool:
    if a is b:
        return True
    if type(a) is not type(b):
        return False
    if isinstance(a, String) and isinstance(b, String):
        return not a.letters and not b.letters
    if isinstance(a, float) and isinstance(b, float):
        return a.hex() == b.hex()  # The two zeros differ, and +nan.0 is itself.
    return (type(a) is str or type(a) in NUMBER_TYPES) and a == b


def same_atom(a: Value, b: Value) -> bool:
    if type(a) is int and type(b) is int:
        return a == b
    if type(a) is String and type(b) is String:
        return a.text == b.text
    return eqv(a, b)


def equal(a: Value, b: Value, same: Callable[[Value, Value], bool] = same_atom) -> bool:
    """Compare lists and vectors element by element, however deep or circular, and the rest by
    `same`."""
    steps = 0
    while steps < _FIRST_FEW:  # Short lists of symbols and integers need no notes.
        if type(a) is not Pair or type(b) is not Pair:
            if type(a) is not Vector:
                return a is b or same(a, b)
            break
        kind = type(a.car)
        if kind is not type(b.car) or not (kind is str or kind is int):
            break
        if a.car != b.car:
            return False
        a, b = a.cdr, b.cdr
        steps += 1
    merged: dict[int, int] = {}
    unvisited = [(a, b)]
    while unvisited:
        a, b = unvisited.pop()
        while type(a) is Pair and type(b) is Pair:
            steps += 1
            # Small data is compared before it is worth keeping notes against cycles.
            if steps > 1000 and not _merge(merged, id(a), id(b)):
                break
            left, right = a.car, b.car
            if type(left) is Pair or type(left) is Vector:
                unvisited.append((left, right))
            elif not (type(left) is str and left == right) and not same(left, right):
                return False
            a, b = a.cdr, b.cdr
        else:
            if type(a) is Vector and type(b) is Vector:
                if len(a.items) != len(b.items):
                    return False
                if _merge(merged, id(a), id(b)):
                    unvisited += zip(a.items, b.items, strict=True)
            elif not ((a is NIL and b is NIL) or same(a, b)):
                return False
    return True


def _merge(merged: dict[int, int], a: int, b: int) -> bool:
    """Take two containers to be equal from now on (union-find). False if they already were."""
    a, b = _root(merged, a), _root(merged, b)
    if a != b:
        merged[a] = b
    return a != b


def _root(merged: dict[int, int], key: int) -> int:
    while key in merged:
        merged[key] = merged.get(merged[key], merged[key])
        key = merged[key]
    return key
