"""Pairs, lists and trees."""

from itertools import product
from typing import Any

from ...scheme.data.limits import check_elements
from ...scheme.data.values import NIL, SHORT_LIST, Pair, Value, cons, is_word, make_list, unpack
from ...scheme.declarations import (
    AList,
    APosition,
    Declarations,
    Effect,
    Inline,
    list_rule,
    new_pair,
)
from ..arguments import as_count, as_list, as_pair, as_type, expected

LISTS = Declarations(first_order=True, takes_words=True, effect=Effect.NONE)
procedure = LISTS.procedure

LISTS.value("null", NIL, "The empty list.", "null ==> ()")


_CONS = Inline((object, object), new_pair("a", "b") + "new")
_CAR, _CDR = Inline((object,), "a.car"), Inline((object,), "a.cdr")


@procedure("cons", "(cons '(ash) '(elm)) ==> ((ash) elm)", _CONS)
def cons_(element: Value, list_: Value) -> Pair:
    """A list with one more element at the front. Given something else, it makes a pair."""
    pair = Pair()
    pair.car, pair.cdr, pair.tag = element, list_, None
    return pair


@procedure("car", "(car '(ash elm)) ==> ash", _CAR)
def car(list_: AList) -> Value:
    """The first element of a list."""
    return (list_ if type(list_) is Pair else _selectable(list_, "first")).car


@procedure("cdr rest", "(cdr '(ash elm)) ==> (elm)", _CDR)
def cdr(list_: AList) -> Value:
    """All but the first element of a list."""
    return (list_ if type(list_) is Pair else _selectable(list_, "butfirst")).cdr


def _selectable(value: Value, for_words: str) -> Pair:
    if is_word(value):
        raise expected("a non-empty list", value, f"To take a word apart, use {for_words}.")
    return as_pair(value)


def _declare_selector(path: str) -> None:
    name = f"c{path}r"
    sample, steps = "x", "LIST"
    for step in path:
        sample = f"({sample})" if step == "a" else f"(o . {sample})"
    for step in reversed(path):
        steps = f"(c{step}r {steps})"

    rule = Inline((object,), "a" + "".join(f".c{step}r" for step in reversed(path)))

    @procedure(name, f"({name} '{sample}) ==> x", rule, summary=f"The same as {steps}.")
    def select(list_: AList) -> Value:
        value = list_
        for step in reversed(path):
            if not isinstance(value, Pair):
                raise expected(f"a list that has a {name}", list_)
            value = value.car if step == "a" else value.cdr
        return value


for _length in (2, 3, 4):
    for _path in product("ad", repeat=_length):
        _declare_selector("".join(_path))


@procedure(
    "list", "(list 'ash '(elm) 4) ==> (ash (elm) 4)", *(list_rule(size) for size in range(1, 7))
)
def list_of(*elements: Value) -> Value:
    """A list of its arguments."""
    return make_list(elements)


@procedure("append", "(append '(a) '(b (c))) ==> (a b (c))")
def append(*lists: Value) -> Value:
    """Joins lists into one list."""
    if len(lists) == 2:
        rest, head = lists[0], Pair()
        last = head
        for _ in SHORT_LIST:
            if type(rest) is not Pair:
                break
            last.cdr = pair = Pair()
            pair.car = rest.car
            pair.tag = None
            last, rest = pair, rest.cdr
        if rest is NIL:
            last.cdr = lists[1]
            return head.cdr
    items: list[Value] = []
    for each in lists[:-1]:
        items += as_list(each)
        check_elements(len(items))
    return make_list(items, lists[-1]) if lists else NIL


@procedure("length", "(length '(a (b c))) ==> 2")
def length(list_: AList) -> int:
    """How many elements a list has."""
    rest = list_
    for size in SHORT_LIST:
        if type(rest) is not Pair:
            return size if rest is NIL else len(as_list(list_))
        rest = rest.cdr
    return len(as_list(list_))


