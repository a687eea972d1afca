"""What `check-exercise` and `step-exercise` do."""

from collections.abc import Sequence

from ...scheme.data.errors import SchemeError
from ...scheme.data.values import Value
from ...scheme.text.printer import displayed
from ...session.state import session
from ..judge.find import Finder
from ..judge.results import Verdict
from ..judge.spec import Exercise
from ..own_work import judge_session, step_session, work_of
from .contents import BOOK_RULES, find, look_up, the_book
from .telling import next_after, verdict_on, what_to_do, why_unchecked


def check(names: Sequence[Value]) -> None:
    state, found = session(), _asked_for(names)
    exercises = [*dict.fromkeys(exercise for each in found for exercise in each)]
    checked = [exercise for exercise in exercises if exercise.is_checked]
    results = dict(zip(checked, judge_session(state, checked, BOOK_RULES), strict=True))
    tried = [each for each in checked if results[each].verdict is not Verdict.NOT_TRIED]
    is_right = all(results[each].is_right for each in tried or checked)
    state.failed |= not is_right
    if not names:
        exercises = tried or checked[:1]
    lines: list[str] = []
    for exercise in exercises:
        if exercise in results:
            lines += verdict_on(exercise, results[exercise], is_brief=len(exercises) > 1)
        elif [exercise] in found or not results:
            lines += why_unchecked(exercise)
    if is_right and not names and (coming := next_after(tried[-1], _is_right)):
        lines += ["", *what_to_do("Next", coming)]
    for line in lines:
        state.output.write_line(line)


def step(names: Sequence[Value]) -> None:
    exercises = [exercise for each in _asked_for(names) for exercise in each if exercise.is_checked]
    step_session(session(), exercises, BOOK_RULES)


def _is_right(exercise: Exercise) -> bool:
    return judge_session(session(), [exercise], BOOK_RULES)[0].is_right


def _asked_for(names: Sequence[Value]) -> list[list[Exercise]]:
    for name in names:
        if isinstance(name, float) and look_up(f"{name}0"):
            hint = f'Write it in double quotes: "{name}" or "{name}0".'
            raise SchemeError(f"as a number, exercise {name} is the same as {name}0", hint=hint)
    return [find(displayed(name)) for name in names] or [_answered_last()]


def _answered_last() -> list[Exercise]:
    """After a reload, that is the answer that was changed last, wherever it stands in its file."""
    work = work_of(session())
    finder, journal = Finder(work, the_book().exercises, the_book()), session().journal
    parts = [part for part in work.files[0].parts if part.defines]
    parts.sort(key=lambda part: journal.changed_at(part.defines[0]))
    for part in reversed(parts):
        users = [each for each in reversed(parts) if part.defines[0] in each.mentions]
        for each in [part, *users]:  # It may be a helper.
            if exercises := finder.exercises_for(each):
                return exercises
        if exercises := finder.exercises_near(part):
            return exercises
    hint = "Give its number, as in (check-exercise 5.14). (help exercises) lists them."
    raise SchemeError("nothing that you have defined has an exercise's name", hint=hint)
