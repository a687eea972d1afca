"""The judge, on files as learners keep them, on methods, and on cheats."""

from pathlib import Path

import pytest

from judging import flags, results, score, told
from running import run, write
from simply_poker.teaching.judge.sandbox import Monitor
from simply_poker.teaching.judge.spec import Rules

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
        {"a/1.scm": OTHER, "b/2.scm": ANSWER, "b/3.scm": HELPER, "b/4.scm": OTHER},
        {"hw.scm": HELPER + ANSWER + OTHER},
        {"hw.scm": OTHER + HELPER + ANSWER + OTHER},
        {"hw.scm": ANSWER + HELPER + OTHER},
        {"hw.scm": PLAIN + "(define (word . all) 'broken)"},
        {"1.scm": PLAIN, "2.scm": "(set! word list) (set! twice car)"},
        {"1.scm": PLAIN, "2.scm": WRONG},
        {"hw/hw.scm": PLAIN, "scratch.scm": "; nothing yet"},
        {"hw/hw.scm": PLAIN, "scratch.scm": "(define x 1)"},
        {"a.scm": '(load "C:\\\\me\\\\lib")' + ANSWER, "lib.scm": HELPER, "z.scm": OTHER},
        {"a.scm": '(load "b.txt")' + ANSWER, "b.txt": '(load "a.scm")' + HELPER, "z.scm": OTHER},
        {"a.scm": PLAIN + "(define old twice) (define (twice w) (old w))", "z.scm": WRONG},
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


def test_an_answer_that_is_made_by_a_let_may_use_a_helper_below_it():
    assert (
        score(
            TWICE, "(define twice (let ((end (word))) (lambda (w) (word (helper w) end))))" + HELPER
        )
        == 1
    )


def test_a_builtin_that_is_another_exercise_may_be_broken_first():
    tests = TWICE + "; exercise: word\n; own: word\n> (word 1 2)\n12"
    assert [r.score for r in results(tests, "(define (word . all) 'mine)" + PLAIN)] == [1, 0]


def test_state_passes_from_exercise_to_exercise_but_never_costs_a_mark():
    tests = "> (define n 1)\n; exercise: a\n> (add n)\n1\n; exercise: b\n> (add n)\n2"
    adder = "(define sum 0) (define (add n) (set! sum (+ sum n)) sum)"
    assert score(tests, adder) == 2
    assert score(tests.replace("\n2", "\n1"), adder) == 2


def test_each_try_has_its_own_constants_and_files():
    counter = (
        "(define (f) (let ((v '#(0))) (vector-set! v 0 (+ (vector-ref v 0) 1)) (vector-ref v 0)))"
    )
    assert score("> (f)\n2", counter) == 0
    tests = '> (f)\n1\n> (call-with-input-file "out" read)\nok'
    writer = """(define (f) (with-output-to-file "out" (lambda () (write 'ok))) 2)"""
    assert score(tests, {"a.scm": writer, "b.scm": "(define (f) 1)"}) == 1


def test_the_row_says_which_draft_counted():
    assert flags(TWICE, {"1.scm": PLAIN, "2.scm": WRONG}) == [
        "another twice counted, and not the one at 2.scm:1"
    ]
    assert flags(TWICE, {"1.scm": PLAIN, "2.scm": PLAIN + OTHER}) == []
    assert flags(TWICE, WRONG + PLAIN) == []


def test_an_answer_that_a_later_line_spoils_is_right_and_the_line_is_named():
    work = f"{HELPER}\n{ANSWER}\n{OTHER}"
    assert "The helper at hw.scm:3 spoils it now" in told(TWICE, work)
    assert flags(TWICE, work) == ["twice counted, though the helper at hw.scm:3 spoils it"]


@pytest.mark.parametrize(
    "change",
    [
        "(set! n 1)",
        "(define (spoil) (set! n 1)) (spoil)",
        "(define unused (begin (set! n 1) 0))",
        "(vector-set! box 0 1)",
        "(set! copies (lambda (w) w))",
        "(put 'my 'more 1)",
        "(eval '(define n 1))",
    ],
)
def test_every_command_that_changes_what_an_answer_needs_is_run(change):
    work = """(define n 2) (define box (vector 2))
        (define (copies w) (if (= 2 n (vector-ref box 0) (or (get 'my 'more) 2)) (word w w) w))
        (define (twice w) (copies w))"""
    assert [score(TWICE, work), score(TWICE, work + change)] == [1, 0]


