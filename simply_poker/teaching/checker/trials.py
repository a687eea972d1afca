"""Calls a solution with each hand, and keeps what goes wrong in it from stopping the check."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeAlias

from ...cards.card import RANKS, Card, Wild
from ...cards.notation import SUIT_LETTERS, Dealer, read_wild, write_card, write_rank
from ...scheme.data.errors import Exit, OutOfTime, Stop
from ...scheme.data.procedures import parameters_of, title_of
from ...scheme.data.values import Procedure, Value, make_list
from ...scheme.explain.diagnosis import EXHAUSTION, diagnose
from ...scheme.run.calls import call_with
from ...scheme.text.printer import as_typed, brief, displayed
from ...session.clock import USUAL_SECONDS
from ...session.state import session
from .details import Truth
from .report import Trial, faults_in, remarks, report
from .samples import sample_hands

_SECONDS_IN_ALL = 600
"""For all the hands, if the run has a time limit."""
_PATIENCE = 2
"""After so many seconds, the check ends as soon as it has a wrong hand to show."""
_MORE_FOR_A_WILD_CARD = 4
"""Each one multiplies a hand's time limit, since a solution may try every card in its place."""
_LONGEST_ANSWER = 1000
_NO_VALUE = "no value (is an else missing, or does it print its answer?)"

Form: TypeAlias = Callable[[int], Value]
"""One way to tell a solution that a rank is wild."""
_FORMS: list[Form] = [
    write_rank,
    lambda rank: make_list([write_rank(rank)]),
    lambda rank: make_list([f"{suit}{write_rank(rank)}" for suit in SUIT_LETTERS]),
]


def check(solution: Procedure, size: int, wild_rank: int | None, samples: int | None) -> None:
    state = session()

    def run() -> None:
        with state.clock.each_call((size, wild_rank)) as allow:
            caller = _Caller(solution, wild_rank, allow)
            with state.in_silence():  # What a solution prints would bury the report.
                trials = [*caller.trials(sample_hands(size, caller.wild, samples))]
            faults = faults_in(trials)
            if faults:
                state.failed = True
                state.wrong_call = caller.call_for(faults[0][0].truth.cards)
            else:
                for line in remarks(trials):
                    state.display.remark(line, state.output)
            wild = "" if wild_rank is None else str(write_rank(wild_rank))
            for line in report(trials, faults, size, wild, is_whole=samples is None):
                state.output.write_line(line)

    state.clock.within(USUAL_SECONDS, run)


class _Caller:
    def __init__(
        self, solution: Procedure, wild_rank: int | None, allow: Callable[[float], None] | None
    ) -> None:
        self._solution, self._wild_rank, self._allow = solution, wild_rank, allow
        self.wild = Wild() if wild_rank is None else read_wild(write_rank(wild_rank))
        self._form: Form | None = None

    def call_for(self, hand: list[Card]) -> str:
        arguments = " ".join(map(as_typed, self._arguments(hand, self._form, self._wild_rank)))
        return f"({title_of(self._solution)} {arguments})"

    def _arguments(self, hand: list[Card], form: Form | None, rank: int | None) -> list[Value]:
        """If a solution must be told what is wild, and nothing is, it gets an absent rank."""
        cards = make_list([write_card(card) for card in hand])
        if form is None:
            return [cards]
        return [cards, form(rank or min(set(RANKS) - {card.rank for card in hand}))]

    def _form_that_works(self) -> Form:
        """The book leaves the second argument open, so the solution is asked which it takes."""
        hand = Dealer().read("h3 s10 c10 d6 hk")
        answering = []
        for form in _FORMS:
            with suppress(Exception, Stop, Exit):
                plain, wild = (self._answer(self._arguments(hand, form, r), 1) for r in (2, 3))
                if displayed(plain) != displayed(wild):
                    return form
                answering.append(form)
        return answering[0] if answering else _FORMS[0]

    def _answer(self, arguments: list[Value], wilds: int) -> Value:
        allow = self._allow or (lambda share: None)
        allow(_MORE_FOR_A_WILD_CARD**wilds)
        try:
            return call_with(self._solution, arguments)
        finally:
            allow(0)

    def trials(self, hands: list[list[Card]]) -> Iterator[Trial]:
        if self._wild_rank or len(parameters_of(self._solution).required) == 2:
            self._form = self._form_that_works()
        state, start, has_failed = session(), time.process_time(), False
        undefined: dict[str | None, str] = {}  # To guess at a name is too slow for every hand.
        with state.display.progress() as progress:
            for done, hand in enumerate(hands, 1):
                trial, seconds = self._trial(hand, undefined), time.process_time() - start
                has_failed = has_failed or trial.is_surely_wrong
                if state.clock.seconds and seconds > _SECONDS_IN_ALL:
                    trial = Trial(
                        trial.truth, None, f"no answer in {_SECONDS_IN_ALL} seconds", True
                    )
                if has_failed and seconds > _PATIENCE and done < len(hands):
                    trial = trial._replace(is_last=True)
                yield trial
                if trial.is_last:
                    return
                progress(done / len(hands))

    def _trial(self, hand: list[Card], undefined: dict[str | None, str]) -> Trial:
        truth, state = Truth(hand, self.wild), session()
        try:
            answer = self._answer(self._arguments(hand, self._form, self._wild_rank), truth.wilds)
            if answer is None:
                return Trial(truth, None, _NO_VALUE)
            return Trial(truth, displayed(answer)[:_LONGEST_ANSWER], brief(answer, 70))
        except KeyboardInterrupt:
            state.screen.write_line(f"The check had got to ({' '.join(map(write_card, hand))}).")
            raise
        except BrokenPipeError:
            raise
        except Exit:
            return Trial(truth, None, "no value, since it called exit", is_last=True)
        except (Exception, Stop) as exception:
            if isinstance(exception, OutOfTime) and not self._allow:
                raise
            if isinstance(exception, NameError) and exception.name in undefined:
                return Trial(truth, None, undefined[exception.name])
            said = f"an error: {diagnose(exception, state.environment)}"
            if isinstance(exception, NameError):
                undefined[exception.name] = said
            return Trial(truth, None, said, is_last=isinstance(exception, (*EXHAUSTION, Stop)))
