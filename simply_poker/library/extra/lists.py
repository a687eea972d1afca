"""More procedures on lists."""

from ...scheme.data.errors import Complaint
from ...scheme.data.limits import check_elements
from ...scheme.data.values import NIL, Pair, Value, make_list, pairs, unpack
from ...scheme.declarations import (
    AList,
    APosition,
    AProcedure,
    AWordOrSentence,
    Declarations,
    Effect,
    Inline,
)
from ...scheme.run.calls import call, call_each, call_with
from ..arguments import as_count, as_list, as_number, as_pair, as_procedure, as_rows, expected
from ..book.word_rules import same
from ..book.words import item
from ..standard.lists import append, list_ref, list_tail, set_car, set_cdr
from ..standard.numbers import add, multiply
from .vectors import build_vector, call_across

MORE_LISTS = Declarations(first_order=True, takes_words=True, is_extra=True, effect=Effect.NONE)
procedure = MORE_LISTS.procedure

MORE_LISTS.value("nil empty", NIL, "The empty list.", "nil ==> ()")


def _declare_ordinal(name: str, position: int) -> None:
    rule = Inline((Pair,), "a" + ".cdr" * (position - 1) + ".car")
    example = f"({name} '(a b c d e)) ==> {'abcde'[position - 1]}"

    @procedure(name, example, rule, summary=f"The same as (item {position} STUFF).")
    def select(stuff: AWordOrSentence) -> Value:
        if isinstance(stuff, Pair) and len(start := _start_of(stuff, position)) == position:
            return start[-1]
        try:
            return item(position, stuff)
        except Complaint:
            raise expected(f"something that has a {name} element", stuff) from None


def _start_of(list_: Value, size: int) -> list[Value]:
    items: list[Value] = []
    while isinstance(list_, Pair) and len(items) < size:
        items.append(list_.car)
        list_ = list_.cdr
    return items


for _position, _name in enumerate(("second", "third", "fourth", "fifth"), 2):
    _declare_ordinal(_name, _position)


@procedure("iota", "(iota 4 2) ==> (2 3 4 5)")
def iota(count: Value, start: Value = 0, step: Value = 1) -> Value:
    """A list of so many numbers, counting from 0 or the start, by 1 or the step."""
    check_elements(size := as_count(count))
    start, step = as_number(start), as_number(step)
    if type(start) is int and type(step) is int and step:
        return make_list(range(start, start + size * step, step))
    return make_list([add(start, multiply(index, step)) for index in range(size)])


@procedure("make-list", "(make-list 3 'x) ==> (x x x)")
def make_list_of(size: Value, fill: Value = 0) -> Value:
    """A list of so many elements, all the same."""
    check_elements(as_count(size))
    return make_list([fill] * as_count(size))


@procedure("build-list", "(build-list 3 sqr) ==> (0 1 4)")
def build_list(size: Value, procedure: AProcedure) -> Value:
    """A list of what a procedure gives for each position, from 0."""
    return make_list(build_vector(size, procedure).items)


@procedure("cons* list*", "(cons* 1 2 '(3)) ==> (1 2 3)")
def cons_star(element: Value, *more: Value) -> Value:
    """Like cons, with any number of elements to put in front."""
    *elements, rest = element, *more
    return make_list(elements, rest)


@procedure("list-copy", "(list-copy '(a b)) ==> (a b)")
def list_copy(list_: AList) -> Value:
    """A new list with the same elements."""
    return make_list(*_uncircular(list_))


def _uncircular(list_: Value) -> tuple[list[Value], Value]:
    items, end = unpack(list_)
    if isinstance(end, Pair):
        as_list(list_)
    return items, end


@procedure("list-head", "(list-head '(a b c) 2) ==> (a b)")
def list_head(list_: AList, count: Value) -> Value:
    """The first so many elements of a list."""
    check_elements(as_count(count))
    list_tail(list_, count)
    return make_list(_start_of(list_, as_count(count)))


@procedure("list-set!", "(define p (list 1 2)) (list-set! p 1 'x) p ==> (1 x)")
def list_set(list_: AList, index: APosition, value: Value) -> None:
    """Changes the element at a position, counting from 0."""
    list_ref(list_, index)
    set_car(list_tail(list_, index), value)


@procedure("last-pair", "(last-pair '(a b c)) ==> (c)")
def last_pair(list_: AList) -> Value:
    """The end of a list, from its last element."""
    _uncircular(as_pair(list_))
    return [*pairs(list_)][-1]


