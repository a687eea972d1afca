"""Tries each `such that` on its own example, since a slip there would fail everyone."""

from collections.abc import Callable

from ...scheme.data.errors import SchemeError, UndefinedName, UnreadableFile
from ...scheme.data.values import String, make_list
from ...scheme.declarations import Topic
from .allowance import Allowance
from .answers import datum_in
from .attempts import needed
from .examiner import Examiner
from .exercises import Delivery, Exercise, names_in
from .sitting import Settings
from .work import Work


def try_properties(
    exercises: list[Exercise], topics: list[Topic], warn: Callable[[SchemeError], None]
) -> None:
    examiner = Examiner(
        topics, settings := Settings(), Work({}, []), Allowance(settings.time_limit)
    )
    for exercise in exercises:
        for number, question in enumerate(exercise.ways[0]):
            if not (such_that := question.leeway.such_that) or not question.expected:
                continue
            names, before = names_in(such_that), exercise.ways[0][:number]
            cases = [
                q.case for q in needed([q for q in exercise.earlier + before if q.defines], names)
            ]
            sitting = examiner.teachers_sitting(exercise.shared, cases, names)
            text = "\n".join(question.expected)
            is_text = exercise.delivery in (Delivery.PRINTED, Delivery.TEXT)
            example = String(text + "\n") if is_text else datum_in(text)
            try:
                is_true = sitting.ask(such_that, example, make_list([String(text)]))
            except UndefinedName as error:
                hint = "It sees only the builtins, and what the cases above it define."
                message = f"{error.message}, so no answer could pass"
                raise UnreadableFile(message, such_that.place, hint) from None
            except SchemeError:
                is_true = False
            if not (is_true or is_text or question.typed):
                warn(
                    SchemeError(
                        "this is not true of the example that goes with it", such_that.place
                    )
                )
