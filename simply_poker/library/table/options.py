"""Optional arguments, which may be given in their places or by name, as in '(dead h9 c2)."""

from collections.abc import Sequence

from ... import cards as table
from ...scheme.data.errors import Complaint
from ...scheme.data.values import NIL, Pair, Unique, Value, is_word
from ...scheme.text.printer import brief, displayed
from ..arguments import as_integer, as_list, expected
from .bridge import Cards, ask, cards_of

NAMES: tuple[str, ...] = ("wild", "board", "dead", "game", "samples", "decks", "dealer", "cards")
NAMES += ("size", "seen", "jokers", "played-as")
NAMES += ("surrender", "double-after-split", "blackjack-pays")
ABSENT = Unique("absent")
"""The default of an optional argument."""


class Options:
    """`placed` are the names of those that may also come in a row, ahead of any with names."""

    def __init__(self, values: Sequence[Value], placed: str = "", named: str = "") -> None:
        self._allowed = [*placed.split(), *named.split()]
        self._given: dict[str, Value] = {}
        self.placed: set[str] = set()
        """Those that came with no name."""
        places = placed.split()
        for value in (each for each in values if each is not ABSENT):
            if isinstance(value, Pair) and self._is_named(value, bool(places)):
                self._take(str(value.car), value.cdr)
                places = []
            elif places and not self._guess(value):
                self.placed.add(places[0])
                self._given[places.pop(0)] = value
            else:
                raise expected(f"an option ({self._choice()})", value, self._guess(value))

    def cards(self, name: str) -> "Cards | None":
        if name not in self._given:
            return None
        value = self._given[name]
        if name in self.placed:
            return cards_of(value)
        parts = as_list(value, "a sentence of cards")
        return cards_of(parts[0] if len(parts) == 1 else value)

    def word(self, name: str) -> Value:
        """None if the option is not given."""
        if name not in self._given or name in self.placed:
            return self._given.get(name)
        parts = as_list(self._given[name], "a sentence")
        if len(parts) != 1 or not is_word(parts[0]):
            raise Complaint(f"expects one word after {name}, but got {brief(self._given[name])}")
        return parts[0]

    def text(self, name: str) -> str | None:
        """It may be several words, as in '(game seven-card stud)."""
        if name not in self._given:
            return None
        words = as_list(self._given[name], "a sentence")
        if not words:
            raise Complaint(f"expects one word after {name}, but got ()")
        return " ".join(map(displayed, words))

    def named_cards(self, name: str) -> "Cards | None":
        """After the hands and the board, cards need a name."""
        if name in self.placed:
            ask(table.unnamed.check_unnamed, name, self.cards(name))
        return self.cards(name)

    def is_on(self, name: str) -> bool:
        """Its name alone is enough."""
        value = self._given.get(name)
        return value is NIL or (value is not None and self.text(name) not in ("no", "#f"))

    def integer(self, name: str, usual: int) -> int:
        return as_integer(self.word(name)) if name in self._given else usual

    def _is_named(self, value: Pair, could_be_placed: bool) -> bool:
        """A first word that is neither a card nor something wild must be meant as a name."""
        if not isinstance(head := value.car, str) or (head not in NAMES and self._guess(value)):
            return False
        if head == "jokers":
            return head in self._allowed or not could_be_placed
        return head in NAMES or (value.cdr is not NIL and not table.notation.could_be_cards(head))

    def _take(self, name: str, value: Value) -> None:
        if name not in self._allowed:
            raise Complaint(f"has no option {name}", hint=f"It takes {self._choice()}.")
        if name in self._given and (name not in self.placed or self._given[name] is not NIL):
            raise Complaint(f"is given {name} twice")
        self.placed.discard(name)
        self._given[name] = value

    def _choice(self) -> str:
        *others, last = self._allowed
        return f"{', '.join(others)} or {last}" if others else last

    def _guess(self, value: Value) -> str | None:
        head = value.car if isinstance(value, Pair) else value
        if not isinstance(head, str) or len(head) < 3 or table.notation.is_card(head):
            return None
        if head in ("flop", "turn", "river") and "board" in self._allowed:
            return "Put the flop, the turn and the river in one '(board ...)."
        from difflib import get_close_matches  # Most runs never need it.

        near = get_close_matches(head[:20], self._allowed, 1, 0.72)
        return f"Did you mean '({near[0]} ...)?" if near else None
