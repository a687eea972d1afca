"""Words and sentences."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from ...scheme.data.limits import check_elements, check_letters
from ...scheme.data.values import (
    NIL,
    PLAIN_TYPES,
    WORD_TYPES,
    Pair,
    String,
    Unique,
    Value,
    is_sentence,
    is_word,
    make_list,
    make_sentence,
    pairs,
)
from ...scheme.declarations import (
    APosition,
    AWordOrSentence,
    Declarations,
    Effect,
    Inline,
    new_pair,
)
from ..arguments import as_index, as_integer, as_list, expected
from .word_rules import LETTERS, STUFF, elements, letter, make_word, same, text_of

WORDS = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = WORDS.procedure


@procedure(
    "word",
    "(word 'sea 'weed) ==> seaweed",
    Inline((int, int), "a * 10 + b", "0 < a < 999_999_999 and 0 <= b <= 9"),
)
def word(*words: AWordOrSentence) -> Value:
    """Joins words into one word."""
    if len(words) == 2:
        a, b = words
        return make_word(
            (a if type(a) is str else text_of(a)) + (b if type(b) is str else text_of(b))
        )
    texts = [text_of(each) for each in words]
    check_letters(sum(map(len, texts)))
    return make_word("".join(texts))


@procedure(
    "sentence se",
    "(se '(low tide) 'at 6) ==> (low tide at 6)",
    # One word before a known sentence is the book's commonest step.
    Inline(
        (str | int, Pair),
        new_pair("a", "b", "b.tag") + "new",
        "b.tag is not None and b.tag.is_valid",
    ),
)
def sentence(*stuff: AWordOrSentence) -> Value:
    """Joins words and sentences into one sentence."""
    return join(stuff)


def join(parts: Sequence[Value]) -> Value:
    """Like `append`, this shares its last sentence, which makes building from the front linear."""
    if (simple := make_sentence(parts)) is not None:
        return simple
    words: list[Value] = []
    shared: Pair | None = None
    for part in parts:
        if part is NIL:
            continue
        if shared:
            words += as_list(shared)
            check_elements(len(words))
            shared = None
        if type(part) in WORD_TYPES:
            words.append(part)
        elif type(part) is Pair and ((part.tag and part.tag.is_valid) or is_sentence(part)):
            shared = part
        else:
            raise expected(STUFF, part)
    return make_sentence(words, shared)


def _letters(stuff: Value) -> str:
    if type(stuff) is int and 0 <= stuff < 1_000_000_000:
        return f"{stuff}"
    text = "" if stuff is NIL else text_of(stuff, STUFF)
    if not text:
        raise expected("a non-empty word or sentence", stuff)
    return text


@procedure("first", "(first 'walnut) ==> w", Inline((Pair,), "a.car"))
def first(stuff: AWordOrSentence) -> Value:
    """The first letter of a word, or the first word of a sentence."""
    if type(stuff) is Pair:
        return stuff.car
    if type(stuff) is int and 0 <= stuff < 1_000_000_000:
        return LETTERS[f"{stuff}"[0]]
    text = (stuff if type(stuff) is str and stuff else _letters(stuff))[0]
    return LETTERS[text] if text in LETTERS else String(text)


@procedure("butfirst bf", "(bf '(rye oats barley)) ==> (oats barley)", Inline((Pair,), "a.cdr"))
def butfirst(stuff: AWordOrSentence) -> Value:
    """All but the first letter of a word, or all but the first word of a sentence."""
    if type(stuff) is Pair:
        return stuff.cdr
    if type(stuff) is int and 0 <= stuff < 1_000_000_000:
        digits = f"{stuff}"[1:]
        return int(digits) if digits >= "1" or digits == "0" else String(digits)
    return make_word((stuff if type(stuff) is str and stuff else _letters(stuff))[1:])


@procedure("last", "(last '(rye oats barley)) ==> barley")
def last(stuff: AWordOrSentence) -> Value:
    """The last letter of a word, or the last word of a sentence."""
    return as_list(stuff, STUFF)[-1] if type(stuff) is Pair else letter(_letters(stuff)[-1])


@procedure("butlast bl", "(bl 'kettle) ==> kettl")
def butlast(stuff: AWordOrSentence) -> Value:
    """All but the last letter of a word, or all but the last word of a sentence."""
    if type(stuff) is Pair:
        return make_list(as_list(stuff, STUFF)[:-1])
    return make_word(_letters(stuff)[:-1])


@procedure("item", "(item 2 '(rye oats barley)) ==> oats")
def item(n: APosition, stuff: AWordOrSentence) -> Value:
    """The letter or word at a position, counting from 1."""
    if type(stuff) is Pair:
        if 1 <= (index := as_integer(n)) < 2**31:
            for pair in islice(pairs(stuff), index - 1, None):
                return pair.car
        raise expected(f"a position from 1 to {count(stuff)}", n)
    text = _letters(stuff)
    return letter(text[as_index(n, 1, len(text)) - 1])


@procedure("count", "(count 'walnut) ==> 6")
def count(stuff: AWordOrSentence) -> int:
    """How many letters a word has, or how many words a sentence has."""
    return len(text_of(stuff) if is_word(stuff) else as_list(stuff, STUFF))


@procedure(
    "empty?",
    "(empty? (bf 'a)) ==> #t",
    Inline((Pair,), "False"),
    Inline((Unique | int,), "a is NIL"),
    Inline((str,), "a == ''"),
)
def is_empty(stuff: AWordOrSentence) -> bool:
    """Whether this is the empty word or the empty sentence."""
    return stuff is NIL or (not stuff.letters if type(stuff) is String else stuff == "")


@procedure("word?", "(word? 42) ==> #t")
def _is_word(value: Value) -> bool:
    """Whether this is a word: a symbol, a number or a string."""
    return is_word(value)


@procedure("sentence?", "(sentence? '(a (b))) ==> #f")
def _is_sentence(value: Value) -> bool:
    """Whether this is a list of words."""
    return is_sentence(value)


@procedure(
    "equal?",
    """(equal? 'slate "slate") ==> #t""",
    Inline((str | int, str | int), "a == b"),
)
def is_equal(a: Value, b: Value) -> bool:
    """Whether two words, sentences or other values are the same."""
    return same(a, b)


