"""A score goes to the right learner, in the right column, on the right scale, or nowhere."""

from fractions import Fraction
from pathlib import Path

import pytest

from running import command, write
from simply_poker.scheme.data.errors import UnreadableFile
from simply_poker.teaching.grader.layouts import Label, Layout, label_of
from simply_poker.teaching.grader.marking import Marks
from simply_poker.teaching.grader.roster import Roster
from simply_poker.teaching.grader.submissions import Submission
from simply_poker.teaching.judge.results import Result

CANVAS = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (554),HW 1 (555),Score\r
    Points Possible,,,,,9,5.00,(read only)\r
"Léa, Ann",101,007,ann.lea,=A1,1,{},"1,5"\r
"Ray, Bo",102,,boray,A,2,{},\r
"Ray, Bo",103,,bo2,A,3,ex,\r
"""
MOODLE = """Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Feedback comments
Participant 1,Al Fox,al@example.org,Draft (not submitted),Team A,{},5.00,
Participant 2,Bo Ray,bo@example.org,Submitted - 2 hours late,Team A,{},5.00,
Participant 3,Cy Dee,cy@example.org,Submitted,,{},5.00,
"""
GERMAN = """Kennung;Vollständiger Name;Status;Bewertung;{};Zuletzt geändert
Teilnehmer/in1;Al Fox;"a
b";{};{};-
"""


def submission(name):
    layout = next((each for each in Layout if label_of(name, each)), Layout.PLAIN)
    return Submission(label_of(name, layout) or Label(name), layout, [])


def filled(text, *names, column=None, tests="hw1"):
    """Each learner gets 2.5 of 5."""
    write({"r.csv": text})
    roster, learners = Roster("r.csv", column, tests), [*map(submission, names)]
    marks = Marks("", [Result("", Fraction(5), score=Fraction(5, 2))], [], [], [], True)
    roster.check(learners, Fraction(5), False)
    notes = "\n".join(roster.fill_in([(each, marks) for each in learners], []))
    return roster.text(), notes


def test_canvas_goes_by_number_and_keeps_every_other_cell():
    names = "x_101_901_a.scm", "raybo_103_902_a.scm", "raybo_104_903_a.scm"
    text, notes = filled(CANVAS.format(4, 1), *names)
    assert text == CANVAS.format(2.5, 1)
    assert notes.splitlines() == [
        "the score of raybo (103) is not filled in, since the learner is excused",
        "raybo (104) is not in r.csv, so that score is not filled in",
        "Ray, Bo is in r.csv, but has no submission",
        "1 mark in HW 1 (555) replaced",
    ]


def test_a_plain_class_goes_by_names_and_logins():
    text, notes = filled(CANVAS.format("", ""), "ann.lea.scm", "Bo Ray.scm")
    assert text == CANVAS.format(2.5, "") and "Bo Ray.scm matches 2 rows" in notes


@pytest.mark.parametrize(
    "form",
    [
        "Student;ID;Section;hw1 (5)\nPoints Possible;;;5,00\nLea, Ann;101;A;{1}\n",
        "LastName,FirstName,ID,Section,hw1 (5)\nLea,Ann,101,A,{0}\n",
        "Student,ID,Section,hw1 (5)\nAnn Lea,101," + "x" * 200_000 + ",{0}\n",
        GERMAN.format("Bestwertung", "{1}", "5,00").replace("Al Fox", "Ann Lea"),
    ],
    ids=["semicolons", "two names", "a long cell", "German"],
)
def test_a_roster_comes_back_in_its_own_form(form):
    assert filled(form.format("", ""), "Ann Lea.scm")[0] == form.format("2.5", "2,5")


@pytest.mark.parametrize(
    ("folder", "scores"),
    [
        ("Al Fox_1", (2.5, "", "")),
        ("Participant_1", (2.5, "", "")),
        ("Team A-Al Fox_1", (2.5, "", "")),
        ("Team A_3", (2.5, 2.5, "")),
        ("Al Fox_9", ("", "", "")),
        ("Team B_2", ("", "", "")),
    ],
)
def test_moodle_goes_by_number_unless_it_is_a_groups(folder, scores):
    names = [f"{each}_assignsubmission_file" for each in (folder, "Cy Dee_3")]
    assert filled(MOODLE.format("", "", ""), *names)[0] == MOODLE.format(*scores[:2], 2.5)


@pytest.mark.parametrize(
    ("text", "column", "error"),
    [
        ("Student,ID,Section,Midterm (7)\nAl Fox,1,A,88", None, "say which column"),
        ("Student,ID,Section,Midterm (7)\nAl Fox,1,A,88", "ID", "say which column"),
        (MOODLE.replace("Maximum Grade", "Scale"), None, "has no maximum grade"),
        (GERMAN.format("Skala", "1", "gut, schlecht"), None, "has no maximum grade"),
        (GERMAN.format("Bestwertung", "", "5"), "Status", "say which column"),
        (GERMAN.format("Bestwertung", "", "100"), None, "is out of 100, but full marks are 5"),
        ("Student,ID,hw1 (7)\nBo Ray,1,", None, "no submission is by anyone"),
        ("Student,ID,hw1 (7)\nAl Fox,1,\nBo Ray,1,", None, "have the same number"),
    ],
    ids=range(8),
)
def test_a_doubt_is_a_refusal(text, column, error):
    with pytest.raises(UnreadableFile, match=error):
        filled(text, "Al Fox.scm", column=column)


def test_scores_are_never_scaled_past_the_rosters_maximum():
    write({"r.csv": MOODLE.format("", "", "")})
    with pytest.raises(UnreadableFile, match=r"is out of 5\.00, but full marks are 100"):
        Roster("r.csv", None, "hw1").check([submission("Al Fox.scm")], Fraction(100), True)


def test_an_earlier_mark_is_not_taken_for_a_name():
    text, notes = filled(MOODLE.format(4, "", ""), "4.scm", "Cy Dee.scm")
    assert text == MOODLE.format(4, "", 2.5) and "4.scm is not in r.csv" in notes


def test_a_round_trip_to_moodle():
    write({"t.txt": "> (f)\n1\n> (f)\n(<b>)", "r.csv": MOODLE.format("", "", "")})
    for folder in "Al Fox_1", "Bo Ray_2":
        write({f"c/{folder}_assignsubmission_file/a.scm": "(define (f) 1)"})
    flags = "--roster r.csv --csv marks.csv --out-of 5 --feedback out"
    table = command("--grade", "t.txt", "c", *flags.split()).stdout.splitlines()[3:5]
    assert [row.split()[-3:] for row in table] == [["2.5", "5", "draft"], ["2.5", "5", "late"]]
    sheet = Path("marks.csv").read_text()
    assert ',2.5,5.00,"<pre>Al Fox (1): 2.5 of 5' in sheet and "(&lt;b&gt;)" in sheet


def test_decimals_are_written_as_the_maximum_is():
    form = "Student;ID;Section;hw1 (5)\nPoints Possible;;;5.00\nLea, Ann;101;A;{}\n"
    assert filled(form.format(""), "x_101_901_a.scm")[0] == form.format("2.5")


def test_one_sites_number_means_nothing_in_anothers_roster():
    assert filled(MOODLE.format("", "", ""), "cydee_1_901_a.scm")[0] == MOODLE.format("", "", 2.5)


@pytest.mark.parametrize("text", ["Name,Grade,Most\nAl Fox,,5\n", "Who,Grade\nParticipant 1,\n"])
def test_any_other_table_is_no_roster(text):
    with pytest.raises(UnreadableFile, match="is not an export from Canvas or Moodle"):
        filled(text, "Al Fox.scm")
