"""Compares what a case gave with what it expects."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from ...library.book.word_rules import make_word, same
from ...scheme.data.errors import ErrorKind, SchemeError
from ...scheme.data.numerals import number_text, simplest
from ...scheme.data.values import (
    NIL,
    Number,
    Pair,
    String,
    Value,
    Vector,
    is_number,
    make_list,
    unpack,
)
from ...scheme.text.printer import written
from ...scheme.text.reader import datum_in
from ...session.outcomes import Outcome
from ...session.transcripts import Case, asks_for, expected_lines, lines_of
from .spec import AnswerKind, Question, Tolerance

Property: TypeAlias = Callable[[Case, Value, Value], bool]
"""Tells whether a teacher's `such that` is true of an answer and its dialogue."""

_ROUNDING = Fraction(1, 10**9)
"""Decimals are not exact, so they may differ by this share."""


def is_right(question: Question, outcome: Outcome, kind: AnswerKind, holds: Property) -> bool:
    such_that = question.tolerance.such_that
    written_answers = [[text] for text in question.alternatives]
    if not such_that:
        written_answers.append(expected_lines(question.case, outcome))
    if error := outcome.error:
        return any(_is_asked_for(lines, error) for lines in written_answers)
    if any(gives(lines, question, outcome, kind) for lines in written_answers):
        return True
    answer = outcome.value
    if kind in (AnswerKind.PRINTED, AnswerKind.TEXT):
        answer = String(outcome.printed if kind is AnswerKind.PRINTED else outcome.text)
    dialogue = make_list([String(piece) for piece in outcome.dialogue])
    return such_that is not None and holds(such_that, answer, dialogue)


def _is_asked_for(lines: list[str], error: SchemeError) -> bool:
    """Missing work must not pass a case that expects an error, and nor must an endless loop."""
    if error.kind is ErrorKind.UNDEFINED_NAME:
        return asks_for(lines, error) and lines != ["error"]
    return asks_for(lines, error) and error.kind is ErrorKind.MISTAKE


def gives(lines: list[str], question: Question, outcome: Outcome, kind: AnswerKind) -> bool:
    """Whether an outcome that is no error is the one that these lines show."""
    tolerance, value, printed = question.tolerance, outcome.value, outcome.printed
    # In a transcript from a terminal, each typed line stands where it was read.
    typed = [line + "\n" for line in question.typed[: len(outcome.dialogue) - 1]]
    echoed = "".join(out + line for out, line in zip(outcome.dialogue, [*typed, ""], strict=False))

    def shows(text: str) -> bool:
        if tolerance.any_case:
            return lines_of(text.lower()) == [line.lower() for line in lines]
        return lines_of(text) == lines

    is_transcript = shows(outcome.text) or shows(echoed + outcome.text[len(printed) :])
    match kind:
        case AnswerKind.TEXT:
            return is_transcript
        case AnswerKind.PRINTED:
            is_loose = tolerance.within or tolerance.any_order or tolerance.any_repeats
            if is_loose and _is_datum(lines, datum_in(printed), tolerance):
                return True
            return shows(printed) or shows(echoed) or (is_transcript and bool(printed.strip()))
    is_value = shows(outcome.text[len(printed) :].lstrip("\n")) or _is_datum(
        lines, value, tolerance
    )
    return value is not None and (is_transcript or is_value)


def _is_datum(lines: list[str], got: Value, tolerance: Tolerance) -> bool:
    wanted = datum_in("\n".join(lines))
    if wanted is None or got is None:
        return False
    if wanted is True and tolerance.any_true:
        return got is not False
    if tolerance.any_order or tolerance.any_repeats:
        is_vector = isinstance(wanted, Vector)
        wanted_items, got_items = _elements(wanted), _elements(got)
        if wanted_items is not None and got_items is not None:
            is_same_kind = is_vector == isinstance(got, Vector)
            return is_same_kind and _are_like(wanted_items, got_items, tolerance)
    return _is_like(wanted, got, tolerance)


def _is_like(wanted: Value, got: Value, tolerance: Tolerance) -> bool:
    if same(wanted, got):
        return True
    wanted, got = _plain(wanted, tolerance), _plain(got, tolerance)
    if is_number(wanted) and is_number(got):
        return _is_near(wanted, got, tolerance)
    if isinstance(wanted, Vector) and isinstance(got, Vector):
        return _each_is_like(wanted.items, got.items, tolerance)
    if isinstance(wanted, Pair) and isinstance(got, Pair):
        (wanted_items, wanted_end), (got_items, got_end) = unpack(wanted), unpack(got)
        return _each_is_like([*wanted_items, wanted_end], [*got_items, got_end], tolerance)
    return same(wanted, got)


def _each_is_like(wanted: list[Value], got: list[Value], tolerance: Tolerance) -> bool:
    pairs = zip(wanted, got, strict=False)
    return len(wanted) == len(got) and all(_is_like(a, b, tolerance) for a, b in pairs)


def _is_near(wanted: Number, got: Number, tolerance: Tolerance) -> bool:
    if not (_is_finite(wanted) and _is_finite(got)):
        return False
    size, difference = abs(Fraction(wanted)), abs(Fraction(wanted) - Fraction(got))
    within = tolerance.within * (size / 100 if tolerance.is_percent else 1)
    if isinstance(wanted, float) or isinstance(got, float):
        within += _ROUNDING * (size or 1)  # No share of zero would let anything else be near it.
    return difference <= within


def _is_finite(number: Number) -> bool:
    return not isinstance(number, float) or math.isfinite(number)


def _are_like(wanted: list[Value], got: list[Value], tolerance: Tolerance) -> bool:
    """Compare the elements of two lists, when their order or their repeats are free."""

    def key(value: Value) -> tuple[Number, str]:
        plain = _plain(value, tolerance)
        if is_number(plain) and _is_finite(plain):
            return plain, number_text(simplest(Fraction(plain)))
        if (items := _elements(plain)) is not None:
            return math.inf, f"({' '.join([key(item)[1] for item in items])})"
        return math.inf, plain.text if isinstance(plain, String) else written(plain)

    if tolerance.any_repeats:
        wanted, got = ([*{key(each): each for each in items}.values()] for items in (wanted, got))
    if not tolerance.any_order:
        return _each_is_like(wanted, got, tolerance)
    if _each_is_like(sorted(wanted, key=key), sorted(got, key=key), tolerance):
        return True
    # Lists whose numbers differ a little may have been sorted differently.
    return bool(tolerance.within) and _can_be_paired(wanted, got, tolerance)


def _can_be_paired(wanted: list[Value], got: list[Value], tolerance: Tolerance) -> bool:
    """An element may take another's partner, if that one can find a new partner in its turn."""
    partners: dict[int, Value] = {}

    def find_partner(element: Value, tried: set[int]) -> bool:
        for number, each in enumerate(got):
            if number not in tried and _is_like(element, each, tolerance):
                tried.add(number)
                if number not in partners or find_partner(partners[number], tried):
                    partners[number] = element
                    return True
        return False

    return len(wanted) == len(got) and all(find_partner(element, set()) for element in wanted)


def _plain(value: Value, tolerance: Tolerance) -> Value:
    """A word that is a string may stand for a number or a symbol."""
    if not isinstance(value, String) and not (isinstance(value, str) and tolerance.any_case):
        return value
    text = value.text if isinstance(value, String) else value
    return make_word(text.lower() if tolerance.any_case else text)


def _elements(value: Value) -> list[Value] | None:
    if isinstance(value, Vector):
        return value.items
    items, end = unpack(value)
    return items if end is NIL else None
