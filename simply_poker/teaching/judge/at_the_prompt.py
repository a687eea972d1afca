"""Judges what is defined in a running session, and leaves that session as it was."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from ...session.state import Session
from .judge import Judge
from .sitting import Settings
from .work import Work


@contextmanager
def judging(
    session: Session, settings: Settings, job: Hashable
) -> Iterator[tuple[Judge, Callable[[float], None]]]:
    """Give a judge of the session's definitions, and a way to show progress."""
    settings = settings._replace(upper=session.upper)
    judge = Judge(session.environment.topics, settings, Work.of_journal(session.journal))
    # Each case has a time limit of its own, so the session's is held meanwhile.
    with session.clock.each_call(job), session.display.progress() as progress:
        yield judge, progress
