"""Carries cards, answers and errors between Scheme and the card table."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeAlias, TypeVar

from ... import cards as table
from ...scheme.data.errors import SchemeError
from ...scheme.data.numerals import simplest
from ...scheme.data.values import Pair, Value, is_number, is_word, make_list
from ...scheme.text.printer import brief, displayed
from ..arguments import as_list, expected
from ..book.word_rules import text_of

Cards: TypeAlias = "table.notation.Cards"
P = ParamSpec("P")
T = TypeVar("T")


def at_the_table(function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Meanwhile, the table's errors are Scheme's, and its hints spell an option as Scheme does."""
    token = table.voice.voice.set(_in_scheme)
    try:
        return function(*arguments, **options)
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


def pays_of(value: Value) -> "table.pay_tables.Pays":
    return text_of(value) if is_word(value) else map(_pay_line, as_list(value, "a pay table"))


def _pay_line(line: Value) -> "tuple[str, table.pay_tables.Amount]":
    *name, amount = as_list(line, "each line of a pay table to be a list") or [None]
    if not name or not is_number(amount):
        raise expected("a category and an amount, such as ((full house) 9)", line)
    return " ".join(displayed(each).strip("()") for each in name), amount


def sentence_of(text: str) -> Value:
    return make_list([int(word) if word.isdigit() else word for word in text.split()])


def value_of(answer: Any) -> Value:
    """A dictionary becomes a list of rows."""
    if isinstance(answer, str):
        return answer
    if isinstance(answer, dict):
        answer = list(answer.items())
    if isinstance(answer, list | tuple):
        return make_list([value_of(each) for each in answer])
    return simplest(answer)
