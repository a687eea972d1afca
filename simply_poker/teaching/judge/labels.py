"""Reads what a file's name, or a comment, says of the exercise that some code is for."""

import re
from pathlib import PureWindowsPath
from typing import NamedTuple

_NUMBER = r"0?(\d\d?)(?:[._]|--?)0?(\d\d?)"
_IN_A_NAME = re.compile(rf"(?<![\d.])(?<!\d[_-]){_NUMBER}(?!\d)((?:[._-]+\d\d?)*)")
_STARTING_A_LINE = re.compile(rf"(?m)^[^\w\n(']*+(?:[^\W\d]+[^\w\n]*+)?{_NUMBER}(?![\d%]|[.-]\d)")
"""One word may come first, as in `;; Exercise 14.3`."""
_NOT_THE_BOOKS = re.compile(r"(?<![a-z])(lab|hw|homework|week|assignment|ps|pset|v)[ ._-]?[\d._-]+")
"""The numbers in lab2-1.scm are a teacher's."""
_CHAPTER = re.compile(
    r"(?<![a-z])ch[a-z]*[ ._/-]*0?(\d\d?)(?!\d)|(?:^|/)0?(\d\d?)(?=[ ._-]*[a-z/])"
)


class Label(NamedTuple):
    chapter: int | None = None
    number: int | None = None

    @property
    def exercise(self) -> str | None:
        return f"{self.chapter}.{self.number}" if self.number else None


def label_of_file(path: str) -> Label:
    """A name with several exercises in it, such as `8.4-8.14.scm`, gives only their chapter."""
    file = PureWindowsPath(_NOT_THE_BOOKS.sub("", path.lower()))
    if found := _IN_A_NAME.search(file.name):
        return Label(int(found[1]), None if found[3] else int(found[2]))
    chapters = [
        "".join(each) for each in _CHAPTER.findall(file.as_posix().removesuffix(".scm") + "/")
    ]
    return Label(int(chapters[-1]) if chapters else None)


def labels_in(comments: str) -> list[Label]:
    return [Label(int(chapter), int(n)) for chapter, n in _STARTING_A_LINE.findall(comments)]
