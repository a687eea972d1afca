"""Every step is an expression with the value of the first."""

import random
import re

import pytest

from running import mostly_slow, run

SQUARES = """(define (square x) (* x x))
             (define (diagonal a b) (sqrt (+ (square a) (square b))))"""


def steps(printed):
    return re.split(r"\n= ", printed)


def plain(program):
    """The steps, each on one line, without their comments."""
    return [" ".join(re.sub(";.*", "", step).split()) for step in steps(run(program))]


class Programs:
    """Well-typed programs whose variables hide the very builtins that their closures bring in."""

    NAMES = ("x", "y", "first", "bf", "se", "list", "add1", "g", "loop", "quote", "double")
    VALUES = (
        *(
            "#f",
            "#f",
            "#t",
            "0",
            "0.0",
            "-1/2",
            '""',
            '"Two words"',
            "#\\a",
            "#(1 a)",
            "(cdr pair)",
        ),
        *("(iota 0)", '(string->symbol "A b")', "pair", "(cons car 1)", "(vector car)", "(void)"),
    )

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def make(self, kind, scope, depth):
        rng, choice = self.rng, self.rng.choice
        mine = [name for name, its in scope.items() if its == kind]
        name, other = rng.sample(self.NAMES, 2)

        def n(**more):
            return self.make("n", scope | more, depth - 1)

        def s():
            return self.make("s", scope, depth - 1)

        def f():
            return self.make("f", scope, depth - 1)

        def same(more=()):
            return self.make(kind, scope | dict(more), depth - 1)

        def both(one, another):
            return same({name: one, other: another})

        def test():
            return choice(
                [
                    lambda: f"(< {n()} {n()})",
                    lambda: f"(empty? {s()})",
                    lambda: f"(and #t (or #f (odd? {n()})))",
                    lambda: f"({choice(['and', 'or'])} {anything()} {anything()})",
                    lambda: choice(["(and)", "(or)", "(eq? car car)", "(memv 4 pack)"]),
                    anything,
                ]
            )()

        def anything():
            return choice(self.VALUES) if rng.random() < 0.8 else self.make(choice("nsf"), scope, 0)

        def bound():
            its = choice("nsf")
            return self.make(its, scope, depth - 1), same({name: its})

        if depth <= 0:
            simple = {
                "n": ["0", "1", "2", "ten"],
                "s": ["(iota 0)", "'(3 1 2)", "pack"],
                "f": ["add1", "double", "plus-2", "first", "halve"],
            }
            free = [
                x for x in simple[kind] if x not in scope and not (x[0] == "'" and "quote" in scope)
            ]
            return choice(free + mine * 2)
        general = [
            lambda: f"(if {test()} {same()} {same()})",
            lambda: f"(cond ({test()} {same()}) ({test()} 0 {same()}) (else {same()}))",
            lambda: f"(cond ({same()} => (lambda ({name}) {same({name: kind})})))",
            lambda: f"(case {n()} ((0 a) {same()}) ((1 2) {same()}) (else {same()}))",
            lambda: "(let (({} {})) {})".format(name, *bound()),
            lambda: "((lambda ({0}) {2}) {1})".format(name, *bound()),
            lambda: f"(let* (({name} {n()}) ({other} {n(**{name: 'n'})})) {both('n', 'n')})",
            lambda: f"((lambda ({other} . {name}) {both('s', 'n')}) {n()} {n()})",
            lambda: (
                f"(let () (define ({name} i) {n(**{name: '', other: 'n', 'i': 'n'})})"
                f" (define {other} {n(**{name: '', other: ''})}) {both('f', 'n')})"
            ),
            lambda: (
                f"(let {name} ((i 2) (v {same()}))"
                f" (if (= i 0) v ({name} (- i 1) {same({name: '', 'v': kind})})))"
            ),
            lambda: (
                f"(letrec (({name} (lambda (i) (if (< i 1) 0 ({name} (- i 9999))))))"
                f" {same({name: 'f'})})"
            ),
            lambda: f"(cdr (cons {anything()} {same()}))",
            lambda: f"(or (and {test()} {same()}) {same()})",
            lambda: f"(cond ((and {test()} {same()})) (else {same()}))",
            lambda: f"(case {n()} ((0 1) => (λ ({name}) {same({name: 'n'})})) (else {same()}))",
            lambda: (
                f"(let ((v ({choice(['when', 'unless'])} {test()} 0 (cons {same()} 0))))"
                f" (if (pair? v) (car v) {same({'v': ''})}))"
            ),
            lambda: f"(begin (for-each {f()} {s()}) {same()})",
            lambda: f"(begin {n()} (car (cons {same()} {f()})))",
        ]
        own = {
            "n": [
                lambda: f"({f()} {n()})",
                lambda: f"(+ {n()} {n()})",
                lambda: f"(accumulate max (cons 0 {s()}))",
                lambda: f"(apply + {n()} {s()})",
                lambda: f"(reduce - (cons 1 {s()}))",
                lambda: f"(accumulate - {n()} {s()})",
                lambda: f"(sum {s()})",
                lambda: f"(fib {rng.randrange(4)})",
                lambda: f"(count (keep odd? (+ 120 {n()})))",
                lambda: f"(fold-left (lambda (i {name}) {n(**{name: 'n'})}) 0 {s()})",
            ],
            "s": [
                lambda: f"({choice(['every', 'map'])} {f()} {s()})",
                lambda: f"({choice(['keep', 'filter'])} odd? {s()})",
                lambda: f"(sentence {n()} {s()})",
                lambda: f"(map + {s()} {s()})",
            ],
            "f": [
                lambda: f"(lambda ({name}) {n(**{name: 'n'})})",
                lambda: f"(compose {f()} {f()})",
                lambda: f"(repeated {f()} {rng.randrange(3)})",
            ],
        }
        return choice(choice([general, own[kind]]))()


