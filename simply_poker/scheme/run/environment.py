"""The global variables of one interpreter."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast
from weakref import WeakSet

from ..data.values import NIL, Pair, Value, Vector
from ..declarations import Builtin, Entry, NamedValue, Topic
from .calls import rest_list, settle
from .sites import Unit

_PREFIX = "$"


def global_key(name: str) -> str:
    """What Python calls a global. The prefix keeps Scheme's names and the helpers' apart."""
    return _PREFIX + name


class Environment:
    def __init__(self, topics: list[Topic]) -> None:
        self.topics = topics
        self.fast_paths = True
        """Tests turn these off, to show that they change no meaning."""
        self.entries: dict[str, Entry] = {
            name: entry for topic in topics for entry in topic.entries for name in entry.names
        }
        self._builtins: dict[int, Builtin] = {}
        self._reliant: dict[str, WeakSet[Unit]] = defaultdict(WeakSet)
        helpers = (type, len, tuple, int, str, Pair, Vector, rest_list, settle, self.define)
        self.namespace: dict[str, object] = {helper.__name__: helper for helper in helpers}
        self.namespace |= {"NIL": NIL, "__builtins__": {}}
        for name, entry in self.entries.items():
            if isinstance(entry, Builtin):
                self._builtins[id(entry.procedure)] = entry
                self.define(name, entry.procedure)
            elif isinstance(entry, NamedValue):
                self.define(name, entry.value)

    def __contains__(self, name: str) -> bool:
        return global_key(name) in self.namespace

    def __iter__(self) -> Iterator[str]:
        return (key[1:] for key in list(self.namespace) if key.startswith(_PREFIX))

    def get(self, name: str) -> Value:
        return cast(Value, self.namespace.get(global_key(name)))

    def define(self, name: str, value: Value, reliant: Unit | None = None) -> None:
        """Set a global, and turn off the fast paths that relied on its old value."""
        self.namespace[_PREFIX + name] = value
        if name in self._reliant:
            for unit in self._reliant.pop(name):
                unit.intact = False
        if reliant:
            self.rely_on(name, reliant)

    def rely_on(self, name: str, unit: Unit) -> None:
        self._reliant[name].add(unit)

    def builtin(self, value: object) -> Builtin | None:
        """The declaration of this value, if it is a builtin."""
        return self._builtins.get(id(value))
