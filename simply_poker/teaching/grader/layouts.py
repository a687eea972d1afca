"""How course sites name the files in a download, and whose each file is."""

import re
from collections import Counter
from enum import StrEnum
from os.path import commonprefix
from typing import NamedTuple

from ...scheme.data.errors import UnreadableFile


class Layout(StrEnum):
    PLAIN = "plain"
    CANVAS = "canvas"
    MOODLE = "moodle"
    BLACKBOARD = "blackboard"


class Label(NamedTuple):
    """What a site has put into the name of a file or a folder."""

    name: str
    number: str = ""
    own_name: str = ""
    """This is the name that the learner gave the file."""
    version: str = ""
    """This is Canvas's number for the file, or the time of a Blackboard attempt."""
    late: str = ""


_UPLOAD = r"_(?P<version>\d{3,})_(?P<own_name>.+)"
_ENTRY = r"_(?P<own_name>(?:text|link)\.html)"
_PERSON = r"(?P<name>[^\sA-Z.-]*?)(?P<late>_LATE)?"
_NAMES = {
    Layout.CANVAS: [
        # LATE_anon_Ab3xZ_9003_hw1.scm
        rf"(?P<late>LATE_)?(?P<name>anon)_(?P<number>[A-Za-z0-9]+){_UPLOAD}",
        rf"(?P<late>LATE_)?(?P<name>anon)_(?P<number>[A-Za-z0-9]+){_ENTRY}",
        # learner_one101_question_555_9001_hw1.scm
        rf"(?P<name>[^\sA-Z.]*?)(?P<number>\d+)_question_\d+{_UPLOAD}",
        # learnerone_LATE_101_9002_hw1.scm, learnerone_101_text.html
        rf"{_PERSON}_(?P<number>\d\d+){_UPLOAD}",
        rf"{_PERSON}_(?P<number>\d){_UPLOAD}",
        rf"{_PERSON}_(?P<number>\d+){_ENTRY}",
    ],
    # Learner One_201_assignsubmission_file/, Learner One_201_assignsubmission_file_hw1.scm
    Layout.MOODLE: [
        r"(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<own_name>.*))?"
    ],
    # Homework 1_learnerone_attempt_2025-01-31-14-05-09_hw1.scm. "attempt" may be translated.
    Layout.BLACKBOARD: [
        r"[^_]*_(?P<name>.+)_[^\W\d_]+_(?P<version>\d{4}(?:-\d\d){5})(?:_(?P<own_name>.+)|\.txt)"
    ],
    Layout.PLAIN: [],
}
_CANVAS_REPEAT = re.compile(r"-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.|$)")


def label_of(name: str, layout: Layout) -> Label | None:
    for pattern in _NAMES[layout]:
        if found := re.fullmatch(pattern, name):
            return Label(**found.groupdict(""))
    return None


def labels_of(names: list[str], layout: Layout) -> dict[str, Label]:
    labels = {name: label for name in names if (label := label_of(name, layout))}
    people = [*{label.name for label in labels.values()}]
    if layout is not Layout.BLACKBOARD or len(people) < 2:
        return labels
    # An assignment's title may have underscores too, but it is the same for everyone.
    title = commonprefix(people).rfind("_") + 1  # noqa: RUF071 (These are no paths.)
    return {name: each._replace(name=each.name[title:]) for name, each in labels.items()}


def layout_of(names: list[str]) -> Layout:
    """Only Canvas's names are like any that a teacher might ask for."""
    sites = [each for each in (Layout.MOODLE, Layout.BLACKBOARD) if labels_of(names, each)]
    canvas = [*labels_of(names, Layout.CANVAS).values()]
    uses = Counter(label.version for label in canvas if label.version)
    # Canvas gives each file a number of its own.
    if 2 * len(canvas) > len(names) and max(uses.values(), default=1) == 1 and not sites:
        sites = [Layout.CANVAS]
        if canvas[1:] and len({each.name for each in canvas}) == 1 and canvas[0].name != "anon":
            sites.append(Layout.PLAIN)
    if sites[1:]:
        hint = f"Add --layout {sites[0]}, or --layout {sites[1]}."
        raise UnreadableFile(f"names such as {min(names)} fit two layouts", hint=hint)
    return sites[0] if sites else Layout.PLAIN


def before_renaming(name: str) -> str:
    """Canvas turns hw.scm into hw-1.scm, if its owner has ever handed in a file of that name."""
    return _CANVAS_REPEAT.sub("", name, count=1)
