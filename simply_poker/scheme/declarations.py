"""How a builtin is declared: once, with its names, its help and its fast paths."""

import sys
from collections.abc import Callable
from enum import Enum, IntEnum, auto
from functools import cached_property
from types import CodeType, FunctionType, UnionType
from typing import Annotated, TypeAlias, TypeVar, cast, get_args, get_origin

from .data.procedures import Parameters, ProcedureInfo, info_of, usage_of
from .data.values import Procedure, Value

P = TypeVar("P", bound=Procedure)

Types = frozenset[type]

OPERANDS = "abcdefgh"
"""A rule calls the arguments by these letters."""
RULE_HELPERS: dict[str, object] = {}
"""A library may put more here for its rules to mention."""


class Effect(IntEnum):
    """The most that a call can do, besides giving a value and calling its arguments."""

    NONE = auto()
    PRINTS = auto()
    MUTATES = auto()
    ANY = auto()
    """It may also wait for input, escape, or give another answer next time."""


class Role(Enum):
    """What an argument is meant to be. Hints and the linter go by this."""

    PROCEDURE = auto()
    NUMBER = auto()
    POSITION = auto()
    LIST = auto()
    WORD_OR_SENTENCE = auto()


# A builtin may be given any value, and must check it. These annotations say what it wants.
AProcedure: TypeAlias = Annotated[Value, Role.PROCEDURE]
ANumber: TypeAlias = Annotated[Value, Role.NUMBER]
APosition: TypeAlias = Annotated[Value, Role.POSITION]
AList: TypeAlias = Annotated[Value, Role.LIST]
AWordOrSentence: TypeAlias = Annotated[Value, Role.WORD_OR_SENTENCE]


class Inline:
    """A case of a builtin that the compiler may write out in place of a call.

    It applies when the arguments `a`, `b`... have exactly these types (`object` allows any) and
    `when` holds. `python` is an expression, perhaps after statements that build it in `new`. It
    must do what the builtin does. Where that is to fail, it may fail in any way: the builtin is
    then called for the message. If the builtin is not first order, the rule may give the tail call
    `(site, procedure, *arguments)`. A test compares each rule with its builtin.
    """

    def __init__(
        self, types: tuple[type | UnionType, ...], python: str, when: str | None = None
    ) -> None:
        self.types: list[Types | None] = [
            None if each is object else frozenset(get_args(each) or [cast(type, each)])
            for each in types
        ]
        self.python = python
        self.when = when

    @cached_property
    def condition(self) -> CodeType | None:
        """This is `when`, ready for the compiler to try on constants."""
        return None if self.when is None else compile(self.when, "<rule>", "eval")


def new_pair(element: str, rest: str, tag: str = "None") -> str:
    """Give the statements of a rule that make a pair."""
    return f"new = Pair(); new.car = {element}; new.cdr = {rest}; new.tag = {tag}; "


def list_rule(size: int, has_tail: bool = False) -> Inline:
    """Give a rule that makes a list of so many arguments, perhaps in front of one more."""
    last, *others = reversed(OPERANDS[:size])
    steps = [new_pair(last, OPERANDS[size] if has_tail else "NIL")]
    steps += ["rest = new; " + new_pair(each, "rest") for each in others]
    return Inline((object,) * (size + has_tail), "".join(steps) + "new")


class Entry:
    """Something built in, as the help and the reference show it."""

    def __init__(
        self, group: "Declarations", names: list[str], summary: str | None, example: str
    ) -> None:
        self.group = group
        self.names = names
        self.summary = " ".join((summary or "").split())
        self.example, _, self.result = example.partition(" ==> ")
        group.entries.append(self)

    def usage(self, name: str) -> str:
        raise NotImplementedError


