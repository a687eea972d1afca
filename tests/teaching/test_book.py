"""The checks for the book's exercises, both ways, and the three ways to ask for them."""

import csv
from pathlib import Path

import pytest

import book_answers
from book_answers import FOLDER, answers_to, files_needed_by, solution_to
from running import command, message, run, write
from simply_poker.session.files import Files
from simply_poker.teaching.book.contents import chapters, checked_exercises
from simply_poker.teaching.tests_files.parsing import parse_tests

each_chapter = pytest.mark.parametrize("chapter", chapters())
CHECKED = [exercise.name for exercise in checked_exercises()]

COUNT_BY_EVERY = "(define (letter-count s) (accumulate + (every count s)))"
COUNT_BY_RECURSION = (
    "(define (letter-count s) (if (empty? s) 0 (+ (count (first s)) (letter-count (bf s)))))"
)
THIRD = "(define (third x) (item 3 x))"


def test_every_exercise_that_can_be_checked_is():
    assert len(CHECKED) == 208
    assert [name for name in chapters() if name.isdigit()] == [str(n) for n in range(1, 26)]


@each_chapter
def test_our_solutions_pass(chapter):
    names = dict.fromkeys(each.exercise for each in answers_to(chapter))
    assert [*book_answers.misjudged(map(solution_to, names))] == []


@each_chapter
def test_a_wrong_answer_to_each_exercise_fails(chapter):
    wrong = [each for each in answers_to(chapter) if each.kind == "wrong"]
    # An endless loop takes its whole time limit, so the slow suite has those.
    wrong.sort(key=lambda each: "running" not in each.told)
    assert [*book_answers.misjudged({each.exercise: each for each in wrong}.values())] == []


@pytest.mark.slow
@each_chapter
def test_right_answers_pass_and_wrong_ones_are_told_why(chapter):
    assert [*book_answers.misjudged(answers_to(chapter)), *book_answers.gaps(chapter)] == []


@pytest.mark.slow
@each_chapter
def test_answers_that_were_written_without_sight_of_the_cases(chapter):
    answers = answers_to(chapter, FOLDER / "second")
    assert [*book_answers.misjudged(answers)] == []


@pytest.mark.slow
@each_chapter
def test_no_mutant_survives(chapter):
    assert [*book_answers.survivors(chapter)] == []


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["{name}.scm", "all/{chapter}.scm", "all.scm"])
def test_a_reader_who_has_done_the_whole_book(layout):
    """Later chapters reuse names and replace builtins, and none of that may cost a mark."""
    files = {}
    for name in CHECKED:
        path = "work/" + layout.format(name=name, chapter=name.replace(" ", ".").split(".")[0])
        files[path] = files.get(path, "") + solution_to(name).text
    write(files)
    result = command("--book", "work")
    assert f"in all {len(CHECKED)} 0 0" in " ".join(result.stdout.split()), result.stdout


def test_an_exercise_goes_by_its_number_its_procedure_or_its_project():
    for name in "5.14", "'5.14", '"5.14"', "third", '(word 5 ".14")', "05.14":
        assert run(f"{THIRD} (check-exercise {name})") == "5.14 third: right"
    assert run("(check-exercise 14.10)").startswith("14.10 count-adjacent-duplicates: not tried")
    assert run("(check-exercise 14.1)").startswith("14.1 remove-once: not tried")
    assert run("(check-exercise bridge)").count("not tried") == 7
    assert run(f"{THIRD} (for-each (lambda (n) (check-exercise n)) '(third))").endswith("right")
    assert "14.1 is the same as 14.10" in run("(for-each (lambda (n) (check-exercise n)) '(14.10))")
    assert "7.4 cannot be checked" in run("(check-exercise 5.14 7.4)")
    assert run("(check-exercise 7.4)") == "7.4 cannot be checked. Its answer is in words."
    assert message("(check-exercise 7.5)") == "the book has no exercise 7.5"
    assert "Did you mean remdup instead?" in run("(check-exercise remdupe)")


