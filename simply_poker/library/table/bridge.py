"""Carries cards, answers and errors between Scheme and the card table."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import ParamSpec, TypeAlias, TypeVar

from ... import cards as table
from ...scheme.data.errors import SchemeError
from ...scheme.data.numerals import simplest
from ...scheme.data.values import Pair, Value, is_word, make_list
from ...scheme.text.printer import brief
from ..arguments import as_list, expected
from ..book.word_rules import text_of

Cards: TypeAlias = "table.notation.Cards"
P = ParamSpec("P")
T = TypeVar("T")


def ask(question: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    token = table.voice.voice.set(_in_scheme)
    try:
        return question(*arguments, **options)
    except table.card.CardError as error:
        raise SchemeError(str(error), hint=error.hint) from None
    finally:
        table.voice.voice.reset(token)


def _in_scheme(name: str, value: str | int) -> str:
    return f"'({name} {value})"


def cards_of(value: Value) -> Cards:
    if is_word(value):
        return text_of(value)
    return [word_of(each) for each in as_list(value, "a sentence of cards")]


def hands_of(value: Value) -> list[Cards]:
    hands = as_list(value, "a list of hands")
    # Taken as players of one card each, they could pass.
    if hands and all(map(table.notation.is_card, hands)):
        hint = "Put all the hands in one list, such as '((ha hk) (sq dq))."
        raise expected("a list of hands", value, hint)
    return [cards_of(hand) for hand in hands]


def word_of(value: Value) -> str:
    if isinstance(value, Pair) and value.car == "unquote":
        return brief(value)  # A comma before a card reads as this. The table explains commas.
    return text_of(value, "a card")


def sentence_of(words: str | Iterable[str | int]) -> Value:
    if isinstance(words, str):
        words = [int(word) if word.isdigit() else word for word in words.split()]
    return make_list(list(words))


def numbers_of(numbers: Iterable[Fraction | float]) -> Value:
    return make_list([number_of(each) for each in numbers])


def table_of(rows: Iterable[tuple[Value, Fraction | float]]) -> Value:
    return make_list([make_list([label, number_of(number)]) for label, number in rows])


def number_of(number: Fraction | float) -> Value:
    return simplest(number) if isinstance(number, Fraction) else number
