"""All of one learner's files, and what each defines. Nothing here runs them."""

import posixpath
from collections.abc import Mapping
from functools import cached_property
from pathlib import PurePath, PureWindowsPath
from typing import NamedTuple

from ...library.io.loading import paths_for
from ...scheme.data.errors import SchemeError
from ...scheme.expand.definitions import MACRO_MAKERS, defined_name
from ...session.files import Files, FilesInMemory
from ...session.state import Session
from .folding import folded
from .source import Part, Source

_OPAQUE = ("eval", "cond-expand", "strings-are-numbers", "random-seed")


class SourceFile:
    """A file's forms, with those of the files that it loads put in their places."""

    def __init__(self, name: str, parts: list[Part], own: list[Part]) -> None:
        self.name, self.parts, self.own = name, parts, own
        self.positions = {part: position for position, part in enumerate(parts)}
        self.definitions: dict[str, list[Part]] = {}
        self.opaque = {part for part in parts if part.form.head in _OPAQUE}
        """There is no telling what these do, so they are always run."""
        defining_macros = set()
        for part in (part for part in parts if not part.error):
            if part.form.head in MACRO_MAKERS and "define" in part.words:
                defining_macros.update(part.defines)
            elif part.form.head in defining_macros and (title := defined_name(part.form)):
                part.defines = [str(title.value)]
                self.opaque.add(part)
            for defined in part.defines:
                self.definitions.setdefault(defined, []).append(part)

    def headers(self) -> set[Part]:
        return {part for part in self.parts if part.is_header}

    @cached_property
    def has_eval(self) -> bool:
        return any("eval" in part.text.lower() and "eval" in part.mentions for part in self.parts)

    @cached_property
    def assigned(self) -> set[str]:
        forms = (each for p in self.parts if "set!" in p.text.lower() for each in p.form.walk())
        titles = (defined_name(form) for form in forms if form.head == "set!")
        return {str(title.value) for title in titles if title}


class Definition(NamedTuple):
    name: str
    file: SourceFile
    part: Part


class Work:
    def __init__(
        self, texts: Mapping[str, str], programs: list[str], before: "Work | None" = None
    ) -> None:
        """A program may open any of the texts. Definitions are looked for in the programs."""
        self.texts = texts
        self.sources: dict[str, Source] = {}
        if before:  # What has not changed need not be read again.
            self.sources = {
                n: s for n, s in before.sources.items() if before.texts[n] == texts.get(n)
            }
        self.files = [self._spliced(name) for name in programs]
        self.answer_files = self.files
        """The other files only lend helpers."""
        self.session: Session | None = None
        """This has run all the forms already, and has files that they may read."""

    @staticmethod
    def of_session(session: Session) -> "Work":
        """All that has been run is taken as one file. What it loaded is in there already."""
        work, forms = Work({}, []), [each for each in session.journal.forms() if each.place]
        parts = [part for part in map(Part, folded(forms)) if part.is_header or not part.loads]
        work.files.append(SourceFile("", parts, parts))
        work.session = session
        return work

    def focus_on(self, name: str) -> None:
        """From now on, answers are looked for only in this file, and in those that it loads."""
        [file] = self.answer_files = [each for each in self.files if each.name == name]
        file.own = file.parts

    @property
    def errors(self) -> list[SchemeError]:
        """Give one for each file that has text which cannot be read."""
        return [source.error for source in self.sources.values() if source.error]

    def errors_in(self, file: SourceFile) -> list[SchemeError]:
        """Give those of a file, and of the files that it loads."""
        names = dict.fromkeys([file.name, *(part.place.file for part in file.parts)])
        return [e for name in names if name in self.sources and (e := self.sources[name].error)]

    def scratch_files(self) -> Files:
        return FilesInMemory(self.texts, self.session.files if self.session else None)

    @cached_property
    def definers(self) -> dict[str, list[SourceFile]]:
        """For each name, these are the files that define it themselves."""
        definers: dict[str, list[SourceFile]] = {}
        for file in self.files:
            for name in {name for part in file.own if not part.error for name in part.defines}:
                definers.setdefault(name, []).append(file)
        return definers

    @cached_property
    def names(self) -> set[str]:
        """Give all that are defined, even by text that cannot be read."""
        return {name for file in self.files for part in file.own for name in part.defines}

    def distance(self, home: SourceFile, other: SourceFile) -> tuple[bool, int]:
        """A file is near if it is in the same folder, and close by in order of name."""
        is_apart = posixpath.dirname(home.name) != posixpath.dirname(other.name)
        return is_apart, abs(self.files.index(home) - self.files.index(other))

    def _spliced(self, name: str) -> SourceFile:
        own = self._parts_of(name)
        parts, seen, unvisited = list[Part](), {name}, own[::-1]
        while unvisited:
            part = unvisited.pop()
            loaded = None if part.is_header else self._find(part.loads, part.place.file)
            if loaded is None:
                parts.append(part)
            elif loaded not in seen:
                seen.add(loaded)
                unvisited += self._parts_of(loaded)[::-1]
        return SourceFile(name, parts, own)

    def _find(self, wanted: str | None, beside: str) -> str | None:
        """The path may be one on the learner's own machine, so its last part is tried too."""
        names = [wanted.replace("\\", "/"), PureWindowsPath(wanted).name] if wanted else []
        paths = (path for name in names for path in paths_for(name, PurePath(beside)))
        tries = (posixpath.normpath(path.as_posix()) for path in paths)
        return next((name for name in tries if name in self.texts), None)

    def _parts_of(self, name: str) -> list[Part]:
        if name not in self.sources:
            self.sources[name] = Source(name, self.texts[name])
        return self.sources[name].parts
