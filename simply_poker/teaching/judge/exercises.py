"""What a tests file asks for, as data."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ...scheme.data.errors import Place, SchemeError
from ...scheme.expand.special_forms import names_defined_by
from ...scheme.text.reader import read
from ...scheme.text.syntax import Syntax
from ...session.transcripts import Case


class Delivery(StrEnum):
    """How an answer must be given."""

    VALUE = "value"
    PRINTED = "printed"
    TEXT = "text"


class Method(StrEnum):
    RECURSION = "recursion"
    NO_RECURSION = "no recursion"
    NO_HIGHER_ORDER = "no higher-order"
    NO_HELPERS = "no helpers"
    NAMED_LAMBDA = "named lambda"


class Hint(NamedTuple):
    text: str
    gives: str | None
    """This is the wrong answer that it is for. With none, it is for any."""


@dataclass
class Leeway:
    """How far an answer may differ from the one that is written."""

    within: Fraction = Fraction(0)
    is_percent: bool = False
    any_order: bool = False
    any_repeats: bool = False
    any_case: bool = False
    any_true: bool = False
    such_that: Case | None = None


@dataclass
class Question:
    """A case, with all that the comments under it say."""

    case: Case
    leeway: Leeway
    alternatives: list[str] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    is_example: bool = False

    @cached_property
    def expected(self) -> list[str]:
        return [line for line in self.case.expected if line and not line.startswith(";")]

    @cached_property
    def mentions(self) -> set[str]:
        return names_in(self.case)

    @cached_property
    def defines(self) -> list[str]:
        return [name for form in forms_of(self.case) for name in names_defined_by(form)]


@dataclass
class Subject:
    """A procedure under test."""

    name: str
    other_names: list[str] = field(default_factory=list)
    is_required: bool = True
    """Whether the tests say that it must be defined, and do not merely call it."""
    is_optional: bool = False


@dataclass
class Shared:
    """What all the exercises of one tests file have in common."""

    file: str
    is_book: bool
    """The book's tests are for readers with no teacher, so they leave nothing to a person."""
    given: dict[str, str] = field(default_factory=dict)
    """These files have definitions for the learners who lack them."""
    defined: set[str] = field(default_factory=set)
    assigned: set[str] = field(default_factory=set)
    """The cases define these names, and change these others."""
    subjects: set[str] = field(default_factory=set)


@dataclass(eq=False)
class Exercise:
    name: str
    place: Place
    shared: Shared
    earlier: list[Question] = field(default_factory=list)
    """These cases come before the exercise, and prepare for it."""
    ways: list[list[Question]] = field(default_factory=lambda: [[]])
    """An answer need pass only one of these lists of cases."""
    points: Fraction | None = None
    subjects: list[Subject] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    """An answer is a new definition of any of these parts of a given program."""
    without: list[str] = field(default_factory=list)
    or_given: list[str] = field(default_factory=list)
    delivery: Delivery | None = None
    methods: list[Method] = field(default_factory=list)
    suggested: list[Method] = field(default_factory=list)
    must_use: list[list[str]] = field(default_factory=list)
    must_not_use: list[str] = field(default_factory=list)
    no_attempt: list[Case] = field(default_factory=list)
    """If one of these expressions is true, a wrong answer was not meant for this exercise."""
    is_all_method: bool = False
    """Whether the same goes for an answer that breaks the method."""
    hints: list[Hint] = field(default_factory=list)
    asks: str = ""
    not_checked: str = ""

    @property
    def questions(self) -> list[Question]:
        return [question for way in self.ways for question in way]

    @property
    def scored(self) -> list[Question]:
        return [question for question in self.ways[0] if question.expected]

    @property
    def worth(self) -> Fraction:
        usual = min(len(self.scored), 1) if self.shared.is_book else len(self.scored)
        return Fraction(usual) if self.points is None else self.points


def forms_of(case: Case) -> list[Syntax]:
    """Give the forms before any syntax error, which may be just what the case expects."""
    port, forms = case.port(), list[Syntax]()
    try:
        while form := read(port):
            forms.append(form)
    except SchemeError:
        if not any(line.startswith("error") for line in case.expected):
            raise
    return forms


def names_in(case: Case) -> set[str]:
    """Give each name that is not quoted."""
    names, unvisited = set(), forms_of(case)
    while unvisited:
        if (part := unvisited.pop()).symbol is not None:
            names.add(part.symbol)
        elif part.head != "quote":
            unvisited += part.items or ()
    return names
