"""How a learner did. All of it is plain data, so that a worker can send it."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from ...scheme.data.errors import Place


class Failure(NamedTuple):
    """A case that went wrong."""

    place: Place
    calls: list[str]
    """This is its text, after that of the cases that prepared for it, in the learner's names."""
    typed: list[str]
    expected: list[str]
    got: list[str]
    gist: str
    """This is what came, with nothing in it that differs from one learner's files to another's."""
    hint: str | None = None
    missing: str | None = None
    """This is the name whose definition it lacked."""
    is_error: bool = False
    is_slow: bool = False
    """Whether it ran out of time, stack or memory."""
    can_be_stepped: bool = False


@dataclass
class Result:
    """How one answer did on one exercise."""

    exercise: str
    worth: Fraction
    is_all_or_nothing: bool = False
    share: Fraction = Fraction(0)
    """This much of the cases passed, even if the answer earns nothing by it."""
    failures: list[Failure] = field(default_factory=list)
    objection: str | None = None
    """This says why it earns nothing, whatever it gives."""
    is_attempt: bool = True
    """This is false if no answer was found, or only one that was meant for something else."""
    answers: dict[str, Place] = field(default_factory=dict)
    """This is where each procedure under test was defined, by the learner's name for it."""
    remarks: list[str] = field(default_factory=list)
    supplied: list[str] = field(default_factory=list)
    """The tests gave it these procedures, which it calls."""
    leftover: str = ""
    """This is the start of what it printed on its way to a right value."""
    errors: list[str] = field(default_factory=list)
    """These came as the definitions that it needs were read or loaded."""
    looks: list[str] = field(default_factory=list)
    """These are the reasons why a person should look at it."""
    printed_at: Place | None = None
    """This case passed by printing its answer, though the tests do not say that it may."""

    @property
    def is_right(self) -> bool:
        return self.is_attempt and not self.failures and not self.objection

    @property
    def score(self) -> Fraction:
        if self.objection or (self.is_all_or_nothing and not self.is_right):
            return Fraction(0)
        return self.worth * self.share

    def merit(self) -> tuple[bool, bool, bool, Fraction, int, bool]:
        """Of two results, the learner gets the one with the greater merit."""
        is_allowed = self.objection is None
        has_error = any(failure.is_error for failure in self.failures[:1])
        return (
            self.is_right,
            self.is_attempt,
            is_allowed,
            self.share,
            len(self.answers),
            not has_error,
        )


class Marks(NamedTuple):
    """How one learner did on all the exercises."""

    name: str
    results: list[Result]
    notes: list[str]
    """These are what went wrong as the files were loaded."""
    looks: list[str]
    is_readable: bool
    """Whether there was any definition at all."""
    has_unread_file: bool = False
    """Whether some file was not plain text."""

    @property
    def score(self) -> Fraction:
        return sum((each.score for each in self.results), Fraction())

    @property
    def worth(self) -> Fraction:
        return sum((each.worth for each in self.results), Fraction())
