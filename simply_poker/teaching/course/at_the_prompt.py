"""The course as plain text."""

import re
import textwrap
from collections.abc import Iterator

from ..judge.report import details, how_to_watch
from ..judge.results import Result
from .blame import going_back
from .lessons import Block, BlockKind, Lesson, lessons

_WIDTH = 78
_UNBROKEN_SPACE = "\0"


def contents() -> Iterator[str]:
    yield "A course that builds poker-value, for someone who has never programmed."
    yield from (f"  {f'(lesson {each.number})':<15}{each.title}" for each in lessons())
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
    else:
        yield f"If you are still stuck: (lesson-answer {lesson.number})"


def answer_of(lesson: Lesson) -> Iterator[str]:
    yield textwrap.indent(lesson.answer, "    ")
    yield f"To make this yours and go on, type (take-answer {lesson.number})."


def verdict(lesson: Lesson, at_fault: Lesson, result: Result) -> Iterator[str]:
    """The result is that of the lesson at fault."""
    yield f"Lesson {lesson.number}: {'right' if result.is_right else 'not right yet'}"
    if at_fault is not lesson:
        yield f"  {going_back(at_fault)}"
    yield from details(result)
    yield from how_to_watch(result, f"(step-lesson {at_fault.number})")
    if at_fault is not lesson:
        yield f"  Type (lesson {at_fault.number}), or (lesson-answer {at_fault.number})."
    if result.is_right:
        later = lessons()[lessons().index(lesson) + 1 :]
        onward = f"go on to ({later[0].name})." if later else "run it: simply-poker -i poker.scm"
        yield f'Keep it with (save-work "poker.scm"), and {onward}'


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
