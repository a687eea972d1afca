"""Naming hands, and drawing cards."""

from ... import cards as table
from ...scheme.data.values import String, Value, is_word
from ...scheme.declarations import Declarations, Effect
from ...session.state import session
from ..standard.maths import as_fraction
from .bridge import at_the_table, cards_of, sentence_of, word_of
from .options import ABSENT, Options
from .questions import answer, ask

CARDS = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = CARDS.procedure


@procedure("poker-value", "(poker-value '(h4 s4 c6 s6 c4)) ==> (full house - fours over sixes)")
def poker_value(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """The best hand in 5 to 7 cards, spelled out. WILD is a rank, a card or a sentence of them.
    Options: wild, board, game."""
    return sentence_of(str(ask(table.value.poker_value, hand, wild, *option)))


@procedure("poker-category", "(poker-category '(h2 s9 c9 d9 ck) 'deuces) ==> (four of a kind)")
def poker_category(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """The category of the best hand in 5 to 7 cards. Options: wild, board, game."""
    return sentence_of(ask(table.value.poker_category, hand, wild, *option))


@procedure("best-hand", "(best-hand '(c6 cq da s6 ca s3 d3)) ==> (da ca s6 c6 cq)")
def best_hand(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """The five cards that play, the most telling first. Options: wild, board, game."""
    return answer(table.value.best_hand, hand, wild, *option)


@procedure("played-as", "(played-as '(joker h5 h6 h8 h9)) ==> (h9 h8 h7 h6 h5)")
def played_as(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """Like best-hand, but each wild card is replaced by the card that it stands for.
    Options: wild, board, game."""
    return answer(table.value.played_as, hand, wild, *option)


@procedure("compute-ranks", "(compute-ranks '(q 3 4 3 4)) ==> (one q two 3 two 4)")
def compute_ranks(ranks: Value) -> Value:
    """Each rank after its spelled-out count, in order of first appearance."""
    return answer(table.notation.compute_ranks, ranks)


@procedure("card?", "(card? 'h10) ==> #t")
def is_card(value: Value) -> bool:
    """Whether this is a card: suit first as in h4, rank first as in 4h, or joker."""
    return is_word(value) and table.notation.is_card(word_of(value))


@procedure("hand-problem", '(hand-problem "ca dk c3 h4 x9") ==> "x9 is not a card"')
def hand_problem(hand: Value) -> Value:
    """Why poker-value would refuse these cards, or #f if it would not."""
    try:
        table.value.poker_value(cards_of(hand))
    except table.card.CardError as error:
        return String(str(error))
    return False


@procedure("card-rank", "(card-rank 'Td) ==> 10")
def card_rank(card: Value) -> Value:
    """A card's rank: a number from 2 to 10, or j, q, k or a."""
    return at_the_table(table.notation.card_rank, word_of(card))


@procedure("card-suit", "(card-suit 'Td) ==> d")
def card_suit(card: Value) -> Value:
    """A card's suit: s, h, d or c."""
    return at_the_table(table.notation.card_suit, word_of(card))


@procedure("best-cards", "(best-cards '(7d 8h 10c Jd)) ==> (9s 9h 9d 9c)")
def best_cards(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """Every card of the deck that best completes 4 to 6 cards.
    Options: wild, board, dead, game."""
    return answer(table.draws.best_cards, hand, wild, *option)


@procedure("best-card", "(best-card '(ha hk hj h10)) ==> hq")
def best_card(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """The first of the best cards to draw. Options: wild, board, dead, game."""
    return answer(table.draws.best_card, hand, wild, *option)


@procedure("outs", "(outs '(s9 h9 d4 c4 sk)) ==> (d9 c9 s4 h4)")
def outs(hand: Value, wild: Value = ABSENT, *option: Value) -> Value:
    """The cards that lift 4 to 6 cards into a better category.
    Options: wild, board, dead, game."""
    return answer(table.draws.outs, hand, wild, *option)


@procedure("deck", "(count (deck)) ==> 52")
def deck(*option: Value) -> Value:
    """The 52 cards, highest rank first. Options: dead, jokers."""
    return answer(table.draws.deck, *option)


@procedure("shuffle", "(count (shuffle (deck))) ==> 52", effect=Effect.ANY)
def shuffle(cards: Value) -> Value:
    """The cards in a random order."""
    return answer(table.draws.shuffle, cards)


@procedure("deal", "(count (deal 5)) ==> 5", effect=Effect.ANY)
def deal(n: Value, *option: Value) -> Value:
    """So many random cards from a full deck. Options: dead, jokers."""
    return answer(table.draws.deal, n, *option)


@procedure(
    "show-hand",
    "(show-hand '(sa h2) 2) ==> "
    "┌─────┐ ┌─────┐\n│A    │ │2    │\n│  ♠  │ │  ♥  │\n│    A│ │ wild│\n└─────┘ └─────┘",
    effect=Effect.PRINTS,
)
def show_hand(hand: Value, wild: Value = ABSENT, *option: Value) -> None:
    """Draws the cards, and marks the wild ones. With '(played-as), each wild card in the best hand
    shows what it stands for. Options: wild, played-as, game."""
    from .pictures import Hand

    words, given = cards_of(hand), Options([wild, *option], ["wild"], ["played-as", "game"])
    cards = at_the_table(table.notation.read_with_copies, words)
    wild_cards, game = given.get("wild"), given.get("game")
    rules = at_the_table(table.notation.read_wild, wild_cards)
    at_the_table(table.games.read_game, game)  # A wrong name is an error even if unused.
    stand_ins = []
    if given.get("played-as"):
        value = at_the_table(table.value.poker_value, words, wild_cards, game=game)
        stand_ins = table.value.stand_ins(value)
    if cards:
        session().display.figure(Hand.of(cards, rules, stand_ins), session().output)


@procedure("holds", "(car (holds '(ah kh qh jh 9h) 'jacks-or-better)) ==> ((ah kh qh jh) 866/47)")
def holds(hand: Value, pays: Value, *option: Value) -> Value:
    """Video poker: all 32 ways to hold cards from five, best first, each with its average pay.
    PAYS is jacks-or-better, bonus, double-bonus, double-double-bonus, deuces-wild, joker-poker, or
    a list such as (((flush) 6) ((straight) 4)). Options: wild, dead."""
    return answer(table.holds.holds, hand, pays, *option)


@procedure("best-hold", "(best-hold '(ks qs js kd 4c) 'jacks-or-better) ==> (ks kd)")
def best_hold(hand: Value, pays: Value, *option: Value) -> Value:
    """Video poker: the cards of the first of the holds. Options: wild, dead."""
    return answer(table.holds.best_hold, hand, pays, *option)


@procedure("percent", "(percent 45/49) ==> 91.84")
def percent(chance: Value) -> float:
    """A chance as a percentage, to two decimal places."""
    return table.odds.percent(as_fraction(chance))