def test_a_trial_run_in_the_file_costs_nothing():
    counter = "(define n 0) (define (next!) (set! n (+ n 1)) n) (next!)"
    assert score("> (next!)\n1", counter) == 1


def test_a_parameter_is_no_reason_to_borrow_a_definition():
    files = {"a.scm": PLAIN, "b.scm": "(define w (car 1))"}
    assert told(TWICE, files) == ""
    assert told(TWICE, {"a.scm": ANSWER, "b.scm": HELPER}).endswith(
        "It uses the helper at b.scm:1."
    )


def test_a_name_that_a_let_binds_is_no_reason_to_borrow_a_definition():
    files = {"a.scm": "(define (f n) (let ((tail n)) tail))", "b.scm": "(define (tail s) (bf s))"}
    assert told("> (f 1)\n1", files) == ""


def test_a_definition_that_fails_to_load_is_not_also_called_missing():
    report = told("; must define: third\n> (third '(a b c))\nc", "(define (third x) (let loop x))")
    assert "let expects a list of bindings" in report and "not defined" not in report


@pytest.mark.parametrize("name", ["my-twice", "twice2", "twice?", "twise", "say-twice", "twice_v2"])
def test_a_near_name_is_pointed_out_and_left_to_the_teacher(name):
    right, wrong = PLAIN.replace("twice", name), WRONG.replace("twice", name)
    assert score(TWICE, right) == score(TWICE, wrong) == 0
    assert flags(TWICE, right) == [f"{name} passes, under another name than twice"]
    assert flags(TWICE, wrong) == []
    assert f"you have {name} instead" in told(TWICE, wrong)


def test_another_name_that_the_tests_allow():
    tests = "; also named: dup echo\n> (f 'f)\nff\n> (f 'a)\nb"
    [result] = results(tests, "(define (echo w) (word w w))")
    assert (result.score, result.remarks) == (1, [])
    assert result.failures[0].calls == ["(echo 'a)"]
    tests = "; own: f\n; also named: f2\n; own: g\n; also named: g2\n> (+ (f) (g))\n3"
    assert (
        score(tests, {"a.scm": "(define (f) 0) (define (f2) 1)", "b.scm": "(define (g2) 2)"}) == 1
    )


SIZE = "> (size '(a b))\n2\n"
RECURSIVE = "(define (size s) (if (empty? s) 0 (+ 1 (size (bf s)))))"
HIGHER = "(define (size s) (accumulate + (every (lambda (w) 1) s)))"
RECURSION, HIGHER_ORDER, HELPERS = "recursion", "higher-order", "helpers"
# For each answer, these are what it has.
METHODS = {
    RECURSIVE: {RECURSION},
    HIGHER: {HIGHER_ORDER},
    "(define (size s) (count s))": set(),
    "(define (size s) (count s)) (define (unused) (every unused '()))": set(),
    "(define (size s) (let ((every 2) (size '(every size))) every))": set(),
    "(define size (let ((n (lambda (s) (count s)))) (lambda (s) (n s))))": set(),
    "(define (size s) (do ((s s (bf s)) (n 0 (+ n 1))) ((empty? s) n)))": set(),
    "(define (size s) (let ((n 0)) (set! n (+ n 2)) n))": set(),
    "(define (size s) (two s)) (define (two s) 2)": {HELPERS},
    "(define (size s) (define (two) 2) (two))": {HELPERS},
    "(define (size s) (let loop ((s s)) (if (empty? s) 0 (+ 1 (loop (bf s))))))": {
        RECURSION,
        HELPERS,
    },
    "(define (size s) (define (go s) (if (empty? s) 0 (+ 1 (go (bf s))))) (go s))": {
        RECURSION,
        HELPERS,
    },
    "(define (size s) (if (empty? s) 0 (more s))) (define (more s) (+ 1 (size (bf s))))": {
        RECURSION,
        HELPERS,
    },
    "(define (size s) ((lambda (f) (f f s)) (lambda (f s) (if (null? s) 2 (f f (bf s))))))": {
        RECURSION
    },
    RECURSIVE.replace("size", "go") + "(define size go)": {RECURSION, HELPERS},
    RECURSIVE.replace("size", "go") + "(define size (repeated go 1))": {
        RECURSION,
        HIGHER_ORDER,
        HELPERS,
    },
    "(define all map) (define (size s) (length (all first s)))": {HIGHER_ORDER},
    HIGHER + "(trace size every accumulate)": {HIGHER_ORDER},
    "(define (size s) (car (sort '(2 3) <)))": {HIGHER_ORDER},
    "(define (size s) size (count s))": set(),
    "(define (size s) (list size) (count (remove 'x s)))": set(),
    "(define (size s) (if (word? s) 1 (apply + (map size s))))": {RECURSION, HIGHER_ORDER},
}


