"""The course's checks, both ways, and the course at the prompt."""

import re
import runpy
from pathlib import Path

import pytest

from book_answers import answers_in
from mutants import mutants_of
from running import ROOT, command, message, run
from simply_poker.teaching.course.lessons import COURSE_RULES, BlockKind, lessons
from simply_poker.teaching.judge.judge import judge
from simply_poker.teaching.judge.report import details
from simply_poker.teaching.work.files import Work
from simply_poker.topics import TOPICS

ANSWERS = answers_in(ROOT / "tests" / "teaching" / "course.scm")
HASTY = COURSE_RULES._replace(time_limit=0.4, max_depth=1000)
each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def program_before(number):
    return "".join(each.answer + "\n" for each in lessons() if float(each.number) < float(number))


def judged(lesson, text, rules=COURSE_RULES):
    return next(judge(Work({"my.scm": text}, ["my.scm"]), [lesson.exercise], rules, TOPICS))


@each_lesson
def test_right_answers_pass_now_and_at_the_end_of_the_course(lesson):
    rights = [each.text for each in ANSWERS if each[:2] == ("right", lesson.name)]
    rights.append(lesson.answer)
    for text in (*(program_before(lesson.number) + each for each in rights), program_before(99)):
        result = judged(lesson, text)
        assert result.is_right, [*details(result)]


@each_lesson
def test_wrong_answers_are_told_why(lesson):
    before = program_before(lesson.number)
    assert not judged(lesson, before).is_right
    wrongs = [each for each in ANSWERS if each[:2] == ("wrong", lesson.name)]
    assert wrongs
    for answer in wrongs:
        result = judged(lesson, before + answer.text)
        assert not result.is_right and answer.told in "\n".join(details(result)), answer.place


@pytest.mark.slow
@each_lesson
def test_no_mutant_survives(lesson):
    notes = [each for each in ANSWERS if each[:2] == ("ours", lesson.name)]
    mutants = [] if any(each.notes("no mutants") for each in notes) else mutants_of(lesson.answer)
    before = program_before(lesson.number)
    passing = {name for name, text in mutants if judged(lesson, before + text, HASTY).is_right}
    assert passing == {n.rpartition(" | ")[0] for each in notes for n in each.notes("survives")}


@each_lesson
def test_the_code_that_a_lesson_gives_is_what_was_tested(lesson):
    solution = " ".join(lesson.answer.split())
    gifts = [text for kind, text in lesson.teaching + lesson.task if kind is BlockKind.GIFT]
    assert [gift for gift in gifts if " ".join(gift.split()) not in solution] == []
    assert len(lesson.hints) == 3
    assert max(map(len, run(f"({lesson.name}) (lesson-answer {lesson.number})").split("\n"))) < 80


@pytest.mark.slow
@pytest.mark.parametrize(
    ("done", "arguments"),
    [
        (9, "poker-value"),
        (11, "poker-value '(cards 7)"),
        (15, "poker-value '(wild 3)"),
        (15, "poker-value '(wild 3) '(cards 7)"),
    ],
)
def test_the_program_is_right_on_every_kind_of_hand(done, arguments):
    report = run(f"{program_before(done + 1)} (check-poker-value {arguments})")
    assert "Your procedure gets the category right on all" in report


@pytest.mark.slow
def test_the_finished_program_passes_the_whole_project():
    assert run(f"{program_before(99)} (check-exercise poker)").count(": right") == 3


def test_the_seeded_cases_are_current():
    maker = runpy.run_path(Path(__file__).with_name("course_hands.py"))
    assert maker["PATH"].read_text(encoding="utf-8") == maker["hands_file"]()


@pytest.mark.parametrize(
    ("done", "slip", "asked", "blamed"),
    [
        (5, "(define (groups size hand) all-ranks)", 5, "lesson 4"),
        (9, "(define (gaps n rungs hand) 1)", 9, "lesson 7"),
        (3, "", 5, "lesson 4"),
        (12, "(define (groups size hand) all-ranks)", 12, None),
        (7, "(define (gaps n rungs hand) (count (every rank hand)))", 8, "lesson 7"),
        (13, "(define (groups size hand) all-ranks)", 13, "lesson 12"),
    ],
)
def test_a_fault_is_blamed_on_its_own_lesson(done, slip, asked, blamed):
    told = run(f"{program_before(done + 0.1)} {slip} (check-lesson {asked})")
    assert "not right yet" in told
    assert re.findall("It builds on (.*?),", told) == ([blamed] if blamed else [])


def test_a_learner_can_take_every_answer_and_go_on():
    typed = " ".join(f"(take-answer {each.number})" for each in lessons())
    assert run(f"{typed} (check-lesson 15)").endswith("simply-poker -i poker.scm")


