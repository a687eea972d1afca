"""Writes the course's seeded cases, from the card table and from plain Python.

Run `python tests/teaching/course_hands.py` after a change.
"""

import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

from simply_poker import best_cards, bust_chance, card_rank, deck, poker_value

PATH = Path(__file__).parents[2] / "simply_poker" / "teaching" / "course" / "hands.txt"
RANKS = [str(card_rank(card)) for card in deck()[::4]]
LADDER = [*RANKS, "a"]


def hands(rng, size, jokers=0, each=5):
    """So many of each category. Most are near a straight, a flush or a full house."""
    found = {}
    for _ in range(6000):
        start = rng.randrange(len(LADDER) - 4)
        ranks = rng.choice(
            [RANKS, LADDER[start : start + rng.choice([5, 6, 8])], rng.sample(RANKS, 3)]
        )
        suits = rng.choice(["shdc", rng.sample("shdc", 1), rng.sample("shdc", 2)])
        likely = [card for card in deck() if card[0] in suits and card[1:] in ranks]
        hand = ["joker"] * rng.randint(min(1, jokers), jokers)
        hand += rng.sample(likely, min(len(likely), size - len(hand) - rng.randint(0, 1)))
        hand += rng.sample([card for card in deck() if card not in hand], size - len(hand))
        rng.shuffle(hand)
        found.setdefault(poker_value(hand).category, []).append(hand)
    return [hand for category in sorted(found) for hand in found[category][:each]]


def text(value):
    if isinstance(value, list):
        return f"({' '.join(value)})"
    return {True: "#t", False: "#f"}[value] if isinstance(value, bool) else str(value)


def case(name, *arguments, gives):
    quoted = (("" if str(each).isdigit() else "'") + text(each) for each in arguments)
    return f"> ({name} {' '.join(quoted)})\n{text(gives)}\n" + "; true value: any\n" * (
        gives is True
    )


def ranks_in(hand):
    return [card[1:] for card in hand]


def groups(size, hand):
    return [r for r in RANKS if ranks_in(hand).count(r) + hand.count("joker") >= size]


def other_pair(size, hand):
    best = groups(size, hand)[:1]
    return bool(best) and [*groups(2, [c for c in hand if c[1:] != best[0]]), False][0]


def top(hand):
    runs = (LADDER[n : n + 5] for n in range(len(LADDER) - 4))
    return next((r[0] for r in runs if len({*r} - {*ranks_in(hand)}) <= hand.count("joker")), False)


def is_flush(hand):
    return max(Counter(card[0] for card in hand).values()) >= 5


def named(hand, *wild, has_plurals=True):
    value = poker_value(hand, *wild)
    if value.category == "full house" and has_plurals:
        return case("poker-value", hand, *wild, gives=f"({value})")
    kind = f"({value.category})"
    return (
        case("poker-value", hand, *wild, gives=kind) + f"; such that: (is '{kind})\n; or: {kind}\n"
    )


def cases():
    rng = random.Random(1)
    five, seven, wild = hands(rng, 5), hands(rng, 7), hands(rng, 5, jokers=3, each=4)
    few, sizes = five[::3], [(size, hand) for size in (2, 3) for hand in five[size::3]]
    cards, suited = rng.sample(deck(), 8), [s + r for s in "hs" for r in "2579k"]
    odd_one_out = [[*suited[:n], suited[n + 5], *suited[n + 1 : 5]] for n in range(5)]
    nearly = [
        [f"{'shdcs'[n]}{r}" for n, r in enumerate("9876543") if n != m and n < 5] for m in range(5)
    ]
    nearly = [[*hand, "dk"] for hand in nearly]
    yield "2", [case("suit", c, gives=c[0]) + case("rank", c, gives=c[1:]) for c in cards]
    yield (
        "2.5",
        [
            case("count-suit", s, h, gives=[c[0] for c in h].count(s))
            for s, h in zip("shdc" * 5, few, strict=False)
        ],
    )
    yield "3", [case("flush?", hand, gives=is_flush(hand)) for hand in odd_one_out + five[::2]]
    yield "4", [case("groups", *each, gives=groups(*each)) for each in sizes]
    yield "5", [case("best-group", *each, gives=[*groups(*each), False][0]) for each in sizes]
    yield "6", [case("other-pair", *each, gives=other_pair(*each)) for each in sizes]
    yield "6.5", [case("count-aces", hand, gives=ranks_in(hand).count("a")) for hand in few]
    yield (
        "7",
        [
            case("gaps", 5, LADDER[n : n + 6], h, gives=len({*LADDER[n : n + 5]} - {*ranks_in(h)}))
            for n, h in zip([*range(9)] * 2, few, strict=False)
        ],
    )
    yield "8", [case("straight-top", LADDER, h, gives=top(h)) for h in nearly + few + seven[1::2]]
    yield "9", [named(hand, has_plurals=False) for hand in five + nearly]
    yield "10", [*map(named, five)]
    yield "10.5", [case("flush?", hand, gives=is_flush(hand)) for hand in seven[::2] + odd_one_out]
    yield "11", [*map(named, seven + few)]
    grouped = [h for h in wild if not poker_value(h).category.endswith(("straight", "flush"))]
    yield "12", [*map(named, grouped + few)]
    yield "13", [*map(named, wild + hands(rng, 7, jokers=2, each=2) + five[::5])]
    yield "13.5", [named(hand, hand[0][1:]) + named(hand) for hand in (five + seven)[::5]]
    fours = [hand[:4] for hand in five[::13]]
    yield "14", [case("fifth-card", h, gives="\n; or: ".join(best_cards(h))) for h in fours]
    yield "15", [case("chance-of-bust", h[:2], gives=Fraction(bust_chance(h[:2], []))) for h in few]


def hands_file():
    start = "; More cases, on seeded hands. tests/teaching/course_hands.py writes this.\n"
    return start + "".join(f"\n; exercise: lesson {n}\n{''.join(each)}" for n, each in cases())


if __name__ == "__main__":
    PATH.write_text(hands_file(), encoding="utf-8")
