"""Judges the page's files: by a teacher's tests, a lesson's checks, or the book's."""

import textwrap
from collections.abc import Iterable, Iterator

from ..scheme.data.errors import SchemeError
from ..scheme.text.salvage import DEFINITION
from ..session.state import Session
from ..teaching.book.contents import BOOK_RULES, checked_exercises, find, procedures_of
from ..teaching.book.telling import overview
from ..teaching.course.blame import blamed, going_back
from ..teaching.course.lessons import COURSE_RULES, Lesson, lessons
from ..teaching.judge.report import details, scores
from ..teaching.judge.results import Result
from ..teaching.judge.spec import Exercise, Rules
from ..teaching.own_work import judge_with_progress, step_failure
from ..teaching.tests_files.directives import KEYS
from ..teaching.tests_files.parsing import directives_in
from ..teaching.tests_files.teachers import read_tests
from ..teaching.work.downloads import file_of_text
from ..teaching.work.files import Work
from ..teaching.work.unpacking import Unpacked, unpack
from .events import Event


def is_for_marking(name: str, files: dict[str, str], session: Session) -> bool:
    """A plain transcript stands alone. A tests file has directives, or needs the other files."""
    if any(directive.key in KEYS for directive in directives_in(name, files[name])):
        return True
    try:
        [exercise] = read_tests(name, session.files, session.environment.topics, lambda _: None)
    except SchemeError:
        return False
    texts = (text for other, text in files.items() if not other.lower().endswith(".txt"))
    defined = {each.lower() for text in texts for each in DEFINITION.findall(text)}
    has_load = any("load" in question.mentions for question in exercise.questions)
    return not has_load and not defined.isdisjoint(exercise.tests.subjects)


def marking_report(name: str, files: dict[str, str], session: Session) -> Iterator[str]:
    exercises = read_tests(name, session.files, session.environment.topics, session.warn)
    teachers = {name, *exercises[0].tests.given}
    work = _work_in({other: text for other, text in files.items() if other not in teachers})
    results = _judged(work, exercises, Rules(), session)
    counted = {each.place.file for result in results for each in result.procedures if each.place}
    if counted:
        yield f"The answers that counted are in {', '.join(sorted(counted))}."
    yield from scores(results, work.errors)


def _unpacked(files: dict[str, str]) -> Unpacked:
    return unpack([file_of_text(*each) for each in files.items()])


def _work_in(files: dict[str, str]) -> Work:
    texts, programs, *_ = _unpacked(files)
    return Work(texts, programs)


def work_in_file(file: str, files: dict[str, str]) -> Work:
    """Answers are looked for in the file that is showing. Others may lend it helpers."""
    work = Work(files, sorted({file, *_unpacked(files).programs}))
    work.focus_on(file)
    return work


def _lesson_called(name: str) -> Lesson | None:
    return next((each for each in lessons() if each.name == name), None)


def check(name: str, work: Work, session: Session) -> tuple[Result, Event]:
    def judged(lesson: Lesson) -> Result:
        return _judged(work, [lesson.exercise], COURSE_RULES, session)[0]

    lines = []
    if lesson := _lesson_called(name):
        at_fault, result = blamed(lesson, work.answer_files[0], judged)
        exercise = at_fault.exercise
        if at_fault is not lesson:
            lines.append(going_back(at_fault))
    else:
        [exercise] = find(name)
        [result] = _judged(work, [exercise], BOOK_RULES, session)
    lines.append(textwrap.dedent("\n".join(details(result))))
    if not result.is_right:
        lines += _where_it_went(exercise, work, session)
    verdict = _verdict({name: result.is_right, exercise.name: result.is_right}, lines)
    can_be_stepped = bool(result.failures and result.failures[0].step and not result.is_right)
    about = {"name": name, "atFault": exercise.name, "canBeStepped": can_be_stepped}
    return result, verdict | about


def step(name: str, work: Work, session: Session) -> None:
    if lesson := _lesson_called(name):
        step_failure(work, [lesson.exercise], COURSE_RULES, session)
    else:
        step_failure(work, find(name), BOOK_RULES, session)


def _where_it_went(exercise: Exercise, work: Work, session: Session) -> Iterator[str]:
    """The learner may have written the answer, but not where it counts."""
    [here] = work.answer_files
    for name in procedures_of(exercise):
        parts, typed = here.definitions.get(name, []), session.journal.definition_of(name)
        if parts[1:]:
            lines = " and ".join(str(part.place.line) for part in parts)
            yield f"{name} is defined on lines {lines}. Only the last counts, so keep just one."
        elif not parts and typed and typed.place and typed.place.file not in work.texts:
            yield f"You defined {name} at the prompt. Write it in {here.name}, in the editor."
        elif not parts and name in work.definers:
            yield f"{name} is in {work.definers[name][0].name}, but {here.name} was checked."


def check_the_book(files: dict[str, str], session: Session) -> Event:
    work = _work_in(files)
    results = _judged(work, checked_exercises(), BOOK_RULES, session)
    is_right = {result.exercise: result.is_right for result in results}
    return _verdict(is_right, overview(results, work.errors))


def _judged(work: Work, exercises: list[Exercise], rules: Rules, session: Session) -> list[Result]:
    return judge_with_progress(work, exercises, rules, session.environment.topics, session.display)


def _verdict(is_right: dict[str, bool], lines: Iterable[str]) -> Event:
    return {"type": "verdict", "isRight": is_right, "text": "\n".join(lines)}
