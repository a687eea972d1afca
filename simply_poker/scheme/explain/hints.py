"""Guesses at what was meant. Beginners follow wrong hints, so in doubt there is none."""

import re
from collections.abc import Iterable
from itertools import filterfalse

from ..data.errors import SchemeError
from ..data.numerals import parse_number
from ..data.signatures import parameters_of
from ..data.values import is_word
from ..declarations import Builtin, builtin_of
from ..expand.core import Call, Constant, Global, Local
from ..expand.special_forms import SpecialForm
from ..run.environment import Environment
from ..run.sites import Site
from ..text.printer import brief

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－\u00ad", "-"))
_INFIX = frozenset({"+", "-", "*", "/", "=", "<", ">", "<=", ">="})
_ARITHMETIC = re.compile(r"(.{1,50})([-+*/])([0-9]{1,9})")
_SURELY_MEANT = 7
"""A name this long that is nearly an extra's was meant for it."""
_FALSE_QUOTES = ("´", "′", "ʼ")
_STRAYS = {
    "else": "else starts the last clause of a cond. Count the parentheses in the clause before.",
    "usual": "usual works only in a method of a class.",
}


def unbound(node: Global, site: Site, environment: Environment) -> SchemeError:
    name = node.name
    if macro := environment.macros.get(name):
        is_late = site.within is not None and site.within.operator is node
        if is_late:
            use = "Put its definition first, and then define what uses it again."
            return SchemeError(f"the macro {name} was defined after this use of it", hint=use)
        use = f"Write {macro.usage(name)}."
        return SchemeError(f"{name} is a macro, not a procedure or a variable", hint=use)
    form = environment.entries.get(name)
    if isinstance(form, SpecialForm) and not form.group.is_extra:
        use = f"Write {form.usage(name)}."
        if _is_procedure_argument(node, site.within, environment):
            use = f"To pass it as a procedure, wrap it in a lambda: (lambda (...) ({name} ...))"
        return SchemeError(f"{name} is a special form, not a procedure or a variable", hint=use)
    everything = environment.names()
    names = {*node.local_names, *filterfalse(environment.is_extra, everything)}
    hint = _known_slip(node, names) or _misspelt_or_unquoted(node, site, names, environment)
    if not hint and len(name) >= _SURELY_MEANT:
        hint = did_you_mean(name, everything)
    return SchemeError(f"{brief(name)} is not defined", hint=hint)


def _known_slip(node: Global, names: set[str]) -> str | None:
    """What the name itself gives away."""
    name = node.name

    def is_known(text: str) -> bool:
        return text in names or parse_number(text) is not None

    if node.is_sibling:
        return "One value of a let cannot use the name of another. Use let* for that."
    if (hyphened := name.translate(_DASHES)) != name and is_known(hyphened):
        return f"It has a dash that is not a hyphen. Did you mean {hyphened}?"
    if (name.endswith(",") and is_known(name[:-1])) or f"{name}," in node.scope:
        return "Separate names and values with spaces, not commas."
    if (sum_ := _ARITHMETIC.fullmatch(name)) and sum_[1] in node.scope:
        return f"The procedure comes first: ({sum_[2]} {sum_[1]} {sum_[3]})"
    if name.startswith(_FALSE_QUOTES):
        return f"{name[0]} is not a quote. Use the plain one: '"
    if "\x1b" in name:
        return "This starts a colour code, copied from a terminal. Delete it."
    if "'" in name and name.partition("'")[0] in names:
        return "Put a space before the quote."
    if name.endswith(".scm"):
        return f'The name of a file goes in double quotes: "{brief(name)}"'
    return _STRAYS.get(name)


def _misspelt_or_unquoted(
    node: Global, site: Site, names: set[str], environment: Environment
) -> str | None:
    name, call = node.name, site.within
    if call is None:
        return did_you_mean(name, names)
    heads_an_argument = call.operator is node and _is_operand(call, site.outer)
    if heads_an_argument and _reads_as_words(call, environment):
        return _quote_sentence(call)
    if not _is_operand(node, call) or _is_procedure_argument(node, call, environment):
        return did_you_mean(name, names)

    # A word can look like any builtin's name, so only the program's own names come first.
    if guess := did_you_mean(name, names - environment.entries.keys() | {*node.local_names}):
        return guess
    if _is_procedure_argument(call, site.outer, environment):
        return f"If you mean a procedure, write (lambda ({name}) {brief(call.syntax.value)})"
    builtin = _builtin_called(call, environment)
    if builtin.group.takes_words if builtin else site.owner is None and len(name) > 2:
        return f"If you mean the word itself, quote it: '{brief(name)}"
    return did_you_mean(name, names)


