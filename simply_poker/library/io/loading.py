"""Running other files."""

from pathlib import Path, PureWindowsPath

from ...scheme.data.errors import UnreadableFile
from ...scheme.data.ports import InputPort
from ...scheme.data.values import Value
from ...scheme.declarations import Declarations
from ...session.state import session
from ..extra.standard_names import keeping_the_dialect, use_the_books_names
from .files import NOTE, path_of

LOADING = Declarations()


def is_the_books_library(path: str) -> bool:
    """All that it defines is built in, and running it would only replace that."""
    name = PureWindowsPath(path).name  # This takes either kind of slash.
    return name in ("simply", "simply.scm", "simply_redef.scm")


_BOOK_PROGRAMS = ("ttt", "match", "spread", "database")
_BOOK_SITE = "https://people.eecs.berkeley.edu/~bh/ss-toc2.html"
_BUILT_IN = ("functions", "obj", "berkeley")
"""Files that a course hands out. If one is missing, what it defines is built in."""


@LOADING.procedure("load", f'{NOTE} (load "note.scm") ==> 42')
def load(file: Value) -> None:
    """Runs a file. It is looked for beside the file that loads it, then in the working folder."""
    state = session()
    if port := open_program(path_of(file), state.loads[-1] if state.loads else None):
        run_program(port)


def open_program(name: str, beside: Path | None) -> InputPort | None:
    """None if there is nothing to do, since all that it would define is built in."""
    if is_the_books_library(name):
        use_the_books_names()
        return None
    folders = [beside.parent, Path()] if beside else [Path()]
    paths = (str(folder / (name + ending)) for ending in ("", ".scm") for folder in folders)
    files = session().files
    if path := next((each for each in paths if files.exists(each, only_a_file=True)), None):
        return files.program(path)
    stem = PureWindowsPath(name).name.removesuffix(".scm")
    if stem in _BUILT_IN:
        return None
    try:
        return files.program(name)
    except UnreadableFile as error:
        if stem in _BOOK_PROGRAMS:
            error.hint = f"That is one of the book's own programs. Get it from {_BOOK_SITE}"
        raise


def run_program(port: InputPort) -> None:
    state, path = session(), port.lines.name
    # One file's imports are not another's. At the prompt, they are what the user wants to try.
    with keeping_the_dialect() if state.loads else state.starting_program([path]):
        run_forms(port)


def run_forms(port: InputPort) -> None:
    with session().loading(port.lines.name):
        session().evaluate_all(port)
