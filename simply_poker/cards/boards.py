"""Every way that a shared draw can fall, counted without dealing.

Suits matter only to flushes, so the count is made in two passes.

1. Draws are grouped by their pattern of ranks, and each pattern is scored once as if it allowed no
   flush. From a full deck, a flop of K K 7 stands for 6 x 4 = 24 draws.
2. The draws that allow someone a flush are scored again, a suit at a time. If a flush beats the
   first result, those draws are moved from the old outcome to the new one.

The second pass looks at one suit alone. All the deals that are alike in that suit share its work,
and so do suits that are alike, which is what makes a range cheap. With enough wild or known cards,
one draw can make flushes in two suits. Such a deal is counted one draw at a time.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, count, repeat
from math import comb
from operator import and_, eq, ge
from typing import NamedTuple, TypeAlias

from .card import RANKS, SUITS
from .codes import (
    ALL_RANKS,
    BUG_BIT,
    BUGS_SHIFT,
    NATURALS,
    PATTERN,
    RANK_BIT,
    WILD_BIT,
    WILDS,
    WILDS_SHIFT,
    code_of_wilds,
    ranks_in,
    size_of,
    suit_pattern,
)
from .games import ANY_FIVE, Game
from .pots import Tally
from .ranking import Category, flush_strength, packed

Progress = Callable[[float], None]
"""This is told, now and then, what fraction of the work is done."""

_NEVER = 99
_TIERS = [
    packed(Category[name], [0] * 5)
    for name in ("FLUSH", "FULL_HOUSE", "STRAIGHT_FLUSH", "FIVE_OF_A_KIND")
]
"""Between two of these strengths, either every hand needs a suit or none does. So to learn whether
a flush beats a hand that was scored without suits, it is enough to compare their tiers."""
_Result: TypeAlias = tuple[int, ...]
"""A result is the tier of the best hand, and then the outcome."""
_SECONDS_A_SCORE = 0.11e-6
_SCORES_A_PART = 400
"""To set up for a batch of scores costs about as much as this many."""


class _Suit(NamedTuple):
    """A deal as one suit sees it: the patterns of the cards that are of that suit or wild."""

    hands: tuple[int, ...]
    board: int
    deck: int

    @property
    def left(self) -> int:
        return self.deck - sum(hand & ALL_RANKS for hand in self.hands)


class _Ranks(NamedTuple):
    """A deal with its suits left out, and the pattern of the wild cards that are drawn."""

    hands: tuple[int, ...]
    wilds: int


class Boards:
    """Takes deals, each a code for every hand, and tallies the draws of `size` cards for them.

    With only one hand, an outcome is its strength. The first ranking must be the high one.
    """

    def __init__(self, game: Game, board: int, deck: list[int], size: int) -> None:
        self._game, self._board, self._size = game, board, size
        self._naturals = [code for code in deck if not code & WILDS]
        self._wilds = sum(bool(code & WILD_BIT) for code in deck)
        self._bugs = len(deck) - len(self._naturals) - self._wilds
        everything = sum(self._naturals)
        self._pattern = everything & NATURALS
        self._suits = [
            (suit_pattern(board, s), suit_pattern(everything, s) & ALL_RANKS) for s in SUITS
        ]
        self._weights: Counter[_Ranks] = Counter()
        self._flushes: dict[_Ranks, Counter[_Suit]] = defaultdict(Counter)
        self._in_two_suits: dict[tuple[int, tuple[_Suit, ...]], tuple[Sequence[int], int]] = {}
        """In these deals, one draw could make flushes in two suits. Each has its weight."""
        self._flushes_made = lru_cache(maxsize=1024)(self._find_flushes)
        self.seconds = 0.0
        """This is roughly how long the count will take."""

    def add(self, hands: Sequence[int]) -> None:
        """Add one deal. The hands' cards must be among those that were given as the deck."""
        patterns = tuple([hand & PATTERN for hand in hands])
        suits = [
            _Suit(tuple([suit_pattern(hand, s) for hand in hands]), *self._suits[s]) for s in SUITS
        ]
        needs = [self._needs(suit) for suit in suits]
        two_least = sorted(needs)[:2]
        wilds_left = self._wilds - sum(pattern >> WILDS_SHIFT & 15 for pattern in patterns)
        bugs_left = self._bugs - sum(pattern >> BUGS_SHIFT for pattern in patterns)
        for wilds, weight in _wild_draws(wilds_left, bugs_left, self._size).items():
            drawn = size_of(wilds)
            if sum(max(0, need - drawn) for need in two_least) <= self._size - drawn:
                self._add_in_two_suits(hands, suits, wilds, weight)
            else:
                self._add_by_pattern(_Ranks(patterns, wilds), suits, needs, weight)

    def _add_in_two_suits(
        self, hands: Sequence[int], suits: list[_Suit], wilds: int, weight: int
    ) -> None:
        key = wilds, tuple(sorted(suits))
        if key in self._in_two_suits:
            weight += self._in_two_suits[key][1]
        else:
            self._expect(22 * comb(len(self._naturals), self._size - size_of(wilds)), hands)
        self._in_two_suits[key] = hands, weight

    def _add_by_pattern(
        self, ranks: _Ranks, suits: list[_Suit], needs: list[int], weight: int
    ) -> None:
        size = self._size - size_of(ranks.wilds)
        if ranks not in self._weights:
            self._expect(8 * _most_patterns(size), ranks.hands)
        self._weights[ranks] += weight
        for suit, need in zip(suits, needs, strict=True):
            if need > self._size:
                continue
            if suit not in self._flushes[ranks]:
                for suited in range(max(0, need - size_of(ranks.wilds)), size + 1):
                    draws = comb(suit.left.bit_count(), suited) * _most_patterns(size - suited)
                    self._expect(draws, ranks.hands)
            self._flushes[ranks][suit] += weight

    def tallies(self, progress: Progress | None = None) -> dict[int, Tally]:
        """A tally for each number of wild cards drawn."""
        tallies: dict[int, Tally] = defaultdict(Counter)
        parts = len(self._weights) + len(self._in_two_suits)
        for done, (wilds, tally) in enumerate(self._parts(), 1):
            tallies[size_of(wilds)].update(tally)
            if progress:
                progress(done / parts)
        return {wilds: +tally for wilds, tally in tallies.items()}

    def _parts(self) -> Iterator[tuple[int, Tally]]:
        for ranks, weight in self._weights.items():
            yield ranks.wilds, self._by_patterns(ranks, weight)
        for (wilds, _), (hands, weight) in self._in_two_suits.items():
            yield wilds, self._one_by_one(hands, wilds, weight)

    def _expect(self, scores: int, hands: Sequence[int]) -> None:
        self.seconds += (scores + _SCORES_A_PART) * len(hands) * _SECONDS_A_SCORE

    def _needs(self, suit: _Suit) -> int:
        """The fewest cards of a suit that must be drawn for anyone to have a flush."""
        held, own = max(map(size_of, suit.hands)), self._game.from_hand
        if own is not None and held < own:
            return _NEVER
        return 5 - (own or held) - size_of(suit.board)

    def _by_patterns(self, ranks: _Ranks, weight: int) -> Tally:
        size, wilds = self._size - size_of(ranks.wilds), ranks.wilds
        deck = self._pattern - sum(hand & NATURALS for hand in ranks.hands)

        # The first pass. Results are numbered, since small integers are quicker to count.
        draws, board = _draws(deck, size), (self._board & PATTERN) + wilds
        highs, lows = self._without_flushes(ranks.hands, [board + draw for draw in draws])
        numbers: dict[_Result, int] = defaultdict(count().__next__)
        number_of = dict(zip(draws, map(numbers.__getitem__, _results(highs, lows)), strict=True))
        results, ways_to = [*numbers], [0] * len(numbers)
        for draw, ways in draws.items():
            ways_to[number_of[draw]] += ways * weight

        # The second pass. A flush decides only the high half, so the low half stays as it was.
        tally: Tally = Counter()
        for flush, draws_by_number, ways in self._flush_draws(ranks, deck, number_of):
            tier, high_half = flush[0], flush[1:]
            for number, times in draws_by_number.items():
                if results[number][0] < tier:
                    low_half = results[number][len(flush) :]
                    ways_to[number] -= ways * times
                    tally[high_half + low_half] += ways * times
        for result, ways in zip(results, ways_to, strict=True):
            tally[result[1:]] += ways
        return tally

    def _flush_draws(
        self, ranks: _Ranks, deck: int, number_of: dict[int, int]
    ) -> Iterator[tuple[_Result, Counter[int], int]]:
        """Give the draws that allow a flush, in batches.

        A draw is some cards of the suit, and a pattern of others. A batch has the result among the
        flushes, a count of its draws by their first result, and the weight of each.
        """
        size, wilds = self._size - size_of(ranks.wilds), ranks.wilds
        for suit, weight in self._flushes[ranks].items():
            for suited in range(max(0, self._needs(suit) - size_of(wilds)), size + 1):
                others = _by_ways(deck - suit.left, size - suited)
                for flush, parts in self._flushes_made(suit, wilds, suited).items():
                    for ways, rests in others.items():
                        numbers = [number_of[part + rest] for part in parts for rest in rests]
                        yield flush, Counter(numbers), ways * weight

    def _find_flushes(self, suit: _Suit, wilds: int, size: int) -> dict[_Result, list[int]]:
        """The draws of so many cards in one suit, by the result among the flushes alone."""
        parts = [*map(sum, combinations(_cards_in(suit.left), size))]
        boards = [suit.board + wilds + part for part in parts]
        flushes = [[*map(_scorer(self._game, flush_strength, hand), boards)] for hand in suit.hands]
        found = defaultdict(list)
        for result, part in zip(_results(flushes, []), parts, strict=True):
            found[result].append(part)
        return found

    def _one_by_one(self, hands: Sequence[int], wilds: int, weight: int) -> Tally:
        """Two suits need so many wild or known cards that at most four are left to draw."""
        held = [suit_pattern(sum(hands), suit) & ALL_RANKS for suit in SUITS]
        deck = [c for c in self._naturals if not any(suit_pattern(c, s) & held[s] for s in SUITS)]
        start = self._board + code_of_wilds(wilds)
        boards = [
            start + draw for draw in map(sum, combinations(deck, self._size - size_of(wilds)))
        ]
        patterns = [*map(and_, boards, repeat(PATTERN))]
        highs, lows = self._without_flushes([hand & PATTERN for hand in hands], patterns)
        for suit in SUITS:
            seen = [suit_pattern(board, suit) for board in boards]
            for player, hand in enumerate(hands):
                scorer = _scorer(self._game, flush_strength, suit_pattern(hand, suit))
                flushes = {each: scorer(each) for each in set(seen)}
                if any(flushes.values()):
                    highs[player] = [*map(max, highs[player], map(flushes.__getitem__, seen))]
        tally = Counter(zip(*winners_by_board(highs), *lows, strict=True))
        return Counter({outcome: times * weight for outcome, times in tally.items()})

    def _without_flushes(
        self, hands: Sequence[int], boards: list[int]
    ) -> tuple[list[list[int]], list[Iterable[int]]]:
        """Each player's high strength on each board, and who wins any low half."""
        highs, *others = (
            [[*map(_scorer(self._game, ranking.of_pattern, hand), boards)] for hand in hands]
            for ranking in self._game.rankings
        )
        lows = [
            map(and_, wins, map(bool, column))  # A low of strength 0 does not qualify.
            for columns in others
            for wins, column in zip(winners_by_board(columns), columns, strict=True)
        ]
        return highs, [*lows]


