"""Tests are written in the book's Scheme, so they take `Hello` for `hello` in any file.

Only two variables of one file, such as `N` and `n`, are kept apart.
"""

from collections import Counter

from ...scheme.data.values import Pair
from ...scheme.expand.definitions import unquoted_names
from ...scheme.text.dialect import keeps_case_after
from ...scheme.text.syntax import Syntax


def folded(forms: list[Syntax]) -> list[Syntax]:
    if not any(map(keeps_case_after, forms)):
        return forms
    variables = unquoted_names(forms)
    spellings = Counter(map(str.lower, variables))
    kept = {name for name in variables if spellings[name.lower()] > 1}
    return [_folded(form, kept) if _has_capitals(form) else form for form in forms]


def _has_capitals(form: Syntax) -> bool:
    return any(part.symbol and part.symbol != part.symbol.lower() for part in form.walk())


def _folded(form: Syntax, kept: set[str]) -> Syntax:
    if form.spelling and form.spelling not in kept:
        return Syntax(form.spelling.lower(), form.place)
    if not isinstance(form.value, Pair):
        return form
    items, tail = form.parts
    kept = set() if form.head == "quote" else kept
    copy = Syntax.of_list(
        [_folded(item, kept) for item in items], tail and _folded(tail, kept), form.place
    )
    copy.text, copy.comments = form.text, form.comments
    return copy
