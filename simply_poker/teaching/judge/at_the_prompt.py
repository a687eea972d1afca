"""Judges what is defined in a running session, and leaves that session as it was."""

from ...session.state import Session
from .exercises import Exercise
from .judge import Judge
from .results import Marks
from .sitting import Settings
from .work import Work


def judge_session(session: Session, exercises: list[Exercise], settings: Settings) -> Marks:
    judge = Judge(session.environment.topics, settings, Work.of_journal(session.journal))
    # Each case has a time limit of its own, so the session's is held meanwhile.
    with session.clock.each_call(exercises[0].place), session.display.progress() as progress:
        marks = judge.mark(exercises, progress=progress)
    session.failed |= not all(result.is_right for result in marks.results)
    return marks
