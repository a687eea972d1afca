"""What a learner, or a teacher, is told of a result."""

import re
from collections.abc import Iterator
from fractions import Fraction

from ...scheme.data.errors import Place, SchemeError, UndefinedName, counted
from ...session.display import Display
from ...session.error_text import error_lines, printable
from ...session.transcripts import labelled
from .results import Failure, Note, Remark, Result, Verdict
from .spec import AnswerKind

_MOST_CALL_LINES = 12
_MOST_OF_A_KIND = 3
_LONGEST_ERROR = 2000

_METHODS = {
    Note.NOT_RECURSIVE: "recursion, but no procedure here calls itself",
    Note.RECURSIVE: "no recursion, but {name} leads back to itself",
    Note.HIGHER_ORDER: "no higher-order procedures, but this uses {name}",
    Note.HELPER: "no helper with a name of its own, but this has {name}",
    Note.SHORT_DEFINE: "a name and a lambda, but {name} has the short form of define",
}
_FOR_LEARNERS = {note: f"This exercise asks for {text}." for note, text in _METHODS.items()} | {
    Note.UNUSED: "This exercise asks you to use {name} in your answer.",
    Note.FORBIDDEN: "This exercise asks you to do without {name} in your answer.",
    Note.UNDEFINED: "You have not defined {name} yet.",
    Note.SUPPLIED: "The tests supplied what you have not defined: {name}",
    Note.BORROWED: "It uses the {name} at {place}.",
    Note.SPOILT: "This is as it stood when you wrote it. The {name} at {place} spoils it now.",
    Note.PRINTS: "It also prints, which costs nothing here: {name}",
    Note.ONLY_PRINTS: "It must return its answer, and not only print it.",
    Note.OTHER_DRAFT: "The {name} at {place} was passed over.",
    Note.ALSO_WRONG: "The {name} at {place} is wrong, and did not count.",
    Note.UNREADABLE_DRAFT: "The {name} at {place} cannot be read, and did not count.",
    Note.COMMENTED: "The {name} at {place} is inside a comment.",
    Note.FOR_ANOTHER: "The {name} at {place} is taken for an answer to {other}.",
    Note.NO_ATTEMPT: "The {name} at {place} is taken for the book's own, or for another task.",
    Note.MAY_BE_OTHER: "The {name} at {place} may be meant for something else.",
    Note.MISNAMED: "The tests ask for {other}, and you have {name} instead.",
    Note.PASSES_MISNAMED: "The tests ask for {other}, and you have {name} instead.",
    Note.OUT_OF_TIME: "This was not checked, since the work had used up its time.",
    Note.CRASH: "This could not be checked. The fault is simply-poker's, not yours: {name}",
}
_FOR_TEACHERS = {
    Note.SPOILT: "{exercise} counted, though the {name} at {place} spoils it",
    Note.ONLY_PRINTS: "{exercise} only prints its answer, which needs ; answer: printed",
    Note.OTHER_DRAFT: "another {name} counted, and not the one at {place}",
    Note.ALSO_WRONG: "another {name} counted, and not the one at {place}",
    Note.UNREADABLE_DRAFT: "one {name} could not be read, so another counted",
    Note.PASSES_MISNAMED: "{name} passes, under another name than {other}",
    Note.OUT_OF_TIME: "it used up its time",
    Note.CRASH: "{exercise} could not be marked",
}


def figure(points: Fraction) -> str:
    return f"{float(points):.2f}".rstrip("0").rstrip(".")


def where(place: Place | None) -> str:
    return printable(f"{place.file}:{place.line}") if place else ""


def _worded(remark: Remark, templates: dict[Note, str], exercise: str = "") -> str:
    fields = remark._asdict() | {"place": where(remark.place), "exercise": exercise}
    return printable(templates[remark.note].format_map(fields))


def flags(result: Result) -> list[str]:
    """Give the reasons why a teacher should look at it."""
    remarks = (each for each in result.remarks if each.note in _FOR_TEACHERS)
    return [_worded(each, _FOR_TEACHERS, result.exercise) for each in remarks]


def scores(results: list[Result], errors: list[SchemeError]) -> Iterator[str]:
    """This is for learners who check their own work, so the right answers are listed too."""
    yield from feedback(results, errors, lists_all=True)
    score, worth = sum(each.score for each in results), sum(each.worth for each in results)
    yield f"Score: {figure(Fraction(score))} of {figure(Fraction(worth))}"


def feedback(
    results: list[Result],
    errors: list[SchemeError],
    shows_answers: bool = True,
    lists_all: bool = False,
) -> Iterator[str]:
    """Give all that there is to say, which for plain right answers is nothing."""
    yield from unreadable(results, errors)
    told = {str(error) for error in errors}
    for result in results:
        lines = [*details(result, shows_answers, told)]
        if lines or lists_all or not result.is_right:
            yield f"{printable(result.exercise)}: {figure(result.score)} of {figure(result.worth)}"
            yield from lines


def unreadable(results: list[Result], errors: list[SchemeError]) -> Iterator[str]:
    """Tell of each file that has text which cannot be read, and of the answers that it hides."""
    for error in errors:
        file = error.place.file if error.place else ""
        lost = (each for each in results if each.verdict is Verdict.UNREADABLE)
        hidden = [
            r.exercise for r in lost if any(e.place and e.place.file == file for e in r.errors)
        ]
        yield printable(f"Some of {file} cannot be read.") + (
            f" It hides {', '.join(hidden)}." if hidden else ""
        )
        yield from indented(error_text(error))


