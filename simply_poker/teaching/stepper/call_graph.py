"""Which procedures may lead to which. It goes by what their code mentions, and runs nothing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from ...scheme.data.graphs import reachable
from ...scheme.data.procedures import info_of, untraced
from ...scheme.data.values import Procedure, Value
from ...scheme.declarations import Effect, builtin_of
from ...scheme.expand.core import Global, nodes_in
from ...scheme.run.environment import Environment
from ...scheme.run.sites import source_of
from .terms import CannotSubstitute, Defined, Form, Known, Name, Substituted, Term, captured


class CallGraph:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._reached_from = cache(self._find_reached)
        """Gives all the procedures that a call of this one may lead to."""
        self._mentioned_by = cache(self._find_mentioned)

    def procedures_in(self, term: Term) -> Iterator[Procedure]:
        value: Value = None
        match term:
            case Form(parts):
                for part in parts:
                    yield from self.procedures_in(part)
            case Name(name):
                value = self._environment.get(name)
            case Known():
                value = term.value
            case Defined() if term.known:
                value = term.known.value
        if callable(value):
            yield untraced(value)

    def reachable_from(self, *terms: Term) -> set[Procedure]:
        """Give the procedures that these mention, and all that those may lead to."""
        mentioned = {each for term in terms for each in self.procedures_in(term)}
        return mentioned.union(*map(self._reached_from, mentioned))

    def is_recursive(self, procedure: Procedure) -> bool:
        return procedure in self._reached_from(procedure)

    def is_pure(self, procedure: Procedure) -> bool:
        for each in {procedure, *self._reached_from(procedure)}:
            builtin, source = builtin_of(each), source_of(each)
            if builtin and builtin.effect is not Effect.NONE:
                return False
            if source and any(part.head == "set!" for part in source.syntax.walk()):
                return False
        return True

    def may_change_data(self, term: Term) -> bool:
        """Whether evaluating this may come to `set-car!`, or the like."""
        builtins = map(builtin_of, self.reachable_from(term))
        return any(builtin and builtin.effect is Effect.MUTATES for builtin in builtins)

    def _find_reached(self, start: Procedure) -> set[Procedure]:
        return {*reachable(self._mentioned_by(start), self._mentioned_by)}

    def _find_mentioned(self, procedure: Procedure) -> set[Procedure]:
        terms: list[Term] = []
        if isinstance(info := info_of(procedure), Substituted):
            terms += info.recipe.body
        elif source := source_of(procedure):
            terms += [Name(n.name, n.syntax) for n in nodes_in(source) if isinstance(n, Global)]
            with suppress(CannotSubstitute):
                terms += captured(procedure).values()
        return {each for term in terms for each in self.procedures_in(term)}
