"""Records who calls whom, by running a copy of the program in which each procedure reports."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...scheme.compile.compiler import compile_expression, definition_of
from ...scheme.data.errors import counted
from ...scheme.data.procedures import ANONYMOUS, untraced
from ...scheme.data.values import NIL, Procedure, TailCall, Value, make_list, unpack
from ...scheme.declarations import builtin_of
from ...scheme.expand.core import (
    NOWHERE,
    Call,
    Constant,
    Global,
    Lambda,
    Local,
    Node,
    nodes_in,
    with_parts,
)
from ...scheme.run.calls import call, tail_call
from ...scheme.run.sites import source_of
from ...scheme.text.printer import as_typed, brief, call_text
from ...session.state import session
from .trees import DEEPEST, MOST_CHILDREN, MOST_NODES, Branch, TreePicture


def draw_calls(thunk: Procedure, names: set[str], is_at_top_level: bool) -> None:
    """The picture is shown even if the expression fails."""
    source, state = source_of(thunk), session()
    assert source
    expression, get = source.forms[0], state.environment.get
    mentioned = {node.name for node in nodes_in(source) if isinstance(node, Global)}
    if not names and not any(source_of(untraced(get(name))) for name in mentioned):
        names = mentioned
    recorder = _Recorder(Branch(brief(expression.value)), names)
    root = recorder.open[0]
    try:
        with recorder.listening():
            if is_at_top_level:  # It has no local variables, so it can be compiled on its own.
                thunk = compile_expression(recorder.reporting(source.body), state.environment)
            root.result = _result(call(thunk))
    except Exception:
        state.display.figure(_picture(root, expression.head), state.output)
        raise
    state.display.figure(_picture(root, expression.head), state.output)
    state.display.remark(f"; {counted(recorder.calls, 'call')}", state.output)


def _picture(root: Branch, head: str | None) -> TreePicture:
    is_one_call = len(root.children) == 1 and root.children[0].label.startswith(f"({head} ")
    is_one_call |= [child.label for child in root.children] == [root.label]
    return TreePicture(root.children[0] if is_one_call and not root.is_cut else root)


def _listed(*values: Value) -> Value:
    return make_list(values)


def _result(value: Value) -> str:
    return "no value" if value is None else as_typed(value, 40)


class _Recorder:
    def __init__(self, root: Branch, names: set[str]) -> None:
        self._names = names
        self.open = [root]
        """The calls that have not returned, outermost first."""
        self._deepest, self._count = DEEPEST, 0
        self.calls = 0
        """This counts those that are not drawn too."""

    @contextmanager
    def listening(self) -> Iterator[None]:
        environment = session().environment
        values = (environment.get(name) for name in environment)
        found = (definition_of(untraced(value)) for value in values)
        originals = {each: each.node for each in found if each}
        try:
            for definition, node in originals.items():
                definition.replace(self.reporting(node))  # type: ignore[arg-type]
            yield
        finally:
            self._deepest = 0  # A closure that was made meanwhile goes on reporting.
            for definition, node in originals.items():
                definition.replace(node)

    def reporting(self, node: Node) -> Node:
        node = with_parts(node, self.reporting)
        if isinstance(node, Call) and self._is_chosen_builtin(node.operator):
            arguments = Call(Constant(_listed), node.operands, NOWHERE)
            thunk = Lambda(ANONYMOUS, [], None, arguments, NOWHERE)
            name = Constant(node.operator.syntax.value)
            return Call(Constant(self._report_builtin), [name, node.operator, thunk], node.syntax)
        if not isinstance(node, Lambda) or not node.forms or node.name == ANONYMOUS:
            return node
        if self._names and node.name not in self._names:
            return node
        thunk = Lambda(ANONYMOUS, [], None, node.body, NOWHERE)
        rest = Local(node.rest, NOWHERE) if node.rest else Constant(NIL)
        parameters = [Local(each, NOWHERE) for each in node.parameters]
        operands: list[Node] = [Constant(node.name), thunk, rest, *parameters]
        return node._replace(body=Call(Constant(self._report), operands, NOWHERE))

    def _is_chosen_builtin(self, operator: Node) -> bool:
        name = operator.name if isinstance(operator, Global) else ""
        return name in self._names and bool(builtin_of(session().environment.get(name)))

    def _report_builtin(
        self, name: str, builtin: Procedure, operands: Procedure
    ) -> Value | TailCall:
        """As with the book's little people, the calls for its arguments are drawn under it."""
        branch = Branch(f"({name} ...)")

        def body() -> TailCall:
            arguments = unpack(call(operands))[0]
            branch.label = call_text(name, arguments)
            return tail_call(builtin, *arguments)

        return self._record(branch, body)

    def _report(self, name: str, body: Procedure, rest: Value, *first: Value) -> Value | TailCall:
        label = call_text(name, [*first, *unpack(rest)[0]]) if self._has_room() else ""
        return self._record(Branch(label), body)

    def _has_room(self) -> bool:
        return len(self.open) <= self._deepest and len(self.open[-1].children) < MOST_CHILDREN

    def _record(self, branch: Branch, body: Procedure) -> Value | TailCall:
        caller = self.open[-1]
        self.calls += 1
        if not self._has_room():
            caller.is_cut |= self._deepest > 0
            return tail_call(body)
        caller.children.append(branch)
        self.open.append(branch)
        self._count += 1
        while self._count > MOST_NODES and self._deepest > 1:
            self._deepest -= 1
            self._count = _prune(self.open[0], self._deepest)
        try:
            value = call(body)
        finally:
            self.open.pop()
        branch.result = _result(value)
        return value


def _prune(branch: Branch, depth: int) -> int:
    """Drop what is deeper than this, so that the top of a large tree is whole. Gives its size."""
    if depth == 0 and branch.children:
        branch.children, branch.is_cut = [], True
    return sum(1 + _prune(child, depth - 1) for child in branch.children)
