"""Guesses at a misspelt name."""

from collections.abc import Iterable


def did_you_mean(name: str, names: Iterable[str]) -> str | None:
    from difflib import SequenceMatcher  # Most runs never need it.

    close = sorted(other for other in names if other != name and is_slip(name, other))
    best = max(close, key=lambda other: SequenceMatcher(None, name, other).ratio(), default=None)
    return suggesting(best) if best else None


def suggesting(name: str) -> str:
    """A word follows the name, or the question mark would look like a part of it."""
    return f"Did you mean {name} instead?"


def is_slip(typed: str, meant: str) -> bool:
    """Whether one slip of the fingers, or two in a long name, turns one into the other."""
    if min(len(typed), len(meant)) < 3 or abs(len(typed) - len(meant)) > 2 or len(typed) > 50:
        return False
    if len(typed) == len(meant) and (len(typed) == 3 or typed[0] != meant[0]):
        # `bar` is no slip for `car`, nor `test` for `rest`.
        return sorted(typed) == sorted(meant) and _within(typed, meant, 1)
    return _within(typed, meant, 2 if len(meant) >= 8 else 1)


def _within(a: str, b: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped can turn `a` into `b`."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if a == b or slips == 0:
        return a == b
    tries = [(a[1:], b), (a, b[1:]), (a[1:], b[1:]), (a[1:2] + a[:1] + a[2:], b)]
    return any(_within(*each, slips - 1) for each in tries)
