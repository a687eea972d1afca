"""`--grade`: marks a class, and writes the results."""

import argparse
import os
import re
import signal
import sys
from fractions import Fraction
from functools import partial
from itertools import chain
from pathlib import Path

from ..scheme.data.errors import SchemeError, UnreadableFile
from ..scheme.data.limits import MAX_GRADED_MEMORY, MAX_GRADESCOPE_MEMORY
from ..scheme.data.ports import OutputPort
from ..session.files import Files
from ..teaching.book.contents import BOOK_RULES, find
from ..teaching.grader import reports
from ..teaching.grader.layouts import Label, Layout
from ..teaching.grader.marking import Marker, Marks
from ..teaching.grader.roster import Roster
from ..teaching.grader.submissions import Class, Submission, find_class
from ..teaching.judge.spec import Exercise, Rules
from ..teaching.tests_files.teachers import read_tests
from ..teaching.work.downloads import files_at, without
from ..topics import TOPICS
from . import worker
from .outputs import check_outputs, write_whole
from .terminal import Console, report

_warn = partial(report, kind="warning")


def grade(options: argparse.Namespace) -> None:
    if not options.gradescope:
        _Run(options).grade()
        return
    check_outputs([options.gradescope], [options.grade, *options.files])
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
        inputs = [tests, *(tests.parent / name for name in self.exercises[0].tests.given)]
        self.roster = None
        if options.roster:
            self.roster = Roster(options.roster, options.column, tests.stem)
            inputs.append(Path(options.roster))
        self.found = self._find_class(inputs)
        submissions = self.found.submissions
        worth = sum((exercise.worth for exercise in self.exercises), Fraction())
        if options.out_of and not worth:
            raise UnreadableFile("the tests are worth no points, so they cannot be scaled")
        if self.roster:
            self.roster.check(submissions, options.out_of or worth, bool(options.out_of))
        inputs += [Path(source) for each in submissions for source in each.sources]
        inputs += [Path(name) for name in options.files if not os.path.isdir(name)]
        self.letters = _letter_names(options.feedback, submissions) if options.feedback else []
        # On the next run, a letter would be taken for a learner's work.
        check_outputs(self.letters, options.files)
        outputs = filter(None, [options.csv, options.excel, options.gradescope])
        check_outputs([*outputs, *self.letters], inputs)

    def _find_class(self, teachers: list[Path]) -> Class:
        paths, layout = self.options.files, self.options.layout
        if not self.options.gradescope:
            return find_class(paths, teachers, layout and Layout(layout))
        if paths[1:]:
            hint = "If these files are one submission, give the folder that holds them."
            message = f"--gradescope takes one submission, but there are {len(paths)}"
            raise UnreadableFile(message, hint=hint)
        files, label = without(teachers, files_at(paths)), Label(Path(paths[0]).resolve().name)
        return Class(
            Layout.PLAIN, [Submission(label, Layout.PLAIN, files, (*paths,))], len(files), []
        )

    def grade(self) -> None:
        options, submissions = self.options, self.found.submissions
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the workers are ended.
        memory = MAX_GRADESCOPE_MEMORY if options.gradescope else MAX_GRADED_MEMORY
        marker = Marker(self.exercises, self.rules, memory, worker.__name__)
        with Console(sys.stderr).progress() as progress:
            empty = Submission(Label(""), Layout.PLAIN, [])
            nobody, *everyone = marker.mark_all([empty, *submissions], progress)
        _warn_of_loose_tests(self.exercises, nobody)
        if options.out_of:
            everyone = [marks.out_of(options.out_of) for marks in everyone]
        if self.roster:
            for submission, marks in zip(submissions, everyone, strict=True):
                marks.flags.extend(self.roster.flags(submission))
        try:
            self._write(everyone)
        finally:
            self._show(everyone)

    def _show(self, everyone: list[Marks]) -> None:
        parts = [reports.opening(self.found), reports.table(everyone), reports.summary(everyone)]
        if not self.options.feedback:
            parts += map(reports.failures, everyone)
        screen = OutputPort("the output", sys.stdout)
        for line in chain(*parts):
            screen.write_line(line)

    def _write(self, everyone: list[Marks]) -> None:
        options, shows_answers = self.options, not self.options.hide_answers
        letters = []
        if options.feedback:
            letters = [reports.as_letter(marks, shows_answers) for marks in everyone]
        if self.roster:
            pairs = [*zip(self.found.submissions, everyone, strict=True)]
            for note in self.roster.fill_in(pairs, letters):
                _warn(SchemeError(note))
            write_whole(options.csv, self.roster.text())
        elif options.csv:
            write_whole(options.csv, reports.marks_as_csv(everyone))
        if options.excel:  # Excel takes a file for UTF-8 only if it starts with this mark.
            write_whole(options.excel, reports.marks_as_csv(everyone), "utf-8-sig")
        if options.gradescope:
            write_whole(options.gradescope, reports.as_gradescope(everyone[0], shows_answers))
        for name, letter in zip(self.letters, letters, strict=True):
            write_whole(name, letter)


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
        name = stem = re.sub(r"[^\w ().'-]", "_", str(submission)).strip(". ")[:60] or "_"
        label = submission.label
        if submission.layout is Layout.CANVAS and label.version:  # Canvas goes by these numbers.
            name = stem = f"{stem.rpartition(' (')[0]}_{label.number}_{label.version}_feedback"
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
