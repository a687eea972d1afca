"""The deck, and what one more card from it could do."""

import random

from .card import DECK, CardError
from .codes import card_code, hand_code
from .notation import Cards, Dealer, read_wild, write_card
from .ranking import category_of, strength_of


def deck() -> list[str]:
    """The 52 cards: highest rank first, then spades, hearts, diamonds, clubs."""
    return [write_card(card) for card in DECK]


def shuffle(cards: Cards, *, rng: random.Random | None = None) -> list[str]:
    """The cards in a random order."""
    dealer = Dealer()
    words = dealer.write(dealer.read(cards))
    return (rng or random).sample(words, len(words))


def deal(n: int, *, rng: random.Random | None = None) -> list[str]:
    """This many random cards from one deck."""
    if not isinstance(n, int) or not 0 <= n <= len(DECK):
        raise CardError(f"a deck can deal 0 to {len(DECK)} cards")
    return (rng or random).sample(deck(), n)


def best_cards(hand: Cards, wild: Cards | None = None) -> list[str]:
    """Every card of the deck that best completes 4 to 6 cards."""
    _, draws = _draws(hand, wild)
    best = max(strength for _, strength in draws)
    return [card for card, strength in draws if strength == best]


def best_card(hand: Cards, wild: Cards | None = None) -> str:
    """The first of the best cards."""
    return best_cards(hand, wild)[0]


def outs(hand: Cards, wild: Cards | None = None) -> list[str]:
    """The cards that lift 4 to 6 cards into a better category."""
    now, draws = _draws(hand, wild)
    return [card for card, strength in draws if category_of(strength) > category_of(now)]


def _draws(hand: Cards, wild: Cards | None) -> tuple[int, list[tuple[str, int]]]:
    """The hand's strength now, and with each card that it could draw."""
    dealer, rules = Dealer(), read_wild(wild)
    code = hand_code(dealer.read_hand(hand, 4, 6), rules)
    left = rules.deck_without(dealer.seen)
    strengths = [strength_of(code + card_code(card, rules)) for card in left]
    return strength_of(code), list(zip(dealer.write(left), strengths, strict=True))
