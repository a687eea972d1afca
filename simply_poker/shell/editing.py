"""What the REPL's editor needs to know about unfinished text."""

import re

from ..scheme.data.errors import Place, SchemeError
from ..scheme.data.ports import InputPort
from ..scheme.data.procedures import usage_of
from ..scheme.run.environment import Environment
from ..scheme.text import reader
from ..scheme.text.spelling import NAME

_CALL = re.compile(rf"[(\[]\s*({NAME})?(\s+(?=[^\s;]))?")


def unfinished(text: str) -> reader.Unfinished | None:
    """Why the text needs more, if it does. Text with a mistake is finished: it needs reporting."""
    port = InputPort.of_text("", text)
    try:
        while reader.read(port):
            pass
    except reader.Unfinished as reason:
        return reason
    except SchemeError:
        pass
    return None


def indentation(before_cursor: str, environment: Environment) -> int:
    """A body is indented by two, and an argument lines up under the first."""
    reason = unfinished(before_cursor)
    if not reason or reason.in_text or not reason.lists:
        return 0
    opener = reason.lists[-1]
    column, call = opener.column - 1, _call_at(opener)
    if not call or not call[1] or opener.text[:column].endswith(("'", "#")):
        return column + 1
    if environment.indented_forms.fullmatch(call[1]) or not call[2]:
        return column + 2
    return call.end()


def current_usage(before_cursor: str, environment: Environment) -> str:
    """How to call the innermost known procedure or form that the cursor is in."""
    reason = unfinished(before_cursor)
    if not reason:
        return ""
    if reason.in_text:
        return 'Inside a string or a comment, until the closing " or |#'
    for opener in reversed(reason.lists):
        call = _call_at(opener)
        if not call or not call[1] or opener.text[: opener.column - 1].endswith("'"):
            continue
        name = call[1].lower()
        if name in environment.macros:
            return environment.macros[name].usage(name)
        value = environment.get(name)
        if callable(value):
            return usage_of(name, value, str.upper)
        if name in environment.entries and name not in environment:
            return environment.entries[name].usage(name)
    return ""


def _call_at(opener: Place) -> re.Match[str] | None:
    return _CALL.match(opener.text, opener.column - 1)