def not_procedure(call: Call, site: Site | None, environment: Environment) -> str | None:
    operator, parts = call.operator, call.syntax.parts[0]
    if len(parts) == 3 and parts[1].symbol in _INFIX:
        left, middle, right = (brief(part.value, 20) for part in parts)
        return f"The procedure comes first: ({middle} {left} {right})"
    if isinstance(operator, Local) and operator.variable.name in environment:
        name = operator.variable.name
        if names_a_procedure(name, environment):
            return (
                f"Here {name} is a parameter or local name, which hides the procedure. Rename it."
            )
    entry = environment.entries.get(operator.name) if isinstance(operator, Global) else None
    if (
        isinstance(operator, Global)
        and isinstance(entry, Builtin | SpecialForm)
        and not entry.group.is_extra
    ):
        return f"Your own definition of {operator.name} has replaced the builtin. Rename it."
    if isinstance(operator, Constant):
        if isinstance(operator.value, str) and names_a_procedure(operator.value, environment):
            return f"To call {operator.value}, leave out the quote."
        if site and _is_operand(call, site.within) and all(is_word(p.value) for p in parts):
            builtin = _builtin_called(site.within, environment)
            if len(parts) > 1 or (builtin and builtin.group.takes_words):
                return _quote_sentence(call)
    if len(parts) == 1:
        return f"Parentheses mean a call. Did you mean just {brief(parts[0].value)}?"
    return None


def names_a_procedure(name: str, environment: Environment) -> bool:
    return callable(environment.get(name)) and not environment.is_extra(name)


def did_you_mean(name: str, names: Iterable[str]) -> str | None:
    from difflib import SequenceMatcher  # Most runs never need it.

    close = sorted(other for other in names if other != name and _is_slip(name, other))
    best = max(close, key=lambda other: SequenceMatcher(None, name, other).ratio(), default=None)
    return f"Did you mean {best}?" if best else None


def _is_slip(typed: str, meant: str) -> bool:
    """Whether one slip of the fingers, or two in a long name, turns one into the other."""
    if min(len(typed), len(meant)) < 3 or abs(len(typed) - len(meant)) > 2 or len(typed) > 50:
        return False
    if len(typed) == len(meant) and (len(typed) == 3 or typed[0] != meant[0]):
        # `bar` is no slip for `car`, nor `test` for `rest`.
        return sorted(typed) == sorted(meant) and _within(typed, meant, 1)
    return _within(typed, meant, 2 if len(meant) >= 8 else 1)


def _within(a: str, b: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped can turn `a` into `b`."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if a == b or slips == 0:
        return a == b
    tries = [(a[1:], b), (a, b[1:]), (a[1:], b[1:]), (a[1:2] + a[:1] + a[2:], b)]
    return any(_within(*each, slips - 1) for each in tries)


def _is_operand(node: object, call: Call | None) -> bool:
    return call is not None and any(operand is node for operand in call.operands)


def _builtin_called(call: Call | None, environment: Environment) -> Builtin | None:
    if call is None or not isinstance(call.operator, Global):
        return None
    return builtin_of(environment.get(call.operator.name))


def _is_procedure_argument(node: object, call: Call | None, environment: Environment) -> bool:
    """Whether this is the first argument of a builtin, such as `every`, that wants a procedure."""
    builtin = _builtin_called(call, environment)
    if not (builtin and call and call.operands and call.operands[0] is node):
        return False
    return parameters_of(builtin.procedure)[0][:1] in (["procedure"], ["predicate"], ["combiner"])


def _reads_as_words(call: Call, environment: Environment) -> bool:
    """Whether a call is likely a sentence: all words, no local names, and more unknown ones."""
    rest = call.operands
    if any(isinstance(each, Local) for each in rest):
        return False
    if not all(is_word(part.value) for part in call.syntax.parts[0]):
        return False
    return any(isinstance(each, Global) and _is_unknown(each, environment) for each in rest)


def _is_unknown(node: Global, environment: Environment) -> bool:
    return node.name not in environment or environment.is_extra(node.name)


def _quote_sentence(call: Call) -> str:
    return f"If you mean a sentence, quote it: '{brief(call.syntax.value)}"
