"""What a call of a higher-order procedure stands for.

A call that is empty or wrong is not opened, so the builtin gives its own answer or error. A long
one is opened an element at a time.
"""

from collections.abc import Callable
from functools import reduce

from ...library.book.word_rules import elements
from ...scheme.data.values import NIL, Pair, String, Value, is_sentence, is_word, make_list, unpack
from ...scheme.expand.scopes import Variable
from ...scheme.run.environment import Environment
from ...scheme.text.syntax import Syntax
from .terms import Form, Known, Term, Word

_MOST = 20


class Opener:
    def __init__(self, call: Form, operator: Known, environment: Environment) -> None:
        self._syntax, self._operator, self._environment = call.syntax, operator, environment

    def open(self, name: str, arguments: list[Known]) -> Term | None:
        ways: dict[str, Callable[[Known, list[Value]], Term | None]] = {
            "every": self._every,
            "keep": self._keep,
            "filter": self._filter,
            "map": self._map,
            "for-each": self._for_each,
            "accumulate": self._accumulate,
            "reduce": self._reduce,
            "repeated": self._repeated,
            "apply": self._apply,
        }
        if name not in ways or len(arguments) < 2 or not callable(arguments[0].value):
            return None
        return ways[name](arguments[0], [each.value for each in arguments[1:]])

    def _every(self, f: Known, data: list[Value]) -> Term | None:
        if len(data) != 1 or not (items := _stuff(data[0])):
            return None
        if len(items) > _MOST:
            return self._builtin("se", self._call(f, Known(items[0])), self._rest(f, items))
        return self._builtin("se", *(self._call(f, Known(item)) for item in items))

    def _keep(self, f: Known, data: list[Value]) -> Term | None:
        if len(data) != 1 or not (items := _stuff(data[0])):
            return None
        if is_word(data[0]):
            nothing = Known(String(""))
            return self._builtin("word", *(self._if(f, i, Known(i), nothing) for i in items))
        if not is_sentence(data[0]):
            return self._filter(f, data)
        return self._choosing("se", f, items, Known)

    def _filter(self, f: Known, data: list[Value]) -> Term | None:
        if len(data) != 1 or not (items := _list(data[0])):
            return None
        return self._choosing("append", f, items, lambda item: Known(make_list([item])))

    def _choosing(
        self, joiner: str, f: Known, items: list[Value], kept: Callable[[Value], Known]
    ) -> Term | None:
        now = items[:1] if len(items) > _MOST else items
        choices = [self._if(f, item, kept(item), Known(NIL)) for item in now]
        return self._builtin(
            joiner, *choices, *([self._rest(f, items)] if now is not items else [])
        )

    def _map(self, f: Known, data: list[Value]) -> Term | None:
        if not (rows := _rows(data)):
            return None
        if len(rows) > _MOST:
            return self._builtin("cons", self._call(f, *rows[0]), self._cdrs(f, data))
        return self._builtin("list", *(self._call(f, *row) for row in rows))

    def _for_each(self, f: Known, data: list[Value]) -> Term | None:
        if not (rows := _rows(data)):
            return None
        calls = [self._call(f, *row) for row in (rows[:1] if len(rows) > _MOST else rows)]
        return self._form(
            "begin", *calls, self._cdrs(f, data) if len(rows) > _MOST else Known(None)
        )

    def _accumulate(self, f: Known, data: list[Value]) -> Term | None:
        items = _stuff(data[-1]) if len(data) <= 2 else []
        if len(items) > _MOST:
            rest = self._call(
                self._operator, f, *map(Known, data[:-1]), Known(make_list(items[1:]))
            )
            return self._call(f, Known(items[0]), rest)
        terms: list[Term] = [Known(each) for each in (*items, *data[:-1])] if items else []
        return reduce(lambda rest, term: self._call(f, term, rest), terms[::-1]) if terms else None

    def _reduce(self, f: Known, data: list[Value]) -> Term | None:
        return self._accumulate(f, data) if len(data) == 1 and _list(data[0]) else None

    def _repeated(self, f: Known, data: list[Value]) -> Term | None:
        if len(data) != 1 or type(times := data[0]) is not int or times < 0:
            return None
        body: Term = (x := Variable("x"))
        for _ in range(1 if times > _MOST else times):
            body = self._call(f, body)
        if times > _MOST:
            body = self._call(self._call(self._operator, f, Known(times - 1)), body)
        return self._form("lambda", self._call(x), body)

    def _apply(self, f: Known, data: list[Value]) -> Term | None:
        items, end = unpack(data[-1])
        if end is not NIL or len(items) > 10 * _MOST:
            return None
        return self._call(f, *map(Known, [*data[:-1], *items]))

    def _if(self, f: Known, item: Value, then: Known, otherwise: Known) -> Term:
        return self._form("if", self._call(f, Known(item)), then, otherwise)

    def _rest(self, f: Known, items: list[Value]) -> Term:
        return self._call(self._operator, f, Known(make_list(items[1:])))

    def _cdrs(self, f: Known, lists: list[Value]) -> Term:
        return self._call(self._operator, f, *(Known(x.cdr) for x in lists if isinstance(x, Pair)))

    def _call(self, *parts: Term) -> Form:
        return Form(parts, self._syntax)

    def _form(self, keyword: str, *parts: Term) -> Form:
        return Form((Word(Syntax(keyword)), *parts), self._syntax, keyword)

    def _builtin(self, name: str, *parts: Term) -> Form | None:
        """None if the program has given the name another meaning."""
        if not self._environment.is_built_in(name):
            return None
        return self._call(Known(self._environment.get(name), name), *parts)


def _list(value: Value) -> list[Value]:
    items, end = unpack(value)
    return items if end is NIL else []


def _stuff(value: Value) -> list[Value]:
    return elements(value) if is_word(value) else _list(value)


def _rows(lists: list[Value]) -> list[tuple[Known, ...]]:
    """Only as many as it takes to know that there are too many."""
    return [*zip(*(map(Known, _list(each)[: _MOST + 1]) for each in lists), strict=False)]
