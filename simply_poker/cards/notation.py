"""Reading cards as people write them, and writing them back the same way round."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from .card import ACE, DECK, JOKER, RANK_NAMES, RANKS, Card, CardError, Wild, plural, refusal

Word = str | int
Cards = Word | Iterable[Word]
"""One text that holds any number of cards, or one word for each."""

SUIT_LETTERS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"

_RANK_WORDS: dict[int, Word] = {rank: rank for rank in RANKS} | {
    ACE: "a",
    13: "k",
    12: "q",
    11: "j",
}
RANK_OF = {str(word): rank for rank, word in _RANK_WORDS.items()} | {"t": 10}
CARD_OF = {
    text: Card(rank, suit)
    for word, rank in RANK_OF.items()
    for suit, letter in enumerate(SUIT_LETTERS)
    for text in (word + letter, letter + word)
} | {"joker": JOKER}
NAMED_RANKS = (
    {name: rank for rank, name in RANK_NAMES.items()}
    | {plural(rank): rank for rank in RANKS}
    | {"deuce": 2, "deuces": 2, "trey": 3, "treys": 3}
)

# Phones follow a suit symbol with an invisible mark that asks for colour.
_TO_LETTERS = str.maketrans(SUIT_SYMBOLS + "♤♡♢♧", SUIT_LETTERS * 2, "\ufe0e\ufe0f")
_COULD_BE_WILD = "a rank or a card that could be wild"
_CARD = re.compile(r"joker|(?:10|.)[shdc]|[shdc](?:10|.)")


def plain(word: object) -> str:
    """A word in the one spelling that the tables here use."""
    text = str(word).lower()
    return text if text.isascii() else text.translate(_TO_LETTERS)


def words_of(cards: Cards | None) -> list[Word]:
    """One word for each card, taking apart text such as "Ah, Kh" or "AhKh"."""
    if cards is None:
        return []
    if type(cards) is list:
        return [*cards]
    if not isinstance(cards, str):
        return list(cards) if isinstance(cards, Iterable) else [cards]
    words: list[Word] = []
    for piece in cards.replace(",", " ").split():
        parts = _CARD.findall(plain(piece))
        joined = len(parts) > 1 and "".join(parts) == plain(piece)
        words += parts if joined and all(part in CARD_OF for part in parts) else [piece]
    return words


def read_card(word: Word) -> Card:
    card = CARD_OF.get(plain(word))
    if card is None:
        error = refuse(word, "a card")
        if plain(word) in NAMED_RANKS:
            error.with_hint("What is wild comes last. An argument before it may be an empty list.")
        elif plain(word) in ("jk", "jkr", "jokers"):
            error.with_hint("For each joker, write joker.")
        elif "," not in str(word):
            error.with_hint("A card is a suit (s h d c) and a rank (2 to 10, j q k a): h4 or 4h.")
        raise error
    return card


def refuse(word: Word, wanted: str) -> CardError:
    """The error for a word that is not what was wanted."""
    text = str(word)
    shown = text if len(text) <= 30 else text[:27] + "..."
    if "," in text:
        return CardError(f"{shown} is not {wanted}: put spaces between cards, not commas")
    return CardError(f"{shown or 'the empty word'} is not {wanted}")


class Dealer:
    """Reads all the cards of one question, so that none is given twice."""

    def __init__(self, is_one_deck: bool = True) -> None:
        self._is_one_deck = is_one_deck
        self.seen: list[Card] = []
        self._first: Word | None = None

    def read(self, cards: Cards | None) -> list[Card]:
        start = len(self.seen)
        for word in card_by_card(cards):
            card = read_card(word)
            if card != JOKER:
                if self._is_one_deck and card in self.seen:
                    raise CardError(f"the card {word} is given twice")
                self._first = self._first or word
            self.seen.append(card)
        return self.seen[start:]

    def read_hand(self, cards: Cards, fewest: int, most: int) -> list[Card]:
        check_count(len(hand := self.read(cards)), fewest, most, "a hand")
        return hand

    def write(self, cards: Iterable[Card]) -> list[str]:
        """The cards, written the way round that the first card read was."""
        suit_first = self._first is None or plain(self._first)[0] in SUIT_LETTERS
        return [write_card(card, suit_first) for card in cards]


def read_with_copies(cards: Cards) -> list[Card]:
    """A card may come twice only among five of a kind, where a wild card has copied it."""
    words = words_of(cards)
    found = [CARD_OF.get(plain(word), JOKER) for word in words]
    is_five = len(found) == 5 and JOKER not in found and len({card.rank for card in found}) == 1
    return found if is_five else Dealer().read(words)


def card_by_card(cards: Cards | None) -> list[Word]:
    return [part for word in words_of(cards) for part in _taken_apart(word)]


def _taken_apart(word: Word) -> list[Word]:
    """Even in a list, one word may have several cards, as AhKh does."""
    parts = [] if is_card(word) or not isinstance(word, str) or "," in word else words_of(word)
    return parts if parts and all(map(is_card, parts)) else [word]


def check_count(count: int, fewest: int, most: int, what: str) -> None:
    if not fewest <= count <= most:
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        raise CardError(f"{what} must have {wanted} cards, but has {count}")


def write_card(card: Card, suit_first: bool = True) -> str:
    if card == JOKER:
        return "joker"
    rank, suit = write_rank(card.rank), SUIT_LETTERS[card.suit]
    return f"{suit}{rank}" if suit_first else f"{rank}{suit}"


def write_rank(rank: int) -> Word:
    return _RANK_WORDS[rank]


def read_wild(wild: Cards | None) -> Wild:
    return _wild_of(tuple(map(str, words_of(wild))))


@lru_cache(maxsize=64)
def _wild_of(words: tuple[str, ...]) -> Wild:
    cards: set[Card] = set()
    jokers = bugs = 0
    if "" in words:
        raise refuse("", _COULD_BE_WILD)
    texts = re.sub(r"one[- ]eyed[- ]jacks", "hj sj", plain(" ".join(words))).split()
    for text in texts:
        if text in ("joker", "jokers"):
            jokers += 1 if text == "joker" else 2
        elif text in ("bug", "bugs"):
            bugs += 1 if text == "bug" else 2
        elif text in CARD_OF:
            cards.add(CARD_OF[text])
        elif rank := rank_called(text):
            cards.update(card for card in DECK if card.rank == rank)
        else:
            raise refuse(next((w for w in words if plain(w) == text), text), _COULD_BE_WILD)
    are_all_spades = all(
        text.endswith("s") for text in texts if text in CARD_OF and text != "joker"
    )
    spades = [word for word in words if word[-1] in "sS" and plain(word) in CARD_OF]
    if spades and are_all_spades:
        bare = spades[0][:-1]
        hint = f"For all four, write {bare} or {bare}'s. For just the spade, write s{bare}."
        raise refusal(f"{spades[0]} may be one spade, or all four of its rank", hint)
    return Wild(frozenset(cards), max(jokers, bugs), bool(bugs))


def rank_called(text: str) -> int | None:
    """It may be written as 2, 2's, two, twos or deuces."""
    return RANK_OF.get(re.sub("['’]s$", "", text)) or NAMED_RANKS.get(text)


