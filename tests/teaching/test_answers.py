"""What the judge takes for a right answer, and what the comments in a tests file mean."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judging import flags, read, results, score, told
from simply_poker.scheme.data.errors import UnreadableFile
from simply_poker.teaching.judge.spec import Rules

ASK = '(display "Name? ") (show (se \'hi (read-line)))'

# What stands under the case, some bodies of `f` that pass, and some that fail.
ANSWERS = [
    (
        "8",
        ["8.0", '"8"', "(show 'noise) 8", "8.000000001"],
        ["8.1", "8.00000001", "'(8)", "(display 8)", "(if #f 1)"],
    ),
    ("8", [], ["(display 8) 'done", "(values 8 8)", "(display 8) (error 'no)"]),
    ("5/2", ["2.5"], ["2"]),
    ("1.4", ["7/5", "(* 14 0.1)"], ["1.4001"]),
    ("(1/3)", ["(list (/ 1.0 3))"], ["'(333333333333/1000000000000)"]),
    ("0", ["(- (* 14 0.1) 1.4)"], ["0.0001", "1/1000000000000"]),
    ("1e-12", ["(/ 1e-11 10)"], ["0", "2e-12"]),
    ("a b", ['(display "a b")'], ["'(a b)"]),
    ("1\n> (f)\n2\n; only a remark: yes", ["1"], ["2"]),
    (
        "(oslo 1)",
        ["""'("oslo" "1")"""],
        ["'(oslo)", "'(1 oslo)", "(vector 'oslo 1)", "'(oslo . 1)"],
    ),
    ("(HELLO BOB)", ["'(hello bob)"], ["""'("Hello" bob)"""]),
    ("(hello bob)\n; letter case: any", ["""'("Hello" "BOB")"""], ["'(hallo bob)"]),
    ("#t", ["#t"], ["1", "#f", "'(a)"]),
    ("#f", ["#f"], ["'()", "0", "(if #f 1)"]),
    ("#t\n; true value: any", ["#t", "0", "'()"], ["#f", "(if #f 1)"]),
    ("#f\n; true value: any", ["#f"], ["0"]),
    ("#<procedure car>", ["car"], ["cdr"]),
    ("a\n; or: b\n; or: (c d)", ["'a", "'b", "'(c d)"], ["'c"]),
    ("a\n; or: error", ["(car 1)"], ["(lost)"]),
    (
        "3.67\n; within: 0.01",
        ["3.66", "3.68", "11/3", '"3.67"'],
        ["3.659", "3.681", "+nan.0", "'a"],
    ),
    ("(a (1 #(2)))\n; within: 1/10", ["'(a (1.1 #(1.9)))"], ["'(a (1 #(2.2)))", "'(a (1 #(2 2)))"]),
    ("(1 2)\n; within: 1/10", [], ["'(1 2 3)", "'(1)", "'(1 2 . 3)"]),
    ("-200\n; within: 2%", ["-196", "-204"], ["-195", "200", "(expt 10 400)"]),
    (
        "(a b b)\n; order: any",
        ["'(b a b)", """'("b" b a)"""],
        ["'(a a b)", "'(a b)", "#(a b b)", "'abb"],
    ),
    ("((a b) (8 c))\n; order: any", ["'((8.0 c) (a b))"], ["'((b a) (8 c))"]),
    ("((1 a) (1 b))\n; order: any\n; within: 0.1", ["'((0.95 b) (1.05 a))"], ["'((1 a) (1.05 a))"]),
    ("(a b)\n; order: any\n; repeats: any", ["'(b a b)"], ["'(a a)", "'(a b c)"]),
    ("((1 1) (1.05 1.15))\n; order: any\n; within: 0.1", ["'((1 1.08) (1.02 0.95))"], []),
    ("(a b)\n; repeats: any", ["'(a a b)"], ["'(b a)"]),
    ("(a)\n; order: any", [], ["(let ((p (list 1))) (set-car! p p) p)"]),
    ("2\n; such that: even?", ["4"], ["3", "'a", "(if #f 1)"]),
    ("3\n; such that: even?\n; or: 5", ["5"], ["3"]),
    ("2\n; such that: (lambda (n)\n;     (> n 1))", ["7"], ["1"]),
    ("error", ["(car 1)", "(error 'no)"], ["1", "(lost)", "(+ 1 (f))", "(exit)", "(read)"]),
    ("error: lost is not", ["(lost)"], ["(car 1)"]),
    ("error: too deeply", [], ["(+ 1 (f))"]),
    ("one\ntwo", ["(show 'one) 'two", "(show 'one) (show 'two)"], ["'two", "(show 'two) 'one"]),
    ("; answer: value\n8", ["8.0", "(show 7) 8"], ["(display 8)"]),
    ("; answer: printed\n8", ["(show 8)", "(show 8) 'done"], ["8", "(show 7) 8", "(show 8.0)"]),
    ("; answer: printed\n8\n; within: 0.5", ["(show 8.2)"], ["8.2"]),
    ("; answer: printed\nHi\n; letter case: any", ["(show 'hi)"], ["(show 'ho)"]),
    ('; answer: printed\nab\n; such that: (lambda (s) (equal? s "b"))', ["(display 'b)"], ["'b"]),
    ("; answer: text\n8", ["8", "(show 8)"], ["8.0", "(show 1) 8"]),
    ("3\n; input: 1\n; input: 2", ["(+ (read) (read))"], ["(read)", "(read) (read) (read) 3"]),
    ("(a b)\n; input: a b", ["(read-line)", "(read-line) (read-line)"], ["(read)"]),
    ("()\n; input:\n; input: x", ["(read-line)"], ["(read)"]),
    ("Name? (hi al)\n; input: al", [ASK], ["(show '(hi al))"]),
    ("Name? al\n(hi al)\n; input: al", [ASK], ["(show '(hi al))"]),
    (
        """x\n; input: al\n; such that: (lambda (v s) (equal? s '("Name? " "(hi al)\\n")))""",
        [ASK],
        ['(read) (display "Name? (hi al)\\n")'],
    ),
    ("3\n; or this way:\n> (f)\n4\n> (+ (f) 1)\n5", ["3", "4"], ["5"]),
]


