"""The Lark grammar, as a parser and as the patterns that cut a line into tokens for it."""

import re
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

from lark import Lark

from .grammar_actions import Builder

_TERMINALS_INSIDE = {
    "OPEN_STRING": {"STRING_TEXT", "CLOSE_STRING"},
    "OPEN_CURLY": {"CURLY_TEXT", "CLOSE_CURLY"},
    "OPEN_COMMENT": {"COMMENT_TEXT", "OPEN_COMMENT", "CLOSE_COMMENT"},
}
"""Text is cut up differently inside a string or a block comment."""


@cache
def parser() -> Lark:
    package = Path(__file__).parents[2]
    # Installed, the grammar is inside the package. In a checkout it is beside it.
    folder = package if (package / "grammar").is_dir() else package.parent
    grammar = (folder / "grammar" / "scheme.lark").read_text(encoding="utf-8")
    # Lark keeps its tables beside our bytecode, if it may write there, and checks that they fit.
    tables = Path(cache_from_source(__file__)).with_suffix(".lark")
    return Lark(grammar, parser="lalr", transformer=Builder(), cache=str(tables))


@cache
def token_pattern(opener: str) -> re.Pattern[str]:
    """What matches the next token after this kind of opener. Its group is the terminal's name."""
    terminals = sorted(parser().terminals, key=lambda terminal: -terminal.priority)
    patterns = {terminal.name: terminal.pattern.to_regexp() for terminal in terminals}
    if opener in _TERMINALS_INSIDE:
        names, spaces = _TERMINALS_INSIDE[opener], ""
    else:
        only_inside = set[str]().union(*_TERMINALS_INSIDE.values()) - _TERMINALS_INSIDE.keys()
        names, spaces = patterns.keys() - only_inside, f"(?:{patterns['SPACE']})?"
    choices = [f"(?P<{name}>{pattern})" for name, pattern in patterns.items() if name in names]
    return re.compile(f"{spaces}(?:{'|'.join(choices)})")
