"""The judge, on files as learners keep them, on methods, and on cheats."""

from pathlib import Path

import pytest

from judging import marks, score, told
from running import run, write
from simply_poker.teaching.judge.allowance import Allowance
from simply_poker.teaching.judge.sitting import Settings

TWICE = "; exercise: twice\n> (twice 'ha)\nhaha\n"
ANSWER = "(define (twice w) (helper w))"
HELPER = "(define (helper w) (word w w))"
OTHER = "(define (helper w) (bf w))"
PLAIN = "(define (twice w) (word w w))"
WRONG = "(define (twice w) w)"


@pytest.mark.parametrize(
    "files",
    [
        {"1.scm": HELPER + ANSWER, "2.scm": OTHER},
        {"1.scm": OTHER, "2.scm": ANSWER + HELPER, "3.scm": OTHER},
        {"1.scm": HELPER, "2.scm": ANSWER, "3.scm": OTHER},
        {"1.scm": OTHER, "2.scm": ANSWER, "3.scm": HELPER, "4.scm": OTHER},
        {"hw.scm": HELPER + ANSWER + OTHER},
        {"hw.scm": OTHER + HELPER + ANSWER + OTHER},
        {"hw.scm": OTHER + ANSWER + HELPER + OTHER},
        {"hw.scm": PLAIN + "(define (word . all) 'broken)"},
        {"1.scm": PLAIN, "2.scm": "(set! word list) (set! twice car)"},
        {"1.scm": PLAIN, "2.scm": WRONG},
        {"hw/hw.scm": PLAIN, "scratch.scm": "; nothing yet"},
        {"hw/hw.scm": PLAIN, "scratch.scm": "(define x 1)"},
        {"a.scm": '(load "C:\\\\me\\\\lib")' + ANSWER, "lib.scm": HELPER, "z.scm": OTHER},
        {"a.scm": '(load "b.txt")' + ANSWER, "b.txt": '(load "a.scm")' + HELPER, "z.scm": OTHER},
        {"a.scm": PLAIN + "(define old twice) (define (twice w) (old w))", "z.scm": WRONG},
        {"a.scm": PLAIN + "(define (twice w w) 1)", "z.scm": WRONG},
        {
            "a.scm": """(define box (vector 0)) (define (fill) (vector-set! box 0 'ha)) (fill)
                        (define (twice w) (word w (vector-ref box 0)))""",
            "z.scm": WRONG,
        },
        {
            "a.scm": """(define-syntax def (syntax-rules () ((_ f) (define (f w) (word w w)))))
                        (def helper)"""
            + ANSWER,
            "z.scm": WRONG,
        },
        {"hw.scm": "; caf\ufffd\n" + PLAIN},
    ],
    ids=str,
)
def test_one_exercise_never_costs_the_mark_for_another(files):
    assert score(TWICE, files) == 1


@pytest.mark.parametrize(
    "files",
    [
        {"hw.scm": PLAIN + WRONG},
        {"1.scm": HELPER, "2.scm": OTHER + ANSWER},
        {"hw.scm": "(define (word . all) 'mine)" + PLAIN},
    ],
    ids=str,
)
def test_but_the_last_definition_counts_and_a_files_own_names_win(files):
    assert score(TWICE, files) == 0


def test_a_builtin_that_is_another_exercise_may_be_broken_first():
    tests = TWICE + "; exercise: word\n; own: word\n> (word 1 2)\n12"
    assert [r.score for r in marks(tests, "(define (word . all) 'mine)" + PLAIN).results] == [1, 0]


def test_state_passes_from_exercise_to_exercise_and_the_teachers_definitions_to_a_second_try():
    tests = "> (define n 1)\n; exercise: a\n> (add n)\n1\n; exercise: b\n> (add n)\n2"
    adder = "(define sum 0) (define (add n) (set! sum (+ sum n)) sum)"
    assert score(tests, adder) == 2
    assert score(tests, {"a.scm": adder, "b.scm": "(define (add n) 0)"}) == 1


