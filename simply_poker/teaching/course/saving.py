"""Works out what must be added to a file, so that loading it gives back what is defined now."""

from ...scheme.declarations import Topic
from ..judge.programs import all_that_lasts
from ..work.files import Work
from ..work.source import Part


def unsaved(now: Work, saved: Work, topics: list[Topic]) -> list[Part]:
    parts, in_file = all_that_lasts(now, topics), all_that_lasts(saved, topics)
    texts = [part.text for part in parts]
    old = [part.text for part in in_file if part.text in texts or not part.is_procedure]
    # If the file ends as this work began, it need only go on from there.
    done = max(size for size in range(len(old) + 1) if old[len(old) - size :] == texts[:size])
    latest = {name: part.text for part in in_file for name in part.defines}
    new = []
    for part in parts[done:]:
        is_saved = part.is_procedure and all(latest.get(name) == part.text for name in part.defines)
        if not is_saved:
            new.append(part)
            latest |= dict.fromkeys(part.defines, part.text)
    return new
