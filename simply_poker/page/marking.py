"""Judges the page's files: by a teacher's tests, a lesson's checks, or the book's."""

import textwrap
from collections.abc import Iterator

from ..scheme.data.errors import SchemeError
from ..scheme.text.salvage import DEFINITION
from ..session.state import Session
from ..teaching.book.contents import SETTINGS, find, procedures_of, whole_book
from ..teaching.book.progress import judge_reader
from ..teaching.book.telling import overview
from ..teaching.course.lessons import lessons
from ..teaching.downloads import file_of_text
from ..teaching.judge.directives import KEYS
from ..teaching.judge.exercises import Exercise
from ..teaching.judge.feedback import call_to_watch, details, full_report
from ..teaching.judge.judge import Judge
from ..teaching.judge.results import Marks, Result
from ..teaching.judge.sitting import Settings
from ..teaching.judge.tests_file import directives_in, read_exercises
from ..teaching.judge.work import Work
from ..teaching.unpacking import unpack
from .events import Event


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
    work = _work_in({other: text for other, text in files.items() if other not in teachers})
    with session.display.progress() as progress:
        return full_report(Judge(topics, Settings(), work).mark(exercises, progress))


def _work_in(files: dict[str, str]) -> Work:
    texts, programs, _ = unpack([file_of_text(*each) for each in files.items()])
    return Work(texts, programs)


def check(name: str, file: str, files: dict[str, str], session: Session) -> tuple[Result, Work]:
    """Check a lesson or an exercise in the file that is showing. Others may lend it helpers."""
    topics = session.environment.topics
    lesson = next((each for each in lessons() if each.name == name), None)
    exercises = [lesson.exercise(topics)] if lesson else find(name.split()[-1], topics)
    exercise = next(each for each in exercises if each.name == name)
    places = (part.form.place for part in Work(files, [file]).files[0].parts)
    work = Work(files, [*dict.fromkeys([file, *(place.file for place in places if place)])])
    result = _judged([exercise], work, session).results[0]
    if not lesson and (not result.answers or any(each.missing for each in result.failures)):
        result = _judged([exercise], _work_in(files), session).results[0]
    homes = [place.file for place in result.answers.values()]
    work = Work(files, homes[:1] if homes and not lesson else [file])
    if not result.is_right:
        result.remarks += _where_it_went(exercise, file, files, session)
    return result, work


def verdict_on(result: Result) -> Event:
    return _verdict([result], textwrap.dedent("\n".join(details(result))), call_to_watch(result))


def _where_it_went(
    exercise: Exercise, file: str, files: dict[str, str], session: Session
) -> Iterator[str]:
    """The learner may have written the answer, but not where it counts."""
    everything = Work(files, [file, *(name for name in files if name != file)])
    here = everything.files[0]
    for name in procedures_of(exercise):
        places = [here.parts[position].form.place for position in here.versions(name)]
        typed = session.journal.definition_of(name)
        if places[1:]:
            lines = " and ".join(str(place.line) for place in places if place)
            yield f"{name} is defined on lines {lines}. Only the last counts, so keep just one."
        elif not places and typed and typed.place and typed.place.file not in files:
            yield f"You defined {name} at the prompt. Write it in {file}, which is in the editor."
        elif not places and name in everything.definers:
            yield f"{name} is in {everything.definers[name][0].name}, but {file} was checked."


def check_the_book(files: dict[str, str], session: Session) -> Event:
    topics = session.environment.topics
    marks = _judged(whole_book(topics), _work_in(files), session)
    return _verdict(marks.results, "\n".join(overview(marks, topics)), None)


def _judged(exercises: list[Exercise], work: Work, session: Session) -> Marks:
    with session.display.progress() as progress:
        return judge_reader(Judge(session.environment.topics, SETTINGS, work), exercises, progress)


def _verdict(results: list[Result], text: str, call: str | None) -> Event:
    is_right = {result.exercise: result.is_right for result in results}
    return {"type": "verdict", "isRight": is_right, "text": text, "call": call}
