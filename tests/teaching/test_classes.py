"""A class, from the download to the gradebook."""

import csv
import io
import json
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from running import ROOT, command, mostly_slow, run, write
from simply_poker.page.playground import Playground
from simply_poker.scheme.data.errors import UnreadableFile
from simply_poker.shell.outputs import check_outputs
from simply_poker.teaching.grader.submissions import find_class
from simply_poker.teaching.work import downloads, unpacking

TESTS = """; exercise: half
; answer: value
> (half 7)
3.5
> (half 8)
4

; exercise: size
; points: 3
; own: size
; without: count length
; method: recursion
> (size '(a b))
2
"""
HALF = "(define (half n) (/ n 2))"
SIZE = "(define (size s) (if (empty? s) 0 (more (size (bf s)))))"
MORE = "(define (more n) (+ n 1))"
# Each learner's number, files and score.
CLASS = {
    "Ann Léa": (101, {"helpers.scm": MORE, "hw.scm": f'(load "helpers.scm") {HALF} {SIZE}'}, 5),
    "Bo Ray": (
        102,
        {
            "1.scm": MORE + SIZE,
            "2.scm": "(define (more n) 2) (define (half n) (quotient n (more n)))",
        },
        4,
    ),
    "Cy Dee": (
        103,
        {"hw1.scm.txt": "(define (half n) (quotient n 2)) (define (size s) (count s))"},
        1,
    ),
    "Di Fox": (104, {"ex5.13": "(define (half n) (show (/ n 2)))" + MORE + SIZE}, 3),
}
SCORES = [score for _, _, score in CLASS.values()]


def sortable(name):
    return name.lower().replace(" ", "")


LAYOUTS = {
    "folders": lambda name, number, file, n: f"{name}/{file}",
    "wrapped": lambda name, number, file, n: f"week 1/{name}/src/{file}",
    "canvas": lambda name, number, file, n: (
        f"{sortable(name)}{'_LATE' * (n % 2)}_{number}_{number}{n}_{file}"
    ),
    "canvas, repeated": lambda name, number, file, n: (
        f"{sortable(name)}_{number}_{number}{n}_{file.replace('.', '-1.', 1)}"
    ),
    "canvas, anonymous": lambda name, number, file, n: f"anon_{name[0]}b3xZ_{number}{n}_{file}",
    "moodle": lambda name, number, file, n: f"{name}_{number}_assignsubmission_file/{file}",
    "moodle, older": lambda name, number, file, n: f"{name}_{number}_assignsubmission_file_/{file}",
    "moodle, flat": lambda name, number, file, n: f"{name}_{number}_assignsubmission_file_{file}",
    "blackboard": lambda name, number, file, n: (
        f"HW_1_{sortable(name)}_attempt_2025-01-31-14-05-09_{file}"
    ),
}


def laid_out(layout):
    return {
        LAYOUTS[layout](name, number, file, n): text
        for name, (number, files, _) in CLASS.items()
        for n, (file, text) in enumerate(files.items())
    }


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def rows_of(path="marks.csv"):
    with open(path, encoding="utf-8", newline="") as file:
        return [*csv.reader(file)]


def grade(*arguments):
    write({"tests.txt": TESTS})
    return command("--grade", "tests.txt", *arguments)


def found(*paths, layout=None):
    """Each learner, with the names of their programs."""
    submissions = find_class([*paths], [], layout).submissions
    return {str(each): unpacking.unpack(each.files).programs for each in submissions}


