"""Turns the tasks that are left into one expression, which reads back with the same value."""

from ...scheme.data.errors import Place
from ...scheme.data.procedures import ANONYMOUS, untraced
from ...scheme.data.values import NIL, Char, Pair, Procedure, String, Value, Vector, is_word, unpack
from ...scheme.expand.scopes import Variable
from ...scheme.text.layout import Atom, Group, Piece, code_group
from ...scheme.text.printer import brief, written
from ...session.state import Session
from .rules import Path, Task
from .terms import (
    CannotSubstitute,
    Defined,
    Form,
    Known,
    Name,
    Recipe,
    Term,
    Word,
    has_body,
    is_substituted,
    recipe_of,
)

_MOST_PIECES = 3000
_MOST_ELEMENTS = 200
_MOST_LETTERS = 1000


class Unwritable(Exception):
    """No expression stands for this value."""


class TooLong(Exception):
    """The steps must stop. The message tells the learner why."""


class Writer:
    """Writes one step."""

    def __init__(self, session: Session) -> None:
        self.is_cut = False
        self.has_data = False
        """Whether it has written a value that a program could change."""
        self._environment, self._lettering = session.environment, session.lettering(session.output)
        self._pieces = 0
        self._free: set[str] = set()
        """The globals and keywords that the step mentions."""
        self._brought: list[str] = []
        """The names that values have brought with them. A variable must not capture one."""
        self._variables: list[Atom] = []
        self._capturing: set[Atom] = set()
        self._lifted: dict[object, Atom] = {}
        self._definitions: list[tuple[Place, Piece]] = []
        self._open: set[int] = set()

    def whole(self, tasks: list[Task], path: Path | None) -> Piece:
        pieces = [self._task(task, None if n else path) for n, task in enumerate(tasks)]
        if self._definitions or pieces[1:]:
            as_written = [piece for _, piece in sorted(self._definitions, key=lambda each: each[0])]
            pieces = [Group([self._word("let"), Group([]), *as_written, *pieces], has_body=True)]
        self._rename()
        return pieces[0]

    def _task(self, task: Task, path: Path | None) -> Piece:
        value = self._term(task.term, {}, path)
        if not task.defines:
            return value
        return self._definition(self._lifted_name(task.defines, task.defines.name), value)

    def _term(self, term: Term, scope: dict[Variable, Atom], path: Path | None = None) -> Piece:
        piece = self._unmarked(term, scope, path)
        return Group([piece], "", "", is_marked=True) if path == () else piece

    def _unmarked(self, term: Term, scope: dict[Variable, Atom], path: Path | None) -> Piece:
        self._count()
        match term:
            case Known(value, name):
                return self._value(value, name)
            case Name(name):
                return self._word(name)
            case Word(syntax):
                return self._word(str(syntax.value))
            case Defined() if term.known:
                return self._value(*term.known)
            case Defined():
                return self._lifted_name(term, term.name)
            case Variable():
                if term not in scope:
                    scope[term] = Atom(self._spelt(term.name))
                    self._variables.append(scope[term])
                return scope[term]
        seen, brought = len(scope), len(self._brought)
        parts = [
            self._term(part, scope, path[1:] if path and path[0] == index else None)
            for index, part in enumerate(term.parts)
        ]
        if term.tail:
            parts += [Atom("."), self._term(term.tail, scope)]
        if has_body(term.keyword, self._environment) and len(scope) > seen:
            inside = set(self._brought[brought:])
            self._capturing |= {atom for atom in [*scope.values()][seen:] if atom.text in inside}
        return code_group(parts, self._environment.indented_forms)

    def _value(self, value: Value, name: str | None = None) -> Piece:
        if callable(value):
            return self._procedure(value, name)
        if value is None:
            return Group([self._builtin("void")])
        self.has_data |= isinstance(value, Pair | Vector | String)
        if datum := self._datum(value):
            if not isinstance(value, str | Pair) and value is not NIL:
                return datum
            self._brought.append(self._spelt("quote"))
            return Group([datum], "'", "")
        if name := self._global_name(value, name):
            return self._bring(name)
        if not isinstance(value, Pair | Vector) or id(value) in self._open:
            raise Unwritable(brief(value))
        self._open.add(id(value))
        items, end = unpack(value) if isinstance(value, Pair) else (value.items, NIL)
        maker = "vector" if isinstance(value, Vector) else "list"
        if end is not NIL:
            maker, items = "cons" if len(items) == 1 else "cons*", [*items, end]
        piece = Group([self._builtin(maker), *(self._term(Known(each), {}) for each in items)])
        self._open.remove(id(value))
        return piece

    def _datum(self, value: Value, depth: int = 0) -> Piece | None:
        """None if there is something in it that cannot be quoted."""
        self._count()
        if is_word(value) or isinstance(value, bool | Char) or value is NIL:
            if len(text := written(value, self._lettering)) > _MOST_LETTERS:
                self.is_cut, text = True, text[:40] + "..." + text[-1]
            return Atom(text)
        if not isinstance(value, Pair | Vector) or depth > _MOST_ELEMENTS:
            return None
        items, end = (value.items, NIL) if isinstance(value, Vector) else _start_of(value)
        if is_cut := len(items) > _MOST_ELEMENTS:
            self.is_cut, items, end = True, items[:8], NIL
        parts = []
        if end is not NIL:
            items = [*items, end]
        for item in items:
            if not (part := self._datum(item, depth + 1)):
                return None
            parts.append(part)
        if end is not NIL:
            parts.insert(-1, Atom("."))
        if is_cut:
            parts.append(Atom("..."))
        return Group(parts, "#(" if isinstance(value, Vector) else "(", is_data=True)

    def _procedure(self, procedure: Procedure, name: str | None) -> Piece:
        if name := self._global_name(procedure, name or procedure.__name__):
            return self._bring(name)
        if procedure in self._lifted:
            return self._lifted_name(procedure, "")
        try:
            recipe = recipe_of(procedure, self._environment)
        except CannotSubstitute:
            raise Unwritable(brief(procedure)) from None
        if recipe.name != ANONYMOUS:  # It may call itself.
            atom = self._lifted_name(procedure, recipe.name)
            definition = self._definition(atom, self._lambda(recipe))
            self._definitions.append((recipe.syntax.place or Place("", 0, 0, 0, ""), definition))
            return atom
        if id(procedure) in self._open:
            raise Unwritable(brief(procedure))
        self._open.add(id(procedure))
        piece = self._lambda(recipe)
        self._open.remove(id(procedure))
        return piece

    def _lambda(self, recipe: Recipe) -> Piece:
        header: Term = Form(tuple(recipe.parameters), recipe.syntax, tail=recipe.rest)
        if recipe.rest and not recipe.parameters:
            header = recipe.rest
        outer, self._free = self._free, set()
        piece = self._term(Form((header, *recipe.body), recipe.syntax, "lambda"), {})
        assert isinstance(piece, Group)
        # Its own globals are free in it, and are now brought to wherever it stands.
        self._brought += self._free
        self._free |= outer
        return Group([self._bring("lambda"), *piece.parts], has_body=True)

    def _definition(self, name: Atom, value: Piece) -> Piece:
        match value:
            case Group(parts=[Atom(text="lambda" | "LAMBDA"), Group() as header, *body]):
                return Group(
                    [self._word("define"), Group([name, *header.parts]), *body], has_body=True
                )
        return Group([self._word("define"), name, value], has_body=True)

    def _global_name(self, value: Value, likely: str | None) -> str | None:
        get = self._environment.get

        def holds(name: str) -> bool:
            return get(name) is value or untraced(get(name)) is value

        if likely and holds(likely):
            return likely
        return None if is_substituted(value) else next(filter(holds, self._environment), None)

    def _builtin(self, name: str) -> Atom:
        if not self._environment.is_built_in(name):
            raise Unwritable(f"a value that needs the builtin {name}")
        return self._bring(name)

    def _bring(self, name: str) -> Atom:
        self._brought.append(self._spelt(name))
        return self._word(name)

    def _word(self, name: str) -> Atom:
        self._free.add(text := self._spelt(name))
        return Atom(text)

    def _lifted_name(self, owner: object, name: str) -> Atom:
        atom = self._lifted.setdefault(owner, Atom(self._spelt(name)))
        self._brought.append(atom.text)
        return atom

    def _spelt(self, name: str) -> str:
        return written(name, self._lettering)

    def _count(self) -> None:
        self._pieces += 1
        if self._pieces > _MOST_PIECES:
            raise TooLong("The steps have grown too long to show.")

    def _rename(self) -> None:
        clashing, taken = [], {*self._free, self._spelt("quote")}
        for atom in self._lifted.values():
            if atom.text in taken:
                clashing.append(atom)
            taken.add(atom.text)
        taken.update(atom.text for atom in self._variables)
        for atom in [*clashing, *(each for each in self._variables if each in self._capturing)]:
            number, stem = 2, atom.text.strip("|")
            while (text := self._spelt(f"{stem.lower()}_{number}")) in taken:
                number += 1
            atom.text = text
            taken.add(text)


def _start_of(rest: Value) -> tuple[list[Value], Value]:
    """Like `unpack`, but it stops once there are too many."""
    items: list[Value] = []
    while isinstance(rest, Pair) and len(items) <= _MOST_ELEMENTS:
        items.append(rest.car)
        rest = rest.cdr
    return items, rest
