"""Running other files."""

import os
import re
from contextlib import nullcontext
from pathlib import Path, PurePath, PureWindowsPath

from ...scheme.data.errors import UnreadableFile
from ...scheme.data.ports import InputPort
from ...scheme.data.values import Value
from ...scheme.declarations import Declarations
from ...scheme.explain.hints import BOOK_SITE
from ...session.files import Files
from ...session.state import session
from .files import NOTE, path_of

LOADING = Declarations()

_LIBRARY_START = re.compile(r"^\(define[\s(]+whoops\b", re.MULTILINE)
_LIBRARY_END = re.compile(r"^\(define[\s(]+strings-are-numbers\b.*?(?=^\(define|\Z)", re.M | re.S)
_BOOK_PROGRAMS = ("ttt", "match", "spread", "database")
_BUILT_IN = ("functions", "obj", "berkeley")
"""Files that a course hands out. If one is missing, what it defines is built in."""


@LOADING.procedure("load", f'{NOTE} (load "note.scm") ==> 42')
def load(file: Value) -> None:
    """Runs a file. It is looked for beside the file that loads it, then in the working folder."""
    state = session()
    if port := open_program(path_of(file), state.loads[-1] if state.loads else None):
        run_program(port)


def is_the_books_library(path: str) -> bool:
    name = PureWindowsPath(path).name  # This takes either kind of slash.
    return name in ("simply", "simply.scm", "simply_redef.scm")


def beyond_the_library(text: str) -> str:
    """Blank out a copy of the book's library, which would only replace what is built in."""
    end = _LIBRARY_START.search(text) and _LIBRARY_END.search(text)
    return "\n" * text.count("\n", 0, end.end()) + text[end.end() :] if end else text


def program_at(path: str, files: Files) -> InputPort:
    if not is_the_books_library(path):
        return files.program(path)
    text = files.text(path) if files.exists(path, only_a_file=True) else ""
    return InputPort.of_text(path, beyond_the_library(text))


def paths_for(name: str, beside: PurePath | None) -> list[PurePath]:
    """Give the places where `load` looks for a file, in order."""
    folders = [beside.parent, PurePath()] if beside else [PurePath()]
    return [folder / (name + ending) for ending in ("", ".scm") for folder in folders]


def open_program(name: str, beside: Path | None) -> InputPort | None:
    """None if there is nothing to do, since all that it would define is built in."""
    paths, files = map(str, paths_for(name, beside)), session().files
    path = next((each for each in paths if files.exists(each, only_a_file=True)), None)
    if is_the_books_library(name):
        session().environment.dialect.is_standard = False
        port = program_at(path or name, files)
        return port if port.text.strip() else None
    if path:
        return files.program(path)
    stem = PureWindowsPath(name).name.removesuffix(".scm")
    if stem in _BUILT_IN:
        return None
    try:
        return files.program(name)
    except UnreadableFile as error:
        if stem in _BOOK_PROGRAMS:
            error.hint = f"That is one of the book's own programs. Get it from {BOOK_SITE}"
        raise


def run_program(port: InputPort) -> None:
    state, path = session(), port.lines.name
    # A transcript is among the loads too, but it stands for the prompt.
    is_nested = any(os.path.normpath(outer) in state.loaded for outer in state.loads)
    with nullcontext() if is_nested else state.starting_program([path]):
        run_forms(port)


def run_forms(port: InputPort) -> None:
    with session().running_file(port):
        session().evaluate_all(port)