@mostly_slow("way", ["learners' own zips", *LAYOUTS, "an unpacked folder"], quick=4)
def test_every_download_gives_the_same_marks(way):
    path = "class.zip" if way in LAYOUTS else "class"
    if way in LAYOUTS:
        write({path: zipped(laid_out(way) | {"__MACOSX/._hw.scm": "junk"})})
    elif way == "an unpacked folder":
        write({f"class/{name}": text for name, text in laid_out("canvas").items()})
    else:
        write({f"class/{name}.zip": zipped(files) for name, (_, files, _) in CLASS.items()})
    result = grade(path, "--csv", "marks.csv")
    assert (result.returncode, result.stderr) == (0, "")
    assert "While it was loading" not in result.stdout
    heading, *rows = rows_of()
    assert heading[:5] == ["submission", "half", "size", "score", "out of"]
    assert {look for row in rows for look in row[5:]} <= {"", "late"}
    assert [int(row[3]) for row in rows] == SCORES


@pytest.mark.parametrize("name", CLASS)
def test_gradescope_the_prompt_and_the_page_give_those_marks_too(name):
    _, files, score = CLASS[name]
    write({f"submission/{file}": text for file, text in files.items()})
    grade("submission", "--gradescope", "results/results.json")
    tests = json.loads(Path("results/results.json").read_text())["tests"]
    assert sum(test["score"] for test in tests) == score

    loads = "".join(f'(load "submission/{file}")' for file in files)
    assert run(f'{loads} (check-work "tests.txt")').endswith(f"Score: {score} of 5")

    class Host(io.StringIO):
        def send(self, event):
            assert json.loads(event)["type"] != "problem"

    request = {"type": "run", "subject": "t.txt", "files": files | {"t.txt": TESTS}, "width": 80}
    Playground(host := Host(), "page").handle(json.dumps(request))
    assert host.getvalue().endswith(f"Score: {score} of 5\n")


def test_the_hard_spaces_of_a_text_entry_are_plain_ones_in_a_string_too():
    page = downloads.file_of_text("text.html", '<p>(define s "a&nbsp; b")</p>')
    assert unpacking.unpack([page]).texts["text.html"].strip() == '(define s "a  b")'


def test_several_zips_are_learners_unless_a_site_has_made_them():
    write({"al.zip": zipped({"a.scm": HALF, "b.scm": ""}), "more.zip": zipped(laid_out("moodle"))})
    assert [*found("al.zip", "more.zip")] == [
        "al.zip",
        *(f"{n} ({c[0]})" for n, c in CLASS.items()),
    ]


def test_two_files_of_one_name_are_both_read():
    write({"class/al/hw.scm": HALF, "class/al/more.zip": zipped({"hw.scm": SIZE})})
    [only] = find_class(["class"], []).submissions
    texts, programs, *_ = unpacking.unpack(only.files)
    assert {texts[name] for name in programs} == {HALF, SIZE}


def test_a_moodle_download_may_have_only_one_learner():
    folder = "Al Fox_1_assignsubmission_file"
    write({"class.zip": zipped({f"{folder}/a.scm": HALF, f"{folder}/b.scm": SIZE})})
    assert found("class.zip") == {"Al Fox (1)": ["a.scm", "b.scm"]}


def test_limits_on_zips(monkeypatch):
    write({"class.zip": zipped({"a.scm": HALF, "b.scm": " " * 1000})})
    for limit, figure, message in (
        ("MAX_ZIP_FILES", 1, "1 files"),
        ("MAX_ZIP_BYTES", 999, "999 bytes"),
    ):
        with monkeypatch.context() as patch, pytest.raises(UnreadableFile, match=message):
            patch.setattr(downloads, limit, figure)
            found("class.zip")
    files = [downloads.file_of_text(name, "1" * 6000) for name in ("a.dat", "b.scm", "c.scm")]
    monkeypatch.setattr(unpacking, "MAX_SUBMISSION_BYTES", 25_000)
    monkeypatch.setattr(unpacking, "MAX_SUBMISSION_CODE", 10_000)
    assert unpacking.unpack(files)[1:3] == (
        ["b.scm"],
        [
            "c.scm was left out: a submission may have 10,000 letters of Scheme",
            "a.dat was left out: a submission may have 25,000 bytes of text",
        ],
    )


