"""Words and sentences."""

from collections.abc import Sequence
from typing import Any, cast

from ...scheme.data.limits import MAX_ELEMENTS, MAX_LETTERS, check_elements, check_letters
from ...scheme.data.values import (
    NIL,
    PLAIN_TYPES,
    WORD_TYPES,
    Pair,
    SentenceTag,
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
    Builtin,
    Declarations,
    Effect,
    Inline,
    builtin_of,
    new_pair,
)
from ..arguments import as_index, as_integer, as_list, expected
from .word_rules import STUFF, WORD_OF, WordTable, elements, make_word, same, text_of

WORDS = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = WORDS.procedure


@procedure(
    "word",
    "(word 'sea 'weed) ==> seaweed",
    Inline((str, str), "word_of[a + b]"),
    Inline((str, String), "word_of[a + b.text]"),
    Inline((str, str, str), "word_of[a + b + c]"),
)
def word(*words: AWordOrSentence) -> Value:
    """Joins words into one word."""
    return joined_word(words)


def joined_word(words: Sequence[Value]) -> Value:
    text = ""
    for each in words:
        text += each if type(each) is str else text_of(each)
        if len(text) > MAX_LETTERS:
            check_letters(len(text))
    return WORD_OF[text]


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
    if (joined := join(stuff)) is None:
        raise expected(STUFF, first_non_word(stuff))
    return joined


def first_non_word(parts: Sequence[Value]) -> Value:
    return next(part for part in parts if not (is_word(part) or is_sentence(part)))


def join(parts: Sequence[Value]) -> Value:
    """Give None unless all are words or sentences.

    Like `append`, this shares its last sentence, which makes building from the front linear.
    """
    result: Value = NIL
    tag: Any = None
    copied = 0
    for part in reversed(parts):
        if type(part) is Pair:
            if not (part.tag and part.tag.is_valid) and not is_sentence(part):
                return None
            if result is NIL:
                result, tag = part, part.tag
            else:
                words = as_list(part)
                check_elements(copied := copied + len(words))
                result = make_list(words, result, tag)
                tag.is_plain &= cast(SentenceTag, part.tag).is_plain
        elif part is not NIL:
            pair = Pair()
            pair.car, pair.cdr = part, result
            pair.tag = tag = tag or SentenceTag()
            result = pair
            if type(part) is not str and type(part) is not int:
                if type(part) not in WORD_TYPES:
                    return None
                tag.is_plain = False
    return result


def _letters(stuff: Value) -> str:
    text = "" if stuff is NIL else text_of(stuff, STUFF)
    if not text:
        raise expected("a non-empty word or sentence", stuff)
    return text


_WITHOUT_FIRST = WordTable("without_first", lambda text: make_word(_letters(text)[1:]))
_WITHOUT_LAST = WordTable("without_last", lambda text: make_word(_letters(text)[:-1]))


@procedure(
    "first", "(first 'walnut) ==> w", Inline((Pair,), "a.car"), Inline((str,), "word_of[a[0]]")
)
def first(stuff: AWordOrSentence) -> Value:
    """The first letter of a word, or the first word of a sentence."""
    if type(stuff) is Pair:
        return stuff.car
    return WORD_OF[(stuff if type(stuff) is str and stuff else _letters(stuff))[0]]


@procedure(
    "butfirst bf",
    "(bf '(rye oats barley)) ==> (oats barley)",
    Inline((Pair,), "a.cdr"),
    Inline((str,), "without_first[a]"),
)
def butfirst(stuff: AWordOrSentence) -> Value:
    """All but the first letter of a word, or all but the first word of a sentence."""
    if type(stuff) is Pair:
        return stuff.cdr
    return _WITHOUT_FIRST[stuff] if type(stuff) is str else make_word(_letters(stuff)[1:])


