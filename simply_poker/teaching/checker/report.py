"""Which of a solution's answers are wrong, and what to tell its author."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...cards.notation import write_card
from ...cards.ranking import FLUSHES, Category
from ...cards.wording import name_hand
from ...session.error_text import printable
from .claims import claimed_categories
from .details import Style, Truth, mistake, style_of, what_it_names

_SHOWN = 3


class Trial(NamedTuple):
    truth: Truth
    answer: str | None
    said: str
    """The answer as it is reported, or the error that came in its place."""
    is_last: bool = False
    """Whether it went so wrong that the check stopped."""

    @property
    def claimed(self) -> set[Category]:
        return claimed_categories(self.answer or "")

    @property
    def is_surely_wrong(self) -> bool:
        """Other faults show only when all the answers are compared."""
        return self.answer is None or self.truth.category not in (self.claimed or Category)

    @property
    def words(self) -> list[str]:
        return [write_card(card) for card in self.truth.cards]


Fault = tuple[Trial, str]


def faults_in(trials: list[Trial]) -> list[Fault]:
    """The trials that went wrong, each with what to say of it, and the simplest hands first."""
    uses: dict[str | None, Counter[Category]] = defaultdict(Counter)
    for trial in trials:
        uses[trial.answer][trial.truth.category] += 1
    styles, faults = _styles(trials), []
    says_royal = any(trial.claimed == {Category.ROYAL_FLUSH} for trial in trials)
    for trial in trials:
        claimed, category = trial.claimed, trial.truth.category
        if says_royal and len(claimed) > 1:  # Then a plain straight flush is meant.
            claimed = claimed - {Category.ROYAL_FLUSH}
        # An answer that serves two categories is taken to belong to its commonest.
        used_for = uses[trial.answer].most_common()
        owner = next((each for each, _ in used_for if each in claimed or not claimed), None)
        if trial.answer is None:
            faults.append((trial, trial.said))
        elif claimed and category not in claimed:
            read_as = min(claimed).words
            is_plain = trial.said.strip('()"').lower().replace("-", " ") == read_as
            faults.append(
                (trial, trial.said + (f", which reads as {read_as}" if not is_plain else ""))
            )
        elif owner is not None and owner != category:
            faults.append((trial, f"{trial.said}, as it does for {owner.words}"))
        elif not claimed and all(card in trial.answer for card in trial.words):
            faults.append((trial, f"{trial.said}, which only repeats the cards"))
        elif _is_readable(trial) and (
            wrong := mistake(trial.answer, trial.truth, styles[category])
        ):
            faults.append((trial, f"{trial.said}, which {wrong}"))
    return sorted(faults, key=lambda fault: _difficulty(fault[0].truth))


def _is_readable(trial: Trial) -> bool:
    """In an unknown language, what looks like a rank may be anything."""
    return bool(trial.claimed) or " over " in (trial.answer or "")


def _styles(trials: list[Trial]) -> dict[Category, Style]:
    answers: dict[Category, list[tuple[str, Truth]]] = {category: [] for category in Category}
    for trial in trials:
        if trial.answer and trial.truth.category in (trial.claimed or Category):
            answers[trial.truth.category].append((trial.answer, trial.truth))
    return {category: style_of(its) for category, its in answers.items()}


def _difficulty(truth: Truth) -> tuple[int, int, int]:
    """Plain numbers are easier to think about than tens, letters and wild cards."""
    return truth.wilds, sum(rank >= 10 for rank in truth.held), sum(truth.held)


def remarks(trials: list[Trial]) -> Iterator[str]:
    """What could not be checked."""
    if unread := next((each for each in trials if not each.claimed), None):
        yield f"Answers such as {printable(unread.said)} name no category that the checker knows."
        yield "It has only made sure that none of them is given for two categories."
    styles = _styles(trials)
    named = {
        kind
        for trial in filter(_is_readable, trials)
        for kind in what_it_names(trial.answer or "", styles[trial.truth.category])
        if kind == "ranks" or trial.truth.category in FLUSHES
    }
    if unnamed := [kind for kind in ("ranks", "suits") if kind not in named]:
        yield f"Its answers name no {' or '.join(unnamed)}, so those were not checked."


def report(
    trials: list[Trial], faults: list[Fault], size: int, extra: str, is_whole: bool
) -> Iterator[str]:
    by_value = size == 5 and is_whole and not extra
    noun = "kinds of hand" if by_value else f"hands of {size} cards"
    noun += f", with {extra} wild" if extra else ""

    def count(some: list[Trial]) -> int:
        return len({each.truth.strength for each in some}) if by_value else len(some)

    if not faults:
        yield f"Your procedure gets the category right on all {count(trials):,} {noun}."
        return
    errors: set[str] = set()
    for category in sorted({trial.truth.category for trial in trials}, reverse=True):
        tried = [trial for trial in trials if trial.truth.category == category]
        wrong = [fault for fault in faults if fault[0].truth.category == category]
        failed = count([trial for trial, _ in wrong])
        if wrong or not trials[-1].is_last:
            yield f"{category.words:<17}" + (
                f"{failed:,} of {count(tried):,} wrong" if wrong else "right"
            )
        for trial, said in _examples(wrong, errors):
            yield f"  ({' '.join(trial.words)}) {extra}".rstrip()
            yield f"    gave {printable(said)}"
            suit = min(trial.truth.suits, default=None)
            yield f"    but is ({name_hand(trial.truth.strength, suit)})"
    if trials[-1].is_last:
        yield "The check stopped early, since it was slow and had found a wrong hand."
    wrong_in_all = count([trial for trial, _ in faults])
    yield f"Your procedure is wrong on {wrong_in_all:,} of {count(trials):,} {noun}."


def _examples(faults: list[Fault], errors: set[str]) -> list[Fault]:
    """A few, of different values. An error is shown once in the whole report."""
    examples: dict[int, Fault] = {}
    for trial, said in sorted(faults, key=lambda fault: not fault[0].is_last):
        if len(examples) < _SHOWN and trial.truth.strength not in examples and said not in errors:
            examples[trial.truth.strength] = trial, said
            if trial.answer is None:
                errors.add(said)
    return [*examples.values()]
