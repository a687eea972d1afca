"""Gives each submission to a worker, and starts another if that one dies."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...scheme.data.errors import (
    ErrorKind,
    InternalError,
    SchemeError,
    UndefinedName,
    UnreadableFile,
)
from ..judge.report import flags
from ..judge.results import Note, Remark, Result, Step
from ..judge.spec import Exercise, Rules
from ..work.unpacking import is_document, is_page, unpack
from .layouts import Layout, before_renaming
from .submissions import Submission
from .worker import OUT_OF_MEMORY, Contents, Job

_MOST_WORKERS = 4
"""Each may take all the memory that it is allowed."""


class Marks(NamedTuple):
    """How one learner did on all the exercises."""

    name: str
    results: list[Result]
    errors: list[SchemeError]
    problems: list[str]
    """Each of these tells of a file that was left out."""
    flags: list[str]
    is_readable: bool

    @property
    def score(self) -> Fraction:
        return sum((each.score for each in self.results), Fraction())

    @property
    def worth(self) -> Fraction:
        return sum((each.worth for each in self.results), Fraction())

    def out_of(self, full_marks: Fraction) -> "Marks":
        scale = full_marks / self.worth
        results = [replace(r, score=r.score * scale, worth=r.worth * scale) for r in self.results]
        return self._replace(results=results)


class Marker:
    def __init__(
        self, exercises: list[Exercise], rules: Rules, memory_limit: int, module: str
    ) -> None:
        """Running the module must start a worker."""
        self._exercises, self._rules, self._memory_limit = exercises, rules, memory_limit
        # -P keeps the working folder off the path, so a submission's own Python is never imported.
        self._command = [sys.executable, "-P", "-m", module]
        self._lock, self._unpacking = threading.Lock(), threading.Lock()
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
        first_name = before_renaming if submission.layout is Layout.CANVAS else str
        with self._unpacking:  # A zip inside a zip is held in memory, so one at a time is enough.
            texts, programs, problems, others = unpack(submission.files, first_name)
        job = Job(self._rules, self._memory_limit, self._exercises, texts, programs, {})
        results, contents = list[Result](), Contents(False, [])
        while left := self._exercises[len(results) :]:
            contents = self._run(job._replace(exercises=left), results) or contents
        reasons = [*submission.flags, *(flag for result in results for flag in flags(result))]
        errors = (failure.error for result in results for failure in result.failures)
        if not contents.has_code or any(isinstance(error, UndefinedName) for error in errors):
            missed = filter(is_document, others) if contents.has_code else others
            problems += [f"there is no Scheme in {name}" for name in missed]
        has_lost_a_file = any(isinstance(error, UnreadableFile) for error in contents.errors)
        has_lost_marks = any(result.score < result.worth for result in results)
        if not contents.has_code:
            reasons.append("nothing readable")
            if not (texts or problems):
                problems.append("there is no file")
        elif has_lost_marks and (problems or has_lost_a_file):
            reasons.append("a file could not be read")
        elif has_lost_marks and any(is_page(name) and "(" in texts[name] for name in texts):
            reasons.append("an answer was typed into the site")
        name, reasons = str(submission), [*dict.fromkeys(reasons)]
        return Marks(name, results, contents.errors, problems, reasons, contents.has_code)

    def _run(self, job: Job, results: list[Result]) -> Contents | None:
        """Add to the results. If the worker dies, the next is to leave out its last step."""
        worker, contents, step = self._start(), None, None
        assert worker.stdin and worker.stdout
        with worker, suppress(EOFError, pickle.UnpicklingError):
            with suppress(OSError), worker.stdin:
                pickle.dump(job, worker.stdin)
            while True:
                message = pickle.load(worker.stdout)
                step = message if isinstance(message, Step) else None
                if isinstance(message, Contents):
                    contents = message
                elif isinstance(message, Result):
                    results.append(message)
        with self._lock:
            self._workers.remove(worker)
        if left := self._exercises[len(results) :]:
            cause = self._cause(worker.returncode)
            if not job.programs:
                raise InternalError("cannot start a process to mark a submission in")
            if step and step not in job.exhausted:
                job.exhausted[step] = error = SchemeError(cause, step.place)
                error.kind = ErrorKind.EXHAUSTION
            else:  # Another worker would only do the same.
                lost = left[:1] if contents else left
                for each in lost:
                    results.append(
                        Result(each.name, each.worth, remarks=[Remark(Note.CRASH, cause)])
                    )
        return contents

    def _start(self) -> "subprocess.Popen[bytes]":
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        with self._lock:
            if self._is_cancelled:
                raise InterruptedError
            worker = subprocess.Popen(
                self._command,
                env=os.environ | {"PYTHONPATH": path},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            self._workers.add(worker)
        return worker

    def _cause(self, status: int) -> str:
        if status != OUT_OF_MEMORY:
            return "the program was stuck in one huge operation, and had to be ended"
        return f"the program used over {self._memory_limit / 2**30:g} GB of memory"
