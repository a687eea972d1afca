"""Hold'em ranges, such as "QQ+, AKs, A5s-A2s"."""

import re
from collections.abc import Iterator
from itertools import combinations, product

from .card import ACE, SUITS, Card, CardError, refusal
from .notation import CARD_OF, RANK_OF, Cards, is_card, plain, words_of

Range = set[frozenset[Card]]

_RANK = "(10|[2-9tjqka])"
_HAND = re.compile(f"{_RANK}{_RANK}([so]?)")
_PART = re.compile(rf"{_HAND.pattern}(?:(\+)|-{_HAND.pattern})?")
_EXAMPLES = (
    "A range has parts such as QQ, QQ+, 99-66, AK, AKs, AKo, ATs+, A5s-A2s, JTs-76s and AhKh."
)


def parts_of(player: Cards) -> list[str]:
    words = [player] if isinstance(player, str) else words_of(player)
    return plain(" ".join(map(str, words))).replace(",", " ").replace("–", "-").split()


def is_random(parts: list[str]) -> bool:
    return parts == ["random"]


def is_part(word: str) -> bool:
    return bool(_PART.fullmatch(word))


def is_range(parts: list[str]) -> bool:
    """Two cards are just a hand, and so is what is most likely a hand with a mistake in it."""
    if any(map(is_card, parts)):
        return any(is_part(part) and not part.isdigit() for part in parts)
    is_one_hand = len(parts) == 1 and all(map(is_card, words_of(parts[0])))
    return bool(parts) and not is_one_hand


def read_range(parts: list[str]) -> Range:
    return {holding for part in dict.fromkeys(parts) for holding in _holdings(part)}


def _holdings(part: str) -> Iterator[frozenset[Card]]:
    cards = {CARD_OF.get(plain(word)) for word in words_of(part)}
    if len(cards) == len(words_of(part)) == 2 and all(card and card.rank for card in cards):
        yield frozenset(filter(None, cards))
        return
    if not (match := _PART.fullmatch(part)):
        raise _not_a_part(part)
    high, low = sorted((RANK_OF[match[1]], RANK_OF[match[2]]), reverse=True)
    if match[3] and high == low:
        raise refusal(f"{part} is a pair, so it takes no s or o", None)
    for top, kicker in _steps(match, high, low):
        suits = combinations(SUITS, 2) if top == kicker else product(SUITS, SUITS)
        for a, b in suits:
            if match[3] != ("o" if a == b else "s"):
                yield frozenset({Card(top, a), Card(kicker, b)})


def _steps(match: re.Match[str], high: int, low: int) -> list[tuple[int, int]]:
    if match[4] and high == low:
        return [(rank, rank) for rank in range(low, ACE + 1)]
    if match[4] and high - low == 1 and high != ACE:
        hand = match[0].removesuffix("+")
        hint = f"For just that hand, write {hand}. For all above it too, write ak{match[3]}-{hand}."
        raise refusal(f"the + in {match[0]} may raise both cards, or neither", hint)
    if match[4]:
        return [(high, kicker) for kicker in range(low, high)]
    if not match[5]:
        return [(high, low)]
    end_high, end_low = sorted((RANK_OF[match[5]], RANK_OF[match[6]]), reverse=True)
    kickers = range(min(low, end_low), max(low, end_low) + 1)
    if match[3] == match[7] and high - low == end_high - end_low:
        return [(kicker + high - low, kicker) for kicker in kickers]
    if match[3] == match[7] and high == end_high and high not in kickers:
        return [(high, kicker) for kicker in kickers]
    raise refusal(f"the two ends of {match[0]} are not alike", _EXAMPLES)


def _not_a_part(part: str) -> CardError:
    shown = part if len(part) <= 30 else part[:27] + "..."
    if is_card(part):
        return refusal(f"{shown} is a single card, in a range", "Join a hand's cards, as in AhKh.")
    return refusal(f"{shown} is not a card or a part of a range", _EXAMPLES)
