"""Whose each file of a download is."""

import random
import sys
from pathlib import Path

import pytest

from running import command, write
from simply_poker.teaching.grader.layouts import Layout, label_of
from simply_poker.teaching.grader.submissions import find_class
from simply_poker.teaching.work.downloads import Download, file_of_text
from simply_poker.teaching.work.unpacking import unpack

ONE = "(define (f) 1)"
NAMES = ["project1", "project2", "i\u0307pek", "สมชาย", "राहुल", "lee", "lee", "team_1", "obrien"]
FILES = ["hw.scm", "2026_hw-1.scm", "a b.rkt", "hw.scm.bak", "hw.rkt~", "film.mp4", "notes.txt"]
NAMING = {
    "plain": "{name} {number}/{file}",
    "canvas": "{name}{late}_{number}_{serial}_{file}",
    "canvas quiz": "{name}x{number}_question_555_{serial}_{file}",
    "moodle": "{name}_{number}_assignsubmission_file/{file}",
    "moodle flat": "Team A-{name}_{number}_assignsubmission_file_{file}",
    "blackboard": "HW_1_{name}{number}_attempt_2025-01-31-14-05-09_{file}",
    "blackboard french": "Devoir_{name}{number}_Tentative_2025-01-31-14-05-09_{file}",
}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("way", NAMING)
def test_every_file_is_accounted_for_and_each_learner_has_one_row(way, seed):
    rng, serials = random.Random(seed), iter(range(9000, 9999))
    owners, files = [], {"class/notes.txt": "To do."}
    for number, name in enumerate(rng.sample(NAMES, rng.randint(3, 9)), 101):
        owners.append({f"; {number} {file}" for file in rng.sample(FILES, rng.randint(1, 3))})
        for text in sorted(owners[-1]):
            fields = {"name": name, "number": number, "serial": next(serials), "file": text[6:]}
            files["class/" + NAMING[way].format(late=rng.choice(["", "_LATE"]), **fields)] = text
    write(files)
    found = find_class(["class"], [])
    rows = [sorted(file.text() for file in each.files) for each in found.submissions]
    assert sorted(rows) == sorted(map(sorted, owners))
    assert len({*map(str, found.submissions)}) == len(owners)
    assert (found.layout, found.files) == (way.split()[0], len(files))
    assert found.left_out == [str(Path("class/notes.txt"))]


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("team_1_101_9001_2026_hw.scm", ("team_1", "101", "2026_hw.scm")),
        ("al_7_9002_a_b.scm", ("al", "7", "a_b.scm")),
        ("bo_LATE_102_text.html", ("bo", "102", "text.html")),
        ("LATE_anon_Ab3xZ_9004_hw1.scm", ("anon", "Ab3xZ", "hw1.scm")),
    ],
)
def test_a_canvas_name(name, label):
    assert label_of(name, Layout.CANVAS)[:3] == label


def rows(names, layout=None):
    write({f"class/{name}": ONE for name in names})
    return [*map(str, find_class(["class"], [], layout).submissions)]


def test_a_layout_can_be_said_outright():
    names = ["cs_61_20451_one.scm", "cs_61_20452_two.scm"]
    assert (rows(names, Layout.PLAIN), rows(names, Layout.CANVAS)) == (names, ["cs (61)"])


def test_names_that_repeat_a_file_number_are_not_from_canvas():
    names = ["hw_2027_0131_ann.scm", "hw_2027_0131_bob.scm"]
    assert rows(names) == names


def test_a_moodle_group_is_not_the_participant_who_has_its_number():
    names = [f"{owner}_3_assignsubmission_file/hw.scm" for owner in ("Cy Dee", "Team A")]
    assert rows(names) == ["Cy Dee (3)", "Team A (3)"]


def test_a_backup_counts_only_if_there_is_nothing_else():
    assert rows(["al.scm", "al.scm~", "bo.scm.bak"]) == ["al.scm", "bo.scm.bak"]
    files = [file_of_text(name, ONE) for name in ("a.scm~", "#b.scm#", "c.scm")]
    assert (unpack(files).programs, unpack(files[:1]).programs) == (["c.scm"], ["a.scm~"])


def test_only_the_last_attempt_counts():
    write({f"class/HW_al_attempt_2025-01-{day}-14-05-09_{day}.scm": ONE for day in (30, 31)})
    [only] = find_class(["class"], []).submissions
    assert (unpack(only.files).programs, only.flags) == (
        ["31.scm"],
        ("the last of 2 attempts counted",),
    )


@pytest.mark.parametrize(
    "page",
    [
        "<p>(define (f&nbsp;x)</p><p>(&lt; x 1))</p>",
        "<table><tr><td>f</td><td>(define (f x) (&lt; x 1))</td></tr></table>",
        "<p>Here it is: (define (f x) (&lt; x 1))</p>",
    ],
)
def test_a_typed_answer(page):
    texts, programs, *_ = unpack([file_of_text("text.html", page)])
    assert " ".join(texts[programs[0]].split()).endswith("(define (f x) (< x 1))")


def test_a_large_attachment_is_never_opened():
    film = Download(("film.mp4",), 45_000_000, pytest.fail)
    assert unpack([film, file_of_text("a.scm", ONE)])[1:] == (["a.scm"], [], ["film.mp4"])


def test_a_large_file_is_there_for_a_program_that_names_it():
    files = [
        file_of_text("words", "a\n" * 10**6),
        file_of_text("a.scm", '(open-input-file "words")'),
    ]
    assert "words" in unpack(files).texts


def test_a_round_trip_to_canvas():
    write({"t.txt": "; points: 1\n> (f)\n1\n> (f)\n1\n> (f)\n2", "marks.csv": ""})
    write({"c/al_LATE_101_9001_hw.scm": '(load "more.scm")', "c/al_LATE_101_9002_more-1.scm": ONE})
    write({"c/bo_102_9003_hw.scm": ONE})
    Path("marks.csv").chmod(0o600)
    printed = command("--grade", "t.txt", "c", "--feedback", "out", "--csv", "marks.csv").stdout
    assert printed.startswith("Layout canvas: 2 learners, 3 files.\n")
    assert Path("marks.csv").read_text().split()[2:] == [
        "al",
        "(101),0.67,0.67,1,late",
        "bo",
        "(102),0.67,0.67,1,",
    ]
    letters = sorted(path.name for path in Path("out").iterdir())
    assert letters == ["al_101_9002_feedback.txt", "bo_102_9003_feedback.txt"]
    assert Path("marks.csv").stat().st_mode & 0o777 == 0o600 or sys.platform == "win32"


def test_moodles_own_words_settle_a_name_that_canvas_could_have_made():
    write(
        {
            f"class/{name}_12_{n}_assignsubmission_file_a.scm": ONE
            for name, n in [("a", 345), ("b", 346)]
        }
    )
    assert find_class(["class"], []).layout is Layout.MOODLE


def test_a_copy_of_the_books_library_is_no_learner():
    write({"class/al.scm": ONE, "class/simply.scm": ONE})
    assert [str(each) for each in find_class(["class"], []).submissions] == ["al.scm"]
