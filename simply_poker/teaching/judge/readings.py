"""Picks out of a learner's files just the forms that one answer needs.

Learners reuse names, leave drafts, and break a builtin on purpose in a later exercise. So an answer
may be read in several ways, and it is right if it works in one of them:

    (define (helper w) (word w w))
    (define (twice w) (helper w))     ; the answer
    (define (helper w) (bf w))        ; for the next exercise

In the file as it ends, `twice` gets the second `helper`. Where it stands, it gets the first.
"""

from collections.abc import Container, Iterator
from enum import Enum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from ...scheme.declarations import Builtin, Effect
from ...scheme.run.environment import Environment
from .work import Part, SourceFile, Version, Work

_MOST_SUPPLIERS = 3


class _View(Enum):
    """Which definition of a helper counts, if the answer's own file has several."""

    LAST = auto()
    BEFORE = auto()
    """The last before the answer, or else the builtin, or else the first after it."""
    AFTER = auto()


class Reading(NamedTuple):
    given: tuple[Part, ...]
    own: tuple[Part, ...]
    """Both are in the order in which they are to be run."""


class Library:
    """All that an answer can draw on."""

    def __init__(self, work: Work, given: Work, builtins: Environment) -> None:
        self._work, self.given, self._builtins = work, given, builtins
        self._commands = cache(self._find_commands)

    def readings(
        self,
        answer: tuple[Version, ...],
        needs: set[str],
        spare: Container[str],
        subjects: Container[str],
    ) -> Iterator[Reading]:
        """Give the likeliest first.

        A `spare` name may have its usual meaning back. Another file may replace a builtin only if
        that is among the `subjects` of the tests.
        """
        seen = set()
        for supplier, view, unused in product(range(_MOST_SUPPLIERS), _View, ((), spare)):
            reading = self._reading(answer, needs, view, supplier, subjects, unused)
            if reading not in seen:
                seen.add(reading)
                yield reading

    def _reading(
        self,
        answer: tuple[Version, ...],
        needs: set[str],
        view: _View,
        supplier: int,
        subjects: Container[str],
        unused: Container[str],
    ) -> Reading:
        home = answer[0].file
        taken = {home: {n for n, part in enumerate(home.parts) if part.is_header}}
        if view is _View.LAST:
            taken[home].update(self._commands(home))
        chosen = {version.name: version for version in answer}
        unvisited = sorted({*needs, *chosen}.union(*(home.parts[n].mentions for n in taken[home])))
        seen = set(unvisited)
        for name in unvisited:
            version = chosen.get(name)
            if not version and not (name in unused and self.is_usual(name)):
                version = self._beside(name, answer, view)
            if version := version or self._elsewhere(name, answer, supplier, subjects):
                # The earlier definitions run too, since a later one may be built on them.
                file = version.file
                for position in (n for n in file.definitions[name] if n <= version.position):
                    taken.setdefault(file, set()).add(position)
                    unvisited += sorted(file.parts[position].mentions - seen)
                    seen |= file.parts[position].mentions
        parts = {file: [file.parts[n] for n in sorted(taken[file])] for file in reversed(taken)}
        given = [part for file in self.given.files for part in parts.pop(file, [])]
        return Reading(tuple(given), tuple(part for each in parts.values() for part in each))

    def is_usual(self, name: str) -> bool:
        return name in self._builtins.entries or name in self.given.definers

    def _beside(self, name: str, answer: tuple[Version, ...], view: _View) -> Version | None:
        """Find a definition in the answer's own file."""
        for _, file, here in answer:
            if positions := file.versions(name):
                before, after = (
                    [n for n in positions if n < here],
                    [n for n in positions if n >= here],
                )
                if view is _View.LAST:
                    return Version(name, file, positions[-1])
                if before and (view is _View.BEFORE or not after):
                    return Version(name, file, before[-1])
                is_for_later = view is _View.BEFORE and name in self._builtins.entries
                return None if is_for_later else Version(name, file, after[0])
        return None

    def _elsewhere(
        self, name: str, answer: tuple[Version, ...], supplier: int, subjects: Container[str]
    ) -> Version | None:
        """Give None for a builtin, and for a name that nobody defines."""
        home = answer[0].file
        others = [file for file in self._work.definers.get(name, []) if file is not home]
        others.sort(key=lambda file: self._distance(home, file))
        files: list[SourceFile | None] = [*self.given.definers.get(name, []), *others]
        if name in self._builtins.entries and name not in self.given.definers:
            files = [None, *(others if name in subjects else [])]
        file = files[min(supplier, len(files) - 1)] if files else None
        return Version(name, file, file.definitions[name][-1]) if file else None

    def _distance(self, home: SourceFile, other: SourceFile) -> tuple[bool, int]:
        """A helper is likeliest to be in the same folder, and in a file close by."""
        files = self._work.files
        is_apart = home.name.rpartition("/")[0] != other.name.rpartition("/")[0]
        return is_apart, abs(files.index(home) - files.index(other))

    def _find_commands(self, file: SourceFile) -> list[int]:
        """Find the forms that define nothing but may set something up, such as a table."""
        changers = {"set!", "eval"} | {
            name
            for name, entry in self._builtins.entries.items()
            if isinstance(entry, Builtin) and entry.effect is Effect.MUTATES
        }
        macros = ("define-syntax", "define-syntax-rule", "define-macro")
        changers.update(n for part in file.parts if part.form.head in macros for n in part.defines)
        unchecked = [part for part in file.parts if part.defines]
        while found := [part for part in unchecked if not part.mentions.isdisjoint(changers)]:
            changers.update(name for part in found for name in part.defines)
            unchecked = [part for part in unchecked if changers.isdisjoint(part.defines)]
        changers.add("define")
        return [
            position
            for position, part in enumerate(file.parts)
            if not part.defines and not part.mentions.isdisjoint(changers)
        ]
