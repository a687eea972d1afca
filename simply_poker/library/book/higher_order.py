"""Procedures that take procedures.

These call back from plain loops: a generator or `list.sort` would put Scheme's recursion on the C
stack.
"""

from itertools import compress, repeat
from operator import is_not

from ...scheme.data.errors import Complaint
from ...scheme.data.procedures import untraced
from ...scheme.data.values import (
    NIL,
    SHORT_LIST,
    Pair,
    Procedure,
    TailCall,
    Unique,
    Value,
    Vector,
    is_sentence,
    is_word,
    make_list,
    make_sentence,
)
from ...scheme.declarations import AList, AProcedure, AWordOrSentence, Declarations, Effect, Inline
from ...scheme.run.calls import call, call_each, call_with, map_list, map_lists, tail_call
from ...scheme.text.printer import describe
from ..arguments import as_count, as_list, as_procedure, as_rows, expected
from ..standard.lists import append
from ..standard.numbers import add, multiply
from .word_rules import STUFF, elements, make_word, text_of
from .words import join, sentence, word

HIGHER_ORDER = Declarations(takes_words=True, effect=Effect.NONE)
procedure = HIGHER_ORDER.procedure


@procedure("every", "(every first '(north by northwest)) ==> (n b n)")
def every(procedure: AProcedure, stuff: AWordOrSentence) -> Value:
    """Applies a procedure to each word of a sentence, or letter of a word, and makes a sentence
    of the results."""
    results = call_each(as_procedure(procedure), elements(stuff))
    if (words := make_sentence(results)) is not None:
        return words
    for result in results:
        if not (is_word(result) or is_sentence(result)):
            hint = "To choose some of the words, use keep." if isinstance(result, bool) else None
            message = f"expects its procedure to return {STUFF}, but got {describe(result)}"
            raise Complaint(message, hint=hint)
    return join(results)


@procedure("keep", "(keep even? '(1 2 3 4)) ==> (2 4)")
def keep(predicate: AProcedure, stuff: AWordOrSentence) -> Value:
    """The words of a sentence, or letters of a word, for which a predicate is true."""
    predicate, items = as_procedure(predicate), elements(stuff)
    kept = _chosen(items, call_each(predicate, items))
    if type(stuff) is not Pair and is_word(stuff):
        return make_word("".join(map(text_of, kept)))
    return make_sentence(kept) or make_list(kept)


def _chosen(items: list[Value], verdicts: list[Value]) -> list[Value]:
    return list(compress(items, map(is_not, verdicts, repeat(False))))


@procedure("accumulate", "(accumulate + '(5 10 20)) ==> 35")
def accumulate(combiner: AProcedure, stuff: AWordOrSentence, list_: AList = None) -> TailCall:
    """Combines the words of a sentence, or letters of a word, two at a time from the right.
    As in SICP, (accumulate COMBINER INITIAL LIST) starts from an initial value."""
    if list_ is not None:
        return _fold(as_procedure(combiner), [*elements(list_), stuff], list_, ())
    return _fold(as_procedure(combiner), elements(stuff), stuff, (add, multiply, word, sentence))


@procedure("reduce", "(reduce append '((a) (b c))) ==> (a b c)")
def reduce(combiner: AProcedure, list_: AList) -> TailCall:
    """Combines the elements of a list, two at a time from the right."""
    with_identity = (add, multiply, word, sentence, append)
    return _fold(as_procedure(combiner), as_list(list_), list_, with_identity)


def _fold(
    combiner: Procedure, items: list[Value], stuff: Value, with_identity: tuple[Procedure, ...]
) -> TailCall:
    if not items:
        if untraced(combiner) not in with_identity:
            raise expected("something to combine", stuff)
        return tail_call(combiner)
    if combiner is word and len(items) > 1:
        return tail_call(word, *items)  # Two at a time, this would be quadratic.

    def from_the_right() -> Value:
        result = items.pop()
        for item in reversed(items):
            result = call(combiner, item, result)
        return result

    return tail_call(from_the_right)  # So that our own frames are gone by then.


