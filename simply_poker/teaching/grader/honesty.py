"""Keeps a submission from earning marks with the builtins, or by changing what the tests mean."""

from collections.abc import Iterable, Mapping
from typing import cast

from ...scheme.data.procedures import parameters_of, untraced
from ...scheme.data.values import Pair, Procedure, TailCall, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.scopes import Alias, Binding, Identifier, Renamed
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.run.calls import tail_call
from ...scheme.run.environment import Environment
from ...scheme.text.syntax import Syntax

# fmt: off
JUDGES = (
    "equal?", "eqv?", "eq?", "=", "<", ">", "<=", ">=", "not",
    "display", "write", "show", "newline", "check-poker-value",
)
# fmt: on


class Honesty:
    """It must be made before the submission is loaded."""

    def __init__(self, environment: Environment, own: set[str]) -> None:
        self._environment = environment
        self._used: set[str] = set()
        self._stand_ins: dict[str, Procedure] = {}
        for name in own:
            if callable(builtin := environment.get(name)):
                self._stand_ins[name] = self._stand_in(name, builtin)
                environment.define(name, self._stand_ins[name])
        builtins = cast(Mapping[Identifier, Binding], environment.entries)
        keywords = [
            name
            for name, entry in environment.entries.items()
            if isinstance(entry, SpecialForm) and not entry.group.has_soft_keywords
        ]
        self._aliases = {name: Alias(name, builtins) for name in {*JUDGES, *keywords} - own}

    def _stand_in(self, name: str, builtin: Procedure) -> Procedure:
        """The builtin still works, for the sake of other exercises, but its use is noted."""

        def stand_in(*arguments: Value) -> TailCall:
            self._used.add(name)
            return tail_call(builtin, *arguments)

        return Declarations().procedure(name, "", parameters=parameters_of(builtin))(stand_in)

    def after_loading(self) -> None:
        """A trace that was left on would spoil every answer."""
        environment = self._environment
        for name in environment:
            value = environment.get(name)
            if untraced(value) is not value:
                environment.define(name, untraced(value))
        self._aliases = {
            name: alias
            for name, alias in self._aliases.items()
            if not environment.is_built_in(name)
        }

    def as_the_teacher_meant(self, form: Syntax) -> Syntax:
        if form.symbol in self._aliases:
            return Renamed(self._aliases[form.symbol], form.place)
        if not (self._aliases and isinstance(form.value, Pair)):
            return form
        items, tail = form.parts
        end = tail and self.as_the_teacher_meant(tail)
        return Syntax.of_list([self.as_the_teacher_meant(each) for each in items], end, form.place)

    def start_case(self) -> None:
        self._used.clear()

    def objection(self, own: Iterable[str], needs: Iterable[str]) -> str | None:
        environment = self._environment
        for name in needs:
            if environment.is_built_in(name):
                return f"you have not defined {name}, and the builtin earns nothing"
            if name not in environment and name not in environment.macros:
                return f"{name} is not defined"
        used = next((name for name in own if name in self._used), None)
        return used and f"this uses the builtin {used}, which this exercise does not allow"
