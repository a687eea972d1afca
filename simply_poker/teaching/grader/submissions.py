"""Sorts a download into one submission for each learner."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...library.io.loading import is_the_books_library
from ...scheme.data.errors import SchemeError, UnreadableFile
from ..work.downloads import (
    Download,
    existing,
    file_on_disk,
    files_in_folder,
    files_in_zip,
    in_order,
    without,
)
from ..work.unpacking import may_be_work
from .layouts import PROGRESS, RECEIPT, CourseSite, Label, Learner, labels_of


class Submission(NamedTuple):
    learner: Learner
    files: list[Download]
    """These have the names that their owner gave them."""
    looks: tuple[str, ...] = ()


class _Item(NamedTuple):
    """A file or a folder at the top of a class."""

    name: str
    source: str
    """This tells it from another of the same name."""
    files: list[Download]
    is_folder: bool
    is_named: bool = False
    """Whether the teacher has named it on the command line."""


def find_submissions(
    paths: list[str], teachers: list[Path], warn: Callable[[SchemeError], None]
) -> list[Submission]:
    """The teacher's own files may lie among them."""
    items = [item for path in paths for item in _items_at(path, teachers, is_alone=len(paths) == 1)]
    items = [*{item.source: item for item in items if not is_the_books_library(item.name)}.values()]
    labels, uses = labels_of([item.name for item in items]), Counter(item.name for item in items)
    labelled: dict[Learner, list[tuple[Label, _Item]]] = defaultdict(list)
    found: dict[Learner, Submission | None] = {}
    for item in items:
        if label := labels.get(item.name):
            labelled[label.learner].append((label, item))
            found[label.learner] = None
        elif item.is_folder or item.is_named or may_be_work(item.files[0]):
            learner = Learner(item.name if uses[item.name] == 1 else item.source)
            found[learner] = Submission(learner, item.files)
        else:
            warn(SchemeError(f"{item.source} is not marked, since there is no Scheme in it"))
    if not found:
        raise UnreadableFile(f"there is no submission in {', '.join(paths)}")
    return [each or _gathered(learner, labelled[learner]) for learner, each in found.items()]


def _items_at(name: str, teachers: list[Path], is_alone: bool) -> Iterator[_Item]:
    path = existing(name)
    if path.is_dir():
        yield from _items(without(teachers, [*files_in_folder(path.resolve(), True)]), str(path))
        return
    for file in without(teachers, [file_on_disk(path.resolve(), path.name)]):
        inside = files_in_zip(file) if file.is_zip and is_alone else None
        if inside is not None and not any(each.name == PROGRESS for each in inside):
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
    if not item.is_folder and item.files[0].is_zip and not labels_of([item.name]):
        with suppress(UnreadableFile):  # Its row will say so.
            inside = _unwrapped(files_in_zip(item.files[0]))
    labels = labels_of([*{file.parts[0] for file in inside}])
    if len({label.learner for label in labels.values()}) > 1 and not labels_of([item.name]):
        yield from _items(inside, item.source)
    else:
        yield item


def _unwrapped(files: list[Download]) -> list[Download]:
    """A zip that was made of a folder has that folder around everything."""
    tops = {file.parts[0] for file in files}
    is_wrapped = len(tops) == 1 and all(file.parts[1:] for file in files)
    return [file.inner() for file in files] if is_wrapped and not labels_of([*tops]) else files


def _gathered(learner: Learner, items: list[tuple[Label, _Item]]) -> Submission:
    looks: tuple[str, ...] = ()
    if learner.site is CourseSite.BLACKBOARD:
        attempts = {label.version for label, _ in items}
        items = [(label, item) for label, item in items if label.version == max(attempts)]
        looks = (f"the last of {len(attempts)} attempts counted",) if len(attempts) > 1 else ()
    files = []
    for label, item in items:
        if item.is_folder:
            files += [file.under(label.own_name) if label.own_name else file for file in item.files]
        elif label.own_name != RECEIPT or not items[1:]:  # An answer may be typed into a receipt.
            files.append(item.files[0]._replace(parts=(label.own_name or item.name,)))
    return Submission(learner, files, looks)