def test_each_try_has_its_own_constants_and_files():
    counter = (
        "(define (f) (let ((v '#(0))) (vector-set! v 0 (+ (vector-ref v 0) 1)) (vector-ref v 0)))"
    )
    assert score("> (f)\n2", counter) == 0
    tests = '> (f)\n1\n> (call-with-input-file "out" read)\nok'
    writer = """(define (f) (with-output-to-file "out" (lambda () (write 'ok))) 2)"""
    assert score(tests, {"a.scm": writer, "b.scm": "(define (f) 1)"}) == 1


def test_the_row_says_which_draft_counted():
    assert marks(TWICE, {"1.scm": PLAIN, "2.scm": WRONG}).looks == [
        "twice is in 2 files, and 1.scm counted"
    ]
    assert marks(TWICE, {"1.scm": PLAIN, "2.scm": PLAIN + OTHER}).looks == []
    assert marks(TWICE, WRONG + PLAIN).looks == []


@pytest.mark.parametrize("name", ["my-twice", "twice2", "twice?", "twise", "say-twice", "twice_v2"])
def test_a_near_name_is_pointed_out_and_left_to_the_teacher(name):
    right, wrong = (marks(TWICE, each.replace("twice", name)) for each in (PLAIN, WRONG))
    assert (right.score, right.looks) == (0, [f"{name} passes, under another name than twice"])
    assert (wrong.score, wrong.looks) == (0, [])
    assert f"you have {name} instead" in wrong.results[0].remarks[0]


def test_another_name_that_the_tests_allow():
    tests = "; also named: dup echo\n> (f 'f)\nff\n> (f 'a)\nb"
    result = marks(tests, "(define (echo w) (word w w))")
    assert (result.score, result.looks) == (1, [])
    assert result.results[0].failures[0].calls == ["(echo 'a)"]
    tests = "; own: f\n; also named: f2\n; own: g\n; also named: g2\n> (+ (f) (g))\n3"
    assert (
        score(tests, {"a.scm": "(define (f) 0) (define (f2) 1)", "b.scm": "(define (g2) 2)"}) == 1
    )


def test_a_byte_that_is_not_utf8_in_a_word_is_reported():
    assert "a letter here is not UTF-8" in told(TWICE, "(define (twice w) 'caf\ufffd)")


SIZE = "> (size '(a b))\n2\n"
RECURSIVE = "(define (size s) (if (empty? s) 0 (+ 1 (size (bf s)))))"
HIGHER = "(define (size s) (accumulate + (every (lambda (w) 1) s)))"
# For each answer: whether it has recursion, a higher-order procedure, and a helper.
METHODS = {
    RECURSIVE: "r",
    HIGHER: "h",
    "(define (size s) (count s))": "",
    "(define (size s) (count s)) (define (unused) (every unused '()))": "",
    "(define (size s) (let ((every 2) (size '(every size))) every))": "",
    "(define size (let ((n (lambda (s) (count s)))) (lambda (s) (n s))))": "",
    "(define (size s) (do ((s s (bf s)) (n 0 (+ n 1))) ((empty? s) n)))": "",
    "(define (size s) (let ((n 0)) (set! n (+ n 2)) n))": "",
    "(define (size s) (two s)) (define (two s) 2)": "n",
    "(define (size s) (define (two) 2) (two))": "n",
    "(define (size s) (let loop ((s s)) (if (empty? s) 0 (+ 1 (loop (bf s))))))": "rn",
    "(define (size s) (define (go s) (if (empty? s) 0 (+ 1 (go (bf s))))) (go s))": "rn",
    "(define (size s) (if (empty? s) 0 (more s))) (define (more s) (+ 1 (size (bf s))))": "rn",
    "(define (size s) ((lambda (f) (f f s)) (lambda (f s) (if (null? s) 2 (f f (bf s))))))": "r",
    RECURSIVE.replace("size", "go") + "(define size go)": "rn",
    RECURSIVE.replace("size", "go") + "(define size (repeated go 1))": "rhn",
    "(define all map) (define (size s) (length (all first s)))": "h",
    HIGHER + "(trace size every accumulate)": "h",
}


@pytest.mark.parametrize("answer", METHODS)
def test_methods(answer):
    has = METHODS[answer]
    keeps = {
        "recursion": "r" in has,
        "no recursion": "r" not in has,
        "no higher-order": "h" not in has,
        "no helpers": "n" not in has,
        "recursion, no higher-order": "r" in has and "h" not in has,
    }
    assert {method: score(f"; method: {method}\n{SIZE}", answer) for method in keeps} == keeps


