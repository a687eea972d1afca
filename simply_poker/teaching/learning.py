"""The builtins for the poker course. The lessons are loaded when they are first asked for."""

import os
from typing import TYPE_CHECKING

from ..library.arguments import as_count, as_number
from ..library.io.files import path_of
from ..scheme.data.errors import Complaint, counted
from ..scheme.data.ports import InputPort
from ..scheme.data.values import Value
from ..scheme.declarations import Declarations, Effect
from ..scheme.text.printer import brief
from ..session.state import session

if TYPE_CHECKING:
    from .course.lessons import Lesson

COURSE = Declarations()


def _lesson_at(number: Value) -> "Lesson":
    from .course.lessons import lessons

    for each in lessons():
        if float(each.number) == as_number(number):
            return each
    raise Complaint(f"expects a lesson from 1 to {lessons()[-1].number}, but got {brief(number)}")


@COURSE.procedure(
    "lesson",
    '(substring (with-output-to-string (lambda () (lesson 3))) 0 17) ==> "Lesson 3: Flushes"',
    effect=Effect.PRINTS,
)
def lesson(number: Value = None) -> None:
    """Shows one lesson of the course that builds poker-value. With no number, it lists them."""
    from .course.at_the_prompt import contents, page_of

    session().output.write_line(
        "\n".join(contents() if number is None else page_of(_lesson_at(number)))
    )


@COURSE.procedure(
    "lesson-hint",
    "(lesson-hint 2) ==> - The suit is a card's first letter. The rank is all the rest.\n"
    "For more help: (lesson-hint 2 2)",
    effect=Effect.PRINTS,
)
def lesson_hint(number: Value, stage: Value = 1) -> None:
    """Gives a hint for a lesson. Each later stage gives more away."""
    from .course.at_the_prompt import hints_of

    session().output.write_line("\n".join(hints_of(_lesson_at(number), max(1, as_count(stage)))))


@COURSE.procedure(
    "lesson-answer",
    "(lesson-answer 1) ==>     (define my-hand '(h4 s4 c6 s6 c4))\n"
    "To make this yours and go on, type (take-answer 1).",
    effect=Effect.PRINTS,
)
def lesson_answer(number: Value) -> None:
    """Shows an answer to a lesson."""
    from .course.at_the_prompt import answer_of

    session().output.write_line("\n".join(answer_of(_lesson_at(number))))


@COURSE.procedure("take-answer", "(take-answer 2) ==> You now have suit and rank.")
def take_answer(number: Value) -> None:
    """Defines what lesson-answer shows, in place of your own definitions of those names."""
    chosen = _lesson_at(number)
    session().evaluate_all(InputPort.of_text(f"<{chosen.name}>", chosen.answer))
    names = " and ".join(subject.name for subject in chosen.exercise.subjects)
    session().output.write_line(f"You now have {names}.")


@COURSE.procedure(
    "check-lesson",
    "(define my-hand '(ha hk hq hj h10)) (check-lesson 1) ==> Lesson 1: right\n"
    """Keep it with (save-work "poker.scm"), and go on to (lesson 2).""",
)
def check_lesson(number: Value) -> None:
    """Checks your answer to a lesson, and changes nothing. A wrong answer makes the exit
    status 1."""
    from .course.at_the_prompt import verdict
    from .course.blame import blamed
    from .course.lessons import COURSE_RULES
    from .own_work import judge_session, work_of

    state, chosen = session(), _lesson_at(number)
    at_fault, result = blamed(
        chosen,
        work_of(state).files[0],
        lambda each: judge_session(state, [each.exercise], COURSE_RULES)[0],
    )
    state.failed |= not result.is_right
    state.output.write_line("\n".join(verdict(chosen, at_fault, result)))


@COURSE.procedure("step-lesson", "(step-lesson 1) ==> error: there is no call")
def step_lesson(number: Value) -> None:
    """Shows the steps of the call that check-lesson finds wrong."""
    from .course.lessons import COURSE_RULES
    from .own_work import step_session

    step_session(session(), [_lesson_at(number).exercise], COURSE_RULES)


@COURSE.procedure(
    "save-work",
    """(define (twice n) (* 2 n)) (save-work "mine.scm") ==> Added 1 definition to mine.scm.""",
)
def save_work(file: Value) -> None:
    """Adds your definitions, and what has changed them, to the end of a file that lacks them. What
    is in the file stays, and load will take the last definition of each name."""
    from .course.saving import unsaved
    from .work.files import Work

    state, name = session(), path_of(file)
    old = Work({name: state.files.text(name) if state.files.exists(name) else ""}, [name])
    for error in old.errors:
        error.hint = "Nothing was saved. Mend this file, or give another name."
        raise error
    path = os.path.normpath(name)
    if new := unsaved(Work.of_session(state), old, state.environment.topics):
        text = "\n\n".join(part.text for part in new)
        state.files.append(name, ("\n\n" if old.texts[name] else "") + text + "\n")
        if state.loaded.get(path) == old.texts[name]:
            state.loaded[path] = state.files.text(name)
    definitions = sum(bool(part.defines) for part in new)
    others = f" and {counted(len(new) - definitions, 'command')}" if len(new) > definitions else ""
    state.output.write_line(f"Added {counted(definitions, 'definition')}{others} to {name}.")
    replaced = [each for part in new for each in part.defines if each in old.names]
    if replaced and path not in state.loaded:
        listed = " ".join(dict.fromkeys(replaced))
        state.output.write_line(f"When it is loaded, these will replace its older ones: {listed}")