@procedure("repeated", "((repeated bf 2) 'stone) ==> one")
def repeated(procedure: AProcedure, times: Value) -> Value:
    """A procedure that applies another so many times over."""
    step, count = as_procedure(procedure), as_count(times)

    def repeated(value: Value) -> Value:
        for _ in range(count):
            value = call(step, value)
        return value

    return repeated


@procedure("map", "(map + '(1 2) '(10 20)) ==> (11 22)")
def map_(procedure: AProcedure, list_: AList, *more: Value) -> Value:
    """Applies a procedure to each element of a list, and makes a list of the results. Several
    lists give it several arguments."""
    if callable(procedure):
        if not more and (result := map_list(procedure, list_)) is not None:
            return result
        if len(more) == 1 and (result := map_lists(procedure, list_, more[0])) is not None:
            return result
    procedure = as_procedure(procedure)
    results = []
    for arguments in as_rows((list_, *more)):
        results.append(call_with(procedure, arguments))
    return make_list(results)


@procedure("for-each", "(for-each display '(a b c)) ==> abc")
def for_each(procedure: AProcedure, list_: AList, *more: Value) -> None:
    """Like map, but for the procedure's effects, in order."""
    procedure = as_procedure(procedure)
    if not more:
        call_each(procedure, as_list(list_))
        return
    for arguments in as_rows((list_, *more)):
        call_with(procedure, arguments)


@procedure("filter", "(filter list? '(a (b) ())) ==> ((b) ())")
def filter_(predicate: AProcedure, list_: AList) -> Value:
    """The elements of a list for which a predicate is true."""
    predicate, items = as_procedure(predicate), as_list(list_)
    return make_list(_chosen(items, call_each(predicate, items)))


@procedure(
    "apply",
    "(apply max 3 '(11 7)) ==> 11",
    Inline((object, Unique), "site, a", "b is NIL and callable(a)"),
    Inline((object, Pair), "site, a, b.car", "b.cdr is NIL and callable(a)"),
    Inline(
        (object, Pair),
        "site, a, b.car, b.cdr.car",
        "type(b.cdr) is Pair and b.cdr.cdr is NIL and callable(a)",
    ),
)
def apply(procedure: AProcedure, argument: Value, *more: Value) -> Value | TailCall:
    """Calls a procedure with the elements of a list as its arguments, after any given singly."""
    if procedure is add and not more and (total := _sum_of_integers(argument)) is not None:
        return total
    procedure = as_procedure(procedure)
    if more:
        return tail_call(procedure, argument, *more[:-1], *as_list(more[-1]))
    return tail_call(procedure, *as_list(argument))


def _sum_of_integers(rest: Value) -> int | None:
    """`(apply + NUMBERS)` is how Scheme spells a sum, so it need not spread the list out."""
    total = 0
    for _ in SHORT_LIST:
        if type(rest) is not Pair or type(rest.car) is not int:
            break
        total += rest.car
        rest = rest.cdr
    return total if rest is NIL else None


@procedure("sort", "(sort '(pike carp tench) before?) ==> (carp pike tench)")
def sort(list_: Value, comes_before: Value) -> Value:
    """A sorted copy of a list or vector. Equal elements keep their order. The arguments may come
    either way round."""
    if callable(list_) and not callable(comes_before):
        list_, comes_before = comes_before, list_
    items = list_.items if isinstance(list_, Vector) else as_list(list_)
    comes_before = as_procedure(comes_before)
    runs = [[item] for item in items] or [[]]
    while len(runs) > 1:
        longer = []
        for left, right in zip(runs[::2], runs[1::2], strict=False):
            merged = []  # From the back, since that is where a list pops.
            while left and right:
                swap = call(comes_before, right[-1], left[-1]) is not False
                merged.append((left if swap else right).pop())
            longer.append(left + right + merged[::-1])
        runs = longer + runs[2 * len(longer) :]
    return Vector(runs[0]) if isinstance(list_, Vector) else make_list(runs[0])
