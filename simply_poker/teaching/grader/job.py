"""What the grader and a worker say to each other, as lines of JSON.

A worker is never told what a case expects, so nothing that runs in it can decide a mark.
"""

from typing import NamedTuple


class Settings(NamedTuple):
    time_limit: float
    seed: int
    max_depth: int
    upper: bool


class Question(NamedTuple):
    """A case, without its answer."""

    file: str
    line: int
    text: str
    own: list[str]
    """The builtins that it must not reach."""
    needs: list[str]
    """The names that the submission must have defined."""


class Job(NamedTuple):
    settings: Settings
    programs: list[str]
    questions: list[Question]
    skipped: list[str]
    """The steps that an earlier worker was stopped at."""


class News(NamedTuple):
    """A step is a form that is being loaded, named by its place, or a case, named by its number."""

    step: str
    is_over: bool = False
    printed: str = ""
    error: str | None = None
    detail: str = ""
    """The error as a learner would be shown it."""
    kind: str = ""
    """No case can ask for a "stopped" or a "fault", and for an "accident" only by its text."""
    remarks: tuple[str, ...] = ()


OUT_OF_MEMORY = 3
"""A worker's exit status."""
