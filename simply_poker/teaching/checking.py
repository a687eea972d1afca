"""Tries a learner's poker-value on a hand of every value, and reports by category."""

import io
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..cards.notation import write_card
from ..cards.ranking import Category
from ..cards.value import poker_value
from ..library.arguments import as_procedure
from ..scheme.data.ports import OutputPort
from ..scheme.data.values import Procedure, Value, make_list
from ..scheme.declarations import Declarations
from ..scheme.explain.diagnosis import EXHAUSTION, diagnose
from ..scheme.run.calls import call
from ..scheme.text.printer import brief, displayed
from ..session.state import session
from .checker.claims import claimed_categories
from .checker.samples import sample_hands

CHECKER = Declarations()

_SHOWN = 3
_NO_VALUE = "no value (is an else missing, or does it print its answer?)"
_CATEGORY_OF = {category.words: category for category in Category}


class _Trial(NamedTuple):
    hand: list[str]
    category: Category
    answer: str | None
    said: str
    """The answer as it is reported, or the error that came in its place."""

    @property
    def claimed(self) -> set[Category]:
        return claimed_categories(self.answer or "")


@CHECKER.procedure(
    "check-poker-value",
    "(check-poker-value poker-value)"
    " ==> Your procedure gets the category right on all 7,462 kinds of hand.",
)
def check_poker_value(procedure: Value) -> None:
    """Tries your own poker-value on a hand of every value, and shows where it goes wrong. The
    wording is up to you. A failure makes the exit status 1."""
    state, solution = session(), as_procedure(procedure)
    # A fixed seed gives every learner, and every try, the same hands.
    hands = [[write_card(card) for card in hand] for hand in sample_hands(random.Random(0))]
    output = state.output
    try:
        with state.display.progress() as progress:
            trials = []
            for trial in _trials(solution, hands):
                trials.append(trial)
                progress(len(trials) / len(hands))
    finally:
        state.output = output
    faults = _faults(trials)
    state.failed |= bool(faults)
    for line in _report(trials, faults, len(hands)):
        output.write_line(line)


def _trials(solution: Procedure, hands: list[list[str]]) -> Iterator[_Trial]:
    state = session()
    for hand in hands:
        category = _CATEGORY_OF[poker_value(hand).category]
        state.output = OutputPort("nowhere", io.StringIO())  # What it prints would bury the report.
        try:
            answer = call(solution, make_list(hand))
            if answer is None:
                yield _Trial(hand, category, None, _NO_VALUE)
            else:
                yield _Trial(hand, category, displayed(answer), brief(answer, 70))
        except KeyboardInterrupt:
            state.screen.write_line(f"The check had got to ({' '.join(hand)}).")
            raise
        except BrokenPipeError:
            raise
        except Exception as exception:
            yield _Trial(
                hand, category, None, f"an error: {diagnose(exception, state.environment)}"
            )
            if isinstance(exception, EXHAUSTION):
                return  # Each of these takes a second or more.


def _faults(trials: list[_Trial]) -> list[tuple[_Trial, str]]:
    """The trials that went wrong, each with what to say of it."""
    uses: dict[str | None, Counter[Category]] = defaultdict(Counter)
    for trial in trials:
        uses[trial.answer][trial.category] += 1
    faults = []
    for trial in trials:
        claimed, used_for = trial.claimed, uses[trial.answer]
        # An answer that serves two categories is taken to belong to its commonest.
        owner = next((c for c, _ in used_for.most_common() if c in claimed or not claimed), None)
        if trial.answer is None or (claimed and trial.category not in claimed):
            faults.append((trial, trial.said))
        elif owner is not None and owner != trial.category:
            faults.append((trial, f"{trial.said}, as it does for {owner.words}"))
        elif not claimed and all(card in trial.answer for card in trial.hand):
            faults.append((trial, f"{trial.said}, which only repeats the cards"))
    return faults


def _report(trials: list[_Trial], faults: list[tuple[_Trial, str]], total: int) -> Iterator[str]:
    if not faults:
        if unread := next((each for each in trials if not each.claimed), None):
            yield f"Answers such as {unread.said} name no category that the checker knows."
            yield "It has only made sure that none of them is given for two categories."
        yield f"Your procedure gets the category right on all {total:,} kinds of hand."
        return
    tried = Counter(trial.category for trial in trials)
    for category in sorted(tried, reverse=True):
        wrong = [(trial, said) for trial, said in faults if trial.category == category]
        verdict = f"{len(wrong):,} of {tried[category]:,} wrong" if wrong else "right"
        yield f"{category.words:<17}{verdict}"
        for trial, said in wrong[:_SHOWN]:
            yield f"  ({' '.join(trial.hand)})"
            yield f"    gave {said}"
            yield f"    but is ({poker_value(trial.hand)})"
    if len(trials) < total:
        yield "The check stopped early, at a call that would not finish."
    yield f"Your procedure is wrong on {len(faults):,} of {len(trials):,} kinds of hand."
