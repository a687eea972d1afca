"""Which part of an expression changes next, and what it becomes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...scheme.data.equality import eqv
from ...scheme.data.errors import SchemeError
from ...scheme.data.procedures import ANONYMOUS, untraced
from ...scheme.data.values import Pair, String, Value, Vector, make_list, unpack
from ...scheme.declarations import builtin_of
from ...scheme.expand.scopes import Variable
from ...scheme.run.environment import Environment
from ...scheme.text.printer import as_typed
from ...scheme.text.syntax import Syntax
from .opening import Opener
from .running import closure_of, run, run_call
from .terms import (
    CannotSubstitute,
    Defined,
    Form,
    Known,
    Name,
    Recipe,
    Term,
    Word,
    all_filled,
    defined_by,
    is_substituted,
    parts_of,
    recipe_in,
    recipe_of,
    special,
)

Path = tuple[int, ...]
"""The way to a part, by its position in each form on the way."""

_NO_VALUE = Known(None)
_BY_IDENTITY = ("eqv?", "memq", "memv", "assq", "assv")


class Task(NamedTuple):
    """An expression, and the name that is waiting for its value, if any."""

    term: Term
    defines: Defined | None = None


class Machine:
    """An expression on its way to a value.

    A body's definitions are lifted out in front of the whole expression, so that all that comes to
    mention them can see them. They are the tasks before the last, and the first task is next.
    """

    def __init__(
        self, recipe: Recipe, environment: Environment, opens: Callable[[list[Known]], bool]
    ) -> None:
        self.environment, self._opens = environment, opens
        self.tasks: list[Task] = []
        self.reason = ""
        """Why the last step was right, if that needs saying."""
        self.caveat = ""
        """What the last step did that substitution cannot describe."""
        self._lifted: list[Task] = []
        self._looked_up: dict[Path, Known] = {}
        """These names come before the next part, so their procedures have been taken already."""
        last = Task(self._body(recipe.body, recipe.syntax))
        self._go_on([*self._lifted, last])

    def known(self, term: Term) -> Known | None:
        """The value of a term that needs no step."""
        match term:
            case Known():
                return term
            case Defined():
                return term.known
            case Name(name) if callable(value := self.environment.get(name)):
                return Known(value, name)
            case Form(keyword="lambda"):
                return Known(closure_of(recipe_in(term), self.environment))
        return None

    def next_part(self) -> Path | None:
        """Where the first task changes next. None at the end."""
        term, path, self._looked_up = self.tasks[0].term, list[int](), {}
        if self.known(term):
            return None
        while isinstance(term, Form) and (inner := self._waits_for(term, path)):
            path += inner
            term = part_at(term, inner)
        return tuple(path)

    def procedure_called_at(self, path: Path) -> Value:
        """Give None, unless the part there is a call whose arguments are ready."""
        term = part_at(self.tasks[0].term, path)
        is_call = isinstance(term, Form) and term.keyword is None
        known = [self.known(part) for part in parts_of(term)] if is_call else []
        return known[0].value if known and known[0] and all(known) else None

    def step(self, path: Path) -> None:
        self.reason, self.caveat, self._lifted = "", "", []
        term, defines = self.tasks[0]
        new = _replaced(term, path, self._rewrite(part_at(term, path)))
        for place, (value, name) in self._looked_up.items():
            was_set = name and self.environment.get(name) is not value
            if was_set and place[: len(path)] != path:
                new = _replaced(new, place, Known(value))
        self._go_on([*self._lifted, Task(new, defines), *self.tasks[1:]])

    def _go_on(self, tasks: list[Task]) -> None:
        while tasks[1:] and (known := self.known(tasks[0].term)):
            term, defines = tasks.pop(0)
            if defines and isinstance(term, Form):
                known = Known(closure_of(recipe_in(term, defines.name), self.environment))
            if defines:
                defines.known = known
        self.tasks = tasks

    def _waits_for(self, form: Form, place: list[int]) -> Path | None:
        """The first part whose value the form needs, and does not have."""
        parts, paths = form.parts, list[Path]()
        match form.keyword:
            case None:
                paths = [(index,) for index in range(len(parts))]
            case "if" | "when" | "unless" | "case" | "begin" | "and" | "or":
                paths = [(1,)] if parts[2:] else []
            case "cond":
                paths = [] if isinstance(parts_of(parts[1])[0], Word) else [(1, 0)]
            case "let" | "let*":
                at = 2 if isinstance(parts[1], Variable) else 1
                paths = [(at, index, 1) for index in range(len(parts_of(parts[at])))]
                paths = paths[:1] if form.keyword == "let*" else paths
        for path in paths:
            part = part_at(form, path)
            if isinstance(part, Name) and part.name not in self.environment and not form.keyword:
                return None  # The whole call fails, which makes for a better hint.
            if not (known := self.known(part)):
                return path
            if isinstance(part, Name) and path != (0,):  # The operator is looked up last.
                self._looked_up[(*place, *path)] = known
        return None

    def _rewrite(self, term: Term) -> Term:
        if isinstance(term, Defined):
            raise SchemeError(f"{term.name} is used before its definition")
        if not isinstance(term, Form):
            return Known(run(term, self.environment))
        head, *parts = term.parts
        match term.keyword, parts:
            case None, _:
                return self._call(term)
            case "and" | "or" | "begin", []:
                return _NO_VALUE if term.keyword == "begin" else Known(term.keyword == "and")
            case "and" | "or" | "begin", [only]:
                return only
            case "and" | "or", [first, *_] if self._is_true(first) == (term.keyword == "or"):
                return first
            case "and" | "or" | "begin", [_, *rest]:
                return term._replace(parts=(head, *rest)) if rest[1:] else rest[0]
            case "if", [test, then]:
                return then if self._is_true(test) else _NO_VALUE
            case "if", [test, then, otherwise]:
                return then if self._is_true(test) else otherwise
            case "when" | "unless", [test, *body]:
                is_run = self._is_true(test) == (term.keyword == "when")
                return self._body(body, term.syntax) if is_run else _NO_VALUE
            case "cond", [clause, *rest]:
                test = parts_of(clause)[0]
                if isinstance(test, Word) or self._is_true(test):
                    return self._answer(clause, test)
                return term._replace(parts=(head, *rest)) if rest else _NO_VALUE
            case "case", [key, *clauses]:
                chosen = next((each for each in clauses if self._matches(key, each)), None)
                return self._answer(chosen, key) if chosen else _NO_VALUE
        return self._let(term)

    def _value(self, term: Term) -> Known:
        known = self.known(term)
        assert known
        return known

    def _is_true(self, term: Term) -> bool:
        return self._value(term).value is not False

    def _matches(self, key: Term, clause: Term) -> bool:
        data, value = parts_of(clause)[0], self._value(key).value
        return not isinstance(data, Form) or any(
            eqv(value, x) for x in unpack(data.syntax.value)[0]
        )

    def _answer(self, clause: Term, value: Term) -> Term:
        assert isinstance(clause, Form)
        match clause.parts[1:]:
            case []:
                return value
            case [Word(), receiver]:
                return Form((receiver, value), clause.syntax)
        return self._body(clause.parts[1:], clause.syntax)

    def _let(self, form: Form) -> Term:
        head, *parts = form.parts
        loop = parts.pop(0) if isinstance(parts[0], Variable) else None
        bindings, body = parts_of(parts[0]), parts[1:]
        names = [name for name, _ in map(parts_of, bindings) if isinstance(name, Variable)]
        values = [value for _, value in map(parts_of, bindings)]
        if form.keyword == "letrec":
            own = [special("define", parts_of(each), form.syntax) for each in bindings]
            return self._body([*own, *body], form.syntax)
        if form.keyword == "let*" and bindings[1:]:
            rest = (Form(bindings[1:], form.syntax), *body)
            return form._replace(parts=(head, *self._with(names[:1], values[:1], rest)))
        if isinstance(loop, Variable):
            defined = Defined(loop.name)
            recipe = Recipe(loop.name, names, None, all_filled(body, {loop: defined}), form.syntax)
            defined.known = Known(closure_of(recipe, self.environment))
            return Form((defined, *values), form.syntax)
        return self._body(self._with(names, values, body), form.syntax)

    def _call(self, form: Form) -> Term:
        known = [self.known(part) for part in form.parts]
        if not all(known):
            return Known(run_call(form, self.environment))
        operator, *arguments = [each for each in known if each]
        procedure = untraced(operator.value)
        builtin, is_opened = builtin_of(procedure), self._opens([operator, *arguments])
        if is_opened and builtin:
            if arguments[1:] and callable(arguments[0].value):
                opener = Opener(form.syntax, [operator, *arguments], self.environment)
                if opened := opener.open(builtin.names[0]):
                    return opened
        elif is_opened and callable(procedure):
            try:
                if body := self._apply(recipe_of(procedure, self.environment), operator, arguments):
                    return body
            except CannotSubstitute as why:
                self.caveat = str(why) and f"{_title(operator)} is one step: it {why}"
        parts = (a if isinstance(a, Name) else b for a, b in zip(form.parts, known, strict=True))
        form = form._replace(parts=tuple(filter(None, parts)))
        result = Known(run_call(form, self.environment))
        if builtin and builtin.names[0] in _BY_IDENTITY and result.value is not False:
            value = arguments[0].value
            is_compound = isinstance(value, Pair | Vector | String) or is_substituted(value)
            self.caveat = "these are one object, not two that look alike" if is_compound else ""
        return result

    def _apply(self, recipe: Recipe, operator: Known, arguments: list[Known]) -> Term | None:
        """None if the number of arguments is wrong."""
        names, size = [*recipe.parameters], len(recipe.parameters)
        if len(arguments) < size or (len(arguments) > size and not recipe.rest):
            return None
        if recipe.rest:
            names.append(recipe.rest)
            arguments[size:] = [Known(make_list([each.value for each in arguments[size:]]))]
        body = self._with(names, arguments, recipe.body)
        if (name := operator.name or recipe.name) != ANONYMOUS:
            self.reason = ", ".join(filter(None, [name, self.reason]))
        return self._body(body, recipe.syntax)

    def _with(
        self, names: Sequence[Variable], values: Sequence[Term], terms: Sequence[Term]
    ) -> tuple[Term, ...]:
        known = {name: self._value(value) for name, value in zip(names, values, strict=True)}
        said = [f"{name.name} = {_title(value)}" for name, value in known.items()]
        said = [*said[:6], "..."] if len(said) > 6 else said
        self.reason = f"with {', '.join(said)}" if said else ""
        return all_filled(terms, known)

    def _body(self, forms: Sequence[Term], syntax: Syntax) -> Term:
        own = {name: Defined(name.name) for name in map(defined_by, forms) if name}
        last = max((index for index, form in enumerate(forms) if defined_by(form)), default=-1)
        for form, new in zip(forms[: last + 1], forms := all_filled(forms, own), strict=False):
            name = defined_by(form)
            self._lifted.append(Task(_value_in(new), own[name]) if name else Task(new))
        rest = forms[last + 1 :] or [_NO_VALUE]
        return special("begin", rest, syntax) if rest[1:] else rest[0]


def _value_in(definition: Term) -> Term:
    assert isinstance(definition, Form)
    _, target, *body = definition.parts
    if not isinstance(target, Form):
        return body[0]
    header = target._replace(parts=target.parts[1:])
    parameters = header if header.parts or not header.tail else header.tail
    return special("lambda", [parameters, *body], definition.syntax)


def _title(known: Known) -> str:
    return known.name or as_typed(known.value, 30)


def part_at(term: Term, path: Path) -> Term:
    for index in path:
        term = parts_of(term)[index]
    return term


def _replaced(term: Term, path: Path, new: Term) -> Term:
    if not path:
        return new
    assert isinstance(term, Form)
    parts = [*term.parts]
    parts[path[0]] = part = _replaced(parts[path[0]], path[1:], new)
    if term.keyword == "begin" and isinstance(part, Known) and part.value is None:
        del parts[1]  # What has been done for its effect just goes.
        if len(parts) == 2:
            return parts[1]
    return term._replace(parts=tuple(parts))
