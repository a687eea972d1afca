"""What a hand is called."""

from .card import RANK_NAMES, SUIT_NAMES, plural
from .notation import write_rank
from .ranking import Category, category_of, packed, ranks_of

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


def name_low(category: Category, ranks: list[int], suit: int | None) -> str:
    if category is Category.NOTHING:
        return "low - " + name_ranks(ranks, " ")
    if category is Category.TWO_PAIR:  # Even where aces are low, they are named first.
        ranks = [*sorted(ranks[:4], reverse=True), ranks[4]]
    return name_hand(packed(category, ranks), suit)


def name_ranks(ranks: list[int], between: str) -> str:
    return between.join(str(write_rank(rank)) for rank in ranks)


def name_kicker(winner: list[int], loser: list[int]) -> str:
    """The first rank in which two hands differ."""
    pairs = zip(winner, loser, strict=True)
    return f" - {RANK_NAMES[next(ours for ours, theirs in pairs if ours != theirs)]} kicker"
