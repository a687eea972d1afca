"""Chooses among a builtin's in-line rules, given what is known of the operands.

The rule for `vector-ref` gives `a.items[b]` if `b` is an integer and `b >= 0`. A test that can be
settled now is not left for run time:

    (vector-ref v i)   becomes   v.items[i] if type(i) is int and i >= 0 else $vector-ref(v, i)
    (vector-ref v 2)   becomes   v.items[2]
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..declarations import OPERANDS, Builtin, Inline, Types
from ..expand.core import Constant, Node

REAL: Types = frozenset({int, float})


class InlineCase(NamedTuple):
    """A rule, with the tests that are left for run time."""

    python: str
    tests: list[tuple[int, Types]]
    """Each of these is an operand's index, and the types that it must have."""
    when: str | None


def cases_for(
    builtin: Builtin, operands: list[Node], known: list[Types | None]
) -> tuple[InlineCase, ...]:
    """Give the cases to try in turn. If none applies at run time, the builtin is called."""
    cases = []
    for rule in _rules(builtin, operands):
        if case := _case(rule, operands, known):
            if not case.tests and not case.when:
                return (case,)
            cases.append(case)
    return tuple(cases)


def _rules(builtin: Builtin, operands: list[Node]) -> list[Inline]:
    return [rule for rule in builtin.inlines if len(rule.types) == len(operands)]


def _case(rule: Inline, operands: list[Node], known: list[Types | None]) -> InlineCase | None:
    """This is None if the rule can never apply."""
    tests = []
    for index, (wanted, actual) in enumerate(zip(rule.types, known, strict=True)):
        if wanted and not (actual and actual <= wanted):
            if actual and not actual & wanted:
                return None
            tests.append((index, wanted & actual if actual else wanted))
    if rule.condition is None:
        return InlineCase(rule.python, tests, None)
    constants = {
        letter: operand.value
        for letter, operand, wanted in zip(OPERANDS, operands, rule.types, strict=False)
        if isinstance(operand, Constant) and wanted
    }
    if not constants.keys() >= set(rule.condition.co_names):
        return InlineCase(rule.python, tests, rule.when)
    return InlineCase(rule.python, tests, None) if eval(rule.condition, constants) else None


def result_of(builtin: Builtin, known: list[Types | None]) -> Types | None:
    """Give the types that a call can return, if they are known."""
    if builtin.is_closed and known and all(each and each <= REAL for each in known):
        return frozenset(kind for each in known for kind in each or ())
    return builtin.gives


def numeric_operands(builtin: Builtin, operands: list[Node]) -> Iterator[tuple[Node, Types]]:
    """Give the operands that every rule wants to be numbers, each with the types that will do."""
    rules = _rules(builtin, operands)
    if not rules:
        return
    for index, operand in enumerate(operands):
        types = frozenset(kind for rule in rules for kind in rule.types[index] or [object])
        if types <= REAL:
            yield operand, types