def _is_plain_sentence(start: Pair) -> bool:
    """Whether a list ends, and holds only words that Python's `==` compares rightly."""
    if start.tag is None:
        is_sentence(start)  # If it is one, this tags it.
    return start.tag is not None and start.tag.is_plain


@procedure("member?", "(member? 'e 'aeiou) ==> #t", Inline((object, Unique), "False", "b is NIL"))
def is_member(small: Value, big: Value) -> bool:
    """Whether a letter is in a word, or a word is in a sentence."""
    if type(big) is Pair:
        if type(small) in PLAIN_TYPES and _is_plain_sentence(big):
            rest: Any = big
            while rest is not NIL:
                if rest.car == small:
                    return True
                rest = rest.cdr
            return False
        if not is_word(small):
            raise expected("a word to look for", small)
        for pair in pairs(big):  # noqa: SIM110 (`any` takes twice as long)
            if same(small, pair.car):
                return True
        return False
    if is_empty(big):
        return False
    letters, wanted = text_of(big, STUFF), "one letter to look for in a word"
    if len(text_of(small, wanted)) != 1:
        raise expected(wanted, small)
    return text_of(small) in letters


@procedure("appearances", "(appearances 'a 'banana) ==> 3")
def appearances(small: Value, big: Value) -> int:
    """How many times a letter is in a word, or a word is in a sentence."""
    if type(big) is Pair and type(small) in PLAIN_TYPES and _is_plain_sentence(big):
        times = 0
        rest: Any = big
        while rest is not NIL:
            if rest.car == small:
                times += 1
            rest = rest.cdr
        return times
    return sum([same(small, item) for item in elements(big)])


@procedure("before?", "(before? 'elm 'fir) ==> #t", Inline((str, str), "a < b"))
def is_before(a: Value, b: Value) -> bool:
    """Whether the first word comes before the second in alphabetical order."""
    return text_of(a) < text_of(b)


@procedure("word->string", """(word->string 405) ==> "405\"""")
def word_to_string(word: Value) -> Value:
    """A word's letters, as a string."""
    return String(text_of(word))
