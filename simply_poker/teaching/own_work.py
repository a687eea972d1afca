"""Judges work while a learner waits, and leaves their session as it was."""

from ..scheme.declarations import Topic
from ..session.display import Display
from ..session.state import Session
from .judge.judge import judge
from .judge.results import Result
from .judge.spec import Exercise, Rules
from .work.files import Work


def judge_with_progress(
    work: Work, exercises: list[Exercise], rules: Rules, topics: list[Topic], display: Display
) -> list[Result]:
    results: list[Result] = []
    with display.progress() as progress:
        for result in judge(work, exercises, rules, topics):
            progress(len(results) / len(exercises))
            results.append(result)
    return results


def judge_session(session: Session, exercises: list[Exercise], rules: Rules) -> list[Result]:
    work, topics = Work.of_session(session), session.environment.topics
    rules = rules._replace(upper=session.upper)
    # Each case has a time limit of its own, so the session's is held meanwhile.
    with session.clock.each_call(tuple(each.name for each in exercises)):
        return judge_with_progress(work, exercises, rules, topics, session.display)
