"""Fills the scores into Canvas's gradebook export, or Moodle's grading worksheet."""

import codecs
import csv
import html
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from ...scheme.data.decoding import LOST, decoded
from ...scheme.data.errors import UnreadableFile, counted
from ...scheme.data.ports import trying_to
from ..judge.report import figure
from .layouts import Layout
from .marking import Marks
from .submissions import Submission

Row = list[str]

_PARTICIPANT = re.compile(r"(\D+?) ?(\d+)")
_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
_AMOUNT = re.compile(r"\d+([.,]\d+)?")
_ENDING = re.compile(r"(\.(scm|ss|rkt|sch|scheme|sps|txt|zip|pdf|docx?|rtf|bak)~?)+$", re.I)
_COMMENTS = re.compile("feedback|[ck]omm?ent", re.IGNORECASE)
_CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")


class Roster:
    def __init__(self, path: str, title: str | None, tests_name: str) -> None:
        """`title` names the column for the scores."""
        self._path = path
        self._read()
        header = self._header = self._rows[0] if self._rows else []
        rows = [row for row in self._rows[1:] if any(row)]
        if short := next((row for row in rows if len(row) < len(header)), None):
            raise UnreadableFile(f"row {self._rows.index(short) + 1} of {path} has too few cells")
        if header[:2] == ["Student", "ID"] or header[:3] == ["LastName", "FirstName", "ID"]:
            self._layout, self._column = Layout.CANVAS, self._canvas_column(title, tests_name)
            people = [(row[header.index("ID")], row) for row in rows if row[header.index("ID")]]
            points = [row[self._column] for row in rows if row[0].strip() == "Points Possible"]
        elif rows and all(_PARTICIPANT.fullmatch(row[0]) for row in rows) and header[2:]:
            self._layout, self._column = Layout.MOODLE, self._moodle_column(title, rows)
            people = [(re.sub(r"\D", "", row[0]), row) for row in rows]
            points = rows[0][self._column + 1 :][:1]
        else:
            hint = "Canvas's starts with Student,ID and Moodle's has rows such as Participant 201."
            raise UnreadableFile(f"{path} is not an export from Canvas or Moodle", hint=hint)
        self._people = dict(people)
        if len(self._people) < len(people):
            raise UnreadableFile(f"two rows of {path} have the same number")
        self._most = next(filter(_AMOUNT.fullmatch, points), "")

    def _read(self) -> None:
        with trying_to("read", self._path, csv.Error):
            data = Path(self._path).read_bytes()
            if LOST in (text := decoded(data, newline="")) or "\0" in text:
                hint = "Use the file just as the site exports it, or save it as CSV UTF-8."
                raise UnreadableFile(f"cannot read {self._path}: it is not UTF-8 text", hint=hint)
            self._delimiter = max(",;\t", key=text.partition("\n")[0].count)
            csv.field_size_limit(max(len(text), 1))  # A cell may hold a pasted picture.
            lines = io.StringIO(text, newline="")
            self._rows = [*csv.reader(lines, delimiter=self._delimiter, strict=True)]
        self._start = "\ufeff" if data.startswith(codecs.BOM_UTF8) else ""
        self._line_end = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"

    def _canvas_column(self, title: str | None, tests_name: str) -> int:
        header, wanted = self._header, _plain(title or tests_name)
        titles = {n: m[1] for n, cell in enumerate(header) if (m := _ASSIGNMENT.fullmatch(cell))}
        found = [n for n in titles if wanted in (_plain(titles[n]), _plain(header[n]))]
        if title in header[header.index("ID") :] and title not in (*_CANVAS_IDS, "Section"):
            found = [header.index(title)]
        elif not titles:  # Canvas will offer to make a new assignment of it.
            for row in filter(any, self._rows):
                row.append("" if row is not header else title or tests_name)
            found = [len(header) - 1]
        if len(found) != 1:
            raise self._which_column([header[number] for number in titles])
        return found[0]

    def _moodle_column(self, title: str | None, rows: list[Row]) -> int:
        """Headings are translated, but the grade always stands just before the maximum."""
        header = self._header
        cells = [{row[number] for row in rows} for number in range(len(header))]
        before_a_maximum = [
            n
            for n, (here, after) in enumerate(pairwise(cells))
            if len(after) == 1 and all(map(_AMOUNT.fullmatch, after | here - {"", "-"}))
        ]
        if (title or "Grade") in header and "Scale" not in header:
            column = header.index(title or "Grade")
            if column in before_a_maximum or header[column] == "Grade":
                return column
        elif before_a_maximum and not title and "Scale" not in header:
            return before_a_maximum[-1]
        if before_a_maximum and "Scale" not in header:
            raise self._which_column([header[before_a_maximum[-1]]])
        hint = "Moodle skips any number in a worksheet for a scale. Mark the assignment in points."
        raise UnreadableFile(f"{self._path} has no maximum grade", hint=hint)

    def _which_column(self, titles: list[str]) -> UnreadableFile:
        hint = f"Add --column with one of these: {'; '.join(titles)}"
        return UnreadableFile(f"say which column of {self._path} is for the scores", hint=hint)

    def check(self, submissions: list[Submission], worth: Fraction, is_scaled: bool) -> None:
        most = Fraction(self._most.replace(",", ".") or 0)
        if most and (worth > most or (worth < most and not is_scaled)):
            message = f"{self._path} is out of {self._most}, but full marks are {figure(worth)}"
            raise UnreadableFile(message, hint=f"To scale them, add --out-of {figure(most)}")
        if not any(map(self._numbers_of, submissions)):
            hint = "Export it from the same assignment as the download."
            raise UnreadableFile(f"no submission is by anyone in {self._path}", hint=hint)

    def flags(self, submission: Submission) -> list[str]:
        """Moodle tells of late work and drafts only here."""
        if "Status" not in self._header:
            return []
        rows = map(self._people.__getitem__, self._numbers_of(submission))
        status = " ".join(row[self._header.index("Status")] for row in rows).lower()
        return [word for word in ("late", "draft") if word in re.findall(r"\w+", status)]

    def fill_in(
        self, everyone: list[tuple[Submission, Marks]], letters: list[str]
    ) -> Iterator[str]:
        """Tell of each score that is not filled in, and of those that are replaced."""
        matches = [self._numbers_of(submission) for submission, _ in everyone]
        uses, replaced = Counter(number for numbers in matches for number in numbers), 0
        comments = [n for n, title in enumerate(self._header) if _COMMENTS.search(title)]
        comments = [n for n in comments if n > self._column and self._layout is Layout.MOODLE]
        for index, ((learner, marks), numbers) in enumerate(zip(everyone, matches, strict=True)):
            if not numbers:
                yield f"{learner} is not in {self._path}, so that score is not filled in"
            elif numbers[1:] and learner.layout is not Layout.MOODLE:
                yield f"{learner} matches {len(numbers)} rows, so that score is not filled in"
                continue
            for number in numbers:
                row, score = self._people[number], self._spelt(marks.score)
                if reason := _reason_to_leave(row[self._column], uses[number], marks):
                    yield f"the score of {learner} is not filled in, since {reason}"
                    continue
                replaced += row[self._column].strip() not in ("", "-", score)
                row[self._column] = score
                if letters and comments:  # Moodle takes them for HTML.
                    row[comments[0]] += f"<pre>{html.escape(letters[index])}</pre>"
        for number, row in self._people.items():
            if number not in uses:
                name = row[0] if self._header[0] == "Student" else f"{row[0]}, {row[1]},"
                yield f"{name} is in {self._path}, but has no submission"
        if replaced:
            yield f"{counted(replaced, 'mark')} in {self._header[self._column]} replaced"

    def text(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._delimiter, lineterminator=self._line_end)
        writer.writerows(self._rows)
        return self._start + text.getvalue()

    def _spelt(self, score: Fraction) -> str:
        has_commas = "," in self._most or (self._delimiter == ";" and "." not in self._most)
        return figure(score).replace(".", "," if has_commas else ".")

    def _numbers_of(self, learner: Submission) -> list[str]:
        """The site's number decides, where there is one. Otherwise a name or a login does."""
        label, people = learner.label, self._people
        name = _plain(_ENDING.sub("", label.name))
        named = [number for number, row in people.items() if name in self._names_in(row)]
        if learner.layout is not self._layout or not label.number:
            return named
        if self._layout is Layout.CANVAS:
            return [label.number] if label.number in people else []
        # A Moodle group has a number too, which may be that of some other participant.
        if members := [n for n in named if name != _plain(people[n][1])]:
            return members
        row = people.get(label.number)
        is_anonymous = row and _plain(row[0]) == name + label.number
        return [label.number] if row and (is_anonymous or _plain(row[1]) in name) else []

    def _names_in(self, row: Row) -> set[str]:
        """Give all that a row's learner or group may be called. An earlier mark is no name."""
        cells = row[: self._column]
        if self._layout is Layout.CANVAS:
            surname, _, forenames = ",".join(row[: self._header.index("ID")]).partition(",")
            cells = [forenames + surname, surname + forenames]
            cells += [row[n] for n, title in enumerate(self._header) if title in _CANVAS_IDS]
        return {_plain(cell.partition("@")[0]) for cell in cells} - {""}


def _reason_to_leave(cell: str, submissions: int, marks: Marks) -> str | None:
    if submissions > 1:
        return "there is more than one submission"
    if not marks.is_readable:
        return "nothing was readable"
    return "the learner is excused" if cell.strip().upper() == "EX" else None


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