def winners_by_board(columns: list[list[int]]) -> Sequence[Iterable[int]]:
    """From each player's strength on each board, tell whether it is the best there.

    [[5, 1], [3, 1]] gives [True, True] and [False, True]. A lone player's strengths are kept.
    """
    if len(columns) == 1:
        return columns
    if len(columns) == 2:
        return [map(ge, *columns), map(ge, *reversed(columns))]
    best = [*map(max, *columns)]
    return [map(eq, column, best) for column in columns]


def _results(highs: list[list[int]], lows: list[Iterable[int]]) -> Iterator[_Result]:
    best = map(max, *highs) if highs[1:] else highs[0]
    return zip(map(bisect, repeat(_TIERS), best), *winners_by_board(highs), *lows, strict=True)


def _scorer(game: Game, strength: Callable[[int], int], hand: int) -> Callable[[int], int]:
    """Give a function from the pattern of a board to the strength of this hand on it."""
    if game.from_hand is None:
        return lambda board: strength(hand + board)
    return _exact_scorer(game.from_hand, strength, hand)


@lru_cache(maxsize=64)
def _exact_scorer(
    from_hand: int, strength: Callable[[int], int], hand: int
) -> Callable[[int], int]:
    parts = {*map(sum, combinations(_cards_in(hand), from_hand))}

    @cache
    def best(board: int) -> int:
        if size_of(board) > 5 - from_hand:
            return max([best(board - card) for card in _cards_in(board)])
        return max([strength(part + board) for part in parts], default=0)

    return best


