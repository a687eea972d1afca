"""Finds the earlier lesson that a fault comes from."""

from collections.abc import Callable
from functools import cache

from ...scheme.data.graphs import reachable
from ..judge.results import Result, Verdict
from ..work.files import SourceFile, Work
from .lessons import Lesson, lessons


def blamed(
    lesson: Lesson, file: SourceFile, judged: Callable[[Lesson], Result]
) -> tuple[Lesson, Result]:
    """Give the lesson to go back to, or else this one, with its result."""
    result = judged(lesson)
    if result.is_right or result.errors:
        return lesson, result
    # A procedure belongs to the last lesson that has asked for it.
    so_far = lessons()[: lessons().index(lesson) + 1]
    homes = {subject.name: each for each in so_far for subject in each.exercise.subjects}
    own = {name for name, home in homes.items() if home is lesson}

    def reach(*names: str) -> set[str]:
        return {*reachable(names, lambda name: _used_by(name, file))}

    needed = reach(*own)
    if result.verdict is Verdict.NOT_TRIED:  # The learner may have skipped ahead.
        ours = Work({"": lesson.answer}, [""]).files[0].parts
        needed |= reach(*(name for part in ours for name in part.mentions))
    results = cache(lambda name: judged(next(each for each in so_far if each.name == name)))
    suspects = [name for name in homes if name in needed and reach(name).isdisjoint(own)]
    for name in sorted(suspects, key=lambda name: len(reach(name) & homes.keys())):
        earlier = results(homes[name].name)
        if not any(p.name == name and p.verdict is Verdict.RIGHT for p in earlier.procedures):
            return homes[name], earlier
    return lesson, result


def _used_by(name: str, file: SourceFile) -> set[str]:
    return file.definitions[name][-1].mentions if name in file.definitions else set()


def going_back(earlier: Lesson) -> str:
    return f"It builds on {earlier.name}, which is not right yet. Mend that first."
