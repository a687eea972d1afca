"""How a learner did. All of it is plain data, which `report` puts into words."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from ...scheme.data.errors import Place, SchemeError
from .spec import AnswerKind, Tolerance


class Verdict(StrEnum):
    """The worst comes first."""

    NOT_TRIED = "not tried"
    UNREADABLE = "unreadable"
    WRONG = "wrong"
    RIGHT = "right"


class Note(Enum):
    NOT_RECURSIVE = auto()
    RECURSIVE = auto()
    HIGHER_ORDER = auto()
    HELPER = auto()
    SHORT_DEFINE = auto()
    UNUSED = auto()
    FORBIDDEN = auto()
    UNDEFINED = auto()
    SUPPLIED = auto()
    BORROWED = auto()
    SPOILT = auto()
    PRINTS = auto()
    ONLY_PRINTS = auto()
    OTHER_DRAFT = auto()
    ALSO_WRONG = auto()
    UNREADABLE_DRAFT = auto()
    COMMENTED = auto()
    FOR_ANOTHER = auto()
    NO_ATTEMPT = auto()
    MAY_BE_OTHER = auto()
    MISNAMED = auto()
    PASSES_MISNAMED = auto()
    OUT_OF_TIME = auto()
    CRASH = auto()


class Step(NamedTuple):
    """The loading of one form, or the running of one case, in one program."""

    program: str
    place: Place


class Remark(NamedTuple):
    note: Note
    name: str = ""
    place: Place | None = None
    other: str = ""
    """This is a second name, such as that of an exercise."""


class Failure(NamedTuple):
    """A case that went wrong."""

    place: Place
    calls: list[str]
    """This is its text, after that of the cases that prepared for it, in the learner's names."""
    typed: list[str]
    expected: list[str]
    alternatives: list[str]
    tolerance: Tolerance
    kind: AnswerKind
    got: list[str]
    has_value: bool
    has_printed: bool
    error: SchemeError | None
    hint: str | None
    plain_call: str | None
    """This call goes wrong, and needs nothing from the tests."""
    step: Step | None
    """Here the answer was called. Judging again with a monitor that watches it shows its steps."""
    gap: Place | None
    """This `cond` or `if` may be why no value came."""


class Procedure(NamedTuple):
    """One of those that an exercise asks for."""

    name: str
    """This is the learner's name for it."""
    place: Place | None
    verdict: Verdict


@dataclass
class Result:
    """How one learner did on one exercise."""

    exercise: str
    worth: Fraction
    verdict: Verdict = Verdict.NOT_TRIED
    score: Fraction = Fraction(0)
    passed: Fraction = Fraction(0)
    """This much of the cases passed, even if the answer earns nothing by it."""
    procedures: list[Procedure] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    edges: list[Failure] = field(default_factory=list)
    """These cases went wrong too, but are only remarks."""
    objection: Remark | None = None
    """This is why it earns nothing, whatever it gives."""
    suggestions: list[Remark] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    errors: list[SchemeError] = field(default_factory=list)
    """These came as the definitions that it needs were read or loaded."""

    @property
    def is_right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def procedure(self) -> Procedure:
        """Give the first that is wrong, or else the first that was found."""
        found = sorted(self.procedures, key=lambda p: (not p.place, p.verdict != Verdict.WRONG))
        return found[0] if found else Procedure("", None, self.verdict)

    def noting(self, *remarks: Remark) -> "Result":
        return replace(self, remarks=[*dict.fromkeys([*self.remarks, *remarks])])

    def merit(self) -> tuple[int, bool, Fraction]:
        """Of two results, the learner gets the one with the greater merit."""
        return [*Verdict].index(self.verdict), self.objection is None, self.passed