class Builtin(Entry, ProcedureInfo):
    procedure: Procedure
    original: "Builtin"
    """This is the builtin itself, unless it is another name for one, as `square` is for `sqr`."""
    standard: "Builtin | None" = None
    """If the book changes this procedure, here it is as the standard has it."""
    makes_a_copy = False
    """Whether it copies a list, as `butlast` does, so a recursion should let go of each."""
    inlines: tuple[Inline, ...]
    effect: Effect
    may_be_first_order: bool
    is_closed: bool
    """Given only integers and decimals, a closed builtin gives a type that it was given."""

    def is_first_order(self, arguments: int) -> bool:
        """Whether a call with so many arguments just gives a value, and runs no Scheme code."""
        return self.may_be_first_order and arguments <= self._first_procedure

    def role_at(self, index: int) -> Role | None:
        is_in_rest = index >= len(self._roles) and self.parameters.rest
        return next(iter(self._roles[-1 if is_in_rest else index :]), None)

    @cached_property
    def _first_procedure(self) -> int:
        return self._roles.index(Role.PROCEDURE) if Role.PROCEDURE in self._roles else sys.maxsize

    @cached_property
    def _roles(self) -> list[Role | None]:
        kinds = [kind for name, kind in self.procedure.__annotations__.items() if name != "return"]
        return [get_args(kind)[1] if get_origin(kind) is Annotated else None for kind in kinds]

    @cached_property
    def gives_tail_call(self) -> bool:
        kind = self.procedure.__annotations__["return"]
        return any(get_origin(each) is tuple for each in (kind, *get_args(kind)))

    @cached_property
    def gives(self) -> Types | None:
        """The type that it returns, if it declares just one."""
        kind = self.procedure.__annotations__.get("return")
        return frozenset({kind}) if type(kind) is type else None

    def usage(self, name: str) -> str:
        return usage_of(name, self.procedure, str.upper)


class NamedValue(Entry):
    value: Value

    def usage(self, name: str) -> str:
        return name


class Declarations:
    """What one module builds in."""

    def __init__(
        self,
        first_order: bool = False,
        takes_words: bool = False,
        is_extra: bool = False,
        yields_keywords: bool = False,
        effect: Effect = Effect.ANY,
    ) -> None:
        self.is_extra = is_extra
        """Whether these are beyond the book and R5RS. A program may well use such a name for
        something of its own, so hints pass them over."""
        self.yields_keywords = yields_keywords or is_extra
        """Whether a file that defines one of these keywords has that name from its start."""
        self.first_order = first_order
        """Whether these procedures just give a value, and run no Scheme code on the way."""
        self.takes_words = takes_words
        """Whether an unknown name, given to one of these procedures, probably wants a quote."""
        self.effect = effect
        self.entries: list[Entry] = []

    def procedure(
        self,
        names: str,
        example: str,
        *inlines: Inline,
        first_order: bool | None = None,
        effect: Effect | None = None,
        is_closed: bool = False,
        summary: str | None = None,
        parameters: Parameters | None = None,
    ) -> Callable[[P], P]:
        """Declare a builtin. Its signature gives its arguments, and its docstring its help.

        `example` is "FORM ... ==> WHAT THE LAST PRINTS". `first_order` and `effect` are the
        group's, unless they are given. A name that ends in ! mutates.
        """

        def declare(procedure: P) -> P:
            builtin = Builtin(self, names.split(), summary or procedure.__doc__, example)
            builtin.procedure = builtin.attach_to(procedure, builtin.names[0])
            builtin.parameters = parameters or Parameters.of_function(procedure)
            builtin.original, builtin.inlines, builtin.is_closed = builtin, inlines, is_closed
            usual = Effect.MUTATES if builtin.names[0].endswith("!") else self.effect
            builtin.effect = effect or usual
            builtin.may_be_first_order = self.first_order if first_order is None else first_order
            return procedure

        return declare

    def same_as(self, original: Procedure, names: str, example: str) -> None:
        """Declare a copy of a builtin of another group, which goes by names of its own."""
        model = builtin_of(original)
        assert model
        code, defaults = original.__code__, original.__defaults__
        copy = FunctionType(code, original.__globals__, None, defaults, original.__closure__)
        copy.__annotations__ = original.__annotations__
        self.procedure(
            names,
            example,
            *model.inlines,
            first_order=model.may_be_first_order,
            effect=model.effect,
            is_closed=model.is_closed,
            summary=f"The same as {model.names[0]}.",
        )(copy)
        cast(Builtin, builtin_of(copy)).original = model

    def value(self, names: str, value: Value, summary: str, example: str) -> None:
        NamedValue(self, names.split(), summary, example).value = value


def builtin_of(value: object) -> Builtin | None:
    """The declaration of this value, if it is a builtin."""
    info = info_of(value)
    return info if isinstance(info, Builtin) else None


class Topic:
    """A chapter of the help."""

    def __init__(
        self,
        name: str,
        summary: str,
        *groups: Declarations,
        pages: Callable[[str], list[str]] = lambda name: [],
    ) -> None:
        self.pages = pages
        """This gives the help on a name that is no entry, or else nothing."""
        self.name = name
        self.summary = summary
        self.entries = [entry for group in groups for entry in group.entries]