PRELUDE = """
    (define ten 10) (define pack '(4 5)) (define pair '(a . b))
    (define (sum s) (if (null? s) 0 (+ (double (car s)) (sum (cdr s)))))
    (define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))
    (define (double first) (* 2 first))
    (define (compose bf add1) (lambda (double) (bf (add1 double))))
    (define plus-2 (let ((k 1)) (define (next n) (+ n k)) (compose next add1)))
    (define halve (let ((by 2)) (lambda (n) (quotient n by))))"""


@mostly_slow("seeds", range(24))
@pytest.mark.parametrize("form", ["step", "step-calls"])
def test_every_step_reads_back_with_the_compilers_answer(form, seeds):
    for seed in range(seeds * 15, seeds * 15 + 15):
        expression = Programs(seed).make("ns"[seed % 2], {}, 2 + seed % 4 // 2)
        answer, printed = run(f"{PRELUDE} {expression}"), run(f"{PRELUDE} ({form} {expression} 60)")
        assert "error" not in answer + printed, (seed, printed)
        assert all(len(line) < 80 for line in printed.splitlines() if ";" not in line), printed
        got = run(PRELUDE + "\n".join(steps(printed))).splitlines()
        assert got == [answer] * len(steps(printed)), (seed, printed)


@pytest.mark.parametrize("value", Programs.VALUES[1:])
def test_only_false_is_false(value):
    for form in "if _ 1 2", "and _ 1", "or _ 2", "when _ 1", "unless _ 2", "cond (_ 1) (else 2)":
        expression = f"(list ({form.replace('_', value)}))"
        last = steps(run(f"{PRELUDE} (step {expression})"))[-1]
        assert run(PRELUDE + last) == run(PRELUDE + expression), expression


@pytest.mark.parametrize("size", [0, 1, 20, 21, 23])
@pytest.mark.parametrize(
    "expression",
    [
        "((repeated add1 SIZE) 0)",
        "(every add1 (iota SIZE))",
        "(keep odd? (iota SIZE))",
        "(filter odd? (map + (iota SIZE) (iota SIZE 5 2)))",
        "(list (accumulate - 5 (iota SIZE)) (reduce - (cons 1 (iota SIZE))))",
        "(begin (for-each show (iota SIZE)) 'done)",
    ],
)
def test_short_and_long_lists_come_to_the_same_end(expression, size):
    expression = expression.replace("SIZE", str(size))
    printed = run(f"(step {expression} 1000)")
    shown = re.findall(r"(?m)^\d+$", printed)
    assert "\n".join([*shown, run(steps(printed)[-1])]) == run(expression)


@pytest.mark.parametrize(
    ("expression", "second"),
    [
        ("(accumulate + '(1 2 3))", "(+ 1 (+ 2 3))"),
        ("(accumulate + 0 '(1 2))", "(+ 1 (+ 2 0))"),
        ("(every first '(ab cd))", "(se (first 'ab) (first 'cd))"),
        ("(keep odd? 12)", '(word (if (odd? 1) 1 "") (if (odd? 2) 2 ""))'),
        ("(map list '(a) '(1 2))", "(list (list 'a 1))"),
        ("(filter list? '((a)))", "(append (if (list? '(a)) '((a)) '()))"),
        ("(reduce append '((a) (b)))", "(append '(a) '(b))"),
        ("(repeated bf 2)", "(lambda (x) (bf (bf x)))"),
        ("(apply max 1 '(2))", "(max 1 2)"),
        ("(cond (#f 1) (#f 2) (else 3))", "(cond (#f 2) (else 3))"),
        ("(and #t (or #f 2))", "(or #f 2)"),
        ("((lambda (f) (lambda (bf) (f bf))) bf)", "(lambda (bf_2) (bf bf_2))"),
        ("((lambda all all) 1 car)", "(list 1 car)"),
    ],
)
def test_one_step(expression, second):
    assert plain(f"(step {expression})")[:2] == [expression, second]


def test_opening_needs_the_real_se():
    assert plain("(define (se . all) 0) (step (every add1 '(1)))")[1:] == ["'(2)"]


def test_an_effect_happens_once_and_in_order():
    program = """(define (say n) (show n) n)
                 (step (sort (list (say 2) (say 1)) (lambda (a b) (< (say a) b))))"""
    assert re.findall(r"(?m)^\d$", run(program)) == ["2", "1", "1"]


def test_what_substitution_cannot_describe_is_one_step():
    program = "(define n 0) (define (next!) (set! n (+ n 1)) n) (step (list (next!) (next!))) n"
    printed = run(program)
    assert "= (list 1 (next!))                     ; next! is one step: it uses set!" in printed
    assert printed.endswith("= '(1 2)\n2")
    assert "this is one step: it uses do" in run("(step (do ((i 0 (+ i 1))) ((= i 2) i)))")


def test_a_value_that_cannot_be_written_is_left_out():
    printed = run("(step (+ 1 (hash-count (make-hash))))")
    assert "; Some steps are left out, since they hold #<hash-table of 0>.\n= (+ 1 0)" in printed


@pytest.mark.parametrize(
    "expression",
    [
        "(first '())",
        "(square 1 2)",
        "(lost 1)",
        "(1 2)",
        "(every 1 2)",
        "(let () (define a b) (define b 1) a)",
    ],
)
def test_an_error_ends_the_steps_with_the_usual_message(expression):
    def error(program):
        return re.search("error: .*", run(f"{SQUARES} {program}"))[0]

    assert error(f"(step (+ (square 1) {expression}))") == error(expression)


@pytest.mark.parametrize(
    "body",
    ["(f n)", "(+ 1 (f n))", "(f (cons n n))", "(f (word n n))", "(f (lambda () (list n n)))"],
)
def test_endless_steps_stop(body):
    printed = run(f"(define (f n) {body}) (step (f 'a) 40)")
    assert re.search("; (Stopped after 40 steps|The steps have grown too long)", printed)


def test_the_usual_limit():
    assert len(steps(run("(define (f) (f)) (step (f))"))) == 1 + 200


def test_a_huge_value_is_cut_short():
    assert "'(0 1 2 3 4 5 6 7 ...)" in run("(define big (iota 100000)) (step (count (bf big)))")


def test_inside_a_procedure_it_sees_the_parameters():
    assert plain("(define (f x) (step (+ x 1))) (f 2)") == ["(+ 2 1)", "3"]


@pytest.mark.parametrize("call", ["(f 'a)", "(g 'a)", "(sqrt (+6 10))", "(* 2 g 1)"])
def test_an_error_keeps_its_hint(call):
    def hint(text):
        program = "(define (f s) (se s sent)) (define (g word) (word word 's))"
        return run(program + text).partition("hint: ")[2]

    assert hint(f"(step {call})") == hint(call) != ""


def test_a_list_of_procedures():
    program = "(step ((car (list (lambda (x) x))) 1))"
    assert plain(program) == ["((car (list (lambda (x) x))) 1)", "((lambda (x) x) 1)", "1"]


def test_a_definition_is_refused():
    assert "step expects an expression, but found a definition" in run("(step (define y 2))")


def test_inner_definitions_keep_their_order():
    helpers = "(define (a n) (if (= n 0) 0 (b n))) (define (b n) (a (- n 1)))"
    printed = run(f"(define (f) {helpers} (a 2)) (step (f))")
    assert set(re.findall(r"(?s)define \((.) n.*?define \((.) n", printed)) == {("a", "b")}


@pytest.mark.parametrize("name", ["eq?", "memq", "memv", "assq", "assv"])
def test_a_step_that_depends_on_identity_has_a_note(name):
    where = {"eq?": "x", "memq": "(list x)", "memv": "(list x)"}.get(name, "(list (list x))")
    program = f"(define (f x) ({name} x {where}))"
    assert run(f"{program} (step (f '(1)))").endswith(
        "; these are one object, not two that look alike"
    )
    assert "one object" not in run(f"{program} (step (f 'a))")


@pytest.mark.parametrize(
    "call", ["(use f (change))", "(let ((a f) (b (change))) (a))", "(f (change))"]
)
def test_a_procedure_that_is_set_in_the_middle_of_a_call(call):
    program = """(define (f . ignored) 'old) (define (use a b) (a))
                 (define (change) (set! f (lambda ignored 'new)) 0)"""
    assert run(f"{program} (step {call})").splitlines()[-1].startswith(f"= '{run(program + call)}")


def test_a_circular_list_is_cut_short():
    printed = run("(define ring (list 1 2)) (set-cdr! (cdr ring) ring) (step (car ring))")
    assert "a long value is cut short" in printed and printed.endswith("\n= 1")


def test_a_step_whose_data_may_be_changed_has_a_note():
    program = "(define (g p) (h p)) (define (h p) (set-car! p 9))"
    for step in steps(run(f"{program} (step (let ((p (list 1))) (g p) (car p)))")):
        assert ("may be shared" in step) == ("'(1)" in step)


def test_a_long_run_suggests_fewer_steps():
    assert run(f"{PRELUDE} (step (fib 4))").endswith("use step-calls.")
    assert "step-calls" not in run(f"{PRELUDE} (step (fib 1)) (step-calls (fib 8))")


@pytest.mark.parametrize(
    ("expression", "later"),
    [
        ("(let* ((a 1) (b a)) b)", ["(let* ((b 1)) b)", "1"]),
        ("(and (or 1))", ["(or 1)", "1"]),
        ("(if #f 1)", ["(void)"]),
        ("(keep list? '((a)))", ["(append (if (list? '(a)) '((a)) '()))"]),
        ("(accumulate - 0 '(1 2))", ["(- 1 (- 2 0))", "(- 1 2)", "-1"]),
        ("(apply + 1 '(2))", ["(+ 1 2)", "3"]),
        ("(for-each - '(1 2))", ["(begin (- 1) (- 2) (void))"]),
        ("(repeated bf 2)", ["(lambda (x) (bf (bf x)))"]),
        ("(repeated bf 21)", ["(lambda (x) ((repeated bf 20) (bf x)))"]),
    ],
)
def test_the_first_steps(expression, later):
    assert plain(f"(step {expression})")[1 : len(later) + 1] == later


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("(define a 1) (define a 2) a", "defines a name twice"),
        ("(define ((g a) b) 2) ((g 1) 1)", "has a definition with a procedure inside its name"),
        ("(cond (else (define a 2) a))", "has a definition that is not directly in a body"),
        ("(two)", "uses the macro two"),
    ],
)
def test_a_body_that_is_one_step_says_why(body, reason):
    printed = run(f"(define-syntax-rule (two) 2) (define (f) {body}) (step (f))")
    assert printed.split(maxsplit=3)[:3] == ["(f)", "=", "2"] and printed.endswith(reason)
