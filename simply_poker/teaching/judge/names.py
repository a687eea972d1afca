"""Recognizes the names that learners give to a procedure in place of the one that was asked for."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...scheme.text.misspellings import is_slip

ANYTHING = "..."
"""In a tests file, this stands for any letters in a name."""

_DECORATION = re.compile(
    r"(my|new|x|v|ver|version|re|rec|recursive|alt|better|improved|fixed|corrected|simple|hof)?\d*"
)


def fits(name: str, pattern: str) -> bool:
    if ANYTHING not in pattern:
        return name == pattern
    return bool(re.fullmatch(".*".join(map(re.escape, pattern.split(ANYTHING))), name))


def is_close(name: str, wanted: str) -> bool:
    """Whether it is surely the same name, as `my-member?` and `member2` are for `member?`."""
    return "".join(_words(name)) in ("".join(_words(wanted)), "my" + "".join(_words(wanted)))


def near_names(wanted: str, patterns: list[str], names: Iterable[str]) -> Iterator[str]:
    """Give the names that may have been meant for this one."""
    inside = f"-{'-'.join(_words(wanted))}-"
    for name in names:
        is_inside = inside in f"-{'-'.join(_words(name))}-"
        if (
            is_inside
            or is_close(name, wanted)
            or is_slip(name, wanted)
            or any(fits(name, pattern) for pattern in patterns)
        ):
            yield name


@lru_cache(maxsize=10_000)
def _words(name: str) -> list[str]:
    words = re.split("[-_\u2010-\u2015]", re.sub(r"[?!*]|(?<=\D)\d+(?=[?!]*$)", "", name))
    return [word for word in words if not _DECORATION.fullmatch(word)] or [name]
