"""`--book`: finds a reader's answers in their files, and checks them all."""

import argparse
import gc
import sys

from ..scheme.data.errors import UnreadableFile
from ..scheme.data.ports import OutputPort
from ..session.error_text import printable
from ..teaching.book.contents import BOOK_RULES, checked_exercises
from ..teaching.book.telling import overview, verdicts_as_csv
from ..teaching.judge.results import Verdict
from ..teaching.own_work import judge_with_progress
from ..teaching.work.downloads import files_at
from ..teaching.work.files import Work
from ..teaching.work.unpacking import unpack
from ..topics import TOPICS
from .outputs import check_outputs, write_whole
from .terminal import Console
from .watching import watch


def check_book(options: argparse.Namespace) -> bool:
    """Give whether every answer that was tried is right."""
    rules = BOOK_RULES._replace(time_limit=options.time_limit or BOOK_RULES.time_limit)
    if options.watch:
        watch(options.files, rules)
        return True
    files = files_at(options.files)
    texts, programs, problems, others = unpack(files)
    if not programs:
        raise UnreadableFile(
            problems[0] if problems else f"there is no Scheme in {', '.join(options.files)}"
        )
    if options.csv:
        own = [each.path for each in files if each.path and each.name not in others]
        check_outputs([options.csv], own)
    work = Work(texts, programs)
    gc.freeze()  # It lasts to the end, and is large.
    results = judge_with_progress(work, checked_exercises(), rules, TOPICS, Console(sys.stderr))
    if options.csv:
        write_whole(options.csv, verdicts_as_csv(results))
    screen = OutputPort("the output", sys.stdout)
    for line in [*overview(results, work.errors), *map(printable, problems)]:
        screen.write_line(line)
    return all(result.verdict in (Verdict.RIGHT, Verdict.NOT_TRIED) for result in results)
