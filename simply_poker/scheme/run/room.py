"""Room on Python's stack for Scheme's recursion.

Scheme needs a far higher recursion limit than Python's usual one. The limit is raised only while
Scheme code runs, so that a Python program that embeds us keeps its own.
"""

import gc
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


class _Process:
    """The settings of the whole process, which are borrowed while any thread is running Scheme."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._limits: list[int] = []
        self._usual = sys.getrecursionlimit(), gc.get_threshold()

    @contextmanager
    def borrowed(self, limit: int) -> Iterator[None]:
        with self._lock:
            if not self._limits:
                self._usual = sys.getrecursionlimit(), gc.get_threshold()
            self._limits.append(limit)
        try:
            with self._lock:
                self._apply()
            yield
        finally:
            with self._lock:  # Or another thread could take our settings for the usual ones.
                self._limits.remove(limit)
                self._apply()

    def _apply(self) -> None:
        usual_limit, usual_collection = self._usual
        gc.set_threshold(*(LAZY_COLLECTION if self._limits else usual_collection))
        if (limit := max([usual_limit, *self._limits])) != sys.getrecursionlimit():
            sys.setrecursionlimit(limit)


_process = _Process()


def _frames_for(depth: int) -> int:
    return depth * _FRAMES_PER_CALL + _SPARE_FRAMES


if sys.version_info >= (3, 12):

    def room_for_scheme(depth: int) -> AbstractContextManager[None]:
        return _process.borrowed(_frames_for(depth))

    def room_for_python() -> AbstractContextManager[None]:
        return nullcontext()

else:
    # Python 3.11 aborts if the process's limit is lowered while another thread is beyond it. So
    # there the limit is never changed. A thread just adds to its own count of the calls left.
    import ctypes

    class _ThreadState(ctypes.Structure):
        """The start of PyThreadState, as it is in every release of Python 3.11."""

        recursion_remaining: int
        _fields_ = (
            ("links", ctypes.c_void_p * 3),
            ("flags", ctypes.c_int * 2),
            ("recursion_remaining", ctypes.c_int),
        )

    _own_state = ctypes.PYFUNCTYPE(ctypes.POINTER(_ThreadState))(
        ("PyThreadState_Get", ctypes.pythonapi)
    )

    class _Added(threading.local):
        frames = 0

    _added = _Added()

    @contextmanager
    def _adding(frames: int) -> Iterator[None]:
        """Let this thread go so many frames beyond the process's limit."""
        state, before = _own_state().contents, _added.frames
        try:
            state.recursion_remaining += frames - before
            _added.frames = frames
            yield
        finally:
            state.recursion_remaining += before - _added.frames
            _added.frames = before

    @contextmanager
    def room_for_scheme(depth: int) -> Iterator[None]:
        with _process.borrowed(0), _adding(max(0, _frames_for(depth) - sys.getrecursionlimit())):
            yield

    def room_for_python() -> AbstractContextManager[None]:
        """Give just the usual room, since Python 3.11 has no other guard on recursion in C."""
        left = _own_state().contents.recursion_remaining
        return _adding(_added.frames - left + sys.getrecursionlimit())


def own_frames() -> Iterator[FrameType]:
    """The frames of this thread, innermost first. No other thread's may ever be looked at."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back
