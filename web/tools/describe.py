"""Prints what the page must know before Python has loaded, from the package's own declarations."""

import json
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from simply_poker.cards.games import GAMES
from simply_poker.library.tools.help import example_of
from simply_poker.scheme.data.ports import InputPort
from simply_poker.scheme.expand.special_forms import SpecialForm
from simply_poker.scheme.run.environment import Environment
from simply_poker.scheme.text.grammar import parser
from simply_poker.session.transcripts import cases_of
from simply_poker.teaching.book.contents import Chapter, chapters, title_of
from simply_poker.teaching.book.telling import examples_of, what_is_asked
from simply_poker.teaching.course.lessons import Block, BlockKind, Lesson, lessons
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
    for path in sorted((ROOT / "examples").glob("*.scm")):
        text = path.read_text(encoding="utf-8")
        opening = re.sub(r"\s*;+\s*", " ", re.split(r"\n;*\n", text)[0]).strip()
        yield {
            "name": path.name,
            "title": re.split(r"(?<=.{25})\.(?: |$)", opening)[0],
            "text": text,
        }


def lesson_of(lesson: Lesson) -> dict[str, object]:
    return {
        "name": lesson.name,
        "title": f"{lesson.number}. {lesson.title}",
        "teaching": [*map(block_of, lesson.teaching)],
        "task": [*map(block_of, lesson.task)],
        "hints": lesson.hints,
        "answer": lesson.answer,
    }


def block_of(block: Block) -> dict[str, str]:
    cases = cases_of(InputPort.of_text("", block.text)) if block.kind is BlockKind.EXAMPLE else []
    return block._asdict() | {"code": "\n".join(textwrap.dedent(case.text) for case in cases)}


def chapter_of(chapter: Chapter) -> dict[str, object]:
    is_project = not chapter.name.isdigit()
    return {
        "title": chapter.title if is_project else f"{chapter.name}. {chapter.title}",
        "file": f"{chapter.name}.scm" if is_project else f"chapter-{chapter.name}.scm",
        "exercises": [
            {
                "name": each.name,
                "title": title_of(each),
                "asks": what_is_asked(each),
                "example": "\n".join(examples_of(each)),
            }
            for each in chapter.checked
        ],
    }


language = {
    "tokens": {each.name: each.pattern.to_regexp() for each in parser().terminals},
    "hasBody": Environment(TOPICS, print).indented_forms.pattern,
    "topics": [{"name": topic.name, "summary": topic.summary} for topic in TOPICS],
    "entries": [*entries()],
    "examples": [*examples()],
    "games": [
        {"name": name, "size": game.size, "hasBoard": game.has_board}
        for name, game in GAMES.items()
    ],
    "lessons": [*map(lesson_of, lessons())],
    "chapters": [each for each in map(chapter_of, chapters().values()) if each["exercises"]],
}
print(json.dumps(language))