@procedure("reverse", "(reverse '(a (b c) d)) ==> (d (b c) a)")
def reverse(list_: AList) -> Value:
    """A list's elements in the opposite order."""
    rest = list_
    result: Value = NIL
    for _ in SHORT_LIST:
        if type(rest) is not Pair:
            break
        pair = Pair()
        pair.car = rest.car
        pair.cdr = result
        pair.tag = None
        result, rest = pair, rest.cdr
    return result if rest is NIL else make_list(as_list(list_)[::-1])


@procedure("list-tail", "(list-tail '(a b c) 1) ==> (b c)")
def list_tail(list_: AList, count: Value) -> Value:
    """A list without its first so many elements."""
    return _drop(list_, as_count(count), spare=0)


@procedure("list-ref", "(list-ref '(a b c) 0) ==> a")
def list_ref(list_: AList, index: APosition) -> Value:
    """The element at a position, counting from 0."""
    if type(index) is int and 0 <= index < _FURTHEST:
        rest: Any = list_
        try:
            for _ in range(index):
                rest = rest.cdr
            return rest.car  # type: ignore[no-any-return]
        except AttributeError:
            pass
    return car(_drop(list_, as_count(index), spare=1))


def _drop(list_: Value, count: int, spare: int) -> Value:
    rest = list_
    for _ in range(min(count, _FURTHEST)):
        if type(rest) is not Pair:
            break
        rest = rest.cdr
    else:
        if count <= _FURTHEST and (type(rest) is Pair or not spare):
            return rest
    size = len(as_list(list_))
    if size < spare:
        as_pair(list_)
    raise expected(f"a position from 0 to {size - spare}", count)


_FURTHEST = 20_000_000
"""Stops an absurd position in a circular list from running for ever."""


@procedure("null?", "(null? '()) ==> #t", Inline((object,), "a is NIL"))
def is_null(value: AList) -> bool:
    """Whether this is the empty list."""
    return value is NIL


@procedure("pair?", "(pair? '()) ==> #f", Inline((object,), "type(a) is Pair"))
def is_pair(value: Value) -> bool:
    """Whether this is a pair, as a non-empty list is."""
    return isinstance(value, Pair)


@procedure("list?", "(list? '(a . b)) ==> #f")
def is_list(value: Value) -> bool:
    """Whether this is a list."""
    return unpack(value)[1] is NIL


def _setter(field: str) -> Inline:
    return Inline((object, object), f"a.{field} = b; None", "a.tag is None")


def _changeable(value: Value) -> Pair:
    pair = as_pair(value)
    if pair.tag:
        pair.tag.is_valid = pair.tag.is_plain = False
    return pair


@procedure("set-car!", "(define p (list 1 2)) (set-car! p 9) p ==> (9 2)", _setter("car"))
def set_car(pair: Value, value: Value) -> None:
    """Changes the first element of a list."""
    _changeable(pair).car = value


@procedure("set-cdr!", "(define p (list 1 2)) (set-cdr! p '(8 9)) p ==> (1 8 9)", _setter("cdr"))
def set_cdr(pair: Value, value: Value) -> None:
    """Changes the rest of a list."""
    _changeable(pair).cdr = value


@procedure("make-node", "(make-node 'root '((leaf))) ==> (root (leaf))", _CONS)
def make_node(datum: Value, children: Value) -> Pair:
    """A tree with a datum and a list of subtrees."""
    return cons(datum, children)


@procedure("datum", "(datum '(root (leaf))) ==> root", _CAR)
def datum(tree: Value) -> Value:
    """The datum at the root of a tree."""
    return as_type(tree, Pair, "a tree").car


@procedure("children", "(children '(root (leaf))) ==> ((leaf))", _CDR)
def children(tree: Value) -> Value:
    """The list of a tree's subtrees."""
    return as_type(tree, Pair, "a tree").cdr