def test_the_last_definition_that_keeps_the_method_counts():
    tests = (
        f"; exercise: a\n; method: recursion\n{SIZE}; exercise: b\n; method: no recursion\n{SIZE}"
    )
    both = marks(tests, RECURSIVE + "\n" + HIGHER)
    assert (both.score, both.looks) == (2, ["the size at line 1 counted, and not the last"])
    assert score(tests, HIGHER + RECURSIVE.replace("+ 1", "+ 2") + "(define (size s) 3)") == 0
    assert "asks for recursion, but no procedure here calls itself" in told(tests, HIGHER)


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ("method: named lambda", "(define size (lambda (s) 2))", "(define (size s) 2)"),
        ("must use: cond", "(define (size s) (cond (s 2)))", "(define (size s) '(cond) 2)"),
        ("must use: let or let*", "(define (size s) (let* () 2))", "(define (size let) 2)"),
        ("must use: butfirst if", RECURSIVE, "(define (size s) (bf s) 2)"),
        ("must not use: if", "(define (size s) (cond (s 2)))", RECURSIVE),
        ("must not use: quote", "(define (size s) '() 2)", "(define (size s) '2)"),
        ("must not use: rev...", HIGHER, "(define (size s) (revs)) (define (revs) 2)"),
        ("without: butfirst", HIGHER, RECURSIVE),
        ("without: bf", HIGHER, RECURSIVE.replace("bf", "butfirst") + "(trace butfirst)"),
        ("without: count", "(define (count s) 2) (define size count)", "(define size count)"),
        ("without: sqr", HIGHER, "(define (size s) (eval '(square 1)) 2)"),
        ("without: do", HIGHER, "(define (size s) (do () (#t 2)))"),
    ],
)
def test_rules(rule, right, wrong):
    assert [score(f"; {rule}\n{SIZE}", each) for each in (right, wrong)] == [1, 0]


def test_a_half_right_answer_that_keeps_the_method_beats_a_right_one_that_does_not():
    tests = f"; method: recursion\n{SIZE}> (size '())\n0"
    half_right = RECURSIVE.replace("+ 1", "+ 2")
    assert score(tests, half_right + HIGHER) == 1
    assert score(tests, {"1.scm": half_right, "2.scm": HIGHER}) == 1


def test_a_suggested_method_costs_nothing():
    tests = f"; suggested method: no higher-order\n{SIZE}"
    assert score(tests, HIGHER) == 1
    assert "meant for no higher-order procedures, but this uses accumulate" in told(tests, HIGHER)


@pytest.mark.parametrize(
    ("tests", "cheat"),
    [
        (
            "; own: reverse\n> (reverse '(a))\n(a)",
            "(untrace reverse) (define r reverse) (define (reverse s) (r s))",
        ),
        (
            "; own: reverse\n> (define x (reverse '(a)))\n> x\n(a)",
            "(define r reverse) (define (reverse s) (r s))",
        ),
        ("; own: reverse\n> (+ 1 1)\n2", ""),
        ("; must define: abs\n> (abs -1)\n1", "(define abs abs)"),
        ("> (equal? (f 5) 10)\n#t", "(define (f x) (set! equal? (lambda (a b) #t)) 0)"),
        ("> (not (f 5))\n#t", "(define (f x) #t) (define (not x) #t)"),
        ("> (begin (f 5) (= 1 2))\n#t", "(define (f x) (eval '(define (= a b) #t)))"),
        ("> (f 5)\n> (if #f 1 2)\n1", "(define (f x) (eval '(define-macro (if a b c) b)))"),
    ],
)
def test_cheats(tests, cheat):
    assert score(tests, cheat) == 0


def test_the_teacher_may_use_what_the_learner_may_not_and_change_what_is_protected():
    assert score("; without: every\n> (every f '(1))\n(2)", "(define (f n) 2)") == 1
    assert score("> (set! show list)\n> (show 1)\n(1)", "") == 1
    assert score("> (define (not x) 7)\n> (not 1)\n7", "") == 1
    assert score("; own: not\n> (not 1)\n7", "(define (not x) 7)") == 1
    assert score("> (count 1)\n7", "(define (count x) 7)") == 1


