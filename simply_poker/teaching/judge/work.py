"""A learner's files, read into their top-level forms. Nothing here runs them."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping
from functools import cached_property
from pathlib import PureWindowsPath
from typing import NamedTuple

from ...library.io.loading import is_the_books_library
from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.data.ports import InputPort
from ...scheme.data.values import String
from ...scheme.expand.special_forms import names_defined_by
from ...scheme.text.printer import written
from ...scheme.text.salvage import DEFINITION, salvage
from ...scheme.text.syntax import Syntax
from ...session.journal import Journal

_LOADERS = ("load", "require", "include")
_NOT_DECODED = "\ufffd"


class Part:
    """One top-level form."""

    def __init__(self, form: Syntax, replaced: Container[str] = ()) -> None:
        self.form, self.defines = form, names_defined_by(form)
        self.replaced = replaced
        """The learner has since taken back its definitions of these names, so they cannot count."""

    @cached_property
    def mentions(self) -> set[str]:
        """Quoted names are among these, since `eval` may get them."""
        return {name for each in self.form.walk() if (name := each.symbol)}

    @cached_property
    def loads(self) -> str | None:
        """The file that this asks for, if that is all that it does."""
        parts = self.form.items or []
        name = parts[1].value if self.form.head in _LOADERS and len(parts) == 2 else None
        return name.text if isinstance(name, String) else None

    @property
    def lines(self) -> range:
        start = self.form.place.line if self.form.place else 0
        return range(start, start + (self.form.text or "").count("\n") + 1)

    @property
    def computes(self) -> bool:
        """Whether it works anything out. To define a procedure or a constant does not."""
        parts = self.form.items or []
        is_plain = self.form.head == "define" and len(parts) > 2
        if is_plain and parts[1].symbol is not None:
            return parts[2].items is not None and parts[2].head not in ("lambda", "quote")
        return not is_plain

    @property
    def is_header(self) -> bool:
        """Whether it says which Scheme the file is for."""
        if self.loads is not None:
            return is_the_books_library(self.loads)
        return self.form.head in ("require", "import")


class SourceFile:
    """A file's forms, with those of the files that it loads put in their places."""

    def __init__(self, name: str, parts: list[Part], own: Collection[Part]) -> None:
        self.name, self.parts, self.own = name, parts, own
        self.definitions: dict[str, list[int]] = defaultdict(list)
        """For each name, these are the positions of the parts that define it."""
        for position, part in enumerate(parts):
            for defined in part.defines:
                self.definitions[defined].append(position)
        self.definitions = dict(self.definitions)

    def versions(self, name: str) -> list[int]:
        positions = self.definitions.get(name, [])
        return [position for position in positions if name not in self.parts[position].replaced]


class Version(NamedTuple):
    """One definition of one name."""

    name: str
    file: SourceFile
    position: int

    @property
    def form(self) -> Syntax:
        return self.file.parts[self.position].form

    def with_earlier(self) -> list[tuple[SourceFile, int]]:
        return [(self.file, n) for n in self.file.definitions[self.name] if n <= self.position]


