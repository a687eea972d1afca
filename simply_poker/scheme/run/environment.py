"""The global variables of one interpreter."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import cast

from ..data.errors import Place, SchemeError
from ..data.limits import DEFAULT_DEPTH
from ..data.procedures import untraced
from ..data.values import NIL, Char, Pair, Promise, String, Unique, Value, Vector, char
from ..declarations import RULE_HELPERS, Builtin, Entry, NamedValue, Topic, builtin_of
from ..expand.scopes import Binding, Macro, PrivateName
from ..expand.special_forms import SpecialForm, indented_forms
from ..text.dialect import Dialect
from .calls import call_releasing, holds_stream, is_long, rest_list, trampoline
from .sites import Unit, Units

_PREFIX = "$"

NO_STREAMS = "(no streams)"
"""A unit relies on this, as it would on a name, until the program first mentions a promise."""

# All that compiled code, and so an in-line rule, may mention.
_TYPES = (bool, float, int, str, tuple, Char, Pair, Promise, String, Unique, Vector)
_PYTHONS = (abs, callable, len, ord, type)
_OURS = (call_releasing, holds_stream, is_long, rest_list, trampoline)
_HELPERS = {each.__name__: each for each in (*_TYPES, *_PYTHONS, *_OURS)}


def global_key(name: str) -> str:
    """What Python calls a global. The prefix keeps Scheme's names and the helpers' apart."""
    return f"{name.serial}{_PREFIX}{name}" if isinstance(name, PrivateName) else _PREFIX + name


class Environment:
    def __init__(
        self,
        topics: list[Topic],
        warn: Callable[[SchemeError], None],
        max_depth: int = DEFAULT_DEPTH,
    ) -> None:
        self.topics = topics
        self.max_depth = max_depth
        self.fast_paths = True
        """Tests turn these off, to show that they change no meaning."""
        self.draft_rounds = 100
        """A procedure's draft runs so many times. Tests lower it, to try the fast paths."""
        self.macros: dict[str, Macro] = {}
        self.dialect = Dialect()
        """This is that of the file being run, or else of the prompt."""
        self.dialects: dict[str, Dialect] = {}
        self.has_streams = False
        """Once a program can make promises, its calls must not hold on to the start of a stream."""
        self.runs_macros = True
        """The linter runs nothing, not even the procedure of a `define-macro`."""
        self.warn = warn
        self.entries: dict[str, Entry] = {
            name: entry for topic in topics for entry in topic.entries for name in entry.names
        }
        self.newly_defined: set[str] = set()
        """The names that have been defined since this was last cleared."""
        self._reliant: dict[str, Units] = defaultdict(Units)
        self._changeable: set[str] = set()
        self.namespace: dict[str, object] = {"NIL": NIL, "char": char, "define": self.define}
        self.namespace |= _HELPERS | RULE_HELPERS | {"__builtins__": {}}
        for name, entry in self.entries.items():
            if isinstance(entry, Builtin):
                self.define(name, entry.procedure)
            elif isinstance(entry, NamedValue):
                self.define(name, entry.value)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and global_key(name) in self.namespace

    def __iter__(self) -> Iterator[str]:
        return (key[1:] for key in list(self.namespace) if key.startswith(_PREFIX))

    def is_built_in(self, name: str) -> bool:
        """Whether the name still has the meaning that it started with."""
        entry = self.entries.get(name)
        if entry is None or name in self.macros:
            return False
        if isinstance(entry, NamedValue):
            return self.get(name) is entry.value
        value = self.get(name)
        builtin = builtin_of(untraced(value))
        return name in builtin.names if builtin else name not in self

    def keyword(self, name: str) -> SpecialForm | None:
        entry = self.entries.get(name)
        return entry if isinstance(entry, SpecialForm) and name not in self else None

    def may_be_taken(self, name: str) -> bool:
        """Whether code above a definition of this name must be told of it, to use it."""
        entry = self.entries.get(name)
        if isinstance(entry, SpecialForm):
            return entry.group.yields_keywords
        return isinstance(entry, Builtin) and entry.standard is not None

    def dialect_at(self, place: Place | None) -> Dialect:
        return self.dialects.get(place.file, self.dialect) if place else self.dialect

    def standard_for(self, meaning: Binding | str, place: Place | None) -> Builtin | None:
        """Give what replaces one of the book's procedures, in a file for a standard Scheme."""
        if not self.dialect_at(place).is_standard:
            return None
        builtin = builtin_of(self.get(meaning)) if isinstance(meaning, str) else meaning
        return builtin.standard if isinstance(builtin, Builtin) else None

    def is_extra(self, name: str) -> bool:
        """Whether it is one of the builtins that a reader of the book will not have met."""
        return self.is_built_in(name) and self.entries[name].group.is_extra

    @cached_property
    def indented_forms(self) -> re.Pattern[str]:
        return indented_forms(self.entries)

    def names(self) -> list[str]:
        """All that have a meaning, in order, but with the extras last."""
        names = {*self, *self.entries, *self.macros}
        return sorted(names, key=lambda name: (self.is_extra(name), name))

    def get(self, name: str) -> Value:
        return cast(Value, self.namespace.get(global_key(name)))

    def define(self, name: str, value: Value) -> None:
        """Set a global, and invalidate the code that relied on its old value."""
        self._invalidate(name)
        self.macros.pop(name, None)
        self.newly_defined.add(name)
        self.namespace[global_key(name)] = value

    def constant_value(self, name: str) -> Value:
        return None if name in self._changeable else self.get(name)

    def rely_on(self, name: str, unit: Unit) -> None:
        self._reliant[name].add(unit)

    def expect_changes(self, name: str) -> None:
        """Code will set this global without telling us, so from now on nothing may rely on it."""
        self._changeable.add(name)
        self._invalidate(name)

    def expect_streams(self) -> None:
        """From now on, and in all that is compiled already, calls will release their streams."""
        if not self.has_streams:
            self.has_streams = True
            self._invalidate(NO_STREAMS)

    def changeable_count(self) -> int:
        return len(self._changeable)

    def _invalidate(self, name: str) -> None:
        if name in self._reliant:
            for unit in self._reliant.pop(name).alive():
                unit.invalidate()
