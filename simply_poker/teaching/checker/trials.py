"""Calls a solution with each hand, and keeps what goes wrong in it from stopping the check."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...cards.card import Wild
from ...cards.notation import read_wild, write_card
from ...library.table.bridge import cards_of
from ...scheme.data.errors import Exit, OutOfTime, Stop
from ...scheme.data.ports import InputPort, Lines, Nowhere, OutputPort
from ...scheme.data.values import Procedure, Value, make_list
from ...scheme.explain.diagnosis import EXHAUSTION, diagnose
from ...scheme.run.calls import call_with
from ...scheme.text.printer import brief, displayed
from ...session.clock import USUAL_SECONDS
from ...session.state import session
from .details import Truth
from .report import Trial, faults_in, remarks, report
from .samples import sample_hands

_SECONDS_IN_ALL = 600
"""For all the hands, if the run has a time limit."""
_LONGEST_ANSWER = 1000
_NO_VALUE = "no value (is an else missing, or does it print its answer?)"


def check(solution: Procedure, size: int, wild_rank: Value) -> None:
    state = session()
    wild = Wild() if wild_rank is None else read_wild(cards_of(wild_rank))
    extra: list[Value] = [] if wild_rank is None else [wild_rank]

    def run() -> None:
        with state.clock.each_call((size, wild)) as timed:
            with _in_silence():
                trials = [*_trials(solution, size, wild, extra, timed)]
            faults = faults_in(trials)
            state.failed |= bool(faults)
            for line in [] if faults else remarks(trials):
                state.display.remark(line, state.output)
            for line in report(trials, faults, size, wild, " ".join(map(brief, extra))):
                state.output.write_line(line)

    state.clock.within(USUAL_SECONDS, run)


@contextmanager
def _in_silence() -> Iterator[None]:
    """What a solution prints would bury the report."""
    state = session()
    ports = state.input, state.output
    state.input, state.output = InputPort(Lines("", Nowhere())), OutputPort("", Nowhere())
    try:
        yield
    finally:
        state.input, state.output = ports


def _trials(
    solution: Procedure,
    size: int,
    wild: Wild,
    extra: list[Value],
    timed: Callable[[bool], None] | None,
) -> Iterator[Trial]:
    state, hands = session(), sample_hands(size, wild)
    undefined: dict[str | None, str] = {}  # To guess at a name is too slow to do for every hand.
    end = time.process_time() + _SECONDS_IN_ALL
    with state.display.progress() as progress:
        for done, hand in enumerate(hands):
            truth, words = Truth(hand, wild), [write_card(card) for card in hand]
            try:
                if state.clock.seconds and time.process_time() > end:
                    raise Stop(f"took over {_SECONDS_IN_ALL} seconds on the hands before this")
                trial = _trial(solution, [make_list(words), *extra], truth, timed or _untimed)
            except KeyboardInterrupt:
                state.screen.write_line(f"The check had got to ({' '.join(words)}).")
                raise
            except BrokenPipeError:
                raise
            except Exit:
                trial = Trial(truth, None, "no value, since it called exit", is_last=True)
            except (Exception, Stop) as exception:
                if isinstance(exception, OutOfTime) and not timed:
                    raise
                if isinstance(exception, NameError) and exception.name in undefined:
                    said = undefined[exception.name]
                else:
                    said = f"an error: {diagnose(exception, state.environment)}"
                if isinstance(exception, NameError):
                    undefined[exception.name] = said
                is_slow = isinstance(exception, (*EXHAUSTION, Stop))
                trial = Trial(truth, None, said, is_last=is_slow)
            yield trial
            if trial.is_last:
                return
            progress(done / len(hands))


def _trial(
    solution: Procedure, arguments: list[Value], truth: Truth, timed: Callable[[bool], None]
) -> Trial:
    timed(True)
    try:
        answer = call_with(solution, arguments)
        if answer is None:
            return Trial(truth, None, _NO_VALUE)
        return Trial(truth, displayed(answer)[:_LONGEST_ANSWER], brief(answer, 70))
    finally:
        timed(False)


def _untimed(is_on: bool) -> None:
    """Do nothing, for calls that share one time limit."""
