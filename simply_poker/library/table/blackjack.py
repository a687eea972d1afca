"""Blackjack."""

from ... import cards as table
from ...scheme.data.values import Value
from ...scheme.declarations import Declarations, Effect
from .bridge import sentence_of
from .options import ABSENT
from .questions import answer, ask

BLACKJACK = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = BLACKJACK.procedure


@procedure("bust-chance", "(bust-chance '(10 10) 10) ==> 45/49")
def bust_chance(hand: Value, seen: Value, decks: Value = ABSENT, *option: Value) -> Value:
    """The chance that one more card takes the hand past 21. SEEN is the dealer's card, or all the
    other cards seen. Bare ranks will do. Options: decks, dead."""
    return answer(table.blackjack.bust_chance, hand, seen, decks, *option)


@procedure("blackjack-total", "(blackjack-total '(a 6)) ==> (soft 17)")
def blackjack_total(hand: Value) -> Value:
    """A hand's total, hard, soft or bust, or else (blackjack)."""
    return sentence_of(ask(table.blackjack.blackjack_total, hand))


@procedure("dealer-odds", "(last (dealer-odds 10)) ==> (bust 1459201/6810300)")
def dealer_odds(up: Value, *option: Value) -> Value:
    """The chance of each result for a dealer who shows this card, before any peek.
    Options: decks, dealer, dead."""
    return answer(table.blackjack_play.dealer_odds, up, *option)


@procedure("play-values", "(map car (play-values '(10 6) 10)) ==> (hit stand double)")
def play_values(hand: Value, up: Value, *option: Value) -> Value:
    """The average gain of each legal play, best first, given that the dealer has no blackjack.
    Options: decks, dealer, surrender, double-after-split, blackjack-pays, dead."""
    return answer(table.blackjack_play.play_values, hand, up, *option)


@procedure("best-play", "(best-play '(8 8) 10 '(decks 6)) ==> split")
def best_play(hand: Value, up: Value, *option: Value) -> Value:
    """Whether to hit, stand, double, split or surrender. It takes what play-values takes."""
    return answer(table.blackjack_play.best_play, hand, up, *option)


@procedure("insurance-value", "(insurance-value '(10 6) '(decks 6)) ==> -8/103")
def insurance_value(hand: Value, *option: Value) -> Value:
    """What a unit of insurance gains on average, when the dealer shows an ace. Take it only if this
    is over 0. Options: decks, dead."""
    return answer(table.blackjack.insurance_value, hand, *option)


@procedure("house-edge", "(percent (house-edge '(dealer h17) '(blackjack-pays 6/5))) ==> 1.43")
def house_edge(*option: Value) -> Value:
    """The share of the first bet that the house gains from a full shoe, against the best play. It
    takes some seconds. Options: decks, dealer, surrender, double-after-split, blackjack-pays."""
    return answer(table.blackjack_play.house_edge, *option)
