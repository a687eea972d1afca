"""Help at the prompt, from the declarations."""

import textwrap
from collections.abc import Iterator

from ...scheme.data.errors import SchemeError
from ...scheme.data.ports import InputPort
from ...scheme.data.signatures import usage_of
from ...scheme.declarations import Declarations, Entry, builtin_of
from ...scheme.expand.core import Call, Constant, Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import check_parts, special_form
from ...scheme.explain.hints import did_you_mean
from ...scheme.text.printer import brief, describe, displayed
from ...scheme.text.reader import read
from ...scheme.text.syntax import Syntax
from ...session.state import session

HELP = Declarations()

_WIDTH = 78


@special_form(
    HELP,
    "(help [NAME])",
    "(help sqr) ==> (sqr NUMBER)\n  A number times itself.\n\n  > (sqr 7)\n  49",
)
def _help(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Lists the topics, or explains a topic, a procedure or a special form."""
    if not x.at_top_level:
        return x.call(form)  # The program may yet define a procedure of this name.
    check_parts(parts, "one name or none", 0, 1)
    if parts and parts[0].head == "quote":
        parts = parts[0].parts[0][1:2]
    return Call(Constant(_show_help), [Constant(displayed(part.value)) for part in parts], form)


def _show_help(name: str | None = None) -> None:
    for line in _topics() if name is None else _about(name):
        session().output.write_line(line)


def _topics() -> Iterator[str]:
    for topic in session().environment.topics:
        yield f"{f'(help {topic.name})':<21}{topic.summary}"
    yield ""
    yield "Any procedure or special form has help too: try (help every). To leave, (exit)."


def _about(name: str) -> Iterator[str]:
    environment = session().environment
    topics = {topic.name: topic for topic in environment.topics}
    value = environment.get(name)
    is_own = callable(value) and not builtin_of(getattr(value, "__wrapped__", value))
    if callable(value) and is_own:
        yield usage_of(name, value)
        yield "  Your own procedure."
        if name in environment.entries:
            yield "\nIt has replaced this:"
    if name in environment.entries:
        yield from _entry(environment.entries[name], name)
    elif name in topics:
        yield topics[name].summary
        names = " ".join(each for entry in topics[name].entries for each in entry.names)
        yield _indented(names)
    elif name not in environment:
        hint = did_you_mean(name, [*environment, *environment.entries, *topics])
        if not hint and (related := [each for each in environment.entries if name in each][:5]):
            hint = f"There is help on {', '.join(related)}."
        raise SchemeError(f"there is no help on {brief(name)}", hint=hint or "Try (help).")
    elif not is_own:
        yield f"{name} is {describe(value)}."


def _entry(entry: Entry, name: str) -> Iterator[str]:
    others = [each for each in entry.names if each != name]
    yield entry.usage(name)
    yield _indented(entry.summary + (f" Also called {', '.join(others)}." if others else ""))
    yield ""
    yield textwrap.indent(example_of(entry), "  ")


def example_of(entry: Entry) -> str:
    """An entry's example as a transcript."""
    port = InputPort.of_text("example", entry.example)
    forms = []
    start = 0
    while read(port):
        forms.append(entry.example[start : port.column].strip())
        start = port.column
    return "".join(f"> {form}\n" for form in forms) + entry.result


def _indented(text: str) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
    )
