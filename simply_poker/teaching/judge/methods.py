"""Reads how an answer works, from all of the learner's code that it reaches."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from ...scheme.compile.compiler import definition_of
from ...scheme.data.errors import Place, SchemeError
from ...scheme.data.graphs import reachable
from ...scheme.data.procedures import untraced
from ...scheme.data.values import NIL, Pair
from ...scheme.declarations import Builtin, Effect, builtin_of
from ...scheme.expand.core import (
    UNSPECIFIED,
    Call,
    Global,
    If,
    Lambda,
    Local,
    Node,
    SetLocal,
    nodes_in,
    parts_of,
)
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.expand.top_level import TopLevelForm
from ...scheme.run.sites import source_of
from ...scheme.text.syntax import Syntax
from ...session.state import Session
from ..linter.knowledge import Key, key_of
from .names import ANYTHING, pattern_of
from .protection import copy_of
from .results import Note, Remark
from .spec import Exercise, Method


class Code:
    """The code that some names lead to, in a session that has loaded them."""

    def __init__(self, names: list[str], session: Session, is_own: Callable[[str], bool]) -> None:
        self.subjects, self._session = names, session
        self.trees: dict[str, list[Node]] = {}
        """This is the code of each of the learner's own names."""
        self._is_own = is_own
        self.builtins: dict[str, Builtin] = {}
        """A builtin is here under each name that it is reached by."""
        self.names = reachable(names, self._visit)

    def _visit(self, name: str) -> list[str]:
        if builtin := builtin_of(untraced(self._session.environment.get(name))):
            self.builtins[name] = builtin.original
        elif self._is_own(name):
            self.trees[name] = [*self._code_of(name)]
            return [*self._mentioned(name)]
        return []

    def _mentioned(self, *names: str) -> Iterator[str]:
        """In a standard Scheme, a name such as `round` has become the procedure itself."""
        for node in self.nodes(*names):
            if isinstance(node, Global):
                yield node.name
            elif isinstance(node.syntax.meaning, Builtin) and node.syntax.spelling:
                yield str(node.syntax.value)

    def nodes(self, *names: str) -> Iterator[Node]:
        """Give every node of these names, or of all."""
        return (
            n for name in names or self.trees for top in self.trees[name] for n in nodes_in(top)
        )

    def _code_of(self, name: str) -> Iterator[Node]:
        value = untraced(self._session.environment.get(name))
        if source := source_of(value):
            yield source
        form = self._session.journal.definition_of(name)
        is_plain = source and source.name == name and definition_of(value)
        if form and form.head == "define" and not is_plain:
            with suppress(SchemeError):  # It was made by a call, such as (compose first bf).
                yield TopLevelForm(copy_of(form), self._session.environment).expand_next()

    def used(self) -> set[str]:
        """Give the names and keywords that the code uses."""
        mentioned = {*self._mentioned()}
        return self.keywords().union(mentioned, *(each.names for each in self.builtins.values()))

    def inner_procedures(self) -> set[str]:
        """Give the helpers that are defined inside others, and do not pose as builtins."""
        settings = (node for node in self.nodes() if isinstance(node, SetLocal))
        names = {str(each.variable.name) for each in settings if isinstance(each.value, Lambda)}
        return names - self._session.environment.entries.keys()

    def keywords(self) -> set[str]:
        forms = [top.syntax for code in self.trees.values() for top in code]
        return {
            name
            for part in (part for form in forms for part in form.walk())
            if isinstance(part.value, Pair) and not _is_empty_quotation(part)
            if isinstance(keyword := part.parts[0][0].meaning, SpecialForm)
            for name in keyword.names
        }

    def recursive(self) -> str | None:
        """Give the name of a procedure that leads back to itself, if there is one."""
        leads_to: dict[Key, set[Key]] = defaultdict(set)
        for name, trees in self.trees.items():
            leads_to[name].update(key for top in trees for key in self._called_by(top))
            for node in self.nodes(name):
                if isinstance(node, SetLocal) and node.syntax.head != "do":
                    leads_to[node.variable].update(self._called_by(node.value))
                elif _passes_itself(node, self._session.environment.entries):
                    return name
        try:
            TopologicalSorter(leads_to).prepare()
        except CycleError as cycle:
            key = cycle.args[1][0]
            return key if isinstance(key, str) else str(key.name)
        return None

    def _called_by(self, value: Node) -> Iterator[Key]:
        """Give the variables that the lambdas in an expression may call, or have called."""
        lambdas = [value] if isinstance(value, Lambda) else nodes_in(value)
        for node in (n for each in lambdas if isinstance(each, Lambda) for n in nodes_in(each)):
            if isinstance(node, Call):
                builtin = self.builtins.get(str(key_of(node.operator)))
                if not (builtin and builtin.is_first_order(len(node.operands))):
                    yield from filter(None, map(key_of, parts_of(node)))
            elif isinstance(node, SetLocal):
                yield from filter(None, [key_of(node.value)])
            elif isinstance(node, If):
                yield from filter(None, map(key_of, [node.then, node.otherwise]))

    def higher_order(self) -> str | None:
        """Give a builtin that is used to apply a procedure, if there is one."""
        for name, builtin in self.builtins.items():
            runs_code = not builtin.is_first_order(len(builtin.parameters.required))
            # `remove` may take a predicate, but the book's takes a word.
            if runs_code and builtin.effect is Effect.NONE and "remove" not in builtin.names:
                return name
        return None

    def gap(self) -> Place | None:
        """Find a `cond` or an `if` that has nothing to give when its tests fail."""
        gaps = (n for n in self.nodes() if isinstance(n, If) and n.otherwise is UNSPECIFIED)
        return next((each.syntax.place for each in gaps), None)

    def helpers(self, allowed: set[str]) -> Iterator[str]:
        """A lambda that `let` has named is not counted."""
        get = self._session.environment.get
        yield from (
            n for n in self.trees if n not in {*self.subjects, *allowed} and callable(get(n))
        )
        for node in self.nodes(*(name for name in self.trees if name in self.subjects)):
            match node:
                case SetLocal(variable, Lambda() as value, form):
                    if form.head == "define" or value.syntax.head == "let":
                        yield variable.name


