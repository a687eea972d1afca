"""What a reader is told of the exercises, and of their answers."""

import textwrap
from collections.abc import Container, Iterator

from ...scheme.declarations import Topic
from ...session.error_text import printable
from ..judge.exercises import Exercise
from ..judge.feedback import details, first_notes, how_to_watch
from ..judge.results import Marks, Result
from .contents import chapters, look_up, procedures_of, title_of

_WIDTH = 78
_MOST_NOTES = 5


def verdicts(
    exercises: list[Exercise], marks: Marks | None, alone: Container[Exercise] = ()
) -> Iterator[str]:
    """Tell of each exercise that was asked about. Some were named `alone`, and not by chapter."""
    results = {result.exercise: result for result in marks.results} if marks else {}
    for exercise in exercises:
        if result := results.get(exercise.name):
            yield from _verdict(exercise, result, is_brief=len(results) > 1)
        elif not results or exercise in alone:
            yield from _wrapped(f"{exercise.name} cannot be checked. {exercise.not_checked}", "")


def _verdict(
    exercise: Exercise, result: Result, is_brief: bool = False, tells_place: bool = False
) -> Iterator[str]:
    title = title_of(exercise)
    if not result.is_attempt and (is_brief or not result.answers):
        yield f"{title}: not tried"
        if not is_brief:
            yield from details(result)
            yield f"  (help {_short_name(exercise)}) says what is asked."
        return
    yield f"{title}: {'right' if result.is_right else 'not right yet'}"
    if result.is_right:
        names = [name for name in result.answers if name not in procedures_of(exercise)]
        if names and not exercise.changes:
            yield printable(f"  Your name for it is {' and '.join(names)}.")
    elif tells_place:
        places = [*result.answers.values()]
        yield from (printable(f"  It is at {place.file}:{place.line}.") for place in places[:1])
    yield from details(result)
    if not result.is_attempt:
        yield "  This may be the book's own version, a part, or another exercise's answer."
    else:
        yield from how_to_watch(result)


def overview(marks: Marks, topics: list[Topic]) -> Iterator[str]:
    """Give a line for each chapter, and then each wrong answer."""
    results, wrong = {result.exercise: result for result in marks.results}, list[Exercise]()
    yield f"{'chapter':<12}right  wrong  not tried"
    for chapter in chapters().values():
        exercises = [each for each in chapter.exercises(topics) if each.name in results]
        untried = [each for each in exercises if not results[each.name].is_attempt]
        failed = [e for e in exercises if e not in untried and not results[e.name].is_right]
        wrong += failed
        if exercises:
            line = _counts(chapter.name, len(exercises), len(failed), len(untried))
            left = " ".join(map(_short_name, untried)) if len(untried) < len(exercises) else ""
            left = textwrap.shorten(left, _WIDTH - len(line), placeholder=" ...")
            yield f"{line}  {left}".rstrip()
    not_tried = sum(not result.is_attempt for result in marks.results)
    yield _counts("in all", len(results), len(wrong), not_tried)
    for exercise in wrong:
        yield ""
        yield from _verdict(exercise, results[exercise.name], tells_place=True)
    shown = {error for result in marks.results for error in result.errors}
    if notes := [note for note in marks.notes if note not in shown]:
        yield from ["", "Some text could not be read, so an answer in it may have been missed:"]
        yield from first_notes(notes, _MOST_NOTES)


def _counts(name: str, total: int, wrong: int, untried: int) -> str:
    return f"{name:<12}{total - wrong - untried:>5}{wrong:>7}{untried:>11}"


def help_on(name: str, topics: list[Topic]) -> Iterator[str]:
    """Give nothing, unless the name is that of some part of the book."""
    if name == "exercises":
        yield from (f"{f'(help {each.name})':<21}{each.title()}" for each in chapters().values())
        yield ""
        yield "(help 14.3) says what an exercise asks, and (check-exercise 14.3) checks yours."
        return
    exercises = look_up(name, topics)
    if name in chapters() and exercises[1:]:
        yield chapters()[name].title()
        yield from ("  " + title_of(each) for each in exercises if each.scored)
        if others := [each.name for each in exercises if not each.scored]:
            yield from _wrapped(f"These cannot be checked: {' '.join(others)}", "")
        return
    for exercise in exercises:
        yield from [""] if exercise is not exercises[0] else []
        yield from _page(exercise) if exercise.scored else verdicts([exercise], None)


def _page(exercise: Exercise) -> Iterator[str]:
    yield title_of(exercise)
    yield from _wrapped(what_is_asked(exercise), "  ")
    yield ""
    yield from (textwrap.indent(example, "  ") for example in examples_of(exercise))
    yield ""
    yield f"To check yours: (check-exercise {_short_name(exercise)})"


def what_is_asked(exercise: Exercise) -> str:
    return exercise.asks + (f" Method: {', '.join(exercise.methods)}." if exercise.methods else "")


def examples_of(exercise: Exercise) -> Iterator[str]:
    for question in (each for each in exercise.ways[0] if each.is_example):
        yield ">" + question.case.text[1:]
        yield from (f"; typing: {line}" for line in question.typed)
        yield from question.expected


def _short_name(exercise: Exercise) -> str:
    return exercise.name.split()[-1]


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent=indent, subsequent_indent="  ", break_on_hyphens=False
    )
