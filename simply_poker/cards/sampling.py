"""Tallies some random ways that a deal can end."""

import random
from collections import Counter

from .boards import Progress
from .card import CardError, refusal
from .deals import Deal
from .pots import Tally, outcome_of

MOST_SAMPLES = 5_000_000
_MOST_TRIES = 50_000
_USUAL_TRIES = 1000


def sample_outcomes(
    deal: Deal, samples: int, rng: random.Random, progress: Progress | None
) -> Tally:
    if type(samples) is not int or not 1 <= samples <= MOST_SAMPLES:
        raise CardError(f"the number of samples must be a whole number from 1 to {MOST_SAMPLES:,}")
    ranges = [player.range for player in deal.players if player.range]
    free = deal.to_come + sum(player.size for player in deal.players if not player.range)
    deck, strengths, places = deal.deck, deal.game.strengths, range(len(deal.deck))
    tally: Tally = Counter()
    tries = _MOST_TRIES
    for done in range(samples):
        # All are dealt again if two clash. To redo only one would favour some deals.
        while True:
            picks = [rng.choice(each) for each in ranges]
            if len(used := set().union(*picks)) == 2 * len(picks):
                break
            if (tries := tries - 1) < 0:
                raise refusal("these ranges can seldom or never be dealt together", None)
        tries += _USUAL_TRIES
        cards = [deck[n] for n in rng.sample(places, free + len(used)) if n not in used]
        board, at, players = deal.board + cards[: deal.to_come], deal.to_come, []
        for player in deal.players:
            if player.range:
                more = [deck[place] for place in picks.pop(0)]
            else:
                more, at = cards[at : at + player.size], at + player.size
            players.append(strengths(player.known + more, board))
        tally[outcome_of(players)] += 1
        if progress and done % 1000 == 0:
            progress(done / samples)
    return tally
