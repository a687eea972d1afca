"""Reads how an answer works, from all of the learner's code that it reaches."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from ...scheme.compile.compiler import definition_of
from ...scheme.data.errors import SchemeError
from ...scheme.data.procedures import untraced
from ...scheme.data.values import NIL, Pair
from ...scheme.declarations import Builtin, Effect, Role, builtin_of
from ...scheme.expand.core import Call, Global, Lambda, Local, Node, SetLocal, nodes_in
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.expand.top_level import TopLevelForm
from ...scheme.run.sites import source_of
from ...scheme.text.syntax import Syntax
from ...session.state import Session
from ..linter.knowledge import Key, key_of
from .exercises import Exercise, Method
from .honesty import copy_of
from .names import ANYTHING, fits


class Reach:
    """The code that some names lead to, in a session that has loaded them."""

    def __init__(self, names: list[str], session: Session, is_own: Callable[[str], bool]) -> None:
        self.subjects, self._session = names, session
        self.code: dict[str, list[Node]] = {}
        """This is the code of each of the learner's own names."""
        self.names = dict.fromkeys(names)
        """These are all the names reached, in order. A builtin is here under each of its names."""
        self.builtins: dict[str, Builtin] = {}
        unvisited = [*names]
        for name in unvisited:
            if builtin := builtin_of(untraced(session.environment.get(name))):
                self.builtins[name] = builtin.original
            elif is_own(name):
                self.code[name] = [*self._code_of(name)]
                found = [node.name for node in self.nodes(name) if isinstance(node, Global)]
                unvisited += [each for each in dict.fromkeys(found) if each not in self.names]
                self.names |= dict.fromkeys(found)

    def nodes(self, *names: str) -> Iterator[Node]:
        """Give every node of these names, or of all."""
        return (n for name in names or self.code for top in self.code[name] for n in nodes_in(top))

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
        mentioned = {node.name for node in self.nodes() if isinstance(node, Global)}
        return self.keywords().union(mentioned, *(each.names for each in self.builtins.values()))

    def inner_procedures(self) -> set[str]:
        """Give the helpers that are defined inside others, and do not pose as builtins."""
        settings = (node for node in self.nodes() if isinstance(node, SetLocal))
        names = {str(each.variable.name) for each in settings if isinstance(each.value, Lambda)}
        return names - self._session.environment.entries.keys()

    def keywords(self) -> set[str]:
        forms = [top.syntax for code in self.code.values() for top in code]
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
        for name, code in self.code.items():
            leads_to[name].update(key for top in code for key in _used_when_called(top))
            for node in self.nodes(name):
                if isinstance(node, SetLocal) and node.syntax.head != "do":
                    leads_to[node.variable].update(_used_when_called(node.value))
                elif _passes_itself(node, self._session.environment.entries):
                    return name
        try:
            TopologicalSorter(leads_to).prepare()
        except CycleError as cycle:
            key = cycle.args[1][0]
            return key if isinstance(key, str) else str(key.name)
        return None

    def helpers(self, allowed: set[str]) -> Iterator[str]:
        """A lambda that `let` has named is not counted."""
        get = self._session.environment.get
        yield from (
            n for n in self.code if n not in {*self.subjects, *allowed} and callable(get(n))
        )
        for node in self.nodes(*(name for name in self.code if name in self.subjects)):
            match node:
                case SetLocal(variable, Lambda() as value, form):
                    is_named_let = value.syntax.head == "let"
                    yield from [variable.name] if form.head == "define" or is_named_let else []


def _used_when_called(value: Node) -> Iterator[Key]:
    """Give the variables that are mentioned inside the lambdas of an expression."""
    unvisited = [value] if isinstance(value, Lambda) else nodes_in(value)
    for procedure in (node for node in unvisited if isinstance(node, Lambda)):
        yield from filter(None, map(key_of, nodes_in(procedure)))


def _passes_itself(node: Node, builtins: Container[str]) -> bool:
    """A call such as `(self self n)` is recursion with no name, but `(word word 's)` is a slip."""
    if isinstance(node, Call) and isinstance(node.operator, Local):
        variable = node.operator.variable
        return variable.name not in builtins and variable in map(key_of, node.operands)
    return False


def _is_empty_quotation(form: Syntax) -> bool:
    return form.head == "quote" and [part.value for part in form.parts[0][1:]] == [NIL]


def _is_higher_order(builtin: Builtin) -> bool:
    roles = map(builtin.role_at, range(len(builtin.parameters.required)))
    return Role.PROCEDURE in roles and builtin.effect is Effect.NONE


def breach(method: Method, reach: Reach, allowed: set[str]) -> str | None:
    """Say how the code fails to keep a method, if it does."""
    match method:
        case Method.RECURSION if not reach.recursive():
            return "recursion, but no procedure here calls itself"
        case Method.NO_RECURSION if name := reach.recursive():
            return f"no recursion, but {name} leads back to itself"
        case Method.NO_HIGHER_ORDER:
            for name in (n for n, builtin in reach.builtins.items() if _is_higher_order(builtin)):
                return f"no higher-order procedures, but this uses {name}"
        case Method.NO_HELPERS if name := next(reach.helpers(allowed), None):
            return f"no helper with a name of its own, but this has {name}"
        case Method.NAMED_LAMBDA:
            for name in (n for n in reach.subjects if n in reach.code):
                if any(
                    isinstance(t, Lambda) and t.syntax.head == "define" for t in reach.code[name]
                ):
                    return f"a name and a lambda, but {name} has the short form of define"
    return None


def objection(exercise: Exercise, reach: Reach, allowed: set[str]) -> str | None:
    """Say what the exercise asks for that the code does not do."""
    if reasons := [*filter(None, (breach(each, reach, allowed) for each in exercise.methods))]:
        return f"This exercise asks for {reasons[0]}."
    used = reach.used()
    at_hand = used | (reach.inner_procedures())
    for patterns in exercise.must_use:
        if not any(fits(name, pattern) for name in at_hand for pattern in patterns):
            wanted = next((each for each in patterns if ANYTHING not in each), patterns[0])
            return f"This exercise asks you to use {wanted} in your answer."
    # A builtin in `without` is watched as the code runs, but a special form never runs.
    for pattern in (*exercise.must_not_use, *reach.keywords().intersection(exercise.without)):
        for name in sorted(name for name in used - {*reach.subjects} if fits(name, pattern)):
            return f"This exercise asks you to do without {name} in your answer."
    return None
