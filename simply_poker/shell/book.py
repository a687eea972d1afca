"""`--book`: finds a reader's answers in their files, and checks them all."""

import argparse
import sys

from ..scheme.data.errors import UnreadableFile
from ..scheme.data.ports import OutputPort
from ..teaching.book.contents import SETTINGS, whole_book
from ..teaching.book.progress import judge_reader
from ..teaching.book.telling import overview
from ..teaching.downloads import files_at
from ..teaching.judge.judge import Judge
from ..teaching.judge.work import Work
from ..teaching.unpacking import unpack
from ..topics import TOPICS
from .terminal import Console


def check_book(options: argparse.Namespace) -> bool:
    """Give whether no answer was wrong."""
    texts, programs, problems = unpack(files_at(options.files))
    if not programs:
        raise UnreadableFile(
            problems[0] if problems else f"there is no Scheme in {', '.join(options.files)}"
        )
    settings = SETTINGS._replace(time_limit=options.time_limit or SETTINGS.time_limit)
    with Console(sys.stderr).progress() as progress:
        judge = Judge(TOPICS, settings, Work(texts, programs))
        marks = judge_reader(judge, whole_book(TOPICS), progress)
    screen = OutputPort("the output", sys.stdout)
    for line in overview(marks._replace(notes=[*problems, *marks.notes]), TOPICS):
        screen.write_line(line)
    return all(result.is_right or not result.is_attempt for result in marks.results)
