"""Guesses at what an undefined name was meant to be.

Beginners follow wrong hints, so in doubt there is none.
"""

import re
from itertools import filterfalse

from ..data.errors import SchemeError, UndefinedName
from ..data.numerals import parse_number
from ..data.values import is_word
from ..declarations import Builtin, Role, builtin_of
from ..expand.core import Call, Global, Local, nodes_in
from ..expand.special_forms import SpecialForm
from ..run.environment import Environment
from ..run.sites import Site, source_of
from ..text.misspellings import did_you_mean, suggesting
from ..text.printer import brief

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－\u00ad", "-"))
_SIGNS = frozenset("+-*/=<>")
_ARITHMETIC = re.compile(r"(.{1,50})([-+*/])([0-9]{1,9})")
_VARIABLE = re.compile(r"\s*\(define ([^\s()]+) \(")
_SURELY_MEANT = 7
"""A name this long that is nearly an extra's was meant for it."""
_USUAL_PARAMETERS = frozenset(
    "sent sent1 sent2 wd wd1 wd2 lst ls seq stuff num nums str args fn pred n hand card".split()  # noqa: SIM905
)
_SELECTORS = ("first", "bf", "butfirst", "last", "bl", "butlast", "count", "empty?", "car", "cdr")
_FALSE_QUOTES = ("´", "′", "ʼ")
_STRAYS = {
    "else": "else only starts the last clause of a cond, and if takes none. Count the parentheses.",
    "usual": "usual works only in a method of a class.",
}
BOOK_SITE = "https://people.eecs.berkeley.edu/~bh/ss-toc2.html"
_IN_THE_BOOK = {
    "vowel?": "The book defines it in its text. Type it in first.",
    "ttt": f"It is in the book's ttt.scm, of chapter 10. Get that from {BOOK_SITE}",
    "match": f"It is in the book's match.scm, of chapter 16. Get that from {BOOK_SITE}",
    "spreadsheet": f"It is in the book's spread.scm, of chapter 25. Get that from {BOOK_SITE}",
}
_LEFT_OUT = {
    "amb": "It needs continuations that can be re-entered. SICP's own amb evaluator runs here.",
    "command-line get-environment-variable": "To give a program values, use -e or (read).",
    "parallel-execute make-serializer make-mutex thread": "There are no threads.",
    "struct define-struct": "Use define-record-type.",
    "paint paint-hires segments->painter": "Pictures and windows are not planned.",
}
"""Other Schemes have these names, and a reader may wonder whether they have misspelt one."""


def unbound(node: Global, site: Site, environment: Environment) -> SchemeError:
    name = str(node.syntax.value)
    is_operator = site.within is not None and site.within.operator is node
    if macro := environment.macros.get(node.name):
        if is_operator:
            use = "Put its definition first, and then define what uses it again."
            return SchemeError(f"the macro {name} was defined after this use of it", hint=use)
        use = f"Write {macro.usage(name)}."
        return SchemeError(f"{name} is a macro, not a procedure or a variable", hint=use)
    form = environment.entries.get(name)
    if isinstance(form, SpecialForm) and not form.group.yields_keywords:
        use = f"Write {form.usage(name)}."
        if _is_procedure_argument(node, site.within, environment):
            use = f"To pass it as a procedure, wrap it in a lambda: (lambda (...) ({name} ...))"
        elif (builtin := builtin_called(site.within, environment)) and builtin.group.takes_words:
            use = f"If you mean the word itself, quote it: '{name}"
        return SchemeError(f"{name} is a special form, not a procedure or a variable", hint=use)
    if isinstance(form, SpecialForm) and site.within is None and site.owner is None:
        return UndefinedName(name, hint=f"To use the special form, write {form.usage(name)}.")
    if node.is_being_defined:
        return SchemeError(f"{brief(name)} is used before its definition is finished")
    for left_out, advice in _LEFT_OUT.items():
        if is_operator and name in left_out.split():
            error = UndefinedName(name, hint=advice)
            error.message += ": this Scheme leaves it out"
            return error
    everything = environment.names()
    names = {*node.local_names, *filterfalse(environment.is_extra, everything)}
    hint = _known_slip(node, names, is_operator)
    hint = hint or _misspelt_or_unquoted(node, site, names, environment)
    if not hint and len(name) >= _SURELY_MEANT:
        hint = did_you_mean(name, everything)
    return UndefinedName(brief(name), hint=hint)


