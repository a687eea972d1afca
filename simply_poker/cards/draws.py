"""The deck, and what one more card from it could do."""

import random

from .card import CardError, Wild
from .codes import card_code, hand_code
from .notation import Cards, Dealer, read_wild
from .ranking import category_of, strength_of
from .slips import doubting_wild


def deck(*, dead: Cards | None = None) -> list[str]:
    """The 52 cards, less any dead: highest rank first, then spades, hearts, diamonds, clubs."""
    dealer = Dealer()
    return dealer.write(Wild().deck_without(dealer.read(dead)))


def shuffle(cards: Cards, *, rng: random.Random | None = None) -> list[str]:
    """The cards in a random order."""
    dealer = Dealer()
    words = dealer.write(dealer.read(cards))
    return (rng or random).sample(words, len(words))


def deal(n: int, *, dead: Cards | None = None, rng: random.Random | None = None) -> list[str]:
    """This many random cards from one deck."""
    cards = deck(dead=dead)
    if not isinstance(n, int) or not 0 <= n <= len(cards):
        raise CardError(f"{'this' if dead else 'a'} deck can deal 0 to {len(cards)} cards")
    return (rng or random).sample(cards, n)


@doubting_wild(1)
def best_cards(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, dead: Cards | None = None
) -> list[str]:
    """Every card of the deck that best completes 4 to 6 cards."""
    _, draws = _draws(hand, wild, board, dead)
    if not draws:
        raise CardError("no cards are left to draw")
    best = max(strength for _, strength in draws)
    return [card for card, strength in draws if strength == best]


@doubting_wild(1)
def best_card(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, dead: Cards | None = None
) -> str:
    """The first of the best cards."""
    return best_cards(hand, wild=wild, board=board, dead=dead)[0]


@doubting_wild(1)
def outs(
    hand: Cards, wild: Cards | None = None, *, board: Cards | None = None, dead: Cards | None = None
) -> list[str]:
    """The cards that lift 4 to 6 cards into a better category."""
    now, draws = _draws(hand, wild, board, dead)
    return [card for card, strength in draws if category_of(strength) > category_of(now)]


def _draws(
    hand: Cards, wild: Cards | None, board: Cards | None, dead: Cards | None
) -> tuple[int, list[tuple[str, int]]]:
    """The hand's strength now, and with each card that it could draw."""
    dealer, rules = Dealer(), read_wild(wild)
    code = hand_code(dealer.read_hand(hand, 4, 6, board), rules)
    dealer.read(dead)
    left = rules.deck_without(dealer.seen)
    strengths = [strength_of(code + card_code(card, rules)) for card in left]
    return strength_of(code), list(zip(dealer.write(left), strengths, strict=True))