@procedure(
    "last",
    "(last '(rye oats barley)) ==> barley",
    Inline((str,), "word_of[a[-1]]"),
    Inline((int,), "a % 10", "a >= 0"),
)
def last(stuff: AWordOrSentence) -> Value:
    """The last letter of a word, or the last word of a sentence."""
    if type(stuff) is not Pair:
        return WORD_OF[_letters(stuff)[-1]]
    if not (stuff.tag and stuff.tag.is_valid):
        return as_list(stuff, STUFF)[-1]
    pair: Any = stuff
    while True:  # Python 3.11 is quicker with the test inside.
        if pair.cdr is NIL:
            return pair.car  # type: ignore[no-any-return]
        pair = pair.cdr


@procedure(
    "butlast bl",
    "(bl 'kettle) ==> kettl",
    Inline((str,), "without_last[a]"),
    Inline((int,), "a // 10", "a >= 10"),
)
def butlast(stuff: AWordOrSentence) -> Value:
    """All but the last letter of a word, or all but the last word of a sentence."""
    if type(stuff) is not Pair:
        return _WITHOUT_LAST[stuff] if type(stuff) is str else make_word(_letters(stuff)[:-1])
    items = as_list(stuff, STUFF)[:-1]
    if stuff.tag and stuff.tag.is_valid:
        return make_list(items, NIL, stuff.tag)
    return make_sentence(items) or make_list(items)


cast(Builtin, builtin_of(butlast)).makes_a_copy = True


@procedure(
    "item", "(item 2 '(rye oats barley)) ==> oats", Inline((int, str), "word_of[b[a - 1]]", "a > 0")
)
def item(n: APosition, stuff: AWordOrSentence) -> Value:
    """The letter or word at a position, counting from 1."""
    if type(stuff) is not Pair:
        text = _letters(stuff)
        return WORD_OF[text[as_index(n, 1, len(text)) - 1]]
    rest: Any = stuff
    if 1 <= (index := n if type(n) is int else as_integer(n)) <= MAX_ELEMENTS:
        try:
            for _ in range(index - 1):
                rest = rest.cdr
            return rest.car  # type: ignore[no-any-return]
        except AttributeError:  # The list has ended.
            pass
    return as_list(stuff, STUFF)[as_index(n, 1, count(stuff)) - 1]


@procedure("count", "(count 'walnut) ==> 6", Inline((str,), "len(a)"))
def count(stuff: AWordOrSentence) -> int:
    """How many letters a word has, or how many words a sentence has."""
    if type(stuff) is str:
        return len(stuff)
    return len(text_of(stuff) if type(stuff) in WORD_TYPES else as_list(stuff, STUFF))


@procedure(
    "empty?",
    "(empty? (bf 'a)) ==> #t",
    Inline((Pair,), "False"),
    Inline((str,), "a == ''"),
    Inline((Unique | int,), "a is NIL"),
    Inline((String,), "len(a.letters) == 0"),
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


def _is_plain(start: Pair) -> bool:
    """Whether a list ends, and holds only words that Python's `==` compares rightly."""
    if start.tag is None:
        is_sentence(start)  # If it is one, this tags it.
    return start.tag is not None and start.tag.is_plain


@procedure(
    "member?",
    "(member? 'e 'aeiou) ==> #t",
    Inline((str, str), "a in b", "len(a) == 1"),
    Inline((object, Unique), "False", "b is NIL"),
)
def is_member(small: Value, big: Value) -> bool:
    """Whether a letter is in a word, or a word is in a sentence."""
    if type(big) is Pair:
        if type(small) in PLAIN_TYPES and ((big.tag and big.tag.is_plain) or _is_plain(big)):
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
    if type(big) is Pair and type(small) in PLAIN_TYPES and _is_plain(big):
        times = 0
        rest: Any = big
        while rest is not NIL:
            if rest.car == small:
                times += 1
            rest = rest.cdr
        return times
    if type(small) is str and type(big) is str and len(small) == 1 and small.isalpha():
        return big.count(small)
    return sum([same(small, item) for item in elements(big)])


@procedure("before?", "(before? 'elm 'fir) ==> #t", Inline((str, str), "a < b"))
def is_before(a: Value, b: Value) -> bool:
    """Whether the first word comes before the second in alphabetical order."""
    return text_of(a) < text_of(b)


@procedure("word->string", """(word->string 405) ==> "405\"""")
def word_to_string(word: Value) -> Value:
    """A word's letters, as a string."""
    return String(text_of(word))