@lru_cache(maxsize=16384)
def _cards_in(pattern: int) -> list[int]:
    """The pattern of each of its cards."""
    wilds = [WILD_BIT] * (pattern >> WILDS_SHIFT & 15) + [BUG_BIT] * (pattern >> BUGS_SHIFT)
    return [RANK_BIT[rank] for rank in ranks_in(pattern)] + wilds


@lru_cache(maxsize=64)
def _wild_draws(wilds: int, bugs: int, most: int) -> dict[int, int]:
    """In how many ways each pattern of wild cards can be drawn, up to so many cards."""
    return {
        some * WILD_BIT + others * BUG_BIT: comb(wilds, some) * comb(bugs, others)
        for some in range(min(wilds, most) + 1)
        for others in range(min(bugs, most - some) + 1)
    }


def _draws(deck: int, size: int) -> dict[int, int]:
    """In how many ways each pattern of ranks can be drawn from the pattern of a deck."""
    if not size:
        return {0: 1}
    by_size: list[dict[int, int]] = [{0: 1}] + [{} for _ in range(size)]
    for rank in RANKS:
        left = deck // RANK_BIT[rank] & 15
        for total in range(size, 0, -1):
            for taken in range(1, min(left, total) + 1):
                more, choices = taken * RANK_BIT[rank], comb(left, taken)
                fewer = by_size[total - taken].items()
                by_size[total] |= {pattern + more: ways * choices for pattern, ways in fewer}
    return by_size[size]


@lru_cache(maxsize=1024)
def _by_ways(deck: int, size: int) -> dict[int, list[int]]:
    """Group the patterns by the number of ways that each can be drawn."""
    found = defaultdict(list)
    for pattern, ways in _draws(deck, size).items():
        found[ways].append(pattern)
    return found


def _most_patterns(size: int) -> int:
    return comb(len(RANKS) + size - 1, size)


def patterns_drawn(deck: list[int], size: int) -> dict[int, int]:
    """In how many ways each pattern can be drawn from these codes, wild cards and all."""
    wilds, bugs = (sum(bool(code & bit) for code in deck) for bit in (WILD_BIT, BUG_BIT))
    naturals = sum(code & NATURALS for code in deck)
    return {
        some + others: weight * ways
        for some, weight in _wild_draws(wilds, bugs, size).items()
        for others, ways in _draws(naturals, size - size_of(some)).items()
    }


def strengths_after(hand: list[int], deck: list[int], size: int) -> dict[int, Tally]:
    """What one hand becomes, by the number of wild cards drawn. It is all given as codes."""
    boards = Boards(ANY_FIVE, sum(hand), deck, size)
    boards.add([0])
    return boards.tallies()
