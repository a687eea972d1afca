"""Fills the scores into Canvas's gradebook export, or Moodle's grading worksheet."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

from ...scheme.data.errors import SchemeError, UnreadableFile
from ...scheme.data.ports import reason_for
from ..judge.report import figure
from .layouts import CourseSite, Learner
from .marking import Marks

_BOM = "\ufeff"
_PARTICIPANT = re.compile(r"(\D+?) ?(\d+)")
_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
_AMOUNT = re.compile(r"\d+([.,]\d+)?")
_ENDING = re.compile(r"(\.(scm|ss|rkt|sch|scheme|sps|txt|zip|pdf|docx?|rtf))+$", re.IGNORECASE)
_EXCUSED = "EX"


class Roster:
    def __init__(self, path: str, title: str | None, tests_name: str) -> None:
        """`title` names the column for the scores. Without it, the column must be evident."""
        self._path = path
        try:
            text = Path(path).read_bytes().decode("utf-8")
            self._rows = [
                *csv.reader(io.StringIO(text.removeprefix(_BOM), newline=""), strict=True)
            ]
        except UnicodeError:
            hint = "Use the file just as the site exports it, or save it as CSV UTF-8."
            raise UnreadableFile(f"cannot read {path}: it is not UTF-8 text", hint=hint) from None
        except (OSError, ValueError, csv.Error) as error:
            raise UnreadableFile(f"cannot read {path}: {reason_for(error)}") from None
        self._start = _BOM if text.startswith(_BOM) else ""
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        self._header = self._rows[0] if self._rows else []
        rows = [row for row in self._rows[1:] if any(row)]
        if short := next((row for row in rows if len(row) < len(self._header)), None):
            raise UnreadableFile(f"row {self._rows.index(short) + 1} of {path} has too few cells")
        if self._header[:2] == ["Student", "ID"]:
            self._site, self._people = CourseSite.CANVAS, {row[1]: row for row in rows if row[1]}
            self._column = self._canvas_column(title, tests_name)
            points = [row[self._column] for row in rows if row[0].strip() == "Points Possible"]
        elif rows and all(_PARTICIPANT.fullmatch(row[0]) for row in rows) and self._header[2:]:
            self._site, self._people = (
                CourseSite.MOODLE,
                {re.sub(r"\D", "", row[0]): row for row in rows},
            )
            self._column = self._moodle_column(title, rows)
            points = rows[0][self._column + 1 :][:1]
        else:
            hint = "Canvas's starts with Student,ID and Moodle's has rows such as Participant 201."
            raise UnreadableFile(f"{path} is not an export from Canvas or Moodle", hint=hint)
        self._most = next(filter(_AMOUNT.fullmatch, points), "")

    def _canvas_column(self, title: str | None, tests_name: str) -> int:
        titles = {
            n: m[1] for n, cell in enumerate(self._header) if (m := _ASSIGNMENT.fullmatch(cell))
        }
        wanted = _plain(title or tests_name)
        found = [n for n in titles if wanted in (_plain(titles[n]), _plain(self._header[n]))]
        if title in self._header:
            found = [self._header.index(title)]
        elif not found and not title and len(titles) == 1:
            found = [*titles]
        elif not titles:  # Canvas will offer to make a new assignment of it.
            for row in filter(any, self._rows):
                row.append("" if row is not self._header else title or tests_name)
            found = [len(self._header) - 1]
        if len(found) != 1:
            raise self._which_column([self._header[number] for number in titles])
        return found[0]

    def _moodle_column(self, title: str | None, rows: list[list[str]]) -> int:
        """Headings are translated, but the grade always stands just before the maximum."""
        if (title or "Grade") in self._header:
            return self._header.index(title or "Grade")
        cells = [{row[number] for row in rows} for number in range(len(self._header))]
        same = [
            n for n, each in enumerate(cells) if len(each) == 1 and _AMOUNT.fullmatch(min(each))
        ]
        if title or not same:
            raise self._which_column(self._header)
        return same[-1] - 1

    def _which_column(self, titles: list[str]) -> UnreadableFile:
        hint = f"Add --column with one of these: {'; '.join(titles)}"
        return UnreadableFile(
            f"cannot tell which column of {self._path} is for the scores", hint=hint
        )

    def filled_in(
        self, everyone: list[tuple[Learner, Marks]], warn: Callable[[SchemeError], None]
    ) -> str:
        def note(message: str) -> None:
            warn(SchemeError(message))

        worth = everyone[0][1].worth
        if self._most and Fraction(self._most.replace(",", ".")) != worth:
            note(f"{self._path} is out of {self._most}, but the scores are out of {figure(worth)}")
        matches = [self._numbers_of(learner) for learner, _ in everyone]
        uses = Counter(number for numbers in matches for number in numbers)
        for (learner, marks), numbers in zip(everyone, matches, strict=True):
            if not numbers:
                note(f"{learner} is not in {self._path}, so that score is not filled in")
            for number in numbers:
                row, reason = self._people[number], None
                if uses[number] > 1:
                    reason = "there is more than one submission"
                elif not marks.is_readable:
                    reason = "nothing was readable"
                elif row[self._column] == _EXCUSED:
                    reason = "the learner is excused"
                else:
                    row[self._column] = figure(marks.score).replace(
                        ".", "," if "," in self._most else "."
                    )
                if reason:
                    note(f"the score of {learner} is not filled in, since {reason}")
        for number, row in self._people.items():
            if number not in uses:
                name = row[0] if self._site is CourseSite.CANVAS else f"{row[0]}, {row[1]},"
                note(f"{name} is in {self._path}, but has no submission")
        text = io.StringIO()
        csv.writer(text, lineterminator=self._line_end).writerows(self._rows)
        return self._start + text.getvalue()

    def _numbers_of(self, learner: Learner) -> list[str]:
        """Find a learner by number if the site is the same, and otherwise by name or login."""
        name = _plain(learner.name)
        named = [number for number, row in self._people.items() if name in self._names_in(row)]
        if not named and not learner.site:
            stem = _plain(_ENDING.sub("", learner.name))
            named = [number for number, row in self._people.items() if stem in self._names_in(row)]
        row = self._people.get(learner.number) if learner.site is self._site else None
        if learner.site is CourseSite.MOODLE is self._site and learner.number not in named:
            # A group has a number too, which may be that of some other participant.
            is_nameless = row and (
                _plain(row[0]).startswith(name) or "Full name" not in self._header
            )
            return named or ([learner.number] if is_nameless else [])
        if row:
            return [learner.number]
        is_numbered = learner.site is self._site
        return named if len(named) == 1 and not is_numbered else []

    def _names_in(self, row: list[str]) -> set[str]:
        """Give all that a row's learner or group may be called. An earlier mark is no name."""
        if self._site is CourseSite.CANVAS:
            surname, _, forenames = row[0].partition(",")
            titles = ("Student", "ID", "SIS User ID", "SIS Login ID")
            cells = [
                forenames + surname,
                *(c for c, t in zip(row, self._header, strict=False) if t in titles),
            ]
        else:
            cells = row[: self._column]
        return {_plain(cell.partition("@")[0]) for cell in cells} - {""}


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
