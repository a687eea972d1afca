"""`--grade`: marks a class, and writes the results."""

import argparse
import os
import re
import signal
import sys
from functools import partial
from pathlib import Path

from ..scheme.data.errors import SchemeError, UnreadableFile
from ..scheme.data.limits import MAX_GRADED_MEMORY, MAX_GRADESCOPE_MEMORY
from ..scheme.data.ports import OutputPort
from ..session.files import Files
from ..teaching.book.contents import BOOK_RULES, find
from ..teaching.grader import reports
from ..teaching.grader.layouts import Learner
from ..teaching.grader.marking import Marker, Marks
from ..teaching.grader.roster import Roster
from ..teaching.grader.submissions import Submission, find_submissions
from ..teaching.judge.spec import Exercise, Rules
from ..teaching.tests_files.teachers import read_tests
from ..teaching.work.downloads import file_on_disk, files_at, without
from ..teaching.work.unpacking import may_be_work
from ..topics import TOPICS
from . import worker
from .outputs import check_writable, make_folder, write_whole
from .terminal import Console, report

_warn = partial(report, kind="warning")


def grade(options: argparse.Namespace) -> None:
    if not options.gradescope:
        _Run(options).grade()
        return
    make_folder(os.path.dirname(options.gradescope) or ".")
    check_writable(options.gradescope, {Path(p).resolve() for p in (options.grade, *options.files)})
    try:
        _Run(options).grade()
    except SchemeError as error:  # With no results at all, the learner would be told nothing.
        write_whole(options.gradescope, reports.as_gradescope_failure(error.message))
        raise


class _Run:
    """All that can be wrong with the call is found before any marking."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options, tests = options, Path(options.grade)
        self.exercises, self.rules = _tests_for(options)
        self.roster = options.roster and Roster(options.roster, options.column, tests.stem)
        outputs = [*filter(None, [options.csv, options.excel, options.gradescope])]
        inputs = [tests, *(tests.parent / name for name in self.exercises[0].tests.given)]
        others = filter(None, [options.roster, options.feedback, *outputs])
        self.submissions = self._find_submissions([*inputs, *map(Path, others)])
        originals = {Path(os.path.realpath(path)) for path in (*inputs, *options.files)}
        existing = [Path(output).resolve() for output in outputs if os.path.isfile(output)]
        originals.update(path for path in existing if may_be_work(file_on_disk(path, path.name)))
        self.letters: list[str] = []
        if options.feedback:
            make_folder(options.feedback)
            self.letters = _letter_names(options.feedback, self.submissions)
        if len({*map(os.path.realpath, outputs)}) < len(outputs):
            raise UnreadableFile(f"two of the outputs would be one file, {outputs[-1]}")
        for output in (*outputs, *self.letters):
            check_writable(output, originals)

    def _find_submissions(self, teachers: list[Path]) -> list[Submission]:
        paths, feedback = self.options.files, self.options.feedback
        if feedback and any(
            Path(p).resolve().is_relative_to(Path(feedback).resolve()) for p in paths
        ):
            raise UnreadableFile(
                f"the feedback needs a folder of its own, and {feedback} is not one"
            )
        if not self.options.gradescope:
            return find_submissions(paths, teachers, _warn)
        if paths[1:]:
            hint = "If these files are one submission, give the folder that holds them."
            message = f"--gradescope takes one submission, but there are {len(paths)}"
            raise UnreadableFile(message, hint=hint)
        return [
            Submission(Learner(Path(paths[0]).resolve().name), without(teachers, files_at(paths)))
        ]

    def grade(self) -> None:
        options = self.options
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the workers are ended.
        memory = MAX_GRADESCOPE_MEMORY if options.gradescope else MAX_GRADED_MEMORY
        with Console(sys.stderr).progress() as progress:
            nobody, *everyone = Marker(
                self.exercises, self.rules, memory, worker.__name__
            ).mark_all([Submission(Learner(""), []), *self.submissions], progress)
        _warn_of_loose_tests(self.exercises, nobody)
        try:
            self._write(everyone)
        finally:
            screen = OutputPort("the output", sys.stdout)
            reported = [] if options.feedback else map(reports.failures, everyone)
            for lines in reports.table(everyone), reports.summary(everyone), *reported:
                for line in lines:
                    screen.write_line(line)

    def _write(self, everyone: list[Marks]) -> None:
        options, shows_answers = self.options, not self.options.hide_answers
        if self.roster:
            learners = [submission.learner for submission in self.submissions]
            write_whole(
                options.csv, self.roster.filled_in([*zip(learners, everyone, strict=True)], _warn)
            )
        elif options.csv:
            write_whole(options.csv, reports.marks_as_csv(everyone))
        if options.excel:  # Excel takes a file for UTF-8 only if it starts with this mark.
            write_whole(options.excel, reports.marks_as_csv(everyone), "utf-8-sig")
        if options.gradescope:
            write_whole(options.gradescope, reports.as_gradescope(everyone[0], shows_answers))
        for name, marks in zip(self.letters, everyone, strict=False):
            write_whole(name, reports.as_letter(marks, shows_answers))


def _tests_for(options: argparse.Namespace) -> tuple[list[Exercise], Rules]:
    """The tests are a file, or else some of the book's, as in `book:14.3,14.5`."""
    if options.grade.lower().startswith("book:") and not os.path.exists(options.grade):
        exercises, rules = _from_the_book(options.grade.partition(":")[2]), BOOK_RULES
    else:
        exercises = read_tests(options.grade, Files(), TOPICS, _warn)
        rules = Rules(max_depth=options.max_depth)
    seconds, seed = options.time_limit or rules.time_limit, options.seed or 0
    return exercises, rules._replace(time_limit=seconds, seed=seed, upper=options.upper)


def _from_the_book(names: str) -> list[Exercise]:
    exercises = []
    for name in filter(None, map(str.strip, names.split(","))):
        found = find(name)
        if not any(exercise.is_checked for exercise in found):
            raise UnreadableFile(f"{name} cannot be checked", hint=found[0].not_checked)
        exercises += [each for each in found if each.is_checked and each not in exercises]
    if not exercises:
        raise UnreadableFile(
            "expected an exercise after book:", hint="Try book:14 or book:14.3,14.5"
        )
    return exercises


def _letter_names(folder: str, submissions: list[Submission]) -> list[str]:
    """These are safe on every system, and differ even where case does not count."""
    names: dict[str, str] = {}
    for submission in submissions:
        name = stem = re.sub(r"[^\w ().'-]", "_", str(submission.learner)).strip(". ")[:60] or "_"
        if name.casefold() in names:
            name = f"{stem} {len(names) + 1}"
        names[name.casefold()] = os.path.join(folder, name + ".txt")
    return [*names.values()]


def _warn_of_loose_tests(exercises: list[Exercise], nobody: Marks) -> None:
    for exercise, result in zip(exercises, nobody.results, strict=True):
        failed = {failure.place for failure in result.failures}
        free = [
            q.case.place for q in exercise.variants[0] if q.is_scored and q.case.place not in failed
        ]
        if result.score and free:
            hint = "If learners must write a procedure that is built in, add ; own: NAME"
            _warn(SchemeError("an empty file passes this case", free[0], hint))