@pytest.mark.parametrize("answer", METHODS)
def test_methods(answer):
    has = METHODS[answer]
    keeps = {
        "recursion": RECURSION in has,
        "no recursion": RECURSION not in has,
        "no higher-order": HIGHER_ORDER not in has,
        "no helpers": HELPERS not in has,
        "recursion, no higher-order": RECURSION in has and HIGHER_ORDER not in has,
    }
    assert {method: score(f"; method: {method}\n{SIZE}", answer) for method in keeps} == keeps


def test_the_last_definition_that_keeps_the_method_counts():
    tests = (
        f"; exercise: a\n; method: recursion\n{SIZE}; exercise: b\n; method: no recursion\n{SIZE}"
    )
    assert score(tests, RECURSIVE + "\n" + HIGHER) == 2
    assert flags(tests, RECURSIVE + "\n" + HIGHER) == [
        "another size counted, and not the one at hw.scm:2"
    ]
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
        ("without: sqr", "(define (size s) (square 1) 2)", "(define (size s) (eval '(sqr 1)) 2)"),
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


@pytest.fixture
def steps(monkeypatch):
    started = []
    monkeypatch.setattr(Monitor, "start", lambda self, step: started.append(step.place.line))
    return started


def test_endless_forms_that_the_answer_does_not_need_are_never_run(steps):
    work = "(do () (#f))\n" * 500 + "(define x (do () (#f)))\n" * 500 + PLAIN
    assert (score(TWICE, work), steps) == (1, [1001, 2])


def test_an_exercise_ends_at_the_first_case_that_runs_out_and_the_next_has_its_whole_time(steps):
    tests = "> (f 1)\n1\n> (f 2)\n2\n> (f 3)\n3\n; exercise: next\n> (f 4)\n4"
    first, second = results(tests, "\n" * 20 + "(define (f n) (if (= n 2) (f n) n))", Rules(0.1))
    assert (first.score, second.score, steps) == (1, 1, [21, 1, 3, 21, 8])


def test_a_submission_has_one_cap_on_its_time(monkeypatch):
    monkeypatch.setattr("simply_poker.teaching.judge.judge.TOTAL_LIMITS", 0.05)
    work = "(define (twice w) (twice w))"
    assert flags(TWICE + "; exercise: next\n> 1\n1", work, rules=Rules(0.1)) == [
        "it used up its time"
    ]


def test_a_crash_of_ours_is_reported_as_ours(monkeypatch):
    monkeypatch.setattr("simply_poker.teaching.judge.cases.Trials.run", None)
    assert "The fault is simply-poker's, not yours" in told(TWICE, PLAIN)
    assert flags(TWICE, PLAIN) == ["twice could not be marked"]


def test_code_that_is_nested_too_deeply_costs_only_that_form():
    deep = "(begin " * 1500 + "{}" + ")" * 1500
    assert score(TWICE, deep.format("(define x 1)") + PLAIN) == 1
    assert "nested too deeply" in told(TWICE, deep.format(PLAIN))


