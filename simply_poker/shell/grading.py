"""`--grade`: marks a class, and writes the results."""

import argparse
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from ..scheme.data.errors import SchemeError, UnreadableFile
from ..scheme.data.ports import OutputPort, reason_for
from ..session.clock import USUAL_SECONDS
from ..teaching.grader import reports
from ..teaching.grader.exercises import read_exercises
from ..teaching.grader.job import Settings
from ..teaching.grader.marking import Marker, Marks
from ..teaching.grader.submissions import Submission, find_submissions
from .terminal import Console, report

_warn = partial(report, kind="warning")


def grade(options: argparse.Namespace) -> None:
    tests, outputs = Path(options.grade), [*filter(None, [options.csv, options.gradescope])]
    exercises = read_exercises(options.grade, _warn)
    submissions = find_submissions(options.files, [tests, *map(Path, outputs)], _warn)
    if options.gradescope and len(submissions) != 1:
        hint = "If these files are one submission, give the folder that holds their folder."
        message = f"--gradescope takes one submission, but there are {len(submissions)}"
        raise UnreadableFile(message, hint=hint)
    for output in outputs:
        _check_writable(output, tests, submissions)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the workers are ended.
    seconds = options.time_limit or USUAL_SECONDS
    settings = Settings(seconds, options.seed or 0, options.max_depth, options.upper)
    with Console(sys.stderr).progress() as progress:
        nobody, *everyone = Marker(tests, exercises, settings).mark_all(
            [Submission("", None), *submissions], progress
        )
    _warn_of_free_marks(nobody)

    try:
        if options.csv:
            _write(options.csv, reports.as_csv(everyone))
        if options.gradescope:
            _write(options.gradescope, reports.as_gradescope(everyone[0]))
    finally:
        screen = OutputPort("the output", sys.stdout)
        for lines in reports.table(everyone), *map(reports.failures, everyone):
            for line in lines:
                screen.write_line(line)


def _warn_of_free_marks(nobody: Marks) -> None:
    for result in nobody.results:
        failed = [verdict.case for verdict in result.failures]
        if free := next((case for case in result.exercise.scored if case not in failed), None):
            hint = "If learners must write a procedure that is built in, add ; own: NAME"
            _warn(SchemeError("an empty file passes this case", free.place, hint))


def _check_writable(name: str, tests: Path, submissions: list[Submission]) -> None:
    """Now, and not after all the marking."""
    path = Path(os.path.realpath(name))
    originals = {tests.resolve(), *(each.path for each in submissions)}
    try:
        if path.exists() and (path.suffix == ".scm" or originals & {path, *path.parents}):
            raise ValueError("that would replace the tests or a submission")
        if path.is_dir():
            raise ValueError("it is a folder")
        if os.path.isfile(name) or not os.path.exists(name):
            TemporaryFile(dir=path.parent).close()
    except (OSError, ValueError) as error:
        raise UnreadableFile(f"cannot write {name}: {reason_for(error)}") from None


def _write(name: str, text: str) -> None:
    """All of it or none, even after a Ctrl-C."""
    path = Path(os.path.realpath(name))
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        if os.path.exists(name) and not os.path.isfile(name):  # Such as /dev/stdout.
            Path(name).write_text(text, encoding="utf-8", newline="")
        else:
            draft.write_text(text, encoding="utf-8", newline="")
            draft.replace(path)
    except OSError as error:
        raise SchemeError(f"cannot write {name}: {reason_for(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
