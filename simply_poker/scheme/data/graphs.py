"""What leads to what."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)
Part = TypeVar("Part")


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


def walk(root: Part, parts_of: Callable[[Part], Sequence[Part]]) -> Iterator[Part]:
    """Give the root of a tree and all that is in it, in order, however deep it is."""
    unvisited = [root]
    while unvisited:
        yield (part := unvisited.pop())
        unvisited += reversed(parts_of(part))
