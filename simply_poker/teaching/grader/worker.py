"""Judges one submission, in a process of its own. It and the grader exchange pickles."""

import gc
import os
import pickle
import sys
from typing import NamedTuple

from ...scheme.data.errors import SchemeError
from ...scheme.declarations import Topic
from ..judge.judge import judge
from ..judge.results import Step
from ..judge.sandbox import Monitor
from ..judge.spec import Exercise, Rules
from ..work.files import Work
from .guard import Guard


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
    monitor = _Reporter(job)
    files = Work(job.texts, job.programs)
    _tell(Contents(bool(files.definers), files.errors))
    for result in judge(files, job.exercises, job.rules, topics, monitor):
        monitor.guard.check_memory()
        _tell(result)
    os._exit(0)  # There is no need to free what the submission has made.


class _Reporter(Monitor):
    """Tells the grader of each step, so that it knows which one to blame if the worker dies."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.exhausted)
        self.guard = Guard(job.rules.time_limit, job.memory_limit)

    def start(self, step: Step) -> None:
        self.guard.check_memory()
        _tell(step)


def _tell(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()
