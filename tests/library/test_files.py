"""Loading, readers' header lines, and files as people save them."""

import os
from pathlib import Path

import pytest

from running import command, message, run

CLEAN = """; café
(define (greet name)
  (se "Hello, dear" name))
(greet 'zoë)
(count "a
b")
"""


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace("  ", "\t").replace(" name", "\u00a0name"),
        CLEAN.replace("'", "‘").replace('"Hello, dear"', "“Hello, dear”"),
    ],
    ids=["clean", "mark", "crlf", "cr", "no last newline", "odd spaces", "curly quotes"],
)
def test_files_as_people_save_them(saved):
    Path("saved.scm").write_bytes(saved.encode())
    assert run('(load "saved.scm") (greet (count "a\nb"))') == '("Hello, dear" 3)'
    plain_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "utf-8"}
    assert command("saved.scm", env=plain_locale).stdout == '("Hello, dear" zoë)\n3\n'


@pytest.mark.parametrize(
    ("saved", "advice"),
    [
        (CLEAN.encode("utf-16-le"), "Save the file as UTF-8"),
        (b"; a\0b", "There is a zero byte here"),
        (b'#reader(lib"read.ss""wxme")WXME0108 ## \n\xff', "Save Definitions As Text"),
    ],
    ids=["utf-16 with no mark", "zero byte", "DrRacket"],
)
def test_other_formats_get_advice(saved, advice):
    Path("saved.scm").write_bytes(saved)
    result = command("saved.scm")
    assert result.stderr.startswith("saved.scm:1:")
    assert advice in result.stderr
    assert (result.stdout, result.returncode) == ("", 2)


@pytest.mark.parametrize(
    "header",
    [
        "#lang planet dyoo/simply-scheme:2:2",
        "#lang planet dyoo/simply-scheme:2",
        "#lang simply-scheme",
        "#lang racket",
        "(require (planet dyoo/simply-scheme:2:2))",
        "(require simply-scheme racket/trace srfi/78)",
        '(require "a/local/copy/of/simply_redef.scm")',
        "(import srfi-78) (import trace)",
        '(load "../some/path/simply.scm") (load "simply")',
        *("#lang sicp", "#lang scheme/base", "(require berkeley)", "(#%require racket/trace)"),
    ],
)
def test_known_headers_do_nothing(header):
    assert run(f"{header}\n(first 'ok)") == "o"


@pytest.mark.parametrize("header", ["#lang typed", "(require typed)", "(import (only typed a))"])
def test_other_libraries_are_not_available(header):
    assert message(header) == "the library typed is not available"


def test_a_required_file_is_loaded_once_even_if_it_requires_its_user():
    Path("class").mkdir()
    Path("class/cards.rkt").write_text('#lang racket\n(provide ace) (require "main.rkt") (show 1)')
    Path("class/main.rkt").write_text('(require "cards.rkt" "../class/cards.rkt") (show 2)')
    assert run('(load "class/main.rkt") (require "class/cards.rkt")') == "1\n2"


def test_a_files_imports_do_not_reach_the_file_that_loads_it():
    Path("sicp.rkt").write_text("#lang sicp\n(show (round 2.5))")
    Path("book.rkt").write_text('(require "sicp.rkt") (show (round 2.5))')
    assert run('(load "book.rkt") (load "sicp.rkt") (round 2.5)') == "2.0\n2\n2.0\n2.0"


def test_an_import_can_swap_names():
    assert run("(import (rename (scheme base) (car cdr) (cdr car))) (car '(1))") == "()"


def test_include_stands_for_the_forms_of_a_file():
    Path("part.scm").write_text("(define y (* x 2))")
    assert run('(define (f x) (include "part.scm") y) (f 4) y').startswith("8\ntest.scm:1:45: err")
    assert run('(define x 1) (include "some/path/simply.scm" "part.scm") y') == "2"
    assert message('(define (f) (include "lost.scm") 1) (f)').startswith("cannot read lost.scm")


def test_a_missing_program_of_the_books_says_where_it_comes_from():
    assert "hint: That is one of the book's own programs" in run('(load "ttt.scm")')
    assert "hint" not in run('(load "mine.scm")')


def test_load_looks_beside_the_file_and_then_in_the_working_folder():
    Path("book").mkdir()
    Path("book/main.scm").write_text('(load "both.scm") (load "top") \'unprinted')
    Path("book/both.scm").write_text("(show 'beside)")
    Path("both.scm").write_text("(show 'working)")
    Path("top.scm").write_text("(show 'top)")
    assert run('(load "book/main.scm")') == "beside\ntop"


def test_loading_goes_wrong_clearly():
    Path("self.scm").write_text('(load "self.scm")')
    Path("bad.scm").write_text("\n (first)")
    assert message('(load "self.scm")') == "files may load each other only 100 deep"
    assert message('(load "none.scm")') == "cannot read none.scm: no such file or directory"
    assert run('(load "bad.scm")').startswith("bad.scm:2:2: error: first expects 1 argument")


@pytest.mark.parametrize("ending", ["", "(first '())", "(exit 3)", "(oops"])
def test_output_files_are_flushed_on_every_way_out(ending):
    command("-e", f"""(show 'kept (open-output-file "out.txt")) {ending}""")
    assert Path("out.txt").read_text() == "kept\n"


@pytest.mark.parametrize("way", ["input", "output"])
def test_escaping_closes_the_file(way):
    Path("a.txt").write_text("1")
    use = "read" if way == "input" else "newline"
    program = f'({use} (call/cc (lambda (out) (call-with-{way}-file "a.txt" out))))'
    assert message(program).endswith("a port that is closed")
