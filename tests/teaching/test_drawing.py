"""Pictures of calls, trees and pairs."""

import io
import re
from textwrap import dedent

import pytest

from running import command, message, run
from simply_poker import Interpreter

FIB = "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))"


def picture(text):
    return dedent(text).strip("\n")


def test_calls_with_their_results():
    assert run(FIB + "(show-calls (fib 2))") == picture("""
            (fib 2)
              = 1
           ┌───┴────┐
        (fib 1)  (fib 0)
          = 1      = 0
        ; 3 calls""")


def test_tail_calls_and_helpers_are_calls_too():
    program = (
        "(define (f . s) (define (g s) (if (empty? s) 'end (g (bf s)))) (g s)) (show-calls (f 'a))"
    )
    assert re.findall(r"\(.*\)", run(program)) == ["(f 'a)", "(g '(a))", "(g '())"]


def test_the_program_is_as_it_was_afterwards():
    program = "(define (f n) (if (= n 0) 0 (f (- n 1)))) (define same f) (show-calls (f 100000))"
    assert run(program + "(list (eq? same f) (f 1000000))").endswith("; 100,001 calls\n(#t 0)")


def test_the_calls_are_drawn_up_to_an_error():
    printed = run("(define (f w) (se (first w) (f (bf w)))) (show-calls (f 'a))")
    assert re.findall(r"\(f.*?\)|error", printed)[:3] == ["(f 'a)", '(f "")', "error"]


def test_a_tree():
    assert run("(show-tree (make-node 'deck '((red (hearts)) (black))))") == picture("""
            deck
           ┌──┴───┐
          red   black
           │
        hearts""")


def test_a_child_straight_under_its_parent_is_joined_to_it():
    assert run("(show-tree '(a (b) (c) (d)))") == picture("""
           a
        ┌──┼──┐
        b  c  d""")


def test_what_is_no_tree():
    assert message("(show-tree 'a)").startswith("show-tree expects a tree")


def test_a_tree_of_nested_lists():
    assert run("(show-tree '((1 2) 3 4))") == picture("""
         ((1 2) 3 4)
          ┌───┴┬──┐
        (1 2)  3  4
         ┌┴─┐
         1  2
        These are nested lists, since 3 was not made by make-node.""")


def test_only_the_calls_that_are_named():
    program = """(define (f n) (define (inner) (g n)) (if (= n 0) 0 (f (inner))))
                 (define (g n) (- n 1)) (define other-name g)"""

    def calls(names):
        return sorted(re.findall(r"\(.*?\)", run(f"{program} (show-calls (f 1) {names})")))

    assert calls("f") == ["(f 0)", "(f 1)"]
    assert calls("'g") == calls("other-name") == ["(f 1)", "(g 1)"]
    assert calls("inner f") == ["(f 0)", "(f 1)", "(inner)"]
    assert message(f"{program} (show-calls (f 1) lost)") == (
        "lost is not the name of a procedure of your own"
    )


def test_a_name_whose_calls_cannot_be_drawn_is_refused():
    program = "(define (adder n) (lambda (x) (+ x n))) (define add3 (adder 3))"
    assert message(f"{program} (show-calls (add3 1) add3)") == (
        "add3 is a lambda that another procedure made"
    )


def test_shared_pairs_are_drawn_once():
    assert run("(let ((p (list 'a))) (show-pairs (cons p p)))") == picture("""
        ┌───┬────┐
        │ ● │ #1 │
        └─┼─┴────┘
          ▼
        ┌#1─┬───┐
        │ a │ / │
        └───┴───┘""")


def test_a_vector_is_not_taken_for_a_pair():
    assert run("(show-pairs '(a . #(/ ())))") == picture("""
        ┌───┬───┐   ╔════╤═══╗
        │ a │ ●─┼──▶║ '/ │ / ║
        └───┴───┘   ╚════╧═══╝""")


def test_a_list_inside_a_list_hangs_below():
    assert run("(show-pairs '((a)))") == picture("""
        ┌───┬───┐
        │ ● │ / │
        └─┼─┴───┘
          ▼
        ┌───┬───┐
        │ a │ / │
        └───┴───┘""")


@pytest.mark.parametrize(
    "program",
    [
        FIB + "(show-calls (fib 18))",
        "(define (f s) (if (empty? s) s (f (bf s)))) (show-calls (f (iota 500)))",
        "(define (f n) n) (show-calls (map f (iota 5000)))",
        "(show-tree (cons 'root (map list (iota 5000))))",
        "(define t (list (make-string 500 #\\x) 0)) (set-car! (cdr t) t) (show-tree t)",
        "(show-pairs (iota 100000))",
        "(show-pairs (make-vector 100000 (make-vector 100000 0)))",
        "(show-pairs (list (make-string 50 #\\x)))",
        "(show-pairs (map (lambda (n) (list (expt 10 n) (list n))) (iota 50)))",
        "(show-pairs ((repeated list 1000) 'deep))",
    ],
)
def test_a_large_thing_is_cut_short_and_fits(program):
    lines = run(program).splitlines()
    assert "cut short" in "".join(lines[-2:])
    assert len(lines) < 250
    assert max(map(len, lines)) < 80


def test_plain_letters_where_lines_cannot_be_encoded():
    output = io.TextIOWrapper(io.BytesIO(), "ascii")
    Interpreter(stdout=output).eval("(show-pairs '(a b))")
    assert b"| a | *-+-->| b | / |" in output.buffer.getvalue()


def test_a_label_is_never_terminal_markup():
    assert "\x1b" not in command("-e", '(show-tree (list "\\x1b;[2J"))').stdout