@procedure("append!", "(define p (list 1)) (begin (append! p '(2)) p) ==> (1 2)")
def append_in_place(*lists: Value) -> Value:
    """Joins lists by changing the last pair of each."""
    result = lists[-1] if lists else NIL
    for each in reversed(lists[:-1]):
        if each is not NIL:
            set_cdr(last_pair(each), result)
            result = each
    return result


@procedure("delete", "(delete 'a '(a b a)) ==> (b)")
def delete(value: Value, list_: AList) -> Value:
    """A list without any of the elements that are equal to a value."""
    return make_list([each for each in as_list(list_) if not same(value, each)])


@procedure(
    "remove", "(list (remove 1 '(1 2 1)) (remove odd? '(1 2 1))) ==> ((2 1) (2))", first_order=False
)
def remove(unwanted: Value, list_: AList) -> Value:
    """A list without the first element that is equal to a value, as in Racket. Given a predicate,
    it is without all that pass, as in MIT Scheme."""
    items = as_list(list_)
    if callable(unwanted):
        verdicts = zip(items, call_each(unwanted, items), strict=True)
        return make_list([each for each, verdict in verdicts if verdict is False])
    if (index := index_of(list_, unwanted)) is not False:
        del items[index]
    return make_list(items)


@procedure("index-of", "(index-of '(a b c) 'c) ==> 2")
def index_of(list_: AList, value: Value) -> int | bool:
    """The position, from 0, of the first element that is equal to a value, or #f."""
    return next((index for index, each in enumerate(as_list(list_)) if same(value, each)), False)


@procedure("flatten", "(flatten '((a (b)) () c)) ==> (a b c)")
def flatten(value: Value) -> Value:
    """A list of all that is inside a list and its sublists."""
    leaves: list[Value] = []
    open_lists: set[int] = set()
    unvisited: list[tuple[Value, bool]] = [(value, False)]
    while unvisited:
        part, is_finished = unvisited.pop()
        if is_finished:
            open_lists.remove(id(part))
        elif id(part) in open_lists:
            raise Complaint("expects a list, but got one that is inside itself")
        elif isinstance(part, Pair):
            open_lists.add(id(part))
            items, end = _uncircular(part)
            unvisited += [(part, True), (end, False), *((each, False) for each in reversed(items))]
        elif part is not NIL:
            leaves.append(part)
            check_elements(len(leaves))
    return make_list(leaves)


@procedure("append-map flatmap", "(append-map iota '(2 3)) ==> (0 1 0 1 2)")
def append_map(procedure: AProcedure, list_: AList, *more: Value) -> Value:
    """Like map, but the results are lists, and are joined into one."""
    return append(*call_across(procedure, [as_list(each) for each in (list_, *more)]), NIL)


@procedure("fold-left", "(fold-left list 0 '(1 2)) ==> ((0 1) 2)")
def fold_left(combiner: AProcedure, initial: Value, list_: AList, *more: Value) -> Value:
    """Combines the initial value with the first element, that with the second, and so on."""
    combiner = as_procedure(combiner)
    for row in as_rows((list_, *more)):
        initial = call_with(combiner, (initial, *row)) if more else call(combiner, initial, row[0])
    return initial


@procedure("fold foldl", "(fold cons '() '(1 2)) ==> (2 1)")
def fold(combiner: AProcedure, initial: Value, list_: AList, *more: Value) -> Value:
    """Like fold-left, but the element comes before the result so far."""
    combiner = as_procedure(combiner)
    for row in as_rows((list_, *more)):
        initial = call_with(combiner, (*row, initial))
    return initial


@procedure("fold-right foldr", "(fold-right list 0 '(1 2)) ==> (1 (2 0))")
def fold_right(combiner: AProcedure, initial: Value, list_: AList, *more: Value) -> Value:
    """Combines the last element with the initial value, the one before with that, and so on."""
    combiner = as_procedure(combiner)
    for row in reversed(as_rows((list_, *more))):
        initial = call_with(combiner, (*row, initial))
    return initial


@procedure("andmap", "(andmap odd? '(1 3 4)) ==> #f")
def andmap(predicate: AProcedure, list_: AList, *more: Value) -> Value:
    """Like map, but it stops at the first result that is #f, and gives only the last result."""
    predicate = as_procedure(predicate)
    result: Value = True
    for row in as_rows((list_, *more)):
        if (result := call_with(predicate, row)) is False:
            break
    return result


@procedure("ormap", "(ormap even? '(1 3 4)) ==> #t")
def ormap(predicate: AProcedure, list_: AList, *more: Value) -> Value:
    """Like map, but it gives the first result that is not #f, and goes no further."""
    predicate = as_procedure(predicate)
    for row in as_rows((list_, *more)):
        if (result := call_with(predicate, row)) is not False:
            return result
    return False
