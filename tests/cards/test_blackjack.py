import random
from fractions import Fraction
from functools import cache

import pytest

from brute_force import DECK, RANKS
from simply_poker import CardError, best_play, bust_chance, dealer_odds, play_values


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
        (("10 " * 14, "k q j"), "17 cards worth ten are given, but there are only 16"),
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


# These two tables are from possibly-wrong/blackjack.
@pytest.mark.parametrize(
    ("decks", "dealer", "up", "chances"),
    [
        (1, "stands", 6, [0.166948, 0.106454, 0.107192, 0.100705, 0.097878, 0, 0.420823]),
        (1, "stands", 10, [0.114418, 0.112879, 0.114662, 0.328879, 0.036466, 0.078431, 0.214264]),
        (6, "hits", "A", [0.057270, 0.142822, 0.142935, 0.143284, 0.065858, 0.308682, 0.139149]),
    ],
)
def test_the_dealers_odds(decks, dealer, up, chances):
    odds = dealer_odds(up, decks=decks, dealer=f"{dealer}-soft-17")
    assert [*odds] == [17, 18, 19, 20, 21, "blackjack", "bust"]
    assert [*odds.values()] == pytest.approx(chances, abs=1e-6)
    assert sum(odds.values()) == 1
    assert dealer_odds(6)["bust"] == Fraction(1148419537, 2728984500)


def test_a_short_shoe_is_refused_only_if_it_could_run_out():
    def against_a_six(*left):
        return dealer_odds("h6", dead=[card for card in DECK if card not in ("h6", *left)])

    # Two of the three cards are drawn. The four and a ten make 20, and the two tens bust.
    odds = against_a_six("s4", "s10", "sk")
    assert (odds[20], odds["bust"]) == (Fraction(2, 3), Fraction(1, 3))
    with pytest.raises(CardError, match="too few cards are left"):
        against_a_six("s2", "s3", "s4")


@pytest.mark.parametrize(
    ("decks", "dealer", "hand", "up", "values"),
    [
        (1, "stands", "10 6", 10, [-0.542952, -0.506929, -1.013858]),
        (1, "stands", "4 4 8", 10, [-0.537494, -0.568290]),
        (1, "stands", "6 5", "A", [-0.634013, 0.172946, 0.240259]),
        (1, "stands", "8 8", 10, [-0.518291, -0.511755, -1.023510, -0.451739]),
        (6, "hits", "A 7", 2, [0.113110, 0.060441, 0.116262]),
    ],
)
def test_the_value_of_each_play(decks, dealer, hand, up, values):
    wanted = dict(zip(["stand", "hit", "double", "split"], values, strict=False))
    rules = {"decks": decks, "dealer": f"{dealer}-soft-17"}
    assert play_values(hand, up, **rules) == pytest.approx(wanted, abs=1e-6)
    assert best_play(hand, up, **rules) == max(wanted, key=wanted.get)


def total(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def draws(shoe):
    for card in set(shoe):
        at = shoe.index(card)
        yield card, shoe[:at] + shoe[at + 1 :], shoe.count(card) / len(shoe)


def dealt_out(hand, up, shoe, hits_soft_17):
    """The plain way: the dealer takes a hidden card first, and the player cannot see it."""

    @cache
    def against(mine, dealer, shoe):
        is_soft_17 = total(dealer) == 17 != sum(dealer)
        if total(dealer) < 17 or (is_soft_17 and hits_soft_17):
            return sum(p * against(mine, (*dealer, card), left) for card, left, p in draws(shoe))
        return 1 if total(dealer) > 21 else (mine > total(dealer)) - (mine < total(dealer))

    def holes(unseen):
        found = [each for each in draws(unseen) if total((up, each[0])) != 21]
        return [(card, left, p / sum(each[2] for each in found)) for card, left, p in found]

    @cache
    def stand(hand, unseen):
        if total(hand) > 21:
            return -1
        return sum(p * against(total(hand), (up, card), left) for card, left, p in holes(unseen))

    def draw(hand, unseen, then):
        return sum(
            p * q * then(tuple(sorted((*hand, card))), tuple(sorted((hole, *left))))
            for hole, shoe, p in holes(unseen)
            for card, left, q in draws(shoe)
        )

    @cache
    def best(hand, unseen):
        return -1 if total(hand) > 21 else max(stand(hand, unseen), draw(hand, unseen, best))

    def after_split(hand, unseen):
        return max(best(hand, unseen), 2 * draw(hand, unseen, stand))

    values = {"stand": 1.5 if total(hand) == 21 else stand(hand, shoe)}
    values |= {"hit": draw(hand, shoe, best), "double": 2 * draw(hand, shoe, stand)}
    if hand[0] == hand[1]:
        values["split"] = 2 * draw(hand[:1], shoe, stand if hand[0] == 1 else after_split)
    return values


@pytest.mark.parametrize("hand", ["ha sa", "h8 s8", "hk s10", "ha sk", "ha s6", "h4 s7"])
@pytest.mark.parametrize("up", ["da", "d5", "dq"])
def test_plays_agree_with_dealing_it_out(hand, up):
    rng = random.Random(hand + up)
    cards = rng.sample([card for card in DECK if card not in (*hand.split(), up)], 49)
    rule = rng.choice(["hits-soft-17", "stands-soft-17"])
    held, shoe = (tuple(sorted(map(points, each))) for each in (hand.split(), cards[:18]))
    wanted = dealt_out(held, points(up), shoe, rule.startswith("hits"))
    assert play_values(hand, up, dealer=rule, dead=cards[18:]) == pytest.approx(wanted)
