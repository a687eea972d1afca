"""Marks the page's files by a teacher's tests, as `--grade` would mark a folder of them."""

from collections.abc import Iterator

from ..scheme.data.errors import SchemeError
from ..scheme.text.salvage import DEFINITION
from ..session.state import Session
from ..teaching.grader.downloads import file_of_text
from ..teaching.grader.unpacking import unpack
from ..teaching.judge.directives import KEYS
from ..teaching.judge.feedback import full_report
from ..teaching.judge.judge import Judge
from ..teaching.judge.sitting import Settings
from ..teaching.judge.tests_file import directives_in, read_exercises
from ..teaching.judge.work import Work


def is_for_marking(name: str, files: dict[str, str], session: Session) -> bool:
    """A plain transcript stands alone. A tests file has directives, or needs the other files."""
    if any(directive.key in KEYS for directive in directives_in(name, files[name])):
        return True
    try:
        exercises = read_exercises(name, session.files, session.environment.topics, lambda _: None)
    except SchemeError:
        return False
    texts = (text for other, text in files.items() if not other.lower().endswith(".txt"))
    defined = {each.lower() for text in texts for each in DEFINITION.findall(text)}
    has_load = any("load" in question.mentions for question in exercises[0].questions)
    return not has_load and not defined.isdisjoint(exercises[0].shared.subjects)


def marking_report(name: str, files: dict[str, str], session: Session) -> Iterator[str]:
    topics = session.environment.topics
    exercises = read_exercises(name, session.files, topics, session.warn)
    teachers = {name, *exercises[0].shared.given}
    texts, programs, _ = unpack(
        [file_of_text(*each) for each in files.items() if each[0] not in teachers]
    )
    with session.display.progress() as progress:
        marks = Judge(topics, Settings(), Work(texts, programs)).mark(exercises, progress=progress)
    return full_report(marks)