@pytest.mark.parametrize(("expected", "right", "wrong"), ANSWERS, ids=[each[0] for each in ANSWERS])
def test_answers(expected, right, wrong):
    scores = {
        body: score(f"> (f)\n{expected}", f"(define (f) {body})", warnings=[])
        for body in right + wrong
    }
    assert scores == dict.fromkeys(right, 1) | dict.fromkeys(wrong, 0)


@given(st.lists(st.integers(0, 3), max_size=4), st.lists(st.integers(0, 3), max_size=4))
def test_orders_and_repeats_agree_with_sorting_and_sets(wanted, got):
    tests = f"> (f)\n({' '.join(map(str, wanted))})\n; order: any"
    work = f"(define (f) '({' '.join(f'{n}.0' for n in got)}))"
    assert score(tests, work) == (sorted(wanted) == sorted(got))
    assert score(tests + "\n; repeats: any", work) == (set(wanted) == set(got))


def test_a_comment_above_the_first_case_is_for_them_all_and_one_below_is_for_one():
    tests = "; exercise: a\n; within: 1\n> (f)\n1\n; within: 0\n> (f)\n1\n; exercise: b\n> (f)\n1"
    assert [each.score for each in results(tests, "(define (f) 2)")] == [1, 0]


def test_points_are_shared_among_the_cases_that_expect_something():
    tests = "; points: 2.5\n> (define n 1)\n> (f n)\n1\n> (f 2)\n2\n> (f 3)\n1"
    assert score(tests, "(define (f n) 1)") == Fraction(5, 3)


def test_such_that_has_the_teachers_definitions_as_they_stand_and_never_the_learners():
    tests = """> (define (fits? n) (and (even? n) (< n most)))
> (define most 5)
> (f)\n2\n; such that: fits?
> (define most 3)
> (f)\n2\n; such that: fits?"""
    assert score(tests, "(define (f) 4) (define (even? n) #f)") == 1
    assert score(tests, "(define (f) 1) (define (even? n) #t) (define (fits? n) #t)") == 0


def test_a_line_that_one_case_leaves_unfinished_is_no_part_of_the_next():
    tests = '; answer: text\n> (display 1)\n> (f)\n8\n; such that: (lambda (s) (equal? s "8\\n"))'
    assert score(tests, "(define (f) 8)") == 1


def test_random_starts_from_the_seed():
    def gave(seed):
        [result] = results("> (f)\n0", "(define (f) (random 1000000))", Rules(seed=seed))
        return result.failures[0].got

    assert gave(1) == gave(1) != gave(2)