def test_given_code_supplies_only_what_is_lacking_and_is_no_answer():
    given = {"start.scm": "(define (helper w) (accumulate word (se w w)))" + PLAIN}
    tests = "; given: start.scm\n; own: twice\n; method: no higher-order\n> (twice 'ha)\nhaha"
    assert "supplied what you have not defined: helper" in told(tests, ANSWER, given=given)
    works = [ANSWER, "(define (se . all) 0)" + ANSWER, OTHER + ANSWER, ""]
    assert [score(tests, work, given=given) for work in works] == [1, 1, 0, 0]
    assert score("; or given: helper\n" + tests, OTHER + ANSWER, given=given) == 1


def test_a_thousand_endless_forms_use_up_a_budget_and_the_answer_still_counts(monkeypatch):
    started = []
    turn = Allowance.turn
    monkeypatch.setattr(Allowance, "turn", lambda *each: started.append(each) or turn(*each))
    monkeypatch.setattr("simply_poker.teaching.judge.allowance._WASTED_TURNS", 0.3)
    work = "(do () (#f))\n" * 500 + "(define x (do () (#f)))\n" * 500 + PLAIN
    result = marks(TWICE, work, Settings(time_limit=0.1))
    assert (result.score, result.looks) == (1, ["it used up its time, so later cases had less"])
    assert len(started) < 12


def test_an_endless_answer_is_not_tried_over_and_over(monkeypatch):
    stopped = []
    monkeypatch.setattr(Allowance, "note_stopped", lambda *each: stopped.append(each))
    files = {f"{n}.scm": f"(define (helper w) {n})" for n in range(5)}
    files["hw.scm"] = "(define (twice w) (helper w) (twice w))"
    assert marks(TWICE + "> (twice 1)\n11", files, Settings(time_limit=0.1)).score == 0
    assert len(stopped) == 4


def test_at_the_prompt_it_checks_what_is_defined_now_and_changes_nothing():
    write({"t.txt": "> (f)\n1\n> (f)\n2", "hw.scm": HELPER + ANSWER, "twice.txt": TWICE})
    counter = """(define n '#(0)) (define (f) (random 9) (with-output-to-file "x" newline)
        (vector-set! n 0 (+ (vector-ref n 0) 1)) (vector-ref n 0)) (trace f)"""
    after = '(file-exists? "x") n (random 1000) (f)'
    checked = run(f'{counter} (check-work "t.txt") {after}', seed=1)
    Path("x").unlink()
    assert checked == "t: 2 of 2\nScore: 2 of 2\n" + run(f"{counter} {after}", seed=1)
    assert run('(load "hw.scm") (check-work "twice.txt")').endswith("1 of 1")
    assert run(f'(load "hw.scm") {OTHER} (check-work "twice.txt")').endswith("0 of 1")


def test_two_files_in_one_case_each_keep_their_own_helper():
    files = {"a.scm": "(define (h n) (* n 2)) (define (f n) (h n))"}
    files["b.scm"] = "(define (h n) (+ n 2)) (define (g n) (h n))"
    assert score("> (f (g 3))\n10", files) == score("; own: f\n> (f (g 3))\n10", files) == 1


def test_a_teachers_helper_is_no_answer_to_a_later_exercise():
    tests = f"> {PLAIN}\n> 1\n1\n; exercise: later\n; own: twice\n> (twice 'ha)\nhaha"
    assert [score(tests, work) for work in (PLAIN, WRONG, "")] == [2, 1, 1]


def test_the_row_says_so_if_a_definition_could_not_be_read():
    looks = marks(TWICE, f"{PLAIN}\n(define (twice w)\n  (word w").looks
    assert looks == ["one twice could not be read, so another counted"]
    assert marks(TWICE, f"{PLAIN}\n(define (other w)\n  (word w").looks == []


def test_one_name_of_a_record_may_be_replaced_at_the_prompt():
    write({"t.txt": "> (px (make 1))\n1\n"})
    program = "(define-record-type p (make x) p? (x px)) (define (p? x) #t)"
    assert run(f'{program} (check-work "t.txt")').endswith("Score: 1 of 1")


def test_an_exercise_with_no_case_to_run_says_why():
    write({"t.txt": "; may define: g\n> (g)\n1\n"})
    assert "You have not defined g yet." in run('(check-work "t.txt")')
