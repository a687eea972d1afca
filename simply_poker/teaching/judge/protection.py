"""Keeps a learner from earning marks with the builtins, or by changing what the tests mean."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from typing import cast

from ...scheme.data.procedures import untraced
from ...scheme.data.values import Pair, Procedure, String, TailCall, Value, Vector
from ...scheme.declarations import Builtin, Declarations, builtin_of
from ...scheme.expand.scopes import Alias, Binding, Identifier, Renamed, global_name_for
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.run.calls import tail_call
from ...scheme.run.environment import Environment
from ...scheme.text.syntax import Syntax
from .spec import Exercise, Rules

# fmt: off
PROTECTED = (
    "equal?", "eqv?", "eq?", "=", "<", ">", "<=", ">=", "not",
    "display", "write", "show", "newline", "check-poker-value",
)
# fmt: on

Renaming = Callable[[str], Alias | None]
"""Gives an alias for each name that is not to mean what the learner has made it mean."""


def copy_of(form: Syntax, renaming: Renaming = lambda name: None) -> Syntax:
    """A program can change its own constants, so each session must run a copy of its own."""
    value = form.value
    if isinstance(value, str):
        alias = renaming(value)
        return Renamed(alias, form.place) if alias else Syntax(value, form.place)
    if isinstance(value, Vector):
        return Syntax.of_vector([copy_of(item) for item in form.parts[0]], form.place)
    if not isinstance(value, Pair):
        return Syntax(String(value.text) if isinstance(value, String) else value, form.place)
    (first, *rest), tail = form.parts
    items = [copy_of(first, renaming)]
    items += [copy_of(each) if form.head == "quote" else copy_of(each, renaming) for each in rest]
    copy = Syntax.of_list(items, tail and copy_of(tail, renaming), form.place)
    copy.text = form.text
    return copy


def private_names(names: Iterable[str]) -> Renaming:
    """Each of these will mean a global that no other text can name."""
    aliases = {name: Alias(name, {}) for name in names}
    for alias in aliases.values():
        global_name_for(alias)
    return aliases.get


class Protection:
    """It must be made before any of the learner's code is loaded."""

    def __init__(self, environment: Environment, exercise: Exercise | None) -> None:
        self._environment = environment
        self._builtins = cast(Mapping[Identifier, Binding], environment.entries)
        self.forbidden_use: str | None = None
        """This case has reached a builtin of this name, which the exercise does not allow."""
        if exercise and exercise.without:
            self._watch(exercise)

    def _watch(self, exercise: Exercise) -> None:
        """`bf` is `butfirst`. `sqr` is only like `square`, so it counts if that is asked for."""
        entries = self._environment.entries
        builtins = {name: each for name, each in entries.items() if isinstance(each, Builtin)}
        forbidden = {builtins[name] for name in exercise.without if name in builtins}
        asked_for = {builtins.get(subject.name) for subject in exercise.subjects}
        originals = {each.original for each in forbidden & asked_for if each}
        for name, builtin in builtins.items():
            if builtin in forbidden or builtin.original in originals:
                self._environment.define(name, self._stand_in(name, builtin))

    def _stand_in(self, name: str, builtin: Builtin) -> Procedure:
        """The builtin still works, for the sake of other exercises, but its use is noted."""

        def stand_in(*arguments: Value) -> TailCall:
            self.forbidden_use = self.forbidden_use or name
            return tail_call(builtin.procedure, *arguments)

        Declarations().procedure(name, "", parameters=builtin.parameters)(stand_in)
        cast(Builtin, builtin_of(stand_in)).original = builtin.original
        return stand_in

    def end_traces(self) -> None:
        environment = self._environment
        for name in environment.newly_defined:
            if untraced(value := environment.get(name)) is not value:
                environment.define(name, untraced(value))

    def for_given(self, given: Container[str]) -> Renaming:
        """Code that the teacher has given uses the real builtins."""
        return cache(lambda name: None if name in given else self._builtin(name))

    def for_cases(
        self, exercise: Exercise, names: Mapping[str, str], given: Container[str], rules: Rules
    ) -> Renaming:
        """`names` has the learner's own name for each procedure under test."""
        tests, environment = exercise.tests, self._environment
        asked_for = {subject.name for subject in exercise.subjects if subject.is_required}

        def alias_for(name: str) -> Alias | None:
            if name in names and (name not in PROTECTED or name in asked_for):
                return None if names[name] == name else Alias(names[name], {})
            if rules.are_cases_apart and name in tests.defined:  # A reader may have one too.
                return private_names([name])(name)
            if name in tests.defined or name in tests.assigned or name in given:
                return None
            entry = environment.entries.get(name)
            is_keyword = isinstance(entry, SpecialForm) and not entry.group.yields_keywords
            # The teacher may use what the learner may not.
            is_forbidden = name in exercise.without and environment.is_built_in(name)
            if rules.are_cases_apart or is_keyword or is_forbidden or name in PROTECTED:
                return self._builtin(name)
            return None

        return cache(alias_for)

    def _builtin(self, name: str) -> Alias | None:
        return Alias(name, self._builtins) if name in self._builtins else None