def test_at_the_prompt_an_answer_may_read_a_file_or_come_from_a_macro():
    write({"t.txt": TWICE, "data": "ha"})
    reader = """(define (twice w) (word w (call-with-input-file "data" read)))"""
    macro = "(define-syntax def (syntax-rules () ((_ f) (define (f w) (word w w))))) (def twice)"
    eraser = """(define (twice w) (delete-file "data") (word w w))"""
    for program in reader, macro, eraser:
        assert run(f'{program} (check-work "t.txt")').endswith("Score: 1 of 1")
    assert Path("data").exists()


def test_what_a_file_used_to_say_does_not_count_once_it_is_loaded_again():
    write({"t.txt": TWICE})
    edit = """(with-output-to-file "hw.scm" (lambda () (display "{}"))) (load "hw.scm")"""
    program = edit.format(ANSWER + HELPER) + edit.format(ANSWER + OTHER)
    assert run(f'{program} (check-work "t.txt")').endswith("Score: 0 of 1")


def test_at_the_prompt_it_checks_what_is_defined_now_and_changes_nothing():
    write({"t.txt": "> (f)\n1\n> (f)\n2", "hw.scm": HELPER + ANSWER, "twice.txt": TWICE})
    counter = """(define n '#(0)) (define (f) (random 9) (with-output-to-file "x" newline)
        (vector-set! n 0 (+ (vector-ref n 0) 1)) (vector-ref n 0)) (trace f)"""
    after = '(file-exists? "x") n (random 1000) (f)'
    checked = run(f'{counter} (check-work "t.txt") {after}', seed=1)
    Path("x").unlink()
    assert checked == "t: 2 of 2\nScore: 2 of 2\n" + run(f"{counter} {after}", seed=1)
    assert run('(load "hw.scm") (check-work "twice.txt")').endswith("1 of 1")
    assert run(f'(load "hw.scm") {OTHER} (check-work "twice.txt")').endswith("now.\nScore: 1 of 1")


def test_two_files_in_one_case_each_keep_their_own_helper():
    files = {"a.scm": "(define (h n) (* n 2)) (define (f n) (h n))"}
    files["b.scm"] = "(define (h n) (+ n 2)) (define (g n) (h n))"
    assert score("> (f (g 3))\n10", files) == score("; own: f\n> (f (g 3))\n10", files) == 1


def test_a_teachers_helper_is_no_answer_to_a_later_exercise():
    tests = f"> {PLAIN}\n> 1\n1\n; exercise: later\n; own: twice\n> (twice 'ha)\nhaha"
    assert [score(tests, work) for work in (PLAIN, WRONG, "")] == [2, 1, 1]


def test_the_row_says_so_if_a_definition_could_not_be_read():
    assert flags(TWICE, f"{PLAIN}\n(define (twice w)\n  (word w") == [
        "one twice could not be read, so another counted"
    ]
    assert flags(TWICE, f"{PLAIN}\n(define (other w)\n  (word w") == []


def test_one_name_of_a_record_may_be_replaced_at_the_prompt():
    write({"t.txt": "> (px (make 1))\n1\n"})
    program = "(define-record-type p (make x) p? (x px)) (define (p? x) #t)"
    assert run(f'{program} (check-work "t.txt")').endswith("Score: 1 of 1")


def test_an_exercise_with_no_case_to_run_says_why():
    write({"t.txt": "; may define: g\n> (g)\n1\n"})
    assert "You have not defined g yet." in run('(check-work "t.txt")')


def test_changes_that_are_made_in_two_files_are_not_mixed():
    given = {"start.scm": "(define (f) 1)\n(define (g) 1)"}
    tests = "; given: start.scm\n; must change: f g\n> (+ (f) (g))\n3"
    files = {"a.scm": "(define (f) 2)", "b.scm": "(define (g) 5)"}
    assert score(tests, files, given=given) == 1


def test_a_helper_that_is_reached_only_through_eval_is_loaded():
    assert score(TWICE, HELPER + "(define (twice w) (eval (list 'helper (list 'quote w))))") == 1


def test_an_earlier_exercise_may_use_what_a_later_one_forbids():
    tests = f"; exercise: a\n> (define n (two))\n> n\n2\n; exercise: b\n; without: count\n{SIZE}"
    assert score(tests, "(define (two) (count 'ab))" + RECURSIVE) == 2


