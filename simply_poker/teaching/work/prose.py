"""Finds the Scheme in notes that are mostly prose, such as Markdown or a typed answer."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from itertools import groupby

_FENCE = re.compile(r"\s*(```|~~~)[^`]*")
_STARTS_CODE = re.compile(r"\s*\((define|load\b)|( {4}|\t)\s*\(", re.IGNORECASE)
_CONTINUES_CODE = re.compile(r"[\s();]|$")
_BEFORE_CODE = re.compile(r"^([^(;\n]*+)(?=\(define\b)", re.IGNORECASE | re.MULTILINE)
_BLOCKS = ("br", "p", "div", "pre", "li", "td", "th", "h2", "h3", "h4", "blockquote")


def is_prose(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown", ".html", ".htm"))


def code_in(name: str, text: str) -> Iterator[tuple[int, str]]:
    """Give each stretch of code, after the number of lines that come before it."""
    if not is_prose(name):
        yield 0, text
        return
    lines, start = text.split("\n"), 0
    for is_code, stretch in groupby(_are_code(lines)):
        end = start + len([*stretch])
        if is_code:
            yield start, "\n".join(lines[start:end])
        start = end


def _are_code(lines: list[str]) -> Iterator[bool]:
    is_fenced = is_code = False
    for line in lines:
        if _FENCE.fullmatch(line):
            is_fenced, is_code = not is_fenced, False
        else:
            is_code = is_fenced or bool((_CONTINUES_CODE if is_code else _STARTS_CODE).match(line))
        yield is_code


def text_of_page(page: str) -> str:
    """Give an answer that was typed into a course site. A definition starts a line of its own."""
    parser = _PageParser()
    with suppress(AssertionError):  # That is how the parser gives up.
        parser.feed(page)
        parser.close()
    text = "".join(parser.pieces).replace("\xa0", " ")
    return _BEFORE_CODE.sub(lambda prose: prose[0] + "\n" if prose[0].strip() else prose[0], text)


class _PageParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces, self._is_hidden = list[str](), False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in ("h1", "title", "script", "style")
        if tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self.pieces.append(data)