def test_a_large_zip_inside_a_zip_is_not_opened(monkeypatch):
    write({"al.zip": zipped({"inner.zip": zipped({"a.scm": HALF})})})
    monkeypatch.setattr(downloads, "MAX_SUBMISSION_BYTES", 50)
    assert unpacking.unpack(downloads.files_at(["al.zip"])).problems == [
        "cannot read inner.zip: a zip inside a zip may have 50 bytes"
    ]


def test_a_link_in_a_zip_is_left_out():
    member = zipfile.ZipInfo("a.scm")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile("al.zip", "w") as archive:
        archive.writestr(member, "../tests.txt")
    texts, _, problems, _ = unpacking.unpack(downloads.files_at(["al.zip"]))
    assert not texts and problems == ["a.scm is a link to something else, so it was left out"]


def test_nobody_goes_missing_and_unreadable_is_not_wrong():
    good = HALF + MORE + SIZE
    damaged = zipped({"hw.scm": good}).replace(b"hw.scm\xd3", b"hw.scm\x00", 1)
    files = {
        "a.scm": "(define (half n) 0)",
        "b.zip": "not a zip",
        "c.pdf": "%PDF",
        "d.zip": damaged,
    }
    files |= {
        "e/1.scm": HALF,
        "e/2.scm": SIZE.encode("utf-16-le"),
        "f.scm": b"; caf\xe9\n" + good.encode(),
    }
    write({f"class/{name}": text for name, text in files.items()})
    write({"class/h/1.scm": HALF, "class/h/2.docx": "PK\0"})
    Path("class/g").mkdir()
    printed = grade("class", "--csv", "marks.csv").stdout
    assert [(row[0], row[3], row[5]) for row in rows_of()] == [
        ("submission", "score", "look"),
        ("a.scm", "0", ""),
        ("b.zip", "0", "nothing readable"),
        ("c.pdf", "0", "nothing readable"),
        ("d.zip", "0", "nothing readable"),
        ("e", "2", "a file could not be read"),
        ("f.scm", "5", ""),
        ("g", "0", "nothing readable"),
        ("h", "2", "a file could not be read"),
    ]
    for reason in "cannot read b.zip", "there is no Scheme in c.pdf", "hw.scm was left out":
        assert reason in printed


