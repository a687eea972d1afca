"""Judges work while a learner waits, and leaves their session as it was."""

import os

from ..library.io.loading import program_at
from ..scheme.data.errors import SchemeError
from ..scheme.data.values import String
from ..scheme.declarations import Topic
from ..scheme.text.printer import written
from ..scheme.text.salvage import DEFINITION
from ..session.display import Display
from ..session.state import Session
from .judge.judge import judge
from .judge.results import Result
from .judge.sandbox import Monitor
from .judge.spec import Exercise, Rules
from .work.files import Work


def judge_with_progress(
    work: Work, exercises: list[Exercise], rules: Rules, topics: list[Topic], display: Display
) -> list[Result]:
    results, monitor = list[Result](), Monitor()
    with display.progress() as progress:
        monitor.progress = lambda fraction: progress((len(results) + fraction) / len(exercises))
        for result in judge(work, exercises, rules, topics, monitor):
            results.append(result)
            monitor.progress(0)
    return results


def judge_session(session: Session, exercises: list[Exercise], rules: Rules) -> list[Result]:
    work, topics = work_of(session), session.environment.topics
    rules = rules._replace(upper=session.upper)
    # Each case has a time limit of its own, so the session's is held meanwhile.
    with session.clock.each_call(tuple(each.name for each in exercises)):
        return judge_with_progress(work, exercises, rules, topics, session.display)


def work_of(session: Session) -> Work:
    """A verdict on what a file used to say would mislead."""
    for path, text in session.loaded.items():
        is_there = session.files.exists(path, only_a_file=True)
        if is_there and DEFINITION.search(text) and program_at(path, session.files).text != text:
            is_last = path in map(os.path.normpath, session.program.paths)
            again = "(reload)" if is_last else f"(load {written(String(path))})"
            message = f"{path} has changed since it was loaded"
            raise SchemeError(message, hint=f"Type {again}, and then ask again.")
    return Work.of_session(session)


def step_session(session: Session, exercises: list[Exercise], rules: Rules) -> None:
    step_failure(work_of(session), exercises, rules, session)


def step_failure(work: Work, exercises: list[Exercise], rules: Rules, viewer: Session) -> None:
    """Judge again, and this time show the first call that goes wrong."""
    topics, monitor = viewer.environment.topics, Monitor()
    with viewer.clock.each_call("step"):
        for exercise, result in zip(exercises, judge(work, exercises, rules, topics), strict=True):
            if not result.is_right and result.failures and result.failures[0].step:
                monitor.watched = result.failures[0], viewer
                next(judge(work, [exercise], rules, topics, monitor))
                return
    raise SchemeError("there is no call that goes wrong, so there is nothing to step")
