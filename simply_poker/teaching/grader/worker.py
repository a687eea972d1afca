"""Judges one submission, in a process of its own. It and the grader exchange pickles."""

import gc
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...scheme.data.errors import SchemeError
from ...scheme.declarations import Topic
from ..judge.allowance import Allowance, Turn
from ..judge.exercises import Exercise
from ..judge.judge import Judge
from ..judge.sitting import Settings
from ..judge.work import Work
from .guard import Guard


class Job(NamedTuple):
    settings: Settings
    memory_limit: int
    exercises: list[Exercise]
    texts: dict[str, str]
    programs: list[str]
    stopped: dict[Turn, SchemeError]
    """An earlier worker was stopped at these turns."""


class News(NamedTuple):
    """The worker has started a turn or, if there is an error, has had to stop it."""

    turn: Turn
    error: SchemeError | None = None


def work(topics: list[Topic]) -> None:
    job: Job = pickle.load(sys.stdin.buffer)
    gc.freeze()
    gc.enable()
    allowance = _Watched(job)
    _tell(Judge(topics, job.settings, Work(job.texts, job.programs), allowance).mark(job.exercises))
    os._exit(0)  # There is no need to free what the submission has made.


class _Watched(Allowance):
    """Tells the grader of each turn, so that it knows which one to blame if the worker dies."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.settings.time_limit, job.stopped)
        self._guard = Guard(job.settings.time_limit, job.memory_limit)

    @contextmanager
    def turn(self, turn: Turn) -> Iterator[Callable[[], float]]:
        _tell(News(turn))
        with super().turn(turn) as seconds_taken:
            yield seconds_taken
        self._guard.check_memory()

    def note_stopped(self, turn: Turn, error: SchemeError) -> None:
        super().note_stopped(turn, error)
        _tell(News(turn, error))


def _tell(news: object) -> None:
    pickle.dump(news, sys.stdout.buffer)
    sys.stdout.buffer.flush()
