"""Writes the two pages that come from the package itself. Run it with `make reference`."""

from collections.abc import Iterator
from pathlib import Path

from simply_poker.library.tools.help import example_of
from simply_poker.teaching.course.lessons import Block, BlockKind, lessons
from simply_poker.topics import TOPICS


def reference() -> Iterator[str]:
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


def course() -> Iterator[str]:
    yield "# The poker course"
    yield (
        "These lessons are for someone who has never programmed. They are best followed on the\n"
        "[web page](web.md), under Learn, or at the prompt. There, `(lesson 1)` shows the first,\n"
        '`(check-lesson 1)` checks your answer, and `(save-work "poker.scm")` keeps what you have\n'
        "defined. `make reference` writes this page from the lessons in the package."
    )
    for lesson in lessons():
        yield f"## {lesson.number}. {lesson.title}"
        yield from map(_markdown, lesson.teaching)
        yield "### Your turn"
        yield from map(_markdown, lesson.task)
        for number, hint in enumerate(lesson.hints, 1):
            yield f"<details><summary>Hint {number}</summary>\n\n{hint}\n\n</details>"
        yield f"<details><summary>Answer</summary>\n\n```text\n{lesson.answer}\n```\n\n</details>"


def _markdown(block: Block) -> str:
    if block.kind in (BlockKind.EXAMPLE, BlockKind.GIFT):
        return f"```{block.kind}\n{block.text}\n```"
    return f"- {block.text}" if block.kind is BlockKind.POINT else block.text


def pages() -> dict[Path, str]:
    folder = Path(__file__).parent
    return {
        folder / f"{each.__name__}.md": "\n\n".join(each()) + "\n" for each in (reference, course)
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
