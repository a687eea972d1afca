"""Gives each submission to a worker, and starts another if that one dies."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from ...library.io.loading import is_the_books_library
from ...scheme.data.errors import InternalError, LimitError
from ..judge.exercises import Exercise
from ..judge.results import Marks, Result
from ..judge.sitting import Settings
from ..unpacking import is_document, unpack
from .guard import OUT_OF_MEMORY
from .layouts import CourseSite, before_renaming
from .submissions import Submission
from .worker import Job, News

_MOST_WORKERS = 4
"""Each may take all the memory that it is allowed."""
# -P keeps the working folder off the path, so that a submission's own Python is never imported.
_WORKER = [sys.executable, "-P", "-m", "simply_poker.shell.worker"]


class Marker:
    def __init__(self, exercises: list[Exercise], settings: Settings, memory_limit: int) -> None:
        self._exercises, self._settings, self._memory_limit = exercises, settings, memory_limit
        self._lock = threading.Lock()
        self._workers: set[subprocess.Popen[bytes]] = set()
        self._is_cancelled = False

    def mark_all(
        self, submissions: list[Submission], progress: Callable[[float], None]
    ) -> list[Marks]:
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS))
        try:
            waiting = {*(futures := [pool.submit(self._mark, each) for each in submissions])}
            while waiting := wait(waiting, timeout=0.1).not_done:  # Windows needs the timeout.
                progress(1 - len(waiting) / len(futures))
            return [future.result() for future in futures]
        finally:
            with self._lock:
                self._is_cancelled = True
                for worker in self._workers:
                    worker.kill()
            pool.shutdown(cancel_futures=True)

    def _mark(self, submission: Submission) -> Marks:
        is_renamed = submission.learner.site is CourseSite.CANVAS
        texts, programs, problems = unpack(submission.files, before_renaming if is_renamed else str)
        job = Job(self._settings, self._memory_limit, self._exercises, texts, programs, {})
        while (marks := self._run(job)) is None:
            pass
        looks = [*submission.looks, *marks.looks]
        if not marks.is_readable or any(f.missing for r in marks.results for f in r.failures):
            problems += _passed_over(texts, programs, marks.is_readable)
        if not marks.is_readable:
            looks.append("nothing readable")
            problems += [] if texts or problems else ["there is no file"]
        elif (problems or marks.has_unread_file) and marks.score < marks.worth:
            looks.append("a file could not be read")
        notes = [*problems, *marks.notes]
        return marks._replace(name=str(submission.learner), notes=notes, looks=looks)

    def _run(self, job: Job) -> Marks | None:
        """If the worker dies, its last turn is added to those that the job leaves out."""
        worker, last = self._start(), None
        assert worker.stdin and worker.stdout
        with worker:
            with suppress(OSError), worker.stdin:
                pickle.dump(job, worker.stdin)
            with suppress(EOFError, pickle.UnpicklingError):
                while isinstance(news := pickle.load(worker.stdout), News):
                    last = news.turn
                    if news.error:
                        job.stopped[last] = news.error
                return self._finished(worker, news)
        self._finished(worker, None)
        if last is None or last in job.stopped:
            return self._given_up(worker.returncode, has_started=bool(job.programs))
        job.stopped[last] = LimitError(self._cause(worker.returncode), last.place)
        return None

    def _start(self) -> "subprocess.Popen[bytes]":
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        with self._lock:
            if self._is_cancelled:
                raise InterruptedError
            worker = subprocess.Popen(
                _WORKER,
                env=os.environ | {"PYTHONPATH": path},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            self._workers.add(worker)
        return worker

    def _finished(self, worker: "subprocess.Popen[bytes]", marks: Marks | None) -> Marks | None:
        with self._lock:
            self._workers.remove(worker)
        return marks

    def _cause(self, status: int) -> str:
        if status != OUT_OF_MEMORY:
            return "the program was stuck in one huge operation, and had to be ended"
        return f"the program used over {self._memory_limit / 2**30:g} GB of memory"

    def _given_up(self, status: int, has_started: bool) -> Marks:
        """The worker has died outside any turn, so another would do the same."""
        if not has_started:
            raise InternalError("cannot start a process to mark a submission in")
        results = [
            Result(each.name, each.worth, objection="This could not be marked.")
            for each in self._exercises
            if each.scored
        ]
        return Marks("", results, [self._cause(status)], ["it could not be marked"], False)


def _passed_over(texts: dict[str, str], programs: list[str], has_code: bool) -> list[str]:
    """Tell of the files that were not read as Scheme, since the missing work may be there."""
    names = [
        name
        for name in texts
        if name not in programs and texts[name] not in map(texts.get, programs)
    ]
    return [
        f"{name} is taken for the book's library"
        if is_the_books_library(name)
        else f"there is no Scheme in {name}"
        for name in names
        if not has_code or is_document(name)
    ]