def _known_slip(node: Global, names: set[str], is_operator: bool) -> str | None:
    """What the name itself gives away."""
    name = node.name

    def is_known(text: str) -> bool:
        return text in names or parse_number(text) is not None

    if node.is_sibling:
        return "One value of a let cannot use the name of another. Use let* for that."
    if (hyphened := name.translate(_DASHES)) != name and is_known(hyphened):
        return f"It has a dash that is not a hyphen. {suggesting(hyphened)}"
    if (name.endswith(",") and is_known(name[:-1])) or f"{name}," in node.scope:
        return "Separate names and values with spaces, not commas."
    if (sum_ := _ARITHMETIC.fullmatch(name)) and sum_[1] in node.scope:
        return f"The procedure comes first: ({sum_[2]} {sum_[1]} {sum_[3]})"
    if name[:1] in _SIGNS and name[1:2] not in _SIGNS and is_known(name[1:]) and is_operator:
        return f"A space is missing after the {name[0]} sign."
    if name.startswith(_FALSE_QUOTES):
        return f"{name[0]} is not a quote. Use the plain one: '"
    if "\x1b" in name:
        return "This starts a colour code, copied from a terminal. Delete it."
    if "'" in name and name.partition("'")[0] in names:
        return "Put a space before the quote."
    if name.endswith(".scm"):
        return f'The name of a file goes in double quotes: "{brief(name)}"'
    if name != name.lower() and name.lower() in names:
        return f"This Scheme keeps case, since a header asked for it. {suggesting(name.lower())}"
    if capitals := [each for each in names if each.lower() == name]:
        return f"There is a {capitals[0]}. Where case is folded, write it as |{capitals[0]}|."
    return _STRAYS.get(name) or _IN_THE_BOOK.get(name)


def _misspelt_or_unquoted(
    node: Global, site: Site, names: set[str], environment: Environment
) -> str | None:
    name, call = node.name, site.within
    if call is None:
        return did_you_mean(name, names)
    heads_an_argument = call.operator is node and is_operand(call, site.outer)
    if heads_an_argument and _reads_as_words(call, environment):
        return quote_sentence(call)
    unknown = [
        each
        for each in call.operands
        if isinstance(each, Global) and _is_unknown(each, environment)
    ]
    if call.operator is node and unknown[1:] and unknown == [*call.operands]:
        return quote_sentence(call)
    if call.operator is node and not call.operands and f"{name}?" in names:
        return quote_sentence(call)  # Such as (pair), which is no call of pair?.
    if not is_operand(node, call) or _is_procedure_argument(node, call, environment):
        return did_you_mean(name, names)

    # A word can look like any builtin's name, so only the program's own names come first.
    builtin = builtin_called(call, environment)
    own = names - environment.entries.keys()
    if builtin and builtin.group.takes_words:
        own = {each for each in own if not callable(environment.get(each))}
    if guess := did_you_mean(name, own | node.local_names):
        return guess
    variable = _VARIABLE.match(node.syntax.place.text) if node.syntax.place else None
    if variable and site.owner is None and name in _USUAL_PARAMETERS:
        return f"If you mean a procedure, start with (define ({variable[1]} {name})"
    if _is_procedure_argument(call, site.outer, environment):
        return f"If you mean a procedure, write (lambda ({name}) {brief(call.syntax.value)})"
    if name.endswith(("?", "!")) or "->" in name or _is_called_there(node, call, environment):
        return did_you_mean(name, names)
    if (locals_ := node.local_names) and _looks_like_a_parameter(node, call, environment):
        return f"The local names here are: {' '.join(sorted(locals_)[:10])}"
    if builtin.group.takes_words if builtin else site.owner is None and len(name) > 2:
        return f"If you mean the word itself, quote it: '{brief(name)}"
    return did_you_mean(name, names)


def _is_called_there(node: Global, call: Call, environment: Environment) -> bool:
    """Whether it is given to a procedure of the program's own, which calls that parameter."""
    operator = call.operator
    source = source_of(environment.get(operator.name)) if isinstance(operator, Global) else None
    if source is None:
        return False
    given = [v for v, each in zip(source.parameters, call.operands, strict=False) if each is node]
    return any(
        isinstance(part, Call)
        and isinstance(part.operator, Local)
        and part.operator.variable in given
        for part in nodes_in(source)
    )


def _looks_like_a_parameter(node: Global, call: Call, environment: Environment) -> bool:
    name = node.name
    if name in _USUAL_PARAMETERS or (len(call.operands) == 1 and call.syntax.head in _SELECTORS):
        return True
    if len(name) > 1 and any(own.startswith(name) for own in node.local_names):
        return True
    sources = filter(None, (source_of(environment.get(each)) for each in environment))
    return len(name) > 1 and any(v.name == name for each in sources for v in each.parameters)


def names_a_procedure(name: str, environment: Environment) -> bool:
    return callable(environment.get(name)) and not environment.is_extra(name)


def is_operand(node: object, call: Call | None) -> bool:
    return call is not None and any(operand is node for operand in call.operands)


def builtin_called(call: Call | None, environment: Environment) -> Builtin | None:
    if call is None or not isinstance(call.operator, Global):
        return None
    return builtin_of(environment.get(call.operator.name))


def _is_procedure_argument(node: object, call: Call | None, environment: Environment) -> bool:
    """Whether this is the first argument of a builtin, such as `every`, that wants a procedure."""
    builtin = builtin_called(call, environment)
    if not (builtin and call and call.operands and call.operands[0] is node):
        return False
    return builtin.role_at(0) is Role.PROCEDURE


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


def quote_sentence(call: Call) -> str:
    return f"If you mean a sentence, quote it: '{brief(call.syntax.value)}"
