"""Checks a program's syntax, resolves its names, and reduces it to the core forms.

This module handles variables, calls, uses of macros, and bodies. Each special form is a function
declared with `special_form`, most of them in `forms` and `derived`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from ..data.errors import Place, SchemeError, UndefinedName
from ..data.limits import MAX_CODE_NESTING, MAX_MACRO_STEPS
from ..data.values import NIL, Pair
from ..declarations import Builtin, Entry
from ..text.dialect import Dialect
from ..text.misspellings import did_you_mean
from ..text.syntax import Syntax
from .core import UNSPECIFIED, Begin, Call, Constant, Global, If, Lambda, Local, Node
from .definitions import defined_name
from .scopes import (
    Binding,
    Budget,
    Identifier,
    Macro,
    Renamed,
    Scope,
    Variable,
    global_name_for,
    identifier_of,
    means,
    resolve,
)
from .special_forms import SpecialForm, as_identifier, body_of

_STEPS_PER_USE = 8


class GlobalNames(Protocol):
    """The expander may know the names of the globals, but never their values."""

    entries: dict[str, Entry]
    macros: dict[str, Macro]
    runs_macros: bool
    warn: Callable[[SchemeError], None]

    def __contains__(self, name: object) -> bool: ...

    def keyword(self, name: str) -> SpecialForm | None: ...

    def may_be_taken(self, name: str) -> bool: ...

    def dialect_at(self, place: Place | None) -> Dialect: ...

    def standard_for(self, meaning: Binding | str, place: Place | None) -> Builtin | None: ...

    def expect_streams(self) -> None: ...


class Expander:
    """Expands one top-level form."""

    def __init__(self, environment: GlobalNames) -> None:
        self.environment = environment
        self.macros = environment.macros
        self.scope: Scope = {}
        self.at_top_level = True
        self.new_globals: set[str] = set()
        """This form defines these names. They are variables already, even if they were keywords."""
        self.definitions: set[Syntax] = set()
        """These forms stand directly in the present body, and so may be definitions."""
        self.siblings: set[str] = set()
        """A `let` has given these names values, but they are not in scope until its body."""
        self.rewrites: dict[Syntax, Syntax] = {}
        """This holds what each use of a macro became."""
        self.budget = Budget()
        self.depth = 0

    def expand(self, syntax: Syntax) -> Node:
        if isinstance(value := syntax.value, str):
            return self.reference(syntax.alias if isinstance(syntax, Renamed) else value, syntax)
        if value is NIL:
            hint = "For the empty sentence, write '()."
            raise SchemeError("expected a procedure after (, but found nothing", syntax.place, hint)
        if not isinstance(value, Pair):
            return Constant(value, syntax)
        keyword = self.keyword(syntax)
        if isinstance(keyword, Macro):
            return self.expand(self.without_macro(syntax))
        items, dotted = syntax.parts
        if dotted:
            raise SchemeError("a dot cannot be part of an expression", syntax.place)
        self.check_depth(syntax)
        self.depth += 1
        try:
            if keyword is None:
                return self.call(syntax)
            syntax.parts[0][0].meaning = keyword
            with keyword.explaining(syntax):
                return keyword.expansion(self, syntax, items[1:])
        finally:
            self.depth -= 1

    def reference(self, identifier: Identifier, syntax: Syntax) -> Local | Global | Constant:
        meaning = self.meaning(identifier)
        standard = self.environment.standard_for(meaning, syntax.place)
        if standard and meaning not in self.new_globals and not self._is_own(identifier, syntax):
            meaning = standard
        return self.variable(meaning, syntax)

    def variable(self, meaning: Binding | str, syntax: Syntax) -> Local | Global | Constant:
        syntax.meaning = meaning if isinstance(meaning, Variable | Builtin | str) else syntax.value
        if isinstance(meaning, Variable):
            return Local(meaning, syntax)
        if isinstance(meaning, Builtin):
            return Constant(meaning.procedure, syntax)
        if isinstance(meaning, Macro) and syntax.value not in self.macros:
            raise SchemeError(f"{syntax.symbol} is a macro, not a variable", syntax.place)
        name = meaning if isinstance(meaning, str) else str(syntax.value)
        return Global(name, syntax, self.scope, name in self.siblings, name in self.new_globals)

    def call(self, syntax: Syntax) -> Call:
        operator = self.expand(syntax.parts[0][0])
        try:
            return Call(operator, [self.expand(part) for part in syntax.parts[0][1:]], syntax)
        except SchemeError as error:
            raise self._misspelt_keyword(operator) or error from None

    def _misspelt_keyword(self, operator: Node) -> SchemeError | None:
        """In `(lamda () 1)` the fault is the name, though only the `()` cannot be expanded."""
        if not isinstance(operator, Global) or operator.name in self.environment:
            return None
        entries = self.environment.entries
        keywords = [name for name, entry in entries.items() if isinstance(entry, SpecialForm)]
        is_known = operator.is_being_defined or operator.name in keywords
        hint = None if is_known else did_you_mean(operator.name, keywords)
        return UndefinedName(operator.name, operator.syntax.place, hint) if hint else None

    def meaning(self, identifier: Identifier) -> Binding | str:
        """Give a variable, a macro, a special form, or the name of a global variable."""
        name = resolve(identifier, self.scope)
        if not isinstance(name, str):
            return name
        if name in self.macros:
            return self.macros[name]
        keyword = self.environment.keyword(name)
        return name if keyword is None or name in self.new_globals else keyword

    def keyword(self, form: Syntax) -> SpecialForm | Macro | None:
        """Give the special form or macro that a form starts with, if any."""
        if form.head is None:
            return None
        title = form.parts[0][0]
        meaning = self.meaning(identifier := as_identifier(title))
        if isinstance(meaning, SpecialForm) and self._is_own(identifier, title):
            return None
        return meaning if isinstance(meaning, (SpecialForm, Macro)) else None

    def _is_own(self, identifier: Identifier, syntax: Syntax) -> bool:
        """Whether the file defines this name further on. A top-level form runs before it has."""
        name = resolve(identifier, self.scope)
        if self.at_top_level or not (isinstance(name, str) and self.environment.may_be_taken(name)):
            return False
        return name in self.environment.dialect_at(syntax.place).own_names

    def is_form(self, form: Syntax, name: str) -> bool:
        return form.head == name and self.keyword(form) is self.environment.entries[name]

    def means(self, syntax: Syntax, name: str) -> bool:
        return means(syntax, name, self.scope)

    def without_macro(self, form: Syntax) -> Syntax:
        """Rewrite a form until it does not start with a macro."""
        while isinstance(macro := self.keyword(form), Macro):
            self.budget.steps -= _STEPS_PER_USE
            form.parts[0][0].meaning = macro
            use, form = form, macro.rewrite(form, self.scope, self.budget)
            self.rewrites[use] = form
            self._check_budget()
        return form

    def splice(self, form: Syntax) -> list[Syntax] | None:
        """Give the forms that this one stands for, if it is like `begin`."""
        keyword = self.keyword(form)
        if not (isinstance(keyword, SpecialForm) and keyword.splice and form.items):
            return None
        form.parts[0][0].meaning = keyword
        with keyword.explaining(form):
            parts = keyword.splice(self, form, form.items[1:])
        for part in parts:
            if self.at_top_level and (name := self._defined_by(part)):
                global_name_for(name)  # An earlier part may mention it.
        return parts

    def sequence(self, forms: list[Syntax]) -> Node:
        *steps, last = [self.expand(form) for form in forms] or [UNSPECIFIED]
        for step in steps:
            _note_unused(step)
        return Begin(steps, last, forms[0]) if steps else last

    def body(self, forms: list[Syntax]) -> Node:
        """Expand a body. All its definitions are put in scope first, wherever they stand.

        (define (f) (g)) (define (g) 1) (f)   becomes   (begin (set f ...) (set g ...) (f))
        """
        if not any(map(self.keyword, body_of(forms))) or self.at_top_level:
            return self.sequence(forms)
        with self.inner_scope([]):
            return self.sequence([*self._declare(forms, set())])

    def _declare(self, forms: list[Syntax], declared: set[Identifier]) -> Iterator[Syntax]:
        """Put a body's definitions in scope. Gives its forms, with any `begin` opened up."""
        for form in map(self.without_macro, forms):
            self.definitions.add(form)
            if (parts := self.splice(form)) is not None:
                with self.deeper(form):
                    yield from self._declare(parts, declared)
                continue
            if (name := self._defined_by(form)) is not None and name not in declared:
                declared.add(name)
                self.scope[name] = Variable(name)
            yield form

    def _defined_by(self, form: Syntax) -> Identifier | None:
        name = defined_name(form) if self.is_form(form, "define") else None
        return identifier_of(name) if name else None

    def check_may_define(self, form: Syntax) -> None:
        if not self.at_top_level and form not in self.definitions:
            message = f"{form.head} belongs at the top level or directly in a body"
            raise SchemeError(message, form.place)

    def procedure(
        self,
        name: str,
        parameters: list[Variable],
        rest: Variable | None,
        body: list[Syntax] | Callable[[], Node],
        syntax: Syntax,
    ) -> Lambda:
        """The body is as the program wrote it, or else is made by a special form."""
        with self.inner_scope([*parameters, rest] if rest else parameters):
            if callable(body):
                return Lambda(name, parameters, rest, body(), syntax)
            return Lambda(name, parameters, rest, self.body(body), syntax, tuple(body))

    @contextmanager
    def inner_scope(self, variables: list[Variable]) -> Iterator[None]:
        outer = self.scope, self.at_top_level, self.definitions
        self.scope = self.scope | {variable.identifier: variable for variable in variables}
        self.at_top_level, self.definitions = False, set()
        try:
            yield
        finally:
            self.scope, self.at_top_level, self.definitions = outer

    @contextmanager
    def deeper(self, syntax: Syntax) -> Iterator[None]:
        self.check_depth(syntax)
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    def check_depth(self, syntax: Syntax) -> None:
        if self.rewrites:  # A macro can make a little text stand for a vast program.
            self.budget.steps -= _STEPS_PER_USE
            self._check_budget()
        if self.depth >= MAX_CODE_NESTING:
            if len(self.rewrites) > MAX_CODE_NESTING // 10:
                raise self._runaway(f"code may be nested {MAX_CODE_NESTING} levels deep")
            message = f"this code is nested too deeply: the limit is {MAX_CODE_NESTING} levels"
            raise SchemeError(message, syntax.place)

    def _check_budget(self) -> None:
        if self.budget.steps < 0:
            raise self._runaway(f"the macros in one form may take {MAX_MACRO_STEPS:,} steps")

    def _runaway(self, limit: str) -> SchemeError:
        use = next(reversed(self.rewrites))
        hint = "Does it have a base case, and does each use get closer to it?"
        return SchemeError(
            f"the macro {use.head} has not stopped expanding: {limit}", use.place, hint
        )


def _note_unused(node: Node) -> None:
    while isinstance(node, If):
        _note_unused(node.then)
        node = node.otherwise
    if isinstance(node, Call):
        node.syntax.is_unused = True
