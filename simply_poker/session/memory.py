"""Keeps a process from taking all of the machine's memory."""

import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from .clock import raise_in_thread

_PAUSE = 0.05
_MORE = 64 * 2**20


def limit_memory(most: int) -> None:
    """From now on, going past so many bytes raises MemoryError in this thread."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > most:
            resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    else:
        # Most runs are over in a second, and need not load psutil.
        watch_memory(most, partial(raise_in_thread, threading.get_ident(), MemoryError), after=1)


def memory_in_use() -> int:
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb") as pages:
            return int(pages.read().split()[1]) * os.sysconf("SC_PAGESIZE")
    import psutil

    return psutil.Process().memory_info().rss


def watch_memory(most: int, when_over: Callable[[], None], after: float = 0) -> None:
    """Look now and then, from a thread that starts after so many seconds."""

    def watch() -> None:
        time.sleep(after)
        limit = most
        while True:
            if (used := memory_in_use()) > limit:
                when_over()
                time.sleep(1)  # The error is being reported.
                # A process may keep the memory that it has freed, so only more growth counts.
                limit = max(most, memory_in_use() + _MORE)
            elif used < most:
                limit = most
            time.sleep(_PAUSE)

    threading.Thread(target=watch, name="simply-poker memory", daemon=True).start()