def is_card(word: object) -> bool:
    """Whether this is a card, in any notation."""
    return isinstance(word, str) and (word in CARD_OF or plain(word) in CARD_OF)


def could_be_cards(word: str) -> bool:
    """Whether a sentence that starts with this word may be cards or wild ranks, and no option."""
    text = plain(word)
    is_wild = rank_called(text) or re.match("(jokers?|bugs?|one-eyed.*)$", text)
    is_joined = re.fullmatch("([tjqka][shdc])+|([shdc][tjqka])+", text)
    return bool(is_wild or is_joined or len(text) < 3 or not text.isalpha())


def card_rank(card: str) -> Word:
    """A number from 2 to 10, or "j", "q", "k" or "a"."""
    return write_rank(_read_natural(card, "rank").rank)


def card_suit(card: str) -> str:
    """One of "s", "h", "d" and "c"."""
    return SUIT_LETTERS[_read_natural(card, "suit").suit]


def _read_natural(word: Word, part: str) -> Card:
    card = read_card(word)
    if card == JOKER:
        raise CardError(f"a joker has no {part}")
    return card


COUNT_NAMES = ["no", "one", *(RANK_NAMES[count] for count in range(2, 11)), "eleven", "twelve"]


def compute_ranks(ranks: Cards) -> list[Word]:
    """Each rank after its spelled-out count, in order of first appearance."""
    counts: Counter[int] = Counter()
    for word in words_of(ranks):
        if plain(word) not in RANK_OF:
            raise refuse(word, "a rank")
        counts[RANK_OF[plain(word)]] += 1
    spelled: list[Word] = []
    for rank, count in counts.items():
        spelled += [COUNT_NAMES[count] if count < len(COUNT_NAMES) else count, write_rank(rank)]
    return spelled
