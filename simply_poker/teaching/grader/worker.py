"""Judges one submission, in a process of its own. It and the grader exchange pickles."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
import time
from typing import NamedTuple

from ...scheme.data.errors import SchemeError
from ...scheme.declarations import Topic
from ...session.memory import limit_memory, memory_in_use, watch_memory
from ..judge.judge import judge
from ..judge.results import Result, Step
from ..judge.sandbox import Monitor
from ..judge.spec import Exercise, Rules
from ..work.files import Work

OUT_OF_MEMORY = 3
"""This is the worker's exit status."""
_SPARE_SECONDS = 10
_SPARE_MEMORY = 128 * 2**20


class Job(NamedTuple):
    rules: Rules
    memory_limit: int
    exercises: list[Exercise]
    texts: dict[str, str]
    programs: list[str]
    exhausted: dict[Step, SchemeError]
    """An earlier worker died at these steps."""


class Contents(NamedTuple):
    """This is sent first. Each step follows as it starts, and each result as it is known."""

    has_code: bool
    errors: list[SchemeError]


def work(topics: list[Topic]) -> None:
    job: Job = pickle.load(sys.stdin.buffer)
    gc.freeze()
    gc.enable()
    end_if_stuck(min(job.rules.time_limit, 1e6) + _SPARE_SECONDS)
    watch_memory(job.memory_limit, lambda: os._exit(OUT_OF_MEMORY))
    if sys.platform == "linux":  # Much can be taken between two looks.
        limit_memory(job.memory_limit + _SPARE_MEMORY)
    monitor = _Reporter(job)
    files = Work(job.texts, job.programs)
    monitor.tell(Contents(bool(files.definers), files.errors))
    for result in judge(files, job.exercises, job.rules, topics, monitor):
        monitor.tell(result)
    os._exit(0)  # There is no need to free what the submission has made.


def end_if_stuck(seconds: float) -> None:
    """The end is put off again and again, unless one huge operation shuts out other threads."""

    def put_off() -> None:
        while True:
            if sys.platform == "win32":
                faulthandler.dump_traceback_later(seconds, exit=True)
            else:  # This counts CPU time, so a pause costs none.
                signal.setitimer(signal.ITIMER_PROF, seconds)
            time.sleep(0.05)

    threading.Thread(target=put_off, daemon=True).start()


class _Reporter(Monitor):
    """Tells the grader of each step, so that it knows which one to blame if the worker dies."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.exhausted)
        self._memory_limit = job.memory_limit

    def start(self, step: Step) -> None:
        self.tell(step)

    def tell(self, message: Contents | Step | Result) -> None:
        if memory_in_use() > self._memory_limit:  # Or the next step would get the blame.
            os._exit(OUT_OF_MEMORY)
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()
