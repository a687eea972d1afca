"""Works out what must be added to a file, so that loading it gives back what is defined now."""

from ...scheme.text.printer import written
from ..judge.work import Part, SourceFile


def unsaved(parts: list[Part], saved: SourceFile) -> list[str]:
    """The parts are the definitions that have been run, in order."""
    in_file = {_text_of(part) for part in saved.parts}
    last_in_file = {_text_of(saved.parts[each[-1]]) for each in saved.definitions.values()}
    texts: list[str] = []
    for part, is_current in _needed(parts):
        is_saved = _text_of(part) in (last_in_file if is_current else in_file)
        # A value that was worked out may depend on what has just been added.
        if not is_saved or (texts and part.computes):
            texts.append(_text_of(part))
    return texts


def _needed(parts: list[Part]) -> list[tuple[Part, bool]]:
    """A draft is needed only if some value was worked out before it was replaced.

    Give each part that is needed, and whether it is the latest of its name.
    """
    needed, later, may_be_used = [], set[str](), set[str]()
    for part in reversed(parts):
        is_current = not later.issuperset(part.defines)
        if is_current or not may_be_used.isdisjoint(part.defines):
            needed.append((part, is_current))
            later.update(part.defines)
            may_be_used = {*later} if part.computes else may_be_used - {*part.defines}
    return needed[::-1]


def _text_of(part: Part) -> str:
    return part.form.text or written(part.form.value)
