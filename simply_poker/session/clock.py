"""Stops Scheme code that runs for too long. It costs the code itself nothing.

One watcher thread serves the whole process. When an alarm's time is up, it raises an exception in
the thread that set the alarm. Unlike a signal, that works on Windows, and in any thread.
A browser has no threads, so there the web page calls `ring_alarms` now and then.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from ..scheme.data.errors import OutOfTime

T = TypeVar("T")

USUAL_SECONDS = 5
"""This is the limit for a graded case, or a hand in the checker, if no other is given."""
_THREADS_HAVE_CLOCKS = sys.platform == "linux"
_TICK = 0.02
_IDLE_TICKS = 50
"""The watcher ends after so many ticks with no alarm, and the next alarm starts another."""
_GRACE = 1.0
"""The exception is raised again after so many seconds, since Python drops one in a finalizer."""


class _Alarm:
    """So many seconds of computing. Waiting, for the keyboard or for a turn, uses none."""

    def __init__(self, seconds: float, clock: "Clock") -> None:
        self.seconds, self.clock = seconds, clock
        self.thread = threading.get_ident()
        self.excused: set[Hashable] = set()
        self.rang_at: float | None = None
        self.sharers = 1
        """So many threads may have used the time that `_cpu_time` tells."""
        self._cpu_time: Callable[[], float] = time.process_time
        if _THREADS_HAVE_CLOCKS:
            self._cpu_time = partial(time.clock_gettime, time.pthread_getcpuclockid(self.thread))
        self.restart()

    def restart(self, used: float = 0) -> None:
        self._start: float | None = self._cpu_time() - used * self.sharers

    def allow(self, times: float) -> None:
        """From now, it has so many times its seconds. With 0, it is off."""
        if times:
            self.restart(self.seconds * (1 - times))
        else:
            self._start = None

    def used(self) -> float:
        start = self._start
        return 0 if start is None else (self._cpu_time() - start) / self.sharers

    def ring_if_due(self) -> None:
        has_just_rung = self.rang_at is not None and time.monotonic() < self.rang_at + _GRACE
        if has_just_rung or self.used() < self.seconds:
            return

        class Late(OutOfTime):  # Only a class can be raised in another thread.
            seconds, clock = self.seconds, self.clock

        self.rang_at = time.monotonic()
        if self.thread == threading.get_ident():
            raise Late
        raise_in_thread(self.thread, Late)


def raise_in_thread(thread: int, exception: type[BaseException]) -> None:
    import ctypes  # Most runs never need it.

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(exception))


class _Watcher:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._lock = threading.Lock()
        self._alarms: set[_Alarm] = set()
        self._is_running = False

    def add(self, alarm: _Alarm) -> None:
        with self._lock:
            if not self._is_running and sys.platform != "emscripten":
                threading.Thread(target=self._watch, name="simply-poker clock", daemon=True).start()
                self._is_running = True
            self._alarms.add(alarm)
            if not _THREADS_HAVE_CLOCKS:
                for each in self._alarms:
                    each.sharers = max(each.sharers, len({other.thread for other in self._alarms}))

    def remove(self, alarm: _Alarm) -> None:
        with self._lock:
            self._alarms.discard(alarm)
        if alarm.rang_at is not None:
            time.sleep(0)  # An exception that is still on its way arrives here.

    def _watch(self) -> None:
        idle_ticks = 0
        while True:
            time.sleep(_TICK)
            with self._lock:
                idle_ticks = 0 if self._alarms else idle_ticks + 1
                if idle_ticks > _IDLE_TICKS:
                    self._is_running = False
                    return
                self.ring_alarms()

    def ring_alarms(self) -> None:
        for alarm in self._alarms:
            alarm.ring_if_due()


_watcher = _Watcher()
ring_alarms = _watcher.ring_alarms
if hasattr(os, "register_at_fork"):  # A child process has none of its parent's threads.
    os.register_at_fork(after_in_child=_watcher.reset)


class Clock:
    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._alarm: _Alarm | None = None

    def within(self, seconds: float | None, action: Callable[[], T]) -> T:
        """Raise OutOfTime in the action once the time is up. Inside another, that one counts."""
        if self._alarm or seconds is None:
            return action()
        alarm = _Alarm(seconds, self)
        try:
            try:
                self._alarm = alarm
                _watcher.add(alarm)
                return action()
            finally:
                _watcher.remove(alarm)
        except OutOfTime:
            _watcher.remove(alarm)  # The exception may have cut the first try short.
            raise
        finally:
            self._alarm = None

    @contextmanager
    def each_call(self, job: Hashable) -> Iterator[Callable[[float], None] | None]:
        """For a job of many calls, give a way to allow each of them its own time.

        A job that is repeated gets None, or a loop around it would never be stopped.
        """
        alarm = self._alarm
        if not alarm or job in alarm.excused:
            yield None
            return
        alarm.excused.add(job)
        used = alarm.used()
        try:
            alarm.allow(0)
            yield alarm.allow
        finally:
            alarm.restart(used)
