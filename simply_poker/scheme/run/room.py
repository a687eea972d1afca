"""Room on Python's stack for Scheme's recursion."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# One level of recursion through `map` or `sort` takes up to this many Python frames.
_FRAMES_PER_CALL = 5
_SPARE_FRAMES = 200

LAZY_COLLECTION = (100_000, 50, 100)
"""Thresholds for Python's cycle collector. Scheme makes many pairs, and few cycles."""


class _Room:
    """Python's recursion limit and collector are the whole process's, so they are only borrowed."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.limits: list[int] = []
        self.saved = (0, gc.get_threshold())

    @contextmanager
    def __call__(self, depth: int) -> Iterator[None]:
        limit = depth * _FRAMES_PER_CALL + _SPARE_FRAMES
        with self.lock:
            if not self.limits:
                self.saved = sys.getrecursionlimit(), gc.get_threshold()
                gc.set_threshold(*LAZY_COLLECTION)
            self.limits.append(limit)
            sys.setrecursionlimit(max(self.saved[0], *self.limits))
        try:
            yield
        finally:
            with self.lock:
                self.limits.remove(limit)
                sys.setrecursionlimit(max([self.saved[0], *self.limits]))
                if not self.limits:
                    gc.set_threshold(*self.saved[1])


room_to_recurse = _Room()