def test_what_a_failure_shows():
    tests = """; hint: Look again.
> (define v (vector 1 2))
> (swap! v)
> v
#(2 1)
; or: (2 1)
; if it gives: #(1 2)
; hint: Change the vector
;     that is passed.
> (swap! (vector))
#()
; input: a
; if it gives: 5
; hint: Never shown."""
    assert told(tests, "(define (swap! v) 4)").split("\n") == [
        "tests: 0 of 2",
        "  > (define v (vector 1 2))",
        "  > (swap! v)",
        "  > v",
        "  expected: #(2 1)",
        "            or (2 1)",
        "  but got:  #(1 2)",
        "  hint: Change the vector that is passed.",
        "  > (swap! (vector))",
        "  typing:   a",
        "  expected: #()",
        "  but got:  4",
        "  hint: Look again.",
    ]


def test_printing_is_remarked_on():
    assert "also prints, which costs nothing here: hi" in told(
        "> (f)\n1", "(define (f) (show 'hi) 1)"
    )
    assert told("> (f)\nhi\n1", "(define (f) (show 'hi) 1)") == ""
    assert "It only printed" in told("; answer: value\n> (f)\n1", "(define (f) (show 1))")


def test_a_missing_procedure_is_reported_once():
    report = told("> (f 1)\n1\n> (f 2)\n2\n; exercise: more\n> (f 3)\n3", "(define (g) 1)")
    assert report.count("f is not defined") == 1
    assert report.count("1 more case failed for want of f.") == 2


def test_an_optional_procedure_is_checked_only_if_it_is_there():
    tests = "; must define: f\n; may define: g\n> (f)\n1\n> (g)\n2"
    scores = [score(tests, f"(define (f) 1) {g}") for g in ("", "(define (g) 2)", "(define (g) 3)")]
    assert scores == [2, 2, 1]


@pytest.mark.parametrize(
    ("comment", "reason"),
    [
        ("; answer: see page 3", "Write value, printed or text."),
        ("; method: recursoin", "Write recursion, no recursion, "),
        ("; within: a bit", "Write a number such as 0.01"),
        ("; order: alphabetical", "Write any or exact."),
        ("; such that: it is even", "Write one Scheme expression."),
        ("; given: two numbers", "There is no file called two"),
        ("; must use: cleverness", "cleverness is no builtin"),
        ("; without: revrse", "Did you mean reverse instead?"),
        ("  ; without: reverse", "take away the spaces"),
        ("; method: recursion\n; exercise: a", "above the first exercise, so it holds for none"),
        ("; or: 2", "Put it under the answer"),
        ("; hint:", "Write something after hint:"),
    ],
)
def test_a_known_key_with_a_bad_value_is_an_error(comment, reason):
    with pytest.raises(UnreadableFile, match=r"tests.txt:1:1") as raised:
        read(f"{comment}\n> (f)\n1")
    assert reason in f"{raised.value} {raised.value.hint}"


def test_a_key_that_is_nearly_known_gets_a_warning():
    read("; witin: 1\n> (f)\n1", warnings := [])
    assert "Did you mean ; within: ...?" in warnings[0]


def test_an_answer_that_is_only_printed_is_left_to_the_teacher():
    assert flags("> (f)\n8", "(define (f) (show 8))") == [
        "tests only prints its answer, which needs ; answer: printed"
    ]
    assert flags("> (f)\n8", "(define (f) (show 9))") == []
    assert score("> (show (f))\n8", "(define (f) 8)") == 1


def test_a_remark_is_told_and_costs_nothing():
    tests = "> (f '(a))\na\n> (f '())\n()\n; only a remark: yes"
    assert told(tests, "(define f first)") == "tests: 1 of 1\n  Right, though (f '()) is an error."


def test_no_value_is_told_with_its_cause_and_without_a_hint_about_the_idea():
    tests = "> (f 1)\n(nothing)\n; hint: Think of pairs."
    report = told(tests, "(define (f n)\n  (cond ((= n 2) '(pair))))")
    assert report.endswith(
        "but got:  no value. At hw.scm:2, there is no else for when the tests fail."
    )
    assert "pairs" not in told(tests, "(define (f n) (car n))")
    assert "pairs" in told(tests, "(define (f n) n)")


def test_a_comment_that_looks_like_a_heading_gets_a_warning():
    read("> 1\n1\n\n; within: 1\n> 2\n2", warnings := [])
    assert "tests.txt:4:1: this is for the case above it" in warnings[0]


def test_a_property_that_cannot_be_read_is_an_error_at_its_place():
    with pytest.raises(UnreadableFile, match=r"tests.txt:3:14: this \( is never closed"):
        read("> 1\n1\n; such that: (lambda (n) n")
