"""What a hand is called."""

from .card import RANK_NAMES, SUIT_NAMES, plural
from .ranking import Category, category_of, ranks_of

_WORDING = {
    Category.FIVE_OF_A_KIND: "five {tops}",
    Category.ROYAL_FLUSH: "royal flush - {suit}",
    Category.STRAIGHT_FLUSH: "{top}-high straight flush - {suit}",
    Category.FOUR_OF_A_KIND: "four {tops}",
    Category.FULL_HOUSE: "full house - {tops} over {seconds}",
    Category.FLUSH: "{top}-high flush - {suit}",
    Category.STRAIGHT: "{top}-high straight",
    Category.THREE_OF_A_KIND: "three {tops}",
    Category.TWO_PAIR: "two pair - {tops} and {seconds}",
    Category.PAIR: "pair of {tops}",
    Category.NOTHING: "nothing - {top} high",
}


def name_hand(strength: int, suit: int | None) -> str:
    ranks = ranks_of(strength)
    return _WORDING[category_of(strength)].format(
        top=RANK_NAMES[ranks[0]],
        tops=plural(ranks[0]),
        seconds=plural(ranks[3]),  # The fourth card is of the second group.
        suit="" if suit is None else SUIT_NAMES[suit],
    )


def name_kicker(winner: int, loser: int) -> str:
    """The card that decides between two strengths, if their names alone do not."""
    if name_hand(winner, None) != name_hand(loser, None):
        return ""
    pairs = zip(ranks_of(winner), ranks_of(loser), strict=True)
    return f" - {RANK_NAMES[next(ours for ours, theirs in pairs if ours != theirs)]} kicker"
