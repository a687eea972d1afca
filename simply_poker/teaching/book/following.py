"""Follows a reader's files as they change, and checks just the answers that a change touches."""

from collections.abc import Iterator

from ...scheme.data.errors import UndefinedName
from ...scheme.data.graphs import reachable
from ...scheme.declarations import Topic
from ...session.display import Display
from ..judge.find import Finder
from ..judge.report import unreadable
from ..judge.results import Result, Verdict
from ..judge.spec import Exercise, Rules
from ..own_work import judge_with_progress
from ..work.files import SourceFile, Work
from ..work.source import Part
from .contents import chapter_of, checked_exercises, the_book
from .telling import next_after, progress_in, verdict_on, what_to_do

_MOST_SHOWN = 3


class Follower:
    def __init__(self, topics: list[Topic], display: Display, rules: Rules) -> None:
        self._topics, self._display, self._rules = topics, display, rules
        self._work = Work({}, [])
        self._finder = Finder(self._work, [], None)
        self._results: dict[Exercise, Result] = {}
        """These hold for the files as they now are."""
        self._current: Exercise | None = None

    def start(self, texts: dict[str, str], programs: list[str]) -> Iterator[str]:
        """The programs come newest first. The reader is at the last answer in the newest."""
        self._take(texts, programs)
        for name in programs:
            [file] = [each for each in self._work.files if each.name == name]
            for part in reversed(file.own):
                if tried := self._tried(self._finder.exercises_near(part)):
                    return self._report(tried[-1:], [file])
        return self._report([], self._work.files)

    def follow(self, texts: dict[str, str], programs: list[str]) -> Iterator[str]:
        before, old_finder = {file.name: file for file in self._work.files}, self._finder
        self._take(texts, programs)
        now = {file.name: file for file in self._work.files}
        old = _parts_of(before, now, old_finder)
        new = _parts_of(now, before, self._finder)
        edited = [part for key, part in new.items() if key not in old]
        gone = [part for key, part in old.items() if key not in new]
        names = {name for part in edited + gone for name in part.defines or part.mentions}
        touched = self._users_of(names, [*new.values()])
        parts = dict.fromkeys(edited + touched)
        asked = [each for part in parts for each in self._finder.exercises_near(part)]
        asked += [each for part in gone for each in old_finder.exercises_near(part)]
        names.update(*(part.defines for part in touched))
        asked += [each for each, result in self._results.items() if _borrows(result, names)]
        for exercise in asked:
            self._results.pop(exercise, None)
        saved = {key[0] for key in new}
        return self._report(self._tried(asked), [now[name] for name in saved])

    def _take(self, texts: dict[str, str], programs: list[str]) -> None:
        self._work = Work(texts, sorted(programs), self._work)
        self._finder = Finder(self._work, the_book().exercises, the_book())

    def _users_of(self, names: set[str], parts: list[Part]) -> list[Part]:
        def users(name: str) -> Iterator[str]:
            return (user for part in parts if name in part.mentions for user in part.defines)

        reached = {*reachable(names, users)}
        return [part for part in parts if reached.intersection(part.defines)]

    def _tried(self, exercises: list[Exercise]) -> list[Exercise]:
        exercises = [each for each in dict.fromkeys(exercises) if each.is_checked]
        self._judge(exercises)
        return [e for e in exercises if self._results[e].verdict is not Verdict.NOT_TRIED]

    def _judge(self, exercises: list[Exercise]) -> None:
        new = [each for each in exercises if each not in self._results]
        results = judge_with_progress(self._work, new, self._rules, self._topics, self._display)
        self._results |= zip(new, results, strict=True)

    def _report(self, changed: list[Exercise], files: list[SourceFile]) -> Iterator[str]:
        """Each line goes out as soon as it is known, so the verdicts do not wait for the rest."""
        results = [self._results[each] for each in changed]
        errors = [error for file in files if (error := self._work.sources[file.name].error)]
        yield from unreadable(results, errors)
        wrong = [each for each in changed if not self._results[each].is_right]
        explained = (wrong or changed)[:_MOST_SHOWN]
        for exercise, result in zip(changed, results, strict=True):
            is_brief = exercise not in explained or result.verdict is Verdict.UNREADABLE
            lines = [*verdict_on(exercise, result, at_the_prompt=False)]
            yield from lines[:1] if is_brief else lines
        self._current = next(iter(wrong + changed[::-1]), self._current)
        if self._current is None:
            yield "There is no answer yet. Write one in a .scm file here, and save it."
            yield from ["", *what_to_do("First", checked_exercises()[0])]
            return
        if not (changed or errors):
            yield "No answer has changed."
        chapter = chapter_of(self._current)
        self._judge(chapter.checked)
        yield from ["", progress_in(chapter, [self._results[each] for each in chapter.checked])]
        if not self._results[self._current].is_right:
            yield from what_to_do("Now", self._current)
        elif coming := next_after(self._current, self._is_right):
            yield from what_to_do("Next", coming)

    def _is_right(self, exercise: Exercise) -> bool:
        self._judge([exercise])
        return self._results[exercise].is_right


def _parts_of(
    files: dict[str, SourceFile], others: dict[str, SourceFile], finder: Finder
) -> dict[tuple[str, str, object, int], Part]:
    """Give the parts of the files that differ from the others, each by all that could matter."""
    parts: dict[tuple[str, str, object, int], Part] = {}
    for name, file in files.items():
        if name not in others or others[name].parts != file.parts:
            for part in file.parts:
                drafts = file.definitions.get(part.defines[0], []) if part.defines else []
                later = len(drafts) - drafts.index(part) if part in drafts else 0
                parts[name, part.text, finder.labels[part], later] = part
    return parts


def _borrows(result: Result, names: set[str]) -> bool:
    """Whether it takes one of these from another file, or would if it were there."""
    errors = (failure.error for failure in result.failures)
    wanted = [error.name for error in errors if isinstance(error, UndefinedName)]
    return not names.isdisjoint([*wanted, *(w for r in result.remarks for w in r.name.split())])
