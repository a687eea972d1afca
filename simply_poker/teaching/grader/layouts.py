"""How course sites name the files in a download, and whose each file is."""

import re
import unicodedata
from collections import Counter
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple


class CourseSite(Enum):
    CANVAS = auto()
    MOODLE = auto()
    BLACKBOARD = auto()


class Learner(NamedTuple):
    name: str
    number: str = ""
    site: CourseSite | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.number})" if self.number else self.name


class Label(NamedTuple):
    """What a site has put into the name of a file or a folder."""

    learner: Learner
    own_name: str
    """This is the name that the learner gave the file. It is empty for a folder."""
    version: str = ""
    """This is Canvas's number for the file, or the time of a Blackboard attempt."""


# learnerone_LATE_101_9002_hw1.scm, anon_Ab3xZ_9003_hw1.scm, learnerone_101_text.html
_CANVAS_FILE = r"_(?:(?P<version>\d{3,})_(?P<own>.+)|(?P<page>text\.html|link\.html))"
_CANVAS = [
    re.compile(rf"(?:LATE_)?(?P<name>anon)_(?P<number>[A-Za-z0-9]+){_CANVAS_FILE}"),
    re.compile(rf"(?P<name>\w+?)(?:_LATE)?_(?P<number>\d\d+){_CANVAS_FILE}"),
    re.compile(rf"(?P<name>\w+?)(?:_LATE)?_(?P<number>\d){_CANVAS_FILE}"),
]
_NOT_A_PERSON = re.compile(
    r"(hw|homework|ex|exercises?|lab|p?set|ps|assignment|week|project|proj|ch|chapter|task|quiz)[\d_]*"
)
"""A teacher may well ask for names such as hw_1_20451_ann.scm."""
_CANVAS_REPEAT = re.compile(r"-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.|$)")
# Learner One_201_assignsubmission_file/, Learner One_201_assignsubmission_file_hw1.scm
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<own>.*))?")
# Homework 1_learnerone_attempt_2025-01-31-14-05-09_hw1.scm
_BLACKBOARD = re.compile(
    r"[^_]*_(?P<name>.+)_attempt_(?P<version>\d{4}(?:-\d\d){5})(?:_(?P<own>.+)|\.txt)"
)
PROGRESS = "simply-poker-progress.json"
"""A zip with this at its top was saved from the web page, so it is one learner's work."""
RECEIPT = "the receipt"


def labels_of(names: list[str]) -> dict[str, Label]:
    """Give a label for each name that a site has made."""
    labels = {name: label for name in names if (label := _label_of(name))}
    # An assignment's title may have underscores too, but it is the same for everyone.
    people = {
        each.learner.name for each in labels.values() if each.learner.site is CourseSite.BLACKBOARD
    }
    words = zip(*(name.split("_")[:-1] for name in people), strict=False)
    title = "_".join(
        each[0] for each in takewhile(lambda each: len({*each}) == 1 < len(each), words)
    )
    for name, label in labels.items() if title else ():
        learner = label.learner._replace(name=label.learner.name.removeprefix(title + "_"))
        labels[name] = label._replace(learner=learner)
    # Canvas gives each file a number of its own, so hw_2027_0131_ann.scm and
    # hw_2027_0131_bob.scm are not one learner's.
    uses = Counter(
        each.version for each in labels.values() if each.learner.site is CourseSite.CANVAS
    )
    return {
        name: each for name, each in labels.items() if not each.version or uses[each.version] < 2
    }


def _label_of(name: str) -> Label | None:
    if found := _MOODLE.fullmatch(name):
        return Label(
            Learner(found["name"], found["number"] or "", CourseSite.MOODLE), found["own"] or ""
        )
    if found := _BLACKBOARD.fullmatch(name):
        learner = Learner(found["name"], site=CourseSite.BLACKBOARD)
        return Label(learner, found["own"] or RECEIPT, found["version"])
    composed = unicodedata.normalize("NFC", name)  # A Mac may have split an accent from its letter.
    for found in filter(None, (pattern.fullmatch(composed) for pattern in _CANVAS)):
        if found["name"] == found["name"].lower() and not _NOT_A_PERSON.fullmatch(found["name"]):
            learner = Learner(found["name"], found["number"], CourseSite.CANVAS)
            return Label(learner, found["own"] or found["page"], found["version"] or "")
    return None


def before_renaming(name: str) -> str:
    """Canvas turns hw.scm into hw-1.scm, if its owner has ever handed in a file of that name."""
    return _CANVAS_REPEAT.sub("", name, count=1)
