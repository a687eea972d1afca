"""Procedures that take procedures.

These call back from plain loops: a generator or `list.sort` would put Scheme's recursion on the C
stack.
"""

from itertools import compress, repeat
from operator import is_not
from typing import cast

from ...scheme.data.errors import Complaint
from ...scheme.data.procedures import untraced
from ...scheme.data.values import (
    WORD_TYPES,
    Pair,
    Procedure,
    TailCall,
    Unique,
    Value,
    Vector,
    is_word,
    make_list,
    make_sentence,
)
from ...scheme.declarations import AList, AProcedure, AWordOrSentence, Declarations, Effect, Inline
from ...scheme.run.calls import call, call_each, call_with, map_list, map_lists, tail_call
from ...scheme.text.printer import describe
from ..arguments import NO_VALUE, as_count, as_list, as_procedure, as_rows, expected
from ..standard.lists import append
from ..standard.numbers import add, multiply
from .word_rules import STUFF, elements
from .words import first_non_word, join, joined_word, sentence, word

HIGHER_ORDER = Declarations(takes_words=True, effect=Effect.NONE)
procedure = HIGHER_ORDER.procedure


@procedure("every", "(every first '(north by northwest)) ==> (n b n)")
def every(procedure: AProcedure, stuff: AWordOrSentence) -> Value:
    """Applies a procedure to each word of a sentence, or letter of a word, and makes a sentence
    of the results."""
    results = call_each(as_procedure(procedure), elements(stuff))
    if (words := join(results)) is None:
        culprit = first_non_word(results)
        hint = None
        if isinstance(culprit, bool):
            hint = "To choose some of the words, use keep."
        elif culprit is None:
            hint = NO_VALUE
        message = f"expects its procedure to return {STUFF}, but got {describe(culprit)}"
        raise Complaint(message, hint=hint)
    return words


@procedure("keep", "(keep even? '(1 2 3 4)) ==> (2 4)")
def keep(predicate: AProcedure, stuff: AWordOrSentence) -> Value:
    """The words of a sentence, or letters of a word, for which a predicate is true."""
    predicate, items = as_procedure(predicate), elements(stuff)
    kept = _chosen(items, call_each(predicate, items))
    if type(stuff) is not Pair and is_word(stuff):
        return joined_word(kept)
    return make_sentence(kept) or make_list(kept)


def _chosen(items: list[Value], verdicts: list[Value]) -> list[Value]:
    return list(compress(items, map(is_not, verdicts, repeat(False))))


@procedure("accumulate", "(accumulate + '(5 10 20)) ==> 35")
def accumulate(
    combiner: AProcedure, stuff: AWordOrSentence, list_: AList = None
) -> Value | TailCall:
    """Combines the words of a sentence, or letters of a word, two at a time from the right.
    As in SICP, (accumulate COMBINER INITIAL LIST) starts from an initial value."""
    if list_ is not None:
        return _fold(as_procedure(combiner), [*elements(list_), stuff], list_, ())
    return _fold(as_procedure(combiner), elements(stuff), stuff, (add, multiply, word, sentence))


@procedure("reduce", "(reduce append '((a) (b c))) ==> (a b c)")
def reduce(combiner: AProcedure, list_: AList) -> Value | TailCall:
    """Combines the elements of a list, two at a time from the right."""
    with_identity = (add, multiply, word, sentence, append)
    return _fold(as_procedure(combiner), as_list(list_), list_, with_identity)


def _fold(
    combiner: Procedure, items: list[Value], stuff: Value, with_identity: tuple[Procedure, ...]
) -> Value | TailCall:
    if not items:
        if untraced(combiner) not in with_identity:
            raise expected("something to combine", stuff)
        return tail_call(combiner)
    # Two at a time, these would be slow or quadratic. A wrong type gets the usual error below.
    if combiner is word and len(items) > 1 and WORD_TYPES.issuperset(map(type, items)):
        return joined_word(items)
    if combiner is add and {int}.issuperset(map(type, items)):
        return sum(cast(list[int], items))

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
    if callable(procedure) and not more:
        return ((procedure, *as_list(argument)),)  # This is `tail_call`, without spreading twice.
    *singles, list_ = argument, *more
    return tail_call(as_procedure(procedure), *singles, *as_list(list_))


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
