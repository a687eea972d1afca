"""A file gets the rules of the Scheme that it names. The values are Racket's and Guile's."""

import io

import pytest

from judging import by_the_book, score
from running import command, run, write
from simply_poker import Interpreter

SHARE = "(define N 10) (define (share n) (/ n N)) (share 5)"
MEANINGS = '(list (equal? 1 1.0) (equal? "a" \'a) (round 2.5) (number? "1"))'
BOOKS, STANDARD = "(#t #t 2 #t)", "(#f #f 2.0 #f)"


@pytest.mark.parametrize(
    ("header", "share", "meanings"),
    [
        ("", "1", BOOKS),
        ("#lang racket", "1/2", STANDARD),
        ("#lang racket/base", "1/2", STANDARD),
        ("#lang sicp", "1/2", STANDARD),
        ("#lang r5rs", "1", STANDARD),
        ("#lang simply-scheme", "1/2", BOOKS),
        ("#lang racket\n(require simply-scheme)", "1/2", BOOKS),
        ('#lang r5rs\n(load "simply.scm")', "1", BOOKS),
        ("(import (scheme base))", "1/2", STANDARD),
        ("#lang racket\n#!fold-case", "1", STANDARD),
        ("(require racket/trace)", "1", BOOKS),
    ],
)
def test_a_header(header, share, meanings):
    assert run(f"{header}\n{SHARE} {MEANINGS}") == f"{share}\n{meanings}"


def test_each_file_keeps_its_own_rules():
    write({"racket.rkt": f"#lang racket\n(define (theirs) {MEANINGS})"})
    write({"book.scm": f'(define (ours) {MEANINGS}) (load "racket.rkt") (THEIRS) (ours)'})
    write({"main.rkt": '#lang racket\n(load "book.scm") (ours) (round 2.5)'})
    assert command("main.rkt").stdout.split("\n")[:2] == [BOOKS, "2.0"]
    assert command("racket.rkt", "book.scm").stdout == f"{STANDARD}\n{BOOKS}\n"


def test_the_prompt_has_the_rules_of_the_file():
    write({"a.rkt": "#lang racket\n(define Big 1)"})
    assert run('(load "a.rkt") (list Big \'Hello (round 2.5))') == "(1 Hello 2.0)"


def test_a_file_may_define_a_changed_name_after_using_it():
    assert run("#lang racket\n(define (f) (round 1)) (define (round n) 'mine) (f)") == "mine"


def test_a_changed_name_can_be_set():
    assert run("#lang racket\n(set! round -) (round 1)") == "-1"


def test_data_is_read_as_the_program_is_and_has_no_header():
    reading = '(let ((in (open-input-string "(import x) Ab"))) (read in) (read in))'
    assert (run(reading), run(f"#lang racket\n{reading}")) == ("ab", "Ab")


def test_tests_take_capitals_for_small_letters_but_keep_two_variables_apart():
    assert score("> (f 5)\n(1/2 ok)", f"#lang racket\n{SHARE} (define (F n) (list (share n) 'OK))")
    third = "#lang simply-scheme\n(define (Third X) (if (equal? X 'Cat) 'T (item 3 X)))"
    assert by_the_book(third, "5.14").is_right


def test_a_method_is_seen_in_a_standard_file():
    tests = "; must use: remainder\n> (f 5)\n1"
    assert score(tests, "#lang racket\n(define (f n) (remainder n 2))") == 1


def test_a_file_with_the_librarys_name_runs_what_is_its_own():
    library = "(define whoops 1)\n(define first 0)\n(define strings-are-numbers 1)\n"
    for text in "", library:
        write({"simply.scm": text + "(define mine 'cat) (first mine)"})
        assert command("simply.scm").stdout == "c\n"
        assert run('(load "simply.scm") mine') == "cat"


def test_an_import_lasts_from_one_eval_to_the_next():
    scheme = Interpreter(stdout=io.StringIO())
    scheme.eval("(import (scheme base))")
    assert str(scheme.eval(MEANINGS)) == STANDARD
