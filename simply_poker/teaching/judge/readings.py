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
from itertools import chain, product
from operator import itemgetter
from typing import NamedTuple

from ...scheme.declarations import Builtin, Effect
from ...scheme.run.environment import Environment
from .exercises import Exercise
from .work import Part, SourceFile, Version, Work

_MOST_SUPPLIERS = 5
_MOST_REPLACED = 12


class _View(Enum):
    """Which definition of a helper counts, if the answer's own file has several."""

    LAST = auto()
    """The file is taken as it ends, and all files share their names, as if they had been loaded."""
    BEFORE = auto()
    """The last before the answer counts, or else the builtin, or else the first after it."""
    AFTER = auto()


class _Policy(NamedTuple):
    supplier: int
    """If several files could supply a missing name, this says which: 0 is the likeliest."""
    view: _View
    restored: Container[str]
    """These names get their usual meanings back, whatever the answer's file has made of them."""


class Share(NamedTuple):
    """The forms that one file adds to a reading."""

    parts: tuple[Part, ...]
    private: frozenset[str]
    """Other files must not see these helpers, since they may have their own."""


class Reading(NamedTuple):
    given: tuple[Part, ...]
    own: tuple[Share, ...]
    """Both are in the order in which they are to be run."""


class Library:
    """All that an answer can draw on."""

    def __init__(self, work: Work, given: Work, builtins: Environment) -> None:
        self._work, self.given, self._builtins = work, given, builtins
        self._commands = cache(self._find_commands)

    def readings(
        self, exercise: Exercise, answer: list[Version], needs: set[str]
    ) -> Iterator[Reading]:
        """Try every policy, the likeliest first. Most give the same forms, which come only once."""
        spare = {*exercise.shared.subjects, *exercise.or_given}
        spare.update(self._builtins.entries if exercise.shared.is_book else ())
        usual, seen = {*filter(self.is_usual, spare)}, set[Reading]()

        def new_readings(suppliers: int, restorings: list[set[str]]) -> Iterator[Reading]:
            for policy in product(range(suppliers), _View, restorings):
                reading = self._reading(exercise, answer, needs, _Policy(*policy))
                if reading not in seen:
                    seen.add(reading)
                    yield reading

        yield from new_readings(_MOST_SUPPLIERS, [set(), usual])
        # A helper may have a builtin's name by chance, while another builtin must be put back.
        shares = self._reading(exercise, answer, needs, _Policy(0, _View.AFTER, ())).own
        replaced = usual.intersection(
            name for share in shares for part in share.parts for name in part.defines
        )
        if len(replaced) <= _MOST_REPLACED:
            yield from new_readings(1, [usual - {name} for name in sorted(replaced)])

    def is_usual(self, name: str) -> bool:
        return name in self._builtins.entries or name in self.given.definers

    def _reading(
        self, exercise: Exercise, answer: list[Version], needs: set[str], policy: _Policy
    ) -> Reading:
        home, chosen = answer[0].file, {version.name: version for version in answer}
        taken = {home: {n for n, part in enumerate(home.parts) if part.is_header}}
        taken[home].update(self._commands(home) if policy.view is _View.LAST else ())
        names = {*needs, *chosen}.union(*(home.parts[n].mentions for n in taken[home]))
        # Each name is wanted by one file. That matters only if the file may keep its own.
        unvisited: list[tuple[str, SourceFile]] = [(name, home) for name in sorted(names)]
        seen, public = set(unvisited), dict[str, SourceFile]()
        for name, asker in unvisited:
            keeps_own = policy.view is not _View.LAST and asker is not home and asker.versions(name)
            if keeps_own and asker not in self.given.files and name not in chosen:
                version: Version | None = Version(name, asker, asker.versions(name)[-1])
            else:
                version = chosen.get(name) or self._beside(name, answer, policy)
                version = version or self._elsewhere(name, home, policy, exercise)
                public |= {name: version.file} if version else {}
            # The earlier definitions run too, since a later one may be built on them.
            for file, position in version.with_earlier() if version else ():
                taken.setdefault(file, set()).add(position)
                more = {(each, file) for each in file.parts[position].mentions} - seen
                unvisited += sorted(more, key=itemgetter(0))
                seen |= more
        shares = {file: _share(file, taken[file], public, home) for file in reversed(taken)}
        given = [shares.pop(file).parts for file in self.given.files if file in shares]
        return Reading(tuple(chain(*given)), tuple(shares.values()))

    def _beside(self, name: str, answer: list[Version], policy: _Policy) -> Version | None:
        """Find a definition in a file that has a part of the answer."""
        for _, file, here in answer if name not in policy.restored else ():
            if positions := file.versions(name):
                before = [position for position in positions if position < here]
                after = positions[len(before) :]
                if policy.view is _View.LAST:
                    return Version(name, file, positions[-1])
                if before and (policy.view is _View.BEFORE or not after):
                    return Version(name, file, before[-1])
                is_for_later = policy.view is _View.BEFORE and name in self._builtins.entries
                return None if is_for_later else Version(name, file, after[0])
        return None

    def _elsewhere(
        self, name: str, home: SourceFile, policy: _Policy, exercise: Exercise
    ) -> Version | None:
        """Give None for a builtin, and for a name that nobody defines."""
        others = [file for file in self._work.definers.get(name, []) if file is not home]
        others.sort(key=lambda file: self._distance(home, file))
        files: list[SourceFile | None] = [*self.given.definers.get(name, []), *others]
        if name in self._builtins.entries and name not in self.given.definers:
            # Another file may replace a builtin only where the tests ask for that.
            files = [None, *(others if name in exercise.shared.subjects else [])]
        file = files[min(policy.supplier, len(files) - 1)] if files else None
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


def _share(
    file: SourceFile, positions: set[int], public: dict[str, SourceFile], home: SourceFile
) -> Share:
    parts = tuple(file.parts[position] for position in sorted(positions))
    # One form may define several names, and all of them are public if one is.
    hidden = (part for part in parts if not any(public.get(name) is file for name in part.defines))
    return Share(
        parts, frozenset(name for part in hidden for name in part.defines if file is not home)
    )
