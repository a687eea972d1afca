"""The top-level forms that a session has run, so that a check can run them again in another."""

from collections import defaultdict, deque
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..scheme.expand.definitions import names_defined_by
from ..scheme.text.syntax import Syntax

# A program that runs for days must not fill the memory with its past.
_MOST_OF_ONE_NAME = 20
_MOST_OTHERS = 2000


class _Line(NamedTuple):
    number: int
    form: Syntax
    load: Path | None


class Journal:
    def __init__(self) -> None:
        self._numbers = count()
        self._definitions = defaultdict[str, deque[_Line]](partial(deque, maxlen=_MOST_OF_ONE_NAME))
        self._changes: dict[str, int] = {}
        self._others = deque[_Line](maxlen=_MOST_OTHERS)

    def add(self, form: Syntax, load: Path | None) -> None:
        """`load` is one object for all the forms of one loading of a file."""
        line, names = _Line(next(self._numbers), form, load), names_defined_by(form)
        for name in names:
            lines = self._definitions[name]
            if not (load and lines and lines[-1].form.text == form.text):
                self._changes[name] = line.number
            # What a file used to say is no draft to go back to, once it has been loaded again.
            for old in [old for old in lines if old.load == load and old.load is not load]:
                lines.remove(old)
            lines.append(line)
        if not names:
            self._others.append(line)

    def definition_of(self, name: str) -> Syntax | None:
        return self._definitions[name][-1].form if name in self._definitions else None

    def changed_at(self, name: str) -> int:
        """This is greater for a name whose definition was typed or edited later."""
        return self._changes.get(name, -1)

    def users_of(self, name: str, keyword: object) -> list[str]:
        """Give the definitions in which a name means this keyword."""
        return [
            user
            for user, lines in self._definitions.items()
            if any(part.meaning is keyword and part.value == name for part in lines[-1].form.walk())
        ]

    def forms(self) -> list[Syntax]:
        lines = {line for lines in (*self._definitions.values(), self._others) for line in lines}
        return [line.form for line in sorted(lines)]
