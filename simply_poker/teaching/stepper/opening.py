"""What a call of a higher-order procedure stands for.

A call that is empty or wrong is not opened, so the builtin gives its own answer or error. A long
one is opened an element at a time.
"""

from collections.abc import Callable
from functools import reduce

from ...library.book.word_rules import elements
from ...library.standard.lists import cdr
from ...scheme.data.values import NIL, String, Value, is_sentence, is_word, make_list, unpack
from ...scheme.expand.scopes import Variable
from ...scheme.run.environment import Environment
from ...scheme.text.syntax import Syntax
from .terms import Form, Known, Term, special

_MOST = 20


class Opener:
    """Opens one call, such as `(every f '(a b))`, whose parts all have their values."""

    def __init__(self, syntax: Syntax, parts: list[Known], environment: Environment) -> None:
        self._syntax, self._environment = syntax, environment
        self._operator, self._f, *self._others = parts

    def open(self, name: str) -> Term | None:
        match name, [each.value for each in self._others]:
            case "every", [stuff]:
                return self._joined("se", _stuff(stuff), self._applied)
            case "keep", [word] if is_word(word):
                letters = [self._if(each, each, String("")) for each in elements(word)]
                return self._builtin("word", *letters) if letters else None
            case "keep", [words] if is_sentence(words):
                return self._joined("se", _list(words), lambda each: self._if(each, each, NIL))
            case "keep" | "filter", [list_]:
                return self._joined("append", _list(list_), self._listed_if_kept)
            case "map" | "for-each", lists:
                return self._across(name, lists)
            case "accumulate", [*initial, stuff] if len(initial) <= 1:
                return self._folded(_stuff(stuff), initial)
            case "reduce", [list_]:
                return self._folded(_list(list_), [])
            case "repeated", [times] if type(times) is int and times >= 0:
                return self._repeated(times)
            case "apply", [*singles, list_]:
                items, end = unpack(list_)
                if end is NIL and len(items) <= 10 * _MOST:
                    return self._applied(*singles, *items)
        return None

    def _joined(
        self, joiner: str, items: list[Value], term: Callable[[Value], Term]
    ) -> Term | None:
        if len(items) > _MOST:
            return self._builtin(joiner, term(items[0]), self._again(make_list(items[1:])))
        return self._builtin(joiner, *map(term, items)) if items else None

    def _across(self, name: str, lists: list[Value]) -> Term | None:
        rows = zip(*(_list(each)[: _MOST + 1] for each in lists), strict=False)
        calls, joiner = [self._applied(*row) for row in rows], "list"
        if not calls:
            return None
        if len(calls) > _MOST:
            calls, joiner = [calls[0], self._again(*map(cdr, lists))], "cons"
        elif name == "for-each":
            calls.append(Known(None))
        return self._builtin(joiner, *calls) if name == "map" else self._form("begin", *calls)

    def _folded(self, items: list[Value], initial: list[Value]) -> Term | None:
        if len(items) > _MOST:
            return self._call(self._f, Known(items[0]), self._again(*initial, make_list(items[1:])))
        if not items:
            return None
        terms: list[Term] = [Known(each) for each in reversed(items + initial)]
        return reduce(lambda rest, term: self._call(self._f, term, rest), terms)

    def _repeated(self, times: int) -> Term:
        body: Term = (x := Variable("x"))
        if times > _MOST:
            body = self._call(self._again(times - 1), self._call(self._f, x))
        else:
            for _ in range(times):
                body = self._call(self._f, body)
        return self._form("lambda", self._call(x), body)

    def _applied(self, *values: Value) -> Term:
        return self._call(self._f, *map(Known, values))

    def _again(self, *values: Value) -> Term:
        """Give the same call, for what is left."""
        return self._call(self._operator, self._f, *map(Known, values))

    def _if(self, item: Value, then: Value, otherwise: Value) -> Term:
        return self._form("if", self._applied(item), Known(then), Known(otherwise))

    def _listed_if_kept(self, item: Value) -> Term:
        return self._if(item, make_list([item]), NIL)

    def _call(self, *parts: Term) -> Term:
        return Form(parts, self._syntax)

    def _form(self, keyword: str, *parts: Term) -> Term:
        return special(keyword, parts, self._syntax)

    def _builtin(self, name: str, *parts: Term) -> Term | None:
        """None if the program has given the name another meaning."""
        if not self._environment.is_built_in(name):
            return None
        return self._call(Known(self._environment.get(name), name), *parts)


def _list(value: Value) -> list[Value]:
    items, end = unpack(value)
    return items if end is NIL else []


def _stuff(value: Value) -> list[Value]:
    return elements(value) if is_word(value) else _list(value)
