"""Help at the prompt, from the declarations."""

import re
import textwrap
from collections.abc import Iterator

from ...scheme.data.errors import SchemeError
from ...scheme.data.ports import InputPort
from ...scheme.data.procedures import untraced, usage_of
from ...scheme.declarations import Declarations, Entry, Topic
from ...scheme.expand.building import special_form
from ...scheme.expand.core import Call, Constant, Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import check_parts
from ...scheme.run.sites import source_of
from ...scheme.text.layout import Layout, piece_of
from ...scheme.text.misspellings import did_you_mean
from ...scheme.text.printer import describe, displayed
from ...scheme.text.reader import read
from ...scheme.text.syntax import Syntax
from ...session.error_text import printable
from ...session.state import session
from ..arguments import as_procedure

HELP = Declarations(yields_keywords=True)

_WIDTH = 78


@special_form(
    HELP,
    "(help [NAME])",
    "(help sqr) ==> (sqr NUMBER)\n  A number times itself.\n\n  > (sqr 7)\n  49",
)
def _help(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Lists the topics, or explains a topic, a procedure or a special form."""
    check_parts(parts, "one name or none", 0, 1)
    return Call(Constant(_show_help), [Constant(as_written(part)) for part in parts], form)


def as_written(name: Syntax) -> str:
    """Drop any quote. A number keeps its spelling, since exercise 14.10 is not 14.1."""
    if name.head == "quote" and name.parts[0][1:]:
        name = name.parts[0][1]
    if isinstance(name.value, float) and (place := name.place):
        text = place.text[place.column - 1 :][: place.width]
        if re.fullmatch(r"\d+\.\d+", text):
            return text
    return displayed(name.value)


def _show_help(name: str | None = None) -> None:
    lines = _topics() if name is None else _about(name)
    for line in lines:
        session().output.write_line(line)


def _topics() -> Iterator[str]:
    for topic in session().environment.topics:
        yield f"{f'(help {topic.name})':<21}{topic.summary}"
        if HELP.entries[0] in topic.entries:
            yield "\nBeyond the book:"
    yield ""
    yield "Any procedure or special form has help too: try (help every). To leave, (exit)."


def _about(name: str) -> Iterator[str]:
    environment = session().environment
    topics = {topic.name: topic for topic in environment.topics}
    value = environment.get(name)
    macro = environment.macros.get(name)
    is_own = macro or (callable(value) and not environment.is_built_in(name))
    if is_own:
        yield macro.usage(name) if macro else usage_of(name, as_procedure(value))
        yield f"  Your own {'macro' if macro else 'procedure'}."
        if source := macro.source if macro else getattr(source_of(untraced(value)), "syntax", None):
            yield ""
            yield from _source(source)
        if environment.entries.get(name) and environment.entries[name].group.is_extra:
            return
        if name in environment.entries:
            yield "\nIt has replaced this:"
    if name in environment.entries:
        yield from _entry(environment.entries[name], name)
    elif name in topics:
        yield topics[name].summary
        yield from topics[name].pages(name) or _names_in(topics[name])
    elif name not in environment and not macro:
        if page := [line for topic in topics.values() for line in topic.pages(name)]:
            yield from page
            return
        usual = [each for each in environment.names() if not environment.is_extra(each)]
        hint = did_you_mean(name, [*usual, *topics]) or did_you_mean(name, environment.names())
        if not hint and (related := [each for each in environment.entries if name in each][:5]):
            hint = f"These have help: {' '.join(related)}"
        raise SchemeError(f"there is no help on {name[:60]}", hint=hint or "Try (help).")
    elif not is_own:
        yield f"{name} is {describe(value)}."


def _source(form: Syntax) -> Iterator[str]:
    indented_forms = session().environment.indented_forms
    text = form.text or Layout(piece_of(form.value, indented_forms), _WIDTH - 2).text
    yield from ("  " + printable(line.expandtabs()).rstrip() for line in text.splitlines())


def _names_in(topic: Topic) -> Iterator[str]:
    usual, extra = (
        [name for entry in topic.entries if entry.group.is_extra == each for name in entry.names]
        for each in (False, True)
    )
    yield _indented(" ".join(usual or extra))
    if usual and extra:
        yield "Beyond the book:"
        yield _indented(" ".join(extra))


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
