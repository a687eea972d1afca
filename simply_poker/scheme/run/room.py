"""Room on Python's stack for Scheme's recursion."""

import gc
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import FrameType

# One level of recursion through `every` or `sort` takes up to this many Python frames.
_FRAMES_PER_CALL = 5
_SPARE_FRAMES = 200

LAZY_COLLECTION = (100_000, 50, 100)
"""Thresholds for Python's cycle collector. Scheme makes many pairs, and few cycles."""


class _Room:
    """Python's recursion limit and collector are the whole process's, so they are only borrowed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._wanted: dict[int, list[int]] = {}
        """By thread, the limits that are wanted. Only the last of each counts."""
        self._usual_limit = self._last_limit = 0
        self._usual_collection = gc.get_threshold()

    def for_scheme(self, depth: int) -> AbstractContextManager[None]:
        return self._limit(depth * _FRAMES_PER_CALL + _SPARE_FRAMES)

    def for_python(self) -> AbstractContextManager[None]:
        """Just the usual room. Python 3.11 has no other guard on recursion in C."""
        if sys.version_info >= (3, 12):
            return nullcontext()
        return self._limit(_own_depth() + self._usual_limit)

    @contextmanager
    def _limit(self, limit: int) -> Iterator[None]:
        thread = threading.get_ident()
        with self._lock:
            if not self._wanted:
                self._usual_collection = gc.get_threshold()
                gc.set_threshold(*LAZY_COLLECTION)
                if sys.getrecursionlimit() != self._last_limit:
                    self._usual_limit = sys.getrecursionlimit()
            self._wanted.setdefault(thread, []).append(limit)
        try:
            with self._lock:
                self._apply()
            yield
        finally:
            with self._lock:
                self._wanted[thread].pop()
                if not self._wanted[thread]:
                    del self._wanted[thread]
                if not self._wanted:
                    gc.set_threshold(*self._usual_collection)
                self._apply()

    def _apply(self) -> None:
        limit = max([self._usual_limit, *(wanted[-1] for wanted in self._wanted.values())])
        if limit < sys.getrecursionlimit() and threading.active_count() > 1:
            # A thread that is left beyond the limit can abort the process.
            tops = sys._current_frames()
            del tops[threading.get_ident()]
            deepest = max((sum(1 for _ in frames(top)) for top in tops.values()), default=0)
            if 2 * deepest > limit:  # A call that is made from C counts twice.
                limit = min(sys.getrecursionlimit(), 2 * deepest + self._usual_limit)
        sys.setrecursionlimit(limit)
        self._last_limit = limit


def frames(frame: FrameType | None) -> Iterator[FrameType]:
    """A frame, and those that are waiting for it."""
    while frame:
        yield frame
        frame = frame.f_back


def _own_depth() -> int:
    """Python tells this only in an error. To count the frames would make recursion quadratic."""
    try:
        sys.setrecursionlimit(1)
    except RecursionError as error:
        return int(re.findall(r"depth (\d+)", str(error))[0])
    raise AssertionError


room = _Room()
