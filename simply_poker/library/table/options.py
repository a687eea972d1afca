"""Optional arguments, which may be given in their places or by name, as in '(dead h9 c2)."""

from collections.abc import Sequence
from typing import Any

from ... import cards as table
from ...scheme.data.errors import Complaint
from ...scheme.data.values import NIL, Pair, Unique, Value, is_word
from ...scheme.text.printer import brief, displayed
from ..arguments import as_integer, as_list, expected
from .bridge import cards_of

_CARDS = ("wild", "board", "dead", "seen")
_NUMBERS = ("size", "samples", "decks", "jokers", "cards")
_TEXTS = ("game", "dealer", "surrender", "double-after-split", "blackjack-pays")
NAMES = (*_CARDS, *_NUMBERS, *_TEXTS, "played-as")

ABSENT = Unique("absent")
"""The default of an optional argument."""


class Options:
    """`placed` are the names of those that may also come in a row, ahead of any with names."""

    def __init__(
        self, values: Sequence[Value], placed: Sequence[str], named: Sequence[str]
    ) -> None:
        self._allowed = [*placed, *named]
        self.given: dict[str, Value] = {}
        self.placed: set[str] = set()
        """Those that came with no name."""
        places = list(placed)
        for value in (each for each in values if each is not ABSENT):
            if isinstance(value, Pair) and self._is_named(value, bool(places)):
                self._take(str(value.car), value.cdr)
                places = []
            elif places and not self._guess(value):
                self.placed.add(places[0])
                self.given[places.pop(0)] = value
            else:
                raise expected(f"an option ({self._choice()})", value, self._guess(value))

    def get(self, name: str, usual: object = None) -> Any:
        """Give an option as Python's own value."""
        if name not in self.given:
            return usual
        value = self.given[name]
        if name in self.placed:
            return cards_of(value) if name in _CARDS else as_integer(value)
        if name in _CARDS:
            parts = as_list(value, "a sentence of cards")
            return cards_of(parts[0] if len(parts) == 1 else value)
        words = as_list(value, "a sentence")
        text = " ".join(map(displayed, words))  # It may be several, as in '(game seven-card stud).
        if name == "played-as":
            return text not in ("no", "#f")
        if name in _TEXTS and words:
            return text
        if len(words) != 1 or not is_word(words[0]):
            raise Complaint(f"expects one word after {name}, but got {brief(value)}")
        return as_integer(words[0])

    def _is_named(self, value: Pair, could_be_placed: bool) -> bool:
        """A first word that is neither a card nor something wild must be meant as a name."""
        if not isinstance(head := value.car, str) or (head not in NAMES and self._guess(value)):
            return False
        if head == "jokers":  # Where something may be wild, these are the jokers themselves.
            return not could_be_placed
        return head in NAMES or (value.cdr is not NIL and not table.notation.could_be_cards(head))

    def _take(self, name: str, value: Value) -> None:
        if name not in self._allowed:
            raise Complaint(f"has no option {name}", hint=f"It takes {self._choice()}.")
        if name in self.given and (name not in self.placed or self.given[name] is not NIL):
            raise Complaint(f"is given {name} twice")
        self.placed.discard(name)
        self.given[name] = value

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
