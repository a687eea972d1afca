"""A plain tree-walking Scheme: what the compiler must agree with.

It shares the reader, the printer and the first-order builtins, and nothing else.
"""

from simply_poker.library.arguments import as_list
from simply_poker.scheme.data.equality import eqv
from simply_poker.scheme.data.errors import Complaint, SchemeError
from simply_poker.scheme.data.procedures import parameters_of
from simply_poker.scheme.data.values import NIL, Pair, Promise, cons, make_list, unpack
from simply_poker.scheme.declarations import builtin_of
from simply_poker.scheme.explain.diagnosis import wrong_count

UNSET = object()


class TooLong(BaseException):
    """The program is no use as a test."""


def filled(datum, mark, fill):
    """A copy of the datum, with `fill` applied to each list that starts with the mark."""
    if not isinstance(datum, Pair):
        return datum
    if datum.car == mark:
        return fill(datum)
    return cons(filled(datum.car, mark, fill), filled(datum.cdr, mark, fill))


class Oracle:
    def __init__(self, builtins):
        self.fuel = 3000
        self.globals = builtins | {"map": self.map, "apply": self.apply, "force": self.force}

    def top_level(self, form):
        """The macro `by-value` is expanded first, since it looks at the globals of that time."""

        def by_value(use):
            return cons(self.globals[use.cdr.car], filled(use.cdr.cdr, "by-value", by_value))

        return self.evaluate(filled(form, "by-value", by_value), [self.globals])

    def evaluate(self, x, env):
        """`env` is a list of dictionaries, innermost first."""
        self.fuel -= 1
        if self.fuel < 0 or len(env) > 60:
            raise TooLong
        if isinstance(x, str):
            value = self.frame(x, env)[x]
            if value is UNSET:
                raise SchemeError(f"{x} is used before its definition")
            return value
        if not isinstance(x, Pair):
            return x

        def ev(part):
            return self.evaluate(part, env)

        match as_list(x):
            case ["quote", datum]:
                return datum
            case ["quasiquote", template]:
                return filled(template, "unquote", lambda form: ev(form.cdr.car))
            case ["if", test, then, *otherwise]:
                return ev(then) if ev(test) is not False else self.body(otherwise, env)
            case ["define", Pair(car=name, cdr=parameters), *body]:
                env[0][name] = self.closure(parameters, body, env)
            case ["define", name, value]:
                env[0][name] = ev(value)
            case ["set!", name, value]:
                self.frame(name, env)[name] = ev(value)
            case ["lambda", parameters, *body]:
                return self.closure(parameters, body, env)
            case ["begin", *body]:
                return self.body(body, env)
            case ["let", str(name), bindings, *body]:
                names, values = zip(*map(as_list, as_list(bindings)), strict=True)
                own = {}
                own[name] = self.closure(make_list(names), body, [own, *env])
                return own[name](*[ev(value) for value in values])
            case ["let", bindings, *body]:
                frame = {name: ev(value) for name, value in map(as_list, as_list(bindings))}
                return self.body(body, [frame, *env])
            case ["exchange!", a, b]:
                self.frame(a, env)[a], self.frame(b, env)[b] = [ev(a), ev(b)][::-1]
            case ["do-twice", expression]:
                return [ev(expression), ev(expression)][1]
            case ["global-total"]:
                return self.globals["total"]
            case ["define-both", a, b, value]:
                env[0][a] = env[0][b] = ev(value)
            case ["guard", Pair(cdr=Pair(car=clause)), body]:
                try:
                    return ev(body)
                except SchemeError:
                    return ev(clause.cdr.car)
            case ["and" | "or" | "either" as kind, *tests]:
                for test in tests:
                    if ((value := ev(test)) is False) == (kind == "and"):
                        break
                return value
            case ["case", key, *clauses]:
                key = ev(key)
                for data, *body in map(as_list, clauses):
                    if data == "else" or any(eqv(key, datum) for datum in as_list(data)):
                        return self.body(body, env)
            case ["delay", expression]:
                return Promise(lambda: ev(expression))
            case [operator, *operands]:
                is_global = isinstance(operator, str) and self.frame(operator, env) is self.globals
                procedure = None if is_global else ev(operator)
                arguments = [ev(operand) for operand in operands]
                return self.call(ev(operator) if is_global else procedure, arguments)
        return None

    def frame(self, name, env):
        for frame in env:
            if name in frame:
                return frame
        raise SchemeError(f"{name} is not defined")

    def body(self, forms, env):
        targets = [
            form.cdr.car for form in forms if isinstance(form, Pair) and form.car == "define"
        ]
        env = [{getattr(each, "car", each): UNSET for each in targets}, *env] if targets else env
        return [None, *[self.evaluate(form, env) for form in forms]][-1]

    def closure(self, parameters, body, env):
        names, rest = unpack(parameters)

        def procedure(*arguments):
            if len(arguments) < len(names) or (rest is NIL and len(arguments) > len(names)):
                raise SchemeError(f"but got {len(arguments)}")
            frame = dict(zip(names, arguments, strict=False))
            frame[rest] = make_list(arguments[len(names) :])
            return self.body(body, [frame, *env])

        return procedure

    def call(self, procedure, arguments):
        if not callable(procedure):
            raise SchemeError("expected a procedure after (")
        error = wrong_count("", parameters_of(procedure), len(arguments))
        if builtin_of(procedure) and error:
            raise error
        value = procedure(*arguments)
        text = getattr(value, "letters", value if isinstance(value, str) else "")
        size = getattr(value, "numerator", 0) * getattr(value, "denominator", 0)
        if len(text) > 500 or abs(size) > 10**500 or len(unpack(value)[0]) > 500:
            raise TooLong
        return value

    def map(self, procedure, *lists):
        if not callable(procedure) or any(unpack(each)[1] is not NIL for each in lists):
            raise TooLong  # Which fault is found first is unspecified.
        rows = zip(*map(as_list, lists), strict=False)
        return make_list([self.call(procedure, row) for row in rows])

    def apply(self, procedure, first, *more):
        if not callable(procedure):
            raise Complaint("expects a procedure")
        *singles, last = first, *more
        return self.call(procedure, singles + as_list(last))

    def force(self, promise):
        if isinstance(promise, Promise) and (thunk := promise.thunk):
            value = thunk()
            if promise.thunk:
                promise.thunk, promise.value = None, value
        return promise.value if isinstance(promise, Promise) else promise
