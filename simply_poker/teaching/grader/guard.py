"""Ends a worker that takes too much memory, or is stuck where the clock cannot reach it."""

import faulthandler
import os
import sys
import threading
import time

from ...scheme.data.limits import MAX_GRADED_MEMORY
from .job import OUT_OF_MEMORY

_PAUSE = 0.05
_SPARE_SECONDS = 10


def start_guard(time_limit: float) -> None:
    def watch() -> None:
        while True:
            # This timer runs in C. It goes off only if one long operation keeps us from this loop.
            faulthandler.dump_traceback_later(min(time_limit, 1e6) + _SPARE_SECONDS, exit=True)
            check_memory()
            time.sleep(_PAUSE)

    threading.Thread(target=watch, daemon=True).start()


def check_memory() -> None:
    if _most_memory_used() > MAX_GRADED_MEMORY:
        os._exit(OUT_OF_MEMORY)


if sys.platform == "win32":
    import ctypes

    def _most_memory_used() -> int:
        class Counters(ctypes.Structure):
            _fields_ = (("head", ctypes.c_uint32 * 2), ("sizes", ctypes.c_size_t * 8))

        counters, this_process = Counters(), ctypes.c_void_p(-1)
        ask = ctypes.windll.kernel32.K32GetProcessMemoryInfo
        ask(this_process, ctypes.byref(counters), ctypes.sizeof(counters))
        return int(counters.sizes[0])

else:
    import resource

    def _most_memory_used() -> int:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
