"""Sentence sorting, with a sentence as nested tuples."""

import sys


def scramble(n):
    if n == 0:
        return None
    return f"w{n * 7919 % 10007}", scramble(n - 1)


def slot_in(word, ordered):
    if ordered is None or word < ordered[0]:
        return word, ordered
    return ordered[0], slot_in(word, ordered[1])


def alphabetize(sentence):
    if sentence is None:
        return None
    return slot_in(sentence[0], alphabetize(sentence[1]))


def item(n, sentence):
    return sentence[0] if n == 1 else item(n - 1, sentence[1])


sys.setrecursionlimit(5000)
print(item(750, alphabetize(scramble(1500))))
