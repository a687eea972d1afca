"""Finds the names that a form defines, by its shape and without expanding it."""

from collections.abc import Iterable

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
    names, unvisited = list[str](), [form]
    while unvisited:
        if (part := unvisited.pop()).head == "begin":
            unvisited += reversed((part.items or [])[1:])
        else:
            names += _names_in_definition(part)
    return names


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
