"""Stops Scheme code that runs for too long. It costs the code itself nothing.

Another thread waits for the time to be up, and then raises an exception in this one. Unlike a
signal, that works on Windows, and in any thread.
"""

import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from types import FrameType
from typing import TypeVar

from ..scheme.data.errors import OutOfTime
from ..scheme.run.room import frames

T = TypeVar("T")

USUAL_SECONDS = 5
"""For a graded case, or a hand in the checker, if no limit is given."""
_LAST_LOOK = 0.9
"""When this much of the time has gone, the frames are noted, to tell a loop from its helpers."""
_FRAMES_NOTED = 100
_GRACE = 1.0
"""The seconds until it is raised again, since Python drops what is raised in a finalizer."""


class _Allowance:
    """So many seconds of computing. Waiting, for the keyboard or for a turn, uses none."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.restart()

    def restart(self, used: float = 0) -> None:
        self._start: tuple[float, float] | None = (
            time.monotonic() - used,
            time.process_time() - used,
        )

    def switch(self, is_on: bool) -> None:
        if is_on:
            self.restart()
        else:
            self._start = None

    def used(self) -> float:
        start = self._start
        return min(time.monotonic() - start[0], time.process_time() - start[1]) if start else 0


class Clock:
    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._watch: _Watch | None = None

    def within(self, seconds: float | None, action: Callable[[], T]) -> T:
        """Raises OutOfTime in the action once the time is up. Inside another, that one counts."""
        if self._watch or seconds is None or sys.platform == "emscripten":  # It has no threads.
            return action()
        watch = _Watch(_Allowance(seconds))
        try:
            try:
                self._watch = watch
                watch.start()
                return action()
            finally:
                watch.stop()
        except OutOfTime:
            watch.stop()  # It may have come just before the first.
            raise
        finally:
            self._watch = None

    @contextmanager
    def each_call(self, job: Hashable) -> Iterator[Callable[[bool], None] | None]:
        """For a job of many calls. It gives a switch, to turn on for each, with the whole time.

        A job that is repeated gets None, or a loop around it would never be stopped.
        """
        watch = self._watch
        if not watch or job in watch.excused:
            yield None
            return
        watch.excused.add(job)
        used = watch.allowance.used()
        try:
            watch.allowance.switch(False)
            yield watch.allowance.switch
        finally:
            watch.allowance.restart(used)


class _Watch(threading.Thread):
    def __init__(self, allowance: _Allowance) -> None:
        super().__init__(daemon=True)
        self.allowance = allowance
        self.excused: set[Hashable] = set()
        self._watched = threading.get_ident()
        self._noted: set[FrameType] = set()
        self._is_over = threading.Event()
        self._lock = threading.Lock()
        self._has_raised = False

    def run(self) -> None:
        pause, seconds = 0.0, self.allowance.seconds
        while not self._is_over.wait(min(pause, threading.TIMEOUT_MAX)):
            used = self.allowance.used()
            if used < _LAST_LOOK * seconds:
                pause = _LAST_LOOK * seconds - used
                self._noted = set()
            elif used < seconds:
                pause = seconds - used
                with suppress(KeyError, MemoryError):
                    top = sys._current_frames()[self._watched]
                    self._noted = self._noted or set(islice(frames(top), _FRAMES_NOTED))
            else:
                pause = _GRACE
                with self._lock:
                    if not self._is_over.is_set():
                        self._has_raised = True
                        _raise_in(self._watched, self._stop_class())

    def _stop_class(self) -> type[OutOfTime]:
        """Only a class can be raised in another thread, so it has to carry the facts."""

        class Late(OutOfTime):
            seconds, lasting = self.allowance.seconds, self._noted

        return Late

    def stop(self) -> None:
        with self._lock:
            self._is_over.set()
        if self._has_raised:
            time.sleep(0)  # What has been raised and has not yet arrived does so here.


def _raise_in(thread: int, kind: type[BaseException]) -> None:
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(kind))
