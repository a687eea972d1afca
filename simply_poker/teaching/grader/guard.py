"""Ends a worker that takes too much memory, or is stuck where the clock cannot reach it."""

import faulthandler
import os
import signal
import sys
import threading
import time

from ...session.memory import limit_memory, memory_in_use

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
            limit_memory(memory_limit + _SPARE_MEMORY)

    def check_memory(self) -> None:
        if memory_in_use() > self._memory_limit:
            os._exit(OUT_OF_MEMORY)

    def _watch(self) -> None:
        """The deadline passes only if one long operation keeps us from this loop."""
        while True:
            _set_deadline(self._seconds)
            self.check_memory()
            time.sleep(_PAUSE)


def _set_deadline(seconds: float) -> None:
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        signal.setitimer(signal.ITIMER_PROF, seconds)  # It counts CPU time, so a pause costs none.