def test_more_words_may_follow_the_kind_of_hand():
    program = program_before(12).replace(
        "'(pair))", "(se '(pair of) (plural (best-group 2 hand))))"
    )
    assert run(f"{program} (check-lesson 9) (check-lesson 11)").count(": right") == 2


def test_a_straight_is_not_a_straight_flush_with_one_more_word():
    [lesson] = [each for each in lessons() if each.name == "lesson 9"]
    wrong = lesson.answer.replace("'(straight)", "'(straight flush)")
    assert not judged(lesson, program_before(9) + wrong).is_right


def test_a_slip_of_wording_is_not_blamed_on_the_order():
    program = program_before(10).replace("'(two pair)", "'(two pairs)")
    assert "leave out the s" in run(f"{program} (check-lesson 9)")


def test_the_course_at_the_prompt():
    assert "(lesson 3)     Flushes" in run("(lesson)")
    assert run("(lesson 3)").startswith("Lesson 3: Flushes\n\nA question has")
    assert run("(lesson-hint 2 2)").count("\n- ") == 1
    assert run("(lesson-hint 2 0)") == run("(lesson-hint 2)")
    assert run("(lesson-hint 2 9)").endswith("(lesson-answer 2)")
    assert message("(lesson 0)") == "lesson expects a lesson from 1 to 15, but got 0"
    wrong = command("-e", "(define suit first) (define rank last) (check-lesson 2)")
    assert wrong.returncode == 1 and wrong.stdout.endswith("(step-calls (rank 'd10))\n")


def test_saving_tells_what_it_replaces_in_a_file_that_was_never_loaded():
    Path("my.scm").write_text("(define (f) 1)\n(define (g) 2)")
    assert run('(define (f) 3) (define (h) 4) (save-work "my.scm")').endswith("older ones: f")


def test_saving_adds_to_a_file_and_loses_nothing():
    Path("my.scm").write_text("; Mine.\n(define (f) 1)\n(define old 0)")
    program = """(load "my.scm") (define (g)   ; why
                   2) (define (f) 5) (define (f) 3) (f) (save-work "my.scm") (save-work "my.scm")"""
    assert run(program) == "3\nAdded 2 definitions to my.scm.\nAdded 0 definitions to my.scm."
    assert Path("my.scm").read_text().startswith("; Mine.\n(define (f) 1)\n(define old 0)\n\n")
    assert "; why" in Path("my.scm").read_text()
    run('(load "my.scm") (define (g) 2) (define (f) 1) (save-work "my.scm")')
    assert run('(load "my.scm") (list (f) (g) old)') == "(1 2 0)"


@pytest.mark.parametrize(
    ("sittings", "value"),
    [
        (["(define x 1) (define (h) 2) (define x (h))"], "2"),
        (["(define x 1) (define x (+ x 1))", ""], "2"),
        (["(define a 1) (define x (* a 2))", "(define a 5) (define x (* a 2))"], "10"),
        (["(define (h) 1) (define x (h)) (define (h) 2)"], "1"),
        (["(define (h) 1) (define x (h))", "(define (h) 2) (define x (h))"], "2"),
        (["(define x 1) (set! x (+ x 1))", "(set! x (+ x 1))", ""], "3"),
        (["(define x (vector 0)) (define (mark!) (vector-set! x 0 5))", "(mark!)"], "#(5)"),
        (["(import (scheme base)) (define x (round 2.5))"], "2.0"),
    ],
)
def test_saved_values_come_back_as_they_were(sittings, value):
    Path("my.scm").touch()
    for typed in sittings:
        run(f'(load "my.scm") {typed} (save-work "my.scm")')
    assert run('(load "my.scm") x') == value


def test_a_procedure_that_was_changed_back_is_saved_as_it_is_now():
    Path("my.scm").write_text("(define (h) 1)")
    run('(load "my.scm") (define (h) 2) (define x (h)) (define (h) 1) (save-work "my.scm")')
    assert run('(load "my.scm") (list x (h))') == "(2 1)"


def test_nothing_is_added_to_a_broken_file():
    Path("my.scm").write_text("(define (f x)")
    assert "Nothing was saved" in run('(define x 1) (save-work "my.scm")')
    assert Path("my.scm").read_text() == "(define (f x)"


def test_saved_work_is_a_program_that_names_a_hand():
    run(program_before(99) + '(save-work "poker.scm")')
    named = command("poker.scm", "-e", "(poker-value my-hand)")
    assert (named.stdout, named.stderr) == ("(full house - fours over sixes)\n", "")
