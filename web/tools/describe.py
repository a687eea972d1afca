"""Prints what the page must know before Python has loaded, from the package's own declarations."""

import json
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from simply_poker.library.tools.help import example_of
from simply_poker.scheme.data.ports import InputPort
from simply_poker.scheme.expand.special_forms import SpecialForm
from simply_poker.scheme.run.environment import Environment
from simply_poker.scheme.text.grammar import parser
from simply_poker.session.transcripts import cases_of
from simply_poker.topics import TOPICS

ROOT = Path(__file__).parents[2]


def entries() -> Iterator[dict[str, object]]:
    for topic in TOPICS:
        for entry in topic.entries:
            for name in entry.names:
                yield {
                    "name": name,
                    "topic": topic.name,
                    "usage": entry.usage(name),
                    "summary": entry.summary,
                    "example": example_of(entry),
                    "code": entry.example,
                    "isKeyword": isinstance(entry, SpecialForm),
                    "isExtra": entry.group.is_extra,
                }


def examples() -> Iterator[dict[str, str]]:
    yield {"name": "tutorial.scm", "title": "The tutorial, from the very start", "text": tutorial()}
    for path in sorted((ROOT / "examples").glob("*.scm")):
        text = path.read_text(encoding="utf-8")
        opening = re.sub(r"\s*;+\s*", " ", re.split(r"\n;*\n", text)[0]).strip()
        yield {
            "name": path.name,
            "title": re.split(r"(?<=.{25})\.(?: |$)", opening)[0],
            "text": text,
        }


def tutorial() -> str:
    """Its code, with its prose as comments."""
    parts = re.split(
        r"```scheme\n(.*?)```", (ROOT / "docs/tutorial.md").read_text("utf-8"), flags=re.S
    )
    pieces = []
    for prose, code in zip(parts[0::2], parts[1::2], strict=False):
        for paragraph in re.sub(r"[`*]", "", prose).strip().split("\n\n"):
            if paragraph.startswith("#"):
                pieces.append(f"\n;;; {paragraph.lstrip('# ')}")
            elif pieces[1:] or "simply-poker" not in paragraph:
                pieces.append(textwrap.indent(textwrap.fill(paragraph, 60), ";; "))
        cases = cases_of(InputPort.of_text("tutorial", code))
        pieces.append("\n".join(textwrap.dedent(case.text) for case in cases))
    return "\n\n".join(pieces).lstrip() + "\n"


language = {
    "tokens": {each.name: each.pattern.to_regexp() for each in parser().terminals},
    "hasBody": Environment(TOPICS, print).indented_forms.pattern,
    "topics": [{"name": topic.name, "summary": topic.summary} for topic in TOPICS],
    "entries": [*entries()],
    "examples": [*examples()],
}
print(json.dumps(language))