def details(
    result: Result, shows_answers: bool = True, told: set[str] | None = None
) -> Iterator[str]:
    """An error that has been `told` already is not explained again."""
    told, skipped = set() if told is None else told, list[str]()
    for error in result.errors:
        if not result.is_right and str(error) not in told:
            told.add(str(error))
            yield from indented(error_text(error))
    if result.errors:  # A definition that failed to load was written, so it is not called missing.
        told.update(each.name for each in result.procedures if each.place)
    for failure in result.failures:
        if isinstance(failure.error, UndefinedName) and failure.error.name in told:
            skipped.append(failure.error.name)
        else:
            yield from _failure(failure, shows_answers)
        if isinstance(failure.error, UndefinedName):
            told.add(failure.error.name)
    for name in dict.fromkeys(skipped):
        yield printable(f"  {counted(skipped.count(name), 'more case')} failed for want of {name}.")
    if result.objection:
        yield "  " + _worded(result.objection, _FOR_LEARNERS)
    yield from remarks(result)


def remarks(result: Result) -> Iterator[str]:
    for failure in result.edges:
        what = "is an error" if failure.error else f"gives {gist(failure)}"
        line = f"  Right, though {_on_one_line(failure)} {what}. {failure.hint or ''}"
        if result.is_right:
            yield printable(line.rstrip())
    for each in result.suggestions:
        yield f"  This exercise was meant for {_worded(each, _METHODS)}. That costs nothing."
    for note in dict.fromkeys(each.note for each in result.remarks):
        alike = [each for each in result.remarks if each.note is note]
        yield from ("  " + _worded(each, _FOR_LEARNERS) for each in alike[:_MOST_OF_A_KIND])


def gist(failure: Failure) -> str:
    """Say what came, with nothing that differs from one learner's files to another's."""
    return (
        f"error: {failure.error.message}" if failure.error else " ".join(failure.got) or "no value"
    )


def _failure(failure: Failure, shows_answers: bool) -> Iterator[str]:
    for call in failure.calls:
        for number, line in enumerate(call.split("\n")[:_MOST_CALL_LINES]):
            yield printable(f"  {' ' if number else '>'} {line}")
    if failure.typed:
        yield from labelled("typing:", [line or "(an empty line)" for line in failure.typed])
    if shows_answers and failure.expected:
        yield from labelled("expected:", _expected(failure))
    yield from labelled("but got:" if shows_answers else "got:", _got(failure))
    if failure.hint:
        yield printable(f"  hint: {failure.hint}")


def _expected(failure: Failure) -> list[str]:
    """Give the expected answer, and what else would do."""
    tolerance, (first, *rest) = failure.tolerance, failure.expected
    amount = f"{float(tolerance.within):g}{'%' if tolerance.is_percent else ''}"
    notes = {
        "printed": failure.kind is AnswerKind.PRINTED,
        "for example": tolerance.such_that,
        f"to within {amount}": tolerance.within and re.search(r"\d", "".join(failure.expected)),
        "in any order": tolerance.any_order and " " in "".join(failure.expected),
    }
    if note := ", ".join(text for text, holds in notes.items() if holds):
        first = f"{first}   ; {note}"
    others = (each for each in failure.alternatives if [each] != failure.expected)
    return [first, *rest, *(f"or {each}" for each in others)]


def _got(failure: Failure) -> list[str]:
    if failure.error:
        return error_text(failure.error)
    if failure.kind is AnswerKind.PRINTED and failure.has_value and not failure.has_printed:
        return ["nothing printed. It only returned:", *failure.got]
    if failure.kind is not AnswerKind.VALUE or failure.has_value:
        return failure.got or ["nothing printed"]
    if failure.got:
        return ["no value. It only printed:", *failure.got]
    if failure.gap:
        return [f"no value. At {where(failure.gap)}, there is no else for when the tests fail."]
    return ["no value"]


def error_text(error: SchemeError) -> list[str]:
    lines = [*error_lines(error, Display().paint)]
    if error.place is None:
        lines = [f"error: {error.message}"]
        if error.hint:
            lines.append(f"hint: {error.hint}")
    return "\n".join(lines)[:_LONGEST_ERROR].split("\n")


def _on_one_line(failure: Failure) -> str:
    return re.sub(r"\n\s*", " ", failure.calls[-1])


def call_to_watch(result: Result) -> str | None:
    """Give the call that went wrong, if the learner could step it as it is."""
    is_theirs = not any(each.note in (Note.SUPPLIED, Note.BORROWED) for each in result.remarks)
    if result.failures and is_theirs and (call := result.failures[0].plain_call):
        return re.sub(r"\n\s*", " ", call)
    return None


def how_to_watch(result: Result, stepper: str) -> Iterator[str]:
    """`stepper` is what to type for a call that needs the Scheme in which it failed."""
    if call := call_to_watch(result):
        yield printable(f"  To watch it work: (step-calls {call})")
    elif result.failures and result.failures[0].step:
        yield f"  To watch it work: {stepper}"


def indented(lines: list[str]) -> Iterator[str]:
    return ("  " + printable(line) for line in lines)
