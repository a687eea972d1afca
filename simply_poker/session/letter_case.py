"""Warns of names that differ only in case, in files from Schemes that keep those apart."""

from collections.abc import Iterator

from ..scheme.data.errors import SchemeError
from ..scheme.expand.special_forms import defined_name
from ..scheme.text.syntax import Syntax

_HINT = "To keep them apart, rename one, or put #!no-fold-case at the top of the file."


class Spellings:
    """How each variable and quoted word in one file was first written."""

    def __init__(self) -> None:
        self._first: dict[tuple[object, bool], str] = {}
        self._reported: set[tuple[str, str]] = set()

    def clashes_in(self, form: Syntax) -> Iterator[SchemeError]:
        """The form must have been expanded, so that each name knows what it means."""
        defined = {defined_name(part) for part in form.walk() if part.head == "define"}
        for name in form.walk():
            if spelling := name.spelling:
                is_data = name.meaning is None and name not in defined
                first = self._first.setdefault((name.meaning or name.value, is_data), spelling)
                if first != spelling and (first, spelling) not in self._reported:
                    self._reported.add((first, spelling))
                    message = f"{spelling} and {first} are one name here, since case is folded"
                    yield SchemeError(message, name.place, _HINT)
