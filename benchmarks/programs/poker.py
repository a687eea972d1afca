"""The same hands, named by the library. This is the quick way, and so no fair twin."""

from simply_poker import deck, poker_value

CARDS = [*deck(), "joker"]


def hand(n):
    return [CARDS[(n + k * (1 + n % 52)) % 53] for k in range(7)]


print(sum(len(str(poker_value(hand(n))).split()) for n in range(3000, 0, -1)))
