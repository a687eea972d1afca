"""Pairs, lists and trees."""

from collections.abc import Callable
from itertools import product

from ...scheme.data.equality import equal, eqv
from ...scheme.data.limits import check_elements
from ...scheme.data.values import NIL, Pair, Value, is_word, make_list, pairs, unpack
from ...scheme.declarations import Declarations, Inline
from ..arguments import as_count, as_list, as_pair, as_type, expected

LISTS = Declarations(first_order=True, takes_words=True)
procedure = LISTS.procedure

LISTS.value("null", NIL, "The empty list.", "null ==> ()")


@procedure("cons", "(cons '(ash) '(elm)) ==> ((ash) elm)", Inline((object, object), "Pair(a, b)"))
def cons(element: Value, list_: Value) -> Pair:
    """A list with one more element at the front. Given something else, it makes a pair."""
    return Pair(element, list_)


@procedure("car", "(car '(ash elm)) ==> ash", Inline((Pair,), "a.car", only=True))
def car(list_: Value) -> Value:
    """The first element of a list."""
    return _selectable(list_, "first").car


@procedure("cdr rest", "(cdr '(ash elm)) ==> (elm)", Inline((Pair,), "a.cdr", only=True))
def cdr(list_: Value) -> Value:
    """All but the first element of a list."""
    return _selectable(list_, "butfirst").cdr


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

    @procedure(name, f"({name} '{sample}) ==> x", summary=f"The same as {steps}.")
    def select(list_: Value) -> Value:
        value = list_
        for step in reversed(path):
            if not isinstance(value, Pair):
                raise expected(f"a list that has a {name}", list_)
            value = value.car if step == "a" else value.cdr
        return value


for _length in (2, 3, 4):
    for _path in product("ad", repeat=_length):
        _declare_selector("".join(_path))


@procedure("list", "(list 'ash '(elm) 4) ==> (ash (elm) 4)")
def list_of(*elements: Value) -> Value:
    """A list of its arguments."""
    return make_list(elements)


@procedure("append", "(append '(a) '(b (c))) ==> (a b (c))")
def append(*lists: Value) -> Value:
    """Joins lists into one list."""
    items: list[Value] = []
    for each in lists[:-1]:
        items += as_list(each)
        check_elements(len(items))
    return make_list(items, lists[-1]) if lists else NIL


@procedure("length", "(length '(a (b c))) ==> 2")
def length(list_: Value) -> int:
    """How many elements a list has."""
    return len(as_list(list_))


@procedure("reverse", "(reverse '(a (b c) d)) ==> (d (b c) a)")
def reverse(list_: Value) -> Value:
    """A list's elements in the opposite order."""
    return make_list(as_list(list_)[::-1])


@procedure("list-tail", "(list-tail '(a b c) 1) ==> (b c)")
def list_tail(list_: Value, count: Value) -> Value:
    """A list without its first so many elements."""
    return _drop(list_, as_count(count), spare=0)


@procedure("list-ref", "(list-ref '(a b c) 0) ==> a")
def list_ref(list_: Value, index: Value) -> Value:
    """The element at a position, counting from 0."""
    return car(_drop(list_, as_count(index), spare=1))


def _drop(list_: Value, count: int, spare: int) -> Value:
    rest, dropped = list_, 0
    while dropped < min(count, _FURTHEST) and isinstance(rest, Pair):
        rest, dropped = rest.cdr, dropped + 1
    if dropped < count or (spare and not isinstance(rest, Pair)):
        size = len(as_list(list_))
        if size < spare:
            as_pair(list_)
        raise expected(f"a position from 0 to {size - spare}", count)
    return rest


_FURTHEST = 20_000_000
"""Stops an absurd position in a circular list from running for ever."""


@procedure("null?", "(null? '()) ==> #t", Inline((object,), "a is NIL"))
def is_null(value: Value) -> bool:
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


def _changeable(value: Value) -> Pair:
    pair = as_pair(value)
    if pair.seal:
        pair.seal.intact = False
    return pair


@procedure("set-car!", "(define p (list 1 2)) (set-car! p 9) p ==> (9 2)")
def set_car(pair: Value, value: Value) -> None:
    """Changes the first element of a list."""
    _changeable(pair).car = value


@procedure("set-cdr!", "(define p (list 1 2)) (set-cdr! p '(8 9)) p ==> (1 8 9)")
def set_cdr(pair: Value, value: Value) -> None:
    """Changes the rest of a list."""
    _changeable(pair).cdr = value


def _declare_searches(
    member: str, assoc: str, same: Callable[[Value, Value], bool], by: str
) -> None:
    def search(list_: Value, matches: Callable[[Value], bool]) -> Pair | None:
        for pair in pairs(list_):
            if matches(pair.car):
                return pair
        as_list(list_)
        return None

    summary = f"A list from its first element that is {by} the value, or #f."

    @procedure(member, f"({member.split()[0]} 'c '(a b c d)) ==> (c d)", summary=summary)
    def find_member(value: Value, list_: Value) -> Value:
        return search(list_, lambda element: same(value, element)) or False

    summary = f"The first entry whose first element is {by} the key, or #f."

    @procedure(assoc, f"({assoc.split()[0]} 'b '((a 1) (b 2))) ==> (b 2)", summary=summary)
    def find_entry(key: Value, entries: Value) -> Value:
        wanted = "each entry to be a non-empty list"
        found = search(entries, lambda entry: same(key, as_type(entry, Pair, wanted).car))
        return found.car if found else False


_declare_searches("member", "assoc", equal, "alike in type and contents to")
_declare_searches("memv memq", "assv assq", eqv, "eqv? to")


@procedure("make-node", "(make-node 'root '((leaf))) ==> (root (leaf))")
def make_node(datum: Value, children: Value) -> Pair:
    """A tree with a datum and a list of subtrees."""
    return Pair(datum, children)


@procedure("datum", "(datum '(root (leaf))) ==> root", Inline((Pair,), "a.car", only=True))
def datum(tree: Value) -> Value:
    """The datum at the root of a tree."""
    return as_type(tree, Pair, "a tree").car


@procedure(
    "children", "(children '(root (leaf))) ==> ((leaf))", Inline((Pair,), "a.cdr", only=True)
)
def children(tree: Value) -> Value:
    """The list of a tree's subtrees."""
    return as_type(tree, Pair, "a tree").cdr
