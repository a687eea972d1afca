"""Reads all that can be read of a program that has syntax errors."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from ..data.errors import SchemeError, UnreadableFile
from ..data.ports import InputPort
from .reader import Unfinished, read
from .spelling import NAME
from .syntax import Syntax

DEFINITION = re.compile(rf"[(\[]\s*define\S*\s+[(\[\s]*({NAME})", re.IGNORECASE)
"""This finds the name in a definition, even in text that cannot be read."""


def salvage(name: str, text: str, before: int = 0) -> Iterator[Syntax | SchemeError]:
    """One list that is never closed would hide all the rest. So from there on, each line that
    starts with a parenthesis at the margin is taken to start a form."""
    try:
        lines = [*iter(InputPort.of_text(name, text, before).lines.read, "")]
    except SchemeError as error:
        return iter([error])
    margin = next((line[: line.index("(")] for line in lines if line.lstrip()[:1] == "("), "")
    starts = [n for n, line in enumerate(lines) if line.startswith((margin + "(", "("))]
    return _forms(name, lines, before, starts, folds_case=True)


def _forms(
    name: str, lines: list[str], before: int, starts: list[int], folds_case: bool
) -> Iterator[Syntax | SchemeError]:
    port = InputPort.of_text(name, "".join(lines), before)
    port.folds_case = folds_case
    while True:
        later = bisect_left(starts, port.number - before)
        try:
            if (form := read(port)) is None:
                return
            yield form
        except SchemeError as error:
            reached = port.number - before if port.unclosed else 0
            if starts and isinstance(error, Unfinished) and error.lists:
                first, column = error.lists[0].line - before - 1, error.lists[0].column - 1
                lines = [*lines]
                lines[first] = " " * column + lines[first][column:]  # That much has been read.
                starts, later, reached = [first, *(n for n in starts if n > first)], 0, len(lines)
            if later + 1 < len(starts) and starts[later + 1] < reached:
                break  # Read alone, the broken form gets an error that is surely its own.
            yield error
            if isinstance(error, UnreadableFile | Unfinished):
                return
    for start, end in pairwise([*starts[later:], len(lines)]):
        yield from _forms(name, lines[start:end], before + start, [], port.folds_case)
