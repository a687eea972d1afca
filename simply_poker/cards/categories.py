"""The chance that one hand ends in each category."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from .boards import Boards, Progress, patterns_drawn
from .card import SUITS, Card, CardError, Wild, refusal
from .codes import PATTERN, WILDS, codes_of, suit_length
from .games import BOARD, HIGH, Game, Ranking, read_game
from .hands import Best, check_is_not_omaha, check_own_cards, read_board
from .notation import Cards, Dealer, check_count, read_wild
from .unnamed import with_named_cards
from .voice import omaha_hint


@with_named_cards
def hand_odds(
    hand: Cards,
    size: int | None = None,
    wild: Cards | None = None,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str | None = None,
    progress: Progress | None = None,
) -> dict[str, Fraction]:
    """The chance of each possible category, best first, once there are `size` cards in all.

    With no size, the deal goes on to its end. In a split game, this is for the high hand.
    """
    dealer, wilds, rules = Dealer(), read_wild(wild), read_game(game)
    own = dealer.read(hand)
    shared = read_board(dealer, board, rules)
    dealer.read(dead)
    more = _cards_to_come(rules, own, shared, size)
    deck = codes_of(wilds.deck_without(dealer.seen), wilds)
    if len(deck) < more:
        raise CardError(f"the hand needs {more} more, but the deck is down to {len(deck)}")
    ranking, held = rules.rankings[0], codes_of(own, wilds)
    if ranking is HIGH:
        strengths = _highs(rules, held, codes_of(shared, wilds), deck, more, progress)
    else:
        strengths = _lows(ranking, sum(held), deck, more)
    counts: Counter[str] = Counter()
    for strength in sorted(strengths, reverse=True):
        counts[Best(strength, ranking, (), Wild()).category] += strengths[strength]
    return {category: Fraction(ways, counts.total()) for category, ways in counts.items()}


def _cards_to_come(game: Game, hand: list[Card], board: list[Card], size: int | None) -> int:
    held, fewest = len(hand + board), game.size + 3 if game.from_hand else 5
    most = game.size + BOARD if game.has_board and not game.is_loose else game.size
    if not game.is_loose:
        check_own_cards(game, hand, "a hand", 0)
    elif size is None and not (board and len(hand) <= 2):
        hint = omaha_hint() if len(hand) == 4 and board else None
        raise refusal("give the size to draw up to, or else a game", hint)
    if size is None:
        size = max(5, len(hand) + BOARD) if game.is_loose else most
    if not isinstance(size, int) or not fewest <= size <= most:
        sizes = f"{fewest}, {fewest + 1} or {most}" if fewest < most else most
        raise CardError(f"the size to draw up to must be {sizes}")
    check_count(held, 0, size, "a hand with the board" if board else "a hand")
    check_is_not_omaha(game, [hand], board)
    if game.from_hand and size == fewest == held:
        hint = "For the river, give no size. For the hand as it stands, use poker-category."
        raise refusal(f"a size counts the board too, so {size} leaves no card to come", hint)
    return size - held


def _highs(
    game: Game,
    hand: list[int],
    board: list[int],
    deck: list[int],
    more: int,
    progress: Progress | None,
) -> Counter[int]:
    """In how many ways the hand comes to each strength."""
    own = hand if game.from_hand else []  # If any five may play, they may as well all be shared.
    boards = Boards(game._replace(rankings=(HIGH,)), sum(hand + board) - sum(own), deck + own, more)
    boards.add([sum(own)])
    tally = sum(boards.tallies(progress).values(), Counter[tuple[int, ...]]())
    return Counter({strength: ways for (strength,), ways in tally.items()})


def _lows(ranking: Ranking, hand: int, deck: list[int], more: int) -> Counter[int]:
    """A suit matters to a low only if all five cards have it, so few draws need scoring again."""
    strengths: Counter[int] = Counter()
    for draw, ways in patterns_drawn(deck, more).items():
        strengths[ranking.of_pattern((hand & PATTERN) + draw)] += ways
    suits = SUITS if more else SUITS[:1]  # With nothing to draw, each suit would give the same.
    for suit in suits:
        suited = [code for code in deck if suit_length(code, suit) and not code & WILDS]
        for draw in map(sum, combinations(suited, more)):
            strengths[ranking.of_pattern(hand + draw & PATTERN)] -= 1
            strengths[ranking.of_code(hand + draw)] += 1
    return +strengths