def test_the_summary_the_feedback_and_the_file_for_excel():
    write({"class.zip": zipped(laid_out("moodle"))})
    printed = grade(
        "class.zip", "--feedback", "out", "--excel", "e.csv", "--csv", "marks.csv"
    ).stdout
    assert "half: 1 of 4 right\n    (half 7): 2 of 4 gave 3\n" in printed
    assert Path("e.csv").read_bytes() == b"\xef\xbb\xbf" + Path("marks.csv").read_bytes()
    letters = {path.name: path.read_text(encoding="utf-8") for path in Path("out").iterdir()}
    assert letters["Ann Léa (101).txt"] == "Ann Léa (101): 5 of 5\n\nEvery case passed.\n"
    assert "expected: 3.5" in letters["Bo Ray (102).txt"] and len(letters) == 4
    grade("class.zip", "--feedback", "out", "--hide-answers")
    assert "3.5" not in Path("out/Bo Ray (102).txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("files", "arguments", "error"),
    [
        ({"c.zip": "PK"}, ["c.zip"], "cannot read c.zip: file is not a zip file"),
        ({"c.zip": zipped({})}, ["c.zip"], "there is no submission in c.zip"),
        ({"r.csv": "name,mark\nal,1"}, ["a.scm", "--roster", "r.csv"], "not an export from Canvas"),
        ({"r.csv": b"Student,ID\n\xe9"}, ["a.scm", "--roster", "r.csv"], "r.csv: it is not UTF-8"),
        (
            {"r.csv": "Student,ID,Section\nAl,1"},
            ["a.scm", "--roster", "r.csv"],
            "row 2 of r.csv has too few",
        ),
        (
            {"r.csv": 'Student,ID\n"Al,1'},
            ["a.scm", "--roster", "r.csv"],
            "cannot read r.csv: unexpected end",
        ),
        ({}, ["a.scm", "--roster", "r.csv"], "cannot read r.csv: no such file"),
        ({}, ["a.scm", "--excel", "marks.csv"], "two of the outputs would be one file"),
        (
            {"c/b.txt": HALF},
            ["c", "a.scm", "--excel", "c/b.txt"],
            "would replace an input",
        ),
        ({"c/b.scm": HALF}, ["c", "--feedback", "c"], "it is inside a submission"),
        ({}, ["a.scm", "--feedback", "tests.txt"], "cannot write tests.txt"),
        ({"c/one/a.scm": HALF}, ["c", "--feedback", "c/one"], "it is inside a submission"),
        ({"c/one/a.scm": HALF}, ["c", "--excel", "c/one/notes.txt"], "it is inside a submission"),
        (
            {"r.csv": "Student,ID\na,1"},
            ["a.scm", "--roster", "r.csv", "--excel", "r.csv"],
            "replace",
        ),
        ({"c/cs_61_20451_a.scm": "", "c/cs_61_20452_b.scm": ""}, ["c"], "Add --layout canvas, or"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_download_or_roster_is_refused_and_nothing_is_written(files, arguments, error):
    write(files | {"a.scm": HALF, "marks.csv": "old"})
    result = grade(*arguments, "--csv", "marks.csv")
    assert (result.returncode, result.stdout, Path("marks.csv").read_text()) == (2, "", "old")
    assert error in result.stderr


def test_outputs_whose_names_differ_only_in_case_are_refused():
    with pytest.raises(UnreadableFile, match="two of the outputs would be one file"):
        check_outputs(["marks.csv", "Marks.csv"], [])


def test_gradescope_gives_nothing_for_an_answer_that_breaks_the_method():
    write({"a.scm": HALF + "(define (size s) 2)"})
    grade("a.scm", "--gradescope", "results.json")
    tests = json.loads(Path("results.json").read_text())["tests"]
    assert [test["score"] for test in tests] == [2, 0]


def test_gradescope_always_gets_results():
    def results(*arguments):
        grade(*arguments, "--gradescope", "results.json")
        return json.loads(Path("results.json").read_text())

    write({"one/hw.txt": "(define (half n) 4)", "two/&amp;.pdf": "x"})
    assert "expected: 3.5" in results("one")["tests"][0]["output"]
    hidden = results("one", "--hide-answers")["tests"][0]
    assert hidden["score"] == 1 and "3.5" not in hidden["output"]
    assert results("two")["output_format"] == "text"
    lost = results("lost")
    assert lost["score"] == 0 and "cannot read lost" in lost["output"]


@pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs Linux")
def test_the_autograder_in_the_examples():
    folder = ROOT / "examples" / "autograder"
    write({"source/tests.txt": (folder / "tests.txt").read_bytes()})
    write({"submission/hw.scm": (ROOT / "examples/class/handed-in/careful.scm").read_bytes()})
    Path("venv/bin").mkdir(parents=True)
    write({"venv/bin/simply-poker": f'#!/bin/sh\nexec "{sys.executable}" -m simply_poker "$@"'})
    Path("venv/bin/simply-poker").chmod(0o755)
    subprocess.run([folder / "run_autograder"], check=True, capture_output=True)
    tests = json.loads(Path("results/results.json").read_text())["tests"]
    assert [test["score"] for test in tests] == [test["max_score"] for test in tests] != []


def test_a_blackboard_title_is_no_part_of_a_name():
    write({"class.zip": zipped(laid_out("blackboard"))})
    assert [*found("class.zip")] == [*map(sortable, CLASS)]


def test_a_zip_from_the_web_page_is_one_learners_work():
    write({"al.zip": zipped({"a.scm": HALF, "b.scm": MORE, "simply-poker-progress.json": "{}"})})
    assert [*found("al.zip")] == ["al.zip"]
