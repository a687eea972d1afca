"""The course as plain text."""

import re
import textwrap
from collections.abc import Iterator

from ..judge.report import details, how_to_watch
from ..judge.results import Result
from .lessons import Block, BlockKind, Lesson, lessons

_WIDTH = 78
_UNBROKEN_SPACE = "\0"


def contents() -> Iterator[str]:
    yield "A course that builds poker-value, for someone who has never programmed."
    yield from (f"  {f'(lesson {each.number})':<13}{each.title}" for each in lessons())
    yield 'To keep your work, type (save-work "poker.scm") before you leave. Next time,'
    yield 'type (load "poker.scm") to get it back.'


def page_of(lesson: Lesson) -> Iterator[str]:
    yield f"Lesson {lesson.number}: {lesson.title}"
    yield from _shown(lesson.teaching)
    yield from ["", "Your turn"]
    yield from _shown(lesson.task)
    yield ""
    number = lesson.number
    yield f"Then type (check-lesson {number}). If you are stuck, type (lesson-hint {number})."


def hints_of(lesson: Lesson, stage: int) -> Iterator[str]:
    for hint in lesson.hints[:stage]:
        yield _wrapped(hint, "- ")
    if lesson.hints[stage:]:
        yield f"For more help: (lesson-hint {lesson.number} {stage + 1})"


def verdict(lesson: Lesson, result: Result) -> Iterator[str]:
    yield f"Lesson {lesson.number}: {'right' if result.is_right else 'not right yet'}"
    yield from details(result)
    yield from how_to_watch(result, f"(step-lesson {lesson.number})")
    if result.is_right:
        onward = (
            f"go on to (lesson {lesson.number + 1})"
            if lessons()[lesson.number :]
            else "you are done"
        )
        yield f'Keep it with (save-work "poker.scm"), and {onward}.'


def _shown(blocks: list[Block]) -> Iterator[str]:
    before = None
    for kind, text in blocks:
        if not (before is BlockKind.POINT and kind is BlockKind.POINT):
            yield ""
        if kind in (BlockKind.PROSE, BlockKind.POINT):
            yield _wrapped(text, "- " if kind is BlockKind.POINT else "")
        else:
            yield textwrap.indent(text, "    ")
        before = kind


def _wrapped(prose: str, bullet: str) -> str:
    """Code keeps its backquotes, so that a name stands out, and is never split between lines."""

    def plain(part: re.Match[str]) -> str:
        return part[1] or part[0].replace(" ", _UNBROKEN_SPACE)

    text = re.sub(r"`.*?`|\*(.*?)\*", plain, prose)
    wrapper = textwrap.TextWrapper(
        _WIDTH, bullet, " " * len(bullet), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(text).replace(_UNBROKEN_SPACE, " ")
