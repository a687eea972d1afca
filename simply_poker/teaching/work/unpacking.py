"""Reads one learner's files into texts, and tells which of them are programs."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple

from ...scheme.data.decoding import decoded
from ...scheme.data.errors import UnreadableFile
from ...scheme.data.limits import MAX_SUBMISSION_BYTES, MAX_SUBMISSION_CODE
from ...scheme.data.ports import reason_for
from .downloads import Download, files_in_zip, in_order

_ENDINGS = (".scm", ".ss", ".rkt", ".sch", ".scheme", ".sps")
_PAGES = (".html", ".htm")
_DOCUMENTS = re.compile(
    r".*\.(docx?|odt|pages|pdf|rtf|png|jpe?g|heic|7z|rar|tar|t?gz|zip|scm\..*)", re.IGNORECASE
)
"""A learner may hand in one of these, though there may be no Scheme in it that we can read."""
_DEFINITION = re.compile(r"^\s*\(define\b", re.IGNORECASE | re.MULTILINE)
_BYTES_FOR_A_FILE = 4096
_DEEPEST_ZIP = 3


class Unpacked(NamedTuple):
    texts: dict[str, str]
    programs: list[str]
    problems: list[str]
    """Each of these tells of a file that had to be left out."""


def is_document(name: str) -> bool:
    return bool(_DOCUMENTS.fullmatch(name))


def may_be_work(file: Download) -> bool:
    """Whether a file that lies loose in a class's folder is somebody's submission."""
    if _has_scheme_ending(file.name) or (file.size and is_document(file.name)):
        return True
    return bool(unpack([file]).programs)


def unpack(files: list[Download], first_name: Callable[[str], str] = str) -> Unpacked:
    """`first_name` gives the name that a file had before a course site changed it."""
    unpacked, size, code = Unpacked({}, [], []), 0, 0
    texts, programs, problems = unpacked
    # Scheme files come first, so that others cannot crowd them out.
    for file in sorted(
        in_order([*_opened(files, 0)]), key=lambda f: not _has_scheme_ending(f.name)
    ):
        name = file.name if file.name not in texts else f"{file.name} ({len(texts)})"
        try:
            if file.problem:
                problems.append(file.problem)
            elif size + file.size + _BYTES_FOR_A_FILE > MAX_SUBMISSION_BYTES:
                raise ValueError(f"a submission may have {MAX_SUBMISSION_BYTES:,} bytes")
            elif file.parts[-1]:
                size += file.size + _BYTES_FOR_A_FILE
                texts[name] = text = _text_of(file)
                if _is_program(file.name, text):
                    if code + len(text) > MAX_SUBMISSION_CODE:
                        raise ValueError(
                            f"a submission may have {MAX_SUBMISSION_CODE:,} letters of Scheme"
                        )
                    code += len(text)
                    programs.append(name)
        except (OSError, ValueError) as error:
            reason = error if isinstance(error, ValueError) else reason_for(error)
            problems.append(f"{name} was left out: {reason}")
    for name in [*texts]:
        texts.setdefault(name.removesuffix(".txt") if name in programs else name, texts[name])
        texts.setdefault(first_name(name), texts[name])
    return unpacked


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


def _text_of(file: Download) -> str:
    text = decoded(file.read())
    return _PageText(text).text if file.name.lower().endswith(_PAGES) else text


def _is_program(name: str, text: str) -> bool:
    return _has_scheme_ending(name) or bool("\0" not in text and _DEFINITION.search(text))


def _has_scheme_ending(name: str) -> bool:
    return name.lower().removesuffix(".txt").endswith(_ENDINGS)


class _PageText(HTMLParser):
    """The text of an answer that was typed into a course site."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self._pieces, self._is_hidden = list[str](), False
        with suppress(AssertionError):  # That is how the parser gives up.
            self.feed(page)
            self.close()
        self.text = "".join(self._pieces).replace("\xa0", " ")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in ("h1", "title", "script", "style")
        if tag in ("br", "p", "div", "pre", "li"):
            self._pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self._pieces.append(data)
