"""Recognizes the names that learners give to a procedure in place of the one that was asked for."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...scheme.text.misspellings import is_slip
from .spec import Subject

ANYTHING = "..."
"""In a tests file, this stands for any letters in a name."""

_DECORATION = re.compile(
    r"(my|new|x|v|ver|version|re|rec|recursive|alt|better|improved|fixed|corrected|simple|hof)?\d*"
)


@lru_cache(maxsize=2000)
def pattern_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(".*".join(map(re.escape, p.split(ANYTHING))) for p in patterns))


@lru_cache(maxsize=20_000)
def stem_of(name: str) -> str:
    """Names with one stem are surely the same, as `my-member?`, `member2` and `member?` are."""
    words = re.split("[-_\u2010-\u2015]", re.sub(r"[?!*]|(?<=[^\d.])\d+(?=[?!]*$)", "", name))
    return "".join(word for word in words if not _DECORATION.fullmatch(word)) or name


def resembling(subject: Subject, names: Iterable[str]) -> set[str]:
    """Pick the names that may have been meant for this one."""
    wanted, stem = subject.name.rstrip("?!"), stem_of(subject.name)
    inside = (
        f"...-{wanted}",
        f"...-{wanted}?",
        f"...-{wanted}-...",
        f"{wanted}-...",
        f"my{wanted}...",
    )
    fits = pattern_of(*inside, *subject.other_names).fullmatch
    return {n for n in names if stem_of(n) == stem or fits(n) or is_slip(n, subject.name)}
