"""Gives each submission to a worker, and judges what comes back."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...scheme.data.errors import InternalError
from ...scheme.data.limits import MAX_GRADED_MEMORY
from ...session.transcripts import Case, Outcome, Verdict, judge
from .exercises import Exercise, expects_something, names_in
from .job import OUT_OF_MEMORY, Job, News, Question, Settings
from .submissions import Submission, copy_into

_MOST_WORKERS = 4
"""Each may take all the memory that it is allowed."""
_MOST_KEPT = 200
# -P keeps the working folder off the path, so that a submission's own Python is never imported.
_WORKER = [sys.executable, "-P", "-m", "simply_poker.shell.worker"]


class Result(NamedTuple):
    """How a submission did on one exercise."""

    exercise: Exercise
    score: Fraction
    failures: list[Verdict]


class Marks(NamedTuple):
    name: str
    notes: list[str]
    """What went wrong as it was loaded."""
    results: list[Result]

    @property
    def score(self) -> Fraction:
        return sum((each.score for each in self.results), Fraction())


class Marker:
    def __init__(self, tests: Path, exercises: list[Exercise], settings: Settings) -> None:
        self._tests, self._exercises, self._settings = tests, exercises, settings
        self._questions = [question for each in exercises for question in _questions(each)]
        self._lock = threading.Lock()
        self._workers: set[subprocess.Popen[str]] = set()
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
        """If a worker dies, another starts from the beginning, and leaves that step out."""
        heard: dict[str, News] = {}
        is_finished = False
        while not is_finished:
            with TemporaryDirectory(prefix="simply-poker-", ignore_cleanup_errors=True) as scratch:
                programs, notes = copy_into(Path(scratch), submission, self._tests)
                skipped = [step for step, news in heard.items() if news.kind == "stopped"]
                job = Job(self._settings, programs, self._questions, skipped)
                is_finished = self._run(job, scratch, heard)
        answers = [heard.pop(str(number)) for number in range(len(self._questions))]
        notes += [news.detail for news in heard.values() if news.error]
        news = iter(answers)
        results = [_result(each, [next(news) for _ in each.cases]) for each in self._exercises]
        return Marks(submission.name, notes, results)

    def _run(self, job: Job, scratch: str, heard: dict[str, News]) -> bool:
        """Whether the worker got to the end."""
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        with self._lock:
            if self._is_cancelled:
                raise InterruptedError
            worker = subprocess.Popen(
                _WORKER,
                cwd=scratch,
                env=os.environ | {"PYTHONPATH": path},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
            self._workers.add(worker)
        assert worker.stdin and worker.stdout
        step = None
        with worker:
            with suppress(OSError), worker.stdin:
                json.dump(job, worker.stdin)
            for line in worker.stdout:
                if line.endswith("\n"):
                    step = (news := News(*json.loads(line))).step
                    if news.is_over:
                        heard.setdefault(step, news)
        with self._lock:
            self._workers.remove(worker)
        if worker.returncode:
            if step is None:
                raise InternalError("cannot start a process to mark a submission in")
            heard[step] = _last_words(step, worker.returncode)
        return not worker.returncode


def _last_words(step: str, status: int) -> News:
    error = "the program was stuck in one huge operation, and had to be ended"
    if status == OUT_OF_MEMORY:
        error = f"the program used over {MAX_GRADED_MEMORY // 2**30} GB of memory"
    place = "" if step.isdigit() else f"{step.rpartition('#')[0]}: "
    return News(step, True, error=error, detail=f"{place}error: {error}", kind="stopped")


def _questions(exercise: Exercise) -> list[Question]:
    """A case needs the `own` names that it mentions, and those that no case does."""
    mentions = [names_in(case) for case in exercise.cases]
    unmentioned = {*exercise.own}.difference(*mentions)
    return [
        Question(
            case.place.file,
            case.place.line,
            case.text,
            exercise.own + exercise.without,
            [n for n in exercise.own if n in names | unmentioned and expects_something(case)],
        )
        for case, names in zip(exercise.cases, mentions, strict=True)
    ]


def _result(exercise: Exercise, answers: list[News]) -> Result:
    """A case that expects nothing only prepares for others, so it may print what it likes."""
    verdicts = [_verdict(case, news) for case, news in zip(exercise.cases, answers, strict=True)]
    passed = sum(each.passed for each in verdicts if expects_something(each.case))
    failures = [
        each
        for each, news in zip(verdicts, answers, strict=True)
        if not each.passed and (news.error or expects_something(each.case))
    ]
    return Result(exercise, exercise.worth * passed / (len(exercise.scored) or 1), failures)


def _verdict(case: Case, news: News) -> Verdict:
    is_asked_for = any(line.startswith("error: ") for line in case.expected)
    is_fault = news.kind in ("stopped", "fault") or (news.kind == "accident" and not is_asked_for)
    verdict = judge(case, Outcome(news.printed, news.error, is_fault, news.remarks))
    if not news.error:
        return verdict._replace(got=[line[:_MOST_KEPT] for line in verdict.got[:_MOST_KEPT]])
    return verdict._replace(got=news.detail.split("\n"))
