"""Finds the Scheme in notes that are mostly prose, such as Markdown or a typed answer."""

import re
from collections.abc import Iterator
from itertools import groupby

_FENCE = re.compile(r"\s*(```|~~~)[^`]*")
_STARTS_CODE = re.compile(r"\s*\((define|load\b)|( {4}|\t)\s*\(", re.IGNORECASE)
_CONTINUES_CODE = re.compile(r"[\s();]|$")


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
