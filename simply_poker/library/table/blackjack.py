"""Blackjack."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ... import cards as table
from ...scheme.data.values import Value
from ...scheme.declarations import Declarations, Effect
from ...session.state import session
from .bridge import ask, cards_of, number_of, sentence_of, table_of
from .options import ABSENT, Options

T = TypeVar("T")

_RULES = ("dealer", "surrender", "double-after-split", "blackjack-pays")

BLACKJACK = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = BLACKJACK.procedure


@procedure("bust-chance", "(bust-chance '(10 10) 10) ==> 45/49")
def bust_chance(hand: Value, seen: Value, decks: Value = ABSENT, *option: Value) -> Value:
    """The chance that one more card takes the hand past 21. SEEN is the dealer's card, or all the
    other cards seen. Bare ranks will do. Options: decks, dead."""
    given = Options([seen, decks, *option], "seen decks", "dead")
    cards = cards_of(hand), given.cards("seen") or []
    return number_of(
        ask(
            table.blackjack.bust_chance, *cards, given.integer("decks", 1), dead=given.cards("dead")
        )
    )


@procedure("blackjack-total", "(blackjack-total '(a 6)) ==> (soft 17)")
def blackjack_total(hand: Value) -> Value:
    """A hand's total, hard, soft or bust, or else (blackjack)."""
    return sentence_of(ask(table.blackjack.blackjack_total, cards_of(hand)))


@procedure("dealer-odds", "(last (dealer-odds 10)) ==> (bust 1459201/6810300)")
def dealer_odds(up: Value, *option: Value) -> Value:
    """The chance of each result for a dealer who shows this card, before any peek.
    Options: decks, dealer, dead."""
    return table_of(
        _at_the_table(
            table.blackjack_play.dealer_odds, [up], Options(option, named="decks dealer dead")
        ).items()
    )


@procedure("play-values", "(map car (play-values '(10 6) 10)) ==> (hit stand double)")
def play_values(hand: Value, up: Value, *option: Value) -> Value:
    """The average gain of each legal play, best first, given that the dealer has no blackjack.
    Options: decks, dealer, surrender, double-after-split, blackjack-pays, dead."""
    return table_of(
        _at_the_table(table.blackjack_play.play_values, [hand, up], _rules(option)).items()
    )


@procedure("best-play", "(best-play '(8 8) 10 '(decks 6)) ==> split")
def best_play(hand: Value, up: Value, *option: Value) -> Value:
    """Whether to hit, stand, double, split or surrender. It takes what play-values takes."""
    return _at_the_table(table.blackjack_play.best_play, [hand, up], _rules(option))


@procedure("insurance-value", "(insurance-value '(10 6) '(decks 6)) ==> -8/103")
def insurance_value(hand: Value, *option: Value) -> Value:
    """What a unit of insurance gains on average, when the dealer shows an ace. Take it only if this
    is over 0. Options: decks, dead."""
    given = Options(option, named="decks dead")
    return number_of(_at_the_table(table.blackjack.insurance_value, [hand], given))


@procedure("house-edge", "(percent (house-edge '(dealer h17) '(blackjack-pays 6/5))) ==> 1.43")
def house_edge(*option: Value) -> Value:
    """The share of the first bet that the house gains from a full shoe, against the best play. It
    takes some seconds. Options: decks, dealer, surrender, double-after-split, blackjack-pays."""
    with session().display.progress() as progress:
        question = partial(table.blackjack_play.house_edge, progress=progress)
        return _at_the_table(question, [], Options(option, named=" ".join(["decks", *_RULES])))


def _rules(options: tuple[Value, ...]) -> Options:
    return Options(options, named=" ".join(["decks", *_RULES, "dead"]))


def _at_the_table(question: Callable[..., T], cards: list[Value], given: Options) -> T:
    named = {name.replace("-", "_"): given.text(name) for name in _RULES} | {
        "dead": given.cards("dead")
    }
    named = {name: value for name, value in named.items() if value is not None}
    return ask(question, *map(cards_of, cards), decks=given.integer("decks", 1), **named)
