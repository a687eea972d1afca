"""Every way that a deal can end, counted without dealing.

Suits matter only to flushes. So draws are grouped by their pattern of ranks, each with a binomial
weight, and then the draws that allow someone a flush are taken out of their group and scored apart.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from math import comb

from .card import RANKS, SUITS, Card, Wild
from .codes import ONE_WILD, PATTERN, RANK_BIT, card_code, suit_length, suit_pattern
from .ranking import flush_strength, rank_strength, strength_of

Tally = dict[tuple[int, ...], int]
"""How many draws give the players each combination of strengths."""

Progress = Callable[[float], None]
"""Is told, now and then, what fraction of the work is done."""


def count_draws(
    hands: list[int], deck: list[Card], size: int, wild: Wild, progress: Progress | None = None
) -> Tally:
    """Tally every draw of `size` cards, which all the hands (given as codes) share."""
    naturals = [card for card in deck if not wild.covers(card)]
    wilds = len(deck) - len(naturals)
    tally: Tally = defaultdict(int)
    rounds = range(max(0, size - len(naturals)), min(size, wilds) + 1)
    for index, wilds_drawn in enumerate(rounds):
        held = [hand + wilds_drawn * ONE_WILD for hand in hands]
        draw = _Draw(held, naturals, size - wilds_drawn, comb(wilds, wilds_drawn), tally)
        for done in draw.count():
            if progress:
                progress((index + done) / len(rounds))
    return tally


class _Draw:
    """The draws of `size` natural cards, each of which counts `weight` times."""

    def __init__(
        self, hands: list[int], deck: list[Card], size: int, weight: int, tally: Tally
    ) -> None:
        self.hands, self.deck, self.size, self.weight, self.tally = hands, deck, size, weight, tally
        self.hand_patterns = [hand & PATTERN for hand in hands]

    def count(self) -> Iterator[float]:
        """Add to the tally, yielding the fraction done so far."""
        needs = [max(0, 5 - max(suit_length(hand, suit) for hand in self.hands)) for suit in SUITS]
        if sum(sorted(needs)[:2]) <= self.size:
            # One draw could make flushes in two suits. That takes so many wild or known cards
            # that at most four are left to draw.
            yield from self._deal_out()
            return
        patterns = self._patterns(self.deck, self.size)
        for suit in SUITS:
            for suited in range(needs[suit], self.size + 1):
                self._take_out_flushes(patterns, suit, suited)
                yield (suit + suited / (self.size + 1)) / len(SUITS)
        drawn = [pattern for pattern, ways in patterns.items() if ways]
        columns = [[rank_strength(hand + more) for more in drawn] for hand in self.hand_patterns]
        for pattern, strengths in zip(drawn, zip(*columns, strict=True), strict=True):
            self.tally[strengths] += patterns[pattern]

    def _take_out_flushes(self, patterns: dict[int, int], suit: int, suited: int) -> None:
        """Move to the tally the draws that have exactly `suited` cards of this suit."""
        in_suit = [RANK_BIT[card.rank] for card in self.deck if card.suit == suit]
        rests = self._patterns([c for c in self.deck if c.suit != suit], self.size - suited)
        draws = list(map(sum, combinations(in_suit, suited)))
        columns = []
        for hand, pattern in zip(self.hands, self.hand_patterns, strict=True):
            held = suit_pattern(hand, suit)
            columns.append(
                [
                    flush if flush > (other := rank_strength(start + rest)) else other
                    for draw in draws
                    for flush, start in [(flush_strength(held + draw), pattern + draw)]
                    for rest in rests
                ]
            )
        tally, outcomes = self.tally, zip(*columns, strict=True)
        for draw in draws:
            for rest, ways in rests.items():
                patterns[draw + rest] -= ways
                tally[next(outcomes)] += ways

    def _patterns(self, cards: list[Card], size: int) -> dict[int, int]:
        """In how many ways each pattern of ranks can be drawn from these cards."""
        by_size: list[dict[int, int]] = [{0: self.weight}] + [{} for _ in range(size)]
        ranks = [card.rank for card in cards]
        for rank in RANKS:
            left = ranks.count(rank)
            for total in range(size, 0, -1):
                for taken in range(1, min(left, total) + 1):
                    more, choices = taken * RANK_BIT[rank], comb(left, taken)
                    fewer = by_size[total - taken].items()
                    by_size[total] |= {pattern + more: ways * choices for pattern, ways in fewer}
        return by_size[size]

    def _deal_out(self) -> Iterator[float]:
        codes = [card_code(card, Wild()) for card in self.deck]
        for index, cards in enumerate(combinations(codes, self.size)):
            draw = sum(cards)
            self.tally[tuple([strength_of(hand + draw) for hand in self.hands])] += self.weight
            if index % 4096 == 0:
                yield index / comb(len(codes), self.size)
