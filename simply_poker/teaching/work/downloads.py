"""Lists the files in folders and zips. Nothing is ever unpacked onto the disk."""

import io
import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple, cast

from ...scheme.data.decoding import text_in
from ...scheme.data.limits import MAX_SUBMISSION_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES
from ...scheme.data.ports import reason_for, trying_to


class Download(NamedTuple):
    """One file."""

    parts: tuple[str, ...]
    size: int
    open: Callable[[], io.BufferedReader]
    path: Path | None = None
    """This is where it is on the disk, if it is not in a zip."""
    problem: str | None = None
    changed: int = 0

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def is_zip(self) -> bool:
        return self.parts[-1].lower().endswith(".zip") and not self.problem

    def text(self, most: int = -1) -> str:
        with _reading(self) as file, text_in(file) as text:
            return text.read(most)

    def under(self, *folders: str) -> "Download":
        return self._replace(parts=(*folders, *self.parts))

    def inner(self) -> "Download":
        """Leave off the outermost folder."""
        return self._replace(parts=self.parts[1:])


def files_at(paths: list[str]) -> list[Download]:
    """Take all that is in these files and folders as one learner's work."""
    files = []
    for path in (existing(name).resolve() for name in paths):
        if not path.is_dir():
            files.append(file_on_disk(path, path.name))
        elif len(paths) == 1:
            files += files_in_folder(path, False)
        else:
            files += [each.under(path.name) for each in files_in_folder(path, False)]
    return files


def existing(name: str) -> Path:
    path = Path(name)
    with trying_to("read", name):
        os.listdir(path) if path.is_dir() else path.stat()
    return path


def without(teachers: list[Path], files: list[Download]) -> list[Download]:
    theirs = {Path(os.path.realpath(path)) for path in teachers}
    return [f for f in files if not (f.path and theirs & {f.path, *f.path.parents})]


def file_on_disk(path: Path, *parts: str) -> Download:
    try:
        status = path.stat()
        return Download(
            parts, status.st_size, lambda: path.open("rb"), path, None, status.st_mtime_ns
        )
    except OSError as error:
        return _refused(parts, f"cannot read {parts[-1]}: {reason_for(error)}")


def file_of_text(name: str, text: str) -> Download:
    data = text.encode(errors="replace")
    return Download((name,), len(data), partial(_in_memory, data))


def files_in_folder(top: Path, is_a_class: bool) -> Iterator[Download]:
    """A link is followed only to a file of the same submission."""
    folders = [top]
    for folder in folders:
        here = folder.relative_to(top).parts
        try:
            inside = [path for path in folder.iterdir() if not _is_litter(path.name)]
        except OSError as error:
            yield _refused((*here, ""), f"cannot read {folder.name}: {reason_for(error)}")
            continue
        if is_a_class and len(here) == 1 and not inside:
            yield _empty_folder(here)
        for path in inside:
            parts = (*here, path.name)
            own_folder = top / parts[0] if is_a_class else top
            if path.is_symlink() and own_folder not in Path(os.path.realpath(path)).parents:
                yield _link(parts)
            elif os.path.isdir(path) and not path.is_symlink():
                folders.append(path)
            elif os.path.isfile(path):
                yield file_on_disk(path, *parts)


def files_in_zip(download: Download) -> list[Download]:
    with trying_to("read", download.parts[-1], NotImplementedError, zipfile.BadZipFile):
        if not download.path and download.size > MAX_SUBMISSION_BYTES:
            raise ValueError(f"a zip inside a zip may have {MAX_SUBMISSION_BYTES:,} bytes")
        with _reading(download) as file:
            archive = zipfile.ZipFile(download.path or io.BytesIO(file.read()))
        members = archive.infolist()
        if len(members) > MAX_ZIP_FILES:
            raise ValueError(f"a zip may hold {MAX_ZIP_FILES:,} files")
        if sum(member.file_size for member in members) > MAX_ZIP_BYTES:
            raise ValueError(f"a zip may hold {MAX_ZIP_BYTES:,} bytes")
    downloads, folders = [], set[tuple[str, ...]]()
    for member in members:
        # Only names are made of these parts, so `..` could lead nowhere. It is dropped anyway.
        parts = tuple(p for p in member.filename.replace("\\", "/").split("/") if p.strip("."))
        kept = tuple(takewhile(lambda part: not _is_litter(part), parts))
        if member.is_dir() or kept != parts:
            folders.add(kept)
        elif parts and stat.S_ISLNK(member.external_attr >> 16):
            downloads.append(_link(parts))
        elif parts:
            downloads.append(Download(parts, member.file_size, partial(_unzip, archive, member)))
    filled = {each.parts[:size] for each in downloads for size in range(len(each.parts))}
    return downloads + [_empty_folder(parts) for parts in folders - filled if parts]


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> io.BufferedReader:
    return cast(io.BufferedReader, archive.open(member))


def _in_memory(data: bytes = b"") -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(data))


@contextmanager
def _reading(download: Download) -> Iterator[io.BufferedReader]:
    try:
        with download.open() as file:
            yield file
    except Exception as error:  # Each method of compression has errors of its own.
        raise OSError(reason_for(error) or "it is damaged") from None


def _link(parts: tuple[str, ...]) -> Download:
    return _refused(parts, f"{parts[-1]} is a link to something else, so it was left out")


def _empty_folder(parts: tuple[str, ...]) -> Download:
    """This stands for a folder with nothing in it, which may still be a learner's."""
    return Download((*parts, ""), 0, _in_memory)


def in_order(downloads: list[Download]) -> list[Download]:
    return sorted(downloads, key=lambda each: [(part.casefold(), part) for part in each.parts])


def _refused(parts: tuple[str, ...], problem: str) -> Download:
    return Download(parts, 0, _in_memory, None, problem)


def _is_litter(name: str) -> bool:
    """Whether a system or a tool has left it behind, as with .DS_Store and .git."""
    is_hidden = name.startswith(".") and not name.endswith((".scm", ".rkt"))
    return is_hidden or name.startswith(("._", ".#", "__MACOSX"))
