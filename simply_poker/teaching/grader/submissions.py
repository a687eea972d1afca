"""Sorts a download into one submission for each learner, and accounts for every other file."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...library.io.loading import is_the_books_library
from ...scheme.data.errors import UnreadableFile
from ..work.downloads import (
    Download,
    existing,
    file_on_disk,
    files_in_folder,
    files_in_zip,
    in_order,
    without,
)
from ..work.unpacking import before_backup, may_be_work
from .layouts import Label, Layout, labels_of, layout_of

_PROGRESS = "simply-poker-progress.json"
"""A zip with this at its top was saved from the web page, so it is one learner's work."""


class Submission(NamedTuple):
    label: Label
    layout: Layout
    files: list[Download]
    """These have the names that their owner gave them."""
    sources: tuple[str, ...] = ()
    """It came from these files and folders."""
    flags: tuple[str, ...] = ()

    def __str__(self) -> str:
        name, number = self.label.name, self.label.number
        return f"{name} ({number})" if number else name


class Class(NamedTuple):
    layout: Layout
    submissions: list[Submission]
    files: int
    left_out: list[str]


class _Item(NamedTuple):
    """A file or a folder at the top of a class."""

    name: str
    source: str
    """This tells it from another of the same name."""
    files: list[Download]
    is_folder: bool
    is_named: bool = False
    """Whether the teacher has named it on the command line."""


def find_class(paths: list[str], teachers: list[Path], layout: Layout | None = None) -> Class:
    """The teacher's own files may lie among the learners'."""
    found = (item for path in paths for item in _items_at(path, teachers, is_alone=not paths[1:]))
    items = [*{item.source: item for item in found}.values()]
    uses = Counter(item.name for item in items)
    work = {item.source: item.name for item in items if _is_work(item, uses)}
    layout = layout or layout_of([*work.values()] or [*uses])
    labels = labels_of([*uses], layout)
    rows: dict[tuple[bool, str], list[_Item]] = defaultdict(list)
    left_out = []
    for item in items:
        if label := labels.get(item.name):
            # A Moodle group may have the number of a participant.
            key = label.number if layout is Layout.CANVAS else f"{label.name} {label.number}"
            rows[True, key].append(item)
        elif item.source in work:
            rows[False, item.source].append(item)
        else:
            left_out.append(item.source)
    submissions = []
    for (is_labelled, _), [item, *others] in rows.items():
        if is_labelled:
            submissions.append(_gathered([item, *others], labels, layout))
        else:
            label = Label(item.name if uses[item.name] == 1 else item.source)
            submissions.append(Submission(label, Layout.PLAIN, item.files, (item.source,)))
    if not submissions:
        raise UnreadableFile(f"there is no submission in {', '.join(paths)}")
    files = sum(bool(file.parts[-1]) for item in items for file in item.files)
    return Class(layout, submissions, files, left_out)


def _is_work(item: _Item, names: Counter[str]) -> bool:
    original = before_backup(item.name)
    if item.is_folder or item.is_named:
        return item.is_folder or not is_the_books_library(item.name)
    if is_the_books_library(original) or (original != item.name and original in names):
        return False
    return may_be_work(item.files[0])


def _items_at(name: str, teachers: list[Path], is_alone: bool) -> Iterator[_Item]:
    path = existing(name)
    if path.is_dir():
        yield from _items(without(teachers, [*files_in_folder(path.resolve(), True)]), str(path))
        return
    for file in without(teachers, [file_on_disk(path.resolve(), path.name)]):
        inside = files_in_zip(file) if file.is_zip and is_alone else None
        if inside is not None and not any(each.name == _PROGRESS for each in inside):
            yield from _items(_unwrapped(inside), str(path))
        else:
            yield from _opened(_Item(path.name, str(path), [file], False, is_named=True))


def _items(files: list[Download], source: str) -> Iterator[_Item]:
    groups: dict[tuple[str, bool], list[Download]] = defaultdict(list)
    for file in in_order(files):
        is_folder = len(file.parts) > 1
        groups[file.parts[0], is_folder].append(file.inner() if is_folder else file)
    for (name, is_folder), inside in groups.items():
        yield from _opened(_Item(name, os.path.join(source, name), inside, is_folder))


def _opened(item: _Item) -> Iterator[_Item]:
    """A folder or a zip that has several learners' files, as a site names them, is a class."""
    inside = item.files if item.is_folder else []
    if not item.is_folder and item.files[0].is_zip and not _people_in([item.name]):
        with suppress(UnreadableFile):  # Its row will say so.
            inside = _unwrapped(files_in_zip(item.files[0]))
    if _people_in([file.parts[0] for file in inside]) > 1 and not _people_in([item.name]):
        yield from _items(inside, item.source)
    else:
        yield item


def _people_in(names: list[str]) -> int:
    return max(len({each.name for each in labels_of(names, site).values()}) for site in Layout)


def _unwrapped(files: list[Download]) -> list[Download]:
    """A zip that was made of a folder has that folder around everything."""
    tops = {file.parts[0] for file in files}
    is_wrapped = len(tops) == 1 and all(file.parts[1:] for file in files)
    return [file.inner() for file in files] if is_wrapped and not _people_in([*tops]) else files


def _gathered(items: list[_Item], labels: dict[str, Label], layout: Layout) -> Submission:
    sources, flags = tuple(item.source for item in items), []
    attempts = {labels[item.name].version for item in items}
    if layout is Layout.BLACKBOARD and len(attempts) > 1:
        items = [item for item in items if labels[item.name].version == max(attempts)]
        flags.append(f"the last of {len(attempts)} attempts counted")
    if any(labels[item.name].late for item in items):
        flags.append("late")
    files = []
    for item in items:
        own_name = labels[item.name].own_name
        if item.is_folder:
            files += [file.under(own_name) if own_name else file for file in item.files]
        else:  # An answer may be typed into Blackboard's receipt.
            files += [file._replace(parts=(own_name or "receipt.html",)) for file in item.files]
    label = max((labels[item.name] for item in items), key=lambda each: each.version)
    return Submission(label, layout, files, sources, tuple(flags))
