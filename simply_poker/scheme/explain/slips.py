"""Guesses at what a call that failed was meant to be. In doubt, there is none."""

import re

from ..data.procedures import parameters_of
from ..data.values import NIL, Pair, Procedure, Value, is_number, is_word
from ..declarations import Builtin, Role, builtin_of
from ..expand.core import Call, Constant, Global, Local
from ..expand.special_forms import SpecialForm
from ..run.environment import Environment
from ..run.sites import Site
from ..text.misspellings import suggesting
from ..text.printer import brief
from ..text.spelling import NAME
from .hints import builtin_called, is_operand, names_a_procedure, quote_sentence

_INFIX = frozenset({"+", "-", "*", "/", "=", "<", ">", "<=", ">="})
_NAME_AT_THE_END = re.compile(rf"{NAME}\Z")


def not_procedure(call: Call, site: Site | None, environment: Environment) -> str | None:
    operator, parts = call.operator, call.syntax.parts[0]
    if len(parts) == 3 and parts[1].symbol in _INFIX:
        left, middle, right = (brief(part.value, 20) for part in parts)
        return f"The procedure comes first: ({middle} {left} {right})"
    if hint := _hidden_procedure(call, environment) or _name_outside(call, environment):
        return hint
    if isinstance(operator, Constant):
        if isinstance(operator.value, str) and names_a_procedure(operator.value, environment):
            return f"To call {operator.value}, leave out the quote."
        builtin = builtin_called(site.within, environment) if site else None
        takes_words = builtin is not None and builtin.group.takes_words
        place = operator.syntax.place
        sign = place.text[place.column - 1] if place and is_number(operator.value) else ""
        wants_number = builtin and (builtin.is_closed or builtin.role_at(0) is Role.NUMBER)
        if parts[1:] and (sign == "+" or (sign == "-" and wants_number)):
            return f"A space is missing after the {sign} sign."
        is_argument = site and is_operand(call, site.within)
        if is_argument and all(is_word(p.value) for p in parts) and (parts[1:] or takes_words):
            return quote_sentence(call)
    if len(parts) == 1:
        return f"Parentheses mean a call. {suggesting(f'just {brief(parts[0].value)}')}"
    return None


def _hidden_procedure(call: Call, environment: Environment) -> str | None:
    operator = call.operator
    if isinstance(operator, Local) and names_a_procedure(
        name := operator.variable.name, environment
    ):
        return f"Here {name} is a parameter or local name, which hides the procedure. Rename it."
    if isinstance(operator, Global):
        entry = environment.entries.get(operator.name)
        if isinstance(entry, Builtin | SpecialForm) and not entry.group.is_extra:
            return f"Your own definition of {operator.name} has replaced the builtin. Rename it."
    return None


def _name_outside(call: Call, environment: Environment) -> str | None:
    """As in `square(3)`."""
    place = call.syntax.place
    before = place and _NAME_AT_THE_END.search(place.text[: place.column - 1][-100:])
    if before and callable(environment.get(name := before[0].lower())):
        inside = " ".join(brief(part.value, 20).rstrip(",") for part in call.syntax.parts[0][:5])
        return f"The procedure goes inside the parentheses: write ({name} {inside})"
    return None


def wrong_argument(call: Call, callee: Procedure, arguments: list[Value]) -> str | None:
    """For a builtin that has refused one of its arguments."""
    if len(arguments) != len(call.operands) or call.syntax.is_made:
        return None
    if len(arguments) == 2 and _are_swapped(callee, *arguments):
        name, first, second = (brief(part.value, 30) for part in call.syntax.parts[0])
        return f"The arguments are swapped: write ({name} {second} {first})"
    for operand, value in zip(call.operands, arguments, strict=True):
        is_rest = isinstance(operand, Local) and operand.variable.is_rest
        builtin = builtin_of(callee)
        wants_no_list = builtin and builtin.is_first_order(1) and not builtin.group.takes_words
        if is_rest and wants_no_list and isinstance(value, Pair):
            name = brief(operand.syntax.value)
            return (
                f"With no parentheses around it, {name} is the list of all the arguments."
                f" For one argument, write (lambda ({name}) ...)."
            )
    return missing_parenthesis(call, callee, arguments)


def _are_swapped(callee: Procedure, first: Value, second: Value) -> bool:
    def is_list(value: Value) -> bool:
        return isinstance(value, Pair) or value is NIL

    builtin = builtin_of(callee)
    match (builtin.role_at(0), builtin.role_at(1)) if builtin else None:
        case [Role.PROCEDURE, _]:
            return callable(second) and (is_list(first) or is_word(first))
        case [Role.POSITION, Role.WORD_OR_SENTENCE]:
            return is_list(first) and type(second) is int
        case [Role.LIST, Role.POSITION]:
            return type(first) is int and is_list(second)
    return False


def missing_parenthesis(call: Call, callee: Procedure, arguments: list[Value]) -> str | None:
    """As in `(* x f (- x 1))`, where a procedure is followed by just what it would take."""
    builtin = builtin_of(callee)
    if not (builtin and builtin.is_first_order(len(arguments))) or call.syntax.is_made:
        return None
    for index, (operand, value) in enumerate(zip(call.operands, arguments, strict=False), 1):
        if callable(value) and isinstance(operand, Global | Local):
            rest, (required, _, more) = call.syntax.parts[0][index:], parameters_of(value)
            if len(rest) > 1 and len(rest) - 1 == len(required) and not more:
                meant = " ".join(brief(part.value, 30) for part in rest)
                return f"A ( is missing before {brief(rest[0].value)}: write ({meant})"
    return None
