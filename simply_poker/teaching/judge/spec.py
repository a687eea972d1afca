"""What a tests file asks for, and the rules by which work is judged, as data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ...scheme.data.errors import Place, SchemeError
from ...scheme.data.limits import DEFAULT_DEPTH
from ...scheme.expand.definitions import names_defined_by, unquoted_names
from ...scheme.text.reader import read
from ...scheme.text.salvage import DEFINITION
from ...scheme.text.syntax import Syntax
from ...session.clock import USUAL_SECONDS
from ...session.transcripts import Case


class AnswerKind(StrEnum):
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
class Tolerance:
    """How far an answer may differ from the one that is written."""

    within: Fraction = Fraction(0)
    is_percent: bool = False
    any_order: bool = False
    any_repeats: bool = False
    any_case: bool = False
    any_true: bool = False
    such_that: Case | None = None


@dataclass(eq=False)
class Question:
    """A case, with all that the comments under it say."""

    case: Case
    tolerance: Tolerance
    alternatives: list[str] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    is_example: bool = False
    is_remark: bool = False
    """Whether it tries an edge that is left open, so that it cannot fail an answer."""

    @cached_property
    def expected(self) -> list[str]:
        return [line for line in self.case.expected if line and not line.startswith(";")]

    @property
    def is_scored(self) -> bool:
        return bool(self.expected) and not self.is_remark

    @cached_property
    def mentions(self) -> set[str]:
        return names_in(self.case)

    @cached_property
    def calls(self) -> set[tuple[str | None, int]]:
        parts = (part for form in forms_of(self.case) for part in form.walk() if part.head)
        return {(part.head, len(part.parts[0]) - 1) for part in parts}

    @cached_property
    def defines(self) -> list[str]:
        if not any("define" in line.lower() for line in self.case.lines):
            return []  # So most cases need not be read.
        return [name for form in forms_of(self.case) for name in names_defined_by(form)]


@dataclass
class Subject:
    """A procedure under test."""

    name: str
    other_names: list[str] = field(default_factory=list)
    is_required: bool = True
    """Whether the tests say that it must be defined, and do not merely call it."""
    is_optional: bool = False


@dataclass(eq=False)
class TestsFile:
    path: str
    chapter: int | None = None
    exercises: "list[Exercise]" = field(default_factory=list)
    given: dict[str, str] = field(default_factory=dict)
    """These files have definitions for the learners who lack them."""
    assigned: set[str] = field(default_factory=set)
    """The cases change these variables."""

    @cached_property
    def defined(self) -> set[str]:
        return {name for each in self.exercises for q in each.questions for name in q.defines}

    @cached_property
    def building_blocks(self) -> set[str]:
        """Later exercises may build on these answers, even where a builtin has the same name."""
        replacements = {name for each in self.exercises for name in each.without + each.in_the_text}
        return self.subjects - replacements - self.supplied

    @cached_property
    def supplied(self) -> set[str]:
        return {name.lower() for text in self.given.values() for name in DEFINITION.findall(text)}

    @cached_property
    def subjects(self) -> set[str]:
        return {subject.name for each in self.exercises for subject in each.subjects}


@dataclass(eq=False)
class Exercise:
    name: str
    place: Place
    tests: TestsFile
    variants: list[list[Question]] = field(default_factory=lambda: [[]])
    """An answer need pass only one of these lists of cases."""
    points: Fraction | None = None
    subjects: list[Subject] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    """An answer is a new definition of any of these parts of a given program."""
    in_the_text: list[str] = field(default_factory=list)
    """The book's running text defines these names too."""
    without: list[str] = field(default_factory=list)
    or_given: list[str] = field(default_factory=list)
    answer_kind: AnswerKind | None = None
    methods: list[Method] = field(default_factory=list)
    suggested: list[Method] = field(default_factory=list)
    must_use: list[list[str]] = field(default_factory=list)
    must_not_use: list[str] = field(default_factory=list)
    no_attempt: list[Case] = field(default_factory=list)
    """If one of these expressions is true, a wrong answer was not meant for this exercise."""
    is_all_method: bool = False
    """Whether the same goes for an answer with no label that breaks the method."""
    is_extra: bool = False
    """Whether it asks more of an earlier exercise's answer, which may then be wrong here too."""
    hints: list[Hint] = field(default_factory=list)
    asks: str = ""
    not_checked: str = ""

    @property
    def questions(self) -> list[Question]:
        return [question for variant in self.variants for question in variant]

    @property
    def is_checked(self) -> bool:
        return any(question.is_scored for question in self.variants[0])

    @property
    def worth(self) -> Fraction:
        if self.points is None:
            return Fraction(sum(question.is_scored for question in self.variants[0]))
        return self.points

    def argument_counts(self, name: str) -> set[int]:
        """Give each number of arguments that the cases call a procedure with."""
        calls = (call for q in self.questions if name in q.mentions for call in q.calls)
        return {size for head, size in calls if head == name}


class Book(NamedTuple):
    exercises: list[Exercise]
    programs: list[tuple[set[str], set[int]]]
    """For each of its programs: the names that it defines, and the chapters that change it."""


class Rules(NamedTuple):
    """With none of these switched on, they are the rules for a teacher's tests."""

    time_limit: float = USUAL_SECONDS
    max_depth: int = DEFAULT_DEPTH
    seed: int = 0
    upper: bool = False
    is_all_or_nothing: bool = False
    are_cases_apart: bool = False
    """Whether cases have the real builtins, and share no names or state with other exercises."""
    are_files_apart: bool = False
    """Whether a builtin or a given procedure counts before a definition in another file."""
    loads_whole_file: bool = False
    book: Callable[[], Book] | None = None
    """With a book, answers are found by their labels and by near names too."""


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
    return unquoted_names(forms_of(case))
