"""Arguments and tests that cannot be what was meant."""

from collections.abc import Iterator

from ...library.arguments import number_in
from ...scheme.data.errors import SchemeError
from ...scheme.data.values import Pair, Value
from ...scheme.declarations import Role, builtin_of
from ...scheme.expand.core import Call, Constant, If, Node
from ...scheme.text.printer import as_typed, brief
from ...scheme.text.syntax import Syntax
from .bodies import how_to_call
from .knowledge import Knowledge, keyword_of


def check_arguments(known: Knowledge) -> Iterator[SchemeError]:
    tops = {*known.forms}
    yield from filter(None, (_needless_or(use) for use in known.uses_of("or") if use not in tops))
    # What is inside a guard may be there to see it fail.
    guarded = {part for guard in known.uses_of("guard") for part in guard.walk()}
    for node in known.all_nodes():
        if isinstance(node, Call) and node.syntax not in guarded:
            yield from _wrong_arguments(node, known)
        elif isinstance(node, If) and keyword_of(node.syntax) == "if":
            yield from _always_true(node.test, known)


def _always_true(test: Node, known: Knowledge) -> Iterator[SchemeError]:
    if name := _procedure_named(test, known):
        message = f"this test is the procedure {name}, which is always true"
        yield SchemeError(message, test.syntax.place, how_to_call(name))


def _needless_or(form: Syntax) -> SchemeError | None:
    """In `(or 'a 'e)`, the second is never reached. A `#t` there is taken to be a switch."""
    for part in form.parts[0][1:-1]:
        is_quoted = keyword_of(part) == "quote"
        value = part.parts[0][1].value if is_quoted else part.value
        is_constant = is_quoted or not isinstance(value, str | Pair)
        if is_constant and not isinstance(value, bool) and not part.is_made:
            message = f"{as_typed(value, 40)} counts as true, so or never looks past it"
            return SchemeError(
                message, part.place, "To compare with several values, use member? and a sentence."
            )
    return None


def _wrong_arguments(call: Call, known: Knowledge) -> Iterator[SchemeError]:
    builtin, name = builtin_of(known.builtin(call.operator)), call.syntax.head
    if not name or call.syntax.is_made:
        return
    for index, operand in enumerate(call.operands):
        role, place = builtin and builtin.role_at(index), operand.syntax.place
        if not role or role is Role.PROCEDURE:
            continue
        if procedure := _procedure_named(operand, known):
            message = f"{name} is given the procedure {procedure} itself, and not its value"
            yield SchemeError(message, place, how_to_call(procedure))
        elif role is Role.NUMBER and (value := _other_than_a_number(operand)) is not None:
            hint = "To compare words, use the procedure equal? instead." if name == "=" else None
            yield SchemeError(
                f"{name} expects a number, but is given {brief(value, 40)}", place, hint
            )


def _other_than_a_number(node: Node) -> Value:
    return node.value if isinstance(node, Constant) and number_in(node.value) is None else None


def _procedure_named(node: Node, known: Knowledge) -> str | None:
    """A rare builtin's name is likelier to be a variable that the program has forgotten."""
    name = node.syntax.symbol
    is_usual = name and known.builtin(node) and not known.environment.is_extra(name)
    return name if is_usual or known.procedure(node) else None
