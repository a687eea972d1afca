"""Puts a question to the card table. A function's signature says what Scheme may give it."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any

from ... import cards as table
from ...scheme.data.values import Value
from ...session.state import session
from ..arguments import as_integer
from .bridge import at_the_table, cards_of, hands_of, pays_of, value_of, word_of
from .options import NAMES, Options

_READERS: dict[str, Callable[[Value], object]] = {
    "hands": hands_of,
    "card": word_of,
    "n": as_integer,
    "pays": pays_of,
}
"""Any other argument that is no option is cards."""
_OUR_OWN = ("rng", "progress")


def ask(question: Callable[..., object], *values: Value) -> Any:
    required, placed, named = _parameters_of(question)
    arguments = [
        _READERS.get(name, cards_of)(each) for name, each in zip(required, values, strict=False)
    ]
    options = Options(values[len(required) :], placed, [n for n in named if n not in _OUR_OWN])
    # A board that must be given may still be left out, by naming some other option in its place.
    keywords = dict.fromkeys(placed[:1]) | {
        n.replace("-", "_"): options.get(n) for n in options.given
    }
    if "rng" in named:
        keywords["rng"] = session().random
    with at_the_table():
        if table.unnamed.needs_names(question):
            for name in sorted(options.placed & {"dead", "wild"}):
                table.unnamed.check_unnamed(name, keywords[name])
        if "progress" not in named:
            return question(*arguments, **keywords)
        with session().display.progress() as progress:
            return question(*arguments, **keywords, progress=progress)


def answer(question: Callable[..., object], *values: Value) -> Value:
    return value_of(ask(question, *values))


@cache
def _parameters_of(question: Callable[..., object]) -> tuple[list[str], list[str], list[str]]:
    """Give the arguments that are no options, the options that have places, and the others."""
    required, placed, named = list[str](), list[str](), list[str]()
    for name, parameter in signature(question).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY:
            named.append(name.replace("_", "-"))
        elif name in NAMES and name != "cards":
            placed.append(name)
        else:
            required.append(name)
    return required, placed, named
