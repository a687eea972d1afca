"""Keeps a process from taking all of the machine's memory."""

import os
import sys
import threading
import time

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
        watch_memory(most)


def memory_in_use() -> int:
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb") as pages:
            return int(pages.read().split()[1]) * os.sysconf("SC_PAGESIZE")
    import psutil

    return psutil.Process().memory_info().rss


def watch_memory(most: int) -> None:
    """This is for a system that will not refuse memory by itself."""
    thread = threading.get_ident()
    threading.Thread(
        target=_watch, args=(most, thread), name="simply-poker memory", daemon=True
    ).start()


def _watch(most: int, thread: int) -> None:
    time.sleep(1)  # Most runs are over by then, and need not load psutil.
    limit = most
    while True:
        if (used := memory_in_use()) > limit:
            raise_in_thread(thread, MemoryError)
            time.sleep(1)  # The error is being reported.
            # A process may keep the memory that it has freed, so only more growth counts.
            limit = max(most, memory_in_use() + _MORE)
        elif used < most:
            limit = most
        time.sleep(_PAUSE)