def test_help():
    assert run("(help 14.10)").startswith("14.10 count-adjacent-duplicates\n")
    assert run("(help remdup)") == run("(help '14.3)")
    assert "14.3 remdup" in run("(help 14)")
    assert "(help bridge)" in run("(help exercises)")


def test_a_wrong_answer_is_shown_with_a_call_that_can_be_stepped():
    program = "(define (my-third x) (first (bf x)))"
    *_, suggestion = run(f"{program} (check-exercise 5.14)").split("\n")
    call = suggestion.removeprefix("  To watch it work: ")
    assert "(my-third " in call and "error" not in run(program + call)
    assert command("-e", f"{program} (check-exercise 5.14)").returncode == 1
    assert command("-e", f"{THIRD} (check-exercise 5)").returncode == 0


def test_printing_is_not_returning():
    report = run("(define (third x) (display (item 3 x))) (check-exercise 5.14)")
    assert "not right yet" in report and "It only printed:" in report


def test_a_hidden_builtin_is_not_taken_for_recursion():
    program = "(define (prepend-every word s) (every (lambda (x) (word word x)) s))"
    report = run(f"{program} (check-exercise 9.5)")
    assert "not right yet" in report and "recursion" not in report


def test_a_case_that_looks_at_an_effect_shows_what_caused_it():
    program = "(define (clear-current-db!) (unless (no-db?) (read)) (set-current-db! #f))"
    report = run(f"{program} (check-exercise clear-current-db!)")
    assert '> (clear-current-db!)\n  > (file-exists? "pets")' in report


def test_checking_changes_nothing():
    program = files_needed_by(solution_to("22.1")) | {"": solution_to("22.1").text}
    before = "".join(program.values()) + solution_to("23.8").text + "(trace concatenate)"
    after = "(random 1000) (lap 3) (vowel? 'a) (concatenate 5)"
    checked = run(f"{before} (check-exercise 22.1 23.8)\n{after}", seed=1)
    assert checked.count(": right") == 2 and not [*Path().iterdir()]
    assert checked.endswith(run(f"{before}\n{after}", seed=1))


def test_an_endless_loop_costs_only_that_exercise_even_under_a_time_limit():
    program = f"{THIRD} (define (knight s) (knight s)) (check-exercise 5.17 5.14)"
    report = run(program, time_limit=1)
    assert "knight was still running after 1 second" in report
    assert report.endswith("5.14 third: right")


@each_chapter
def test_no_comment_in_the_checks_is_a_likely_slip(chapter):
    parse_tests(chapters()[chapter].exercises[0].tests.path, Files(), pytest.fail)


def test_the_same_checks_mark_a_class():
    write({"c/a.scm": COUNT_BY_RECURSION + THIRD, "c/b.scm": COUNT_BY_EVERY + "(define third car)"})
    result = command("--grade", "book:14.5, 5.14,8.7", "c", "--csv", "marks.csv")
    assert (result.returncode, result.stderr) == (0, "")
    assert [*csv.reader(Path("marks.csv").read_text().splitlines())] == [
        ["submission", "14.5", "5.14", "8.7", "score", "out of"],
        ["a.scm", "1", "1", "0", "2", "3"],
        ["b.scm", "0", "0", "1", "1", "3"],
    ]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["--grade", "book:7.4", "a.scm"], "7.4 cannot be checked"),
        (["--grade", "book:26", "a.scm"], "the book has no exercise 26"),
        (["--grade", "book:", "a.scm"], "expected an exercise after book:"),
        (["--book", "lost"], "cannot read lost"),
        (["--book", "a.pdf"], "there is no Scheme in a.pdf"),
    ],
    ids=range(5),
)
def test_a_wrong_call(arguments, error):
    write({"a.scm": THIRD, "a.pdf": "%PDF"})
    result = command(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert error in result.stderr