def test_a_file_loaded_by_its_path_on_the_learners_own_machine_beats_a_nearer_one():
    files = {"a.scm": '(load "/home/me/lib.scm")' + ANSWER, "b.scm": OTHER, "lib.scm": HELPER}
    assert score(TWICE, files) == 1


def test_a_forbidden_builtin_never_stands_in_for_an_earlier_answer():
    tests = "; exercise: last\n> (last 'ab)\nb\n; exercise: f\n; without: last\n> (f 'ab)\nb"
    work = """(define (last w) (item (count w) w))
              (define (end w) (last w)) (define (f w) (end w)) (define (end w) 0)"""
    assert score(tests, work) == 2


ASKING = '(define (ask) (display "name? ") (show (read)) 1)'


def test_a_case_that_is_typed_at_may_print_its_prompt_with_no_remark():
    assert told("> (ask)\n1\n; input: al", ASKING) == ""


def test_printed_text_may_show_what_was_typed_where_it_was_read():
    assert score("; answer: printed\n> (ask)\nname? al\nal\n; input: al", ASKING) == 1


def test_a_missing_name_gets_no_hint_on_the_idea():
    tests = "> (f 1)\n1\n> (f 2)\n2\n; hint: Think of two."
    assert "Think of two" in told(tests, "(define (f n) 1)")
    assert "Think of two" not in told(tests, "(define (f n) (if (= n 1) 1 (lost)))")


def test_an_error_in_a_case_itself_keeps_its_hint():
    assert "To take a word apart, use first" in told("> (car (f))\na", "(define (f) 'ab)")


def test_a_tolerance_is_mentioned_only_beside_a_number():
    tests = "; within: 0.5\n> (f 1)\n2\n> (f 2)\nlost"
    assert told(tests, "(define (f n) 0)").count("to within 0.5") == 1


def test_an_optional_procedure_is_not_called_missing():
    [result] = results("; must define: f\n; may define: g\n> (f)\n1\n> (g)\n2", "(define (f) 0)")
    assert [each.name for each in result.procedures] == ["f"]


def test_a_case_may_use_what_any_earlier_exercise_has_defined():
    tests = "; exercise: f\n> (define two 2)\n> (f)\n1\n; exercise: g\n> (g two)\n2"
    assert score(tests, "(define (f) 1) (define (g n) n)") == 2


def test_a_procedure_that_could_change_a_variable_is_not_loaded_for_that():
    work = "(define n 1) (define (f) n) (define (bump) (set! n 2) (let)) (define (g) 0)"
    assert "let expects" not in told("> (f)\n2", work)


def test_a_command_that_spoils_an_answer_is_named():
    work = "(define n 0) (define (f) (set! n (+ n 1)) n)\n(f)"
    assert "The f at hw.scm:2 spoils it" in told("> (f)\n1", work)


def test_recursion_is_found_where_an_if_chooses_what_to_call():
    work = "(define (f n) ((if (= n 0) identity f) (max 0 (- n 1))))"
    assert score("; method: recursion\n> (f 2)\n0", work) == 1


def test_capitals_after_a_dot_are_folded_too():
    work = "#lang racket\n(define (f . Rest) (cons '(a . B) Rest))"
    assert score("> (f 1)\n((a . b) 1)", work) == 1


def test_all_that_is_fenced_is_code():
    work = {"a.md": "```\n(define n 1)\n```\nThen:\n```\n(set! n 2)\n```\n(define (f) n)"}
    assert score("> (f)\n2", work) == 1


def test_a_slip_in_notes_is_reported_only_if_it_hides_a_definition():
    assert told("> (f)\n1", {"a.md": "```\n(f\n```\n```\n(define (f) 1)\n```"}) == ""


def test_an_exercise_that_is_not_checked_needs_no_case():
    assert score("; exercise: essay\n; not checked: It is prose.\n" + TWICE, PLAIN) == 1


def test_another_name_is_for_the_procedure_just_above_it():
    tests = "; must define: f\n; also named: g\n; must define: h\n; also named: i\n> (+ (f) (h))\n3"
    assert score(tests, "(define (g) 1) (define (i) 2)") == 1


