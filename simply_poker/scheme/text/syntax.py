"""A datum that knows where it was written."""

from collections.abc import Iterator

from ..data.errors import Place
from ..data.values import NIL, Pair, Symbol, Value, Vector, make_list, unpack


class Syntax:
    """A value, its place, and the same for its elements. What `eval` is given has no place."""

    __slots__ = ("_parts", "comments", "is_unused", "meaning", "place", "text", "value")

    def __init__(
        self,
        value: Value,
        place: Place | None = None,
        parts: "tuple[list[Syntax], Syntax | None] | None" = None,
    ) -> None:
        self.value = value
        self.place = place
        self._parts = parts
        self.meaning: object = None
        """What the expander found this name to be: a variable, a keyword or a global's name."""
        self.text: str | None = None
        """How it was written, if it stood at the top level."""
        self.comments = ""
        """What stands between it and the top-level form before."""
        self.is_unused = False
        """Whether the expander found that its value is thrown away."""

    @staticmethod
    def of_list(items: "list[Syntax]", tail: "Syntax | None", place: Place | None) -> "Syntax":
        """A list of these elements. A tail that is a list itself just adds more."""
        if tail and (isinstance(tail.value, Pair) or tail.value is NIL):
            items, tail = items + tail.parts[0], tail.parts[1]
        if tail and not items:
            return tail
        value = make_list([item.value for item in items], tail.value if tail else NIL)
        return Syntax(value, place, (items, tail))

    @staticmethod
    def of_vector(items: "list[Syntax]", place: Place | None) -> "Syntax":
        return Syntax(Vector([item.value for item in items]), place, (items, None))

    @property
    def parts(self) -> "tuple[list[Syntax], Syntax | None]":
        """The elements of a list or vector, and whatever follows a dot."""
        if self._parts is None:
            value = self.value
            items, tail = (value.items, NIL) if isinstance(value, Vector) else unpack(value)
            dotted = None if tail is NIL else Syntax(tail, self.place)
            self._parts = [Syntax(item, self.place) for item in items], dotted
        return self._parts

    @property
    def items(self) -> "list[Syntax] | None":
        """The elements, if this is a proper list."""
        if self.value is NIL or (isinstance(self.value, Pair) and self.parts[1] is None):
            return self.parts[0]
        return None

    @property
    def is_made(self) -> bool:
        """Whether this is a list that a macro made. All that it makes has the place of its use."""
        return isinstance(self.value, Pair) and self.parts[0][0].place == self.place

    def walk(self) -> "Iterator[Syntax]":
        """This, and all that is inside it, in the order of the text."""
        unvisited = [self]
        while unvisited:
            yield (part := unvisited.pop())
            if isinstance(part.value, Pair):
                items, tail = part.parts
                unvisited += reversed([*items, tail] if tail else items)

    @property
    def symbol(self) -> Symbol | None:
        return self.value if isinstance(self.value, str) else None

    @property
    def spelling(self) -> str | None:
        """A symbol as it was written, before its case was folded."""
        place = self.place
        text = place.text[place.column - 1 : place.column - 1 + place.width] if place else ""
        return text if self.symbol and self.symbol in (text, text.lower()) else None

    @property
    def head(self) -> Symbol | None:
        """The symbol that this list starts with, if any."""
        value = self.value
        return value.car if isinstance(value, Pair) and isinstance(value.car, str) else None
