"""Reads one learner's files into texts, and tells which of them are programs."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...scheme.data.errors import UnreadableFile
from ...scheme.data.limits import MAX_SUBMISSION_BYTES, MAX_SUBMISSION_CODE
from ...scheme.data.ports import reason_for
from .downloads import Download, files_in_zip, in_order
from .prose import text_of_page

_ENDINGS = (".scm", ".ss", ".rkt", ".sch", ".scheme", ".sps")
_PAGES = (".html", ".htm")
_DOCUMENTS = re.compile(
    r".*\.(docx?|odt|pages|pdf|rtf|png|jpe?g|heic|7z|rar|tar|t?gz|zip|scm\..*)", re.IGNORECASE
)
"""A learner may hand in one of these, though there may be no Scheme in it that we can read."""
_DEFINITION = re.compile(r"^[ \t]*\(define\b", re.IGNORECASE | re.MULTILINE)
_BYTES_FOR_A_FILE = 4096
_LARGE = 1_000_000
"""A larger file is read only if it is Scheme or a page by its name, or a program names it."""
_DEEPEST_ZIP = 3


class Unpacked(NamedTuple):
    texts: dict[str, str]
    programs: list[str]
    problems: list[str]
    """Each of these tells of a file that had to be left out."""
    others: list[str]
    """These files have no Scheme in them."""


def is_document(name: str) -> bool:
    return bool(_DOCUMENTS.fullmatch(name))


def is_page(name: str) -> bool:
    return name.lower().endswith(_PAGES)


def before_backup(name: str) -> str:
    """Give the name of the file that an editor has made this copy of, or else its own."""
    return re.sub(r"(~|\.bak)$|(?<![^/])#(?=[^/]*#$)|#$", "", name, flags=re.IGNORECASE)


def may_be_work(file: Download) -> bool:
    """Whether a file that lies loose in a class's folder is somebody's submission."""
    if _has_scheme_ending(file.name) or (file.size and is_document(file.name)):
        return True
    return bool(unpack([file]).programs)


def unpack(files: list[Download], first_name: Callable[[str], str] = str) -> Unpacked:
    """`first_name` gives the name that a file had before a course site changed it."""
    unpacked, size, code = Unpacked({}, [], [], []), 0, 0
    texts, programs, problems, others = unpacked
    # Programs come first, so that nothing can crowd them out, and an editor's backups last.
    for file in sorted(in_order([*_opened(files, 0)]), key=_urgency):
        name = file.name if file.name not in texts else f"{file.name} ({len(texts)})"
        if file.problem:
            problems.append(file.problem)
        if file.problem or not file.parts[-1] or (programs and before_backup(name) != name):
            continue
        try:
            if not _is_wanted(file, unpacked):
                others.append(name)
                continue
            if size + file.size + _BYTES_FOR_A_FILE > MAX_SUBMISSION_BYTES:
                raise ValueError(f"a submission may have {MAX_SUBMISSION_BYTES:,} bytes of text")
            size += file.size + _BYTES_FOR_A_FILE
            texts[name] = text = text_of_page(file.text()) if is_page(file.name) else file.text()
            if not (_has_scheme_ending(file.name) or _DEFINITION.search(text)):
                others.append(name)
            elif code + len(text) > MAX_SUBMISSION_CODE:
                raise ValueError(f"a submission may have {MAX_SUBMISSION_CODE:,} letters of Scheme")
            else:
                code += len(text)
                programs.append(name)
        except (OSError, ValueError) as error:
            reason = error if isinstance(error, ValueError) else reason_for(error)
            problems.append(f"{name} was left out: {reason}")
    for name in [*texts]:
        texts.setdefault(name.removesuffix(".txt") if name in programs else name, texts[name])
        texts.setdefault(first_name(name), texts[name])
    return unpacked


def _urgency(file: Download) -> tuple[bool, bool, bool]:
    return (
        before_backup(file.name) != file.name,
        not _has_scheme_ending(file.name),
        file.size > _LARGE,
    )


def _is_wanted(file: Download, so_far: Unpacked) -> bool:
    if _has_scheme_ending(file.name):
        return True
    code = (so_far.texts[program] for program in so_far.programs)
    if file.size > _LARGE and not (is_page(file.name) or any(file.parts[-1] in t for t in code)):
        return False
    return "\0" not in file.text(_BYTES_FOR_A_FILE)


def _opened(files: list[Download], depth: int) -> Iterator[Download]:
    """A zip's files are put where the zip itself lies."""
    for file in files:
        if not file.is_zip or depth >= _DEEPEST_ZIP:
            yield file
            continue
        try:
            inside = [each.under(*file.parts[:-1]) for each in files_in_zip(file)]
            yield from _opened(inside, depth + 1)
        except UnreadableFile as error:
            yield file._replace(problem=error.message)


def _has_scheme_ending(name: str) -> bool:
    return before_backup(name).lower().removesuffix(".txt").endswith(_ENDINGS)
