"""Writes reference.md from the declarations. Run it with `make reference`."""

from collections.abc import Iterator
from pathlib import Path

from simply_poker.library.tools.help import example_of
from simply_poker.topics import TOPICS

PAGE = Path(__file__).with_name("reference.md")


def blocks() -> Iterator[str]:
    yield "# Reference"
    yield (
        "Every builtin, as `(help NAME)` gives it. Arguments in brackets are optional.\n"
        "`make reference` writes this page from the declarations."
    )
    yield "\n".join(f"- [{topic.name}](#{topic.name}): {topic.summary}" for topic in TOPICS)
    for topic in TOPICS:
        yield f"## {topic.name}"
        for entry in topic.entries:
            usages = ", ".join(f"`{entry.usage(name)}`" for name in entry.names)
            yield f"**{usages}** {entry.summary}"
            yield f"```\n{example_of(entry)}\n```"


def reference() -> str:
    return "\n\n".join(blocks()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
