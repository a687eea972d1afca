"""Finds the names that a form defines, by its shape and without expanding it."""

from collections.abc import Iterable

from ..data.graphs import walk
from ..data.values import Pair
from ..text.syntax import Syntax

MACRO_MAKERS = ("define-syntax", "define-syntax-rule", "define-macro")


def defined_name(definition: Syntax) -> Syntax | None:
    """Find the `f` in `(define f ...)`, `(define (f a) ...)` or `(define ((f a) b) ...)`."""
    target = next(iter(definition.parts[0][1:]), None)
    while target and isinstance(target.value, Pair):
        target = target.parts[0][0]
    return target if target and target.symbol is not None else None


def names_defined_by(form: Syntax) -> list[str]:
    parts = walk(form, lambda part: (part.items or [])[1:] if part.head == "begin" else [])
    return [name for part in parts for name in _names_in_definition(part)]


def _names_in_definition(form: Syntax) -> list[str]:
    head, parts = form.head or "", (form.items or [])[1:]
    if head == "define-values":
        return [name for part in parts[:1] for each in part.walk() if (name := each.symbol)]
    if head == "define-record-type":
        fields = [name for field in parts[3:] for name in (field.items or [])[1:]]
        return [name for each in parts[:3] + fields if (name := each.symbol or each.head)]
    title = defined_name(form) if head == "define" or head.startswith("define-") else None
    return [str(title.value)] if title else []


def variables_defined_by(forms: Iterable[Syntax]) -> set[str]:
    """A macro is left out, since it counts only from its definition on."""
    return {
        name for form in forms if form.head not in MACRO_MAKERS for name in names_defined_by(form)
    }


def unquoted_names(forms: Iterable[Syntax]) -> set[str]:
    def parts_of(form: Syntax) -> list[Syntax]:
        return [] if form.head == "quote" else form.items or []

    return {part.symbol for form in forms for part in walk(form, parts_of) if part.symbol}
