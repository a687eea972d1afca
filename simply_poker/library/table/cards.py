"""Naming hands, drawing cards and blackjack."""

from ...cards import blackjack, draws, notation, odds, value
from ...cards.card import CardError
from ...scheme.data.numerals import simplest
from ...scheme.data.values import NIL, String, Value, is_word
from ...scheme.declarations import Declarations
from ...session.state import session
from ..arguments import as_integer
from ..standard.maths import as_fraction
from . import pictures
from .bridge import ask, cards_of, sentence_of, word_of

CARDS = Declarations(first_order=True, takes_words=True)
procedure = CARDS.procedure


@procedure("poker-value", "(poker-value '(h4 s4 c6 s6 c4)) ==> (full house - fours over sixes)")
def poker_value(hand: Value, wild: Value = NIL) -> Value:
    """The best hand in 5 to 7 cards, spelled out. WILD is a rank, a card or a sentence of them."""
    return sentence_of(str(ask(value.poker_value, cards_of(hand), cards_of(wild))))


@procedure("poker-category", "(poker-category '(h2 s9 c9 d9 ck) 'deuces) ==> (four of a kind)")
def poker_category(hand: Value, wild: Value = NIL) -> Value:
    """The category of the best hand in 5 to 7 cards."""
    return sentence_of(ask(value.poker_category, cards_of(hand), cards_of(wild)))


@procedure("best-hand", "(best-hand '(c6 cq da s6 ca s3 d3)) ==> (da ca s6 c6 cq)")
def best_hand(hand: Value, wild: Value = NIL) -> Value:
    """The five cards that play, the most telling first."""
    return sentence_of(ask(value.best_hand, cards_of(hand), cards_of(wild)))


@procedure("compute-ranks", "(compute-ranks '(q 3 4 3 4)) ==> (one q two 3 two 4)")
def compute_ranks(ranks: Value) -> Value:
    """Each rank after its spelled-out count, in order of first appearance."""
    return sentence_of(ask(notation.compute_ranks, cards_of(ranks)))


@procedure("card?", "(card? 'h10) ==> #t")
def is_card(value: Value) -> bool:
    """Whether this is a card: suit first as in h4, rank first as in 4h, or joker."""
    return is_word(value) and notation.is_card(word_of(value))


@procedure("hand-problem", '(hand-problem "ca dk c3 h4 x9") ==> "x9 is not a card"')
def hand_problem(hand: Value) -> Value:
    """Why poker-value would refuse these cards, or #f if it would not."""
    try:
        value.poker_value(cards_of(hand))
    except CardError as error:
        return String(str(error))
    return False


@procedure("card-rank", "(card-rank 'Td) ==> 10")
def card_rank(card: Value) -> Value:
    """A card's rank: a number from 2 to 10, or j, q, k or a."""
    return ask(notation.card_rank, word_of(card))


@procedure("card-suit", "(card-suit 'Td) ==> d")
def card_suit(card: Value) -> Value:
    """A card's suit: s, h, d or c."""
    return ask(notation.card_suit, word_of(card))


@procedure("best-cards", "(best-cards '(7d 8h 10c Jd)) ==> (9s 9h 9d 9c)")
def best_cards(hand: Value, wild: Value = NIL) -> Value:
    """Every card of the deck that best completes 4 to 6 cards."""
    return sentence_of(ask(draws.best_cards, cards_of(hand), cards_of(wild)))


@procedure("best-card", "(best-card '(ha hk hj h10)) ==> hq")
def best_card(hand: Value, wild: Value = NIL) -> Value:
    """The first of the best cards to draw."""
    return ask(draws.best_card, cards_of(hand), cards_of(wild))


@procedure("deck", "(count (deck)) ==> 52")
def deck() -> Value:
    """The 52 cards, highest rank first."""
    return sentence_of(draws.deck())


@procedure("shuffle", "(count (shuffle (deck))) ==> 52")
def shuffle(cards: Value) -> Value:
    """The cards in a random order."""
    return sentence_of(ask(draws.shuffle, cards_of(cards), rng=session().random))


@procedure("deal", "(count (deal 5)) ==> 5")
def deal(n: Value) -> Value:
    """So many random cards from a full deck."""
    return sentence_of(ask(draws.deal, as_integer(n), rng=session().random))


@procedure(
    "show-hand",
    "(show-hand '(sa h2) 2) ==> "
    "┌─────┐ ┌─────┐\n│A    │ │2    │\n│  ♠  │ │  ♥  │\n│    A│ │ wild│\n└─────┘ └─────┘",
)
def show_hand(hand: Value, wild: Value = NIL) -> None:
    """Draws the cards, and marks the wild ones."""
    cards = ask(notation.Dealer().read, cards_of(hand))
    pictures.draw_cards(cards, ask(notation.read_wild, cards_of(wild)))


@procedure("bust-chance", "(bust-chance '(10 10) 10) ==> 45/49")
def bust_chance(hand: Value, seen: Value, decks: Value = 1) -> Value:
    """Blackjack: the chance that one more card takes the hand past 21. SEEN is the dealer's card,
    or all the other cards seen. Bare ranks will do."""
    chance = ask(blackjack.bust_chance, cards_of(hand), cards_of(seen), as_integer(decks))
    return simplest(chance)


@procedure("percent", "(percent 45/49) ==> 91.84")
def percent(chance: Value) -> float:
    """A chance as a percentage, to two decimal places."""
    return odds.percent(as_fraction(chance))
