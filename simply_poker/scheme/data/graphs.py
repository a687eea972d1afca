"""What leads to what."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def reachable(starts: Iterable[T], steps_from: Callable[[T], Iterable[T]]) -> list[T]:
    """Give the starts, and all that some steps lead to from them, the nearest first."""
    found = [*dict.fromkeys(starts)]
    seen = {*found}
    for here in found:
        for there in steps_from(here):
            if there not in seen:
                seen.add(there)
                found.append(there)
    return found