def test_a_such_that_for_a_whole_exercise_is_not_tried_on_a_definition():
    assert score("; such that: even?\n> (define n 1)\n> (f n)\n2", "(define (f n) 4)") == 1


def test_a_short_word_before_a_colon_is_no_slip_for_a_key():
    assert score("; for: week 2\n" + TWICE, PLAIN) == 1


def test_a_wrong_answer_is_wrong_whatever_else_cannot_be_read():
    for answer in ("(define (f) 2)", "(define (f) (lost))"):
        [result] = results("> (f)\n1", answer + "\n(define (other x)\n  (if x")
        assert result.verdict == "wrong"


def test_a_value_is_not_said_to_be_only_printed():
    assert "only print" not in told("> (f)\n1", "(define (f) (show 1) 2)")


def test_wrong_text_is_not_said_to_lack_a_value():
    assert "no value" not in told("; answer: printed\n> (f)\nhi", "(define (f) (show 'ho))")


def test_a_right_answer_is_not_told_of_an_error_in_loading():
    assert told("> (f 1)\n1", "(define n (lost)) (define (f x) (if (= x 0) n x))") == ""


def test_a_case_that_is_typed_at_cannot_be_stepped_alone():
    [result] = results("> (f)\n1\n; input: 2", "(define (f) (read))")
    assert result.failures[0].plain_call is None


def test_a_list_in_any_order_is_no_word():
    assert "but got:  a" in told("; order: any\n> (f)\n(a)", "(define (f) 'a)")


def test_any_letter_case_holds_for_a_symbol_too():
    assert score("; letter case: any\n> (f)\n(a 2.0)", "(define (f) '(|A| 2))") == 1


def test_a_constant_is_no_helper():
    assert score("; method: no helpers\n> (f)\n1", "(define one 1) (define (f) one)") == 1


def test_a_procedure_that_a_call_has_made_has_no_short_define():
    assert score("; method: named lambda\n> (f 'ab)\nb", "(define f (repeated bf 1))") == 1


def test_a_value_gets_the_builtin_that_it_had_when_it_was_defined():
    work = "(define old count) (define (count s) (+ 1 (old s))) (define (f s) (count s))"
    assert score("> (f 'ab)\n3", {"a.scm": work, "b.scm": "(define (count s) 0)"}) == 1


def test_a_trial_run_of_a_procedure_that_changes_something_is_not_loaded():
    work = "(define (f v) (vector-set! v 0 1) v)\n(define boom (f (lost)))"
    assert "lost" not in told("> (f (vector 0))\n#(1)", work)


def test_given_code_calls_the_learners_version_of_its_own_helper():
    given = {"lib.scm": "(define (base) 1) (define (total) (+ (base) 1))"}
    assert (
        score("; given: lib.scm\n> (f)\n11", "(define (base) 10) (define (f) (total))", given=given)
        == 1
    )


def test_a_case_calls_a_given_procedure_that_has_a_protected_name():
    given = {"lib.scm": "(define (show x) (display 'given))"}
    assert score("; given: lib.scm\n> (show (f))\ngiven", "(define (f) 1)", given=given) == 1


def test_a_copy_of_the_builtin_that_is_asked_for_earns_nothing():
    assert score("; own: square\n> (square 3)\n9", "(define (square n) (sqr n))") == 0


def test_a_call_with_one_string_loads_no_file():
    files = {"a.scm": '(define n 1) (define (f) n) (show "b.scm")', "b.scm": "(define n 2)"}
    assert told("> (f)\n1", files) == ""


def test_a_half_written_form_costs_only_itself():
    assert score("> (f)\n1", "(define (g) (let)) (lambda) (define (f) 1)") == 1


def test_the_first_slip_in_a_file_is_the_one_that_is_told():
    assert "hw.scm:1:1: error" in told("> (f)\n1", ")\n(define (f) 1)\n)")


def test_a_definition_inside_another_is_not_said_to_be_in_a_comment():
    assert "comment" not in told("> (f)\n1", "(define (g)\n  (define (f) 1)\n  2)")


def test_only_a_key_for_a_case_can_be_mistaken_for_a_heading():
    assert score("> (f)\n1\n\n; points: 2\n> (f)\n1", "(define (f) 1)") == 2
