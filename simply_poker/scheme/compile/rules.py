"""Chooses among a builtin's in-line rules, given what is known of the operands."""

from collections.abc import Iterator
from typing import NamedTuple

from ..declarations import OPERANDS, Builtin, Inline, Types
from ..expand.core import Constant, Node

REAL: Types = frozenset({int, float})


class InlineCase(NamedTuple):
    """A rule, with the tests that are left for run time."""

    python: str
    tests: list[tuple[int, Types]]
    """Each is an operand's index, and the types that it must have."""
    when: str | None

    @property
    def is_sure(self) -> bool:
        return not self.tests and not self.when


def cases_for(
    builtin: Builtin | None, operands: list[Node], known: list[Types | None]
) -> list[InlineCase]:
    """The cases to try in turn. If none applies, the builtin is called."""
    cases = [case for rule in _rules(builtin, operands) if (case := _case(rule, operands, known))]
    return [case for case in cases if case.is_sure][:1] or cases


def _rules(builtin: Builtin | None, operands: list[Node]) -> list[Inline]:
    return [rule for rule in builtin.inlines if len(rule.types) == len(operands)] if builtin else []


def _case(rule: Inline, operands: list[Node], known: list[Types | None]) -> InlineCase | None:
    tests = []
    for index, (wanted, actual) in enumerate(zip(rule.types, known, strict=True)):
        if wanted and not (actual and actual <= wanted):
            if actual and not actual & wanted:
                return None
            tests.append((index, wanted & actual if actual else wanted))
    constants = {
        letter: operand.value
        for letter, operand, wanted in zip(OPERANDS, operands, rule.types, strict=False)
        if isinstance(operand, Constant) and wanted
    }
    if rule.when is None or not rule.when_needs <= constants.keys():
        return InlineCase(rule.python, tests, rule.when)
    return InlineCase(rule.python, tests, None) if eval(rule.when, constants) else None


def result_of(builtin: Builtin, known: list[Types | None]) -> Types | None:
    """The types that a call can give, if they are known."""
    if builtin.is_closed and known and all(each and each <= REAL for each in known):
        return frozenset(kind for each in known for kind in each or ())
    return builtin.gives


def numeric_operands(builtin: Builtin, operands: list[Node]) -> Iterator[tuple[Node, Types]]:
    """The operands that every rule wants to be numbers, each with the kinds that will do."""
    rules = _rules(builtin, operands)
    for index, operand in enumerate(operands if rules else []):
        kinds = frozenset(kind for rule in rules for kind in rule.types[index] or [object])
        if kinds <= REAL:
            yield operand, kinds
