"""What the linter can be sure of, in a program that it has not run."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...scheme.compile.analysis import Facts
from ...scheme.data.graphs import reachable
from ...scheme.data.procedures import ANONYMOUS
from ...scheme.data.values import Procedure
from ...scheme.declarations import Effect, builtin_of
from ...scheme.expand.core import (
    NOWHERE,
    Call,
    Constant,
    Global,
    Lambda,
    Local,
    Node,
    SetGlobal,
    SetLocal,
    nodes_in,
)
from ...scheme.expand.scopes import Variable
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.run.environment import Environment
from ...scheme.text.syntax import Syntax

Key = str | Variable
"""A global's name, or a local variable."""


class Knowledge:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.forms: list[Syntax] = []
        self.nodes: list[Node] = []
        self.uncertain: set[str] = set()
        """Names that may be given values in ways that cannot be seen."""
        self.is_whole = True
        """Whether every definition has been seen."""
        self.procedures: dict[Key, Lambda] = {}
        """The names that only ever mean one lambda."""
        self._settings: Counter[str] = Counter()
        self._effects: dict[Key, Effect] = {}

    def all_nodes(self) -> Iterator[Node]:
        return (node for top in self.nodes for node in nodes_in(top))

    def uses_of(self, keyword: str) -> Iterator[Syntax]:
        return (part for top in self.forms for part in top.walk() if keyword_of(part) == keyword)

    def finish(self) -> None:
        settings = [node for node in self.all_nodes() if isinstance(node, SetGlobal)]
        self._settings.update(node.name for node in settings)
        for node in settings:
            is_once = self._settings[node.name] == 1 and node.name not in self.uncertain
            if node.first and is_once and isinstance(node.value, Lambda):
                self.procedures[node.name] = node.value
        for top in self.nodes:
            helpers = Facts(Lambda(ANONYMOUS, [], None, top, NOWHERE)).helpers
            self.procedures |= {variable: body.node for variable, body in helpers.items()}
        self._find_effects()

    def builtin(self, operator: Node) -> Procedure | None:
        """The builtin that this surely is."""
        value = operator.value if isinstance(operator, Constant) else None
        if isinstance(operator, Global):
            is_changed = operator.name in self._settings or operator.name in self.uncertain
            value = None if is_changed or not self.is_whole else self.environment.get(operator.name)
        return value if callable(value) and builtin_of(value) else None

    def procedure(self, operator: Node) -> Lambda | None:
        """The lambda that this surely is."""
        key = key_of(operator)
        return operator if isinstance(operator, Lambda) else self.procedures.get(key or "")

    def effect(self, expression: Node) -> Effect:
        """The most that it, or a procedure that it mentions, may do."""
        return max(
            max(self._own_effect(node), self._effects.get(key_of(node) or "", Effect.NONE))
            for node in nodes_in(expression)
        )

    def effect_of(self, key: Key) -> Effect:
        return self._effects[key]

    def _own_effect(self, node: Node) -> Effect:
        if isinstance(node, SetGlobal) or (isinstance(node, SetLocal) and not node.first):
            return Effect.MUTATES
        if builtin := builtin_of(self.builtin(node)):
            return builtin.effect
        if not isinstance(node, Call) or self.procedure(node.operator):
            return Effect.NONE
        declared = builtin_of(self.builtin(node.operator))
        if declared and not declared.is_first_order(len(node.operands)):
            given = node.operands[:1]  # The procedure that it will call.
            is_known = all(self.procedure(each) or self.builtin(each) for each in given)
            return Effect.NONE if is_known else Effect.ANY
        return Effect.NONE if declared else Effect.ANY

    def _find_effects(self) -> None:
        users: dict[Key | None, set[Key]] = defaultdict(set)
        for key, source in self.procedures.items():
            self._effects[key] = max(map(self._own_effect, nodes_in(source)))
            for node in nodes_in(source):
                users[key_of(node)].add(key)
        for effect in sorted({*self._effects.values()}, reverse=True):
            starts = [key for key, own in self._effects.items() if own is effect]
            for key in reachable(starts, users.__getitem__):
                self._effects[key] = max(self._effects[key], effect)


def keyword_of(form: Syntax) -> str | None:
    meaning = form.parts[0][0].meaning if form.head else None
    return meaning.names[0] if isinstance(meaning, SpecialForm) else None


def key_of(node: Node) -> Key | None:
    if isinstance(node, Global):
        return node.name
    return node.variable if isinstance(node, Local) else None
