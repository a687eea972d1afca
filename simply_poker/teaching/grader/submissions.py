"""Finds the submissions, and makes scratch copies of them."""

import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...library.io.loading import is_the_books_library
from ...scheme.data.errors import SchemeError, UnreadableFile
from ...scheme.data.limits import MAX_SUBMISSION_BYTES
from ...scheme.data.ports import reason_for

_ENDINGS = (".scm", ".ss", ".rkt", ".sch", ".scheme", ".sps")
_BYTES_FOR_A_FILE = 4096


class Submission(NamedTuple):
    name: str
    path: Path | None
    """None for an empty one, which shows what the tests give away."""


class Copy(NamedTuple):
    programs: list[str]
    """The files to load, in order."""
    notes: list[str]


def find_submissions(
    paths: list[str], teachers: list[Path], warn: Callable[[SchemeError], None]
) -> list[Submission]:
    """The teacher's own files may lie among them."""
    found: dict[Path, Submission] = {}
    others = {Path(os.path.realpath(path)) for path in teachers}
    for given in map(Path, paths):
        try:
            inside = _sorted(given) if given.is_dir() else None
            given.stat()
        except (OSError, ValueError) as error:
            raise UnreadableFile(f"cannot read {given}: {reason_for(error)}") from None
        for path in [given] if inside is None else inside:
            # A link that the teacher names is followed. One that is only found is not.
            real = path.resolve() if inside is None else given.resolve() / path.name
            if real in others or is_the_books_library(path.name):
                continue
            if inside is None or os.path.isdir(path) or _is_scheme(path):
                found.setdefault(real, Submission(str(path), real))
            else:
                warn(SchemeError(f"{path} is not marked, since its name does not end in .scm"))
    if not found:
        raise UnreadableFile(f"there is no submission in {', '.join(paths)}")
    uses = Counter(Path(each.name).name for each in found.values())
    return [
        each._replace(name=short) if uses[short := Path(each.name).name] == 1 else each
        for each in found.values()
    ]


def copy_into(scratch: Path, submission: Submission, tests: Path) -> Copy:
    top, notes, names, size = submission.path, list[str](), list[Path](), 0
    if top is None:
        return Copy([], [])
    is_folder = top.is_dir() and not top.is_symlink()
    for path in _files(top, notes) if is_folder else [top]:
        name = path.relative_to(top if is_folder else top.parent)
        try:
            if path.is_symlink():
                if not (is_folder and top in Path(os.path.realpath(path)).parents):
                    notes.append(f"{name} is a link to something else, so it was left out")
                    continue
            elif not path.is_file():
                continue
            if path.samefile(tests):
                continue
            if size + (more := path.stat().st_size + _BYTES_FOR_A_FILE) > MAX_SUBMISSION_BYTES:
                if _is_scheme(path):
                    limit = f"a submission may have {MAX_SUBMISSION_BYTES:,} bytes"
                    notes.append(f"{name} was left out, since {limit}")
                continue
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, scratch / name)
            names.append(name)
            size += more
        except OSError as error:
            notes.append(f"cannot read {name}: {reason_for(error)}")
    programs = [name for name in names if _is_scheme(name) or not is_folder]
    programs = [name for name in programs if not is_the_books_library(name.name)]
    # An archive that has been unpacked often has its files one folder down.
    depth = min((len(name.parts) for name in programs), default=0)
    if not programs and not notes:
        notes.append("there is no file whose name ends in .scm")
    return Copy([str(name) for name in programs if len(name.parts) == depth], notes)


def _files(folder: Path, notes: list[str]) -> Iterator[Path]:
    """Scheme files come first, so that others cannot crowd them out."""
    folders = [folder]
    for each in folders:
        try:
            inside = sorted(_sorted(each), key=lambda path: not _is_scheme(path))
        except OSError as error:
            notes.append(f"cannot read {each.name}: {reason_for(error)}")
            continue
        for path in inside:
            if os.path.isdir(path) and not os.path.islink(path):
                folders.append(path)
            else:
                yield path


def _sorted(folder: Path) -> list[Path]:
    """Without what editors and archivers leave behind."""
    paths = (p for p in folder.iterdir() if not p.name.startswith((".", "#", "__MACOSX")))
    return sorted((p for p in paths if not p.name.endswith(("~", ".bak"))), key=_by_name)


def _by_name(path: Path) -> tuple[str, str]:
    return path.name.casefold(), path.name


def _is_scheme(path: Path) -> bool:
    return path.suffix.lower() in _ENDINGS
