"""Ends a worker that takes too much memory, or is stuck where the clock cannot reach it."""

import os
import sys
import threading
import time

OUT_OF_MEMORY = 3
"""This is the worker's exit status."""

_PAUSE = 0.05
_SPARE_SECONDS = 10
_SPARE_MEMORY = 128 * 2**20


class Guard:
    def __init__(self, time_limit: float, memory_limit: int) -> None:
        self._seconds, self._memory_limit = min(time_limit, 1e6) + _SPARE_SECONDS, memory_limit
        threading.Thread(target=self._watch, daemon=True).start()
        if sys.platform == "linux":  # Much can be taken between two looks.
            soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
            if soft == resource.RLIM_INFINITY or soft > memory_limit + _SPARE_MEMORY:
                resource.setrlimit(resource.RLIMIT_DATA, (memory_limit + _SPARE_MEMORY, hard))

    def check_memory(self) -> None:
        if _most_memory_used() > self._memory_limit:
            os._exit(OUT_OF_MEMORY)

    def _watch(self) -> None:
        """The deadline passes only if one long operation keeps us from this loop."""
        while True:
            _set_deadline(self._seconds)
            self.check_memory()
            time.sleep(_PAUSE)


if sys.platform == "win32":
    import faulthandler

    import psutil

    def _set_deadline(seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True)

    def _most_memory_used() -> int:
        return psutil.Process().memory_info().peak_wset

else:
    import resource
    import signal

    def _set_deadline(seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)  # It counts CPU time, so a pause costs none.

    def _most_memory_used() -> int:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
