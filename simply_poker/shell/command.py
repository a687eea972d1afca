"""The command line."""

import argparse
import gc
import io
import os
import re
import sys
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import TextIO

from .. import __version__
from ..library.io.loading import program_at
from ..scheme.data.errors import Exit, SchemeError, UnreadableFile, counted
from ..scheme.data.limits import DEFAULT_DEPTH, MAX_DEPTH, MAX_MEMORY
from ..scheme.data.ports import InputPort, OutputPort
from ..scheme.run.room import LAZY_COLLECTION
from ..session.display import Display
from ..session.files import Files
from ..session.memory import limit_memory
from ..session.runner import Runner
from ..session.state import Session
from ..session.transcripts import check_file
from ..topics import TOPICS
from .terminal import Console, is_interactive, report

FAILED, WRONG_CALL, CLOSED_PIPE = 1, 2, 141

_MOST_FINDINGS = 20


def main() -> int:
    options = _parse_options()
    _prepare_process()
    try:
        if options.grade is not None:
            from .grading import grade

            grade(options)
            return 0
        if options.book:
            from .book import check_book

            return 0 if check_book(options) else FAILED
        if options.lint:
            return _lint(options)
        return _check(options) if options.check else _run(options)
    except Exit as leaving:
        return int(leaving.code or 0)
    except SchemeError as error:
        report(error)
        return WRONG_CALL if isinstance(error, UnreadableFile) else FAILED
    except BrokenPipeError:  # Whoever was reading has had enough.
        return CLOSED_PIPE
    finally:
        gc.freeze()  # Or Python would spend as long again in freeing a long program, as it exits.
        try:
            sys.stdout.flush()
        except OSError:  # Or Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="simply-poker",
        description="A Scheme for the book Simply Scheme, with a card table built in.",
        epilog="With no FILE and no -e, it starts the REPL. There, try (help).",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="files to run, in one environment")
    add("-e", action="append", default=[], metavar="EXPR", help="evaluate this, after any files")
    add("-i", action="store_true", help="then enter the REPL, even after an error")
    add("-k", "--keep-going", action="store_true", help="go on to the next form after an error")
    add("-q", "--quiet", action="store_true", help="do not print top-level values")
    add("--check", action="store_true", help="check the files as transcripts")
    add("--lint", action="store_true", help="look for likely mistakes in the files; run nothing")
    add(
        "--book", action="store_true", help="check the answers to the book in the files and folders"
    )
    add("--watch", action="store_true", help="with --book, check each answer as it is saved")
    add("--grade", metavar="TESTS", help="mark the submissions in some folders or zips")
    add("--upper", action="store_true", help="print symbols in capitals, as the book does")
    add("--seed", type=int, metavar="N", help="make random numbers and deals repeatable")
    add(
        "--max-depth",
        type=int,
        default=DEFAULT_DEPTH,
        metavar="N",
        help=f"let recursion go at least this deep (default {DEFAULT_DEPTH:,})",
    )
    add(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help="stop a form that computes for longer",
    )
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--csv", metavar="FILE", help="with --book or --grade, write the results as CSV")
    add = parser.add_argument_group("with --grade").add_argument
    for_grading = [
        add(
            "--layout",
            choices=["plain", "canvas", "moodle", "blackboard"],
            help="how the download's files are named",
        ),
        add(
            "--out-of", type=_points, metavar="N", help="scale the scores, so that N is full marks"
        ),
        add("--excel", metavar="FILE", help="write the scores as CSV that Excel opens"),
        add("--roster", metavar="FILE", help="make --csv a copy of this Canvas or Moodle export"),
        add("--column", metavar="TITLE", help="the column of the roster that gets the scores"),
        add("--feedback", metavar="FOLDER", help="write each learner's report there"),
        add("--gradescope", metavar="FILE", help="mark one submission, and write its results.json"),
        add("--hide-answers", action="store_true", help="leave expected answers out of those two"),
    ]
    options = parser.parse_intermixed_args()
    if not 1 <= options.max_depth <= MAX_DEPTH:
        parser.error(f"--max-depth must be from 1 to {MAX_DEPTH}")
    jobs = {"--check": options.check, "--lint": options.lint, "--book": options.book}
    jobs["--grade"] = options.grade is not None
    chosen = [flag for flag, is_chosen in jobs.items() if is_chosen]
    if chosen[1:]:
        parser.error(f"{' and '.join(chosen)} cannot be used together")
    if chosen and (not options.files or options.e or options.i):
        wanted = {"--check": "transcript files", "--grade": "submissions"}.get(chosen[0], "files")
        parser.error(f"{chosen[0]} takes one or more {wanted}, and no -e or -i")
    for option in for_grading:
        if getattr(options, option.dest) and options.grade is None:
            parser.error(f"{option.option_strings[0]} goes with --grade")
    if options.csv and not options.book and options.grade is None:
        parser.error("--csv goes with --book or --grade")
    if options.watch and (options.csv or not options.book):
        parser.error("--watch goes with --book, and with no --csv")
    if options.roster and not options.csv:
        parser.error("--roster needs --csv, for the copy that has the scores")
    if options.column and not options.roster:
        parser.error("--column goes with --roster")
    return options


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text)) > 0:
            return seconds
    raise argparse.ArgumentTypeError(f"expected a number of seconds over 0, but got {text!r}")


