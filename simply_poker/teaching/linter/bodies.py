"""Values that are dropped, and `cond` clauses that lack their parentheses."""

from collections import Counter
from collections.abc import Iterator

from ...scheme.data.errors import SchemeError
from ...scheme.data.values import String
from ...scheme.declarations import Effect, builtin_of
from ...scheme.expand.core import Begin, Call, Constant, Global, If, Lambda, Local, Node
from ...scheme.expand.derived import always_true
from ...scheme.expand.scopes import Renamed
from ...scheme.text.printer import brief
from ...scheme.text.syntax import Syntax
from .knowledge import Knowledge, keyword_of


def check_bodies(known: Knowledge) -> Iterator[SchemeError]:
    globals_ = {node.syntax: node for node in known.all_nodes() if isinstance(node, Global)}
    explained: set[Syntax] = set()
    for form in known.uses_of("cond"):
        for test, *answer in (clause.parts[0] for clause in form.parts[0][1:]):
            name = globals_.get(test)
            if name and answer and (known.procedure(name) or known.builtin(name)):
                explained.update(answer)
                yield always_true(name.name, test)
    for form in known.uses_of("guard"):
        explained.update(form.parts[0])  # It may be there to see whether it fails.
    # To mention a variable just once, and drop it, is an old way to say that it is ignored.
    locals_ = [node for node in known.all_nodes() if isinstance(node, Local)]
    uses = Counter(node.variable for node in locals_)
    ignored = {node.syntax for node in locals_ if uses[node.variable] == 1}
    for node in known.all_nodes():
        if not (isinstance(node, Begin) and node.steps):
            continue
        if explained.isdisjoint(each.syntax for each in (node, *node.steps)):
            yield from _dropped(node, known, ignored)


def _dropped(body: Begin, known: Knowledge, ignored: set[Syntax]) -> Iterator[SchemeError]:
    # A `set!` looks at its variable first, and a `do` may have nothing to do.
    if body.last.syntax is body.syntax or keyword_of(body.syntax) == "do":
        return
    for step in body.steps:
        syntax = step.syntax
        is_written = syntax.place and not syntax.is_made and not isinstance(syntax, Renamed)
        is_a_comment = isinstance(syntax.value, String) or syntax in ignored
        if is_written and not is_a_comment and _is_a_value(step, known):
            hint = "Only the last expression of a body gives its value."
            if syntax.symbol and (known.builtin(step) or known.procedure(step)):
                hint = how_to_call(syntax.symbol)
            yield SchemeError(
                f"the value of {brief(syntax.value, 40)} is not used", syntax.place, hint
            )
            return


def how_to_call(name: str) -> str:
    return f"To call it, put it inside parentheses: ({name} ...)"


def _is_a_value(node: Node, known: Knowledge) -> bool:
    """Whether it can only be meant for its value. A learner may run a procedure only to time it."""
    if isinstance(node, Call):
        builtin = builtin_of(known.builtin(node.operator))
        is_for_value = builtin is not None and builtin.names[0] not in ("for-each", "apply")
        return is_for_value and known.effect(node) is Effect.NONE
    if isinstance(node, If):
        return known.effect(node) is Effect.NONE
    return isinstance(node, Constant | Local | Global | Lambda)