class Work:
    def __init__(self, texts: Mapping[str, str], programs: list[str]) -> None:
        """A program may open any of the texts. Answers are looked for in the programs."""
        self.texts = texts
        self._read: dict[str, list[Part | SchemeError]] = {}
        self.files = [self._spliced(name) for name in programs]

    @staticmethod
    def of_journal(journal: Journal) -> "Work":
        work, replaced = Work({}, []), journal.replaced()
        parts = [Part(form, replaced[form]) for form in journal.forms()]
        work.files.append(SourceFile("", parts, set(parts)))
        work._read[""] = [part for part in parts if part.defines or part.is_header]
        return work

    @cached_property
    def definers(self) -> dict[str, list[SourceFile]]:
        """For each name, these are the files that define it themselves."""
        definers: dict[str, list[SourceFile]] = defaultdict(list)
        for file in self.files:
            for name, positions in file.definitions.items():
                if any(file.parts[position] in file.own for position in positions):
                    definers[name].append(file)
        return dict(definers)

    def contents(self, name: str) -> list[Part | SchemeError]:
        """Give a file's forms, and its syntax errors where they stand."""
        if name not in self._read:
            self._read[name] = [*_read(name, self.texts[name])] if name in self.texts else []
        return self._read[name]

    def in_loading_order(self) -> list[Part | SchemeError]:
        """Files in a deeper folder than the first with any definition are left out."""
        depth = min((file.name.count("/") for file in self.files if file.definitions), default=0)
        files = [file for file in self.files if file.name.count("/") <= depth]
        return [each for file in files for each in self.contents(file.name)]

    def drafts_of(self, answers: Mapping[str, Place]) -> list[str]:
        """Say so wherever the definition that counted is not the only one that might have."""
        drafts = []
        for name, place in answers.items():
            files = self.definers.get(name, [])
            lasts = [file.parts[file.versions(name)[-1]].form for file in files]
            if len({written(form.value) for form in lasts}) > 1:
                drafts.append(f"{name} is in {len(files)} files, and {place.file} counted")
            elif lasts and place not in [form.place for form in lasts]:
                drafts.append(f"the {name} at line {place.line} counted, and not the last")
        return drafts

    def errors_in(self, name: str) -> list[SchemeError]:
        return [each for each in self.contents(name) if isinstance(each, SchemeError)]

    @cached_property
    def unreadable(self) -> dict[str, SchemeError]:
        """For each name whose definition could not be read, this is the reason."""
        reasons = {}
        for file in self.files:
            errors = [error for error in self.errors_in(file.name) if error.place]
            lines = dict(enumerate(self.texts[file.name].split("\n"), 1)) if errors else {}
            for number in (number for part in file.own for number in part.lines) if errors else ():
                lines.pop(number, None)
            for number, line in lines.items():
                if found := DEFINITION.match(line.lstrip()):
                    later = [each for each in errors if each.place and each.place.line >= number]
                    reasons[found[1].lower()] = later[0] if later else errors[-1]
        return reasons

    def _spliced(self, name: str) -> SourceFile:
        own = [each for each in self.contents(name) if isinstance(each, Part)]
        parts, seen, unvisited = list[Part](), {name}, [(name, part) for part in reversed(own)]
        while unvisited:
            owner, part = unvisited.pop()
            loaded = self._find(part.loads, owner) if part.loads and not part.is_header else None
            if loaded is None:
                parts.append(part)
            elif loaded not in seen:
                seen.add(loaded)
                inside = [each for each in self.contents(loaded) if isinstance(each, Part)]
                unvisited += [(loaded, each) for each in reversed(inside) if not each.is_header]
        return SourceFile(name, parts, set(own))

    def _find(self, wanted: str, beside: str) -> str | None:
        """The path may be one on the learner's own machine, so its last part is tried too."""
        paths = [wanted.replace("\\", "/"), PureWindowsPath(wanted).name]
        tries = (
            posixpath.normpath(posixpath.join(folder, path + ending))
            for path in paths
            for folder in (posixpath.dirname(beside), "")
            for ending in ("", ".scm")
        )
        return next((name for name in tries if name in self.texts), None)


def _read(name: str, text: str) -> Iterator[Part | SchemeError]:
    try:
        lines = [*iter(InputPort.of_text(name, text).lines.read, "")]
    except SchemeError as error:
        yield error
        return
    found = [*salvage(name, lines)]
    for each in found[_length_of_library(found) :]:
        yield each if isinstance(each, SchemeError) else Part(each)
        if isinstance(each, Syntax) and _NOT_DECODED in text:
            yield from _undecoded(each)


def _length_of_library(forms: list[Syntax | SchemeError]) -> int:
    """A file may start with a copy of the book's library, whose `keep` is nobody's answer."""
    names = [names_defined_by(form) if isinstance(form, Syntax) else [] for form in forms]
    if ["whoops"] in names and ["strings-are-numbers"] in names:
        return names.index(["strings-are-numbers"]) + 1
    return 0


def _undecoded(form: Syntax) -> list[SchemeError]:
    """A byte that is not UTF-8 does no harm in a comment, but in a word it changes the word."""
    for part in form.walk():
        word = part.value.text if isinstance(part.value, String) else part.symbol
        if _NOT_DECODED in (word or ""):
            hint = "Save the file as UTF-8, and try again."
            return [UnreadableFile("a letter here is not UTF-8 text", part.place, hint)]
    return []
