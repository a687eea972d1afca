"""The rules that differ from one file to another."""

from dataclasses import dataclass, field

from .syntax import Syntax


@dataclass
class Dialect:
    """With no header, a file is in the book's Scheme."""

    keeps_case: bool = False
    is_standard: bool = False
    """Whether the few procedures that the book changes have their standard meanings."""
    own_names: set[str] = field(default_factory=set)
    """The file defines these builtins' names, so they are its own from its start."""


def language_of(form: Syntax) -> str | None:
    """Give the name on a `#lang` line."""
    return " ".join(form.text.split()[1:]) if form.text and form.text.startswith("#lang") else None


def keeps_case_after(form: Syntax) -> bool | None:
    """Give None if the form is no header. Of the Schemes that have one, only R5RS folds case."""
    if language := language_of(form):
        return language != "r5rs"
    return True if form.head == "import" else None
