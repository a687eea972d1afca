import random
from fractions import Fraction

import pytest

from brute_force import DECK, RANKS
from simply_poker import CardError, bust_chance


def points(card):
    return 1 if card[1:] == "a" else min(10, RANKS[card[1:]])


def test_agrees_with_trying_every_card():
    rng = random.Random(21)
    for _ in range(300):
        decks, held, seen = rng.randint(1, 3), rng.randint(1, 4), rng.randint(0, 30)
        shoe = rng.sample(DECK * decks, 52 * decks)
        hand, others, left = shoe[:held], shoe[held : held + seen], shoe[held + seen :]
        busts = sum(sum(map(points, [*hand, card])) > 21 for card in left)
        assert bust_chance(hand, others, decks) == Fraction(busts, len(left))
        bare = [[card[1:].replace("a", "1") for card in cards] for cards in (hand, others)]
        assert bust_chance(*bare, decks) == Fraction(busts, len(left))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (("k k k", "k k"), "5 kings are given, but there are only 4"),
        (("hk s2", "Kh"), "the card Kh is given twice"),
        (("10 11", 5), "11 is not a blackjack card or rank"),
        (("10 joker", 5), "joker is not a blackjack card or rank"),
        (("10 6", 5, 0), "the number of decks"),
        ((DECK[:2], DECK[2:]), "no cards are left"),
    ],
)
def test_mistakes_are_named(arguments, error):
    with pytest.raises(CardError, match=error):
        bust_chance(*arguments)