def _passes_itself(node: Node, builtins: Container[str]) -> bool:
    """A call such as `(self self n)` is recursion with no name, but `(word word 's)` is a slip."""
    if isinstance(node, Call) and isinstance(node.operator, Local):
        variable = node.operator.variable
        return variable.name not in builtins and variable in map(key_of, node.operands)
    return False


def _is_empty_quotation(form: Syntax) -> bool:
    return form.head == "quote" and [part.value for part in form.parts[0][1:]] == [NIL]


def breach(method: Method, code: Code, allowed: set[str]) -> Remark | None:
    """Tell how the code fails to keep a method, if it does."""
    match method:
        case Method.RECURSION if not code.recursive():
            return Remark(Note.NOT_RECURSIVE)
        case Method.NO_RECURSION if name := code.recursive():
            return Remark(Note.RECURSIVE, name)
        case Method.NO_HIGHER_ORDER if name := code.higher_order():
            return Remark(Note.HIGHER_ORDER, name)
        case Method.NO_HELPERS if name := next(code.helpers(allowed), None):
            return Remark(Note.HELPER, name)
        case Method.NAMED_LAMBDA:
            for name in code.subjects:
                trees = code.trees.get(name, [])
                if any(isinstance(t, Lambda) and t.syntax.head == "define" for t in trees):
                    return Remark(Note.SHORT_DEFINE, name)
    return None


def objections(exercise: Exercise, code: Code, allowed: set[str]) -> Iterator[Remark]:
    """Tell what the exercise asks for that the code does not do."""
    yield from filter(None, (breach(each, code, allowed) for each in exercise.methods))
    used = code.used()
    for patterns in exercise.must_use:
        if not any(map(pattern_of(*patterns).fullmatch, used | code.inner_procedures())):
            wanted = next((each for each in patterns if ANYTHING not in each), patterns[0])
            yield Remark(Note.UNUSED, wanted)
    # A builtin in `without` is watched as the code runs, but a special form never runs.
    forbidden = pattern_of(*exercise.must_not_use, *code.keywords().intersection(exercise.without))
    for name in sorted(filter(forbidden.fullmatch, used - {*code.subjects})):
        yield Remark(Note.FORBIDDEN, name)