def _points(text: str) -> Fraction:
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", text) and Fraction(text):
        return Fraction(text)
    raise argparse.ArgumentTypeError(f"expected a number of points over 0, but got {text!r}")


def _prepare_process() -> None:
    gc.freeze()  # The modules loaded so far are not worth collecting, now or at exit.
    gc.set_threshold(*LAZY_COLLECTION)
    gc.enable()
    sys.stdin, sys.stdout = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # What goes to a file must read back, whatever the locale.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    limit_memory(MAX_MEMORY)


def _session(options: argparse.Namespace, stdout: TextIO, display: Display) -> Session:
    return Session(
        TOPICS,
        sys.stdin,
        stdout,
        seed=options.seed,
        max_depth=options.max_depth,
        upper=options.upper,
        display=display,
        time_limit=options.time_limit,
    )


def _run(options: argparse.Namespace) -> int:
    files = _programs(options.files)
    texts = [InputPort.of_text("<expr>", text) for text in options.e]
    session = _session(options, sys.stdout, Console(sys.stdout))
    if is_interactive() and os.environ.get("TERM") != "dumb":
        session.keyboard.lines.editor = partial(_edited_line, session.screen)
    try:
        _run_all(options, Runner(session, options.quiet), files, texts)
    finally:
        session.close_files()
    return FAILED if session.failed else 0


def _programs(paths: list[str]) -> list[InputPort]:
    return [program_at(path, Files()) for path in paths]


def _edited_line(screen: OutputPort) -> str:
    from .keyboard import edited_line

    return edited_line(screen)


def _run_all(
    options: argparse.Namespace, runner: Runner, files: list[InputPort], texts: list[InputPort]
) -> None:
    keep_going = options.keep_going
    try:
        with runner.session.starting_program([port.lines.name for port in files]):
            is_loaded = all(runner.run_file(port, keep_going) or keep_going for port in files)
        if is_loaded:
            all(runner.run(port, keep_going) or keep_going for port in texts)
    except KeyboardInterrupt:
        if not options.i:
            raise
        print("\nInterrupted.", file=sys.stderr)
    finally:
        runner.end_line()
    if options.i or not (options.files or options.e):
        if is_interactive():
            from .repl import repl  # prompt_toolkit takes longer to load than all the rest.

            repl(runner)
        else:
            runner.run(InputPort(runner.session.keyboard.lines), keep_going=True, at_prompt=True)
            runner.end_line()


def _check(options: argparse.Namespace) -> int:
    ports = [Files().program(path) for path in options.files]
    screen = OutputPort("the output", sys.stdout)
    passed = [check_file(port, partial(_session, options), screen) for port in ports]
    return 0 if all(passed) else FAILED


def _lint(options: argparse.Namespace) -> int:
    from ..teaching.linter.program import lint

    files = _programs(options.files)
    findings = lint(files, _session(options, io.StringIO(), Display()))
    for finding in findings[:_MOST_FINDINGS]:
        report(finding.error, finding.kind)
    if more := findings[_MOST_FINDINGS:]:
        print(f"... and {counted(len(more), 'more finding')}. Mend these first.", file=sys.stderr)
    return FAILED if findings else 0
