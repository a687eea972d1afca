"""How much time one learner's work may take, for each turn and in all."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...scheme.data.errors import Place, SchemeError

_WASTED_TURNS = 12
_SHORTEST_SECONDS = 0.5


class Turn(NamedTuple):
    """The loading of one form, or the running of one case."""

    place: Place | None
    is_loading: bool
    sitting: str


class Allowance:
    """Loading, and cases that have to be stopped, may take as long as a dozen turns in all.

    After that each turn gets a tenth of its time, which is still enough for most right answers.
    """

    def __init__(self, seconds: float, stopped: dict[Turn, SchemeError] | None = None) -> None:
        self._seconds, self._whole = seconds, _WASTED_TURNS * max(seconds, 1)
        self.stopped = stopped or {}
        """These turns ran into a limit, so they are not run again."""
        self._spent = len(self.stopped) * seconds

    @property
    def is_short(self) -> bool:
        return self._spent > self._whole

    @property
    def is_gone(self) -> bool:
        """Whether twice the whole has been spent, after which only procedures are loaded."""
        return self._spent > 2 * self._whole

    @property
    def seconds(self) -> float:
        if self.is_short:
            return min(self._seconds, max(self._seconds / 10, _SHORTEST_SECONDS))
        return self._seconds

    @contextmanager
    def turn(self, turn: Turn) -> Iterator[Callable[[], float]]:
        """Give a function that tells how many seconds the turn has taken."""
        start = time.process_time()
        yield lambda: time.process_time() - start
        if turn.is_loading or turn in self.stopped:
            self._spent += time.process_time() - start

    def note_stopped(self, turn: Turn, error: SchemeError) -> None:
        self.stopped[turn] = error
