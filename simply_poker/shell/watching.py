"""`--book --watch`. It looks at the files now and then, since not every system tells of a save."""

import gc
import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from ..scheme.data.errors import UnreadableFile
from ..scheme.data.ports import OutputPort
from ..session.error_text import printable
from ..teaching.book.following import Follower
from ..teaching.judge.spec import Rules
from ..teaching.work.downloads import Download, files_at
from ..teaching.work.unpacking import before_backup, unpack
from ..topics import TOPICS
from .terminal import Console

_PAUSE = 0.1


def watch(paths: list[str], rules: Rules) -> None:
    screen = OutputPort("the output", sys.stdout)
    follower = Follower(TOPICS, Console(sys.stderr), rules)

    def show(heading: str, lines: Iterable[str], problems: list[str]) -> None:
        for part in [heading], map(printable, problems), lines:
            for line in part:
                screen.write_line(line)
                screen.flush()

    files_at(paths)  # A path that is wrong from the start is an error.
    with suppress(KeyboardInterrupt):
        files = _files(paths)
        texts, programs, problems, _ = unpack(files)
        times = {file.name: file.changed for file in files}
        programs.sort(key=lambda name: times.get(name, 0), reverse=True)
        heading = printable(f"Save a file in {' or '.join(paths)} to check it. Ctrl-C ends.")
        show(heading, follower.start(texts, programs), problems)
        gc.freeze()  # Most of this lasts to the end.
        while True:
            files, before = _after_a_save(paths, files), texts
            texts, programs, problems, _ = unpack(files)
            if texts != before:
                show(f"\n---- {time.strftime('%X')}", follower.follow(texts, programs), problems)
    screen.write_line("")


def _after_a_save(paths: list[str], old: list[Download]) -> list[Download]:
    """An editor may empty or remove a file before it writes it, so two looks must agree."""
    last = old
    while True:
        time.sleep(_PAUSE)
        files = _files(paths)
        if _state(files) == _state(last) != _state(old):
            return files
        last = files


def _files(paths: list[str]) -> list[Download]:
    with suppress(UnreadableFile):
        return [file for file in files_at(paths) if before_backup(file.name) == file.name]
    return []


def _state(files: list[Download]) -> set[tuple[str, int, int]]:
    return {(file.name, file.size, file.changed) for file in files}
